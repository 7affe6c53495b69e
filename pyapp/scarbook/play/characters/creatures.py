"""An enemy apart from any party, as the answers that make it. So it outlasts a change of rules."""

import json
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from scarbook.play.attacks.commands import MOST_ATTACKS, ask_attack
from scarbook.play.forms.form import NAME_LIMIT, NOTES_LIMIT, Form
from scarbook.play.forms.notation import read_optional_pool
from scarbook.play.forms.typed import BadInputError, read_text
from scarbook.play.party import AnyCharacter, AnyParty, Attack, Character, Side
from scarbook.words import Text, _, captioned, listed

LONGEST_CREATURE = 20_000
LEFT_OUT = _("Left out, since it does not fit this party's rules: {values}")

_HIT_POINTS = ("max_hp", "hp", "hit_points")
_DAMAGED = _("This entry of the bestiary is damaged.")
_MOST_BRACKETS = 200


class Creature(NamedTuple):
    """``stats`` answer ``add_character``, and each of the ``attacks`` answers ``attack.add``."""

    name: str
    stats: Mapping[str, Any]
    attacks: Sequence[Mapping[str, Any]] = ()
    hit_dice: str = ""
    notes: str = ""

    @property
    def written(self) -> str:
        """One line of JSON."""
        parts = {name: part for name, part in self._asdict().items() if part}
        return json.dumps(parts, ensure_ascii=False, separators=(",", ":"))


def read_creature(written: object) -> Creature:
    """Raises ``BadInputError`` for anything that ``Creature.written`` could not have given."""
    if not isinstance(written, str) or len(written) > LONGEST_CREATURE or _is_nested(written):
        raise BadInputError(_DAMAGED)
    try:
        one = Creature(**{"stats": {}, **json.loads(written)})
        one.written.encode()
        read_optional_pool(read_text(one.hit_dice, NAME_LIMIT))
        name, notes = read_text(one.name, NAME_LIMIT), read_text(one.notes, NOTES_LIMIT, lines=True)
    except (TypeError, ValueError):
        raise BadInputError(_DAMAGED) from None
    has_attacks = isinstance(one.attacks, list | tuple) and len(one.attacks) <= MOST_ATTACKS
    is_sound = name and has_attacks and all(map(_are_answers, (one.stats, *one.attacks)))
    if not (is_sound and all(isinstance(attack.get("name"), str) for attack in one.attacks)):
        raise BadInputError(_DAMAGED)
    return one._replace(name=name, notes=notes, attacks=tuple(one.attacks))


def _is_nested(written: str) -> bool:
    """Deep nesting would overflow the browser's stack. Brackets within text do not count."""
    outside = "".join(written.replace("\\\\", "").replace('\\"', "").split('"')[::2])
    return outside.count("[") + outside.count("{") > _MOST_BRACKETS


def _are_answers(answers: object) -> bool:
    return isinstance(answers, dict) and all(
        isinstance(part, str | int | float)
        for answer in answers.values()
        for part in (answer if isinstance(answer, list) else [answer])
    )


def creature_of(party: AnyParty, character: AnyCharacter, hit_dice: str = "") -> Creature:
    """Without its wounds, and without the number that the app has put after its name."""
    attacks = tuple(map(answers_of, character.attacks))
    return Creature(character.stem, stats_of(party, character.sheet), attacks, hit_dice, character.notes)


def stats_of(party: AnyParty, sheet: object) -> dict[str, Any]:
    """What a roster and the dialog for editing say of a sheet. Only the latter knows of added rules."""
    rules, editing = party.rules, Form({})
    rules.ask_sheet(editing, party, "enemy", sheet := rules.unhurt(sheet))
    stats = {**rules.importer.row(party, sheet), **{key: _held(one) for key, one in editing.fields.items()}}
    stats = {key: value for key, value in stats.items() if value is not None}
    _sheet, form = _fitted(stats, lambda form: rules.ask_sheet(form, party, "enemy", None))
    return {key: value for key, value in form.answers.items() if key in form.fields}


def _held(field: Mapping[str, Any]) -> object:
    value = field.get("value", False if field["type"] == "toggle" else None)
    if field.get("keys") == "numeric" and value:
        return int(value)
    return value.render("en") if isinstance(value, Text) else value


def answers_of(attack: Attack) -> dict[str, Any]:
    rolled: dict[str, Any] = {} if attack.to_hit is None else {"to_hit": attack.to_hit}
    if attack.save:
        rolled = {"save": attack.save, "save_difficulty": attack.save_difficulty, "on_save": attack.on_save}
    return {**attack.answers, "name": attack.name, **rolled}


def built(party: AnyParty, creature: Creature, side: Side = "enemy") -> tuple[AnyCharacter, list[Text]]:
    """A character with the id 0, and what this party's rules have no place for."""
    sheet, form = _fitted(creature.stats, lambda form: party.rules.ask_sheet(form, party, side, None))
    lost = _lost(creature.stats, form)
    attacks: dict[str, Attack] = {}
    for answers in creature.attacks:
        attack, asked = fitted_attack(party, answers)
        if asked.complete and attack.name not in attacks:
            attacks[attack.name] = attack
            lost += [captioned(attack.name, what) for what in _lost(answers, asked)]
        else:
            lost.append(answers["name"])
    character = Character(0, creature.name, side, creature.notes, sheet, attacks=tuple(attacks.values()))
    return character, [LEFT_OUT(values=listed(lost))] if lost else []


def fitted_attack(party: AnyParty, answers: Mapping[str, Any]) -> tuple[Attack, Form]:
    return _fitted(answers, lambda form: ask_attack(form, party))


def _fitted(answers: Mapping[str, Any], ask: Callable[[Form], Any]) -> tuple[Any, Form]:
    """What ``ask`` makes of the answers, without those that the game refuses."""
    while True:
        made = ask(form := Form(answers))
        fitting = {key: part for key, answer in answers.items() for part in _fitting(form, key, answer)}
        if fitting == answers:
            return made, form
        answers = fitting


def _fitting(form: Form, key: str, answer: object) -> list[object]:
    """Of several picks, those stay that are still on offer."""
    if key not in form.problems:
        return [answer]
    offered = [one["value"] for one in form.fields.get(key, {}).get("options", ())]  # type: ignore[attr-defined]
    if isinstance(answer, list) and (kept := [one for one in answer if one in offered]) != answer:
        return [kept]
    return []


def _lost(answers: Mapping[str, Any], form: Form) -> list[Any]:
    lost = []
    for key, answer in answers.items():
        field: Mapping[str, Any] = form.fields.get(key, {})
        if (field and key not in form.answers) or (answer and not field):
            lost.append(field.get("label") or key.replace("_", " "))
        elif field and isinstance(answer, list):
            lost += [one for one in answer if one not in form.answers[key]]  # type: ignore[operator]
    return lost


def hit_points_in(stats: Mapping[str, object]) -> str | None:
    """The stat that hit dice are rolled for, in a game that has one."""
    return next((key for key in _HIT_POINTS if key in stats), None)
