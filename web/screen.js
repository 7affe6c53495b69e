// The device's screen: its theme, and the room that a keyboard takes from it.

import { preference } from "./without-python.js";

const root = document.documentElement;
const prefersLight = matchMedia("(prefers-color-scheme: light)");
export function applyTheme() {
  const theme = preference("theme");
  const shown = theme === "light" || (theme === "system" && prefersLight.matches) ? "light" : "dark";
  if (root.dataset.theme !== shown) {
    root.dataset.theme = shown;
    const ground = getComputedStyle(root).getPropertyValue("--ground");
    document.querySelector('meta[name="theme-color"]')?.setAttribute("content", ground);
  }
}

prefersLight.addEventListener("change", applyTheme);

// iOS lays its keyboard over the page instead of resizing it, which would hide a dialog's button.
visualViewport?.addEventListener("resize", ({ target }) => {
  const { height, offsetTop, scale } = /** @type {VisualViewport} */ (target);
  root.style.setProperty("--keyboard", `${scale > 1 ? 0 : Math.max(0, innerHeight - height - offsetTop)}px`);
});

/** Draw the eye to the cards that have just changed. @param {number[]} keys */
export function flash(keys) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const key of keys) {
    const card = document.querySelector(`[data-card="${key}"]`);
    card?.toggleAttribute("data-glow", true);
    // Fading needs no repainting, so it never holds up the next tap.
    card?.animate({ opacity: [1, 0] }, { duration: 450, easing: "ease-out", pseudoElement: "::after" })
      .addEventListener("finish", () => card.toggleAttribute("data-glow", false));
  }
}

// Folded sections belong on paper too.
addEventListener("beforeprint", () => {
  const folded = [...document.querySelectorAll("details")].filter((fold) => !fold.open);
  for (const fold of folded) fold.open = true;
  addEventListener("afterprint", () => folded.forEach((fold) => fold.open = false), { once: true });
});
