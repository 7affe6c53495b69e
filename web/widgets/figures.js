// Widgets that draw numbers. Each export draws the widget type of its name.

/** @import { Action, Drawing, Widget } from "../protocol.js" */
import { html, ifDefined, nothing, until } from "../lit.js";
import { body, isBody } from "./body.js";
import { icon, tappable } from "./parts.js";

/** However long the part below 0 is, the part above keeps this much of a meter. */
const PERCENT_ABOVE_ZERO = 50;

/** @param {{ label: string, value: string, base?: string, tone?: string }} widget */
export function stat({ label, value, base, tone }) {
  return html`
    <div class="stat" data-tone=${ifDefined(tone)}>
      <dt>${label}</dt>
      <dd class="figure">${value} ${base ? html`<del>${base}</del>` : nothing}</dd>
    </div>
  `;
}

/** @param {{ children: Widget[], totals?: boolean }} widget @param {Drawing} context */
export function stats({ children, totals }, context) {
  return html`<dl class="stats ${totals ? "totals" : ""}" .style=${`--stats: ${children.length}`}>${
    context.draw(children)
  }</dl>`;
}

/**
 * @param {{ spoken: string, action?: Action, place: number[], mark: string, tone?: string, icon?: string,
 *   hatched?: boolean, circle?: boolean, limb?: string }} widget
 * @param {Drawing} context
 */
export function part(
  { place: [row, column, width], mark, icon: name, hatched, circle, limb, ...widget },
  context,
) {
  const classes = `part figure ${hatched ? "hatched" : ""} ${limb ?? (circle ? "circle" : "")}`;
  const place = `grid-area: ${row} / ${column} / auto / span ${width}`;
  return tappable(widget, context, classes, html`<span>${icon(name)}${mark}</span>`, place);
}

/** @param {{ parts: (Widget & { limb?: string })[], beside: Widget[] }} widget @param {Drawing} context */
export function diagram({ parts, beside }, context) {
  return html`
    <div class="diagram">
      ${isBody(parts)
        ? html`<div class="limbs">${body(parts)}${context.draw(parts)}</div>`
        : html`<div class="parts">${context.draw(parts)}</div>`}
      <div class="section">${context.draw(beside)}</div>
    </div>
  `;
}

/** @param {{ bands: { label: string, size: number, tone: string }[], filled: number, spoken: string }} widget */
export function bandedBoxes({ bands, filled, spoken }) {
  let drawn = 0;
  const box = () => html`<i class=${drawn++ < filled ? "full" : ""}></i>`;
  return html`
    <div class="bands" role="img" aria-label=${spoken}>
      ${bands.map(({ label, size, tone }) =>
        html`<div class="slots" data-tone=${tone}><small>${label}</small><span>${
          Array.from({ length: size }, box)
        }</span></div>`
      )}
    </div>
  `;
}

/**
 * @param {{ low: number, high: number, value: number, ends: string[], ticks: number[], spoken: string,
 *   action?: Action }} widget
 * @param {Drawing} context
 */
export function meter({ low, high, value, ends: [lowText, highText, valueText], ticks, ...widget }, context) {
  const zero = 100 - PERCENT_ABOVE_ZERO;
  const place = (/** @type {number} */ at) =>
    at < 0 ? zero * Math.max(0, 1 - at / low) : zero + PERCENT_ABOVE_ZERO * at / high;
  const [from, to] = [Math.min(zero, place(value)), Math.max(zero, place(value))];
  const drawing = html`
    <span class="words">
      <span class="bar">
        <i .style=${`left: ${from}%; width: ${to - from}%`}></i>
        ${ticks.map((at) => html`<b class=${at ? "" : "zero"} .style=${`left: ${place(at)}%`}></b>`)}
      </span>
      <span class="ends"><span>${lowText}</span><span>0</span><span>${highText}</span></span>
    </span>
    <span class="figure">${valueText}/${highText}</span>
  `;
  return tappable({ ...widget, tone: value < 0 ? "grave" : "good" }, context, "track meter", drawing);
}

/** The encoder is loaded only now. @param {{ content: string, spoken: string }} widget */
export function qrCode({ content, spoken }) {
  const drawn = import("../qr.js").then(({ qrModules }) => {
    const rows = qrModules(content);
    const squares = rows.flatMap((row, y) => row.map((dark, x) => dark ? `M${x} ${y}h1v1h-1z` : "")).join("");
    return html`
      <svg viewBox="0 0 ${rows.length} ${rows.length}" role="img" aria-label=${spoken}>
        <path d=${squares} />
      </svg>
    `;
  });
  return html`<div class="qr">${until(drawn)}</div>`;
}

/** @param {{ label: string, zero: number, shares: number[], spoken: string }} widget */
export function chart({ label, zero, shares, spoken }) {
  const steps = shares.map((share) => `V${100 - 100 * share}h1`).join("");
  return html`
    <figure class="curve" role="img" aria-label=${spoken}>
      <figcaption>${label}</figcaption>
      <svg viewBox="0 0 ${shares.length} 100" preserveAspectRatio="none">
        <path class="area" d="M0 ${100 - 100 * zero}${steps}V${100 - 100 * zero}z" />
        <path d="M0 ${100 - 100 * shares[0]}${steps}" />
      </svg>
    </figure>
  `;
}

/** @param {{ rows: { label: string, bars: { name: string, share: number, told: string }[] }[] }} widget */
export function shares({ rows }) {
  const bar = (/** @type {number} */ share) => html`<span><i .style=${`width: ${100 * share}%`}></i></span>`;
  return html`
    <dl class="shares">
      ${rows.map(({ label, bars }) =>
        html`
          <dt>${label}</dt>
          ${bars.map((one) => html`<dd><small>${one.name}</small>${bar(one.share)}<b>${one.told}</b></dd>`)}
        `
      )}
    </dl>
  `;
}
