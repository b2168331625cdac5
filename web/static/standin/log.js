// What is done before the wasm arrives, noted for the wasm to take over.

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
