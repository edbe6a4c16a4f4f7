// <card-table>: a table whose first frame is in the page, and whose Python runs in the worker.

import { anchor, followLinks } from "./navigation.js";
import { KEY, withProgress } from "./progress.js";
import { ask, ready, site, unlessStopped } from "./python.js";
import { mount, refreshAll } from "./table.js";

const gotClick = document.querySelector(".site-loading");
const open = new Map();
const clicks = [];
const refreshes = [];
let nextKey = 0;
let working = false;

async function work() {
  if (working) return;
  working = true;
  gotClick.hidden = false;
  await ready;
  gotClick.hidden = true;
  for (let job; (job = clicks.shift() ?? refreshes.shift()); ) await job();
  working = false;
}

function send(request) {
  const answer = new Promise((resolve, reject) => {
    (request.action === "refresh" ? refreshes : clicks).push(async () => {
      if (!open.has(request.key)) return reject(new Error("This table has closed."));
      await withProgress(ask, { ...request, open: [...open.keys()] }).then(resolve, reject);
    });
  });
  work();
  return unlessStopped(answer);
}

/** The address, less any fragment that only scrolls the page: going to a heading loses no work. */
function address() {
  return anchor() ? location.href.split("#")[0] : location.href;
}

class CardTable extends HTMLElement {
  connectedCallback() {
    const request = { key: nextKey++, table: this.dataset.table, page: location.href };
    const table = mount(this, (action, fields) => send({ ...request, action, fields }));
    Object.assign(this, { key: request.key, table, address: address() });
    open.set(this.key, this);
    // Not sooner, or a click on this table would wait behind its refresh.
    const refresh = () => table.act("refresh", true).then(() => this.classList.remove("site-put-off"));
    ready.then(() => setTimeout(refresh));
  }

  disconnectedCallback() {
    this.table.close();
    open.delete(this.key);
  }

  followAddress() {
    if (this.address === address()) return;
    this.disconnectedCallback();
    this.connectedCallback();
  }
}

customElements.define("card-table", CardTable);
for (const button of window.takeEarlyClicks()) button.click();
followLinks(site, () => [...open.values()].forEach((element) => element.followAddress()));
addEventListener("storage", ({ key }) => (key === KEY || key === null) && refreshAll());
addEventListener("pageshow", ({ persisted }) => persisted && refreshAll());

// Search and the offline copy come last, so that they take nothing from the first click.
ready.then(() => setTimeout(window.startMaterial, 600));
ready.then(() => setTimeout(() => navigator.serviceWorker?.register(`${site}offline.js`).catch(() => {}), 2000));
