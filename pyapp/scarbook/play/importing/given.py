"""A value from somebody's file, which knows where it stood so that a refusal can say so."""

from __future__ import annotations

import re
from typing import NamedTuple

from scarbook.play.forms.form import NAME_LIMIT
from scarbook.play.forms.typed import BadInputError, read_text, read_whole
from scarbook.words import Text, Words, _

LEFT_OUT = _("One value is left out. {cause}")

_MOST_ENTRIES = 2000
_QUOTED = 40
# Three zeros are left alone: "1.000" is a thousand in German.
_NO_FRACTION = re.compile(r"(?<=[0-9])[.,]00?$")


class Given(NamedTuple):
    """``value`` is ``None`` for what the file lacks, however deep the lack begins.

    >>> Given({"stats": {"ref": "8"}}).at("stats", "ref").whole(1, 10)
    8
    """

    value: object
    place: Words = ""

    @property
    def found(self) -> bool:
        return self.value is not None and self.value != ""

    @property
    def number(self) -> object:
        """The value as a form's number field takes it: programs write 3 as "3.0" or "3,00"."""
        return _NO_FRACTION.sub("", self.value) if isinstance(self.value, str) else self.value

    @property
    def is_on(self) -> bool:
        return self.value in (True, "true", "1")

    @property
    def label(self) -> str:
        """The value as a name, cut to fit. Anything but text is no name."""
        return shortened(self.value, NAME_LIMIT) if isinstance(self.value, str) else ""

    def at(self, *keys: str) -> Given:
        value = self.value
        for key in keys:
            value = value.get(key) if isinstance(value, dict) else None
        return Given(value, ".".join(filter(None, (str(self.place), *keys))))

    def either(self, key: str, other: str) -> Given:
        """For a value that older files call something else."""
        return self.at(key if self.at(key).found else other)

    def each(self) -> list[Given]:
        if self.value is None:
            return []
        if not isinstance(self.value, list) or len(self.value) > _MOST_ENTRIES:
            raise self.refused(_("This has to be a list. Entries allowed: {limit}.", limit=_MOST_ENTRIES))
        return [Given(entry, f"{self.place}[{index}]") for index, entry in enumerate(self.value)]

    def whole(self, low: int, high: int, default: int = 0) -> int:
        try:
            return read_whole(self.number, low, high) if self.found else default
        except BadInputError as error:
            raise self.refused(error.reason) from None

    def refused(self, reason: Text) -> BadInputError:
        if not self.found or isinstance(self.value, dict | list):
            return BadInputError(_("{place}: {reason}", place=self.place, reason=reason))
        # Python refuses to spell an integer of thousands of digits.
        is_huge = isinstance(self.value, int) and abs(self.value) >= 10**_QUOTED
        value = "…" if is_huge else shortened(str(self.value))
        return BadInputError(_("{place}, “{value}”: {reason}", place=self.place, value=value, reason=reason))


class Extras:
    """Reads values that only refine a character. One that does not fit counts as 0, and is named."""

    def __init__(self) -> None:
        self.remarks: list[Text] = []

    def whole(self, given: Given, low: int, high: int) -> int:
        try:
            return given.whole(low, high)
        except BadInputError as error:
            self.remarks.append(LEFT_OUT(cause=error.reason))
            return 0


def shortened(text: str, limit: int = _QUOTED) -> str:
    """One printable line of at most ``limit`` characters."""
    line = read_text(text[: 4 * limit], 4 * limit)
    return line if len(line) <= limit else line[: limit - 1] + "…"


def actor_system(actor: Given) -> Given:
    """The game's part of a Foundry actor or item, which older exports call ``data``."""
    return actor.either("system", "data")


def actor_items(actor: Given, kind: str) -> list[Given]:
    return [item for item in actor.at("items").each() if item.at("type").value == kind]
