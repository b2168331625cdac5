// Buttons that only the wasm can serve. A press waits here, and is made again on
// the wasm's page. It belongs to this tab and this moment, so it is not stored.

/** The data-do of each waiting button, in the order of the presses. @type {Set<string>} */
const presses = new Set();

/** @param {string} action */
const buttonFor = (action) => one(`[data-do="${action}"]`);

/** Whether each switch was on in the save, as the page opened. @type {Map<string, boolean>} */
const savedSwitches = new Map([
  ["sound", settings.sound === true],
  ["outcomes", settings.showOutcomes === true],
  ["numbers", settings.showNumbers === true],
]);

/** @param {string} action */
const isSwitch = (action) => savedSwitches.has(action);

/** @param {string} action */
const isOn = (action) => savedSwitches.get(action) !== presses.has(action);

/**
 * An impatient second press counts once, but turns a switch back.
 * @param {string} action
 */
function notePress(action) {
  const wasWaiting = presses.delete(action);
  if (!wasWaiting || !isSwitch(action)) presses.add(action);
}

/** A player who plays on no longer wants the hint, the Undo or the dialog. */
function keepOnlySwitches() {
  for (const action of presses) if (!isSwitch(action)) presses.delete(action);
}

function repeatPresses() {
  for (const action of presses) {
    const button = buttonFor(action); // which a link's page may lack
    const alreadySet = isSwitch(action) && button?.getAttribute("aria-pressed") === String(isOn(action));
    if (!alreadySet) button?.click();
  }
}
