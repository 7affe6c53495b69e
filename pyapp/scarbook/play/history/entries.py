"""The recent log, with undo and redo.

It works on plain data, as saves hold it. Neither undo nor redo replays, so nothing is rolled twice.
"""

import json
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from operator import attrgetter, countOf
from typing import Any, Literal, NamedTuple, TypeAlias, get_args

from scarbook.play.forms.record import Record
from scarbook.play.history.images import Image, State, image_of, with_image
from scarbook.play.history.marks import Mark, is_mark
from scarbook.play.table import Fact
from scarbook.words import Text, dotted, restored

Fate: TypeAlias = Literal["corrected", "struck", "dropped"]
_FATES = (None, *get_args(Fate))
_FLAGS = ("grave", "summary", "arithmetic")
_NUMBERS = ("when", "evening", "fight", "span")


def compact_json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


@dataclass(frozen=True)
class Entry:
    """One command. An old entry has lost its image and its record, and is only a part of the log.

    What no command did, such as an import, has no record either.
    """

    stored_facts: list[dict[str, Any]]
    image: Image | None = None
    record: Record | None = None
    marks: list[Mark] | None = None
    # When it was played, and when that evening began, in real minutes since 1970.
    when: int | None = None
    evening: int | None = None
    # What the clock showed when its fight began.
    fight: int | None = None
    # What a correction has made of it.
    fate: Fate | None = None
    # A correction has rewritten the ``span`` entries before it. Undo puts the packed ``replaced`` ones back.
    span: int | None = None
    replaced: str | None = None

    @cached_property
    def facts(self) -> list[Fact]:
        return [
            Fact(
                fact["at"],
                dotted(restored(fact["text"])),
                fact.get("who"),
                *(flag in fact for flag in _FLAGS),
            )
            for fact in self.stored_facts
        ]

    def concerns(self, who: int) -> bool:
        """Whether a fact is about this character. Every entry concerns 0."""
        return not who or any(fact.get("who") == who for fact in self.stored_facts)

    def told(self, key: str) -> list[dict[str, Any]]:
        """The stored facts that are this phrase."""
        return [fact for fact in self.stored_facts if fact["text"].get("") == key]

    @property
    def label(self) -> Text:
        return self.facts[0].text

    @property
    def do(self) -> object:
        """The name of its command, if it has a record."""
        return self.command.get("do")

    @property
    def command(self) -> dict[str, Any]:
        """Empty without a record."""
        return self.record.command if self.record else {}

    @property
    def happened(self) -> bool:
        """Whether it is a step of the game as it now stands: neither a correction nor undone by one."""
        return self.span is None and self.fate not in ("struck", "dropped")

    def as_line(self) -> "Entry":
        """Without what undo and corrections need."""
        return replace(self, image=None, record=None, replaced=None)

    @cached_property
    def json(self) -> str:
        """Cached, because the latest entries are saved again after every command."""
        parts = {name: getattr(self, name) for name in ("image", "marks", *_NUMBERS, "fate", "replaced")}
        parts["record"] = self.record and self.record.stored()
        return compact_json(
            {"facts": self.stored_facts} | {name: part for name, part in parts.items() if part is not None}
        )

    @classmethod
    def restored(cls, data: object) -> "Entry":
        """Raises ``ValueError``. Checked by hand, because dacite would slow every start."""
        if not isinstance(data, dict) or not _is_entry(data):
            raise ValueError("log: an entry is malformed")
        record = Record.restored(data["record"]) if "record" in data else None
        others = {name: data.get(name) for name in ("marks", *_NUMBERS, "fate", "replaced")}
        return cls(data["facts"], data.get("image"), record, **others)


class History(NamedTuple):
    log: tuple[Entry, ...] = ()
    undone: tuple[Entry, ...] = ()

    @property
    def undoable(self) -> Entry | None:
        return self.log[-1] if self.log and self.log[-1].image is not None else None

    @property
    def undo_steps(self) -> int:
        return len(self.log) - countOf(map(attrgetter("image"), self.log), None)

    @property
    def redoable(self) -> Entry | None:
        return self.undone[-1] if self.undone else None

    @property
    def struck_ids(self) -> int:
        """The highest id of a struck or dropped step. It may come back, so no other may take its ids."""
        records = (entry.record for entry in self.log if entry.fate and entry.record and not entry.happened)
        return max((one for record in records for ids in record.ids.values() for one in ids), default=0)

    def undo(self, state: State) -> tuple["History", State]:
        entry, state = _swap(self.log[-1], state)
        return History(self.log[:-1], (*self.undone, entry)), state

    def redo(self, state: State) -> tuple["History", State]:
        entry, state = _swap(self.undone[-1], state)
        return History((*self.log, entry), self.undone[:-1]), state


def stored_facts(facts: Iterable[Fact]) -> list[dict[str, Any]]:
    return [
        {"at": fact.at, "text": fact.text.stored()}
        | ({} if fact.who is None else {"who": fact.who})
        | {flag: True for flag in _FLAGS if getattr(fact, flag)}
        for fact in facts
    ]


def _swap(entry: Entry, state: State) -> tuple[Entry, State]:
    """Put an entry's image into the state, and keep what it replaces as the new image."""
    swapped = with_image(state, entry.image or [])
    return replace(entry, image=image_of(state, swapped)), swapped


def _is_entry(data: dict[str, Any]) -> bool:
    for name, is_sound in (("facts", _is_fact), ("image", _is_change), ("marks", is_mark)):
        parts = data.get(name, [])
        if not (isinstance(parts, list) and all(map(is_sound, parts))):
            return False
    return (
        bool(data.get("facts"))
        and all(type(number := data.get(name, 0)) is int and abs(number) < 10**15 for name in _NUMBERS)
        and data.get("fate") in _FATES
        and isinstance(data.get("replaced", ""), str)
    )


def _is_fact(data: object) -> bool:
    if not isinstance(data, dict) or not isinstance(data.get("text"), dict):
        return False
    return isinstance(data.get("at"), int) and isinstance(data.get("who", 0), int)


def _is_change(data: object) -> bool:
    return isinstance(data, list) and len(data) in {1, 2} and isinstance(data[0], list) and bool(data[0])
