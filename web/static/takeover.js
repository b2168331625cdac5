// This script has the helpers for replacing the pre-rendered page safely. Both a change of language
// and the wasm replace it.

/** @type {Element | undefined} */
let preRendered;
parsed.then(() => (preRendered = one(".page")));

/** Reports whether the wasm's page has replaced the pre-rendered one. */
const handedOver = () => preRendered?.isConnected === false;

let pressedAt = -Infinity;
addEventListener("pointerdown", () => (pressedAt = performance.now()));
addEventListener("keydown", ({ key }) => key === " " && (pressedAt = performance.now()));
for (const type of ["click", "pointercancel"]) addEventListener(type, () => (pressedAt = -Infinity));

/**
 * Reports whether the player is in the middle of a tap, or has a drop-down list open. Replacing the
 * page then would lose the choice.
 */
function inMidGesture() {
  // An older browser does not support :open. There, an open list simply closes when the page is
  // replaced.
  return performance.now() - pressedAt < 2000 || Boolean(attempt(() => document.querySelector("select:open")));
}

/**
 * Notes which element has the focus. Returns a function that focuses the same element again, once
 * the page has been replaced.
 */
function rememberFocus() {
  const focused = document.activeElement ?? root;
  const hook = ["id", "data-cell", "data-do"].find((name) => focused.hasAttribute(name));
  const selector = hook && `[${hook}="${CSS.escape(focused.getAttribute(hook) ?? "")}"]`;
  return () => selector && (one(selector) ?? one("[tabindex='0']"))?.focus({ preventScroll: true });
}
