"""One running page for the tests that only play on it, since a start costs more than most of them."""

from tests.browser.player import Player

_LIST_OF_PARTIES = "#screen=parties"
_GO = """(route) => new Promise((done) => {
  addEventListener("hashchange", () => done(), { once: true });
  location.hash = route;
})"""
_FORGET = """async () => {
  (await import("./main.js")).closeDialog();
  localStorage.clear();
  sessionStorage.clear();
  document.activeElement.blur();
}"""


class NextPlayer(Player):
    """Finds the page running and the store empty. The first route is entered without a new start."""

    def __init__(self, page, url, viewport):
        super().__init__(page, url)
        self._is_new = True
        for other in page.context.pages[1:]:
            other.close()
        page.set_viewport_size(viewport)
        page.emulate_media(media="screen")
        if not page.url.endswith(_LIST_OF_PARTIES):
            page.evaluate(_GO, _LIST_OF_PARTIES)
        self.settle()
        page.evaluate(_FORGET)

    def visit(self, route=""):
        if not self._is_new:
            return super().visit(route)
        self._is_new = False
        self.page.evaluate(_GO, route)
        self.settle()
        return self

    def reach_the_store(self):
        if not self._is_new:
            super().reach_the_store()
