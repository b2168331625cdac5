// Plays Classic's first round until the wasm takes over, for two people or against
// the computer. Every line, turn, word and answer is written in by the export, from
// the Go code.

const given = () => pack().standIn;
const tiles = () => all("[data-cell]");
const listening = new AbortController();

let pressedAt = -Infinity;
let answering = 0;

// All tabs that are loading share what has been done, and a reload keeps it.
const earlyKeys = { human: ":early", computer: ":early-computer", game: ":early-game", vs: ":early-vs" };

/** What storage would not take. @type {Record<string, string>} */
const unsaved = {};

/** @param {keyof earlyKeys} name */
const recall = (name) => unsaved[name] ?? attempt(() => localStorage.getItem(saveKey + earlyKeys[name]))?.slice(0, 99) ?? "";

/**
 * @param {keyof earlyKeys} name
 * @param {string} value
 */
function note(name, value) {
  unsaved[name] = value;
  attempt(() => {
    localStorage.setItem(saveKey + earlyKeys[name], value);
    delete unsaved[name];
  });
}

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

/**
 * @param {string} selector
 * @param {string} text
 */
function write(selector, text) {
  const element = one(selector);
  if (element.textContent !== text) element.textContent = text;
}

function drawChoices() {
  const game = chosen("game"), vs = chosen("vs");
  game.selected = vs.selected = true;
  write(".chip:has(#game) span span", game.text);
  write(".chip:has(#vs) span span", given().opponents[vs.value].level);
  for (const card of all("[data-game]")) set(card, "aria-current", card.dataset.game === game.value);
}

function drawBoard() {
  const { moves, markAt, lines, turn } = round(), last = moves.at(-1), { words, places } = given();
  for (const tile of tiles()) {
    const cell = tile.dataset.cell ?? "", mark = markAt(cell), onLine = lines.some(({ cells }) => cells.includes(cell));
    const number = onLine && words.number.replace("%s", tile.textContent);
    const facts = [cell, places[cell], number, mark?.toUpperCase() ?? words.free, cell === last && words.last, onLine && words.onLine];
    set(tile, "data-mark", mark);
    set(tile, "data-last", cell === last);
    set(tile, "data-win", onLine);
    set(tile, "aria-disabled", Boolean(mark) || !turn || computersTurn());
    set(tile, "aria-label", facts.filter(Boolean).join(", "));
  }
  all(".ttt-strikes path").forEach((path, i) => set(path, "data-struck", lines.includes(given().lines[i])));
  one(".ttt-sums").replaceChildren(...lines.map(({ sum }) => Object.assign(document.createElement("b"), { textContent: sum })));
  set(one(".ttt-board"), "data-winner", lines.length > 0 && markAt(last));
  set(one(".ttt-board"), "data-end", !turn && (lines.length ? "won" : "tied"));
  for (const part of all(".ttt-board, .ttt-score")) set(part, "data-turn", turn);
}

function drawStatus() {
  const { moves, markAt, lines, turn } = round(), last = moves.at(-1), winner = lines.length ? markAt(last) : "";
  const status = turn ?? (winner ? winner + "-won" : "tie"), opponent = given().opponents[chosen("vs").value];
  const { headline, detail, mood } = opponent.statuses[status];
  for (const mark of ["x", "o"]) write(`[data-side=${mark}] .ttt-name`, opponent.names[mark]);
  for (const score of all("[data-score]")) score.textContent = !turn && score.dataset.score === (winner || status) ? "1" : "0";
  set(one(".ttt-score"), "data-outcome", turn ? "undecided" : status);
  set(one(".ttt-table"), "data-mood", mood);
  set(one(".ttt-status"), "data-status", status);
  write(".ttt-status > :first-child span", last ? opponent.played[markAt(last)].replace("%s", given().places[last]) : "");
  for (const [part, [text, length]] of Object.entries({ headline, detail })) {
    write(`.ttt-${part} span`, text);
    set(one(".ttt-" + part), "data-length", length);
  }
  write(".ttt-status > :last-child span", lines.length ? new Intl.ListFormat(root.lang).format(lines.map(({ sum }) => sum)) : "");
  set(one("[data-do=new-round]"), "data-primary", !turn);
  set(one("[data-do=computer]"), "data-primary", !last);
  set(one("[data-do=computer]"), "hidden", againstComputer());
  set(one(".caption"), "hidden", !againstComputer());
  set(one(".caption"), "data-star", turn && "open");
  write(".caption span", turn ? opponent.caption : "");
}

function draw() {
  set(root, "data-waiting", waiting());
  set(one(".ttt-board"), "aria-busy", Boolean(waiting()));
  drawChoices();
  if (waiting()) return write(".ttt-headline span", failed ? words().notStarted : words().loadingMatch);
  drawBoard();
  drawStatus();
  if (computersTurn()) answering ||= setTimeout(answer, given().pause);
}

/**
 * A link's game must not be dropped for a choice made before it could be seen.
 * @param {"game" | "vs"} id
 * @param {string} value
 */
function choose(id, value) {
  if (!hasLink()) note(id, value);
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
  if (cell && !waiting() && !computersTurn()) play(cell);
  else if (game) choose("game", game);
  else if (action === "computer") choose("vs", given().computer);
  else if (action && !failed) write(".ttt-detail span", words().stillLoading);
});
on("change", (select) => choose(select.id === "vs" ? "vs" : "game", /** @type {HTMLSelectElement} */ (select).value));
on("hashchange", draw);
on("storage", draw);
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

function begin() {
  if (waiting() || recall("human") || recall("vs")) draw();
}

if (translated) translated.then(begin);
else begin();
