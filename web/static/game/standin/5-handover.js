// How the stand-in makes way for the wasm, which calls these functions.

/** A cached wasm starts before anyone has begun to play. */
function standingIn() {
  return downloaded && !waiting();
}

/** Called just before the wasm's page is drawn. Returns the entries of the log that storage refused. */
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
  document.activeElement?.dispatchEvent(new Event("refocus", { bubbles: true })); // for the board's tab stop
  queueMicrotask(() => buttonFor(pending)?.click()); // once Go has returned
}
