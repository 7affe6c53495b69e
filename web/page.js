// Draws the page around a view: header, notices, screen and tabs.

/** @import { Context, View } from "./protocol.js" */
/** @import { Status } from "./python.js" */
import { html, nothing, render } from "./lit.js";
import { draw } from "./widgets/draw.js";
import { icon, letters, tap, working } from "./widgets/parts.js";

const root = /** @type {HTMLElement} */ (document.getElementById("page"));
/** A screen without one of these is a single column. */
const WIDE = ["board", "grid", "sides"];

/**
 * @typedef {{ say: string, button: string, onTap: () => void, urgent?: boolean,
 *   also?: { button: string, onTap: () => void } }} Notice Keys of the shell's words.
 * @typedef {Status & { waiting: boolean, notices: Notice[], retry: () => void, rescue?: { button: string, onTap: () => void },
 *   asleep?: () => void }} PageStatus
 */

/** @param {View | undefined} view @param {PageStatus} status @param {Context} context */
export function paintPage(view, status, context) {
  document.title = view?.menu ? `${view.title} · Scarbook` : "Scarbook";
  document.documentElement.dataset.accent = view?.accent ?? "";
  render(
    html`
      <header>
        <div class="heading">
          <h1 .style=${letters(view?.title)}>${title(view, context)}</h1>
          <p>${view?.subtitle}</p>
        </div>
        ${asleep(status, context.words)}
        ${draw(view?.tools ?? [], context)} ${loading(status, context.words, Boolean(view))}
        ${working(status, context.words)}
        ${status.notices.map((one) => notice(one, context.words))}
      </header>
      <main tabindex="-1" class=${view?.body.some(({ type }) => WIDE.includes(type)) ? "" : "narrow"}>
        ${failure(status, context.words)}
        ${view ? draw(view.prompts, context) : html`<p class="text lead">${context.words.about}</p>`}
        ${draw(view?.body ?? [], context)}
      </main>
      ${view?.tabs.length
        ? html`<nav aria-label=${context.words.screens}>${draw(view.tabs, context)}</nav>`
        : nothing}
    `,
    root,
  );
  document.documentElement.dataset.engine = status.engine;
}

/** The screen was to stay on, and will not. @param {PageStatus} status @param {Record<string, string>} words */
function asleep({ asleep: explain }, words) {
  if (!explain) return nothing;
  return html`
    <button type="button" class="button icon-only quiet" aria-label=${words.may_go_dark} @click=${explain}>
      ${icon("moon")}
    </button>
  `;
}

/** @param {View | undefined} view @param {Context} context */
function title(view, context) {
  if (!view?.menu) return view?.title ?? "Scarbook";
  return html`
    <button type="button" aria-haspopup="dialog" @click=${tap(view.menu, context)}>
      <span>${view.title}</span>${icon("chevron-down")}
    </button>
  `;
}

/**
 * A thin line, so that nothing moves when it goes. It gains words when someone is waiting for it.
 * @param {PageStatus} status @param {Record<string, string>} words @param {boolean} hasView
 */
function loading({ engine, progress, waiting }, words, hasView) {
  if (engine !== "starting") return nothing;
  return html`
    <div class="loading">
      <progress aria-label=${words.loading} value=${progress}></progress>
      ${waiting || !hasView
        ? html`<p role="status">${waiting ? words.waiting : words.loading} ${Math.floor(progress * 100)}%</p>`
        : nothing}
    </div>
  `;
}

/**
 * In the header, so that it never scrolls out of sight.
 * @param {Notice} notice @param {Record<string, string>} words
 */
function notice({ say, button, onTap, urgent, also }, words) {
  return html`
    <div class="prompt notice ${urgent ? "urgent" : ""}" role=${urgent ? "alert" : "status"}>
      <div class="words">${words[say]}</div>
      <button type="button" class="button primary" @click=${onTap}>${words[button]}</button>
      ${also
        ? html`<button type="button" class="button" @click=${also.onTap}>${words[also.button]}</button>`
        : nothing}
    </div>
  `;
}

/** @param {PageStatus} status @param {Record<string, string>} words */
function failure({ failure: error, retry, rescue }, words) {
  if (!error) return nothing;
  return html`
    <div class="prompt urgent" role="alert" data-failure=${error.reason}>
      ${icon("triangle-alert")}
      <div class="words">
        <strong>${words.failed}</strong>
        <span>${words[error.reason]}</span>
        <code>${error.message}</code>
      </div>
      <button type="button" class="button primary" @click=${retry}>${words.retry}</button>
      ${rescue
        ? html`<button type="button" class="button" @click=${rescue.onTap}>${words[rescue.button]}</button>`
        : nothing}
    </div>
  `;
}
