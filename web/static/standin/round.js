// Plays Classic's first round until the wasm takes over, for two people or against
// the computer. Every line, turn, word and answer is written in by the export, from
// the Go code.

const given = () => pack().standIn;
const tiles = () => all("[data-cell]");

let answering = 0;

/** @param {"game" | "vs"} id */
function chosen(id) {
  const { options } = /** @type {HTMLSelectElement} */ (one("#" + id));
  return [...options].find(({ value }) => value === recall(id)) ?? options[0];
}

const againstComputer = () => chosen("vs").value === given().computer;
const waiting = () => (hasOtherGame() ? "game" : (chosen("game").index > 0 || (chosen("vs").index > 0 && !againstComputer())) && "choice");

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

/** @param {"human" | "computer"} name */
const roundIn = (name) => roundOf(recall(name).split(" "));
const round = () => roundIn(againstComputer() ? "computer" : "human");
const computersTurn = () => againstComputer() && round().turn === "o";

/** @param {string} cell */
function play(cell) {
  note(againstComputer() ? "computer" : "human", roundOf([...round().moves, cell]).moves.join(" "));
  draw();
}

/** Looks the position up in ANSWERS: see offeredAnswers in app/site_prerender.go. */
function answers() {
  const { markAt } = round();
  let distance = tiles().reduce((key, tile) => 3 * key + ["x", "o"].indexOf(markAt(tile.dataset.cell)) + 1, 0);
  for (let i = 0; i < ANSWERS.length; i += 2) {
    distance -= ANSWERS[i];
    if (distance === 0) return tiles().filter((_, cell) => (ANSWERS[i + 1] >> cell) & 1);
  }
  return [];
}

async function answer() {
  await parsed;
  answering = 0;
  if (listening.signal.aborted || waiting() || !computersTurn()) return;
  const choices = answers();
  if (choices.length) play(choices[Math.floor(Math.random() * choices.length)].dataset.cell ?? "");
}
