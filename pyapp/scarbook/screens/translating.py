"""The last step before the shell: a view becomes JSON, and its texts become words in one language."""

import json
import os
from collections.abc import Callable, Mapping
from itertools import chain, count

from scarbook.widgets import Widget
from scarbook.words import Text

_MOST_SENT = 2000
# A key that no user's text can be.
_NAME = json.dumps("\0")
_serials = count()


class Cached:
    """Stands in a view for a widget that is shown again and again, and is translated only once."""

    def __init__(self, widget: Widget) -> None:
        self.widget, self.serial = widget, next(_serials)
        self._json: dict[str, str] = {}

    def json(self, language: str) -> str:
        if language not in self._json:
            self._json[language] = to_json(self.widget, language)
        return self._json[language]


class Sent:
    """The cached widgets that the page has, which a reply only names. ``web/kept-widgets.js`` holds them."""

    def __init__(self) -> None:
        self._names: set[str] = set()

    def to_json(self, reply: Mapping[str, object], language: str) -> str:
        is_full = len(self._names) > _MOST_SENT
        known, new = set() if is_full else self._names, set()

        def name_or_send(cached: Cached, language: str) -> str:
            if (name := f"{cached.serial}{language}") in known:
                return f'{{{_NAME}:"{name}"}}'
            new.add(name)
            return f'{{{_NAME}:"{name}","is":{cached.json(language)}}}'

        text = to_json({**reply, "forget": True} if is_full else reply, language, name_or_send)
        self._names = known | new if new or is_full else known
        return text


def to_json(data: object, language: str, write: Callable[[Cached, str], str] = Cached.json) -> str:
    # The encoder cannot take finished JSON, so it leaves a gap, marked by what no user's text can foresee.
    gap = os.urandom(16).hex()
    fillings: list[str] = []

    def translate(part: object) -> str:
        if isinstance(part, Text):
            # A name from an older save may hold the sign that turns all words after it around.
            return part.render(language).replace("\u202e", "")
        if not isinstance(part, Cached):
            raise TypeError(f"{part!r} cannot be sent to the shell")
        fillings.append(write(part, language))
        return gap

    pieces = json.dumps(data, ensure_ascii=False, separators=(",", ":"), default=translate).split(f'"{gap}"')
    return "".join(chain.from_iterable(zip(pieces, [*fillings, ""], strict=True)))
