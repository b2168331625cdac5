// Fetches and starts the wasm, and says so plainly when that fails or it dies.

const wasmURL = root.dataset.wasm ?? "";
const parsed = new Promise((done) => addEventListener("DOMContentLoaded", done));

/** @param {string} message */
async function report(message) {
  await parsed;
  document.getElementById("fault")?.remove();
  const retry = Object.assign(document.createElement("button"), { className: "ttt-button", textContent: CLASSIC.words.retry });
  retry.onclick = async () => {
    // A wasm that was cut off may sit in the HTTP cache, where a reload would find it again.
    if (!("ready" in root.dataset)) await fetch(wasmURL, { cache: "reload" }).then((r) => r.body?.cancel(), () => {});
    location.reload();
  };
  const notice = Object.assign(document.createElement("div"), { id: "fault", className: "notice" });
  notice.setAttribute("role", "alert");
  notice.append(Object.assign(document.createElement("p"), { textContent: message }), retry);
  one("#notices").prepend(notice);
  return retry;
}

/**
 * Reports a step of the download that hangs, but keeps waiting for it.
 * @template T
 * @param {Promise<T>} step
 */
function watched(step) {
  const stalled = setTimeout(() => report(CLASSIC.words.notLoaded), 20_000);
  return step.finally(() => clearTimeout(stalled));
}

/** Shows progress against the wasm's real size, which no header tells under gzip. */
async function download() {
  const [response] = await Promise.all([watched(fetch(wasmURL)), parsed]);
  if (!response.ok || !response.body) throw new Error(`${wasmURL}: ${response.status}`);
  const reader = response.body.getReader();
  const bytes = new Uint8Array(Number(root.dataset.wasmSize));
  for (let loaded = 0; ; ) {
    const { value } = await watched(reader.read());
    if (!value) return bytes.subarray(0, loaded);
    bytes.set(value, loaded);
    loaded += value.length;
    set(one("progress"), "value", String(loaded / bytes.length));
    one("#loading span").textContent = CLASSIC.words.loading.replace("%s", Math.floor((100 * loaded) / bytes.length) + "%");
  }
}

async function compile() {
  // A cached wasm is read directly, as the service worker would only slow it.
  const stored = await attempt(() => caches.match(wasmURL, { ignoreVary: true }).catch(() => undefined));
  // Streaming starts sooner, but needs the right content type, and would stall the stand-in.
  if (stored?.headers.get("Content-Type") === "application/wasm") return WebAssembly.compileStreaming(stored);
  return WebAssembly.compile(await (stored?.arrayBuffer() ?? download()));
}

/** Leaves nothing that looks alive, as a panic otherwise would. */
async function crashed() {
  for (const dialog of all("dialog")) dialog.remove();
  for (const part of all("header, .play, .side > :not(#notices), #notices > :not(#fault)")) part.inert = true;
  (await report(CLASSIC.words.crashed)).focus();
}

/**
 * @param {Go} go
 * @param {WebAssembly.Instance} instance
 */
function run(go, instance) {
  // Every event and timer enters Go here. After a panic, none may.
  const resume = go._resume.bind(go);
  const die = () => {
    go._resume = () => {};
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

(async () => {
  const supported = typeof WebAssembly === "object";
  try {
    const [module] = await Promise.all([compile(), parsed]);
    const go = new Go();
    const instance = await WebAssembly.instantiate(module, go.importObject);
    while (inMidGesture()) await new Promise((done) => setTimeout(done, 50));
    run(go, instance);
  } catch (error) {
    console.warn(error);
    await report(supported ? CLASSIC.words.notLoaded : CLASSIC.words.unsupported);
    one("#loading").remove();
    draw();
  }
})();
