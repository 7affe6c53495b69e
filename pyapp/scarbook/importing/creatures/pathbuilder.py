"""A character from Pathbuilder 2e's "Export JSON", for the shelf's Pathfinder."""

import re

from scarbook.importing.creatures.fifth import Damage, modifier, with_damage
from scarbook.importing.creatures.reading import Draft, inside, needed, values_in, words_in
from scarbook.importing.found import Reading
from scarbook.play.importing.given import Given

GAME = "pathfinder2"

_ABILITY_OF = {"perception": "wis", "fortitude": "con", "reflex": "dex", "will": "wis"}
_TYPES = {
    "b": "bludgeoning",
    "p": "piercing",
    "s": "slashing",
    "positive": "vitality",
    "negative": "void",
    **{
        kind: kind
        for kind in (
            *("bludgeoning", "piercing", "slashing", "bleed", "acid", "cold", "electricity", "fire"),
            *("force", "mental", "poison", "sonic", "spirit", "vitality", "void"),
        )
    },
}
_EXTRA = re.compile(r"\+? ?([0-9]{1,2}d[0-9]{1,2}|[0-9]{1,2}) (\w+)")


def recognises(one: Given) -> bool:
    return inside(one, "build").at("attributes", "classhp").found


def read(one: Given) -> Reading:
    build = inside(one, "build")
    draft, level = Draft(build.at("name"), "player"), needed(build.at("level"), 0, 30)
    modifiers = {
        name: modifier(build.at("abilities", name).whole(0, 99, 10)) for name in ("con", "dex", "wis")
    }
    ancestry, bonus, of_class, each = (
        build.at("attributes", key).whole(-99, 999)
        for key in ("ancestryhp", "bonushp", "classhp", "bonushpPerLevel")
    )
    draft.stats = {
        "max_hp": ancestry + bonus + level * (of_class + each + modifiers["con"]),
        "armor_class": needed(build.at("acTotal", "acTotal"), 0, 99),
        "level": level,
        "constitution": modifiers["con"],
    }
    worn = (armour.at("res") for armour in values_in(build.at("armor")) if armour.at("worn").is_on)
    resilient = max(map(_grade, worn), default=0)
    for key, ability in _ABILITY_OF.items():
        rank = build.at("proficiencies", key).whole(0, 8)
        item = build.at("mods", key.title(), "Item Bonus").whole(-9, 9)
        # Item bonuses do not add up, and an export may list the rune in both places.
        item = item if key == "perception" else max(item, resilient)
        draft.stats[key] = modifiers[ability] + (rank + level if rank else 0) + item
    _read_resistances(draft, build.at("resistances"))
    for weapon in values_in(build.at("weapons")):
        _read_weapon(draft, weapon)
    for key in ("spellCasters", "pets", "familiars"):
        draft.passed_over += [each.at("name").label or key for each in values_in(build.at(key))]
    return draft.done()


def _grade(rune: Given) -> int:
    """1 for a striking or resilient rune, 2 for a greater and 3 for a major one."""
    name = words_in(rune).lower()
    return 3 if "major" in name else 2 if "greater" in name else 1 if name else 0


def _read_resistances(draft: Draft, listed: Given) -> None:
    amounts: dict[str, int] = {}
    for written in map(words_in, values_in(listed)):
        found = re.fullmatch(r"(\w+) ([0-9]{1,3})", written.strip().lower())
        if found and found[1] in ("physical", "all"):
            draft.stats[f"resists_{found[1]}"] = int(found[2])
        elif found and found[1] in _TYPES:
            amounts[_TYPES[found[1]]] = max(int(found[2]), amounts.get(_TYPES[found[1]], 0))
        else:
            draft.only_note(f"Resistance: {written}")
    if amounts:
        draft.stats["resistances"] = ", ".join(f"{kind} {amount}" for kind, amount in amounts.items())


def _read_weapon(draft: Draft, weapon: Given) -> None:
    name, die = weapon.at("display").label or weapon.at("name").label, words_in(weapon.at("die"))
    if not re.fullmatch("d[0-9]{1,2}", die):
        draft.passed_over.append(name)
        return
    bonus = weapon.at("damageBonus").whole(-99, 99)
    dice = f"{1 + _grade(weapon.at('str'))}{die}{f'{bonus:+}' if bonus else ''}"
    parts = [Damage(dice, _TYPES.get(words_in(weapon.at("damageType")).lower(), ""))]
    for written in map(words_in, values_in(weapon.at("extraDamage"))):
        extra = _EXTRA.fullmatch(written.strip().lower())
        if extra and extra[2] in _TYPES:
            parts.append(Damage(extra[1], _TYPES[extra[2]]))
        else:
            draft.not_read(name, written)
    # Older exports hold no totals.
    if not weapon.at("attack").found:
        draft.not_read(name, "attack, damageBonus")
    to_hit = {"to_hit": weapon.at("attack").whole(-99, 99)} if weapon.at("attack").found else {}
    with_damage(draft, name, to_hit, parts)
