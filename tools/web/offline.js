// The service worker, which keeps the site for use without a network.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const CODE = ["./", "worker.js", "engine.js", "engine.bin", "manifest.json", "icon.svg"];
const FILES = [...CODE, "network.bin", "human.bin", "book.bin", "anti-header.bin"];
/** Few people play anti, so its network is kept only once it has been needed. */
const ANTI_NETWORK = new URL("anti-network.bin", worker.registration.scope).href;
/** One host may have several copies of the site, and they share its caches. */
const FAMILY = `outflank ${worker.registration.scope} `;
const CACHE = `${FAMILY}@VERSION@`;

/** The browser asks the host whether its copy of each file is current, so nothing is downloaded twice. */
async function install() {
  const files = (await caches.match(ANTI_NETWORK)) ? [...FILES, ANTI_NETWORK] : FILES;
  await (await caches.open(CACHE)).addAll(files.map((file) => new Request(file, { cache: "no-cache" })));
}

/** This comes only once no tab has the older version, so a page never gets a part of another. */
async function activate() {
  for (const name of await caches.keys()) if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  await worker.clients.claim();
}

/** @param {Request} request It gets the copy that is kept, or else the host's answer. */
async function respond(request) {
  const address = request.url.replace(/index\.html(?=$|[?#])/, "");
  const cache = await caches.open(CACHE);
  if (address === ANTI_NETWORK) {
    // Several workers may ask at once, and one download serves them all.
    await navigator.locks.request(address, async () => {
      if (!(await cache.match(address))) await cache.add(new Request(address, { cache: "no-cache" }));
    });
  }
  return (await cache.match(address, { ignoreSearch: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
