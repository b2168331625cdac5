// What must happen before the first paint, and the helpers that the other scripts share.

const root = document.documentElement;
const saveKey = CLASSIC.keyPrefix + new URL("./", location.href).pathname;

/**
 * Returns what f does, or undefined if it throws, as blocked storage will.
 * @template T
 * @param {() => T} f
 */
function attempt(f) {
  try {
    return f();
  } catch {
    return undefined;
  }
}

/** @param {string} selector */
const one = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** @param {string} selector */
const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

/**
 * Sets an attribute, or removes it for a value that is empty or false.
 * @param {Element} element
 * @param {string} name
 * @param {string | boolean | undefined} value
 */
function set(element, name, value) {
  if (value) element.setAttribute(name, String(value));
  else element.removeAttribute(name);
}

const saved = attempt(() => localStorage.getItem(saveKey));
set(root, "data-theme", attempt(() => JSON.parse(saved ?? "").settings.theme));

// A saved match or a link needs the wasm, so the empty board must not look playable.
const hasOtherGame = () => Boolean(saved) || /[=%]/.test(location.hash);
set(root, "data-waiting", hasOtherGame());

// The offer to install comes once, often before the wasm that shows the button.
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  window.installOffer = event;
});
