// Tells a slip of the finger from two taps that were meant. Browsers differ in what `detail` counts.

/** @import { Action } from "./protocol.js" */

const WITHIN_MS = 300;
// Points of damage are tapped out more slowly, and a row that goes lets the next slide under the finger.
const TAPPING_OUT_MS = 700;
const WITHIN_PX = 24;

/** The latest clicks, newest first. @type {MouseEvent[]} */
let taps = [];
let inDialog = [false, false];
let lastRun = "";
let tappedOut = "";

addEventListener("click", (tap) => {
  taps = [tap, ...taps.slice(0, 1)];
  inDialog = [Boolean(/** @type {Element} */ (tap.target).closest("dialog, #veil")), inDialog[0]];
}, { capture: true });

/** @param {MouseEvent} tap */
export function isSecondTap(tap, withinMs = WITHIN_MS) {
  const before = taps.find((other) => other !== tap);
  // A key press has a detail of 0, and no place.
  if (!before?.detail || !tap.detail || tap.timeStamp - before.timeStamp > withinMs) return false;
  return Math.hypot(tap.clientX - before.clientX, tap.clientY - before.clientY) < WITHIN_PX;
}

/**
 * A quick second tap runs a command only if it is the same, repeatable one. It does nothing at all
 * if the first closed a dialog and so laid bare what it hits.
 * @param {MouseEvent} tap @param {Action} action
 */
export function isAccidental(tap, action) {
  const name = JSON.stringify(action);
  const repeats = action.repeatable && name === lastRun;
  const fellThrough = inDialog[1] && !inDialog[0];
  const hasSlid = Boolean(tappedOut && action.run) && name !== tappedOut && isSecondTap(tap, TAPPING_OUT_MS);
  // A pad that opens under the finger must not land an attack.
  const applies = Boolean(action.run ? !repeats : action.submit && !inDialog[1]);
  const accidental = hasSlid || (isSecondTap(tap) && (fellThrough || applies));
  lastRun = accidental ? "" : name;
  if (!hasSlid) tappedOut = action.repeatable && isOnARow(tap) ? name : "";
  return accidental;
}

/** @param {MouseEvent} tap */
const isOnARow = (tap) => Boolean(/** @type {Element} */ (tap.target).closest("[data-card]"));
