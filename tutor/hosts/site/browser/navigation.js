// Moves between pages without reloading, so that the worker lives on. Material's own instant
// navigation works only at the one address that the site was built for.

import { adopt } from "./table.js";

const SWAPPED = ["container", "header-topic", "skip"].map((name) => `[data-md-component=${name}]`);
const runtimeOf = (page) => page.querySelector("meta[name=card-tutor]")?.content;
const scrolls = new Map();
let shown = location.pathname;
let latest;

async function fetchPage(url) {
  const response = await fetch(url);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  // A page from a newer build must not run on this build's Python.
  if (!response.ok || runtimeOf(page) !== runtimeOf(document)) throw new Error("Needs a full load.");
  return page;
}

function show(page, back) {
  shown = location.pathname;
  document.title = page.title;
  document.documentElement.classList.toggle("site-at-top", !back && !location.hash);
  adopt(page.querySelector("body > .ct-art"));
  for (const part of SWAPPED) document.querySelector(part).replaceWith(page.querySelector(part));
  document.querySelectorAll("link[rel=prev], link[rel=next]").forEach((link) => link.remove());
  document.head.append(...page.querySelectorAll("link[rel=prev], link[rel=next]"));
  window.document$?.next(document);
  const heading = document.querySelector("main h1");
  heading?.setAttribute("tabindex", "-1");
  heading?.focus({ preventScroll: true });
  if (back && scrolls.has(shown)) scrollTo(0, scrolls.get(shown));
  else if (anchor()) anchor().scrollIntoView();
  else scrollTo(0, 0);
}

/** The element that the address's fragment names, if any. */
export function anchor() {
  const escaped = location.hash.slice(1);
  return document.getElementById(escaped) ?? document.getElementById(new URLSearchParams(`id=${escaped}`).get("id"));
}

async function visit(url, back) {
  scrolls.set(shown, scrollY);
  latest = url;
  // Material reads the first page's address as it starts.
  const [page] = await Promise.all([fetchPage(url).catch(() => null), window.startMaterial()]);
  if (latest !== url) return;
  if (!page) return back ? location.reload() : location.assign(url);
  if (!back) history.pushState(null, "", url);
  show(page, back);
}

function closeMenus() {
  for (const toggle of document.querySelectorAll("[data-md-toggle]:checked")) toggle.click();
}

/** `moved` is called when the address changes but the page does not. */
export function followLinks(site, moved) {
  for (const link of document.querySelectorAll("link[href], header a[href]")) {
    if (!/stylesheet|modulepreload|expect/.test(link.rel)) link.href = String(link.href); // these outlive the address they are relative to
  }
  addEventListener("click", (event) => {
    const link = event.target.closest("a[href]");
    const special = event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!link?.href.startsWith?.(site) || special || link.target || link.hasAttribute("download")) return;
    closeMenus();
    if (link.pathname === shown || !link.pathname.endsWith("/")) return;
    event.preventDefault();
    visit(new URL(link.href), false);
  });
  addEventListener("popstate", () => {
    latest = null;
    if (location.pathname === shown) moved();
    else visit(new URL(location.href), true);
  });
}
