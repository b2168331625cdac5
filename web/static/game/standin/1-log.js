// This script logs what the player does before the wasm arrives. The stand-in only adds to the log.
// Go later moves it into the save and removes it: app/internal/save/early.go has the format. The
// log is in storage, so that it survives a reload and all loading tabs share it.

const logKey = saveKey + ":early-log";

/** These are the log entries that storage refused. */
let unstored = "";

/**
 * If another tab has already saved and removed the log, this copy keeps the finished round on the
 * board.
 */
let finishedLog = "";

const storedLog = () => attempt(() => localStorage.getItem(logKey)) ?? "";

/**
 * @param {string} name
 * @param {string} value
 */
function addToLog(name, value) {
  finishedLog = "";
  unstored += ` ${name}=${value}`;
  attempt(() => {
    localStorage.setItem(logKey, storedLog() + unstored);
    unstored = "";
  });
}

/** Reports whether there is a save or a link, which only the wasm can show. */
const needsWasm = () => (finishedLog ? hasLink() : hasOtherGame());

/** Replays the log. Returns the chosen game and opponent, and the moves against each opponent. */
function readLog() {
  // A first visit starts at Classic for two players. With a save or a link, the game and the
  // opponent are unknown here.
  let [game, vs] = needsWasm() ? [] : ["classic", "human"];
  const rounds = new Map();
  for (const entry of (finishedLog || storedLog() + unstored).slice(-4096).split(" ")) {
    const [name, value] = entry.split("=");
    if (!value) continue;
    if (name === "game") game = value;
    else if (name === "vs") vs = value;
    else if (name === "clear") rounds.delete(value);
    else rounds.set(name, value.split(","));
  }
  /** @type {(opponent?: string) => string[]} */
  const movesAgainst = (opponent) => rounds.get(opponent) ?? [];
  return { game, vs, movesAgainst };
}

/**
 * Moves the storage keys of earlier releases into the log. Release 57980d3 left those keys behind
 * after saving them, so stale ones must be skipped. A choice of game or opponent is stale if there
 * is any save. A round is stale if the save has an entry for Classic.
 */
function adoptOldKeys() {
  const knowsClassic = attempt(() => JSON.parse(saved() ?? "").games.some((/** @type {{ game: string }} */ { game }) => game === "classic"));
  const oldKeys = { human: ":early", medium: ":early-computer", game: ":early-game", vs: ":early-vs" };
  for (const [name, ending] of Object.entries(oldKeys)) {
    const value = localStorage.getItem(saveKey + ending);
    const isStale = name === "game" || name === "vs" ? saved() : knowsClassic;
    if (value && !isStale) addToLog(name, value.slice(0, 99).replaceAll(" ", ","));
    if (!unstored) localStorage.removeItem(saveKey + ending);
  }
}

attempt(adoptOldKeys);
