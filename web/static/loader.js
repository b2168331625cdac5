// Fetches and starts the wasm, and says so plainly when that fails or it dies.
// A page may have "#loading", with a span and a progress in it, and "#notices".

const wasmURL = root.dataset.wasm ?? "";

let downloading = new AbortController();
let downloaded = false;
let failed = false;
let retryTimer = 0;
let retryWait = 4000;

/**
 * Reports a step of the download that hangs.
 * @template T
 * @param {Promise<T>} step
 */
function watched(step) {
  const stalled = setTimeout(() => report("notLoaded", tryAgain), 20_000);
  return step.finally(() => clearTimeout(stalled));
}

/** Unlike a timer, this is not held up in a tab that is out of sight. */
function nextTask() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((done) => (port1.onmessage = done)).then(() => port1.close());
}

/**
 * Goes by the wasm's real size, which no header tells under gzip.
 * @param {number} loaded bytes
 */
function showProgress(loaded) {
  if (fault) showLoading();
  const percent = Math.min(100, Math.floor((100 * loaded) / Number(root.dataset.wasmSize)));
  const text = words().loading.replace("%s", percent + "%");
  const label = one("#loading span");
  if (!label || label.textContent === text) return;
  label.textContent = text;
  for (const bar of all("#loading progress")) set(bar, "value", String(percent / 100));
}

/**
 * Returns the wasm as it arrives.
 * @param {RequestInit} request
 */
async function download(request) {
  // Another language's pack goes first, as nothing shows without it.
  await readable;
  const [response] = await Promise.all([watched(fetch(wasmURL, request)), shown]);
  if (!response.ok || !response.body) throw new Error(`${wasmURL}: ${response.status}`);
  const reader = response.body.getReader();
  let loaded = 0;
  return new ReadableStream({
    async pull(stream) {
      const { value } = await watched(reader.read());
      // A fast link brings megabytes at once, and taps must get in between.
      await nextTask();
      if (!value) return stream.close();
      loaded += value.length;
      showProgress(loaded);
      stream.enqueue(value);
    },
  });
}

/** @param {RequestInit} request */
async function compile(request) {
  // A cached wasm is read directly, as the service worker would only slow it.
  const cacheName = `tictactoe ${folder} ${root.dataset.build}`;
  const stored = !request.cache && (await attempt(() => caches.match(wasmURL, { cacheName, ignoreVary: true }).catch(() => undefined)));
  downloaded = !stored;
  // Streaming needs this type, which not every host sends.
  const headers = { "Content-Type": "application/wasm" };
  if (stored && stored.headers.get("Content-Type") === headers["Content-Type"]) return WebAssembly.compileStreaming(stored);
  return WebAssembly.compileStreaming(new Response(stored ? stored.body : await download(request), { headers }));
}

/** Leaves nothing that looks alive, as a panic otherwise would. */
async function crashed() {
  for (const dialog of all("dialog")) dialog.remove();
  await report("crashed", () => location.reload());
  for (const part of all(":is(.page, .page :has(#fault)) > :not(#fault, :has(#fault))")) part.inert = true;
  one("#fault button").focus();
}

/**
 * @param {Go} go
 * @param {WebAssembly.Instance} instance
 */
function run(go, instance) {
  // Every event and timer enters Go here. After a panic none may, and a timer that
  // Go has not answered would be tried again for ever.
  const resume = go._resume.bind(go);
  const die = () => {
    go._resume = () => {};
    go._scheduledTimeouts.clear();
    crashed();
  };
  go._resume = () => {
    try {
      resume();
    } catch (error) {
      console.error(error);
      die();
    }
  };
  go.run(instance).then(die, die);
}

/** Returns why the wasm can never start on this page, if that is so. */
function obstacle() {
  if (location.protocol === "file:") return "fromFile";
  if (!window.WebAssembly) return "noWasm";
  // An empty module fails where the page's policy is not understood.
  const emptyModule = attempt(() => new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0)));
  return emptyModule && Intl.Segmenter ? undefined : "unsupported";
}

/** @param {RequestCache} [cache] */
async function startWasm(cache) {
  const { signal } = downloading;
  try {
    const [module] = await Promise.all([compile({ cache, signal }), shown]);
    // Collecting garbage holds up a tap, so it is done a quarter as often, for 12 MB more.
    const go = Object.assign(new Go(), { env: { GOGC: "400" } });
    const instance = await WebAssembly.instantiate(module, go.importObject);
    if (downloaded) await nextTask();
    if (!signal.aborted) run(go, instance);
  } catch (error) {
    if (signal.aborted) return;
    console.warn(error);
    await showFailure("notLoaded", tryAgain);
    retryTimer = setTimeout(downloadAgain, retryWait);
    retryWait *= 2;
  }
}

/** @param {boolean} now */
function setFailed(now) {
  failed = now;
  dispatchEvent(new Event("loadingchange"));
}

/**
 * @param {Cause} cause
 * @param {() => void} [retry]
 */
async function showFailure(cause, retry) {
  await report(cause, retry);
  setFailed(true);
}

function showLoading() {
  dismiss();
  setFailed(false);
}

/** Downloads in place, since a reload could end on the browser's error page. */
async function downloadAgain() {
  clearTimeout(retryTimer);
  downloading.abort();
  downloading = new AbortController();
  // A wasm that was cut off may sit in the HTTP cache.
  await startWasm("reload");
  if (!failed) return;
  // The site may have a new build by now, and no longer this page's wasm.
  const page = await fetch(location.href, { cache: "reload" }).then((response) => response.text(), () => "");
  const build = /<html[^>]* data-build="(\w+)"/.exec(page)?.[1];
  if (build && build !== root.dataset.build) location.reload();
}

function tryAgain() {
  showLoading();
  downloadAgain();
}

addEventListener("online", () => fault?.cause === "notLoaded" && downloadAgain());

const cannotStart = obstacle();
if (cannotStart) showFailure(cannotStart);
else startWasm();
