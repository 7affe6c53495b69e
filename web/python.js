// The line to Python: requests go one at a time, and what a reply wants saved is saved before anyone sees it.

/** @import { Reply } from "./protocol.js" */
import { EngineError, startEngine } from "./engine.js";
import * as store from "./store.js";

/**
 * @typedef {object} Status
 * @property {"starting" | "ready" | "failed"} engine
 * @property {number} progress
 * @property {EngineError} [failure]
 */

/** @type {Status} */
export const status = { engine: "starting", progress: 0 };

/** @typedef {(request: string) => Promise<string>} Engine */
/** @type {(engine: Engine) => void} */
let started;
/** @type {Promise<Engine>} */
let engine = new Promise((resolve) => started = resolve);
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let unanswered = 0;
let onStatus = () => {};

/** Start Python, or try again after a failure. Requests wait until it works. @param {() => void} listener */
export async function start(listener) {
  onStatus = listener;
  report({ engine: "starting", progress: 0, failure: undefined });
  try {
    const running = await startEngine((progress) => report({ progress }));
    store.forgetWhatWasSeen();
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
  const call = await engine;
  let text;
  try {
    text = await call(JSON.stringify({ ...request, languages: navigator.languages, stored: store.news() }));
  } catch (error) {
    engine = new Promise((resolve) => started = resolve);
    fail(error);
    return send(request);
  }
  /** @type {Reply} */
  const reply = JSON.parse(text);
  store.save(reply.writes ?? {});
  if (reply.error) console.error(reply.error);
  // The caller paints next, so "ready" never stands over an empty page.
  status.engine = "ready";
  return reply;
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
