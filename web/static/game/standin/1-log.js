// The log of what is done before the wasm arrives. The stand-in only adds to it. Go
// takes it over and removes it: app/internal/save/early.go also has its format.
// It is in storage, so that a reload keeps it and all tabs that are loading share it.

const logKey = saveKey + ":early-log";

/** The entries that storage refused. */
let unstored = "";

/** A log that another tab has taken over, and whose finished round stays on this board. */
let finishedLog = "";

const storedLog = () => attempt(() => localStorage.getItem(logKey)) ?? "";

/**
 * @param {string} name
 * @param {string} value
 */
function note(name, value) {
  finishedLog = "";
  unstored += ` ${name}=${value}`;
  attempt(() => {
    localStorage.setItem(logKey, storedLog() + unstored);
    unstored = "";
  });
}

/** A save or a link is a game that only the wasm can show. */
const needsWasm = () => (finishedLog ? hasLink() : hasOtherGame());

/** Returns the choices that the log leads to, and the moves against each opponent. */
function readLog() {
  // Only a first visit is known to start at Classic for two.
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
 * Earlier releases had a key for each entry, and the last of them left those behind once it
 * had taken them over. A save shows that it had: any save for a choice, and for a round
 * one that knows Classic's last opponent.
 */
function adoptOldKeys() {
  const knowsClassic = attempt(() => JSON.parse(saved() ?? "").games.some((/** @type {{ game: string }} */ { game }) => game === "classic"));
  const oldKeys = { human: ":early", medium: ":early-computer", game: ":early-game", vs: ":early-vs" };
  for (const [name, ending] of Object.entries(oldKeys)) {
    const value = localStorage.getItem(saveKey + ending);
    const isStale = name === "game" || name === "vs" ? saved() : knowsClassic;
    if (value && !isStale) note(name, value.slice(0, 99).replaceAll(" ", ","));
    if (!unstored) localStorage.removeItem(saveKey + ending);
  }
}

attempt(adoptOldKeys);
