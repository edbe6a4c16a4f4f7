// Joins table.js, which comes before this in one module, to an anywidget model.

const PATIENCE = 30_000;
const SILENCE = "Python is not answering. Your progress is safe. Check that card-tutor is running, then reload this page.";

function render({ model, el }) {
  const root = el.appendChild(document.createElement("div"));
  el.classList.add("ct-holder");
  root.className = "ct-widget";
  root.dataset.lmSuppressShortcuts = "true";
  // Each widget has its own copy of this module, so news of a save travels by channel, to other tabs too.
  const news = new BroadcastChannel("card-tutor notebooks");
  const waiting = new Map();
  let stale = false;
  let inSight = false;

  function send(action, fields) {
    const id = String(Math.random());
    const { promise, resolve, reject } = Promise.withResolvers();
    const timer = setTimeout(reject, PATIENCE, new Error(SILENCE));
    waiting.set(id, resolve);
    model.send({ id, action, fields });
    return promise.finally(() => {
      clearTimeout(timer);
      waiting.delete(id);
    });
  }

  function arrived() {
    const frame = { ...model.get("_frame"), art: model.get("_art") };
    setTimeout(() => document.body.classList.toggle("ct-projecting", Boolean(document.querySelector(".ct-projector"))));
    const answer = waiting.get(frame.answers);
    if (!answer) return table.show(frame);
    answer(frame);
    if (frame.saved) news.postMessage("saved");
  }

  function catchUp() {
    if (!(stale && inSight)) return;
    stale = false;
    table.act("refresh", true);
  }

  const table = mount(root, send);
  const watcher = new IntersectionObserver((sightings) => {
    inSight = sightings.at(-1).isIntersecting;
    catchUp();
  });
  news.onmessage = () => {
    stale = true;
    catchUp();
  };
  watcher.observe(root);
  model.on("change:_frame", arrived);
  arrived();
  return () => {
    model.off("change:_frame", arrived);
    watcher.disconnect();
    news.close();
    table.close();
  };
}

export default { render };
