// The service worker: one cache for one whole build. The export puts SITE above this.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;

// Other sites may share the origin, so only caches with this prefix are ours.
const prefix = `tictactoe ${scope} `;
const cacheName = prefix + SITE.build;
const names = ["", ...SITE.files];

/**
 * Fetches a whole file of this very build, or throws.
 * @param {string} name
 * @param {RequestCache} cache
 */
async function download(name, cache) {
  const response = await fetch(scope + name, { cache, integrity: SITE.integrity[name] });
  const body = await response.clone().blob();
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  if (name === "" && !(await body.text()).includes(SITE.build)) throw new Error("the page is of another build");
  return response;
}

/** Adds what the cache lacks: all of it, or on any failure none. */
async function fill() {
  const missing = [];
  for (const name of names) if (!(await cached(name))) missing.push(name);
  const responses = await Promise.all(
    // A name with a hash in it may come from the HTTP cache, which spares a second download.
    missing.map((name) => download(name, name.startsWith("build/") ? "force-cache" : "no-cache").catch(() => download(name, "reload"))),
  );
  const cache = await caches.open(cacheName);
  await Promise.all(missing.map((name, i) => cache.put(scope + name, responses[i])));
}

/** @param {string} name */
const cached = (name) => caches.match(scope + name, { cacheName, ignoreVary: true }).catch(() => undefined);

// An open page needs no more files, so a new build can take over at once.
worker.addEventListener("install", (event) => event.waitUntil(fill().then(() => worker.skipWaiting())));

worker.addEventListener("activate", (event) => {
  const sweep = async () => {
    for (const name of await caches.keys()) if (name.startsWith(prefix) && name !== cacheName) await caches.delete(name);
    await worker.clients.claim();
  };
  event.waitUntil(sweep());
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const name = request.url.replace(/[?#].*/, "").slice(scope.length).replace(/^index\.html$/, "");
  if (request.method === "GET" && request.url.startsWith(scope) && names.includes(name)) {
    event.respondWith(cached(name).then((response) => response ?? fetch(request)));
  }
});

// The page asks for the cache to be mended, and hears which build it holds.
worker.addEventListener("message", (event) => {
  const filled = fill().then(() => true, () => false);
  event.waitUntil(filled.then((whole) => event.source?.postMessage({ build: SITE.build, cached: whole })));
});
