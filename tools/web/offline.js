// The service worker, which keeps the site for use without a network.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FILES = ["./", "worker.js", "engine.js", "engine.bin", "manifest.json", "icon.svg"];
/** One host may have several copies of the site, and they share its caches. */
const FAMILY = `outflank ${worker.registration.scope} `;
const CACHE = `${FAMILY}@VERSION@`;

// The browser asks the host whether its copy of each file is current, so nothing is downloaded twice.
worker.addEventListener("install", (event) =>
  event.waitUntil(
    caches.open(CACHE).then((cache) => cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })))),
  ),
);

// This comes only once no tab has the older version, so a page never gets a part of another.
worker.addEventListener("activate", (event) =>
  event.waitUntil(
    (async () => {
      for (const name of await caches.keys()) if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
      await worker.clients.claim();
    })(),
  ),
);

worker.addEventListener("fetch", (event) =>
  event.respondWith(
    (async () => {
      const address = event.request.url.replace(/index\.html(?=$|[?#])/, "");
      return (await caches.match(address, { cacheName: CACHE, ignoreSearch: true })) ?? fetch(event.request);
    })(),
  ),
);
