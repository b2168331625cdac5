// Chooses the page's language. If it is not the one that the page came in, the body
// stays hidden until that language's pack has replaced it, or has proved slow.

// These two are for the wasm, which can call a function but cannot see a constant.
function languages() {
  return LANGUAGES;
}

function languageFile() {
  return pack().file;
}

/** @param {unknown} wanted */
const languageOf = (wanted) => LANGUAGES.find(({ tag }) => tag === wanted);

/**
 * @param {string} tag
 * @param {AbortSignal} [signal]
 * @returns {Promise<Pack>}
 */
const fetchPack = (tag, signal) => fetch(languageOf(tag)?.pack ?? "", { signal }).then((response) => response.json());

/**
 * Fetches a language's file for the wasm. A pack's name changes with its content, so
 * a new build on the host is one cause of failure.
 * @param {string} tag
 */
async function loadLanguage(tag) {
  try {
    return (await fetchPack(tag, AbortSignal.timeout(15_000))).file;
  } catch (error) {
    throw (await isOutdated()) ? new DOMException("the host has another build", "OutdatedError") : error;
  }
}

/**
 * @param {string} tag
 * @param {string} direction
 */
function setLanguage(tag, direction) {
  if (tag === root.lang) return;
  Object.assign(root, { lang: tag, dir: direction });
  set(one("link[rel=manifest]"), "href", languageOf(tag)?.manifest);
}

/** @param {string} tag */
const baseOf = (tag) => tag.split("-")[0];

/** @param {string} tag */
const scriptOf = (tag) => attempt(() => new Intl.Locale(tag).maximize().script);

/**
 * Reports whether the player reads the script that the game has a language in. A browser
 * adds a bare "zh" after "zh-TW", so a bare tag goes by the first of its language.
 * @param {string} tag
 */
function hasOurScript(tag) {
  // Asking takes a slow phone 40 ms, and only this one of the game's languages has two.
  if (baseOf(tag) !== "zh") return true;
  const base = baseOf(tag), meant = tag === base ? navigator.languages.find((other) => baseOf(other) === base) : tag;
  return scriptOf(meant ?? tag) === scriptOf(base);
}

/** The right language in another script is better than none that the player has asked for. */
function browsersLanguage() {
  const known = navigator.languages.filter((tag) => languageOf(tag) ?? languageOf(baseOf(tag)));
  const best = known.find((tag) => languageOf(tag)?.tag.includes("-") || hasOurScript(tag)) ?? known[0] ?? "";
  return languageOf(best) ?? languageOf(baseOf(best));
}

const wanted =
  languageOf(settings.language) ??
  LANGUAGES.slice(1).find(({ page }) => page === pageName || page === pageName + ".html") ??
  browsersLanguage();

/** @type {Pack | undefined} */
let otherPack;
const pack = () => otherPack ?? PACK;

/**
 * Puts a language's page in place of this one. If the wasm has taken over by the time
 * that the pack comes, it returns the language's file for the wasm to use.
 * @param {Language} language
 */
async function translate({ tag, direction }) {
  const [fetched] = await Promise.all([fetchPack(tag), parsed]);
  while (!handedOver() && inMidGesture()) await sleep(50);
  if (handedOver()) return fetched.file;
  const refocus = rememberFocus();
  otherPack = fetched;
  one(".page").outerHTML = fetched.body ?? "";
  preRendered = one(".page");
  document.title = fetched.words.title;
  setLanguage(tag, direction);
  refocus();
  dispatchEvent(new Event("translated"));
}

/** Resolves to the file of a language that came too late for the stand-in, or else to nothing. */
function lateLanguage() {
  return translation;
}

// The page's own language is better than none, and after a while better than a blank page.
const needsPack = wanted && wanted.tag !== root.lang;
set(root, "data-translating", needsPack);
const translation = needsPack ? translate(wanted).catch(console.warn) : Promise.resolve();
const readable = Promise.race([translation, sleep(1500)]).then(() => set(root, "data-translating", false));

// Search engines want these whole, and an export without -url does not know its address.
parsed.then(() => all("link[hreflang]").forEach((link) => set(link, "href", new URL(link.getAttribute("href") ?? "", folder).href)));
