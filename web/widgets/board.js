// The fight board. Each export draws the widget type of its name.

/** @import { Action, Drawing, Widget } from "../protocol.js" */
import { html, ifDefined, nothing } from "../lit.js";
import { body, isBody } from "./body.js";
import { icon, letters, tap } from "./parts.js";

/** An alert's title of up to so many letters gets a line to itself. */
const ONE_LINE = 28;

/** @param {Widget | undefined} widget @param {Drawing} context */
const one = (widget, context) => widget ? context.draw([widget]) : nothing;

/**
 * @param {{ top: Widget, rows: Widget[], turn: Widget[], card?: Widget & { key: number }, close?: Widget }} widget
 * @param {Drawing} context
 */
export function board({ top, rows, turn, card, close }, context) {
  return html`
    <div class="board" data-open=${ifDefined(close && card?.key)}>
      <div class="board-top" aria-live="polite">${one(top, context)}</div>
      <div class="board-rows">${context.draw(rows)}</div>
      ${card
        ? html`<div class="board-card" tabindex="-1">${one(card, context)}${one(close, context)}</div>`
        : nothing}
      <div class="board-turn">
        <div class="words">${context.draw(turn.slice(0, -1))}</div>
        ${context.draw(turn.slice(-1))}
      </div>
    </div>
  `;
}

/**
 * @param {{ key?: number, title: string, ailment: string, tone?: string, action?: Action, place: Widget,
 *   picture?: Widget, modifier?: Widget, button?: Widget & { label?: string }, marks: string[], details?: Widget[],
 *   defence?: [string, string] }} widget
 * @param {Drawing} context
 */
export function fighter({ key, title, ailment, tone, action, marks, defence, ...parts }, context) {
  // A long name is cut before its number, which tells it from the others.
  const [stem, number] = title.split(/(?= \d+$)/);
  return html`
    <article
      class="fighter ${marks.join(" ")}"
      data-card=${ifDefined(key)}
      tabindex="-1"
      aria-label=${title}
      aria-current=${ifDefined(marks.includes("current") || undefined)}
    >
      ${one(parts.place, context)}
      <button type="button" class="fighter-name" ?disabled=${!action} @click=${tap(action, context)}>
        <strong class="figure" .style=${letters(title)}>${icon(
          marks.includes("hidden") ? "eye-off" : undefined,
        )}<b class="name">${stem}</b>${number ? html`<b class="name serial">${number}</b>` : nothing}${defence
          ? html`<small class="defence" role="img" title=${defence[0]} aria-label=${defence.join(" ")}>${
            icon("shield")
          }${defence[1]}</small>`
          : nothing}</strong>
        <span data-tone=${ifDefined(tone)} .style=${letters(ailment)}>${ailment}</span>
      </button>
      ${one(parts.picture, context)} ${one(parts.modifier, context)}
      ${action
        ? html`<span class="fighter-button" .style=${letters(parts.button?.label)}>${
          one(parts.button, context)
        }</span>`
        : nothing}
      ${parts.details?.length
        ? html`<div class="fighter-details">${context.draw(parts.details)}</div>`
        : nothing}
    </article>
  `;
}

/**
 * @param {{ label: string, spoken: string, action?: Action, icon?: string, picture?: Widget, idle?: boolean,
 *   caption?: string, icons?: string[] }} widget `icons` are all that it takes turns between.
 * @param {Drawing} context
 */
export function cell({ label, spoken, action, icon: name, icons, picture, idle, caption }, context) {
  const below = caption && !idle ? html`<small class="caption">${caption}</small>` : one(picture, context);
  const shown = idle ? `±${label}` : label;
  const content = icons
    ? html`${icon(name, icons)}${label ? html`<span class=${name ? "" : "alone"}>${label}</span>` : nothing}`
    : html`${icon(name)}${shown}${below}`;
  if (!action) {
    return html`
      <span class="cell figure ${idle ? "idle" : ""}" role=${ifDefined(spoken ? "img" : undefined)}
        aria-label=${ifDefined(spoken || undefined)} aria-hidden=${!spoken}>${content}</span>
    `;
  }
  return html`
    <button type="button" class="cell figure ${idle ? "idle" : ""}"
      aria-label=${spoken} title=${spoken} @click=${tap(action, context)}>${content}</button>
  `;
}

/**
 * @param {{ title: string, detail?: string, action: Action, more: number, buttons: Widget[], urgent?: boolean }} widget
 * @param {Drawing} context
 */
export function alert({ title, detail, action, more, buttons, urgent }, context) {
  return html`
    <div class="alert ${urgent ? "urgent" : ""}" role="group" aria-label=${title}>
      <button type="button" class="alert-words" aria-haspopup="dialog" @click=${tap(action, context)}>
        <span class="words ${title.length > ONE_LINE ? "" : "two-lines"}" .style=${letters(
          title + (detail ?? ""),
        )}><strong>${title}</strong> <span>${detail}</span></span>
        ${more ? html`<span class="badge">+${more}</span>` : icon("chevron-down")}
      </button>
      ${context.draw(buttons)}
    </div>
  `;
}

/** @param {{ boxes: [string, boolean][], below?: [string, boolean][][] }} widget */
export function pips({ boxes, below }) {
  const pip = (/** @type {[string, boolean]} */ [tone, crossed]) =>
    html`<i data-tone=${tone} class=${crossed ? "crossed" : ""}>${icon(crossed ? "x" : undefined)}</i>`;
  const tracks = [boxes, ...below ?? []].map((track) => html`<span class="pips">${track.map(pip)}</span>`);
  return below ? html`<span class="pip-tracks">${tracks}</span>` : tracks[0];
}

/** @param {{ bars: { icon?: string, share: number, figure: string, tone: string }[] }} widget */
export function bars({ bars }) {
  return html`
    <span class="bars">${bars.map(({ icon: name, share, figure, tone }) =>
      html`
        <span
          data-tone=${tone}>${icon(name)}<span class="bar"><i .style=${`width: ${
            100 * share
          }%`}></i></span><b>${figure}</b></span>
      `
    )}</span>
  `;
}

/** @param {{ parts: { place: number[], tone?: string, hatched?: boolean, circle?: boolean, limb?: string }[] }} widget */
export function silhouette({ parts }) {
  if (isBody(parts)) return body(parts);
  return html`
    <span class="silhouette">${parts.map(({ place: [row, column, width], tone, hatched, circle }) =>
      html`
        <i class="${hatched ? "hatched" : ""} ${circle ? "circle" : ""}" data-tone=${ifDefined(tone)}
          .style=${`grid-area: ${row} / ${column} / auto / span ${width}`}></i>
      `
    )}</span>
  `;
}

/** @param {{ children: Widget[] }} widget @param {Drawing} context */
export function fighters({ children }, context) {
  return html`<div class="fighters">${context.draw(children)}</div>`;
}
