"""The attacks in a dnd5e actor's items: from their activities since version 4, and from the item before."""

import re
from typing import Any, NamedTuple, TypeAlias

from scarbook.importing.creatures.fifth import DAMAGE_TYPES, Damage, saving, with_damage
from scarbook.importing.creatures.reading import Draft, values_in, words_in
from scarbook.play.importing.given import Given, actor_system

_TERM = re.compile(r"([+-]*)(?:([0-9]{0,3})d([0-9]{1,3})|([0-9]{1,4}))(?=[+-]|$)")
_LONGEST_FORMULA = 300
# Its name within the item, how it is rolled, and its damage.
_Attack: TypeAlias = tuple[str, dict[str, Any], list[Damage]]


class UnreadError(Exception):
    """Holds the formula."""


class Actor(NamedTuple):
    system: Given
    modifiers: dict[str, int]
    proficiency: int
    level: int

    @property
    def casting(self) -> str:
        return words_in(self.system.at("attributes", "spellcasting")) or "int"

    def formula(self, *parts: object, mod: int = 0, times: int = 1) -> str:
        """The sum of the parts as plain dice or a number. ``times`` multiplies the dice."""
        written = "+".join(str(part) for part in parts if part not in (None, ""))[:_LONGEST_FORMULA]
        known = {f"@abilities.{name}.mod": value for name, value in self.modifiers.items()}
        known |= {"@mod": mod, "@prof": self.proficiency, "@attributes.prof": self.proficiency}
        bare = re.sub(r"\[[^][]*\]|\s", "", written)
        bare = re.sub(r"@[\w.]+", lambda name: str(known.get(name[0], name[0])), bare)
        if _TERM.sub("", bare):
            raise UnreadError(written)
        dice, number = "", 0
        for signs, count, sides, flat in _TERM.findall(bare):
            sign = "+-"[signs.count("-") % 2]
            dice += f"{sign}{int(count or 1) * times}d{sides}" if sides else ""
            number += int(f"{sign}{flat or 0}")
        return (dice + (f"{number:+}" if number else "")).lstrip("+") or "0"

    def number(self, *parts: Given, mod: int = 0) -> int:
        if "d" in (total := self.formula(*(part.value for part in parts), mod=mod)):
            raise UnreadError(total)
        return int(total)

    def difficulty(self, way: str, flat: Given) -> int:
        if way in ("", "flat"):
            return self.number(flat)
        ability = self.casting if way.startswith("spell") else way
        return 8 + self.proficiency + self.modifiers.get(ability, 0)


class _Item:
    def __init__(self, actor: Actor, item: Given) -> None:
        self.actor, self.system, self.kind = actor, actor_system(item), item.at("type").value
        is_cantrip = self.kind == "spell" and self.system.at("level").value == 0
        self.growth = (actor.level + 1) // 6 + 1 if is_cantrip else 1

    def modifier(self, named: Given, *, is_ranged: bool) -> int:
        modifiers, ability, properties = self.actor.modifiers, words_in(named), self.system.at("properties")
        if ability in modifiers or ability == "none":
            return modifiers.get(ability, 0)
        if ability or self.kind == "spell":
            return modifiers.get(self.actor.casting, 0)
        is_finesse = properties.at("fin").is_on or "fin" in map(words_in, values_in(properties))
        is_natural = self.system.at("activities").found and self.system.at("type", "value").value == "natural"
        if is_finesse or is_natural:
            return max(modifiers["str"], modifiers["dex"])
        return modifiers["dex" if is_ranged else "str"]

    def to_hit(self, way: str, bonus: Given, mod: int, *, is_flat: bool) -> dict[str, Any]:
        if is_flat:
            return {"to_hit": self.actor.number(bonus, mod=mod)}
        is_trained = self.system.at("proficient").value not in (0, False)
        bonuses = bonus, self.system.at("magicalBonus"), self.actor.system.at("bonuses", way, "attack")
        return {"to_hit": mod + is_trained * self.actor.proficiency + self.actor.number(*bonuses, mod=mod)}

    def extras(self, way: str) -> list[object]:
        return [self.system.at("magicalBonus").value, self.actor.system.at("bonuses", way, "damage").value]


def read_item(draft: Draft, actor: Actor, given: Given) -> None:
    item, name = _Item(actor, given), given.at("name").label
    activities = item.system.at("activities")
    try:
        if activities.found:
            attacks = [one for activity in values_in(activities) for one in _of_activity(item, activity)]
        else:
            attacks = _of_old_item(item)
    except UnreadError as error:
        draft.not_read(name, error)
        return
    attacks = [one for one in attacks if one[2]]
    for place, (own, answers, parts) in enumerate(attacks):
        with_damage(draft, f"{name} ({own})" if place and own else name, answers, parts)
    if not attacks and item.kind in ("weapon", "feat", "spell"):
        draft.passed_over.append(name)


def _of_activity(item: _Item, activity: Given) -> list[_Attack]:
    actor, attack, save = item.actor, activity.at("attack"), activity.at("save")
    parts, name = values_in(activity.at("damage", "parts")), activity.at("name").label
    if activity.at("type").value == "save":
        named = save.at("ability")
        abilities = map(words_in, [named] if words_in(named) else values_in(named))
        if not (ability := next((one for one in abilities if one in actor.modifiers), "")):
            return []
        way = words_in(save.at("dc", "calculation"))
        mod = actor.modifiers.get(way, actor.modifiers.get(actor.casting, 0))
        halves = activity.at("damage", "onSave").value != "none"
        answers = saving(ability, actor.difficulty(way, save.at("dc", "formula")), halves=halves)
        return [(name or "save", answers, [one for part in parts for one in _part(item, part, mod)])]
    if activity.at("type").value != "attack":
        return []
    reach = words_in(attack.at("type", "value")) or words_in(item.system.at("type", "value"))
    is_ranged = reach == "ranged" or reach.endswith("R")
    mod = item.modifier(attack.at("ability"), is_ranged=is_ranged)
    way = f"{'mr'[is_ranged]}{'s' if item.kind == 'spell' else 'w'}ak"
    damage = [one for part in parts for one in _part(item, part, mod)]
    if item.kind == "weapon" and activity.at("damage", "includeBase").value is not False:
        damage[:0] = _part(item, item.system.at("damage", "base"), mod, item.extras(way))
    return [(name, item.to_hit(way, attack.at("bonus"), mod, is_flat=attack.at("flat").is_on), damage)]


def _part(item: _Item, part: Given, mod: int, of_a_weapon: list[object] | None = None) -> list[Damage]:
    """A weapon's own dice get the modifier, unless they name it themselves."""
    count, sides = part.at("number").whole(0, 999), part.at("denomination").whole(0, 999)
    terms = [f"{count}d{sides}" if count and sides else "", part.at("bonus").value]
    if part.at("custom", "enabled").is_on:
        terms = [part.at("custom", "formula").value]
    if not any(terms):
        return []
    if of_a_weapon is not None:
        lacks_it = "@mod" not in str(terms) and "d" in item.actor.formula(*terms)
        terms += [*of_a_weapon, mod if lacks_it else ""]
    kinds = [words_in(one) for one in values_in(part.at("types"))]
    times = item.growth if part.at("scaling", "mode").value else 1
    return _damage(item.actor.formula(*terms, mod=mod, times=times), kinds[0] if len(kinds) == 1 else "")


def _damage(amount: str, kind: str) -> list[Damage]:
    if kind in ("healing", "temphp"):
        return []
    return [Damage("0" if amount.startswith("-") else amount, kind if kind in DAMAGE_TYPES else "")]


def _of_old_item(item: _Item) -> list[_Attack]:
    """Such a file does not say whether a save halves, but its description does."""
    actor, system, save = item.actor, item.system, item.system.at("save")
    way = words_in(system.at("actionType"))
    mod = item.modifier(system.at("ability"), is_ranged=way == "rwak")
    times = item.growth if system.at("scaling", "mode").value == "cantrip" else 1
    damage: list[Damage] = []
    for place, part in enumerate(values_in(system.at("damage", "parts")) if way else ()):
        formula, kind, *_rest = *(one.value for one in values_in(part)), "", ""
        extras = item.extras(way) if not place else []
        damage += _damage(actor.formula(formula, *extras, mod=mod, times=times), str(kind))
    attacks: list[_Attack] = []
    if way.endswith("ak"):
        bonus = system.at("attackBonus") if system.at("attackBonus").found else system.at("attack", "bonus")
        attacks.append(("", item.to_hit(way, bonus, mod, is_flat=system.at("attack", "flat").is_on), damage))
        other = words_in(system.at("formula"))
        kinds = [kind for kind in DAMAGE_TYPES if f"[{kind}]" in other]
        damage = _damage(actor.formula(other, mod=mod), kinds[0] if kinds else "") if other else []
    if (ability := words_in(save.at("ability"))) in actor.modifiers:
        difficulty = actor.difficulty(words_in(save.at("scaling")), save.at("dc"))
        halves = "half" in words_in(system.at("description", "value")).lower()
        attacks.append(("save", saving(ability, difficulty, halves=halves), damage))
    return attacks
