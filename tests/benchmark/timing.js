// Runs in each measured page before the page's own scripts.

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

async function until(test) {
  const limit = performance.now() + 120_000;
  while (!test()) {
    if (performance.now() > limit) throw new Error(`Gave up waiting for ${test}`);
    await pause(5);
  }
  return test();
}

function checked(table) {
  const fault = table.querySelector(".ct-error");
  if (fault) throw new Error(fault.textContent);
}

/** Clicks as soon as there is a button. Resolves, once its words change, to the time since navigation. */
async function firstClick(buttons, around) {
  const button = await until(() => document.readyState !== "loading" && document.querySelector(buttons));
  const holder = button.closest(around);
  const before = holder.textContent;
  button.click();
  await until(() => holder.textContent !== before);
  checked(holder);
  return performance.now();
}

const firstTableClick = () => firstClick('card-table :is([data-act="next"], [data-act^="hint"])', "card-table");

async function nextLesson(name) {
  const old = document.querySelector("card-table");
  const began = performance.now();
  document.querySelector(`article a[href*="${name}/"]`).click();
  await until(() => !old.isConnected);
  return (await firstTableClick()) - began;
}

function layoutShift() {
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: "layout-shift", buffered: true });
  return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
}

const tables = () => [...document.querySelectorAll("card-table, .ct-widget")];

/** Tables make no move of their own in a hidden page, so each can be made, and timed, as a click. */
function holdTimers() {
  Object.defineProperty(document, "hidden", { value: true });
}

function offered() {
  const actions = (table) => [...table.querySelectorAll("[data-act]:enabled, [data-then]")];
  return tables().map((table) => actions(table).map(({ dataset }) => dataset.act ?? dataset.then));
}

let inView;

/** The time from a click until its answer is in the page and laid out. */
async function timedClick([place, action, hurried]) {
  const table = tables()[place];
  const moved = table !== inView;
  if (moved) (inView = table).scrollIntoView();
  if (!hurried) await new Promise(requestAnimationFrame).then(() => pause(moved ? 150 : 10));
  const button = table.appendChild(Object.assign(document.createElement("button"), { hidden: true }));
  button.dataset.act = action;
  const began = performance.now();
  button.click();
  button.remove();
  const watcher = await new Promise((resolve) => {
    const seen = (_, watcher) => table.hasAttribute("aria-busy") || resolve(watcher);
    new MutationObserver(seen).observe(table, { attributeFilter: ["aria-busy"] });
  });
  table.getBoundingClientRect();
  const took = performance.now() - began;
  watcher.disconnect();
  checked(table);
  return took;
}

window.timing = { firstClick, firstTableClick, nextLesson, layoutShift, holdTimers, offered, timedClick };
