// The page's side of the service worker. The wasm calls keepOffline once it is here.

const offline = { languages: "", first: false, newer: false, moved: false };

/** @typedef {(news: typeof offline) => void} Listener */

/** @type {Listener | undefined} */
let tellWasm;

/**
 * Asks the worker to cache what this page needs. If a new worker is on its way, the request waits
 * for that one, because a message would keep the old one busy and so delay the update by 30 s.
 * @param {ServiceWorkerRegistration | undefined} registration
 */
function mendCache(registration) {
  const coming = registration?.installing ?? registration?.waiting;
  if (coming && coming.state !== "redundant") coming.addEventListener("statechange", () => mendCache(registration), { once: true });
  else registration?.active?.postMessage(root.lang);
}

/**
 * Another site's worker on the same origin may control this page, or write to it.
 * @param {unknown} worker
 * @returns {worker is ServiceWorker}
 */
const isOurs = (worker) => worker instanceof ServiceWorker && worker.scriptURL.startsWith(folder + "sw.js");

/** Looks for a new build, and has the worker mend its cache. */
async function checkOffline() {
  const workers = navigator.serviceWorker;
  // The first worker's address names the language to install with. The address then
  // stays as it is, because a different one would install a new worker.
  const script = isOurs(workers.controller) ? workers.controller.scriptURL : "sw.js?language=" + root.lang;
  try {
    const registration = await workers.register(script);
    offline.first ||= !registration.active;
    mendCache(registration);
    if (registration.active) await registration.update();
  } catch {
    // A worker's script may not be redirected, so a site that has moved never updates.
    const response = await fetch("sw.js", { redirect: "manual", cache: "no-store" }).catch(() => undefined);
    offline.moved = Boolean(workers.controller) && response?.type === "opaqueredirect";
    tellWasm?.(offline);
  }
}

/** @param {MessageEvent} event */
function hearWorker({ source, data }) {
  if (!isOurs(source)) return;
  offline.languages = data.cached ? data.languages.join(" ") : "";
  // A page that came past the worker, by a forced reload, may be the newer one.
  offline.newer = data.cached && Boolean(navigator.serviceWorker.controller) && data.build !== root.dataset.build;
  set(root, "data-no-folder", data.noFolder);
  tellWasm?.(offline);
}

/** @param {Listener} [tell] */
function keepOffline(tell = () => {}) {
  const workers = attempt(() => navigator.serviceWorker);
  if (!workers) return;
  if (!tellWasm) {
    workers.addEventListener("message", hearWorker);
    workers.addEventListener("controllerchange", () => workers.getRegistration().then(mendCache));
    addEventListener("online", checkOffline);
    document.addEventListener("visibilitychange", () => document.hidden || checkOffline());
  }
  tellWasm = tell;
  checkOffline();
}

/**
 * Goes to wherever the site's address now leads. The worker stays, because only it can still
 * open the old address, and the save that belongs to it.
 * @param {string} fragment which survives the redirect
 */
function followMove(fragment) {
  location.assign(Object.assign(new URL("?moved", location.href), { hash: fragment }));
}

/** Reloads past the worker and its copy of this build, unless the host cannot be reached after all. */
async function reloadNewBuild() {
  if (await isOutdated()) await (await navigator.serviceWorker?.getRegistration())?.unregister();
  location.reload();
}
