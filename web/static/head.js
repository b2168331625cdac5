// What must happen before the first paint, and the helpers that the other scripts share.

const root = document.documentElement;

// A host may serve the folder without its slash, which would send every relative URL a level up.
const pageName = location.pathname.split("/").pop() ?? "";
const ownPage = LANGUAGES.find(({ tag }) => tag === root.lang)?.page;
if (pageName && !pageName.endsWith(".html") && pageName + ".html" !== ownPage) {
  history.replaceState(history.state, "", location.pathname + "/" + location.search + location.hash);
}

// This took the player past the old address's service worker, and has done its job.
if (location.search === "?moved") history.replaceState(history.state, "", location.pathname + location.hash);

const folder = new URL("./", location.href);
const saveKey = KEY_PREFIX + folder.pathname;
const parsed = new Promise((done) => addEventListener("DOMContentLoaded", done));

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

/** @param {number} milliseconds */
const sleep = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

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

/** Reports whether the host has another build than this page's. No cache holds sw.js, which names it. */
async function isOutdated() {
  const response = await fetch("sw.js", { cache: "no-store", signal: AbortSignal.timeout(5000) }).catch(() => undefined);
  const worker = (await response?.text()) ?? "";
  return worker.startsWith("const SITE=") && !worker.includes(root.dataset.build ?? "");
}

const canonical = one("link[rel=canonical]");

/** An iPhone's own Share sends the canonical address if there is one, and so would drop the game. */
function markCanonical() {
  if (canonical) set(canonical, "rel", !location.hash && "canonical");
}
markCanonical();
addEventListener("popstate", markCanonical);

const saved = () => attempt(() => localStorage.getItem(saveKey));

/** A save can hold anything, so these are only ever compared. @type {Record<string, unknown>} */
const settings = Object(attempt(() => JSON.parse(saved() ?? "").settings));
set(root, "data-theme", ["light", "dark"].find((theme) => theme === settings.theme));

// A saved match or a link needs the wasm, so the empty board must not look playable.
const hasLink = () => /[=%]/.test(location.hash);
const hasOtherGame = () => Boolean(saved()) || hasLink();
set(root, "data-waiting", hasOtherGame() && "save-or-link");

// The stylesheet may leave the lower part of the page out of the first frame that has the whole document.
set(root, "data-first-frame", true);
parsed.then(() => requestAnimationFrame(() => setTimeout(() => set(root, "data-first-frame", false))));

// No media query tells of a keyboard, so help with keys waits for a mouse or a key.
addEventListener("keydown", ({ key }) => /^(Tab|Arrow)/.test(key) && set(root, "data-keyboard", true));

// The offer to install comes once, often before the wasm that shows the button.
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  window.installOffer = event;
});
