// Small pieces that several widgets are made of.

/** @import { Action, Context } from "../protocol.js" */
import { html, nothing } from "../lit.js";

/** @param {string | undefined} name */
export function icon(name) {
  return name
    ? html`
      <svg class="icon" aria-hidden="true">
        <use href="#icon-${name}"></use>
      </svg>
    `
    : nothing;
}

/** @param {Action | undefined} action @param {Context} context */
export function tap(action, context) {
  return (/** @type {MouseEvent} */ event) => action && context.act(action, event);
}
