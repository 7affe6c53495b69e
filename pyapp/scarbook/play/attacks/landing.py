"""How much of a hit lands on one target: by a roll to hit, by a save, or as the table says."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Literal, NamedTuple, TypeAlias

from scarbook.play.forms.form import ROLL, Form, RefusedError
from scarbook.play.forms.portion import Portion
from scarbook.play.game.attacks import Check
from scarbook.play.game.hindering import EVERYTHING, Activity
from scarbook.play.game.ruleset import Handler
from scarbook.play.party import AnyCharacter, AnyParty, Attack
from scarbook.play.table import AnyTable
from scarbook.words import Text, Words, _

Lands: TypeAlias = Literal["roll", "full", "half", "none", "critical"]
LANDS, CHECK = "lands", "check_roll"

_WAYS: dict[Lands, Text] = {
    "roll": _.within("lands", "Roll"),
    "full": _.within("lands", "Full"),
    "half": _.within("lands", "Half"),
    "none": _.within("lands", "None"),
    "critical": _.within("lands", "Critical"),
}
_BY_DEGREE: dict[int, Lands] = {-1: "none", 0: "none", 1: "full", 2: "critical"}
_TOTALS = (-99, 999)

_UNHARMED = _.phrase("unharmed", "{name} takes no harm")
_UNHARMED_BY = _.phrase("unharmed_by", "{name} takes no harm from {attack}")
_WITH = _.phrase("with_attack", "Attack: {attack}")
_HITS = _.phrase("attack_hits", "{attack} hits with {total} against {difficulty}")
_HITS_CRITICALLY = _.phrase("attack_critical", "{attack} hits critically with {total} against {difficulty}")
_MISSES = _.phrase("attack_misses", "{attack} misses with {total} against {difficulty}")
_SAVES = {
    -1: _.phrase("save_fumbled", "{save} fails critically with {total} against {difficulty}"),
    0: _.phrase("save_against_failed", "{save} fails with {total} against {difficulty}"),
    1: _.phrase("save_against_made", "{save} succeeds with {total} against {difficulty}"),
    2: _.phrase("save_critical", "{save} succeeds critically with {total} against {difficulty}"),
}


class Blow(NamedTuple):
    """A saved attack in use. ``is_typed`` says that its damage has come from the table's own dice."""

    attacker: AnyCharacter
    attack: Attack
    is_typed: bool


def is_typed(party: AnyParty, form: Form) -> bool:
    total = form.answers.get(party.rules.damage_field)
    return isinstance(total, int | str) and total not in ("", ROLL)


@contextmanager
def answered_with(form: Form, usual: Mapping[str, object]) -> Iterator[None]:
    """These count and show as the fields' defaults, so they stay out of the record."""
    added = {name: one for name, one in usual.items() if form.answers.get(name) in (None, "")}
    form.answers = {**form.answers, **added}
    try:
        yield
    finally:
        form.answers = {name: one for name, one in form.answers.items() if name not in added}
        for name in added.keys() & form.fields.keys():
            form.fields[name]["value"] = added[name]


def strike(table: AnyTable, hit: Handler, blow: Blow | None, *, is_one_of_several: bool = False) -> None:
    form, rules, target = table.form, table.party.rules, table.who()
    test = blow and _check_of(table.party, blow, target)
    if not (blow or is_one_of_several or LANDS in form.answers):
        hit(table)
        return
    lands: Lands = "full"
    notes = [_WITH(attack=blow.attack.name)] if blow else []
    if test or is_one_of_several or LANDS in form.answers:
        lands, verdict = _ask_what_lands(table, blow, test, target)
        notes = [verdict] if verdict else notes
    if lands == "none":
        if rules.face(table.party, target).button is None:
            raise RefusedError(_("{name} cannot be hit any more.", name=target.name))
        table.tell(_UNHARMED_BY(attack=blow.attack.name) if blow else _UNHARMED, target)
        notes = [one for one in notes if one.key != _WITH.key]
    else:
        critical = rules.attack_roll.critical if rules.attack_roll and lands == "critical" else "none"
        portion = form.portion = Portion(
            is_half=lands == "half",
            is_double=critical == "double",
            rolls_dice_twice=critical == "dice",
            is_saved=blow is not None,
            is_typed=bool(blow and blow.is_typed),
        )
        with answered_with(form, {"critical": True} if lands == "critical" else {}):
            hit(table)
        if portion.is_half and not portion.has_been_asked:
            form.reject(LANDS, _("This hit has no number to halve."))
        notes += portion.working
    for note in notes:
        table.tell(note, concerning=target, arithmetic=True)


class _Test(NamedTuple):
    label: Words
    bonus: int
    difficulty: int
    is_save: bool


def _check_of(party: AnyParty, blow: Blow, target: AnyCharacter) -> _Test | None:
    rules, attack = party.rules, blow.attack
    if rules.attack_roll is None:
        return None
    if attack.save in rules.saves:
        bonus = rules.save_bonus(party, target, attack.save) + _modifier(party, target, *EVERYTHING)
        return _Test(rules.saves[attack.save], bonus, attack.save_difficulty, is_save=True)
    if attack.to_hit is None:
        return None
    to_hit = attack.to_hit + _modifier(party, blow.attacker, "fight", "shoot")
    if rules.attack_roll.under:
        return _Test(_("Roll to hit"), 0, to_hit, is_save=False)
    defence = rules.defence(party, target)
    return _Test(_("Roll to hit"), to_hit, defence.value, is_save=False) if defence else None


def _modifier(party: AnyParty, character: AnyCharacter, *activities: Activity) -> int:
    """Only what hinders all of these, since an attack does not say whether it is a blow or a shot."""
    known = party.rules.hindrances(party, character, activities[0])
    return character.own_modifier + sum(one.modifier for one in known if {*activities} <= {*one.hinders})


def _ask_what_lands(
    table: AnyTable, blow: Blow | None, test: _Test | None, target: AnyCharacter
) -> tuple[Lands, Text | None]:
    form, party, roll = table.form, table.party, table.party.rules.attack_roll
    offered = {
        "roll": test is not None,
        "half": bool(party.rules.damage_field),
        "critical": bool(test and roll and roll.critical in ("double", "" if test.is_save else "dice")),
    }
    ways = {way: label for way, label in _WAYS.items() if offered.get(way, True)}
    # Whoever has rolled the damage has hit.
    is_open = test and (test.is_save or not (blow and blow.is_typed) or form.answers.get(CHECK))
    usual: Lands = "roll" if is_open else "full"
    lands: Lands = form.choice(LANDS, _("How much lands?"), ways, usual)
    if lands != "roll" or not (blow and test and roll):
        return lands, None
    dice = roll.dice._replace(bonus=roll.dice.bonus + test.bonus)
    total = form.roll(CHECK, test.label, dice, totals=None if roll.under else _TOTALS).total
    if CHECK in form.missing | form.problems:
        form.hint(CHECK, _("Against {difficulty}", difficulty=test.difficulty))
        return "full", None
    degree = party.rules.degree(
        party, target, Check(total - dice.bonus, total, test.difficulty, test.is_save)
    )
    if test.is_save:
        halves = blow.attack.on_save == "half" and offered["half"]
        by_save: dict[int, Lands] = {-1: "critical", 0: "full", 1: "half" if halves else "none", 2: "none"}
        lands, verdict = by_save[degree], _SAVES[degree](save=test.label)
    else:
        lands = _BY_DEGREE[degree]
        verdict = {"full": _HITS, "critical": _HITS_CRITICALLY}.get(lands, _MISSES)(attack=blow.attack.name)
    verdict = verdict(**verdict.arguments, total=total, difficulty=test.difficulty)
    form.hint(CHECK, verdict)
    return lands if lands in ways else "full", verdict
