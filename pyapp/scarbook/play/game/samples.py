"""The party that ``#demo=KEY`` opens."""

from collections.abc import Sequence

from scarbook.widgets import Command
from scarbook.words import Text, _


class Samples:
    """Without these, the sample is an empty party."""

    sample_name: Text = _("Sample")
    sample: Sequence[Command] = ()
    """The commands that make it. An answer may be a text, to be translated."""
    sample_tips: Sequence[Text] = ()
    """A few things to try in it."""


def newcomer(name: Text, **answers: object) -> Command:
    """A sample's characters get the ids 1, 2, 3 and so on."""
    return {"do": "add_character", "name": name, **answers}


def armed(*attacks: Sequence[Command]) -> list[Command]:
    """Saved attacks for the first characters of a sample, in order."""
    return [{"do": "attack.add", "who": who, **one} for who, own in enumerate(attacks, 1) for one in own]


def fight_by_initiative(*scores: int) -> Command:
    """With a score for each character of a sample, in order."""
    rolled = {f"initiative_{who}": score for who, score in enumerate(scores, 1)}
    return {"do": "start_fight", "order": "initiative", **rolled}
