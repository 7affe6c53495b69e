// Keeps the pad modal without `showModal`. That would make the page inert, and the browser would restyle all
// of it on opening and again on closing, which takes longer than Python does for the hit.

const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("dialog"));
/** Lies behind the dialog, in the place of its backdrop. */
export const veil = /** @type {HTMLElement} */ (document.getElementById("veil"));

const isVeiled = () => dialog.open && !dialog.matches(":modal");

// The focus goes round within the dialog. The veil is what Tab reaches after its last control.
addEventListener("focusin", ({ target }) => {
  if (!isVeiled() || dialog.contains(/** @type {Node} */ (target))) return;
  const all = /** @type {NodeListOf<HTMLElement>} */ (dialog.querySelectorAll("button:enabled"));
  const shown = [...all].filter((one) => one.getClientRects().length);
  (target === veil ? shown[0] : shown.at(-1))?.focus();
});
