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
 */

const SITE = new URL("./", import.meta.url);
const DOWNLOAD_SHARE = 0.8;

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

/** @param {MessageEvent<{ plan: Plan, maxTouchPoints: number, keepDownloads: boolean }>} event */
self.onmessage = async ({ data: { plan, maxTouchPoints, keepDownloads } }) => {
  // Pyodide tells an iPad from a Mac by this, to avoid a crash there. Workers lack it.
  Object.defineProperty(navigator, "maxTouchPoints", { value: maxTouchPoints });
  /** @type {Reason} */
  let reason = "download";
  try {
    const downloads = await downloadAll(plan.sizes);
    const kept = keepDownloads && keepForOffline(downloads);
    const { loadPyodide } = await import(address(`${plan.runtime}/pyodide.js`));
    await import(address(`${plan.runtime}/pyodide.asm.js`));
    reason = "crash";
    const handle = await startApp(await startPython(loadPyodide, plan, downloads), plan);
    await kept;
    downloads.clear();
    self.onmessage = ({ data: request }) => report({ type: "reply", reply: handle(request) });
    report({ type: "ready" });
  } catch (error) {
    fail(reason, error);
  }
};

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
  // Browsers refuse to compile a stream under any other type, and not every host knows this one.
  const headers = { "Content-Type": "application/wasm" };
  const mislabelled = name.endsWith(".wasm") && response.headers.get("Content-Type") !== "application/wasm";
  return mislabelled ? new Response(response.body, { headers }) : response;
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
 * @param {typeof import("pyodide").loadPyodide} loadPyodide
 * @param {Plan} plan
 * @param {Map<string, Response>} downloads
 */
function startPython(loadPyodide, plan, downloads) {
  progress(DOWNLOAD_SHARE, "Pyodide");
  // Pyodide takes addresses, not bytes. From here on, fetch reaches only what has been downloaded.
  self.fetch = (wanted) =>
    Promise.resolve(downloads.get(new Request(wanted).url)?.clone() ?? Response.error());
  // Pyodide only logs this failure, and then waits for ever.
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (source, imports) => {
    const instance = instantiate(source, imports);
    instance.catch((error) =>
      fail(error instanceof WebAssembly.CompileError ? "unsupported" : "crash", error)
    );
    return instance;
  };
  return loadPyodide({ indexURL: address(plan.runtime), stdLibURL: address(plan.library) });
}

/** @type {(pyodide: PyodideAPI, plan: Plan) => Promise<(request: string) => string>} */
async function startApp(pyodide, plan) {
  progress(0.92, "scarbook");
  const [first, ...wheels] = plan.app.map(address);
  const bytes = new Uint8Array(await (await fetch(first)).arrayBuffer());
  if (plan.plain) {
    pyodide.unpackArchive(bytes, "wheel"); // micropip itself
    await pyodide.pyimport("micropip").install.callKwargs(pyodide.toPy(wheels), { deps: false });
  } else {
    pyodide.FS.writeFile("/app.zip", bytes);
    pyodide.runPython("import sys; sys.path.insert(0, '/app.zip')");
  }
  return pyodide.runPython("from scarbook.app import App; App().handle");
}
