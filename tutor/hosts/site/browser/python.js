// The one worker that serves every page, and the notice that says how it is getting on.

const PATIENCE = 30_000;
const page = document.documentElement;
const { pyodide, wasmSize, pythonSize } = document.querySelector("meta[name=card-tutor]").dataset;
export const site = new URL("../../", import.meta.url).href;

let worker, watchdog, asked, becomeReady;
let loaded = 0;
let trouble = null;
const waiting = new Set();
export const ready = new Promise((resolve) => (becomeReady = resolve));

function stop(cause) {
  clearTimeout(watchdog);
  trouble ??= new Error(`The tables could not ${loaded < 100 ? "load" : "go on"}: ${cause}. Reload the page to try again.`);
  page.classList.add("ct-stopped");
  const say = () => (document.querySelector(".ct-cause").textContent = trouble?.message);
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", say);
  else say();
  for (const reject of waiting) reject(trouble);
  waiting.clear();
}

function expectNews() {
  clearTimeout(watchdog);
  watchdog = setTimeout(stop, PATIENCE, `nothing happened for ${PATIENCE / 1000} seconds`);
}

function hear({ data }) {
  if ("failed" in data) {
    worker.terminate();
    return stop(`the download was blocked or broken (${data.failed})`);
  }
  // A slow network or device that gets there in the end brings the tables back.
  if (trouble) page.classList.remove("ct-stopped");
  trouble = null;
  clearTimeout(watchdog);
  if (!("loaded" in data)) return asked(data);
  ({ loaded } = data);
  // A property or a class on the root would restyle every drawing on the page.
  const shown = loaded - (loaded % 5); // each repaint takes time from Python
  for (const gauge of document.querySelectorAll(".md-header, .site-loading")) gauge.style.setProperty("--ct-loaded", shown);
  page.toggleAttribute("data-loading", loaded < 100);
  if (loaded < 100) expectNews();
  else becomeReady();
}

/** `promise`, unless the worker stops first. */
export function unlessStopped(promise) {
  return new Promise((resolve, reject) => {
    if (trouble) return reject(trouble);
    waiting.add(reject);
    promise.then(resolve, reject).finally(() => waiting.delete(reject));
  });
}

/** Only one request may be under way at a time. */
export async function ask(request) {
  worker.postMessage(request);
  expectNews();
  const { reply, fault } = await new Promise((resolve) => (asked = resolve));
  if (!reply) throw new Error(`This table has hit a fault. Your progress is safe; reload the page to carry on. (${fault})`);
  return reply;
}

try {
  WebAssembly; // throws where it is switched off
  page.toggleAttribute("data-loading", true);
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onmessage = hear;
  worker.onerror = () => stop("the download was blocked or broken");
  worker.postMessage({
    site,
    pyodide: site + pyodide,
    wasm: { url: `${site}${pyodide}python.wasm`, size: Number(wasmSize) },
    python: { url: new URL("python.bin", import.meta.url).href, size: Number(pythonSize) },
  });
  expectNews();
} catch {
  stop("this browser cannot run them");
}
