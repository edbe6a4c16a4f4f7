// The service worker. The build puts FILES above this: each address on the site, and BUILD: their fingerprint.

const FAMILY = `card-tutor ${registration.scope} `;
const CACHE = FAMILY + BUILD;
const PATIENCE = 3000;
const lasting = (url) => url.startsWith(`${registration.scope}runtime/`);

async function fill() {
  const cache = await caches.open(CACHE);
  const left = FILES.map((file) => new URL(file, registration.scope).href);
  // Three at a time leaves connections free for the learner.
  const fetcher = async () => {
    for (let url; (url = left.pop()); ) {
      const kept = lasting(url) && (await caches.match(url));
      if (kept) await cache.put(url, kept);
      else await cache.add(new Request(url, { cache: lasting(url) ? "default" : "no-cache" }));
    }
  };
  await Promise.all([fetcher(), fetcher(), fetcher()]);
  await skipWaiting();
}

async function takeOver() {
  for (const name of await caches.keys()) if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  await clients.claim();
}

/** The network comes first for pages, so that an old copy never hides a corrected lesson. */
async function respond(request) {
  const url = request.url.replace(/index\.html(?=$|[?#])/, "");
  const kept = await caches.match(url, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true });
  if (!kept) return fetch(request);
  if (lasting(url) || /\.[0-9a-f]{8}\.min\./.test(url)) return kept;
  const fresh = fetch(request, { cache: "no-cache" }).then((response) => (response.status < 500 ? response : kept));
  return Promise.race([fresh.catch(() => kept), new Promise((resolve) => setTimeout(resolve, PATIENCE, kept))]);
}

addEventListener("install", (event) => event.waitUntil(fill()));
addEventListener("activate", (event) => event.waitUntil(takeOver()));
addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(registration.scope)) event.respondWith(respond(event.request));
});
