// After a paint: keeps whoever has the turn in view, and takes the focus to a card and back.

/** As in board.css. Without it, Python leaves out the card beside the rows. */
export const roomForACard = matchMedia("(min-width: 46rem)");

/** @type {string | null | undefined} */
let acting;
/** @type {string | undefined} */
let opened;

export function followBoard() {
  const board = /** @type {HTMLElement | null} */ (document.querySelector(".board"));
  // Styles that asked `:has(.board)` would be looked over at every change to the page.
  document.documentElement.toggleAttribute("data-board", Boolean(board));
  const row = board?.querySelector(".fighter[aria-current]");
  const [before, wasOpen] = [acting, opened];
  opened = board?.dataset.open;
  // Its place counts too, since a fighter can have the turn again after the rows have moved.
  acting = row && `${row.getAttribute("data-card")} ${[...row.parentElement?.children ?? []].indexOf(row)}`;
  if (acting !== before) row?.scrollIntoView({ block: "nearest" });
  if (opened === wasOpen) return;
  const heir = board?.querySelector(opened ? ".board-card" : `[data-card="${wasOpen}"] .fighter-name`);
  /** @type {HTMLElement | null | undefined} */ (heir)?.focus({ preventScroll: true });
}

addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || /** @type {Element} */ (event.target).closest("dialog")) return;
  /** @type {HTMLElement | null} */ (document.querySelector(".board[data-open] .board-card > .button"))
    ?.click();
});
