// Makes a double tap do one thing. The first tap may put another button under the
// finger, so the second counts only on what is meant to be tapped again and again.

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
  // Not every phone counts taps in detail.
  const near = Math.hypot(event.clientX - tapped.x, event.clientY - tapped.y) < 24;
  const second = event.detail > 1 || (event.detail > 0 && pressed?.pointerType === "touch" && near && event.timeStamp - tapped.at < 500);
  return second && !(tapped.on && tapped.on === repeatable(event.target));
}

addEventListener("pointerdown", (event) => (pressed = event), true);

// A select opens, and a field takes the focus, before there is any click.
addEventListener("mousedown", (event) => isStray(event) && event.preventDefault(), true);

addEventListener(
  "click",
  (event) => {
    // A drag out of a dialog ends in a click on its backdrop.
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
