// Lets two people play one Classic round until the wasm takes over. Every line,
// turn and word comes from CLASSIC, which the export writes from the Go code.

const earlyKey = saveKey + ":early";
const tiles = all("[data-cell]");
const selects = /** @type {HTMLSelectElement[]} */ (all("select"));
const listening = new AbortController();

/** @type {string[]} */
const early = [];
/** @type {Record<string, string>} */
const chosen = {};
let pressedAt = -Infinity;

/** @param {string | undefined} cell */
const markAt = (cell) => CLASSIC.turns[early.indexOf(cell ?? "")];
const struck = () => CLASSIC.lines.filter(({ cells }) => cells.every((c) => markAt(c) && markAt(c) === markAt(cells[0])));
const turn = () => (struck().length ? undefined : CLASSIC.turns[early.length]);

const waiting = () => hasOtherGame() || selects.some((select) => select.selectedIndex > 0);

/** @param {string} cell */
function add(cell) {
  if (turn() && Object.hasOwn(CLASSIC.moves, cell) && !markAt(cell)) early.push(cell);
}

function draw() {
  const busy = waiting();
  set(one(".ttt-board"), "aria-busy", busy);
  set(root, "data-waiting", busy);
  if (busy) {
    one(".ttt-headline span").textContent = one("#loading") ? CLASSIC.words.loadingMatch : CLASSIC.words.notStarted;
    return;
  }

  const lines = struck(), last = early.at(-1), winner = lines.length ? markAt(last) : "";
  const status = turn() ?? (winner ? winner + "-won" : "tie");
  for (const tile of tiles) {
    const cell = tile.dataset.cell ?? "", mark = markAt(cell);
    set(tile, "data-mark", mark);
    set(tile, "data-last", cell === last);
    set(tile, "data-win", lines.some(({ cells }) => cells.includes(cell)));
    set(tile, "aria-disabled", Boolean(mark) || !turn());
    if (mark) set(tile, "aria-label", CLASSIC.moves[cell][mark][0]);
  }
  all(".ttt-strikes path").forEach((path, i) => set(path, "data-struck", lines.includes(CLASSIC.lines[i])));
  for (const part of all(".ttt-board, .ttt-score")) set(part, "data-turn", turn());
  for (const score of all("[data-score]")) score.textContent = score.dataset.score === (winner || (turn() ? "" : status)) ? "1" : "0";
  set(one(".ttt-board"), "data-end", winner && "won");
  set(one(".ttt-status"), "data-status", status);
  one(".ttt-status .ttt-spoken").textContent = last ? CLASSIC.moves[last][markAt(last)][1] : "";
  one(".ttt-headline span").textContent = CLASSIC.headlines[status];
  one(".ttt-detail").textContent = lines.map(({ sum }) => sum).join(CLASSIC.words.and) || (turn() ? CLASSIC.words.goal : CLASSIC.words.noLine);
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
  const { cell, do: action } = target.closest("button")?.dataset ?? {};
  if (action === "computer") chosen.vs = selects[1].value = CLASSIC.computer;
  if (cell && !waiting()) {
    add(cell);
    attempt(() => localStorage.setItem(earlyKey, early.join(" ")));
  }
  if (cell || action) draw();
  if (action && one("#loading")) one(".ttt-detail").textContent = CLASSIC.words.stillLoading;
});
on("change", (select) => {
  chosen[select.id] = /** @type {HTMLSelectElement} */ (select).value;
  draw();
});
on("hashchange", draw);
on("focusin", (target) => {
  if (tiles.includes(target)) for (const tile of tiles) tile.tabIndex = tile === target ? 0 : -1;
});
on("keydown", (target, event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const at = tiles.indexOf(target), typed = tiles[Number(event.key) - 1];
  const step = { ArrowLeft: at % 3 && -1, ArrowRight: at % 3 < 2 && 1, ArrowUp: -3, ArrowDown: 3 }[event.key];
  if (event.key === " ") pressedAt = performance.now();
  if (!typed && (at < 0 || step === undefined)) return;
  event.preventDefault();
  (typed ?? tiles[at + Number(step)])?.focus();
  typed?.click();
});
on("pointerdown", () => (pressedAt = performance.now()));
for (const type of /** @type {const} */ (["click", "pointercancel"])) on(type, () => (pressedAt = -Infinity));

/** Replacing the page between a press and its click, or under an open list, would lose the choice. */
function inMidGesture() {
  return performance.now() - pressedAt < 2000 || Boolean(attempt(() => document.querySelector("select:open")));
}

/** The wasm calls this just before its first render. */
function handOver() {
  listening.abort();
  set(root, "data-waiting", false);
  const { id, dataset } = /** @type {HTMLElement} */ (document.activeElement ?? root);
  return {
    ...chosen,
    moves: early.join(" "),
    focus: id ? "#" + id : dataset.cell ? `[data-cell="${dataset.cell}"]` : dataset.do && `[data-do="${dataset.do}"]`,
    forget: () => attempt(() => localStorage.removeItem(earlyKey)),
  };
}

for (const button of all("[data-do]:not([data-do=computer])")) set(button, "aria-disabled", true);
attempt(() => localStorage.getItem(earlyKey))?.split(" ").forEach(add);
if (early.length || waiting()) draw();
