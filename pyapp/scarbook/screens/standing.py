"""What several parts of a screen ask about every character, worked out once for each change."""

from typing import NamedTuple

from scarbook.play.clock.running import deadlines, past_and_coming, prompts
from scarbook.play.game.time import Deadline, Prompt
from scarbook.play.party import AnyCharacter, AnyParty
from scarbook.play.questions import stops
from scarbook.screens.reusing import Reused

_known = Reused()


class Standing(NamedTuple):
    prompts: tuple[Prompt, ...]
    # Past ones too: in most games a new round then changes nothing here.
    crises: list[Deadline]
    is_down: bool
    holds_the_round: bool

    def next_crisis(self, party: AnyParty) -> Deadline | None:
        return next((one for one in self.crises if one.at > party.now), None) if self.crises else None


def standings(party: AnyParty) -> dict[int, Standing]:
    """By the characters' ids."""
    return _known.for_each(party, _standing)


def _standing(character: AnyCharacter, party: AnyParty) -> Standing:
    pending = tuple(prompts(party, [character]))
    holds_the_round = any(stops(party, character.id, one) == "time" for one in pending)
    crises = sorted((one for one in past_and_coming(party, character) if one.crisis), key=lambda one: one.at)
    return Standing(pending, crises, party.rules.is_down(party, character), holds_the_round)


def is_round_held(party: AnyParty) -> bool:
    return any(one.holds_the_round for one in standings(party).values())


def running_timers(party: AnyParty) -> list[tuple[Deadline, AnyCharacter]]:
    """Everyone's deadlines, the nearest first."""
    ahead = ((deadline, one) for one in party.characters for deadline in deadlines(party, one))
    return sorted(ahead, key=lambda timer: timer[0].at)
