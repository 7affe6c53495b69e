"""Titles and headings, and the side that they give to the characters below them."""

import re
from collections.abc import Container, Sequence
from dataclasses import dataclass
from itertools import pairwise

from scarbook.saves.tables.cells import Row
from scarbook.saves.tables.layout import side_words
from scarbook.saves.tables.spellings import (
    BESIDE_A_TOTAL,
    GROUPS,
    GROUPS_WHEN_ALONE,
    HEADINGS,
    TOTALS,
    WHOLE_SIDES,
    by_spelling,
    folded,
    words_of,
)

_GROUPS, _GROUPS_WHEN_ALONE = by_spelling(GROUPS), by_spelling(GROUPS_WHEN_ALONE)
_WHOLE_SIDES = set(map(folded, WHOLE_SIDES))
_MARKED = re.compile(r"#+ .*|.*:")
_MOST_WORDS_IN_A_HEADING = 4


def side_named_by(heading: str) -> str | None:
    """The side that a heading stands for.

    >>> [side_named_by(one) for one in ("## NPCs", "Enemy heroes", "Swamp Monster", "PCs and NPCs")]
    ['enemy', 'enemy', None, None]
    """
    words = words_of(heading)
    if side := _GROUPS_WHEN_ALONE.get("".join(words)):
        return side
    sides = {side_words()[word] for word in words if word in side_words()}
    if not sides and len(words) <= _MOST_WORDS_IN_A_HEADING:
        sides = {_GROUPS[word] for word in words if word in _GROUPS}
    return sides.pop() if len(sides) == 1 else None


def is_heading(cell: str) -> bool:
    """Whether a lone cell among characters is a heading by its words.

    >>> [is_heading(one) for one in ("Our heroes", "Team B", "Slayer of Monsters", "Enemy Captain")]
    [True, True, False, False]
    """
    words = words_of(cell)
    if HEADINGS.intersection(words) or "".join(words) in _GROUPS_WHEN_ALONE:
        return True
    if _GROUPS.keys() & words[: 2 if len(words) == 2 else 1]:
        return True
    # "Enemy" alone heads a side, but with another word it is likelier a name.
    means_all = len(words) == 1 or _WHOLE_SIDES.intersection(words) or "characters" in words
    return bool(means_all and side_words().keys() & words and side_named_by(cell))


def headings_in_a_list(rows: Sequence[Row], side_above: str | None) -> set[int]:
    """The numbers of the rows that are surely headings, though any lone cell there could be a name."""
    sure, likely = set(), {}
    for row, below in pairwise(rows):
        cell = row.lone_cell
        if _MARKED.fullmatch(cell) or folded(cell) in _WHOLE_SIDES:
            sure.add(row.number)
        if is_heading(cell) and not is_heading(below.lone_cell) and (side := side_named_by(cell)):
            likely[row.number] = side
    # One "Monster" is a character. Where the other side has such a row too, they divide the list.
    return sure | likely.keys() if {side_above, *likely.values()} >= GROUPS.keys() else sure


def is_total(name: str, known: Container[str]) -> bool:
    """Whether a name labels a row of totals. ``known`` are the words for columns.

    >>> [is_total(one, {"life"}) for one in ("Party total", "Total life", "Average Joe")]
    [True, True, False]
    """
    words = set(words_of(name))
    others = words - TOTALS - BESIDE_A_TOTAL - HEADINGS
    return bool(words & TOTALS) and all(word in known or side_named_by(word) for word in others)


@dataclass
class Sides:
    """The side in force while a sheet is read from the top. ``of_sheet`` holds where no heading does.

    ``is_assumed`` says that a heading of unknown meaning has come since, which the preview has to tell.
    """

    of_sheet: str | None = None
    of_heading: str | None = None
    is_assumed: bool = False
    _has_characters: bool = False
    # The heading that has set the side, until a character stands below it.
    _unused_heading: str = ""

    @property
    def current(self) -> str | None:
        return self.of_heading or self.of_sheet

    def pass_heading(self, row: Row, *, is_title: bool) -> None:
        """An unknown title ends the side before it, unless it is a subtitle: "Enemies", then "Act 2"."""
        if side := side_named_by(row.lone_cell):
            self.of_heading, self.is_assumed, self._unused_heading = side, False, row.lone_cell
        elif is_title:
            is_subtitle = 0 < len(words_of(self._unused_heading)) <= 2
            self.of_heading = self.of_heading if is_subtitle else None
            self.is_assumed = self._has_characters or is_subtitle
        elif row.lone_cell and self.of_heading:
            self.is_assumed = True

    def pass_header(self) -> None:
        """Below the players, a table without a title can still be one of enemies by its columns."""
        if self.of_heading == "player" and not self._unused_heading and not self.of_sheet:
            self.of_heading = None

    def pass_character(self) -> None:
        self._has_characters, self._unused_heading = True, ""
