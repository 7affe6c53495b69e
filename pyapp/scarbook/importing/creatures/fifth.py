"""Abilities, defences and damage, in the terms of the shelf's fifth edition."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from scarbook.importing.creatures.reading import Draft

GAME = "fifth_edition"
ABILITIES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
DAMAGE_TYPES = (
    *("bludgeoning", "piercing", "slashing", "acid", "cold", "fire", "force"),
    *("lightning", "necrotic", "poison", "psychic", "radiant", "thunder"),
)
DEFENCES = {"resistant": "resistances", "vulnerable": "vulnerabilities", "immune": "immunities"}

_PHYSICAL = DAMAGE_TYPES[:3]
_FILLERS = {"and", "or", "damage", "none"}
_CONDITIONS = {
    *("blinded", "charmed", "deafened", "exhaustion", "frightened", "grappled", "incapacitated"),
    *("invisible", "paralyzed", "petrified", "poisoned", "prone", "restrained", "stunned", "unconscious"),
}
_FRACTIONS = {"0.125": "1/8", "0.25": "1/4", "0.5": "1/2"}


class Damage(NamedTuple):
    """``amount`` is dice or a number. ``kind`` may be empty."""

    amount: str
    kind: str


def damage_answers(parts: Sequence[Damage]) -> dict[str, Any]:
    """Of the first two parts, which are all that a hit has."""
    answers: dict[str, Any] = {}
    for first in parts[:1]:
        answers |= {"amount": int(first.amount)} if first.amount.isdecimal() else {"formula": first.amount}
        answers |= {"damage_type": first.kind} if first.kind else {}
    for second in parts[1:2]:
        answers |= {"second_amount": second.amount} | ({"second_type": second.kind} if second.kind else {})
    return answers


def with_damage(draft: Draft, name: str, answers: Mapping[str, Any], parts: Sequence[Damage]) -> None:
    """Adds an attack. Beyond two parts, those of one type are added up, and the rest is named."""
    if len(parts) > 2:
        kinds = dict.fromkeys(one.kind for one in parts)
        parts = [Damage("+".join(one.amount for one in parts if one.kind == kind), kind) for kind in kinds]
    for further in parts[2:]:
        draft.not_read(name, " ".join(further))
    draft.add_attack(name, {**answers, **damage_answers(parts)})


def saving(ability: str, difficulty: int, *, halves: bool) -> dict[str, Any]:
    """``ability`` may be shortened to three letters."""
    save = next(f"{one}_save" for one in ABILITIES if one[:3] == ability[:3].lower())
    return {"save": save, "save_difficulty": difficulty, "on_save": "half" if halves else "none"}


def modifier(score: int) -> int:
    return score // 2 - 5


def set_saves(draft: Draft, scores: Sequence[int], listed: Mapping[str, int]) -> None:
    """``listed`` has those that differ from the modifier, by their ability's first three letters."""
    for ability, score in zip(ABILITIES, scores, strict=True):
        draft.stats[f"{ability}_save"] = listed.get(ability[:3], modifier(score))


def set_challenge(draft: Draft, rating: object) -> None:
    if isinstance(rating, str | int | float) and (written := re.sub(r"\.0+$", "", str(rating).strip())):
        draft.notes.insert(0, f"CR {_FRACTIONS.get(written.rstrip('0'), written)}")


def set_defence(draft: Draft, key: str, written: str) -> None:
    """One that holds only at times, as against nonmagical attacks, is for the table to apply."""
    kinds = set(draft.stats.get(key, ()))
    for clause in unicodedata.normalize("NFKC", written).split(";"):
        words = re.findall(r"[^\W\d_]+", clause.lower())
        named = [word for word in words if word in DAMAGE_TYPES]
        if set(words) - {*DAMAGE_TYPES, *_FILLERS, *_CONDITIONS}:
            has_physical = any(word in _PHYSICAL for word in named)
            named = [word for word in named if has_physical and word not in _PHYSICAL]
            draft.only_note(f"{DEFENCES[key].capitalize()}: {' '.join(clause.split())}")
        else:
            draft.passed_over += [f"{one} ({DEFENCES[key]})" for one in words if one in _CONDITIONS]
        kinds.update(named)
    if kinds:
        draft.stats[key] = [kind for kind in DAMAGE_TYPES if kind in kinds]
