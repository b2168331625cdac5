// This is the service worker. It keeps one cache, which holds one whole build. The export declares
// the constant SITE above this script.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;

// Other sites may share the origin, so only caches with this prefix are ours.
const prefix = `tictactoe ${scope} `;
const cacheName = prefix + SITE.build;

// The cached page is in the first language. Any other language also needs its pack, the file with
// its text.
const [firstLanguage, ...otherLanguages] = SITE.languages;
const commonNames = ["", ...SITE.files, firstLanguage.manifest];
const allNames = [...commonNames, ...otherLanguages.flatMap(({ pack, manifest }) => [pack, manifest])];

// A host may show a page with or without ".html", so these names have no ending.
const pageNames = ["index", ...SITE.languages.map(({ tag }) => tag)];

// This header marks the cached page if the host serves it only as index.html.
const noFolder = "X-No-Folder";

// The wasm is cached unpacked, because unpacking it would delay every return visit.
const wasmName = SITE.files.find((name) => name.endsWith(".wasm.bin"));

/**
 * Fetches a complete file that belongs to this build, or throws.
 * @param {string} name
 * @param {RequestCache} cache
 */
async function download(name, cache) {
  const integrity = SITE.integrity[name] ?? SITE.languages.find(({ pack }) => pack === name)?.integrity;
  const response = await fetch(scope + name, { cache, integrity });
  const body = await response.clone().blob();
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  const isPage = name === "" || name === "index.html";
  if (isPage && !(await body.text()).includes(SITE.build)) throw new Error("the page is of another build");
  if (!isPage && response.headers.get("Content-Type")?.includes("html")) throw new Error(`${name} is a page`);
  if (name === wasmName) return new Response(body.stream().pipeThrough(new DecompressionStream("gzip")));
  // A browser refuses to navigate to a cached response that was redirected, but accepts a copy of
  // it.
  const copy = isPage || response.redirected ? new Response(body, response) : response;
  if (name === "index.html") copy.headers.set(noFolder, "true");
  return copy;
}

/** @param {string} name */
function downloadFresh(name) {
  // A file with a hash in its name can come from the HTTP cache, which saves downloading the wasm
  // twice.
  const fresh = download(name, name.startsWith("build/") ? "force-cache" : "no-cache").catch(() => download(name, "reload"));
  // If the host serves no page for the folder itself, use index.html.
  return name === "" ? fresh.catch(() => download("index.html", "reload")) : fresh;
}

/**
 * Returns the names of the files to cache: the common ones, and those of each language that has
 * been used. A manifest has the same name in every build, so the cached manifests show which
 * languages the previous build had.
 * @param {string | null} asked The language of the page that is asking.
 */
async function neededNames(asked) {
  const names = [...commonNames];
  for (const { tag, pack, manifest } of otherLanguages) {
    if (tag === asked || (await caches.match(scope + manifest, { ignoreVary: true }))) names.push(pack, manifest);
  }
  return names;
}

/**
 * Adds the named files that the cache lacks. If any download fails, none is added.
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

// A new build can take over at once, because a page that is already open needs no more files.
worker.addEventListener("install", (event) => {
  // Posts bypass the worker, because Chromium often loses a closing page's goodbye to a friend if
  // it goes through one.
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
  // This request must reach the host, so that the page follows the host's redirect.
  if (new URL(request.url).search === "?moved") return;
  const asked = request.url.replace(/[?#].*/, "").slice(scope.length);
  // A page reads the cached wasm by itself, so one that asks for it wants the host's packed file.
  if (asked === wasmName) return;
  // Every language's page is answered with the one cached page, which then translates itself.
  const name = pageNames.includes(asked.replace(/\.html$/, "")) ? "" : asked;
  if (request.method === "GET" && request.url.startsWith(scope) && (allNames.includes(name) || name.startsWith("build/"))) {
    event.respondWith(respond(name, request));
  }
});

/**
 * @param {string} name
 * @param {Request} request
 */
async function respond(name, request) {
  // A language's pack is cached before the page gets it, because the player may go offline at once.
  if (otherLanguages.some(({ pack }) => pack === name)) await fill([name]).catch(() => {});
  return (await cached(name)) ?? fetch(request);
}

// A page sends its language to have the cache refilled. The reply says which build and which
// languages the cache holds.
worker.addEventListener("message", (event) => {
  const answer = async () => {
    const whole = await neededNames(event.data).then(fill).then(() => true, () => false);
    const languages = [firstLanguage.tag];
    for (const { tag, pack } of otherLanguages) if (await cached(pack)) languages.push(tag);
    event.source?.postMessage({ build: SITE.build, cached: whole, languages, noFolder: (await cached(""))?.headers.has(noFolder) });
  };
  event.waitUntil(answer());
});
