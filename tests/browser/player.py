"""A game master's hand on the page. It finds things by the names that a screen reader would say."""

import re
from pathlib import Path

from playwright.sync_api import Error, expect

from tests.browser.hosting import BLANK

_STORE = """(store) => {
  const prefix = `scarbook:${new URL(".", location).pathname}:`;
  for (const [key, text] of Object.entries(store)) localStorage[prefix + key] = text;
}"""
_PAUSE = (Path(__file__).parent / "pause.js").read_text(encoding="utf-8")
# Resolves once the page is at rest, with whether a dialog is open.
_SETTLE = """() => new Promise((resolve, reject) => {
  const html = document.documentElement;
  const timer = setTimeout(() => reject(Error("The page stays busy")), 30_000);
  const watch = new MutationObserver(look);
  function look() {
    if (html.hasAttribute("data-busy")) return;
    watch.disconnect();
    clearTimeout(timer);
    resolve(Boolean(document.querySelector("dialog[open]")));
  }
  watch.observe(html, { attributeFilter: ["data-busy"] });
  look();
})"""
_PAUSE_AND_SETTLE = f"() => (({_PAUSE})(), ({_SETTLE})())"


class Player:
    def __init__(self, page, url):
        self.page = page
        self.url = url
        self.taps = 0
        self.dialog = page.get_by_role("dialog")
        self.preview = self.dialog.get_by_role("status")
        self.toast = page.locator("#toast")
        self.header = page.locator("header")
        self.main = page.get_by_role("main")

    def visit(self, route=""):
        self.page.goto(self.url + route)
        return self.ready()

    def reload(self):
        self.page.reload()
        return self.ready()

    def take_over(self, device):
        """Go on with what has been played on a ``Device``."""
        self.reach_the_store()
        self.page.evaluate(_STORE, device.store)
        self.visit(device.route).settle()
        return self

    def reach_the_store(self):
        if self.page.url != self.url + BLANK:
            self.page.goto(self.url + BLANK)

    def ready(self):
        expect(self.page.locator("html")).to_have_attribute("data-engine", "ready")
        return self

    def card(self, name):
        return self.page.get_by_role("article", name=name, exact=True)

    def tap(self, name, within=None, role="button"):
        """Tap the first control whose name begins with ``name``, in the dialog if one is open."""
        has_dialog = self._wait(_PAUSE_AND_SETTLE)
        within = within or (self.dialog if has_dialog else self.page)
        self._tap(within.get_by_role(role, name=re.compile(f"^{re.escape(name)}".replace("/", r"\/"))).first)

    def touch(self, control):
        """Slow enough on one spot not to count as a slip of the finger."""
        self._wait(_PAUSE)
        self._tap(control)

    def _tap(self, control):
        control.tap()
        self.taps += 1
        self.settle()

    def settle(self):
        self._wait(_SETTLE)

    def _wait(self, script):
        """Playwright's `wait_for_function` looks only once a frame, and costs several times as much."""
        while True:
            try:
                return self.page.evaluate(script)
            except Error as error:
                if "context was destroyed" not in error.message:
                    raise
                self.page.wait_for_load_state()

    def on(self, who, name):
        self.tap(name, self.card(who))

    def pick(self, name, group=None, role="radio"):
        self.tap(name, group and self.dialog.get_by_role("group", name=group).first, role)

    def switch(self, name):
        self.tap(name, role="switch")

    def unfold(self, title):
        self.touch(self.dialog.get_by_text(title, exact=True))

    def field(self, label):
        return self.dialog.get_by_role("textbox", name=label).first

    def type(self, label, text):
        self.field(label).fill(str(text))
        self.settle()

    def key_in(self, digits):
        """On the pad's own keys. Digits do not count as taps."""
        for digit in str(digits):
            self.dialog.locator(".keypad").get_by_role("button", name=digit, exact=True).tap()
        self.settle()

    def submit(self):
        self.touch(self.dialog.locator(".dialog-foot button").last)

    def apply(self):
        self.submit()
        expect(self.dialog).to_be_hidden()

    def go(self, tab):
        self.tap(tab, self.page.get_by_role("navigation"))
        expect(self.page.locator("nav [aria-current]")).to_have_text(tab)

    def start_party(self, name, rules):
        self.tap("Start a party")
        self.type("Name of the party", name)
        self.pick(rules)
        self.apply()

    def skip(self, amount, unit):
        self.go("Time")
        self.tap("Other")
        self.type("How much", amount)
        self.pick(unit)
        self.apply()
        self.go("Party")

    def saves(self):
        stored = self.page.evaluate("() => ({ ...localStorage })")
        return {key: text for key, text in stored.items() if ":party:" in key}
