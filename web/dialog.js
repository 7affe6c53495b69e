// The one dialog that slides up for a command. It owns the draft; Python checks it and previews it.

/** @import { Command, Context, Reply, Dialog, Toast, Widget } from "./protocol.js" */
import { forgetLink, noteDialogOpened, onBack } from "./back.js";
import { isSecondTap } from "./double-tap.js";
import { afterKey, aimedAt, keyFor, keypad } from "./keypad.js";
import { html, nothing, render } from "./lit.js";
import { ask, newId, status } from "./python.js";
import { facesPlayers } from "./second-screen.js";
import { veil } from "./veil.js";
import { draw } from "./widgets/draw.js";
import { icon, working } from "./widgets/parts.js";

/**
 * @typedef {object} Opening
 * @property {string} id One per opening, so that a dialog applies once however often its button is tapped.
 * @property {string} key
 * @property {string} route
 * @property {Command} draft
 * @property {Dialog} [content]
 * @property {Promise<void>} [checking]
 * @property {boolean} [outdated] The draft has changed since it was last sent.
 * @property {boolean} [typed]
 * @property {boolean} [shown]
 * @property {boolean} [submitted]
 * @property {boolean} [applying]
 * @property {string} [aim] The field that was picked for the pad's keys.
 * @property {Widget[]} [earlier] The result of the dialog that this one follows.
 *
 * @typedef {object} Host
 * @property {() => Context} context
 * @property {(reply: Reply) => Toast | undefined} toastOf
 * @property {(reply: Reply) => void} receive
 * @property {(address: string, reply: Reply) => void} receiveAt
 */

const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("dialog"));
/** @type {Opening | undefined} */
let opening;
/** What was typed into dialogs that were closed without a word, by their keys. @type {Map<string, Command>} */
const interrupted = new Map();
/** @type {Host} */
let host;

/** @param {Host} page */
export function attachDialog(page) {
  host = page;
  onBack(() => {
    const wasOpen = dialog.open;
    if (wasOpen) closeDialog();
    return wasOpen;
  });
  // Android's Back closes a dialog as Escape does, but without a key.
  // This event comes late: by then the next dialog may be on its way.
  dialog.addEventListener("close", () => {
    if (dialog.open || !opening?.shown) return;
    forgetLink();
    closeDialog();
  });
  dialog.addEventListener("input", ({ target }) => {
    if (opening && /** @type {Element} */ (target).matches("[type=text], [type=file], textarea")) {
      opening.typed = true;
    }
  });
  dialog.addEventListener("focusin", ({ target }) => {
    if (!opening?.content?.pad) return;
    opening.aim = /** @type {HTMLElement} */ (target).dataset.name;
    paintDialog();
  });
  // Not on the dialog itself, which loses the focus when a control is drawn anew.
  document.addEventListener("keydown", (event) => {
    if (!dialog.open || event.key !== "Escape" || event.isComposing) return;
    event.stopPropagation();
    dismiss();
  });
  dialog.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target === dialog && !event.repeat) {
      event.preventDefault();
      return submit();
    }
    const key = opening?.content?.pad?.fields.length && keyFor(opening.content.pad, event);
    if (!key) return;
    event.preventDefault();
    press(key);
  });
  dialog.addEventListener("mousedown", (tap) => tap.target === dialog && !isSecondTap(tap) && closeDialog());
  veil.addEventListener("mousedown", (tap) => {
    tap.preventDefault(); // It takes no focus.
    if (!isSecondTap(tap)) closeDialog();
  });
}

/**
 * @param {Command} command @param {string} route @param {Dialog} [known] To show until Python answers.
 * @param {Widget[]} [earlier]
 */
export function openDialog(command, route, known, earlier) {
  closeDialog();
  const key = JSON.stringify([route, command]);
  const draft = { ...command, ...interrupted.get(key) };
  opening = { id: newId(), key, route, draft, content: known, earlier, typed: interrupted.has(key) };
  paintDialog();
  return check(opening);
}

/** Close the dialog for good: it has been applied or cancelled. */
export function dismiss() {
  forgetLink();
  interrupted.delete(opening?.key ?? "");
  opening = undefined;
  closeDialog();
}

/** Close the dialog. If text was typed into it, that is back when it is next opened, but not for a player. */
export function closeDialog() {
  if (opening?.typed && !facesPlayers()) interrupted.set(opening.key, opening.draft);
  opening = undefined;
  dialog.close();
  dialog.style.minHeight = "";
  render(nothing, dialog);
}

/** @param {Command} answers @param {string[]} [forget] */
export function answer(answers, forget = []) {
  if (!opening) return;
  for (const name of forget) delete opening.draft[name];
  Object.assign(opening.draft, answers);
  paintDialog();
  check(opening);
}

/** @param {string} key */
function press(key) {
  const pad = opening?.content?.pad;
  if (!opening || !pad) return;
  const aim = aimedAt(pad, opening.aim);
  const { name, text } = afterKey(pad, aim, key, opening.draft);
  Object.assign(opening, { aim: name, typed: true });
  answer({ [name]: text }, name === pad.spelled ? pad.rolled_from_it : []);
  if (name !== aim) focus(`[data-name="${name}"]`);
}

/** Have the draft checked. Fast typing sends only its latest state. @param {Opening} own */
function check(own) {
  own.outdated = true;
  return own.checking ??= (async () => {
    while (own.outdated && own === opening) {
      own.outdated = false;
      const command = { ...own.draft };
      const reply = await ask({ op: "draft", route: own.route, command, submitted: own.submitted });
      for (const name of reply.dropped ?? []) {
        if (own.draft[name] === command[name]) delete own.draft[name];
      }
      if (!own.outdated) Object.assign(own.draft, reply.rolled);
      own.content = reply.sheet ?? own.content;
      // A toast would lie under the dialog.
      if (reply.toast?.problem && own.content) own.content = { ...own.content, preview: reply.toast.lines };
      host.receive({ toast: reply.toast });
      if (reply.say === "stopped") own.outdated = false;
    }
    own.checking = undefined;
  })();
}

/** Have the app's dice put their faces into the draft. @param {string[]} names */
export async function roll(names) {
  const own = opening;
  if (!own) return;
  const command = { ...own.draft, ...Object.fromEntries(names.map((name) => [name, "roll"])) };
  const { rolled } = await ask({ op: "roll", route: own.route, command });
  if (own === opening && rolled) answer(rolled);
}

/** @param {Command} [besides] Answers that count for this submission only, unless they `stay`. */
export async function submit(besides, stay = false) {
  const own = opening;
  if (!own?.content || !(own.content.submit || besides) || own.applying) return;
  own.applying = true;
  if (status.engine !== "ready") paintDialog();
  await own.checking;
  if (own !== opening) return;
  const address = location.hash;
  const command = { ...own.draft, ...besides ?? own.content.besides };
  const reply = await ask({ op: "run", id: own.id, route: own.route, command });
  if (stay && reply.sheet) Object.assign(own.draft, besides);
  Object.assign(own, { applying: false, submitted: true, content: reply.sheet ?? own.content });
  Object.assign(own.draft, reply.rolled);
  if (own === opening && reply.applied) dismiss();
  // A toast would lie under the dialog, so the reason for a refusal takes the preview's place.
  const toast = host.toastOf(reply);
  if (toast?.problem) own.content = { ...own.content, preview: toast.lines };
  host.receiveAt(address, reply);
  focus('[aria-invalid="true"]');
}

export function paintDialog() {
  const own = opening;
  if (!own?.content) return;
  const { title, body, submit: label, also, danger, pad } = own.content;
  const aim = pad && aimedAt(pad, own.aim);
  const context = { ...host.context(), draft: own.draft, answer, aim, follows: Boolean(own.earlier) };
  const { preview } = own.content;
  const earlier = preview.every(({ type }) => type === "button") ? own.earlier ?? [] : [];
  dialog.className = `${pad ? "pad" : ""} ${pad?.fields.length ? "keyed" : ""} ${
    own.earlier ? "follows" : ""
  }`;
  const { close } = context.words;
  const waiting = own.applying && status.engine !== "ready";
  render(
    html`
      <form novalidate @submit=${(/** @type {Event} */ event) => (event.preventDefault(), submit())}>
        <div class="dialog-head">
          <h2 id="dialog-title">${title}</h2>
          <button type="button" class="button icon-only quiet" aria-label=${close} @click=${dismiss}>
            ${icon("x")}
          </button>
        </div>
        <div class="dialog-body">${draw(body, context)}</div>
        ${working(status, context.words)}
        <div class="dialog-foot">
          <div class="preview" tabindex="0" role="status" aria-label=${context.words
            .preview} ?hidden=${!preview.length && !earlier.length && !pad}>
            ${earlier.length ? html`<div class="earlier">${draw(earlier, context)}</div>` : nothing}
            ${draw(preview, context)}
            ${pad?.target && !earlier.length && preview.every(({ type }) => type === "button")
              ? html`<div class="target" aria-hidden="true">${draw(pad.target, context)}</div>`
              : nothing}
          </div>
          ${pad ? keypad(pad, press, context) : nothing}
          ${label && also ? draw([also], context) : nothing} ${label
            ? html`
              <button class="button ${danger ? "danger filled" : "primary"}" aria-busy=${Boolean(waiting)}>
                ${waiting ? context.words.waiting : label}
              </button>
            `
            : nothing}
        </div>
      </form>
    `,
    dialog,
  );
  if (!dialog.open) {
    own.shown = true;
    noteDialogOpened();
    if (pad) dialog.show();
    else dialog.showModal();
    dialog.focus();
    focus(context.aim ? `[data-name="${context.aim}"]` : "[data-focus]:placeholder-shown");
  }
  // Never shrinking keeps the choices from moving away under a finger.
  dialog.style.minHeight = `min(${dialog.offsetHeight}px, var(--tallest))`;
}

/** @param {string} selector */
function focus(selector) {
  /** @type {HTMLElement | null} */ (dialog.querySelector(selector))?.focus();
}
