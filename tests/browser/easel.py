"""Paints views and dialogs that a ``Device`` has made, with the shell's own drawing code and styles.

There is no build and no Python in the page, so a screen costs milliseconds.
"""

import json
import mimetypes
from pathlib import Path

from scarbook.screens.shell import WORDS
from scarbook.screens.translating import to_json
from scarbook.widgets.icons import ICONS
from scarbook_site import paths, toolchain
from scarbook_site.files import read_folder
from scarbook_site.icons import outlines
from scarbook_site.page import data_block
from scarbook_site.shell import STYLES, font_files

_ADDRESS = "http://localhost/"
_IMPORTS = {"lit-html": "/lit-html/lit-html.js", "lit-html/": "/lit-html/", "uqr": "/uqr/dist/index.mjs"}
_STAND_INS = {
    "python.js": """export const status = { engine: "ready" };
      export const newId = () => "", ask = () => new Promise(() => {});""",
    "second-screen.js": "export const facesPlayers = () => false;",
    "back.js": "export const forgetLink = () => {}, noteDialogOpened = () => {}, onBack = () => {};",
}
_SET_UP = (Path(__file__).parent / "easel.js").read_text(encoding="utf-8")


class Easel:
    def __init__(self, page):
        self.page = page
        self._files = read_folder(paths.WEB) | font_files() | _STAND_INS | {"": _blank_page()}
        page.route(f"{_ADDRESS}**", self._answer)
        page.goto(_ADDRESS)
        page.evaluate(_SET_UP)
        self._view = None

    def paint(self, scene):
        order = {"route": scene.view["route"], "command": scene.command, "content": scene.dialog}
        if not scene.dialog or scene.view is not self._view:
            order |= {"view": scene.view, "words": json.loads(to_json(WORDS, scene.view["language"]))}
        self._view = scene.view
        self.page.evaluate("(order) => paint(order)", json.dumps(order))

    def _answer(self, route):
        name = route.request.url.removeprefix(_ADDRESS)
        body = self._files.get(name) or (toolchain.npm_packages() / name).read_bytes()
        route.fulfill(body=body, content_type=mimetypes.guess_type(name)[0] or "text/html")


def _blank_page():
    styles = "".join(f'<link rel="stylesheet" href="styles/{name}.css">' for name in STYLES)
    return f"""<!DOCTYPE html><meta charset="utf-8">{styles}
      <script type="importmap">{json.dumps({"imports": _IMPORTS})}</script>
      <body>{data_block("icons", outlines(ICONS))}<div id="page"></div>
      <dialog id="dialog" tabindex="-1"></dialog><div id="veil"></div>"""
