// The stand-in's taps and keys.

const listening = new AbortController();

let pressedAt = -Infinity;

/**
 * A link's game must not be dropped for a choice made before it could be seen.
 * @param {string} name
 * @param {string} value
 */
function choose(name, value) {
  if (!hasLink()) note(name, value);
  draw();
}

/**
 * @template {keyof WindowEventMap} K
 * @param {K} type
 * @param {(target: HTMLElement, event: WindowEventMap[K]) => void} handle
 */
function on(type, handle) {
  addEventListener(type, (event) => handle(/** @type {HTMLElement} */ (event.target), event), { signal: listening.signal });
}

on("click", (target) => {
  const { cell, game, do: action } = target.closest("button")?.dataset ?? {};
  if (cell && canPlay(cell)) play(cell);
  else if (game) choose("card", game);
  else if (action === "computer") choose("vs", given().computer);
  else if (action && !failed) write(".ttt-detail span", words().stillLoading);
});
on("change", (select) => choose(select.id, /** @type {HTMLSelectElement} */ (select).value));
on("hashchange", draw);
on("storage", (_, { key, oldValue, newValue }) => {
  // Another tab saves a finished round and then removes the log. The result stays in sight here.
  const showsResult = !root.dataset.waiting && one(".ttt-board").dataset.end;
  if (showsResult && key === saveKey) return;
  if (showsResult && key === logKey && !newValue) takenLog = oldValue ?? "";
  draw();
});
on("focusin", (target) => {
  if (tiles().includes(target)) for (const tile of tiles()) tile.tabIndex = tile === target ? 0 : -1;
});
on("keydown", (target, { key, code, ctrlKey, metaKey, altKey }) => {
  if (key === " ") pressedAt = performance.now();
  if (ctrlKey || metaKey || altKey) return;
  const at = tiles().indexOf(target), column = at % 3;
  const typed = tiles()[Number(key) - 1] ?? tiles()[Number(code.replace("Digit", "")) - 1];
  const step = { ArrowLeft: column && -1, ArrowRight: column < 2 && 1, ArrowUp: -3, ArrowDown: 3, Home: -column, End: 2 - column }[key];
  if (!typed && (at < 0 || step === undefined)) return;
  (typed ?? tiles()[at + Number(step)])?.focus();
  typed?.click();
});
on("keydown", (target, event) => tiles().includes(target) && /^(Arrow|Home|End)/.test(event.key) && event.preventDefault());
on("pointerdown", () => (pressedAt = performance.now()));
for (const type of /** @type {const} */ (["click", "pointercancel"])) on(type, () => (pressedAt = -Infinity));

function begin() {
  if (waiting() || storedLog()) draw();
}

if (translated) translated.then(begin);
else begin();
