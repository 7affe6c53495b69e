"""Ranks: their ladder, and reading one as it was typed."""

import re
from typing import NamedTuple

from scarbook.play.typed import BadInputError
from scarbook.rules.servants.words import _
from scarbook.words import listed

USUAL_LADDER = "F, E, D, C, B, A, EX"
_MOST_RANKS = 20
_LONGEST_NAME = 8
_LOOK_ALIKES = str.maketrans("АВСЕХ−–", "ABCEX--")


class Ladder(NamedTuple):
    """Ranks from the lowest, which has the height 0. A plus is half a rank up, a minus half a rank down."""

    names: tuple[str, ...]

    def height(self, typed: str) -> float:
        """Raises ``BadInputError`` for what is not a rank on this ladder.

        >>> read_ladder(USUAL_LADDER).height("с+")
        3.5
        """
        match = re.fullmatch(r"([^+-]+)(\+{0,3}|-)", _folded(typed))
        folded = [_folded(name) for name in self.names]
        if not match or match[1] not in folded:
            ranks = listed(self.names)
            raise BadInputError(
                _("That is not a rank. Use one of these, with + if need be: {ranks}", ranks=ranks)
            )
        return folded.index(match[1]) + (match[2].count("+") - match[2].count("-")) / 2

    def optional_height(self, typed: str) -> float | None:
        return self.height(typed) if typed else None

    def name(self, height: float) -> str:
        if height < 0:
            return f"{self.names[0]}−"
        step = min(int(height), len(self.names) - 1)
        return self.names[step] + "+" * int(2 * (height - step))

    def spelled(self, typed: str) -> str:
        """A typed rank in the ladder's own letters, with its signs as they were typed."""
        letters = _folded(typed).rstrip("+-")
        signs = _folded(typed).removeprefix(letters).replace("-", "−")
        return typed and self.name(self.height(letters)) + signs


def read_ladder(typed: str) -> Ladder:
    """Raises ``BadInputError``, saying what is wrong with the list."""
    names = tuple(re.findall(r"[^\s,;<]+", typed))
    if not 2 <= len(names) <= _MOST_RANKS:
        raise BadInputError(
            _("List 2 to {most} ranks, lowest first, with commas between them.", most=_MOST_RANKS)
        )
    for place, name in enumerate(names):
        if len(name) > _LONGEST_NAME or re.search(r"[+-]", _folded(name)):
            problem = _("A rank has no plus or minus and at most {most} letters: {name}")
            raise BadInputError(problem(most=_LONGEST_NAME, name=name))
        if _folded(name) in map(_folded, names[:place]):
            raise BadInputError(_("This rank is listed twice: {name}", name=name))
    return Ladder(names)


def _folded(typed: str) -> str:
    """On a Russian keyboard, А, В, С and Е look just like the Latin ranks."""
    return typed.upper().translate(_LOOK_ALIKES).replace(" ", "")
