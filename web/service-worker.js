/// <reference lib="webworker" />
// One strategy: cache a whole build, then answer from the cache. A new build installs beside the old one
// and takes over on the user's word, or once no tab uses the old one. See offline.js.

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

worker.addEventListener("activate", (event) => event.waitUntil(replaceOldBuilds()));

// Both fill the cache first, because a neighbour on the host may have deleted it.
worker.addEventListener("message", (event) => {
  if (event.data === "fill") event.waitUntil(refill(event.ports[0]));
  if (event.data === "take over") event.waitUntil(takeOver());
});

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (event.request.method !== "GET" || origin !== SITE.origin || !pathname.startsWith(SITE.pathname)) return;
  const name = pathname.slice(SITE.pathname.length) || PAGE;
  if (!Object.hasOwn(BUILD.checksums, name)) return;
  event.respondWith(answer(name, event.request));
});

/** @param {string} name @param {Request} request */
async function answer(name, request) {
  if (NAMED_AFTER_CONTENT.test(name)) return await cachedIn(CACHE, name) ?? fetch(request);
  // Without its page the cache is partial, and the host may have moved on to another build. Then all
  // comes from the host, and none from an HTTP cache that may be minutes behind.
  const [page, file] = await Promise.all([cachedIn(CACHE, PAGE), cachedIn(CACHE, name)]);
  return page && file ? file : fetch(request, { cache: "no-cache" });
}

async function takeOver() {
  await fill();
  worker.skipWaiting();
}

async function replaceOldBuilds() {
  for (const name of await ownCaches()) {
    if (name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {MessagePort} page Hears the build's id if the cache is then complete, and otherwise null. */
async function refill(page) {
  try {
    await fill();
    await caches.delete(`${PREFIX}downloads`); // A forced reload passes for a first visit in worker.js.
    page.postMessage(BUILD.id);
  } catch (error) {
    console.warn(error);
    page.postMessage(null);
  }
}

/** Fetches what the cache lacks, the page last, and rejects unless it is then complete. */
async function fill() {
  const cache = await caches.open(CACHE);
  /** @param {string} name */
  const keep = async (name) => {
    if (await cachedIn(CACHE, name)) return;
    await cache.put(addressOf(name), await alreadyDownloaded(name) ?? await download(name));
  };
  await Promise.all(Object.keys(BUILD.checksums).filter((name) => name !== PAGE).map(keep));
  await keep(PAGE);
  // A deleted cache goes on accepting files from whoever has it open.
  if (!await cachedIn(CACHE, PAGE)) throw new Error("The cache was deleted while it was being filled");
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
