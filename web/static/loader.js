// This script fetches and starts the wasm, and tells the player if that fails or the wasm crashes.

const wasmURL = root.dataset.wasm ?? "";

// This attribute lets the stylesheet leave things out of the first frame. A download removes it
// after that frame, and a cached wasm replaces the page first.
set(root, "data-first-frame", attempt(() => navigator.serviceWorker.controller) ? "cached" : "new");

let downloading = new AbortController();
// This is true if the wasm comes from the network, and not from the service worker's cache.
let downloaded = false;
let retryTimer = 0;
let retryWait = 4000;

/**
 * Waits for one step of the download, and tells the player if it takes more than 20 s.
 * @template T
 * @param {Promise<T>} step
 */
function watched(step) {
  const stalled = setTimeout(() => report("notLoaded", tryAgain), 20_000);
  return step.finally(() => clearTimeout(stalled));
}

/**
 * Resolves in the browser's next task. Unlike setTimeout, this is not slowed down in a background
 * tab.
 */
function nextTask() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((done) => (port1.onmessage = done)).then(() => port1.close());
}

/**
 * Updates the progress bar. It uses the size that the export wrote into the page, because a host
 * that compresses the file once more sends no header with its real size.
 * @param {number} loaded The bytes that have arrived so far.
 */
function showProgress(loaded) {
  if (fault) dismiss();
  const percent = Math.min(100, Math.floor((100 * loaded) / Number(root.dataset.wasmSize)));
  const text = words().loading.replace("%s", percent + "%");
  const label = one("#loading span");
  if (!label || label.textContent === text) return;
  label.textContent = text;
  for (const bar of all("#loading progress")) set(bar, "value", String(percent / 100));
}

/**
 * Returns a stream of the packed wasm's bytes, and shows the progress as they arrive.
 * @param {RequestInit} request
 */
async function download(request) {
  shown.then(() => requestAnimationFrame(() => setTimeout(() => set(root, "data-first-frame", false))));
  // The page's language is fetched before the wasm, because nothing shows without it.
  await readable;
  const [response] = await Promise.all([watched(fetch(wasmURL, request)), shown]);
  if (!response.ok || !response.body) throw new Error(`${wasmURL}: ${response.status}`);
  const reader = response.body.getReader();
  let loaded = 0;
  return new ReadableStream({
    async pull(stream) {
      const { value } = await watched(reader.read());
      if (!value) return stream.close();
      loaded += value.length;
      showProgress(loaded);
      // A fast link delivers megabytes at once. They are unpacked in slices, to let taps through.
      for (let start = 0; start < value.length; start += 2 ** 16) {
        stream.enqueue(value.subarray(start, start + 2 ** 16));
        await nextTask();
      }
    },
  });
}

/** @param {RequestInit} request */
async function compile(request) {
  // A cached wasm is read straight from the cache, because going through the service worker would
  // be slower. The worker has already unpacked it.
  const cacheName = `tictactoe ${folder} ${root.dataset.build}`;
  const stored = !request.cache && (await attempt(() => caches.match(wasmURL, { cacheName, ignoreVary: true }).catch(() => undefined)));
  downloaded = !stored;
  const wasm = stored ? stored.body : (await download(request)).pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(wasm, { headers: { "Content-Type": "application/wasm" } }));
}

/**
 * Shows the crash notice, and disables the rest of the page. After a Go panic the page would
 * otherwise look normal, but do nothing.
 */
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
  // Every event and timer enters Go through _resume. After a panic that must stop, and the pending
  // timers must be cleared, because wasm_exec.js would retry them for ever.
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

/** Returns the reason why the wasm can never start on this page, or undefined if it can. */
function obstacle() {
  if (location.protocol === "file:") return "fromFile";
  if (!window.WebAssembly) return "noWasm";
  if (!window.DecompressionStream || !Intl.Segmenter) return "unsupported";
}

/** @param {RequestCache} [cache] */
async function startWasm(cache) {
  const { signal } = downloading;
  try {
    const [module] = await Promise.all([compile({ cache, signal }), shown]);
    // Garbage collection delays taps, so Go collects a quarter as often. That costs 12 MB more
    // memory.
    const go = Object.assign(new Go(), { env: { GOGC: "400" } });
    const instance = await WebAssembly.instantiate(module, go.importObject);
    if (downloaded) await nextTask();
    if (!signal.aborted) run(go, instance);
  } catch (error) {
    if (signal.aborted) return;
    console.warn(error);
    await report("notLoaded", tryAgain);
    retryTimer = setTimeout(downloadAgain, retryWait);
    retryWait *= 2;
  }
}

/**
 * Downloads the wasm again without reloading the page, because a reload with no network would show
 * the browser's error page.
 */
async function downloadAgain() {
  clearTimeout(retryTimer);
  downloading.abort();
  downloading = new AbortController();
  // Bypass the HTTP cache, because it may hold a wasm that was cut off.
  await startWasm("reload");
  if (fault?.cause !== "notLoaded") return;
  // The site may have a new build by now, and no longer have this page's wasm. If so, reload.
  const page = await fetch(location.href, { cache: "reload" }).then((response) => response.text(), () => "");
  const build = /<html[^>]* data-build="(\w+)"/.exec(page)?.[1];
  if (build && build !== root.dataset.build) location.reload();
}

function tryAgain() {
  dismiss();
  downloadAgain();
}

addEventListener("online", () => fault?.cause === "notLoaded" && downloadAgain());

const cannotStart = obstacle();
if (cannotStart) report(cannotStart);
else startWasm();
