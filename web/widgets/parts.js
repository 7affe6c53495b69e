// Small pieces that several widgets are made of.

/** @import { Action, Context } from "../protocol.js" */
import { dataBlock } from "../build.js";
import { html, ifDefined, nothing, svg } from "../lit.js";

/** @type {Record<string, string>} */
const OUTLINES = dataBlock("icons");

/**
 * One that changes often names `all` that it can be. They are all there and one shows, which saves a layout.
 * @param {string | undefined} name @param {string[]} [all]
 */
export function icon(name, all = name ? [name] : []) {
  const path = (/** @type {string} */ one) =>
    svg`<path data-icon=${one} d=${OUTLINES[one]} class=${
      ifDefined(one === name ? undefined : "unshown")
    } />`;
  return all.length
    ? html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">${all.map(path)}</svg>`
    : nothing;
}

/** A style with the length of a text, by which the style sheets shrink it to fit. @param {string} [text] */
export function letters(text) {
  return `--letters: ${text?.length || 1}`;
}

/** @param {Action | undefined} action @param {Context} context */
export function tap(action, context) {
  return (/** @type {MouseEvent} */ event) => action && context.act(action, event);
}

/**
 * A drawing that is a button, and has words for those who cannot see it.
 * @param {{ spoken: string, action?: Action, tone?: string }} widget @param {Context} context
 * @param {string} classes @param {unknown} drawing @param {string} [style]
 */
export function tappable({ spoken, action, tone }, context, classes, drawing, style = "") {
  return html`
    <button type="button" class=${classes} .style=${style} data-tone=${ifDefined(tone)}
      aria-label=${spoken} title=${spoken} ?disabled=${!action} @click=${tap(
        action,
        context,
      )}>${drawing}</button>
  `;
}

/**
 * How far a long request has got, and a way to stop it.
 * @param {import("../python.js").Status} status @param {Record<string, string>} words
 */
export function working({ working: work }, words) {
  if (!work) return nothing;
  return html`
    <div class="prompt notice working">
      <label class="words">${words.working}<progress value=${work.fraction}></progress></label>
      <button type="button" class="button" @click=${work.stop}>${words.stop}</button>
    </div>
  `;
}
