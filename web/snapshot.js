// When to start Python from an image of its memory, which is made on the device once a build is cached.
// Pyodide's API for this is private, so a snapshot is never more than a shortcut. See docs/performance.md.

import { startEngine } from "./engine.js";
import { BUILD, PLAN } from "./build.js";
import * as store from "./store.js";

const MOST_FAILURES = 2;
// Which parts of WebAssembly Python uses depends on the browser, so its image fits no other version.
const MAKER = `${BUILD} ${navigator.userAgent} ${navigator.maxTouchPoints}`;
const PLACE = {
  cache: store.PREFIX + BUILD,
  address: new URL("snapshot", import.meta.url).href,
  maker: MAKER,
};

/** @type {Promise<unknown> | undefined} */
let making;

function failures() {
  const [count, maker] = store.readCache("snapshot")?.split("|") ?? [];
  return PLAN.plain || !self.caches ? MOST_FAILURES : maker === MAKER ? Number(count) : 0;
}

/** @param {number} change */
function countFailures(change) {
  store.writeCache("snapshot", `${Math.max(0, failures() + change)}|${MAKER}`);
}

async function exists() {
  const kept = await caches.match(PLACE.address, { cacheName: PLACE.cache }).catch(() => undefined);
  return kept?.headers.get("Maker") === MAKER;
}

async function discard() {
  await caches.open(PLACE.cache).then((cache) => cache.delete(PLACE.address)).catch(() => {});
}

/**
 * Counts the work as failed until it has succeeded, in case it takes the whole tab down.
 * @param {"use" | "make"} job @param {(fraction: number) => void} onProgress
 */
async function attempt(job, onProgress) {
  const excuse = () => countFailures(-1);
  countFailures(1);
  addEventListener("pagehide", excuse, { once: true });
  try {
    const engine = await startEngine(onProgress, { ...PLACE, job });
    countFailures(job === "use" ? -MOST_FAILURES : -1);
    return engine;
  } catch (error) {
    console.warn(error);
    if (/** @type {{ reason?: string }} */ (error).reason === "download") excuse();
    else await discard();
  } finally {
    removeEventListener("pagehide", excuse);
  }
}

/**
 * Start from the snapshot, or else in the usual way.
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<import("./engine.js").Engine>}
 */
export async function startQuickly(onProgress) {
  const engine = failures() < MOST_FAILURES && await exists() && await attempt("use", onProgress);
  if (!engine) return startEngine(onProgress);
  performance.mark("snapshot restored");
  return (request) =>
    engine(request).catch((error) => {
      countFailures(MOST_FAILURES);
      throw error;
    });
}

/** In a worker of its own, which never sees a party. Never rejects. */
export function makeSnapshot() {
  return making ??= exists().then(async (has) => {
    if (!has && failures() < MOST_FAILURES) await attempt("make", () => {});
    making = undefined;
  });
}
