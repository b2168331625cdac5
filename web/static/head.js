// This script does what must happen before the first paint, and has the helpers that the other
// scripts share.

const root = document.documentElement;

const pageName = location.pathname.split("/").pop() ?? "";

// A host may leave ".html" off this page's name. The service worker also answers with this page for
// any other language's name.
const fromOurWorker = () => attempt(() => navigator.serviceWorker.controller?.scriptURL.includes("sw.js?language="));
const isPage = pageName.endsWith(".html") || pageName + ".html" === root.dataset.page || (pageName && fromOurWorker());

// Any other name is the folder, served without its final slash. The slash is added, because every
// relative URL would otherwise point one level too high.
if (pageName && !isPage) {
  history.replaceState(history.state, "", location.pathname + "/" + location.search + location.hash);
}

// The query "?moved" was only needed to get past the old address's service worker, so it is
// removed.
if (location.search === "?moved") history.replaceState(history.state, "", location.pathname + location.hash);

const folder = new URL("./", location.href);
const saveKey = KEY_PREFIX + folder.pathname;
const parsed = new Promise((done) => addEventListener("DOMContentLoaded", done));

/**
 * Returns the result of f, or undefined if f throws, as it does when storage is blocked.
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

/**
 * Reports whether the host has a different build from this page's. It reads sw.js, which names the
 * build and is never cached.
 */
async function isOutdated() {
  const response = await fetch("sw.js", { cache: "no-store", signal: AbortSignal.timeout(5000) }).catch(() => undefined);
  const worker = (await response?.text()) ?? "";
  return worker.startsWith("const SITE=") && !worker.includes(root.dataset.build ?? "");
}

const canonical = one("link[rel=canonical]");

/**
 * Removes the canonical link while the address has a fragment. An iPhone's Share button sends the
 * canonical address, which would drop the game in the fragment.
 */
function markCanonical() {
  if (canonical) set(canonical, "rel", !location.hash && "canonical");
}
markCanonical();
addEventListener("popstate", markCanonical);

// Each app that passes a link on may add its own percent-escapes. Unlike decodeURIComponent,
// unescape accepts a stray "%".
const fragment = () => unescape(unescape(location.hash));
const asksForBoardOnly = () => /view=board/i.test(fragment());
const isFramedBoard = top !== self && asksForBoardOnly();

/**
 * The saved settings may be damaged, so their values are only compared with known ones, and never
 * used directly. A board in a frame has no settings.
 * @type {Record<string, unknown>}
 */
const settings = Object(!isFramedBoard && attempt(() => JSON.parse(localStorage.getItem(saveKey) ?? "").settings));
set(root, "data-theme", ["light", "dark"].find((theme) => theme === settings.theme));

// A saved match or a link cannot be shown until the wasm arrives, so the empty board must not look
// playable.
const hasLink = () => new RegExp(LINK_PATTERN, "i").test(fragment());
// An earlier release may have left a round under a key that only starts with the save's.
const hasStored = () => attempt(() => Object.keys(localStorage).some((key) => (key + ":").startsWith(saveKey + ":")));
const hasOtherGame = () => hasLink() || hasStored();
set(root, "data-waiting", hasOtherGame() && "page");

// No media query can detect a keyboard. So the first Tab or arrow key sets an attribute, which
// shows the help for keys.
addEventListener("keydown", ({ key }) => /^(Tab|Arrow)/.test(key) && set(root, "data-keyboard", true));

// The browser offers to install the app only once, and often before the wasm has started. The offer
// is kept for the wasm's "Install" button.
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  window.installOffer = event;
});
