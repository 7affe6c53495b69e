"""The template and the exported roster, in the columns that ``tables`` reads: stats only, no wounds."""

from dataclasses import replace
from typing import Any

from scarbook.importing.tables.attacks import write_attacks
from scarbook.importing.tables.cells import written
from scarbook.importing.tables.columns import SIDE, SWITCH, columns_for
from scarbook.play.characters.creatures import fitted_attack
from scarbook.play.importing.arrival import Column, Stat, arrive, spelled
from scarbook.play.importing.given import Given
from scarbook.play.party import AnyCharacter, AnyParty, Attack, Side
from scarbook.words import Text, render

_SIDES: tuple[Side, ...] = ("player", "enemy")


def write_roster(party: AnyParty, language: str) -> str:
    """In the template's columns, and any rare one that a character needs."""
    columns, rows = columns_for(party.rules), [_stats(party, one, language) for one in party.characters]
    usual = [_stats(party, one, language) for one in _examples(party, language)]
    keys = [key for key in columns if any(key in row for row in (*usual, *rows))]
    grid = [[_shown(columns[key], row[key], language) if key in row else "" for key in keys] for row in rows]
    return written([[columns[key].label.render(language) for key in keys], *grid], language)


def roster_template(party: AnyParty, language: str) -> str:
    """Its enemy has the attacks of one of the game's own, to show how they are written."""
    player, enemy = _examples(party, language)
    enemy = replace(enemy, attacks=_example_attacks(party, language))
    return write_roster(replace(party, characters=(player, enemy)), language)


def _example_attacks(party: AnyParty, language: str) -> tuple[Attack, ...]:
    armed = next((one.attacks for one in party.rules.enemies.values() if one.attacks), ())
    named: list[dict[str, Any]] = [dict(one) for one in armed[:2]]
    asked = (fitted_attack(party, one | {"name": render(one["name"], language)}) for one in named)
    return tuple(attack for attack, form in asked if form.complete)


def _examples(party: AnyParty, language: str) -> list[AnyCharacter]:
    names = {side: Given(f"{render(SIDE.choices[side][0], language)} 1") for side in _SIDES}
    return [arrive(party, side, {"name": name}).character for side, name in names.items()]


def _stats(party: AnyParty, character: AnyCharacter, language: str) -> dict[str, Stat]:
    attacks = {"attacks": write_attacks(party, character.attacks, language)} if character.attacks else {}
    stats = {**attacks, **party.rules.importer.row(party, character.sheet)}
    return {"name": character.name, "side": character.side, **stats, "notes": character.notes}


def _shown(column: Column, stat: Stat, language: str) -> str | float:
    if column.kind == "switch":
        return render(SWITCH[bool(stat)][0], language).lower()
    shown = spelled(column, stat)
    return shown.render(language) if isinstance(shown, Text) else shown
