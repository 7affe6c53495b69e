"""Fills the markers in web/index.html."""

import json
import re
from collections.abc import Iterable, Mapping
from html import escape
from typing import Any

from scarbook.saves.store import SHELL_KEYS
from scarbook_site.errors import BuildError
from scarbook_site.files import Files
from scarbook_site.icons import outlines

Screens = Mapping[str, Mapping[str, Any]]
"""The app's first screens, by language."""


def fill_page(template: str, *, head: str, screens: Screens, icons: Iterable[str]) -> str:
    advice = "".join(
        f'<p lang="{language}">{escape(screen["words"]["open_as_file"])}</p>'
        for language, screen in screens.items()
    )
    fillings = {
        "<!--build-->": head,
        "<!--first-screens-->": data_block("first-screens", _without_dialogs(screens)),
        "<!--icons-->": data_block("icons", outlines(icons)),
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
