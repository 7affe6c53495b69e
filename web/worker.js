// Downloads and starts Python, then answers each request with the app's reply. See engine.js.

/** @import { Reason, Report } from "./engine.js" */
/** @import { PyodideAPI } from "pyodide" */
/** @import { Snapshot } from "./worker/memory.js" */
import { address, downloadAll, keepForOffline } from "./worker/downloads.js";
import { findSnapshot, holdsRules, keepSnapshot, readSnapshot } from "./worker/memory.js";

/**
 * Written by the build. Addresses are relative to the site.
 * @typedef {object} Plan
 * @property {boolean} plain Whether `app` is wheels to install, or one zip of bytecode.
 * @property {string} runtime Pyodide's folder.
 * @property {string} library
 * @property {string[]} app
 * @property {Record<string, string>} later The zip of each library that is fetched on demand.
 * @property {Record<string, number>} sizes Every file to download, with its length in bytes.
 */

const DOWNLOAD_SHARE = 0.8;
/** The library that reads rules from files. */
const ENGINE = "gamefile";
const fetchFromSite = fetch.bind(self);
const OPEN_THE_DOOR = `from scarbook.app import App
lambda on_progress: lambda request, app=App(on_progress=on_progress): app.handle_as_bytes(request.to_bytes())`;

/** @param {Report} message */
const report = (message) => self.postMessage(message);
/** @type {(fraction: number, doing: string) => void} */
const progress = (fraction, doing) => report({ type: "progress", fraction, doing });

/**
 * The page ends this worker on the first failure that it hears of.
 * @type {(reason: Reason, error: unknown) => void}
 */
function fail(reason, error) {
  report({ type: "failed", reason, message: error instanceof Error ? error.message : String(error) });
}

// Pyodide starts from a damaged snapshot while its check fails, and either may reject with nobody waiting.
self.onunhandledrejection = (event) => {
  event.preventDefault();
  fail("crash", event.reason);
};

/** @typedef {{ plan: Plan, snapshot?: Snapshot, maxTouchPoints: number, keepDownloads: boolean }} Order */
/** @param {MessageEvent<Order>} event */
self.onmessage = async ({ data: { plan, snapshot, maxTouchPoints, keepDownloads } }) => {
  // Pyodide tells an iPad from a Mac by this, to avoid a crash there. Workers lack it.
  Object.defineProperty(navigator, "maxTouchPoints", { value: maxTouchPoints });
  /** @type {Reason} */
  let reason = "download";
  try {
    const found = snapshot?.job === "use" ? await findSnapshot(snapshot) : undefined;
    if (found) report({ type: "restoring" });
    const { memory, checked } = found ? readSnapshot(found) : {};
    // A snapshot lies beside a build that is whole on the device.
    const downloads = found || snapshot?.job === "make"
      ? undefined
      : await downloadAll(plan.sizes, (part, name) => progress(DOWNLOAD_SHARE * part, name));
    const kept = downloads && keepDownloads && keepForOffline(downloads);
    progress(DOWNLOAD_SHARE, "Pyodide");
    const get = downloads ? fromDownloads(downloads) : fromCache(snapshot?.cache);
    feedPyodide(plan, get, downloads ? get : fetchFromSite);
    const app = unpack(get(address(plan.app[0])), plan);
    const readsRules = found ? await holdsRules(found) : snapshot?.rules;
    const engine = readsRules ? unpack(get(address(plan.later[ENGINE])), plan) : undefined;
    const [{ loadPyodide }] = await Promise.all(
      ["pyodide.js", "pyodide.asm.js"].map((name) => import(address(`${plan.runtime}/${name}`))),
    );
    reason = "crash";
    /** @type {PyodideAPI} */
    const pyodide = await loadPyodide({
      indexURL: address(plan.runtime),
      stdLibURL: address(plan.library),
      _loadSnapshot: memory,
      _makeSnapshot: snapshot?.job === "make",
    });
    Object.assign(self, { pyodide }); // For the browser's console, and the benchmark.
    await installApp(pyodide, plan, await app);
    if (engine) install(pyodide, ENGINE, await engine);
    if (snapshot?.job === "make") await keepSnapshot(pyodide, snapshot);
    const handle = pyodide.runPython(OPEN_THE_DOOR)((/** @type {number} */ fraction) =>
      report({ type: "working", fraction })
    );
    /** @param {string} request */
    const answer = (request) => unpacked(handle(new TextEncoder().encode(request)));
    // A snapshot has to answer once while the page can still fall back to a normal start.
    if (memory && !JSON.parse(answer('{"op": "refresh"}').json).view) throw new Error("snapshot: no answer");
    await checked;
    await kept;
    downloads?.clear();
    self.onmessage = async ({ data: request }) => {
      let reply = answer(request);
      while (await installNeeded(pyodide, plan, reply.json)) reply = answer(request);
      report({ type: "reply", ...reply });
    };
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

/** @typedef {(url: string) => Promise<Response>} Source */

/** @type {(downloads: Map<string, Response>) => Source} */
function fromDownloads(downloads) {
  return (url) => Promise.resolve(downloads.get(url)?.clone() ?? Response.error());
}

/** Without the detour through the service worker. @type {(cacheName?: string) => Source} */
function fromCache(cacheName) {
  return async (url) => await caches.match(url, { cacheName, ignoreVary: true }) ?? fetchFromSite(url);
}

/** The build gzips each zip as a whole. @param {Response} response @param {Plan} plan */
function asZip(response, { plain }) {
  return plain ? response : new Response(response.body?.pipeThrough(new DecompressionStream("gzip")));
}

/** @param {Response | Promise<Response>} response @param {Plan} plan */
async function unpack(response, plan) {
  return new Uint8Array(await asZip(await response, plan).arrayBuffer());
}

/**
 * Pyodide takes addresses, not bytes, and asks for its WebAssembly late. This has it ready by then.
 * @param {Plan} plan @param {Source} get From now on, fetch reaches nothing else.
 * @param {Source} getCode Chromium keeps compiled WebAssembly only beside a response that `fetch` has given.
 */
function feedPyodide(plan, get, getCode) {
  const wasm = address(`${plan.runtime}/pyodide.asm.wasm`);
  // Browsers refuse to compile a stream under any other type, and not every host knows this one.
  const headers = { "Content-Type": "application/wasm" };
  const labelled = getCode(wasm).then((response) =>
    response.headers.get("Content-Type") === "application/wasm"
      ? response
      : new Response(response.body, { headers })
  );
  const module = WebAssembly.compileStreaming(labelled);
  // Pyodide would only log a failure, and then wait for ever.
  module.catch((error) => fail(error instanceof WebAssembly.CompileError ? "unsupported" : "crash", error));
  const library = get(address(plan.library)).then((response) => asZip(response, plan));
  self.fetch = (wanted) => {
    const { url } = new Request(wanted);
    if (url === address(plan.library)) return library;
    return url === wasm ? Promise.resolve(new Response()) : get(url);
  };
  WebAssembly.instantiateStreaming = async (_source, imports) => {
    const instance = WebAssembly.instantiate(await module, imports);
    instance.catch((error) => fail("crash", error));
    return { module: await module, instance: await instance };
  };
}

/**
 * Fetches the library that a reply asks for, and says whether that has worked.
 * @type {(pyodide: PyodideAPI, plan: Plan, reply: string) => Promise<boolean>}
 */
async function installNeeded(pyodide, plan, reply) {
  const name = reply.match(/^\{"needs_library":"(\w+)"/)?.[1];
  if (!name || pyodide.FS.analyzePath(`/${name}.zip`).exists) return false;
  try {
    const response = await fetchFromSite(address(plan.later[name]));
    if (!response.ok) return false;
    install(pyodide, name, await unpack(response, plan));
    return true;
  } catch {
    return false;
  }
}

/** @type {(pyodide: PyodideAPI, name: string, zip: Uint8Array) => void} */
function install(pyodide, name, zip) {
  pyodide.FS.writeFile(`/${name}.zip`, zip, { canOwn: true });
  pyodide.runPython(`import scarbook.importing, sys
if "/${name}.zip" not in sys.path:
  sys.path.append("/${name}.zip")
  scarbook.__path__.append("/${name}.zip/scarbook")
  scarbook.importing.__path__.append("/${name}.zip/scarbook/importing")
  sys.path_importer_cache.clear()`);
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
