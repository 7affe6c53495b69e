"""What time will do to a character if nothing else happens. It is a real skip, played on a copy."""

from dataclasses import replace
from typing import NamedTuple

from scarbook.play.game.wrapper import Wrapper
from scarbook.play.party import AnyCharacter, AnyParty
from scarbook.play.step import Done, step

_HORIZON = {"do": "skip", "amount": 9999, "unit": "weeks", "app_rolls": True}


class Forecast(NamedTuple):
    """With neither time set, the character stays hurt until somebody does something."""

    fit_at: int | None = None
    dying_at: int | None = None


def forecast(party: AnyParty, character: AnyCharacter) -> Forecast:
    """By the game alone: an add-on has its own outlook, and may roll every round until the horizon."""
    rules, clock = party.rules, replace(party.clock, skip=None, playing_until=None, put_off=())
    while isinstance(rules, Wrapper) and rules.files.add_ons:
        rules = rules.inner
    characters = (replace(character, conditions=(), supplies=()),)
    alone = replace(party, rules=rules, characters=characters, clock=clock, fight=None)
    # In a game in Python, dice decide what a wound does, never when: any face gives the same times.
    result = step(alone, _HORIZON, lambda sides: sides)
    if not isinstance(result, Done):
        return Forecast()
    if result.party.clock.skip:
        return Forecast(dying_at=result.party.now)
    if rules.hurt(result.party, result.party.characters[0]) != "unhurt":
        return Forecast()
    told_at = [fact.at - clock.offset for fact in result.facts if fact.who and not fact.summary]
    return Forecast(max(told_at, default=party.now))
