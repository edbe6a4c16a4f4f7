// Forwards input to Python, shows the frame that comes back and moves the cards. It knows no rules.
// pieces.py lists the data- attributes.

const mounted = new Set();
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const MOVE = { duration: 320, easing: "cubic-bezier(.2, .7, .3, 1)", fill: "backwards" };
const DRAWN_AT_ONCE = 12;
const MAX_FILE = 2_000_000;

function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content.firstElementChild;
}

/** One sprite serves the whole document and outlives any table or page in it. */
export function adopt(art) {
  const symbols = [...(art?.children ?? [])];
  let sprite = document.querySelector("body > .ct-art");
  if (!sprite) document.body.append((sprite = parse('<svg class="ct-art" aria-hidden="true"></svg>')));
  sprite.append(...symbols.filter((symbol) => !sprite.getElementById(symbol.id)));
}

/** A sprite with only the drawings that the page lacks: parsing them all would slow every click. */
function unseen(art) {
  const sprite = document.querySelector("body > .ct-art");
  return art.replaceAll(/<symbol id="([^"]+)".*?<\/symbol>/gs, (symbol, id) => (sprite?.getElementById(id) ? "" : symbol));
}

const identity = (node) => `${node.nodeName} ${node.dataset?.key ?? node.classList?.[0]}`;

/** Makes `old` like `fresh`, keeping what it can: a browser takes milliseconds to set up each drawing. */
function patch(old, fresh) {
  if (!(old instanceof HTMLElement) || old.matches("iframe")) return old.isEqualNode(fresh) || old.replaceWith(fresh);
  if (old.matches("input, select")) return old.replaceWith(fresh); // Python says what they hold
  if (old.matches("details[data-key]")) fresh.open = old.open; // the reader's to open and close
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  const spare = Map.groupBy(old.childNodes, identity);
  const pairs = [...fresh.childNodes].map((node) => [spare.get(identity(node))?.shift(), node]);
  for (const node of [...spare.values()].flat()) node.remove();
  let next = old.firstChild;
  for (const [kept, node] of pairs) {
    if (kept === next) next = next.nextSibling;
    else old.insertBefore(kept ?? node, next);
    if (kept) patch(kept, node);
  }
}

/** A whole pack at once would hold up the answer, so the rest of its pictures follow frame by frame. */
async function drawInTurn(pictures) {
  const later = pictures.slice(DRAWN_AT_ONCE);
  for (const picture of later) picture.classList.add("ct-undrawn");
  while (later.length) {
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    for (const picture of later.splice(0, DRAWN_AT_ONCE)) picture.removeAttribute("class");
  }
}

function places(root) {
  const cards = [...root.querySelectorAll(".ct-card[data-key]")];
  const origin = root.getBoundingClientRect();
  const within = ({ x, y }) => ({ x: x - origin.x, y: y - origin.y });
  const zones = [...root.querySelectorAll("[data-zone]")];
  return {
    cards: new Map(cards.map((card) => [card.dataset.key, { card, ...within(card.getBoundingClientRect()) }])),
    zones: new Map(zones.map((zone) => [zone.dataset.zone, within(zone.getBoundingClientRect())])),
  };
}

function moveCards(root, before) {
  const after = places(root);
  const gone = [...before.cards].filter(([key]) => !after.cards.has(key)).map(([, place]) => place);
  let dealt = 0;
  for (const [key, to] of after.cards) {
    const { card: face, from: zone } = to.card.dataset;
    const same = before.cards.has(key) ? -1 : gone.findIndex(({ card }) => face && card.dataset.card === face);
    const moved = same < 0 ? before.cards.get(key) : gone.splice(same, 1)[0];
    const from = moved ?? before.zones.get(zone) ?? after.zones.get(zone) ?? { x: to.x, y: to.y - 24 };
    if (Math.hypot(from.x - to.x, from.y - to.y) < 2) continue;
    const start = { translate: `${from.x - to.x}px ${from.y - to.y}px`, opacity: moved ? 1 : 0.2, offset: 0 };
    to.card.animate([start], { ...MOVE, delay: moved ? 0 : 25 * dealt++ });
  }
  for (const { card, x, y } of gone) {
    const to = after.zones.get(card.dataset.to);
    if (!to) continue;
    const ghost = parse(`<span class="ct-card ct-ghost" aria-hidden="true">${card.innerHTML}</span>`);
    root.firstElementChild.append(ghost);
    const path = { translate: [`${x}px ${y}px`, `${to.x}px ${to.y}px`], scale: [1, 0.3], opacity: [1, 0] };
    ghost.animate(path, MOVE).onfinish = () => ghost.remove();
  }
}

function canScroll({ scrollTop, scrollHeight, clientHeight }, way) {
  return way < 0 ? scrollTop > 0 : scrollTop + clientHeight < scrollHeight - 8;
}

async function fieldsOf(root) {
  const fields = {};
  for (const input of root.querySelectorAll("[name]")) {
    const file = input.files?.[0];
    if (file) {
      // Python refuses anything near this size, so there is no need to read more.
      const bytes = new Uint8Array(await file.slice(0, MAX_FILE).arrayBuffer());
      fields[input.name] = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
    } else {
      fields[input.name] = input.value;
    }
  }
  return fields;
}

/** Brings every table but `source` up to date, one at a time so that a click need not wait for them all. */
export async function refreshAll(source) {
  for (const table of [...mounted]) if (table !== source && mounted.has(table)) await table.act("refresh", true);
}

/**
 * Makes `root` a live table. Its first child, if any, is the first frame.
 * `send(action, fields)` resolves to a Frame, or rejects with an Error to show.
 */
export function mount(root, send) {
  const listening = new AbortController();
  const on = (target, type, handler) => target.addEventListener(type, handler, { signal: listening.signal });
  if (!root.querySelector(":scope > .ct")) root.prepend(parse('<div class="ct"></div>'));
  const voice = root.appendChild(parse('<div class="ct-voice" role="status"></div>'));
  root.classList.add("ct-host");
  let shown, timer, leaving;
  let busy = 0;
  let queue = Promise.resolve();
  let clicked = {};

  const sayings = () => [...root.querySelectorAll("[data-say]")].map((note) => note.textContent);
  const scene = () => root.querySelector("[data-scene]")?.dataset.scene;

  function show({ html, art }) {
    if (html === shown) return;
    const focus = root.contains(document.activeElement) && document.activeElement;
    const before = shown && !stillness.matches && places(root);
    const [said, was] = [sayings(), scene()];
    adopt(parse(unseen(art)));
    const frame = root.firstElementChild;
    const projected = frame.matches(".ct-projector");
    const fresh = parse((shown = html));
    const pictures = [...fresh.querySelectorAll(".ct-card > svg")];
    patch(frame, fresh);
    drawInTurn(pictures.filter((picture) => frame.contains(picture)));
    const news = sayings().filter((saying) => !said.includes(saying));
    if (news.length || !sayings().length) voice.textContent = news.join(" ");
    if (focus) {
      const kept = focus.dataset.key ? `[data-key="${CSS.escape(focus.dataset.key)}"]` : `[name="${focus.name}"]`;
      const homes = [`${kept}:not(:disabled)`, "[data-next]:not(:disabled)", "button.ct-card:enabled", ".ct-option:enabled"];
      frame.tabIndex = -1;
      (homes.map((home) => frame.querySelector(home)).find(Boolean) ?? frame).focus({ preventScroll: true });
      const box = document.activeElement;
      if (focus.type === "text" && box.name === focus.name) box.setSelectionRange(focus.selectionStart, focus.selectionEnd);
    }
    if (projected && document.fullscreenElement === root && !frame.matches(".ct-projector")) {
      leaving = true;
      document.exitFullscreen();
    }
    if (busy && scene() && scene() !== was) root.scrollIntoView();
    if (before) moveCards(root, before);
    clearTimeout(timer);
    timer = null;
  }

  function wait() {
    const { after, then } = root.querySelector("[data-after]")?.dataset ?? {};
    if (!then || timer || listening.signal.aborted) return;
    timer = setTimeout(() => {
      timer = null;
      // Nobody can read a signal on a table that is out of sight.
      if (document.hidden || !root.checkVisibility()) wait();
      else act(then, true);
    }, after);
  }

  function act(action, quiet = false) {
    if (!quiet) root.setAttribute("aria-busy", String(++busy > 0));
    const fields = fieldsOf(root);
    queue = queue.then(async () => {
      try {
        const frame = await send(action, await fields);
        show(frame);
        wait();
        if (frame.saved && action !== "refresh") setTimeout(refreshAll, MOVE.duration, table);
      } catch (error) {
        if (quiet) return;
        shown = null; // so that any later frame clears the message
        root.querySelector(".ct-error")?.remove();
        const note = root.firstElementChild.appendChild(parse('<div class="ct-note ct-error"></div>'));
        voice.textContent = note.textContent = error.message;
      } finally {
        if (!quiet && !--busy) root.removeAttribute("aria-busy");
      }
    });
    return queue;
  }

  /** A clicker runs on from the end of one table into the next on the page, and back. */
  async function handOver(way) {
    const buttons = [...document.querySelectorAll('[data-key="projector"]')].filter((one) => one.checkVisibility());
    const next = buttons[buttons.findIndex((one) => root.contains(one)) + way];
    if (!next || busy) return;
    const host = next.closest(".ct-host");
    const filled = host.requestFullscreen?.().catch(() => {});
    next.click();
    await filled; // until then, nothing outside this table can take the focus
    host.querySelector('[data-key="projector"]').focus({ preventScroll: true });
    act("projector off");
  }

  on(root, "click", (event) => {
    const button = event.target.closest("button[data-act]");
    // The second half of a double click would undo a pick, or play the card that slid under the pointer.
    const doubled = event.detail === 2 && Math.hypot(event.x - clicked.x, event.y - clicked.y) < 12;
    clicked = { x: event.x, y: event.y };
    if (!button || doubled) return;
    if ("fill" in button.dataset) root.requestFullscreen?.().catch(() => {});
    button.classList.add("ct-taken");
    act(button.dataset.act).then(() => button.classList.remove("ct-taken"));
  });
  on(root, "change", ({ target }) => target.dataset.act && !target.matches("[type=text]") && act(target.dataset.act));
  on(root, "keydown", (event) => {
    const { key, target } = event;
    if (key !== "Tab") event.stopPropagation(); // the notebook and the site have shortcuts of their own
    if (target.matches("input, select")) {
      if (key === "Enter" && target.matches("[type=text][data-act]")) act(target.dataset.act);
      return;
    }
    const clicker = root.querySelector(`.ct-projector [data-press~="${CSS.escape(key)}"]:enabled`);
    const step = { ArrowRight: 1, ArrowLeft: -1 }[key];
    const way = { PageDown: 1, PageUp: -1 }[key] ?? (!target.matches(".ct-card") && step);
    const row = [...root.querySelectorAll("button.ct-card:enabled")];
    if (clicker) clicker.click();
    else if (way && root.querySelector(".ct-projector") && !canScroll(root.firstElementChild, way)) handOver(way);
    else if (step && row.includes(target)) row.at((row.indexOf(target) + step) % row.length).focus();
    else return;
    event.preventDefault();
  });
  on(document, "fullscreenchange", () => {
    const projecting = root.querySelector(".ct-projector");
    if (!document.fullscreenElement && projecting) act("projector off");
    // Leaving full screen falls back to each table that handed it over.
    else if (document.fullscreenElement === root && !projecting && !busy) document.exitFullscreen();
    if (document.fullscreenElement || !leaving) return;
    leaving = false;
    root.querySelector('[data-key="projector"]')?.focus(); // those tables took the focus away
  });

  const table = {
    act,
    /** Shows a frame that nobody clicked for. */
    show(frame) {
      show(frame);
      wait();
    },
    close() {
      listening.abort();
      clearTimeout(timer);
      mounted.delete(table);
      voice.remove();
    },
  };
  mounted.add(table);
  return table;
}
