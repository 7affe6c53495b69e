"""Whether a party that has the right shape also makes sense."""

import re
from dataclasses import fields, is_dataclass
from functools import lru_cache
from typing import Any

from scarbook.play.characters.commands import MOST_CHARACTERS
from scarbook.play.clock.running import deadlines, prompts
from scarbook.play.forms.form import NAME_LIMIT, NOTES_LIMIT, Form
from scarbook.play.party import AnyCharacter, AnyParty
from scarbook.play.same import Same

_LARGEST_NUMBER = 10**15
_LONGEST_LIST = 5000
_NUMBERS, _COLLECTIONS = (int, float), (tuple, dict)
_MOST_REMEMBERED = 1000
# Characters that have passed, each with the rest of the party as it was then.
_sound: set[object] = set()


def check_whole_party(party: AnyParty, characters: list[AnyCharacter]) -> None:
    """Remembers who has passed, since a tab that follows another reads the whole save after every tap."""
    shared_parts = Same(party.rules), Same(party.clock), Same(party.shared)
    around = shared_parts, party.last_id, repr((party.settings, party.fight))
    unknown = [one for one in characters if (Same(one), around) not in _sound]
    check_party(party, unknown)
    if len(_sound) > _MOST_REMEMBERED:
        _sound.clear()
    _sound.update((Same(one), around) for one in unknown)


def check_party(party: AnyParty, characters: list[AnyCharacter], earlier: AnyParty | None = None) -> None:
    """Raises ``ValueError``, naming the field.

    ``earlier`` has passed under the same rules, and ``characters`` are those that it did not have.
    """
    if len(party.characters) > MOST_CHARACTERS:
        raise ValueError(f"characters: more than {MOST_CHARACTERS}")
    names = [party.name, *(one.name for one in characters), *(one.name for one in party.encounters)]
    names += [attack.name for one in characters for attack in one.attacks]
    if any(not 0 < len(name) <= NAME_LIMIT for name in names):
        raise ValueError(f"name: empty, or longer than {NAME_LIMIT}")
    if any(character.id > party.last_id for character in characters):
        raise ValueError("last_id: lower than a character's id")
    if not earlier or party.shared is not earlier.shared:
        _check_bounds("party", party.shared)
    for part in (party.clock, party.fight, party.last_id, party.kept_conditions, *characters):
        _check_bounds("party", part)
    for encounter in party.encounters:
        _check_bounds("encounters", (encounter.id, encounter.kept_at))
    if any(one.origin and not re.fullmatch("[0-9a-f]{16}", one.origin.identity) for one in characters):
        raise ValueError("identity: malformed")
    if party.settings:
        _check_settings(party)
    try:
        party.rules.status(party)
        party.rules.tools(party)
        for character in characters:
            party.rules.face(party, character)
            if character.origin:
                party.rules.face(party, character.origin.common)
            deadlines(party, character)
        list(prompts(party, characters))
    except (ArithmeticError, LookupError, TypeError, ValueError) as error:
        raise ValueError(f"sheet: {error!r}"[:200]) from error


def _check_settings(party: AnyParty) -> None:
    alternatives = {one.key: one for ruling in party.rules.rulings for one in ruling.alternatives}
    unset = party.rules.new_party("Unset")
    for key, value in party.settings.items():
        form = Form({key: value})
        if key not in alternatives or alternatives[key].ask(form, unset) != value or not form.complete:
            raise ValueError(f"settings: {key[:40]}")


def _check_bounds(
    name: str, value: object, low: float = -_LARGEST_NUMBER, high: float = _LARGEST_NUMBER
) -> None:
    if isinstance(value, _NUMBERS):
        if not low <= value <= high:
            raise ValueError(f"{name}: not from {low} to {high}")
    elif isinstance(value, str):
        if len(value) > NOTES_LIMIT:
            raise ValueError(f"{name}: too long")
    elif isinstance(value, _COLLECTIONS):
        if len(value) > _LONGEST_LIST:
            raise ValueError(f"{name}: too long")
        items = value.values() if isinstance(value, dict) else value
        for item in (min(items), max(items)) if {*map(type, items)} == {int} else items:
            _check_bounds(name, item, low, high)
    elif value is not None:
        kind: Any = type(value)
        for field, least, most in _bounds_of(kind):
            _check_bounds(field, getattr(value, field), least, most)


@lru_cache(maxsize=256)
def _bounds_of(kind: Any) -> list[tuple[Any, ...]]:
    widest = (-_LARGEST_NUMBER, _LARGEST_NUMBER)
    return (
        [(one.name, *one.metadata.get("within", widest)) for one in fields(kind)]
        if is_dataclass(kind)
        else []
    )
