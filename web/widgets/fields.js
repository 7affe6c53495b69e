// A dialog's fields. Each shows the draft's answer, or else Python's default, and draws the type of its name.

/** @import { Context, Drawing, Widget } from "../protocol.js" */
import { asAnswer } from "../files.js";
import { html, ifDefined, live, nothing } from "../lit.js";
import { button } from "./layout.js";
import { icon } from "./parts.js";

/**
 * @typedef {{ name: string, label: string, value?: unknown, hint?: string, problem?: string,
 *   resets?: string[], is_all?: boolean, in_line?: boolean }} Field
 * @typedef {{ value: string | number, label: string, detail?: string, tone?: string, picture?: Widget,
 *   accent?: string }} Option
 */

const MOST_FACES_AS_BUTTONS = 12;

// Arrow keys pick each option that they pass over.
let isArrowDown = false;
addEventListener("keydown", ({ key }) => isArrowDown = key.startsWith("Arrow"), { capture: true });
addEventListener("keyup", () => isArrowDown = false, { capture: true });

/** @param {Field} field @param {Context} context */
function valueOf({ name, value }, { draft = {} }) {
  return name in draft ? draft[name] : value;
}

/** @param {Field} field @param {Context} context @param {unknown} value */
function give({ name, resets }, context, value) {
  context.answer?.({ [name]: value }, resets);
}

/** @param {Event} event */
function control(event) {
  return /** @type {HTMLInputElement} */ (event.target);
}

/** @param {Field} field */
function remarks({ name, hint, problem }) {
  return html`
    <div id="about-${name}" class="remarks">
      ${hint ? html`<p>${hint}</p>` : nothing}
      ${problem ? html`<p class="problem" role="alert">${icon("triangle-alert")}${problem}</p>` : nothing}
    </div>
  `;
}

/**
 * Always of type text: a number input would swallow letters, and Python could not say what is wrong.
 * @param {Field & { keys?: string, required?: boolean, example?: string, focus?: boolean, on_pad?: boolean }} field @param {Context} context @param {string} shown
 */
function textBox(field, context, shown) {
  return html`
    <input
      id="field-${field.name}"
      type="text"
      class="${field.keys ? "figure" : ""} ${field.on_pad && context.aim === field.name ? "aimed" : ""}"
      data-name=${ifDefined(field.on_pad ? field.name : undefined)}
      inputmode=${ifDefined(field.on_pad ? "none" : field.keys)}
      autocomplete="off"
      placeholder=${field.example ?? " "}
      ?required=${field.required}
      ?data-focus=${field.focus}
      aria-invalid=${Boolean(field.problem)}
      aria-describedby="about-${field.name}"
      .value=${live(shown)}
      @focus=${(/** @type {Event} */ event) => field.keys && control(event).select()}
      @input=${(/** @type {Event} */ event) => give(field, context, control(event).value)}
    >
  `;
}

/**
 * @param {Field & { keys?: string, lines?: boolean, tall?: boolean, signed?: boolean, required?: boolean }} field
 * @param {Context} context
 */
export function input(field, context) {
  const shown = String(valueOf(field, context) ?? "");
  const flipSign = () => give(field, context, /^[-−]/.test(shown) ? shown.slice(1) : `-${shown}`);
  return html`
    <div class="field">
      <label for="field-${field.name}">${field.label}</label>
      <div class="entry">
        ${field.lines
          ? html`
            <textarea
              id="field-${field.name}"
              rows=${field.tall ? 6 : 2}
              aria-invalid=${Boolean(field.problem)}
              aria-describedby="about-${field.name}"
              .value=${live(shown)}
              @input=${(/** @type {Event} */ event) => give(field, context, control(event).value)}
            ></textarea>
          `
          : textBox(field, context, shown)}
        ${field.signed
          ? html`<button type="button" class="button icon-only" aria-label=${context.words.sign} @click=${flipSign}>±</button>`
          : nothing}
      </div>
      ${remarks(field)}
    </div>
  `;
}

/** @param {Field} field @param {Context} context */
export function toggle(field, context) {
  return html`
    <div class="field">
      <label class="toggle">
        <span>${field.label}</span>
        <input
          type="checkbox"
          role="switch"
          aria-describedby="about-${field.name}"
          .checked=${live(Boolean(valueOf(field, context)))}
          @change=${(/** @type {Event} */ event) => give(field, context, control(event).checked)}
        >
      </label>
      ${remarks(field)}
    </div>
  `;
}

/**
 * A line of a list. Its answer says that it is left out, so it is ticked while that is off.
 * @param {Field & { details: string[], doubts: string[], children: (Field & { options: Option[] })[] }} field
 * @param {Drawing} context
 */
export function tick(field, context) {
  return html`
    <div class="tick">
      <label>
        <input
          type="checkbox"
          aria-invalid=${Boolean(field.problem)}
          aria-describedby="details-${field.name} about-${field.name}"
          .checked=${live(!valueOf(field, context))}
          @change=${(/** @type {Event} */ event) => give(field, context, !control(event).checked)}
        >
        <span>${field.label}</span>
      </label>
      ${field.children.map((child) => choice(child, context))}
      <div id="details-${field.name}" class="remarks">
        ${field.details.map((line) => html`<p>${line}</p>`)}
        ${field.doubts.map((line) => html`<p class="doubt">${line}</p>`)}
      </div>
      ${remarks(field)}
    </div>
  `;
}

/**
 * @param {Field & { options: Option[], several?: boolean, die?: string, key_to_roll?: Parameters<typeof button>[0], landed?: string }} field @param {Drawing} context
 * @param {unknown} [extra] Drawn after the options.
 */
export function choice(field, context, extra = nothing) {
  const picked = [field.key_to_roll && field.landed ? field.landed : valueOf(field, context)].flat();
  const pick = (/** @type {Option} */ { value }) => {
    if (field.is_all && context.follows && !isArrowDown) {
      return context.act({ submit: { [field.name]: value } });
    }
    const others = picked.filter((other) => other !== value);
    give(field, context, !field.several ? value : picked.includes(value) ? others : [...others, value]);
  };
  const longest = Math.max(
    ...field.options.map(({ label, detail }) => Math.max(label.length, detail?.length ?? 0)),
  );
  return html`
    <fieldset class="field ${field.in_line ? "in-line" : ""}" aria-describedby="about-${field.name}">
      <legend>${field.label}</legend>
      <div class="options ${field.options.some((one) => one.picture)
        ? "pictured"
        : longest <= 3
        ? "tiny"
        : longest > 44
        ? "wordy"
        : longest > 16
        ? "long"
        : ""} ${field.die ? "chart" : ""}">
        ${field.options.map((option) =>
          html`
            <label class="option" data-tone=${ifDefined(option.tone)} data-accent=${ifDefined(option.accent)}>
              <input
                type=${field.several ? "checkbox" : "radio"}
                name=${field.name}
                aria-invalid=${Boolean(field.problem)}
                .checked=${live(picked.includes(option.value))}
                @change=${() => pick(option)}
              >
              <span>${option.label}</span> ${option.detail ? html`<small>${option.detail}</small>` : nothing}
              ${option.picture
                ? html`<span class="picture" aria-hidden="true">${context.draw([option.picture])}</span>`
                : nothing}
            </label>
          `
        )}${field.key_to_roll ? button(field.key_to_roll, context) : extra}
      </div>
      ${remarks(field)}
    </fieldset>
  `;
}

/**
 * Real dice or the app's. One small die is a row of faces, so that it needs no keyboard.
 * @param {Field & { pool: number[], typed?: boolean, total?: string }} field @param {Drawing} context
 */
export function roll(field, context) {
  const [size, sides, bonus] = field.pool;
  const answer = valueOf(field, context);
  const total = Array.isArray(answer)
    ? field.total ?? answer.reduce((sum, face) => sum + face, bonus)
    : answer;
  const asFaces = !field.typed && size === 1 && !bonus && sides <= MOST_FACES_AS_BUTTONS;
  const action = { roll: [field.name] };
  const rollButton = button({
    label: context.words.roll,
    action,
    icon: "dices",
    style: asFaces || field.typed || context.aim ? "icon" : "",
  }, context);
  if (asFaces) {
    const options = Array.from({ length: sides }, (_, face) => ({ value: face + 1, label: `${face + 1}` }));
    return choice({ ...field, options }, context, rollButton);
  }
  return html`
    <div class="field">
      <label for="field-${field.name}">${field.label}</label>
      <div class="entry">${textBox(
        { ...field, keys: "numeric" },
        context,
        String(total ?? ""),
      )}${rollButton}</div>
      ${remarks(field)}
    </div>
  `;
}

/**
 * It has no `accept` filter, which on iOS greys out files of types that it does not know.
 * @param {Field & { limit: number }} field @param {Context} context
 */
export function file(field, context) {
  const picked = /** @type {{ name: string } | undefined} */ (valueOf(field, context));
  const read = async (/** @type {Event} */ event) => {
    const picker = control(event);
    if (picker.files?.length) give(field, context, await asAnswer(picker.files[0], field.limit));
    picker.value = "";
  };
  return html`
    <div class="field">
      <label class="option file">
        <input
          type="file"
          aria-label=${field.label}
          aria-invalid=${Boolean(field.problem)}
          aria-describedby="about-${field.name}"
          @change=${read}
        >
        <span>${picked?.name ?? field.label}</span>
      </label>
      ${remarks(field)}
    </div>
  `;
}
