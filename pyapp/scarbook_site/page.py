"""Fills the markers in web/index.html."""

import json
import re
from collections.abc import Iterable, Mapping
from html import escape
from typing import Any

from scarbook.saves.store import SHELL_KEYS
from scarbook_site import toolchain
from scarbook_site.errors import BuildError
from scarbook_site.files import Files

Screens = Mapping[str, Mapping[str, Any]]
"""The app's first screens, by language."""

_SHAPE = re.compile(r"<[^<>]+/>")
_PATH = re.compile(r'<path d="([^"]+)" ?/>')


def fill_page(template: str, *, head: str, screens: Screens, icons: Iterable[str]) -> str:
    advice = "".join(
        f'<p lang="{language}">{escape(screen["words"]["open_as_file"])}</p>'
        for language, screen in screens.items()
    )
    fillings = {
        "<!--build-->": head,
        "<!--first-screens-->": data_block("first-screens", _without_dialogs(screens)),
        "<!--icons-->": sprite(icons),
        "<!--open-as-file-->.*?<!--/open-as-file-->": advice,
    }
    for marker, filling in fillings.items():
        pieces = re.split(marker, template, flags=re.DOTALL)
        if len(pieces) != 2:
            raise BuildError(f"web/index.html must hold {marker} exactly once.")
        template = filling.join(pieces)
    return template


def first_dialogs(screens: Screens) -> Files:
    """Apart from the page, since they are long and a return visit has no use for them."""
    return {
        f"welcome/{language}.json": json.dumps(screen["dialogs"], ensure_ascii=False).encode()
        for language, screen in screens.items()
    }


def _without_dialogs(screens: Screens) -> Screens:
    return {language: {"view": one["view"], "words": one["words"]} for language, one in screens.items()}


def head_tags(build: str, plan: object) -> str:
    tags = [
        f'<meta name="build" content="{build}">',
        '<link rel="manifest" href="manifest.webmanifest">',
        '<link rel="icon" href="icons/icon.svg" type="image/svg+xml">',
        '<link rel="apple-touch-icon" href="icons/apple-touch-icon.png">',
        data_block("engine-plan", plan),
        data_block("store-keys", SHELL_KEYS),
    ]
    return "\n    ".join(tags)


def data_block(element_id: str, data: object) -> str:
    # Without a literal "<", no text can close the element or open a comment.
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    return f'<script type="application/json" id="{element_id}">{text}</script>'


def sprite(names: Iterable[str]) -> str:
    """Lucide's icons as symbols. The class `icon` gives them their pen."""
    known = toolchain.npm_packages() / "lucide-static" / "icons"
    symbols = []
    for name in dict.fromkeys(names):
        if not (known / f"{name}.svg").is_file():
            raise BuildError(f"scarbook.widgets.icons.ICONS names {name!r}, which lucide-static lacks.")
        shapes = _with_one_path("".join(_SHAPE.findall((known / f"{name}.svg").read_text("utf-8"))))
        symbols.append(f'<symbol id="icon-{name}" viewBox="0 0 24 24">{shapes}</symbol>')
    return f'<svg class="sprite" aria-hidden="true" width="0" height="0">{"".join(symbols)}</svg>'


def _with_one_path(shapes: str) -> str:
    """The browser styles each shape of each icon anew whenever a dialog opens or closes."""
    # A path that begins with a relative move counts from the origin.
    joined = "".join(f"M0 0{one}" if one[0] == "m" else one for one in _PATH.findall(shapes))
    return _PATH.sub("", shapes) + (f'<path d="{joined}"/>' if joined else "")
