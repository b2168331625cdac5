// This script plays Classic's first round until the wasm takes over, for two people or against Easy
// or Medium. It has no rules of its own: the export writes in the lines, turns, words and
// computer's moves from the Go code.

// Returns the rules and words that the export wrote into the page.
const given = () => pack().standIn;
const tiles = () => all("[data-cell]");

const againstComputer = () => readLog().vs !== "human";

/** Returns why the board must wait for the wasm, or undefined if the stand-in can play. */
function waiting() {
  if (needsWasm()) return "save-or-link";
  const { game, vs = "" } = readLog();
  return game === "classic" && Object.hasOwn(given().opponents, vs) ? undefined : "choice";
}

/**
 * Returns the round that a list of cells leads to. Illegal moves are skipped.
 * @param {string[]} cells
 */
function roundOf(cells) {
  /** @type {string[]} */
  const moves = [];
  /** @param {string | undefined} cell */
  const markAt = (cell) => given().turns[moves.indexOf(cell ?? "")];
  const struck = () => given().lines.filter(({ cells }) => cells.every((c) => markAt(c) && markAt(c) === markAt(cells[0])));
  const turn = () => (struck().length ? undefined : given().turns[moves.length]);
  for (const cell of cells) if (turn() && Object.hasOwn(given().places, cell) && !markAt(cell)) moves.push(cell);
  return { moves, markAt, lines: struck(), turn: turn() };
}

const round = (opponent = readLog().vs) => roundOf(readLog().movesAgainst(opponent));
const computersTurn = () => againstComputer() && round().turn === "o";

/** @param {string} [level] */
function beaten(level) {
  const { lines, markAt } = round(level);
  return level !== "human" && markAt(lines[0]?.cells[0]) === "x";
}

/**
 * Returns the tiles that the computer may play now, from the table ANSWERS. Its format is in
 * app/internal/standin/answers.go.
 */
function answers(level = readLog().vs ?? "") {
  const { markAt } = round(), list = ANSWERS[level];
  let distance = tiles().reduce((key, tile) => 3 * key + ["x", "o"].indexOf(markAt(tile.dataset.cell)) + 1, 0);
  for (let i = 0; i < list.length; i += 2) {
    distance -= list[i];
    if (distance === 0) return tiles().filter((_, cell) => (list[i + 1] >> cell) & 1);
  }
  return [];
}
