"""A stat block from Improved Initiative, and the export of its whole library."""

import re
from contextlib import suppress

from scarbook.importing.creatures import fifth
from scarbook.importing.creatures.prose import read_action
from scarbook.importing.creatures.reading import Draft, inside, needed, values_in, words_in
from scarbook.importing.found import Reading
from scarbook.play.forms.typed import BadInputError
from scarbook.play.importing.given import Given
from scarbook.saves.format.bounded import read_json

_ENTRY = re.compile(r"(?:ImprovedInitiative\.)?(?:Creatures|PersistentCharacters|PlayerCharacters)\..")
_FEATURES = ("Actions", "BonusActions", "Reactions", "LegendaryActions", "MythicActions", "Traits")


def library(file: Given) -> list[Given]:
    """Older exports hold each entry as JSON within a string."""
    entries = []
    for key, entry in file.value.items() if isinstance(file.value, dict) else ():
        if _ENTRY.match(key):
            given = Given(entry, key)
            with suppress(BadInputError):
                given = Given(read_json(entry), key) if isinstance(entry, str) else given
            entries.append(inside(given, "StatBlock"))
    return entries


def recognises(one: Given) -> bool:
    return one.at("HP", "Value").found or one.at("Abilities", "Str").found


def read(one: Given) -> Reading:
    """The name is optional in the tool's own editor."""
    draft = Draft(one.at("Name"), "player" if one.at("Player").value == "player" else "enemy")
    dice = re.search(r"\d+d\d+(?: ?[+−-] ?\d+)?", words_in(one.at("HP", "Notes"))[:100])
    draft.set_hit_points(needed(one.at("HP", "Value"), 1, 9999), dice and dice[0])
    draft.stats["armor_class"] = needed(one.at("AC", "Value"), 0, 99)
    scores = [one.at("Abilities", ability[:3].title()).whole(0, 99, 10) for ability in fifth.ABILITIES]
    saves = values_in(one.at("Saves"))
    listed = {save.at("Name").label[:3].lower(): save.at("Modifier").whole(-99, 99) for save in saves}
    fifth.set_saves(draft, scores, listed)
    # The tool adds this to the Dexterity modifier.
    draft.stats["initiative_bonus"] = fifth.modifier(scores[1]) + one.at("InitiativeModifier").whole(-50, 50)
    for key, name in fifth.DEFENCES.items():
        fifth.set_defence(draft, key, _listed(one.at(f"Damage{name.title()}")))
    fifth.set_defence(draft, "immune", _listed(one.at("ConditionImmunities")))
    fifth.set_challenge(draft, one.at("Challenge").value if draft.side == "enemy" else "")
    for action in (action for key in _FEATURES for action in values_in(one.at(key))):
        usage = action.at("Usage").label
        name = action.at("Name").label + (f" ({usage})" if usage else "")
        read_action(draft, name, words_in(action.at("Content")))
    return draft.done()


def _listed(given: Given) -> str:
    """The tool cuts a sentence at its commas, which parts "bludgeoning" from "from nonmagical attacks"."""
    return words_in(given) or ", ".join(map(words_in, values_in(given)))
