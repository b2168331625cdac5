// Plays Classic's first round until the wasm takes over, for two people or against
// the computer. Every line, turn, word and answer is written in by the export, from
// the Go code.

const given = () => pack().standIn;
const tiles = () => all("[data-cell]");

const againstComputer = () => readLog().vs === given().computer;

/** Returns why the board must wait for the wasm, if it must. */
function waiting() {
  if (needsWasm()) return "save-or-link";
  const { game, vs } = readLog();
  return game === "classic" && (vs === "human" || againstComputer()) ? undefined : "choice";
}

/**
 * Plays those of the cells that are legal.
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

function wonStar() {
  const { lines, markAt } = round(given().computer);
  return markAt(lines[0]?.cells[0]) === "x";
}

/** Looks the position up in ANSWERS: see app/internal/standin/answers.go. */
function answers() {
  const { markAt } = round();
  let distance = tiles().reduce((key, tile) => 3 * key + ["x", "o"].indexOf(markAt(tile.dataset.cell)) + 1, 0);
  for (let i = 0; i < ANSWERS.length; i += 2) {
    distance -= ANSWERS[i];
    if (distance === 0) return tiles().filter((_, cell) => (ANSWERS[i + 1] >> cell) & 1);
  }
  return [];
}
