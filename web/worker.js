// Downloads and starts Python, then answers each request with the app's reply. See engine.js.

/** @import { Reason, Report } from "./engine.js" */
/** @import { PyodideAPI } from "pyodide" */
/**
 * Written by the build. Addresses are relative to the site.
 * @typedef {object} Plan
 * @property {boolean} plain Whether `app` is wheels to install, or one zip of bytecode.
 * @property {string} runtime Pyodide's folder.
 * @property {string} library
 * @property {string[]} app
 * @property {Record<string, number>} sizes Every file to download, with its length in bytes.
 *
 * @typedef {{ job: "use" | "make", cache: string, address: string, maker: string }} Snapshot See snapshot.js.
 */

const SITE = new URL("./", import.meta.url);
const DOWNLOAD_SHARE = 0.8;
const OPEN_THE_DOOR = `from scarbook.app import App
lambda request, app=App(): app.handle_as_bytes(request.to_bytes())`;

/** @param {Report} message */
const report = (message) => self.postMessage(message);
/** @type {(fraction: number, doing: string) => void} */
const progress = (fraction, doing) => report({ type: "progress", fraction, doing });
/** @param {string} name */
const address = (name) => new URL(name, SITE).href;

/**
 * The page ends this worker on the first failure that it hears of.
 * @type {(reason: Reason, error: unknown) => void}
 */
function fail(reason, error) {
  report({ type: "failed", reason, message: error instanceof Error ? error.message : String(error) });
}

self.onunhandledrejection = (event) => fail("crash", event.reason);

/** @param {MessageEvent<{ plan: Plan, snapshot?: Snapshot, maxTouchPoints: number, keepDownloads: boolean }>} event */
self.onmessage = async ({ data: { plan, snapshot, maxTouchPoints, keepDownloads } }) => {
  // Pyodide tells an iPad from a Mac by this, to avoid a crash there. Workers lack it.
  Object.defineProperty(navigator, "maxTouchPoints", { value: maxTouchPoints });
  /** @type {Reason} */
  let reason = "download";
  try {
    const image = snapshot?.job === "use" ? readImage(snapshot) : undefined;
    // A snapshot lies beside a build that is whole on the device.
    const downloads = snapshot ? undefined : await downloadAll(plan.sizes);
    const kept = downloads && keepDownloads && keepForOffline(downloads);
    progress(DOWNLOAD_SHARE, "Pyodide");
    feedPyodide(plan, downloads);
    const app = fetch(address(plan.app[0])).then((response) => response.arrayBuffer());
    const [{ loadPyodide }] = await Promise.all(
      ["pyodide.js", "pyodide.asm.js"].map((name) => import(address(`${plan.runtime}/${name}`))),
    );
    reason = "crash";
    /** @type {PyodideAPI} */
    const pyodide = await loadPyodide({
      indexURL: address(plan.runtime),
      stdLibURL: address(plan.library),
      _loadSnapshot: image,
      _makeSnapshot: snapshot?.job === "make",
    });
    Object.assign(self, { pyodide }); // For the browser's console, and the benchmark.
    await installApp(pyodide, plan, new Uint8Array(await app));
    if (snapshot?.job === "make") await keepImage(pyodide, snapshot);
    const handle = pyodide.runPython(OPEN_THE_DOOR);
    await kept;
    downloads?.clear();
    self.onmessage = ({ data: request }) => report({ type: "reply", ...unpacked(handle(new TextEncoder().encode(request))) });
    report({ type: "ready" });
  } catch (error) {
    fail(reason, error);
  }
};

/** @param {import("pyodide/ffi").PyProxy} answer The reply's JSON and its writes, all as UTF-8. */
function unpacked(answer) {
  const [json, writes] = answer.toJs({ dict_converter: Array.from });
  answer.destroy();
  const utf8 = new TextDecoder("utf-8", { ignoreBOM: true });
  /** @param {[string, Uint8Array | undefined]} write */
  const decoded = ([key, bytes]) => [key, bytes ? utf8.decode(bytes) : null];
  return {
    json: utf8.decode(json),
    writes: writes.length ? Object.fromEntries(writes.map(decoded)) : undefined,
  };
}

/**
 * @param {Record<string, number>} sizes
 * @returns {Promise<Map<string, Response>>} Whole and unread responses, by address.
 */
async function downloadAll(sizes) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  const downloads = new Map();
  let received = 0;
  await Promise.all(
    Object.entries(sizes).map(async ([name, size]) => {
      /** @param {number} bytes */
      const onBytes = (bytes) => progress(DOWNLOAD_SHARE * Math.min(1, (received += bytes) / total), name);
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
async function keepForOffline(downloads) {
  try {
    const cache = await caches.open(`scarbook:${SITE.pathname}:downloads`);
    await Promise.all([...downloads].map(([url, response]) => cache.put(url, response.clone())));
  } catch {
    // Storage is full or blocked. Python can start all the same.
  }
}

/**
 * Pyodide takes addresses, not bytes, and asks for its WebAssembly late. This has it ready by then.
 * @param {Plan} plan @param {Map<string, Response>} [downloads] If given, fetch reaches nothing else.
 */
function feedPyodide(plan, downloads) {
  const wasm = address(`${plan.runtime}/pyodide.asm.wasm`);
  /** @type {(url: string) => Promise<Response>} */
  const get = downloads ? (url) => Promise.resolve(downloads.get(url)?.clone() ?? Response.error()) : fetch;
  // Browsers refuse to compile a stream under any other type, and not every host knows this one.
  const headers = { "Content-Type": "application/wasm" };
  const labelled = get(wasm).then((response) =>
    response.headers.get("Content-Type") === "application/wasm"
      ? response
      : new Response(response.body, { headers })
  );
  const module = WebAssembly.compileStreaming(labelled);
  // Pyodide would only log a failure, and then wait for ever.
  module.catch((error) => fail(error instanceof WebAssembly.CompileError ? "unsupported" : "crash", error));
  self.fetch = (wanted) => {
    const { url } = new Request(wanted);
    return url === wasm ? Promise.resolve(new Response()) : get(url);
  };
  WebAssembly.instantiateStreaming = async (_source, imports) => {
    const instance = WebAssembly.instantiate(await module, imports);
    instance.catch((error) => fail("crash", error));
    return { module: await module, instance: await instance };
  };
}

/**
 * Also after a snapshot, which holds no files.
 * @type {(pyodide: PyodideAPI, plan: Plan, bytes: Uint8Array) => Promise<void>}
 */
async function installApp(pyodide, plan, bytes) {
  progress(0.92, "scarbook");
  if (plan.plain) {
    pyodide.unpackArchive(bytes, "wheel"); // micropip itself
    const wheels = pyodide.toPy(plan.app.slice(1).map(address));
    await pyodide.pyimport("micropip").install.callKwargs(wheels, { deps: false });
  } else {
    pyodide.FS.writeFile("/app.zip", bytes);
    pyodide.runPython("import sys; sys.path.insert(0, '/app.zip')");
  }
}

/** @type {(pyodide: PyodideAPI, snapshot: Snapshot) => Promise<void>} */
async function keepImage(pyodide, { cache, address, maker }) {
  pyodide.runPython("from scarbook.app import warm_up; warm_up()");
  const image = /** @type {Uint8Array<ArrayBuffer>} */ (pyodide.makeMemorySnapshot());
  const headers = { Maker: maker, Checksum: await checksum(image) };
  await (await caches.open(cache)).put(address, new Response(image, { headers }));
}

/** A damaged image might run, and write nonsense into a save. @param {Snapshot} snapshot */
async function readImage({ cache, address }) {
  const kept = await caches.match(address, { cacheName: cache });
  const image = await kept?.arrayBuffer();
  if (!image || await checksum(image) !== kept?.headers.get("Checksum")) throw new Error("snapshot: damaged");
  return image;
}

/** @param {BufferSource} bytes */
async function checksum(bytes) {
  return new Uint32Array(await crypto.subtle.digest("SHA-256", bytes)).join();
}
