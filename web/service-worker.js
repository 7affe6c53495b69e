/// <reference lib="webworker" />
// One strategy: cache a whole build, then answer from the cache. A new build installs beside the old one
// and takes over once no tab uses that.

/**
 * Filled in by the build.
 * @type {{ id: string, checksums: Record<string, string> }}
 */
const BUILD = { id: "", checksums: {} };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SITE = new URL("./", worker.location.href);
// Caches belong to the whole host, which other apps and other copies of this one may share.
const PREFIX = `scarbook:${SITE.pathname}:`;
const CACHE = PREFIX + BUILD.id;
const PAGE = "index.html";
const NAMED_AFTER_CONTENT = /^(runtime|library|app)\/[0-9a-f]{12}\//;

/** @param {string} name */
const addressOf = (name) => new URL(name === PAGE ? "./" : name, SITE).href;
const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

worker.addEventListener("install", (event) => event.waitUntil(fill()));

worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

// Each visit asks, because a neighbour on the host may have deleted the cache.
worker.addEventListener("message", (event) => {
  if (event.data === "fill") event.waitUntil(refill(event.ports[0]));
});

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (event.request.method !== "GET" || origin !== SITE.origin || !pathname.startsWith(SITE.pathname)) return;
  const name = pathname.slice(SITE.pathname.length) || PAGE;
  if (!Object.hasOwn(BUILD.checksums, name)) return;
  event.respondWith(cachedIn(CACHE, name).then((response) => response ?? fetch(event.request)));
});

async function takeOver() {
  for (const name of await ownCaches()) {
    if (name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {MessagePort} page Hears back once the cache is complete. */
async function refill(page) {
  await fill();
  await caches.delete(`${PREFIX}downloads`); // A forced reload passes for a first visit in worker.js.
  page.postMessage("filled");
}

/** Fetches what the cache lacks, and rejects unless it is then complete. */
async function fill() {
  const cache = await caches.open(CACHE);
  await Promise.all(
    Object.keys(BUILD.checksums).map(async (name) => {
      if (await cachedIn(CACHE, name)) return;
      await cache.put(addressOf(name), await alreadyDownloaded(name) ?? await download(name));
    }),
  );
}

/** @type {(cacheName: string, name: string) => Promise<Response | undefined>} */
function cachedIn(cacheName, name) {
  return caches.match(addressOf(name), { cacheName, ignoreVary: true });
}

/**
 * The same file from an earlier build, or from worker.js on a first visit.
 * @param {string} name
 */
async function alreadyDownloaded(name) {
  if (!NAMED_AFTER_CONTENT.test(name)) return undefined;
  const copies = await Promise.all((await ownCaches()).map((cacheName) => cachedIn(cacheName, name)));
  return copies.find(Boolean);
}

/**
 * Rejects a file of another build, which a host may serve in the middle of an update.
 * @param {string} name
 */
async function download(name) {
  // Some hosts add to every page, so the page is known by its build and not by its checksum.
  const integrity = name === PAGE ? "" : BUILD.checksums[name];
  const response = await fetch(addressOf(name), { cache: "no-cache", integrity });
  if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
  if (name === PAGE && !(await response.clone().text()).includes(BUILD.id)) {
    throw new Error(`${name} is from another build`);
  }
  return response;
}
