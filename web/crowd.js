// A new round changes every row of a crowd, and scrolls the board to its other end. The rows that this leaves
// out of sight are drawn after the frame.

/** @import { View, Widget } from "./protocol.js" */
/** @typedef {Widget & { key?: unknown, marks?: string[] }} Row */

/** No row is lower than this. */
const ROW_PIXELS = 40;

/** @type {View | undefined} */
let painted;

/**
 * What to paint now.
 * @param {View | undefined} view @param {() => void} paintSoon Called if that is not the whole of it.
 */
export function nearTheTurnFirst(view, paintSoon) {
  const before = painted?.route === view?.route ? rowsOf(painted) : [];
  painted = view;
  const rows = rowsOf(view);
  const [was, turn] = [before, rows].map((all) => all.findIndex((row) => row.marks?.includes("current")));
  const isFar = (/** @type {number} */ place) => Math.abs(place - turn) > innerHeight / ROW_PIXELS;
  if (!view || was < 0 || turn < 0 || !isFar(was)) return view;
  paintSoon();
  const waits = (/** @type {Row} */ row, /** @type {number} */ place) =>
    place !== was && isFar(place) && row.key === before[place]?.key;
  const first = rows.map((row, place) => waits(row, place) ? before[place] : row);
  return { ...view, body: view.body.map((one) => one.type === "board" ? { ...one, rows: first } : one) };
}

/** @param {View | undefined} view @returns {Row[]} */
function rowsOf(view) {
  const board = /** @type {{ rows?: Row[] } | undefined} */ (view?.body.find(({ type }) => type === "board"));
  return board?.rows ?? [];
}
