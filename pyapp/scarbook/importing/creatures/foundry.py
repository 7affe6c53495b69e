"""An actor exported from Foundry's dnd5e. The file holds what was entered, so totals are worked out here."""

import re
from fractions import Fraction

from scarbook.importing.creatures import fifth
from scarbook.importing.creatures.foundry_items import Actor, UnreadError, read_item
from scarbook.importing.creatures.reading import Draft, needed, values_in, words_in
from scarbook.importing.found import Reading
from scarbook.play.importing.given import Given, actor_items, actor_system
from scarbook.words import _

_TRAITS = {"resistant": "dr", "vulnerable": "dv", "immune": "di"}
# Each way to be without armour: its base, and the ability that it adds beside Dexterity.
_UNARMOURED = {
    "mage": (13, ""),
    "draconic": (13, ""),
    "unarmoredMonk": (10, "wis"),
    "unarmoredBarb": (10, "con"),
    "unarmoredBard": (10, "cha"),
}


def recognises(one: Given) -> bool:
    system = actor_system(one)
    return system.at("abilities", "str", "value").found and isinstance(system.at("traits", "di").value, dict)


def read(one: Given) -> Reading:
    system, is_player = actor_system(one), one.at("type").value == "character"
    draft = Draft(one.at("name"), "player" if is_player else "enemy")
    scores = [system.at("abilities", name[:3], "value").whole(0, 99, 10) for name in fifth.ABILITIES]
    level = sum(actor_system(item).at("levels").whole(0, 99) for item in actor_items(one, "class"))
    rating = system.at("details", "cr")
    rank = level if is_player else _challenge(rating)
    caster = system.at("details", "spellLevel").whole(0, 99)
    caster = caster or system.at("attributes", "spell", "level").whole(0, 99)
    modifiers = {name[:3]: fifth.modifier(score) for name, score in zip(fifth.ABILITIES, scores, strict=True)}
    actor = Actor(system, modifiers, (max(1, rank) + 7) // 4, level or caster or rank)
    _read_hit_points(draft, system.at("attributes", "hp"))
    draft.stats["armor_class"] = _armour_class(draft, actor, one)
    initiative = system.at("attributes", "init")
    own = modifiers.get(words_in(initiative.at("ability")), modifiers["dex"])
    extra = _bonus(draft, actor, initiative.at("bonus"), initiative.at("value"))
    draft.stats["initiative_bonus"] = own + extra
    fifth.set_saves(draft, scores, {name: _save(draft, actor, name) for name in modifiers})
    for key, trait in _TRAITS.items():
        fifth.set_defence(draft, key, _trait(system.at("traits", trait)))
    fifth.set_defence(draft, "immune", _trait(system.at("traits", "ci")))
    fifth.set_challenge(draft, rating.value)
    items = sorted(one.at("items").each(), key=lambda item: item.at("type").value != "weapon")
    for item in items:
        read_item(draft, actor, item)
    passed_on = (
        each for item in items for each in values_in(item.at("effects")) if each.at("transfer").is_on
    )
    for effect in (*values_in(one.at("effects")), *passed_on):
        if effect.at("changes").value and not effect.at("disabled").is_on:
            name = effect.at("name").label or effect.at("label").label
            draft.doubts.append(_("The active effect “{name}” is not counted.", name=name))
    return draft.done()


def _challenge(rating: Given) -> int:
    written = str(rating.value)
    return int(Fraction(written)) if re.fullmatch(r"[0-9]{1,2}(?:\.[0-9]{1,3}|/[1-9])?", written) else 0


def _read_hit_points(draft: Draft, points: Given) -> None:
    """A player's maximum is worked out by Foundry, and not exported."""
    most = points.at("max") if points.at("max").value else points.at("value")
    draft.set_hit_points(needed(most, 1, 9999), points.at("formula").value)
    if not points.at("max").value:
        draft.assume(f"HP {draft.stats['max_hp']}")


def _bonus(draft: Draft, actor: Actor, *formulas: Given) -> int:
    total = 0
    for formula in formulas:
        try:
            total += actor.number(formula)
        except UnreadError:
            draft.not_read(str(formula.place), formula.value)
    return total


def _save(draft: Draft, actor: Actor, name: str) -> int:
    ability = actor.system.at("abilities", name)
    bonuses = ability.at("bonuses", "save"), actor.system.at("bonuses", "abilities", "save")
    trained = actor.proficiency if ability.at("proficient").is_on else 0
    return actor.modifiers[name] + trained + _bonus(draft, actor, *bonuses)


def _armour_class(draft: Draft, actor: Actor, file: Given) -> int:
    entered, dexterity = actor.system.at("attributes", "ac"), actor.modifiers["dex"]
    way = words_in(entered.at("calc"))
    if way in ("", "flat"):
        return needed(entered.either("flat", "value"), 0, 99)
    armour, shield = 10 + dexterity, 0
    for worn in (actor_system(item) for item in actor_items(file, "equipment")):
        kind = words_in(worn.at("type", "value")) or words_in(worn.at("armor", "type"))
        value = worn.at("armor", "value").whole(0, 99) + worn.at("armor", "magicalBonus").whole(-9, 9)
        if worn.at("equipped").is_on and kind == "shield":
            shield = value
        elif worn.at("equipped").is_on and kind in ("light", "medium", "heavy"):
            agility = 0 if kind == "heavy" else min(dexterity, worn.at("armor", "dex").whole(0, 99, 99))
            armour = value + agility
    if way == "natural":
        armour = needed(entered.at("flat"), 0, 99)
    elif way in _UNARMOURED:
        base, ability = _UNARMOURED[way]
        armour = base + dexterity + actor.modifiers.get(ability, 0)
    elif way != "default":
        try:
            armour = actor.number(entered.at("formula")) or armour
        except UnreadError:
            draft.not_read("AC", entered.at("formula").value)
    return armour + shield


def _trait(trait: Given) -> str:
    """In words, as a stat block has it. Older files call the conditional kind "physical"."""
    kinds = [words_in(one) for one in values_in(trait.at("value"))]
    physical = [one for one in kinds if one in fifth.DAMAGE_TYPES[:3] and trait.at("bypasses").value]
    if "physical" in kinds:
        physical = list(fifth.DAMAGE_TYPES[:3])
    always = [one for one in kinds if one not in (*physical, "physical")]
    at_times = [f"{', '.join(physical)} from nonmagical attacks"] if physical else []
    return "; ".join([*always, *at_times, words_in(trait.at("custom"))])
