// The benchmark runs these probes inside a page. The game and its baselines are measured with the
// same ones.

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement | null} */ (document.querySelector(selector));
const nextFrame = () => new Promise(requestAnimationFrame);

/** @returns {Promise<Event>} */
const nextClick = () => new Promise((done) => addEventListener("click", done, { capture: true, once: true }));

/**
 * Clicks an element if it can be seen, and reports whether it could.
 * @param {string} selector
 */
function tap(selector) {
  const element = find(selector), visible = element?.checkVisibility({ visibilityProperty: true });
  if (visible) element?.click();
  return visible;
}

/**
 * Resolves to the time at which the next frame is painted. A task that is queued from a frame's
 * callback runs just after that paint.
 */
async function painted() {
  await nextFrame();
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  await new Promise((done) => (port1.onmessage = done));
  port1.close();
  return performance.now();
}

/**
 * Resolves at the next change to any of the attributes, anywhere in the page.
 * @param {string[]} names
 */
const changed = (...names) =>
  new Promise((done) => {
    const observer = new MutationObserver(() => done(observer.disconnect()));
    observer.observe(document, { subtree: true, attributeFilter: names });
  });

/**
 * Calls act on every frame until an element appears. Returns the time that this took, and the
 * length of the longest frame.
 * @param {() => unknown} act
 * @param {string} selector
 */
async function timed(act, selector) {
  const start = performance.now();
  let longest = 0;
  while (!find(selector)) {
    const before = performance.now();
    act();
    longest = Math.max(longest, (await painted()) - before);
  }
  return [performance.now() - start, longest];
}

Object.assign(window, {
  probes: {
    /** Taps the centre on every frame, and gives the time at which its mark is painted. */
    async firstMark() {
      const shown = changed("data-mark").then(painted);
      while (!find("[data-mark]")) await nextFrame().then(() => tap("[data-cell=b2]"));
      return shown;
    },

    /** Chooses Medium unless a level is in play, taps b2, and gives the time at which the answer is painted. */
    async firstAnswer() {
      const medium = "[data-level=human][aria-pressed=true] ~ [data-level=medium]";
      while (!find("[data-mark=o]")) await nextFrame().then(() => tap(medium) || tap("[data-cell=b2]:not([data-mark])"));
      return painted();
    },

    // clickTime and paintTime use the wall clock, so that times from two tabs can be compared.
    clickTime: () => nextClick().then(({ timeStamp }) => performance.timeOrigin + timeStamp),
    paintTime: () => changed("data-mark").then(painted).then((at) => performance.timeOrigin + at),

    /**
     * Gives the time at which a selector first finds an element. If the page has an iframe, both the
     * element and the clock are the iframe's.
     * @param {string} selector
     */
    async appears(selector) {
      const view = () => frames[0] ?? window;
      while (!view().document.querySelector(selector)) await nextFrame();
      return view().performance.now();
    },

    takeOver: () => changed("data-ready").then(() => performance.now()),

    /**
     * Gives the time from the next real click to the paint of a change to an attribute.
     * @param {string[]} names
     */
    async tapToPaint(...names) {
      const shown = changed(...names).then(painted);
      const click = await nextClick();
      return (await shown) - click.timeStamp;
    },

    /** @param {number} count */
    async playRounds(count) {
      for (let round = 0; round < count; round++) {
        for (const step of ["[data-cell=a1]", "[data-cell=a2]", "[data-cell=b1]", "[data-cell=b2]", "[data-cell=c1]", "[data-do=new-round]"]) {
          const drawn = changed("data-mark");
          find(step)?.click();
          await drawn;
        }
      }
    },

    /**
     * Opens a link's review, and gives the times until it has a verdict and until it is done.
     * @param {string} link
     */
    async review(link) {
      const drawn = changed("data-mark");
      location.hash = link;
      await drawn.then(painted);
      const start = performance.now();
      tap("[data-do=review]");
      while (!find("[data-deciding], [data-review=done]")) await nextFrame();
      const verdict = performance.now() - start;
      while (!find("[data-review=done]")) await nextFrame();
      return [verdict, performance.now() - start];
    },

    expertOpens() {
      location.hash = "game=ultimate&vs=expert&you=x&moves=e5";
      return timed(() => {}, "[data-mark=o]");
    },

    /**
     * @param {string} date
     * @param {number} number The puzzle of that date, from 0.
     */
    openPuzzle(date, number) {
      location.hash = "puzzle=" + date;
      const tab = `[data-do="daily-${date}-${number}"]`;
      return timed(() => tap(`${tab}:not([aria-current])`), `[data-puzzle] > ${tab}[aria-current]`);
    },

    /** Exposes the memory of the next wasm module to start, as window.memory. */
    watchMemory() {
      const instantiate = WebAssembly.instantiate;
      /** @type {(module: WebAssembly.Module, imports: WebAssembly.Imports) => Promise<WebAssembly.Instance>} */
      const watching = async (module, imports) => {
        const instance = await instantiate(module, imports);
        Object.assign(window, { memory: instance.exports.mem });
        return instance;
      };
      Object.assign(WebAssembly, { instantiate: watching });
    },
  },
});
