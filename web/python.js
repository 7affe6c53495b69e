// The line to Python: requests go one at a time, and what a reply wants saved is saved before anyone sees it.

/** @import { Engine } from "./engine.js" */
/** @import { Reply } from "./protocol.js" */
import { roomForACard } from "./board.js";
import { EngineError } from "./engine.js";
import { canShare, dropsDownloads } from "./files.js";
import { isPersistent } from "./persistence.js";
import { startQuickly } from "./snapshot.js";
import * as store from "./store.js";
import * as writer from "./writer.js";

const DEVICE = {
  address: new URL(".", import.meta.url).href,
  secure: isSecureContext,
  can_share: canShare(),
  drops_downloads: dropsDownloads(),
  can_stay_awake: "wakeLock" in navigator,
  // Only iOS has this property, and it is true on the home screen.
  ios_in_browser: Reflect.get(navigator, "standalone") === false && navigator.maxTouchPoints > 0,
};

/**
 * @typedef {object} Status
 * @property {"starting" | "ready" | "failed"} engine
 * @property {number} progress
 * @property {EngineError} [failure]
 * @property {{ fraction: number, stop: () => void }} [working] A request that takes long.
 */

/** @type {Status} */
export const status = { engine: "starting", progress: 0 };

/** @type {(engine: Engine) => void} */
let started;
/** @type {Promise<Engine>} */
let engine = new Promise((resolve) => started = resolve);
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let unanswered = 0;
let afresh = true;
let onStatus = () => {};

/** Start Python, or try again after a failure. Requests wait until it works. @param {() => void} listener */
export async function start(listener) {
  onStatus = listener;
  const starting = startQuickly((progress) => report({ progress }));
  report({ engine: "starting", progress: 0, failure: undefined });
  try {
    const running = await starting;
    afresh = true;
    started(running);
  } catch (error) {
    fail(error);
  }
}

/** @param {Record<string, unknown>} request @returns {Promise<Reply>} */
export function ask(request) {
  const reply = queue.then(() => send(request));
  queue = reply;
  if (request.op !== "prepare") markBusyUntil(reply);
  return reply;
}

/**
 * `<html data-busy>` stands until the reply is painted and whatever it leads to has been asked.
 * @param {Promise<unknown>} reply
 */
async function markBusyUntil(reply) {
  const mark = (/** @type {number} */ change) =>
    document.documentElement.toggleAttribute("data-busy", (unanswered += change) > 0);
  mark(1);
  await reply;
  setTimeout(() => mark(-1));
}

/** @param {Record<string, unknown>} request @returns {Promise<Reply>} */
async function send(request) {
  const keptBoth = writer.isWriter() ? await settleOvertaken() : undefined;
  const reply = await call(request);
  if (keptBoth) reply.toast = keptBoth;
  if (reply.view?.passive) writer.release();
  else if (reply.view) await writer.claim();
  // The caller paints next, so "ready" never stands over an empty page.
  if (reply.say !== "stopped") status.engine = "ready";
  if (!reply.writes) return reply;

  if (!writer.isWriter() && !reply.needs_no_lock) {
    if (request.op !== "run") return reply;
    afresh = true;
    // A link opens in a tab of its own, and importing it there is meant.
    if (reply.all_or_nothing && await writer.useHere()) return send(request);
    const { file, clipboard, toast } = reply;
    return file ? { file, toast } : clipboard ? { clipboard, toast } : { say: "following" };
  }
  if (store.hasMovedOn(Object.keys(reply.writes))) {
    afresh = true;
    return send(request);
  }
  if (reply.all_or_nothing) {
    afresh = !store.saveAllOrNothing(reply);
    return afresh ? { say: "no_room" } : reply;
  }
  const wasSaved = store.isSaved();
  store.save(reply);
  if (store.isFull()) store.save(await call({ op: "make_room" }));
  if (store.isFull() && wasSaved && reply.view) {
    const { view, then } = await call({ op: "no_room", route: reply.view.route });
    // Merely looking at a party is no reason to ask what could go.
    return { ...reply, view, ...(request.op === "run" ? { then, following: undefined } : {}) };
  }
  return reply;
}

/** Python decides what becomes of unsaved play that another tab has written over. */
async function settleOvertaken() {
  const overtaken = store.overtaken();
  if (!Object.keys(overtaken).length) return undefined;
  const reply = await call({ op: "set_aside", overtaken });
  store.giveWay(overtaken);
  store.save(reply);
  return reply.toast;
}

/** @param {Record<string, unknown>} request @returns {Promise<Reply>} */
async function call(request) {
  const running = await engine;
  const news = store.report(afresh);
  const whole = JSON.stringify({
    ...request,
    languages: navigator.languages,
    device: { ...DEVICE, narrow: !roomForACard.matches, persistent: isPersistent(), now: Date.now() / 1000 },
    ...news,
    afresh,
  });
  afresh = false;
  try {
    const reply = await running(whole, (working, stop) => report({ working: { fraction: working, stop } }));
    if (status.working) report({ working: undefined });
    if (reply.error) console.error(reply.error);
    return reply.needs_history && store.releaseHistory() ? call(request) : reply;
  } catch (error) {
    status.working = undefined;
    engine = new Promise((resolve) => started = resolve);
    // Nothing is written before a reply, so a request that is stopped has done nothing.
    if (error instanceof EngineError && error.reason === "stopped") {
      start(onStatus);
      return { say: "stopped" };
    }
    fail(error);
    return call(request);
  }
}

/** Have Python forget what it holds, and read the store again. */
export function startAfresh() {
  afresh = true;
}

/** @param {unknown} error */
function fail(error) {
  report({
    engine: "failed",
    failure: error instanceof EngineError ? error : new EngineError("crash", `${error}`),
  });
}

/** @param {Partial<Status>} change */
function report(change) {
  Object.assign(status, change);
  onStatus();
}

/** An id for one command. `crypto.randomUUID` is missing over plain HTTP. */
export function newId() {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}
