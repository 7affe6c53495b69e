// All that the page makes of the store without Python: the first paint, and the rescue export.

/** @import { Command, Prepared, View } from "./protocol.js" */
import { BUILD, dataBlock, KEYS } from "./build.js";
import { facesPlayers } from "./second-screen.js";
import * as store from "./store.js";

/** @type {Record<string, Prepared & { words: Record<string, string> }>} */
const FIRST_SCREENS = dataBlock("first-screens");

/** @param {"language" | "theme" | "awake"} name */
export function preference(name) {
  return store.current(name) ?? "";
}

export function hasNoParty() {
  return store.keys().every((key) => KEYS.preferences.includes(key));
}

/** The export file, made from the saves as they are. */
export function rescueExport() {
  const blocks = [KEYS.old, KEYS.recent].flatMap((prefix) => under(prefix));
  return JSON.stringify({
    scarbook: "parties",
    parties: Object.fromEntries(under(KEYS.party)),
    blocks: Object.fromEntries(blocks),
    games: Object.fromEntries(under(KEYS.game)),
    bestiaries: Object.fromEntries(under(KEYS.bestiary)),
  });
}

/** @param {string} prefix */
function under(prefix) {
  const present = store.keys().filter((key) => key.startsWith(prefix) && store.current(key) !== null);
  return present.map((key) => [key.slice(prefix.length), store.current(key)]);
}

export function language() {
  const wanted = [preference("language"), ...navigator.languages];
  return wanted.map((tag) => tag.toLowerCase().split("-")[0]).find((code) =>
    Object.hasOwn(FIRST_SCREENS, code)
  ) ??
    "en";
}

/** @param {string} code */
export function wordsIn(code) {
  return FIRST_SCREENS[code].words;
}

/**
 * The dialogs lie apart, since they are long and the first paint has no use for them.
 * @param {"last" | "home"} slot @param {Prepared} prepared
 */
export function keep(slot, { view, dialogs }) {
  if (!view.stamp) return;
  store.writeCache(slot, JSON.stringify({ build: BUILD, view }));
  const { stamp, language } = view;
  if (!dialogs) return;
  store.writeCache("dialogs", JSON.stringify({ build: BUILD, view: { stamp, language }, dialogs }));
}

/** A stored view, if its build, language and revision are the present ones. @param {string} slot */
function kept(slot) {
  try {
    /** @type {Prepared & { build: string }} */
    const prepared = JSON.parse(store.readCache(slot) ?? "");
    const { stamp, language: spoken } = prepared.view;
    const current = stamp &&
      Object.entries(stamp.begins).every(([key, text]) => store.read(key)?.startsWith(text));
    return current && prepared.build === BUILD && spoken === language() ? [prepared] : [];
  } catch {
    return [];
  }
}

/** @param {string} route @returns {View | undefined} */
export function viewFor(route) {
  if (facesPlayers()) return undefined;
  const welcome = FIRST_SCREENS[language()].view;
  if (!hasNoParty()) return keptView("last", route) ?? keptView("home", route);
  if (route !== "" && route !== welcome.route) return undefined;
  fetchDialogs(language());
  return welcome;
}

/** @param {string} slot @param {string} route */
function keptView(slot, route) {
  return kept(slot).find(({ view }) => view.stamp?.routes.includes(route))?.view;
}

/** With these, a first party can be filled in while Python downloads. @param {string} code */
function fetchDialogs(code) {
  fetch(new URL(`welcome/${code}.json`, import.meta.url))
    .then(async (response) => FIRST_SCREENS[code].dialogs = await response.json())
    .catch(() => {});
}

/** @param {Command} command @param {View | undefined} view */
export function dialogFor(command, view) {
  const [prepared] = view?.stamp ? kept("dialogs") : [FIRST_SCREENS[language()]];
  return prepared?.dialogs?.[JSON.stringify(command)];
}
