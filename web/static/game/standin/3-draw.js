// This script draws the stand-in's round on the pre-rendered page, exactly as the Go components
// would.

/**
 * @param {string} selector
 * @param {string} text
 */
function write(selector, text) {
  const element = one(selector);
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Writes one sentence of the status line, with a hidden full stop for screen readers, as
 * ui.Sentence does in Go.
 * @param {string} selector
 * @param {string} text
 */
function say(selector, text) {
  const element = one(selector), stop = /\p{P}$|^$/u.test(text) ? " " : ". ";
  if (element.textContent === text + stop) return;
  element.replaceChildren(text, Object.assign(document.createElement("span"), { className: "ttt-spoken", textContent: stop }));
}

/** @param {string} action */
const buttonFor = (action) => one(`[data-do="${action}"]`);

/**
 * This is the data-do of a button that was pressed, but needs the wasm. It is pressed again once
 * the wasm's page shows.
 */
let pending = "";

/**
 * Draws the chosen game and opponent. If only the wasm knows the game, the list is left blank, so
 * that picking any game fires a change.
 */
function drawChoices() {
  const { game = "", vs } = readLog(), select = /** @type {HTMLSelectElement} */ (one("#game"));
  if (select.value !== game) select.value = game;
  for (const card of all("[data-game]")) set(card, "aria-current", card.dataset.game === game);
  all("[data-level]").forEach((button, i, buttons) => {
    const { level } = button.dataset, { moves, turn } = round(level), known = game === "classic" && !needsWasm();
    set(button, "aria-pressed", String(level === vs));
    set(button, "data-waits", known && level !== vs && moves.length > 0 && Boolean(turn));
    set(button, "data-beaten", known && beaten(level));
    set(button, "data-suggested", known && beaten(vs) && buttons[i - 1]?.dataset.level === vs);
  });
  set(one(".opponents"), "data-new-star", beaten(vs));
  set(one(".cards"), "data-starred", starCount() > 0);
  one("[data-game=classic]").dataset.stars = String(starCount());
}

function drawBoard() {
  const { moves, markAt, lines, turn } = round(), last = moves.at(-1), { words, places } = given();
  // The sum is not shown against the computer, because it would distract from a star or a loss.
  const summed = againstComputer() ? [] : lines;
  for (const tile of tiles()) {
    const cell = tile.dataset.cell ?? "", mark = markAt(cell), onLine = lines.some(({ cells }) => cells.includes(cell));
    const term = summed.map(({ cells }) => cells.indexOf(cell) + 1).find(Boolean);
    const number = term && words.number.replace("%s", tile.textContent);
    const facts = [cell, places[cell], number, mark?.toUpperCase() ?? words.free, cell === last && words.last, onLine && words.onLine];
    set(tile, "data-mark", mark);
    set(tile, "data-last", cell === last);
    set(tile, "data-win", onLine);
    set(tile, "data-term", term?.toString());
    set(tile, "aria-disabled", Boolean(mark) || !turn || computersTurn());
    set(tile, "aria-label", facts.filter(Boolean).join(", "));
  }
  all(".ttt-strikes path").forEach((path, i) => set(path, "data-struck", lines.includes(given().lines[i])));
  one(".ttt-sums").replaceChildren(...summed.map(({ sum }) => Object.assign(document.createElement("b"), { textContent: sum })));
  set(one(".ttt-board"), "data-winner", lines.length > 0 && markAt(last));
  set(one(".ttt-board"), "data-end", !turn && (lines.length ? "won" : "tied"));
  for (const part of all(".ttt-board, .ttt-score")) set(part, "data-turn", turn);
}

const starCount = () => all("[data-beaten]").length;

/** Returns text to replace the status line's usual detail, or undefined. */
function news() {
  if (pending && !failed) return given().words.stillLoading;
  if (beaten(readLog().vs)) return given().stars[starCount() - 1];
  if (round().moves.length === 1 && !againstComputer()) return given().words.alone;
}

function drawStatus() {
  const { moves, markAt, lines, turn } = round(), last = moves.at(-1), winner = lines.length ? markAt(last) : "";
  const status = turn ?? (winner ? winner + "-won" : "tie"), opponent = given().opponents[readLog().vs ?? ""];
  const { headline, detail, mood, computer } = opponent.statuses[status];
  for (const mark of ["x", "o"]) write(`[data-side=${mark}] .ttt-name`, opponent.names[mark]);
  for (const score of all("[data-score]")) score.textContent = !turn && score.dataset.score === (winner || status) ? "1" : "0";
  set(one(".ttt-score"), "data-outcome", turn ? "undecided" : status);
  set(one(".ttt-table"), "data-mood", mood);
  set(one(".ttt-table"), "data-computer", computer);
  set(one(".ttt-status"), "data-status", status);
  say(".ttt-status > :first-child span", last ? opponent.played[markAt(last)].replace("%s", given().places[last]) : given().words.none);
  for (const [part, [text, length]] of Object.entries({ headline, detail: [news() ?? detail[0], detail[1]] })) {
    say(`.ttt-${part} span`, text);
    set(one(".ttt-" + part), "data-length", length);
  }
  const sums = all(".ttt-sums > b").map((sum) => sum.textContent ?? "");
  say(".ttt-status > :last-child span", sums.length ? new Intl.ListFormat(root.lang).format(sums) : "");
}

/**
 * Draws the buttons under the board. Undo stays hidden, because only one press can wait for the
 * wasm, and players press Undo repeatedly.
 */
function drawControls() {
  const over = !round().turn;
  set(buttonFor("hint"), "aria-disabled", over);
  set(buttonFor("review"), "aria-disabled", !over);
  set(buttonFor("new-round"), "data-primary", over);
  set(buttonFor("rename-o"), "hidden", againstComputer());
}

function drawWaiting() {
  say(".ttt-headline span", failed ? given().words.notStarted : given().words.loadingMatch);
  set(one(".ttt-headline"), "data-length", "long");
  set(one(".ttt-table"), "data-computer", false);
  set(one(".page"), "data-board-only", /view=board/i.test(location.hash));
}

function draw() {
  set(root, "data-waiting", waiting());
  set(one(".ttt-board"), "aria-busy", Boolean(waiting()));
  set(one("#loading"), "hidden", failed);
  for (const button of all("[data-do]")) set(button, "data-pending", button.dataset.do === pending);
  drawChoices();
  if (waiting()) return drawWaiting();
  drawBoard();
  drawStatus();
  drawControls();
}
