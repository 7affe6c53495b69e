"""What an attack consists of in this game, which is read off the game's own pad."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any, Literal

from scarbook.play.forms.form import Form, RefusedError, UnansweredError
from scarbook.play.forms.notation import as_answered
from scarbook.play.party import AnyCharacter, AnyParty, Attack, Character, Setting
from scarbook.play.same import Same
from scarbook.play.table import Table
from scarbook.widgets import Command, section
from scarbook.words import Argument, Joined, Text, Words, _, listed, signed

SAVE_RESULTS: dict[Literal["half", "none"], Text] = {"half": _("Half damage"), "none": _("No effect")}


def _blank_pad(party: AnyParty, answers: Command) -> Form:
    """For a hit on nobody in particular. It is shared, so it must be left as it is."""
    return _pad_of(Same(party), json.dumps(dict(answers), default=str))


@lru_cache(maxsize=2)
def _nobody(party: Same[AnyParty]) -> AnyCharacter:
    sheet = party.value.rules.ask_sheet(Form({}), party.value, "player", None)
    return Character(party.value.last_id + 1, "-", "player", "", sheet)


@lru_cache(maxsize=128)
def _pad_of(same: Same[AnyParty], answers: str) -> Form:
    """A roster's preview sums up all its attacks again at every change."""
    party, nobody = same.value, _nobody(same)
    pad = Form({**json.loads(answers), "do": "hit", "who": nobody.id})
    pad.describes_attack = True
    if hit := party.rules.commands.get("hit"):
        with suppress(UnansweredError, RefusedError):
            hit(Table(replace(party, characters=(nobody,), fight=None), pad))
    return pad


def ask_pad_answers(form: Form, party: AnyParty, current: Mapping[str, Setting]) -> dict[str, Setting]:
    """Any of them may stay open, and is then asked at the hit."""
    pad = _blank_pad(party, {**current, **form.answers})
    folds: list[Any] = [one for one in pad.widgets if one.get("folded")]
    folded = {field.get("name") for fold in folds for field in fold["children"]}
    kept: dict[str, Any] = {}
    rare = []
    for name, field in pad.fields.items():
        if name not in party.rules.attack_fields or field["type"] == "roll":
            continue
        answer = pad.answers.get(name)
        if name in pad.problems:
            form.problems.setdefault(name, pad.problems[name])
        elif isinstance(answer, Setting) and str(answer).strip() and name not in pad.left_alone:
            kept[name] = _tidied(field, answer)
        if name not in form.fields:
            shown = {"value": current[name]} if name in current else {}
            form.fields[name] = field | shown | {"required": False, "focus": False}
            rare.append(form.fields[name]) if name in folded else form.show(form.fields[name])
    if rare:
        opened = any(one["name"] in kept | form.problems for one in rare)
        form.show(section(_("More"), rare, folded=True, opened=opened))
    return kept


def _tidied(field: Mapping[str, Any], answer: Setting) -> Setting:
    if not isinstance(answer, str):
        return answer
    written = " ".join(answer.split())
    return int(written) if field.get("keys") == "numeric" and written.isdecimal() else written


def summary(party: AnyParty, attack: Attack) -> Words:
    """Such as "+4 to hit, 1d6+2, Slashing"."""
    pad = _blank_pad(party, attack.answers)
    words: list[Argument] = [what_decides(party, attack)]
    fields: dict[str, Any] = pad.fields
    for name, field in fields.items():
        answer = attack.answers.get(name)
        if answer is None or answer is False or answer == attack.name:
            continue
        picked = [option["label"] for option in field.get("options", ()) if option["value"] == answer]
        if answer is True:
            words.append(field["label"])
        elif isinstance(answer, str):
            words.append(picked[0] if picked else as_answered(field, answer))
        else:
            label = _("Damage") if name == party.rules.damage_field else field["label"]
            words.append(Joined([label, picked[0] if picked else answer], " "))
    return listed(words)


def what_decides(party: AnyParty, attack: Attack) -> Words:
    """Empty if nothing is rolled for it, as may happen after a change of rules too."""
    roll = party.rules.attack_roll
    if roll and attack.save in party.rules.saves:
        return Joined([party.rules.saves[attack.save], attack.save_difficulty], " ")
    if roll is None or attack.to_hit is None:
        return ""
    return _("Skill {n}", n=attack.to_hit) if roll.under else _("{bonus} to hit", bonus=signed(attack.to_hit))
