// The service worker: one cache for one whole build. The export puts SITE above this.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;

// Other sites may share the origin, so only caches with this prefix are ours.
const prefix = `tictactoe ${scope} `;
const cacheName = prefix + SITE.build;

// The first language is in the page. A player of another needs its pack too.
const [firstLanguage, ...otherLanguages] = SITE.languages;
const commonNames = ["", ...SITE.files, firstLanguage.manifest];
const allNames = [...commonNames, ...otherLanguages.flatMap(({ pack, manifest }) => [pack, manifest])];

const noFolder = "X-No-Folder";

/**
 * Fetches a whole file of this very build, or throws.
 * @param {string} name
 * @param {RequestCache} cache
 */
async function download(name, cache) {
  const response = await fetch(scope + name, { cache, integrity: SITE.integrity[name] });
  const body = await response.clone().blob();
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  const isPage = name === "" || name === "index.html";
  if (isPage && !(await body.text()).includes(SITE.build)) throw new Error("the page is of another build");
  if (!isPage && response.headers.get("Content-Type")?.includes("html")) throw new Error(`${name} is a page`);
  // A browser refuses a redirected response for a navigation, but not a copy of it.
  const copy = isPage || response.redirected ? new Response(body, response) : response;
  if (name === "index.html") copy.headers.set(noFolder, "true");
  return copy;
}

/** @param {string} name */
function downloadFresh(name) {
  // A name with a hash in it may come from the HTTP cache, which spares a second download.
  const fresh = download(name, name.startsWith("build/") ? "force-cache" : "no-cache").catch(() => download(name, "reload"));
  // Not every host has a page for a folder.
  return name === "" ? fresh.catch(() => download("index.html", "reload")) : fresh;
}

/**
 * Returns the files to keep: the common ones, and those of each language that has been used.
 * A manifest has the same name in every build, so an update finds its forerunner's languages.
 * @param {string | null} asked the language of a page
 */
async function neededNames(asked) {
  const names = [...commonNames];
  for (const { tag, pack, manifest } of otherLanguages) {
    if (tag === asked || (await caches.match(scope + manifest, { ignoreVary: true }))) names.push(pack, manifest);
  }
  return names;
}

/**
 * Adds what the cache lacks of these: all of it, or on any failure none.
 * @param {string[]} names
 */
async function fill(names) {
  const missing = [];
  for (const name of names) if (!(await cached(name))) missing.push(name);
  const responses = await Promise.all(missing.map(downloadFresh));
  const cache = await caches.open(cacheName);
  await Promise.all(missing.map((name, i) => cache.put(scope + name, responses[i])));
}

/** @param {string} name */
const cached = (name) => caches.match(scope + name, { cacheName, ignoreVary: true }).catch(() => undefined);

// An open page needs no more files, so a new build can take over at once.
worker.addEventListener("install", (event) => {
  // Chromium often loses a closing page's goodbye to a friend if it has to pass through here.
  event.addRoutes?.({ condition: { requestMethod: "POST" }, source: "network" });
  const language = new URL(location.href).searchParams.get("language");
  event.waitUntil(neededNames(language).then(fill).then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  const sweep = async () => {
    for (const name of await caches.keys()) if (name.startsWith(prefix) && name !== cacheName) await caches.delete(name);
    await worker.clients.claim();
  };
  event.waitUntil(sweep());
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (new URL(request.url).search === "?moved") return; // the page wants the host's redirect
  const asked = request.url.replace(/[?#].*/, "").slice(scope.length);
  // The one cached page turns into any language's.
  const name = SITE.languages.some(({ page }) => page === asked) ? "" : asked;
  if (request.method === "GET" && request.url.startsWith(scope) && (allNames.includes(name) || name.startsWith("build/"))) {
    event.respondWith(respond(name, request));
  }
});

/**
 * @param {string} name
 * @param {Request} request
 */
async function respond(name, request) {
  // A pack is stored before the page gets it, because the player may go offline at once.
  if (otherLanguages.some(({ pack }) => pack === name)) await fill([name]).catch(() => {});
  return (await cached(name)) ?? fetch(request);
}

// The page sends its language to have the cache mended, and hears which build and languages it holds.
worker.addEventListener("message", (event) => {
  const answer = async () => {
    const whole = await neededNames(event.data).then(fill).then(() => true, () => false);
    const languages = [firstLanguage.tag];
    for (const { tag, pack } of otherLanguages) if (await cached(pack)) languages.push(tag);
    event.source?.postMessage({ build: SITE.build, cached: whole, languages, noFolder: (await cached(""))?.headers.has(noFolder) });
  };
  event.waitUntil(answer());
});
