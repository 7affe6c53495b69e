"""How much of a character the players may know."""

from typing import Literal, TypeAlias

from scarbook.play.game.looks import Hurt
from scarbook.play.party import AnyCharacter, AnyParty
from scarbook.widgets import Tone
from scarbook.words import Text, _

Sight: TypeAlias = Literal["hidden", "veiled", "open"]
"""Nothing; the name and a rough state; or the numbers too."""
SIGHTS: tuple[Sight, ...] = ("hidden", "veiled", "open")

# How a character is doing, in a word that gives no number away.
ROUGHLY: dict[Hurt, tuple[Text, Tone]] = {
    "unhurt": (_.phrase("looks_unhurt", "Unhurt"), "good"),
    "hurt": (_.phrase("looks_hurt", "Hurt"), "mild"),
    "badly": (_.phrase("looks_badly", "Badly hurt"), "serious"),
    "gone": (_.phrase("looks_gone", "Down"), "grave"),
}


def sight_of(party: AnyParty, character: AnyCharacter, reader: int = 0) -> Sight:
    """``reader`` is a player's id, or 0 for the whole table."""
    if character.id == reader:
        return "open"
    if character.hidden:
        return "hidden"
    is_open = character.revealed if character.side == "enemy" else not party.private_numbers
    return "open" if is_open else "veiled"


def least(*sights: Sight) -> Sight:
    return min(sights, key=SIGHTS.index)


def looks_of(party: AnyParty, character: AnyCharacter) -> Hurt:
    """All that an onlooker sees. Whoever is down looks gone."""
    return "gone" if party.rules.is_down(party, character) else party.rules.hurt(party, character)


def rough_state(party: AnyParty, character: AnyCharacter) -> tuple[Text, Tone]:
    return ROUGHLY[looks_of(party, character)]
