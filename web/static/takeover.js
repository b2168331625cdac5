// What anything must know that replaces the pre-rendered page: another language, or the wasm.

/** @type {Element | undefined} */
let preRendered;
parsed.then(() => (preRendered = one(".page")));

/** Reports whether the wasm's page has taken its place. */
const handedOver = () => preRendered?.isConnected === false;

let pressedAt = -Infinity;
addEventListener("pointerdown", () => (pressedAt = performance.now()));
addEventListener("keydown", ({ key }) => key === " " && (pressedAt = performance.now()));
for (const type of ["click", "pointercancel"]) addEventListener(type, () => (pressedAt = -Infinity));

/** Replacing the page between a press and its click, or under an open list, would lose the choice. */
function inMidGesture() {
  // An older browser does not know :open, and then the list just closes.
  return performance.now() - pressedAt < 2000 || Boolean(attempt(() => document.querySelector("select:open")));
}

/** Returns a function that finds the focused element again, once the page has been replaced. */
function rememberFocus() {
  const focused = document.activeElement ?? root;
  const hook = ["id", "data-cell", "data-do"].find((name) => focused.hasAttribute(name));
  const selector = hook && `[${hook}="${CSS.escape(focused.getAttribute(hook) ?? "")}"]`;
  return () => selector && (one(selector) ?? one("[tabindex='0']"))?.focus({ preventScroll: true });
}
