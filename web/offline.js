// Keeps the whole site on the device, and this tab on the build that the service worker serves.
import { BUILD } from "./build.js";
import { firstStart } from "./engine.js";
import { makeSnapshot } from "./snapshot.js";
import { isSaved } from "./store.js";

/** @typedef {(install: () => void) => void} UpdateListener */

const SITE = new URL("./", import.meta.url).href;
const SCRIPT = `${SITE}service-worker.js`;
const RECHECK_SAVED_MS = 500;

/** The build that the listener last heard of. @type {string | undefined} */
let offered;

/**
 * Sets `<html data-offline="ready">` once every file is cached and a snapshot has been tried, and looks out
 * for updates. Without a service worker, as over plain HTTP, or without room, the app goes on working online.
 * @param {UpdateListener} onUpdateReady Hears once of each new build that is whole on the device.
 *   `install` switches every open tab to it.
 */
export function keepOffline(onUpdateReady) {
  if (!navigator.serviceWorker) return;
  const check = () => checkRegistration(onUpdateReady).catch(console.warn);
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    const { controller } = navigator.serviceWorker;
    if (controller?.scriptURL === SCRIPT) follow(controller);
  });
  // Browsers look for updates on navigation, which an app that is never closed may not see for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || check());
  addEventListener("online", check);
  check();
}

/** @param {UpdateListener} onUpdateReady */
async function checkRegistration(onUpdateReady) {
  // Not `firstStart`, because an update may be the cure for a build that cannot start.
  await startIsOver();
  const registration = await ownRegistration();
  registration.onupdatefound = () => offerUpdate(registration, onUpdateReady);
  offerUpdate(registration, onUpdateReady);
  // This asks the host, past the HTTP cache. Failing is normal without a network.
  if (registration.active) registration.update().catch(() => {});

  await firstStart;
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  await leaves(worker, ["parsed", "installing", "installed"]);
  if (!worker || worker.state === "redundant") throw new Error("The service worker could not install");
  await follow(worker);
}

/** The nearest registration may be that of another site, higher up on the same host. */
async function ownRegistration() {
  const nearest = await navigator.serviceWorker.getRegistration(SITE);
  if (nearest?.scope === SITE) return nearest;
  await firstStart; // Any sooner, and both would download the runtime.
  return navigator.serviceWorker.register(SCRIPT);
}

/** @param {ServiceWorkerRegistration} registration @param {UpdateListener} onUpdateReady */
async function offerUpdate(registration, onUpdateReady) {
  await leaves(registration.installing, ["parsed", "installing"]);
  // Chromium puts a take-over off if a request reaches the old worker just then, and a start makes many.
  await startIsOver();
  const { active, waiting } = registration;
  const build = active && waiting && await wholeBuildOf(waiting);
  if (!build || build === offered) return;
  const install = () => registration.waiting?.postMessage("take over");
  // After a forced reload, or with the old cache gone, this tab runs the new build already.
  if (build === BUILD) return install();
  offered = build;
  onUpdateReady(install);
}

/**
 * Reloads a tab that would otherwise get another build's files. That cannot loop, because the worker
 * has just vouched for the page that it will serve.
 * @param {ServiceWorker} worker The active one.
 */
async function follow(worker) {
  await leaves(worker, ["activating"]);
  const build = await wholeBuildOf(worker);
  if (build && build !== BUILD && worker === navigator.serviceWorker.controller) reloadOnceSaved();
  else if (build) {
    if (build === BUILD) await firstStart.then(makeSnapshot);
    document.documentElement.dataset.offline = "ready";
  } else delete document.documentElement.dataset.offline;
}

/** What a full store has refused exists in this tab alone. */
function reloadOnceSaved() {
  if (isSaved()) location.reload();
  else setTimeout(reloadOnceSaved, RECHECK_SAVED_MS);
}

/**
 * Has the worker fetch whatever its cache lacks.
 * @param {ServiceWorker} worker
 * @returns {Promise<string | null>} Its build, or null if that is not whole on the device.
 */
function wholeBuildOf(worker) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage("fill", [port2]);
  });
}

/** Resolves once Python has started, or has failed to. */
async function startIsOver() {
  const html = document.documentElement;
  while (html.dataset.engine === "starting") {
    await new Promise((resolve) => {
      const observer = new MutationObserver(() => resolve(observer.disconnect()));
      observer.observe(html, { attributeFilter: ["data-engine"] });
    });
  }
}

/** @param {ServiceWorker | null} worker @param {ServiceWorkerState[]} states */
async function leaves(worker, states) {
  while (worker && states.includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
}
