// Shortcuts, and keeping the focus somewhere useful.

/** @param {(name: "undo" | "redo" | "next") => void} listener */
export function onShortcut(listener) {
  addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || document.querySelector("dialog[open]")) return;
    // By the letter where the layout has Latin ones, since Z and Y swap places; else by the key's place.
    const key = (/^[a-z]$/i.test(event.key) ? event.key : event.code.replace(/^(Key|Numpad)/, ""))
      .toLowerCase();
    const name = key === "enter"
      ? "next"
      : key === "y" || (key === "z" && event.shiftKey)
      ? "redo"
      : key === "z" && "undo";
    if (!name) return;
    event.preventDefault();
    listener(name);
  });
}

/**
 * If painting removes or disables the focused control, its card or the screen gets the focus.
 * @param {() => void} paint
 */
export function keepingFocus(paint) {
  const focused = document.activeElement;
  const card = focused?.closest("[data-card]");
  paint();
  if (document.querySelector("dialog[open]")) return;
  if (focused?.isConnected && !focused.matches(":disabled")) return;
  const heir = card?.isConnected ? card : document.querySelector("main");
  /** @type {HTMLElement | null} */ (heir)?.focus({ preventScroll: true });
}
