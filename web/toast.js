// What just happened, for a few seconds, with a way to take it back.

/** @import { Context, Toast } from "./protocol.js" */
import { html, nothing, render } from "./lit.js";
import { draw } from "./widgets/draw.js";

const SHOWN_MS = 6000;
const SHOWN_PER_LINE_MS = 1500;
const root = /** @type {HTMLElement} */ (document.getElementById("toast"));
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/** @param {Toast} toast @param {Context} context */
export function showToast({ lines, button, problem }, context) {
  render(
    html`
      <div class="toast ${problem ? "problem" : ""}">
        <div class="words">${draw(lines, context)}</div>
        ${draw(button ? [button] : [], context)}
      </div>
    `,
    root,
  );
  clearTimeout(timer);
  timer = setTimeout(hideToast, SHOWN_MS + SHOWN_PER_LINE_MS * lines.length);
}

export function hideToast() {
  render(nothing, root);
}
