// Sets up `paint` in a blank page. axe looks over every node of a page whichever part it is asked about,
// so the page holds only what a scene shows: its screen or its dialog.
async () => {
  const [{ paintPage }, { followBoard }, dialogs] = await Promise.all(
    ["/page.js", "/board.js", "/dialog.js"].map((name) => import(name)),
  );
  await Promise.all([...document.fonts].map((font) => font.load()));
  const [page, dialog] = ["#page", "#dialog"].map((name) => document.querySelector(name));
  const status = { engine: "ready", notices: [] };
  let context;
  dialogs.attachDialog({ context: () => context });

  function paintScreen(view, words) {
    context = { act() {}, words };
    document.documentElement.lang = view.language;
    paintPage(undefined, status, context);
    dialog.before(page);
    document.body.style.minHeight = "";
    paintPage(view, status, context);
    followBoard();
    scrollTo(0, 0);
  }

  window.paint = (text) => {
    const { view, words, route, command, content } = JSON.parse(text);
    dialogs.closeDialog();
    if (view) paintScreen(view, words);
    if (content) {
      // axe takes text outside the body's box for clipped, and would not check its contrast.
      document.body.style.minHeight = `${Math.max(document.body.offsetHeight, innerHeight)}px`;
      page.remove();
      dialogs.openDialog(command, route, content);
      // A label would lead to the wrong one of two equal ids, and that has to be seen.
      const isTaken = ({ id }) => page.querySelector(`#${CSS.escape(id)}`);
      if ([...dialog.querySelectorAll("[id]")].some(isTaken)) dialog.before(page);
    }
  };
};
