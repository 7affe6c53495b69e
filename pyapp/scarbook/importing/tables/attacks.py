"""A roster's cell of attacks, such as "Bite: +4 to hit, 1d6+2 piercing; Breath: DC 13 Dex, 4d6 fire".

The words are those of the game's own dialog for an attack, in any language.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

from scarbook.play.attacks.commands import MOST_ATTACKS
from scarbook.play.attacks.describing import what_decides
from scarbook.play.characters.creatures import answers_of, fitted_attack
from scarbook.play.forms.form import NOTES_LIMIT
from scarbook.play.importing.given import shortened
from scarbook.play.party import AnyParty, Attack
from scarbook.play.same import Same
from scarbook.words import LANGUAGES, Joined, Text, Words, _, dotted, render

_DIE = r"[0-9]* ?[dwkкд][0-9]+"
_DICE = re.compile(
    rf"(?<!\w)(?:[0-9]+ ?\( ?)?({_DIE}(?: ?[-+/] ?(?:{_DIE}|[0-9]+(?![0-9dwkкд])))*)(?!\w)", re.IGNORECASE
)
_NUMBER = re.compile(r"(?<![\w+-])([0-9]+)(?![\w%])")
_BONUS = re.compile(r"(?<![\w)])([-+][0-9]+)(?!\w)|(?<!\w)([0-9]+) ?%")
_DIFFICULTY = r"(?:DC|SG|Сл)"
_FILLER = re.compile(
    r"[\s,.·+()]+|\b(?:damage|dmg|plus|and|save|half|schaden\w*|und|урона?|и)\b", re.IGNORECASE
)
_LONGEST = 300
_MOST_PASSES = 4


def read_attacks(party: AnyParty, cell: str) -> tuple[tuple[Attack, ...], Sequence[Text]]:
    """With remarks that name whatever was not understood."""
    return _attacks_in(Same(party), cell)


@lru_cache(maxsize=256)
def _attacks_in(party: Same[AnyParty], cell: str) -> tuple[tuple[Attack, ...], Sequence[Text]]:
    """A roster's preview reads all its rows again at every change."""
    attacks: dict[str, Attack] = {}
    remarks: list[Text] = []
    unread = _("{name}: this could not be read: “{part}”")
    pieces = [
        one for piece in re.split(r"[;\n]", cell[: 2 * NOTES_LIMIT]) if (one := " ".join(piece.split()))
    ]
    for piece in pieces[:MOST_ATTACKS]:
        name, rest = _name_and_rest(piece[:_LONGEST].replace("−", "-").replace("–", "-"))
        name = piece[: len(name)]
        attack, left = _Reader(party.value, name or shortened(piece), rest).read()
        if attack is None or attack.name in attacks or not re.search(r"[^\W\d_]", attack.name):
            remarks.append(unread(name=_("Attacks"), part=shortened(piece)))
            continue
        attacks[attack.name] = attack
        if left := left + piece[_LONGEST:]:
            remarks.append(unread(name=attack.name, part=shortened(left)))
    if len(pieces) > MOST_ATTACKS or len(cell) > 2 * NOTES_LIMIT:
        too_many = _("{name} is left out. Attacks allowed: {limit}.")
        remarks.append(too_many(name=shortened("; ".join(pieces[MOST_ATTACKS:])) or "…", limit=MOST_ATTACKS))
    return tuple(attacks.values()), remarks


def _name_and_rest(piece: str) -> tuple[str, str]:
    """Without a colon, the name ends where the figures begin."""
    if ":" in piece:
        name, _colon, rest = piece.rpartition(":")
        return name.rstrip(), rest
    figures = re.search(rf"(?:^| )(?=[-+(]?[0-9]|{_DIE}\b|{_DIFFICULTY}\b)", piece, re.IGNORECASE)
    return (piece[: figures.start()].rstrip(" ,"), piece[figures.start() :]) if figures else (piece, "")


class _Reader:
    """Takes what it understands out of the text. An answer may bring up further fields, so it looks again."""

    def __init__(self, party: AnyParty, name: str, text: str) -> None:
        self._party, self._text = party, text
        self._answers: dict[str, Any] = {"name": name}

    def read(self) -> tuple[Attack | None, str]:
        """The attack, and the words that are left over."""
        self._take_the_roll()
        for _pass in range(_MOST_PASSES):
            known = len(self._answers)
            attack, form = fitted_attack(self._party, self._answers)
            fields = {
                key: one for key, one in form.fields.items() if key not in (*self._answers, "to_hit", "save")
            }
            if not self._left:
                break
            self._take_words(fields)
            self._take_figures(fields)
            if len(self._answers) == known:
                break
        else:
            attack, form = fitted_attack(self._party, self._answers)
        taken = form.answers.keys() & form.fields.keys()
        refused = [str(one) for key, one in self._answers.items() if key not in taken]
        return attack if form.complete else None, " ".join([*self._left.split(), *refused])

    @property
    def _left(self) -> str:
        return _FILLER.sub(" ", self._text).strip()

    def _take(self, pattern: str | re.Pattern[str]) -> str | None:
        """The last group that matched, or all of it."""
        found = re.search(pattern, self._text, 0 if isinstance(pattern, re.Pattern) else re.IGNORECASE)
        if found:
            self._text = f"{self._text[: found.start()]} · {self._text[found.end() :]}"
        return found and found[found.lastindex or 0]

    def _take_the_roll(self) -> None:
        rules = self._party.rules
        if not rules.attack_roll:
            return
        for key, label in rules.saves.items():
            stem = key.removesuffix("_save")
            save = rf"{_any_of(label, stem, stem[:3], stem[:4])}(?: sav(?:e|ing throw))?"
            either_way = rf"{_DIFFICULTY} ?([0-9]+) {save}|{save},? (?:{_DIFFICULTY} ?)?([0-9]+)(?!\w)"
            if number := self._take(either_way):
                self._answers |= {"save": key, "save_difficulty": number}
                return
        worded = (_("{bonus} to hit", bonus="§"), _("Skill {n}", n="§"))
        if number := self._take(_any_of(*worded).replace("§", "([-+]?[0-9]+)")):
            self._answers["to_hit"] = number
        elif (bonus := _BONUS.search(_DICE.sub(lambda dice: "x" * len(dice[0]), self._text))) is not None:
            self._answers["to_hit"] = bonus[1] or bonus[2]
            self._text = f"{self._text[: bonus.start()]} · {self._text[bonus.end() :]}"

    def _take_words(self, fields: Mapping[str, Any]) -> None:
        """Those with their label go first. Of bare options, the earlier field gets the earlier word."""
        for key, field in fields.items():
            label = _any_of(field["label"])
            if field["type"] == "toggle":
                is_off = self._take(f"{label} {_any_of(_('No'))}")
                self._answer(key, False if is_off else self._take(label) and True)
            elif field["type"] == "choice":
                self._take_an_option(key, field, f"{label} ")
            elif field["type"] == "input" and key != "formula":
                typed = "[-+]?[0-9]+(?!\\w)" if field.get("keys") else "[^,·]*[^,· ]"
                self._answer(key, self._take(f"{label} ({typed})"))
        for key, field in fields.items():
            if field["type"] == "choice" and key not in self._answers:
                self._take_an_option(key, field, "")

    def _take_an_option(self, key: str, field: Mapping[str, Any], before: str) -> None:
        found, dice = [], [one.span() for one in _DICE.finditer(self._text)]
        for option in field["options"]:
            value = option["value"]
            spellings = [option["label"], *([str(value)] if before or isinstance(value, str) else [])]
            for one in re.finditer(before + _any_of(*spellings), self._text, re.IGNORECASE):
                if not any(start < one.start() < end or start < one.end() < end for start, end in dice):
                    found.append((one.start(), -one.end(), value))
        if found:
            start, end, self._answers[key] = min(found, key=lambda one: one[:2])
            self._text = f"{self._text[:start]} · {self._text[-end:]}"

    def _take_figures(self, fields: Mapping[str, Any]) -> None:
        """The first is the damage, and a second goes where the game takes more dice."""
        damage = self._party.rules.damage_field
        if not self._answers.keys() & {"formula", damage}:
            dice, number = _DICE.search(self._text), _NUMBER.search(self._text)
            if dice and not (number and number.start() < dice.start() and damage in fields):
                self._answers |= self._way_to_dice(fields)
                self._answer("formula", self._take_dice())
            elif damage in fields and fields[damage]["type"] == "input":
                self._answer(damage, self._take(_NUMBER))
        for key, field in fields.items():
            if field.get("example") and key not in (*self._answers, "formula"):
                self._answer(key, self._take_dice() or self._take(_NUMBER))

    def _take_dice(self) -> str | None:
        return (self._take(_DICE) or "").replace(" ", "") or None

    def _way_to_dice(self, fields: Mapping[str, Any]) -> dict[str, Any]:
        """In some games, dice are asked for only after a choice."""
        for key, field in () if "formula" in fields else fields.items():
            for option in () if key in self._answers else field.get("options", ()):
                way = {key: option["value"]}
                if "formula" in fitted_attack(self._party, self._answers | way)[1].fields:
                    return way
        return {}

    def _answer(self, key: str, answer: object) -> None:
        if answer is not None:
            self._answers[key] = answer


def _any_of(*words: Words) -> str:
    return _whole_words(frozenset(render(one, language) for one in words for language in LANGUAGES))


@lru_cache(maxsize=500)
def _whole_words(spellings: frozenset[str]) -> str:
    longest_first = sorted(filter(None, spellings), key=lambda one: (-len(one), one))
    return rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first)) or '(?!)'})(?!\w)"


def write_attacks(party: AnyParty, attacks: Sequence[Attack], language: str) -> str:
    def written(attack: Attack) -> str:
        parts = (render(dotted(one), language) for one in _parts(party, attack) if one != "")
        return f"{attack.name.replace(';', ',')}: {', '.join(parts)}".strip()

    return "; ".join(map(written, attacks)).replace("−", "-")


def _parts(party: AnyParty, attack: Attack) -> Iterator[Words]:
    fields: Mapping[str, Any] = fitted_attack(party, answers_of(attack))[1].fields
    yield what_decides(party, attack)
    answers = attack.answers | ({"on_save": "none"} if attack.save and attack.on_save == "none" else {})
    has_words = False
    for key, field in fields.items():
        if key not in answers or key == "name":
            continue
        answer, label = answers[key], field["label"]
        picked = [one["label"] for one in field.get("options", ()) if one["value"] == answer]
        if isinstance(answer, bool):
            yield label if answer else Joined([label, _("No")], " ")
        elif key in ("formula", party.rules.damage_field) or field.get("example"):
            yield picked[0] if picked else str(answer)
        elif picked and isinstance(answer, str) and not (has_words and key != "on_save"):
            has_words = True
            yield picked[0]
        else:
            yield Joined([label, picked[0] if picked else answer], " ")
