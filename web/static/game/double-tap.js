// This script stops a double tap from pressing two things. The first tap may put a different button
// under the finger. So the second tap counts only on something that is meant to be tapped
// repeatedly, such as a tile or Undo.

// Returns what a tap hit, if that may be tapped repeatedly. All tiles count as one target.
/** @param {EventTarget | null} target */
function repeatable(target) {
  const element = target instanceof Element ? target.closest("[data-cell], [data-repeats], label") : null;
  return element?.matches("[data-cell]") ? "tile" : element;
}

let tapped = { x: 0, y: 0, at: -Infinity, on: repeatable(null) };

/** @type {PointerEvent | undefined} */
let pressed;

/** @param {MouseEvent} event */
function isStray(event) {
  // Not every phone counts taps in event.detail, so a second tap is also recognised by its place
  // and time.
  const near = Math.hypot(event.clientX - tapped.x, event.clientY - tapped.y) < 24;
  const second = event.detail > 1 || (event.detail > 0 && pressed?.pointerType === "touch" && near && event.timeStamp - tapped.at < 500);
  return second && !(tapped.on && tapped.on === repeatable(event.target));
}

addEventListener("pointerdown", (event) => (pressed = event), true);

// A stray second tap is also stopped at mousedown, because that is when a select opens and a field
// takes the focus.
addEventListener("mousedown", (event) => isStray(event) && event.preventDefault(), true);

addEventListener(
  "click",
  (event) => {
    // A drag that starts inside a dialog and ends outside fires a click on the backdrop, which must
    // not close the dialog.
    const dragged = event.target instanceof HTMLDialogElement && pressed?.target !== event.target;
    if (isStray(event) || dragged) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else {
      tapped = { x: event.clientX, y: event.clientY, at: event.timeStamp, on: repeatable(event.target) };
    }
  },
  true,
);
