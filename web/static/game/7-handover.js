// How the stand-in makes way for the wasm, which calls these functions.

/** A cached wasm starts before anyone has begun to play. */
function standingIn() {
  return downloaded && !waiting();
}

/** Replacing the page between a press and its click, or under an open list, would lose the choice. */
function inMidGesture() {
  return performance.now() - pressedAt < 2000 || Boolean(attempt(() => document.querySelector("select:open")));
}

/** Returns a function that finds the focused element again, once the page has been replaced. */
function rememberFocus() {
  const focused = document.activeElement ?? root;
  const hook = ["id", "data-cell", "data-game", "data-do"].find((name) => focused.hasAttribute(name));
  const selector = hook && `[${hook}="${CSS.escape(focused.getAttribute(hook) ?? "")}"]`;
  return () => selector && (one(selector) ?? one("[data-cell][tabindex='0']")).focus({ preventScroll: true });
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
  page.remove();
  one(".page").replaceWith(page);
  restoreFocus();
  queueMicrotask(repeatPresses); // once Go has returned
}
