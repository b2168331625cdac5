// Buttons that only the wasm can serve. A press waits here, and is made again on
// the wasm's page. It belongs to this tab and this moment, so it is not stored.

/** The data-do of each waiting button, in the order of the presses. @type {Set<string>} */
const presses = new Set();

/** @param {string} action */
const buttonFor = (action) => one(`[data-do="${action}"]`);

/** @param {string} action */
const isSwitch = (action) => buttonFor(action).hasAttribute("aria-pressed");

/**
 * An impatient second press counts once, but turns a switch off again.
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
    // The save may have a switch on already, and a link's page may lack the button.
    one(`[data-do="${action}"]:not([aria-pressed="true"])`)?.click();
  }
}
