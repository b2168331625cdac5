// This script shows the notice that says why the wasm is not running.

// This resolves once the page is parsed, and visible in its final language.
const shown = Promise.all([parsed, readable]);
const words = () => pack().words;

/** @type {{ cause: Cause, retry?: () => void } | undefined} */
let fault;

function drawFault() {
  document.getElementById("fault")?.remove();
  set(root, "data-fault", fault?.cause);
  if (!fault) return;
  const notice = Object.assign(document.createElement("div"), { id: "fault", className: "notice" });
  notice.setAttribute("role", "alert");
  notice.append(Object.assign(document.createElement("p"), { textContent: words()[fault.cause] }));
  if (fault.retry) {
    notice.append(Object.assign(document.createElement("button"), { className: "ttt-button", textContent: words().retry, onclick: fault.retry }));
  }
  (one("#notices") ?? one(".page")).prepend(notice);
}

/**
 * Shows why the wasm is not running. If the same cause is already shown, it is not announced again.
 * @param {Cause} cause
 * @param {() => void} [retry]
 */
async function report(cause, retry) {
  await shown;
  if (fault?.cause === cause) return;
  fault = { cause, retry };
  drawFault();
}

function dismiss() {
  fault = undefined;
  drawFault();
}

addEventListener("translated", drawFault);
