"""What a reader of creatures gives: each of them, with what could not be taken over."""

from collections.abc import Sequence
from typing import NamedTuple

from scarbook.play.characters.creatures import Creature
from scarbook.play.party import Side
from scarbook.words import Text, _, some_of

_MOST_NAMED = 30


class Reading(NamedTuple):
    """``doubts`` may change how it plays. ``passed_over`` names what a wound tracker has no place for."""

    creature: Creature
    side: Side
    doubts: Sequence[Text]
    passed_over: Sequence[str]

    @property
    def remarks(self) -> list[Text]:
        names = some_of(self.passed_over, _MOST_NAMED)
        return [*self.doubts, *([_("Not taken over: {names}", names=names)] if names else [])]


class Found(NamedTuple):
    """``problems`` are about the file, or about those in it that could not be read at all."""

    game: str
    readings: Sequence[Reading]
    problems: Sequence[Text] = ()
