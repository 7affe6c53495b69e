// Fetches Python's files whole, and says how far it has got.

const SITE = new URL("./", self.location.href);

/** @param {string} name */
export const address = (name) => new URL(name, SITE).href;

/**
 * @param {Record<string, number>} sizes
 * @param {(fraction: number, name: string) => void} onProgress
 * @returns {Promise<Map<string, Response>>} Whole and unread responses, by address.
 */
export async function downloadAll(sizes, onProgress) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  const downloads = new Map();
  let received = 0;
  await Promise.all(
    Object.entries(sizes).map(async ([name, size]) => {
      /** @param {number} bytes */
      const onBytes = (bytes) => onProgress(Math.min(1, (received += bytes) / total), name);
      try {
        downloads.set(address(name), await download(name, size, onBytes));
      } catch (error) {
        throw new Error(`${name}: ${error instanceof Error ? error.message : error}`);
      }
    }),
  );
  return downloads;
}

/**
 * @param {string} name
 * @param {number} size
 * @param {(bytes: number) => void} onBytes
 * @param {RequestCache} cache
 * @returns {Promise<Response>}
 */
async function download(name, size, onBytes, cache = "default") {
  const response = await fetch(address(name), { cache });
  const reader = response.ok && response.clone().body?.getReader();
  if (!reader) throw new Error(`HTTP ${response.status}`);
  let length = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    length += chunk.value.length;
    onBytes(chunk.value.length);
  }
  if (length !== size) {
    // Some hosts answer a missing file with a page, and the HTTP cache may have kept that.
    if (cache !== "reload") return download(name, size, onBytes, "reload");
    throw new Error(`${length} bytes instead of ${size}`);
  }
  return response;
}

/**
 * Leaves the files where service-worker.js looks first, so that a first visit fetches them once.
 * @param {Map<string, Response>} downloads
 */
export async function keepForOffline(downloads) {
  try {
    const cache = await caches.open(`scarbook:${SITE.pathname}:downloads`);
    await Promise.all([...downloads].map(([url, response]) => cache.put(url, response.clone())));
  } catch {
    // Storage is full or blocked. Python can start all the same.
  }
}
