// Draws the stand-in's round on the pre-rendered page, as the components would.

/**
 * @param {string} selector
 * @param {string} text
 */
function write(selector, text) {
  const element = one(selector);
  if (element.textContent !== text) element.textContent = text;
}

/**
 * A choice that only the wasm can know is left blank, so that picking any option counts.
 * @param {string} id
 * @param {string} value
 */
function drawSelect(id, value = "") {
  const select = /** @type {HTMLSelectElement} */ (one("#" + id));
  if (select.value !== value) select.value = value;
  return select.selectedOptions[0]?.text ?? "";
}

function drawChoices() {
  const { game, vs } = readLog();
  const gameName = drawSelect("game", game), level = given().opponents[vs ?? ""]?.level;
  drawSelect("vs", vs);
  // A chip whose choice is unknown keeps its hidden text, and with that its width.
  if (gameName) write(".chip:has(#game) span span", gameName);
  if (level) write(".chip:has(#vs) span span", level);
  for (const card of all("[data-game]")) set(card, "aria-current", card.dataset.game === game);
}

/** Against the computer the levels are in the row under the board, and "Play a friend" makes room. */
function drawLevels() {
  const { vs = "human" } = readLog(), shown = vs !== "human";
  set(one(".levels"), "hidden", !shown);
  set(buttonFor("computer"), "hidden", shown);
  set(buttonFor("rename-o"), "hidden", shown);
  set(one(".scores"), "data-plays", shown && "o");
  for (const button of all("[data-level]")) set(button, "aria-pressed", String(button.dataset.level === vs));
  const friend = buttonFor("friend"), place = one(shown ? ".other-steps" : ".steps");
  if (friend.parentElement !== place) place.insertBefore(friend, place.querySelector("[data-do=swap]"));
}

function drawBoard() {
  const { moves, markAt, lines, turn } = round(), last = moves.at(-1), { words, places } = given();
  const summed = againstComputer() && !wonStar() ? [] : lines; // a loss is no time for arithmetic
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

function drawStatus() {
  const { moves, markAt, lines, turn } = round(), last = moves.at(-1), winner = lines.length ? markAt(last) : "";
  const status = turn ?? (winner ? winner + "-won" : "tie"), opponent = given().opponents[readLog().vs ?? ""];
  const { headline, detail, mood, computer } = opponent.statuses[status];
  for (const mark of ["x", "o"]) write(`[data-side=${mark}] .ttt-name`, opponent.names[mark]);
  for (const score of all("[data-score]")) score.textContent = !turn && score.dataset.score === (winner || status) ? "1" : "0";
  set(one(".ttt-score"), "data-outcome", turn ? "undecided" : status);
  set(one(".ttt-table"), "data-mood", mood);
  set(one(".play"), "data-computer", computer);
  set(one(".ttt-status"), "data-status", status);
  write(".ttt-status > :first-child span", last ? opponent.played[markAt(last)].replace("%s", given().places[last]) : "");
  for (const [part, [text, length]] of Object.entries({ headline, detail })) {
    write(`.ttt-${part} span`, text);
    set(one(".ttt-" + part), "data-length", length);
  }
  if (!failed && [...presses].some((action) => !isSwitch(action))) write(".ttt-detail span", given().words.stillLoading);
  const sums = all(".ttt-sums > b").map((sum) => sum.textContent ?? "");
  write(".ttt-status > :last-child span", sums.length ? new Intl.ListFormat(root.lang).format(sums) : "");
}

/** @param {Record<string, unknown>} usable Whether each button can be pressed. */
function drawUsable(usable) {
  for (const [action, can] of Object.entries(usable)) set(buttonFor(action), "aria-disabled", !can);
}

function drawWaiting() {
  write(".ttt-headline span", failed ? given().words.notStarted : given().words.loadingMatch);
  set(one(".ttt-headline"), "data-length", "longer");
  // A link's round must not be cleared before it has been seen, as nothing else holds it.
  drawUsable({ undo: false, review: false, hint: false, swap: !hasLink(), "new-round": !hasLink() });
}

function drawSteps() {
  const { moves, turn } = round(), begun = moves.length > 0, opponent = given().opponents[readLog().vs ?? ""];
  drawUsable({ undo: begun, review: begun, hint: turn && !computersTurn(), swap: !begun, "new-round": true });
  set(buttonFor("new-round"), "data-primary", !turn);
  set(buttonFor("computer"), "data-primary", !begun);
  write('[data-do="swap"] span', opponent.swap);
  const toEarn = opponent.caption && !wonStar();
  set(one(".caption"), "data-star", toEarn && "open");
  write(".caption span", toEarn ? opponent.caption : "");
}

function drawStar() {
  if (!wonStar()) return;
  const card = one("[data-game=classic]");
  card.dataset.stars = "1";
  set(card.querySelectorAll(".stars path")[given().star], "class", againstComputer() ? "won new" : "won");
  for (const part of all(".award, .star-count")) set(part, "data-earned", againstComputer());
  set(buttonFor(given().computer), "data-beaten", true);
  set(one(".star-count"), "data-any", true);
  write(".star-count > :last-child", given().words.oneStar);
}

function drawPresses() {
  for (const action of savedSwitches.keys()) set(buttonFor(action), "aria-pressed", String(isOn(action)));
  for (const button of all("[data-do]")) set(button, "data-pending", presses.has(button.dataset.do ?? ""));
}

function draw() {
  set(root, "data-waiting", waiting());
  set(one(".ttt-board"), "aria-busy", Boolean(waiting()));
  set(one("#loading"), "hidden", failed);
  set(one(".play"), "data-computer", false);
  drawChoices();
  drawLevels();
  drawPresses();
  if (waiting()) return drawWaiting();
  drawBoard();
  drawStatus();
  drawSteps();
  drawStar();
}
