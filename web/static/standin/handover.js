// How the stand-in makes way for the wasm, which calls these functions.

/** A cached wasm starts before anyone has begun to play. */
function standingIn() {
  return downloaded && !waiting();
}

/** Replacing the page between a press and its click, or under an open list, would lose the choice. */
function inMidGesture() {
  return performance.now() - pressedAt < 2000 || Boolean(attempt(() => document.querySelector("select:open")));
}

/** The wasm calls this just before its first render. */
function handOver() {
  listening.abort();
  set(root, "data-waiting", false);
  // Go-app replaces the body's first element, whatever an extension has put there.
  if (!document.body.firstElementChild?.matches(".page")) document.body.prepend(one(".page"));
  const focused = /** @type {HTMLElement} */ (document.activeElement ?? root);
  const hook = ["id", "data-cell", "data-game", "data-do"].find((name) => focused.hasAttribute(name));
  return {
    game: recall("game"),
    vs: recall("vs"),
    human: roundIn("human").moves.join(" "),
    computer: roundIn("computer").moves.join(" "),
    focus: hook && `[${hook}="${CSS.escape(focused.getAttribute(hook) ?? "")}"]`,
    forget: () => attempt(() => Object.values(earlyKeys).forEach((key) => localStorage.removeItem(saveKey + key))),
  };
}
