// What is wrong with the layout of one part of the page, as a list of descriptions.
([selector, checkWords]) => {
  const root = document.querySelector(selector);
  const faults = new Set();
  const shown = (element) => element.checkVisibility();
  const name = (element) => (element.ariaLabel ?? element.textContent ?? "").trim().slice(0, 40);
  if (document.documentElement.scrollWidth > innerWidth) faults.add("the page scrolls sideways");

  for (const control of root.querySelectorAll("button, input, textarea, summary")) {
    const target = control.closest(".toggle, .heading") ?? control;
    const { width, height } = target.getBoundingClientRect();
    if (shown(control) && Math.min(width, height) < 43.5) {
      faults.add(`small target ${Math.round(width)}×${Math.round(height)}: ${name(control) || control.id}`);
    }
  }

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const node = texts.currentNode;
    const parent = node.parentElement;
    // At these sizes a party's name and the board's lines may end in an ellipsis; cut_off.js holds them at a usual one.
    if (!shown(parent) || parent.closest("h1, .fighter-name, .board-turn .text, textarea, .verbatim, script")) continue;
    const holder = parent.closest(".button, .option, .box, .part, .stat, .badge, .track, .tile, .card, table, dialog, body");
    const frame = holder.getBoundingClientRect();
    for (const word of node.data.matchAll(/[^\s/–-]+/g)) {
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      const pieces = [...range.getClientRects()];
      if (pieces.some(({ left, right }) => left < frame.left - 1 || right > frame.right + 1)) {
        faults.add(`sticks out: ${word[0]}`);
      }
      if (checkWords && pieces.some(({ top }) => top > pieces[0].top + 2)) faults.add(`broken word: ${word[0]}`);
    }
  }
  return [...faults];
};
