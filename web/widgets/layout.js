// Words, buttons and the ways to arrange them. Each export draws the widget type of its name.

/** @import { Action, Context, Drawing, Widget } from "../protocol.js" */
import { html, ifDefined, noChange, nothing } from "../lit.js";
import { icon, tap } from "./parts.js";

/** @param {{ text: string, style?: string, tone?: string }} widget */
export function text({ text, style, tone }) {
  return html`<p class="text ${style ?? ""}" data-tone=${ifDefined(tone)}>${
    style === "struck" ? html`<del>${text}</del>` : text
  }</p>`;
}

/** @param {{ title: string, minor?: boolean }} widget */
export function heading({ title, minor }) {
  return minor ? html`<h3 class="group">${title}</h3>` : html`<h2 class="group">${title}</h2>`;
}

/** @param {{ label: string, tone?: string }} widget */
export function badge({ label, tone }) {
  return html`<span class="badge" data-tone=${ifDefined(tone)}>${label}</span>`;
}

/**
 * @param {{ label: string, action?: Action, icon?: string, style?: string, spoken?: string, current?: boolean,
 *   shortcut?: string }} widget
 * @param {Context} context
 */
export function button({ label, action, icon: name, style, spoken, current, shortcut }, context) {
  const iconOnly = style === "icon";
  return html`
    <button
      type="button"
      class="button ${iconOnly ? "icon-only" : style ?? ""}"
      aria-label=${ifDefined(iconOnly ? label : spoken)}
      title=${ifDefined(iconOnly ? label : undefined)}
      aria-current=${ifDefined(current)}
      aria-keyshortcuts=${ifDefined(shortcut)}
      ?disabled=${!action}
      @click=${tap(action, context)}
    >
      ${icon(name)}${iconOnly ? nothing : html`<span>${label}</span>`}
    </button>
  `;
}

/** @param {{ children: Widget[], fill?: boolean, slim?: boolean }} widget @param {Drawing} context */
export function row({ children, fill, slim }, context) {
  return children.length
    ? html`<div class="row ${fill ? "fill" : ""} ${slim ? "slim" : ""}">${context.draw(children)}</div>`
    : nothing;
}

/** @param {{ children: Widget[] }} widget @param {Drawing} context */
export function grid({ children }, context) {
  return children.length ? html`<div class="grid">${context.draw(children)}</div>` : nothing;
}

/** @param {{ children: Widget[] }} widget @param {Drawing} context */
export function columns({ children }, context) {
  return html`<div class="columns">${context.draw(children)}</div>`;
}

/**
 * @param {{ title: string, children: Widget[], folded?: boolean, opened?: boolean }} widget
 * @param {Drawing} context
 */
export function section({ title, children, folded, opened }, context) {
  if (!folded) return html`<section class="section"><h2>${title}</h2>${context.draw(children)}</section>`;
  // Opened for a problem, it stays open once the problem is gone: the user is still typing in it.
  return html`
    <details class="fold" .open=${opened || noChange}>
      <summary>${icon("chevron-right")}${title}</summary>
      <div class="section">${context.draw(children)}</div>
    </details>
  `;
}

/** @param {{ head: string[], rows: string[][] }} widget */
export function table({ head, rows }) {
  return html`
    <div class="scrolls" tabindex="0">
      <table class="table">
        <thead>
          <tr>${head.map((cell) => html`<th scope="col">${cell}</th>`)}</tr>
        </thead>
        <tbody>${rows.map((cells) => html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</tbody>
      </table>
    </div>
  `;
}

/** @param {{ children: Widget[], label?: string, named?: boolean }} widget @param {Drawing} context */
export function keys({ children, label, named }, context) {
  return html`<div class="keys ${named ? "named" : ""}">${label ? html`<span>${label}</span>` : nothing}${
    context.draw(children)
  }</div>`;
}

/** @param {{ children: Widget[], even?: boolean }} widget @param {Drawing} context */
export function sides({ children, even }, context) {
  return html`<div class="sides ${even ? "even" : ""}">${context.draw(children)}</div>`;
}

/** @param {{ children: Widget[] }} widget @param {Drawing} context */
export function stack({ children }, context) {
  return html`<div class="section">${context.draw(children)}</div>`;
}

/** @param {{ children: Widget[], low?: boolean }} widget @param {Drawing} context */
export function targets({ children, low }, context) {
  return html`<div class="targets ${low ? "low" : ""}">${context.draw(children)}</div>`;
}

/** @param {{ children: Widget[] }} widget @param {Drawing} context */
export function menu({ children }, context) {
  return children.length ? html`<div class="menu">${context.draw(children)}</div>` : nothing;
}
