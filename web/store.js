// localStorage, under a prefix of our own: other projects share the host, and copies of this one may too.

const PREFIX = `scarbook:${new URL(".", import.meta.url).pathname}:`;
const CACHE = "cache:";

/** What the store held when Python last heard of it. @type {Map<string, string>} */
const seen = new Map();
/** Writes that the store has refused so far. @type {Map<string, string | null>} */
const unsaved = new Map();

/** @param {string} key */
export function read(key) {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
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
  } catch {
    return false;
  }
}

export function isEmpty() {
  return keys().every((key) => key === "language" || key.startsWith(CACHE));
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

/** For a new engine, which has to be told everything again. */
export function forgetWhatWasSeen() {
  seen.clear();
}

/** Write, and try again what was refused before. @param {Record<string, string | null>} writes */
export function save(writes) {
  for (const [key, text] of Object.entries(writes)) unsaved.set(key, text);
  for (const [key, text] of unsaved) {
    if (tryToWrite(key, text) || (dropCaches() && tryToWrite(key, text))) {
      unsaved.delete(key);
      remember(key, text);
    }
  }
}

export function isSaved() {
  return unsaved.size === 0;
}

function dropCaches() {
  return keys().filter((key) => key.startsWith(CACHE)).map((key) => tryToWrite(key, null)).length > 0;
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
