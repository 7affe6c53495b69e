// Keeps the whole site on the device.
import { firstStart } from "./engine.js";

/**
 * Sets `<html data-offline="ready">` once every file is cached. Never rejects: without a service worker,
 * as over plain HTTP, or without room, the app goes on working online.
 * @param {(install: () => void) => void} _onUpdateReady Hears of a new build that is whole on the device.
 */
export async function keepOffline(_onUpdateReady) {
  try {
    if (!navigator.serviceWorker) return;
    await firstStart; // Any sooner, and both would download the runtime.
    const worker = await activeWorker();
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => document.documentElement.dataset.offline = "ready";
    worker.postMessage("fill", [port2]);
  } catch (error) {
    console.warn(error);
  }
}

/**
 * Not `serviceWorker.ready`, which may be the worker of another site higher up on the same host.
 * @returns {Promise<ServiceWorker>}
 */
async function activeWorker() {
  const registration = await navigator.serviceWorker.register(new URL("service-worker.js", import.meta.url));
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  while (worker?.state !== "activated") {
    if (!worker || worker.state === "redundant") throw new Error("The service worker could not install");
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  return worker;
}
