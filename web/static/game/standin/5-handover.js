// The wasm calls these functions to take the page over from the stand-in.

/**
 * Reports whether the player may be playing on the stand-in. A cached wasm starts before anyone can
 * have begun.
 */
function standingIn() {
  return downloaded && !waiting();
}

/**
 * Stops the stand-in, just before the wasm's page is drawn. Returns the log entries that storage
 * refused.
 */
function handOver() {
  listening.abort();
  set(root, "data-waiting", false);
  return unstored;
}

/** @param {Element} page */
function showPage(page) {
  const restoreFocus = rememberFocus();
  preRendered?.replaceWith(page);
  restoreFocus();
  // This event tells the board which tile has the focus.
  document.activeElement?.dispatchEvent(new Event("refocus", { bubbles: true }));
  // The waiting press is repeated after this call has returned to Go.
  queueMicrotask(() => buttonFor(pending)?.click());
}
