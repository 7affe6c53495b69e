// localStorage, under a prefix of our own: other projects share the host, and copies of this one may too.

export const PREFIX = `scarbook:${new URL(".", import.meta.url).pathname}:`;
const CACHE = "cache:";
const PREFERENCES = ["language", "theme", "awake"];
const PARTY = "party:";
/** Copies that only add safety. They give way to a save, and losing one is no reason for a warning. */
const SPARE = "good:";

/** What the store held when Python last heard of it. @type {Map<string, string>} */
const seen = new Map();
/** Writes that the store has refused so far. @type {Map<string, string | null>} */
const unsaved = new Map();
let full = false;

/** @param {string} key */
export function read(key) {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** With what has not been saved yet. @param {string} key */
export function current(key) {
  return unsaved.get(key) ?? read(key);
}

function keys() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX)).map((key) =>
      key.slice(PREFIX.length)
    );
  } catch {
    return [];
  }
}

/** @param {string} key @param {string | null} text */
function tryToWrite(key, text) {
  try {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    return true;
  } catch (error) {
    full = error instanceof DOMException && error.name === "QuotaExceededError";
    return false;
  }
}

export function isEmpty() {
  return keys().every((key) => PREFERENCES.includes(key) || key.startsWith(CACHE));
}

/** What Python has not seen yet: everything at first, and later what other tabs wrote. */
export function news() {
  /** @type {Record<string, string | null>} */
  const changed = {};
  for (const key of new Set([...keys(), ...seen.keys()])) {
    if (key.startsWith(CACHE) || unsaved.has(key)) continue;
    const text = read(key);
    if (text !== (seen.get(key) ?? null)) changed[key] = text;
    remember(key, text);
  }
  return changed;
}

/** @param {string} key @param {string | null} text */
function remember(key, text) {
  if (text === null) seen.delete(key);
  else seen.set(key, text);
}

/** For a Python that starts afresh: all that is stored, and over it what is still unsaved. */
export function everything() {
  for (const key of seen.keys()) if (!unsaved.has(key)) seen.delete(key);
  return { ...news(), ...Object.fromEntries(unsaved) };
}

/** Whether another tab has written to one of these parties since Python saw it. @param {string[]} wanted */
export function hasMovedOn(wanted) {
  return wanted.some((key) => key.startsWith(PARTY) && read(key) !== (seen.get(key) ?? null));
}

/** An unsaved party that another tab has since written to becomes a party of its own. Says if there was one. */
export function setDivergedAside() {
  const diverged = [...unsaved].filter(([key]) => hasMovedOn([key]));
  for (const [key, text] of diverged) {
    unsaved.delete(key);
    const digits = Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) => (byte % 16).toString(16));
    save({ [PARTY + digits.join("")]: text });
  }
  return diverged.length > 0;
}

/** Write, and try again what was refused before. @param {Record<string, string | null>} writes */
export function save(writes) {
  for (const [key, text] of Object.entries(writes)) unsaved.set(key, text);
  // Twice, since a later write may free the room that an earlier one lacked.
  for (const [key, text] of [...unsaved, ...unsaved]) {
    if (!unsaved.has(key) || hasMovedOn([key]) || awaitsItsBackup(key)) continue;
    if (tryToWrite(key, text) || (!key.startsWith(SPARE) && drop(CACHE) && tryToWrite(key, text))) {
      remember(key, text);
    } else if (!key.startsWith(SPARE)) continue;
    unsaved.delete(key);
  }
}

/** @param {string} key */
function awaitsItsBackup(key) {
  return [...unsaved.keys()].some((other) => other.startsWith(`backup:${key.slice(PARTY.length)}:`));
}

/** Says whether it all fitted. If not, the store is as it was. @param {Record<string, string | null>} writes */
export function saveAllOrNothing(writes) {
  const needed = Object.entries(writes).filter(([key]) => !key.startsWith(SPARE));
  const before = needed.map(([key]) => /** @type {const} */ ([key, read(key)]));
  drop(CACHE);
  if (needed.every(([key, text]) => tryToWrite(key, text))) {
    for (const [key, text] of needed) remember(key, text);
    save(writes);
    return true;
  }
  for (const [key, text] of before.reverse()) tryToWrite(key, text);
  return false;
}

/** @param {string} prefix */
function drop(prefix) {
  return keys().filter((key) => key.startsWith(prefix)).map((key) => tryToWrite(key, null)).length > 0;
}

/** The export file, made without Python from the saves as they are. */
export function exportText() {
  const texts = {
    ...Object.fromEntries(keys().map((key) => [key, read(key)])),
    ...Object.fromEntries(unsaved),
  };
  const parties = Object.entries(texts).filter(([key, text]) => key.startsWith(PARTY) && text !== null);
  const named = parties.map(([key, text]) => [key.slice(PARTY.length), text]);
  return JSON.stringify({ scarbook: "parties", parties: Object.fromEntries(named) });
}

/** As opposed to blocked, where making room would lose history for nothing. */
export function isFull() {
  return !isSaved() && full;
}

export function isSaved() {
  return unsaved.size === 0;
}

/** @param {string} name */
export function readCache(name) {
  return read(CACHE + name);
}

/** A cache only saves time, so a refusal is no problem. @param {string} name @param {string} text */
export function writeCache(name, text) {
  if (isSaved()) tryToWrite(CACHE + name, text);
}

/** @param {() => void} listener */
export function onWriteByAnotherTab(listener) {
  addEventListener("storage", ({ key }) => {
    if (key === null || (key.startsWith(PREFIX) && !key.startsWith(PREFIX + CACHE))) listener();
  });
}

let askedToPersist = false;

/** Once a visit, ask the browser not to clear the store when the disk runs low. */
export function askToPersist() {
  if (!askedToPersist) navigator.storage?.persist?.().catch(() => {});
  askedToPersist = true;
}
