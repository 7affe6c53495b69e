"""What several parts of a screen ask about every character, worked out once for each change."""

from typing import NamedTuple

from scarbook.play.clock.running import deadlines, prompts
from scarbook.play.game.time import Deadline, Prompt
from scarbook.play.party import AnyCharacter, AnyParty
from scarbook.play.questions import stops
from scarbook.screens.reusing import Reused

_known = Reused()


class Standing(NamedTuple):
    prompts: tuple[Prompt, ...]
    next_crisis: Deadline | None
    is_down: bool
    holds_the_round: bool


def standings(party: AnyParty) -> dict[int, Standing]:
    """By the characters' ids."""
    return _known.for_each(party, _standing)


def _standing(character: AnyCharacter, party: AnyParty) -> Standing:
    pending = tuple(prompts(party, [character]))
    holds_the_round = any(stops(party, character.id, one) == "time" for one in pending)
    return Standing(
        pending, next_crisis(party, character), party.rules.is_down(party, character), holds_the_round
    )


def next_crisis(party: AnyParty, character: AnyCharacter) -> Deadline | None:
    crises = (one for one in deadlines(party, character) if one.crisis)
    return min(crises, key=lambda one: one.at, default=None)


def is_round_held(party: AnyParty) -> bool:
    return any(one.holds_the_round for one in standings(party).values())


def running_timers(party: AnyParty) -> list[tuple[Deadline, AnyCharacter]]:
    """Everyone's deadlines, the nearest first."""
    ahead = ((deadline, one) for one in party.characters for deadline in deadlines(party, one))
    return sorted(ahead, key=lambda timer: timer[0].at)
