// Connects taps, the address, Python and the page.

/** @import { Action, Command, Context, Reply, Toast, View } from "./protocol.js" */
/** @import { Notice } from "./page.js" */
import { moveTo, pendingLink } from "./back.js";
import { followBoard, roomForACard } from "./board.js";
import { copyText } from "./clipboard.js";
import { nearTheTurnFirst } from "./crowd.js";
import { isAccidental } from "./double-tap.js";
import { asAnswer, offerFile, onDrop } from "./files.js";
import { attachFightKeys } from "./fight-keys.js";
import { keepingFocus, onShortcut } from "./keyboard.js";
import { applyTheme, flash } from "./screen.js";
import { keepAwake, mayGoDark, onWakeChange } from "./wake.js";
import { keepOffline } from "./offline.js";
import { paintPage } from "./page.js";
import { askToPersist } from "./persistence.js";
import { ask, newId, start, startAfresh, status } from "./python.js";
import {
  answer,
  attachDialog,
  closeDialog,
  dismiss,
  openDialog,
  paintDialog,
  roll,
  submit,
} from "./dialog.js";
import { facesPlayers, holdWindowAt, keepToHeldRoute } from "./second-screen.js";
import { addRulesToSnapshot } from "./snapshot.js";
import * as store from "./store.js";
import { hideToast, showToast } from "./toast.js";
import { aScreenful } from "./widgets/draw.js";
import * as withoutPython from "./without-python.js";
import * as writer from "./writer.js";

// For the tests and the benchmark, which cannot reach into the joined script otherwise.
export { ask, closeDialog, newId, openDialog };

// Preparing keeps Python busy for a moment, so it waits for a lull in the play.
const PREPARE_AFTER_MS = 2000;
const REST_AFTER_MS = 50;

keepToHeldRoute();

/** @type {View | undefined} */
let view = withoutPython.viewFor(location.hash);
let tapsWaiting = 0;
/** The text of a file that this browser cannot have saved. @type {string | undefined} */
let undelivered;
/** @type {(() => void) | undefined} */
let installUpdate;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let prepareTimer;
/** The view to keep for the next start, at a lull or on leaving: it is longer than a save. @type {View | undefined} */
let unkept;

/** @returns {Context} */
function context() {
  return { act, words: withoutPython.wordsIn(language()) };
}

function language() {
  return view?.language ?? withoutPython.language();
}

/** The route that the screen was drawn for, so that a tap never reaches another party. */
function shownRoute() {
  return view?.route ?? location.hash;
}

/** The game master's view goes at once, however long Python takes to send the players'. */
function hideFromPlayers() {
  if (!view || view.second_screen || !facesPlayers()) return;
  view = undefined;
  clearOverlays();
}

function paint() {
  hideFromPlayers();
  // Setting it restyles the whole page, even if nothing changes.
  if (document.documentElement.lang !== language()) document.documentElement.lang = language();
  if (status.engine === "failed") closeDialog();
  const asleep = mayGoDark() ? () => receive({ say: "may_go_dark" }) : undefined;
  keepingFocus(() =>
    paintPage(
      nearTheTurnFirst(view, paintSoon),
      { ...status, waiting: tapsWaiting > 0, notices: notices(), retry, rescue: rescue(), asleep },
      context(),
    )
  );
  followBoard();
  paintDialog();
  applyTheme();
  keepAwake();
}

function paintSoon() {
  requestAnimationFrame(() => setTimeout(paint, REST_AFTER_MS));
}

function retry() {
  start(paint);
  // The failure has closed its preview.
  const link = pendingLink();
  if (link) showFromPython("open", link);
}

function rescue() {
  if (withoutPython.hasNoParty()) return undefined;
  if (!facesPlayers()) return { button: "export", onTap: exportWithoutPython };
  const { leaving_question: question, leaving_word: word } = context().words;
  const onTap = () => prompt(question)?.trim().toLowerCase() === word.toLowerCase() && exportWithoutPython();
  return { button: "game_master_only", onTap };
}

function notices() {
  /** @type {Notice[]} */
  const shown = [];
  if (view?.passive || facesPlayers()) return shown;
  if (!store.isSaved()) {
    const action = store.isFull() ? view?.make_room : undefined;
    const also = action && { button: "make_room", onTap: () => act(action) };
    shown.push({ say: "not_saved", button: "export", onTap: exportWithoutPython, urgent: true, also });
  }
  if (undelivered !== undefined) {
    const text = undelivered;
    const also = { button: "close", onTap: () => (undelivered = undefined, paint()) };
    shown.push({ say: "no_download", button: "copy_instead", onTap: () => copyInstead(text), also });
  }
  if (writer.isFollower()) shown.push({ say: "following", button: "use_here", onTap: writer.useHere });
  // Updating reloads the page, which would lose what is not saved.
  if (installUpdate && store.isSaved()) {
    shown.push({ say: "update_ready", button: "update_now", onTap: installUpdate });
  }
  return shown;
}

function exportWithoutPython() {
  handOut({ name: "Scarbook.json", type: "application/json", text: withoutPython.rescueExport() });
}

/** @param {import("./files.js").OutgoingFile} file */
async function handOut(file) {
  const fate = await offerFile(file);
  if (fate === "taken" && file.share && file.shared) act(file.shared);
  undelivered = fate === "dropped" ? file.text : undefined;
  paint();
}

/** @param {string} text */
async function copyInstead(text) {
  const copied = await copyText(Promise.resolve(text));
  if (copied) undelivered = undefined;
  paint();
  const line = { type: "text", text: context().words[copied ? "copied_instead" : "not_copied"] };
  showToast({ lines: [line], problem: !copied }, context());
}

/** @param {Reply} reply @returns {Toast | undefined} */
function toastOf({ say, toast }) {
  const line = { type: "text", text: context().words[say ?? ""] };
  return say ? { lines: [line], problem: true } : toast;
}

/** @param {Action} action @param {MouseEvent} [tap] */
function act(action, tap) {
  if (tap && isAccidental(tap, action)) return;
  if (action.fill) answer(action.fill);
  if (action.roll) roll(action.roll);
  if (action.fill || action.roll) return;
  if (action.submit) return submit(action.submit, action.stays);
  if (action.close) return dismiss();
  closeDialog();
  if (action.go !== undefined) {
    if (action.go !== location.hash) moveTo(action.go);
    followAddress();
  }
  if (action.run) whileWaiting(run(action.run));
  if (action.window) open(action.window, "_blank", "noopener");
  if (action.print) print();
  if (action.copy) whileWaiting(copy(action.copy));
  if (action.open) {
    const known = status.engine === "ready" ? undefined : withoutPython.dialogFor(action.open, view);
    const opened = openDialog(action.open, shownRoute(), known);
    if (!known) whileWaiting(opened);
  }
}

/** @param {Promise<void>} work */
async function whileWaiting(work) {
  if (status.engine === "ready") return;
  tapsWaiting += 1;
  paint();
  await work;
  tapsWaiting -= 1;
}

/** @param {Command} command */
async function run(command) {
  const route = shownRoute();
  const address = location.hash;
  const reply = await ask({ op: "run", id: newId(), route, command });
  if (reply.sheet) openDialog({ ...command, ...reply.rolled }, route, reply.sheet);
  receiveAt(address, reply);
}

/** A late reply must not lead away from what has been opened since. @param {string} address @param {Reply} reply */
function receiveAt(address, reply) {
  receive(address === location.hash ? reply : { toast: toastOf(reply), file: reply.file });
}

/** @param {Command} command */
async function copy(command) {
  const reply = ask({ op: "run", id: newId(), route: shownRoute(), command });
  if (!await copyText(reply.then(({ clipboard }) => clipboard ?? ""))) return act({ open: command });
  const { toast, then, following } = await reply;
  receive({ toast, then, following });
}

/** @param {Reply} reply */
function receive(reply) {
  if (reply.go !== undefined) moveTo(reply.go);
  if (reply.instead !== undefined) {
    moveTo(reply.instead, { replace: true, link: reply.then && (pendingLink() ?? location.hash) });
  }
  if (reply.view) holdWindowAt(reply.view.second_screen ? reply.view.route : "");
  hideFromPlayers();
  if (reply.view?.own) askToPersist(() => showFromPython("refresh", shownRoute()));
  if (reply.view && reply.view.route !== view?.route) scrollTo(0, 0);
  view = reply.view ?? view;
  const toast = toastOf(reply);
  // First, so that the layout which painting may force is the only one.
  if (toast && !facesPlayers()) showToast(toast, context());
  paint();
  flash(reply.touched ?? []);
  if (reply.file) handOut(reply.file);
  if (reply.say === "stopped") showFromPython("refresh", shownRoute());
  if (reply.view) keepForNextStart(reply.view);
  if (reply.then?.open && reply.following) {
    openDialog(reply.then.open, shownRoute(), reply.following, toast?.lines);
  } else if (reply.then) act(reply.then);
}

function keepLastView() {
  if (unkept) withoutPython.keep("last", { view: unkept });
  unkept = undefined;
}

/** @param {View} shown */
function keepForNextStart(shown) {
  unkept = shown;
  clearTimeout(prepareTimer);
  prepareTimer = setTimeout(async () => {
    keepLastView();
    const { view: home, dialogs, rules } = await ask({ op: "prepare", route: shown.route });
    if (home) withoutPython.keep("home", { view: home, dialogs });
    if (rules) addRulesToSnapshot(rules);
  }, PREPARE_AFTER_MS);
}

/** @param {"open" | "refresh"} op @param {string} route */
async function showFromPython(op, route) {
  const address = location.hash;
  const reply = await ask({ op, route });
  if (address === location.hash) receive(reply);
}

function clearOverlays() {
  closeDialog();
  hideToast();
}

function followAddress() {
  clearOverlays();
  if (status.engine !== "ready") view = withoutPython.viewFor(location.hash);
  paint();
  showFromPython("open", location.hash);
}

addEventListener("popstate", keepToHeldRoute);
addEventListener("hashchange", followAddress);
// Back can wake a page that the browser has frozen with the game master's view on it.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted || !facesPlayers()) return;
  keepToHeldRoute();
  followAddress();
});
store.onWriteByAnotherTab(() => {
  if (facesPlayers()) paint();
  showFromPython("refresh", shownRoute());
});

writer.onWriterChange(() => {
  startAfresh();
  paint();
  showFromPython(writer.isWriter() ? "open" : "refresh", shownRoute());
});
attachFightKeys();
onShortcut((name) => {
  const action = view?.shortcuts?.[name];
  if (action) act(action);
});
onDrop(async (file) => {
  if (view?.drop?.open) act({ open: { ...view.drop.open, file: await asAnswer(file) } });
});
// A table link says how old it is.
document.addEventListener(
  "visibilitychange",
  () => view?.passive && !document.hidden && showFromPython("refresh", shownRoute()),
);
addEventListener("pagehide", keepLastView);
document.addEventListener("visibilitychange", keepLastView);
addEventListener("beforeunload", (event) => store.isSaved() || event.preventDefault());

roomForACard.addEventListener("change", () => {
  if (document.querySelector(".board")) showFromPython("refresh", shownRoute());
});
onWakeChange(paint);
attachDialog({ context, receive, receiveAt, toastOf });
// The rest follows the first frame, and so does the worker's start, which waits for this thread.
aScreenful(() => start(paint));
paintSoon();
showFromPython("open", pendingLink() ?? location.hash);
keepOffline((install) => {
  installUpdate = install;
  paint();
});
