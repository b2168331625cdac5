// This script lets the player start before the wasm arrives. It shows a few marks, and lists the
// presses for Go to replay. It knows no line, result or move of the computer, and stores nothing.

/**
 * These are the cells, games and opponents that the player has pressed, and "new-round", in order.
 * @type {string[]}
 */
const presses = [];

/**
 * These are the cells that were tapped against each opponent, because each has a board of its own.
 * @type {Record<string, string[]>}
 */
const boards = {};

/** This counts the taps on all the boards. */
let taps = 0;

const chosen = { game: "classic", level: "human" };

/** This is the data-do of the one other button that waits for the wasm. */
let pending = "";

const listening = new AbortController();

const gameList = () => /** @type {HTMLSelectElement} */ (one("#game"));
const marks = () => (boards[chosen.level] ??= []);
const forTwo = () => chosen.level === "human";

/** @param {number} move */
const markOf = (move) => (move % 2 ? "o" : "x");
const turn = () => markOf(marks().length);
const computersTurn = () => !forTwo() && turn() === "o";

/**
 * Returns what only the wasm can show: the whole "page", another game's "board", or the next "move".
 * That is the value of data-waiting, which is "press" if only a button waits.
 */
function waitingFor() {
  if (cannotStart || hasOtherGame()) return "page";
  if (chosen.game !== "classic") return "board";
  // No round can end within four marks.
  if (marks().length === 4 || computersTurn()) return "move";
}

/**
 * Replaces an element's first text. The same text is left alone, so that a screen reader does not
 * repeat it.
 * @param {string} selector
 * @param {string} text
 */
function write(selector, text) {
  const node = one(selector).firstChild;
  if (node && node.textContent !== text) node.textContent = text;
}

function drawTiles() {
  const mustWait = waitingFor();
  for (const tile of all("[data-cell]")) {
    const move = marks().indexOf(tile.dataset.cell ?? ""), mark = move < 0 ? "" : markOf(move);
    set(tile, "data-mark", mark);
    set(tile, "data-last", mark && move === marks().length - 1);
    set(tile, "aria-disabled", Boolean(mark || mustWait));
    // The label's last fact, after a comma, is the mark.
    set(tile, "aria-label", tile.getAttribute("aria-label")?.replace(/[^,]*$/, " " + (mark.toUpperCase() || words().free)));
    // The Tab key reaches every tile, because the arrow keys need the wasm.
    tile.tabIndex = 0;
  }
}

function headline() {
  if (root.dataset.waiting === "move" && computersTurn()) return words().computerComing;
  if (root.dataset.waiting) return words().loadingGame;
  if (!forTwo()) return words().yourTurn;
  return turn() === "x" ? words().turnX : words().turnO;
}

function drawStatus() {
  write("[data-side=x] .ttt-name", forTwo() ? words().nameX : words().you);
  write("[data-side=o] .ttt-name", forTwo() ? words().nameO : words().computer);
  // A screen reader hears the last move as its tile's label.
  write(".ttt-status > :first-child > span", one("[data-last]")?.getAttribute("aria-label")?.concat(".") ?? "");
  write(".ttt-headline > span", headline());
  set(one(".ttt-status"), "data-status", turn());
  set(one(".ttt-score"), "data-turn", turn());
}

function draw() {
  set(root, "data-waiting", waitingFor() ?? (pending && "press"));
  set(one(".page"), "data-board-only", asksForBoardOnly());
  gameList().value = chosen.game;
  for (const card of all("[data-game]")) set(card, "aria-current", card.dataset.game === chosen.game);
  for (const face of all("[data-level]")) set(face, "aria-pressed", String(face.dataset.level === chosen.level));
  for (const button of all("[data-do]")) set(button, "data-pending", button.dataset.do === pending);
  set(one("[data-do=rename-o]"), "hidden", !forTwo());
  set(one("[data-do=hint]"), "aria-disabled", computersTurn());
  drawTiles();
  drawStatus();
}

/**
 * Lists a press that changes the board. Any other becomes the one that waits.
 * @param {DOMStringMap} pressed
 */
function press({ cell, game, level, do: action = "" }) {
  const clears = action === "new-round", listed = clears ? action : (cell ?? game ?? level);
  if (listed) presses.push(listed);
  if (clears) boards[chosen.level] = [];
  if (cell) marks().push(cell);
  if (cell) taps++;
  if (game) chosen.game = game;
  // Go takes a visitor's only move along to the computer, so its mark must stay on show.
  const hasLoneMove = chosen.game === "classic" && forTwo() && marks().length === 1 && taps === 1;
  if (level && hasLoneMove) boards[level] = marks().splice(0);
  if (level) chosen.level = level;
  pending = listed ? "" : action;
  draw();
}

/**
 * @template {keyof WindowEventMap} K
 * @param {K} type
 * @param {(event: WindowEventMap[K]) => void} handle
 */
const on = (type, handle) => addEventListener(type, handle, { signal: listening.signal });

/** The press that waits was not meant for a new link, or for what another tab has played since. */
function dropPending() {
  pending = "";
  draw();
}

on("click", ({ target }) => {
  const button = /** @type {Element} */ (target).closest(":is([data-cell], [data-do]):not([aria-disabled])");
  if (button instanceof HTMLElement) press(button.dataset);
});
on("change", () => press({ game: gameList().value }));
on("hashchange", dropPending);
on("storage", ({ key }) => key === saveKey && dropPending());
on("translated", draw);
draw();

// The wasm calls the next three functions.

/** Reports whether the player may be tapping. A cached wasm starts before anyone can have begun. */
function mayBeTapping() {
  return downloaded && !root.dataset.waiting;
}

/** Stops this script, just before the wasm's page is drawn, and returns the presses to replay. */
function handOver() {
  listening.abort();
  set(root, "data-waiting", false);
  return presses.join(" ");
}

/** @param {Element} page */
function showPage(page) {
  const restoreFocus = rememberFocus();
  preRendered?.replaceWith(page);
  restoreFocus();
  // The press that waits is made once this call has returned to Go.
  if (pending) queueMicrotask(() => one(`[data-do="${pending}"]`)?.click());
}
