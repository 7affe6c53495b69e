"""A condition that does damage each round. It is the game's own hit, so armour and resistances count."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from scarbook.play.attacks.describing import ask_pad_answers
from scarbook.play.forms.form import ROLL, Form
from scarbook.play.game.time import Deadline, Prompt
from scarbook.play.party import AnyCharacter, AnyParty, Condition
from scarbook.play.questions import owed_roll
from scarbook.play.table import AnyTable, swapped
from scarbook.words import _, captioned

HURT = "condition.hurt"
PREFIX = "hit_"
_MOST_OWED = 100
_HURTS = _.phrase("condition_hurts", "{name} suffers from {condition}")
_SPARED = _.phrase("condition_spares", "{name} takes no damage from {condition} for now")


def ask_hit(table: AnyTable, old: Condition) -> dict[str, Any] | None:
    """The pad's fields that describe an attack, each under ``PREFIX``. Its rolls are made each time."""
    form, rules = table.form, table.party.rules
    label = rules.round_words.hurts_each
    if "hit" not in rules.commands or not form.toggle("hurts", label, default=old.hit is not None):
        return None
    # A kept condition puts ``None`` over the answers of another.
    pad = Form({name: one for name, one in form.answers_under(PREFIX).items() if one is not None})
    hit = ask_pad_answers(pad, table.party, old.hit or {})
    for name, field in pad.fields.items():
        field.update(name=PREFIX + name, resets=())
        form.fields[PREFIX + name] = field
    form.show(*pad.widgets)
    form.problems |= {PREFIX + name: one for name, one in pad.problems.items()}
    return hit


def hurting(party: AnyParty, character: AnyCharacter) -> list[Condition]:
    """None on someone who is beyond help."""
    found = [one for one in character.conditions if one.hit is not None]
    can_be_hit = found and "hit" in party.rules.commands and party.rules.hurt(party, character) != "gone"
    return found if can_be_hit else []


def deadlines(party: AnyParty, character: AnyCharacter) -> Iterator[Deadline]:
    for one in hurting(party, character):
        if one.hurts_at is not None and one.owed < _MOST_OWED:
            yield Deadline(one.hurts_at, _("Damage: {condition}", condition=one.name))


def catch_up(table: AnyTable, character: AnyCharacter) -> AnyCharacter:
    """Where nobody takes turns, the damage comes with each round."""
    if not character.conditions or table.party.has_turns(character.id):
        return character
    return _fall_due(table, character)


def turn_begins(table: AnyTable, who: int) -> None:
    """Damage that needs neither a roll nor a choice is simply done."""
    before = table.party.character(who)
    for old, new in zip(before.conditions, _fall_due(table, before).conditions, strict=True):
        if (old.owed, new.owed) == (0, 1):
            part = table.form.part(who, {"do": HURT, "who": who, "condition": new.id})
            part.dice = None
            table.attempt(hurt, part)


def _fall_due(table: AnyTable, character: AnyCharacter) -> AnyCharacter:
    party = table.party
    for one in hurting(party, character):
        if one.hurts_at is not None and one.hurts_at <= party.now:
            again = party.now + party.rules.round_seconds(party)
            is_the_last = one.ends_at is not None and again > one.ends_at
            due = replace(one, owed=min(_MOST_OWED, one.owed + 1), hurts_at=None if is_the_last else again)
            character = put(table, character, due)
    return character


def prompts(party: AnyParty, character: AnyCharacter) -> Iterator[Prompt]:
    for one in hurting(party, character):
        if one.owed:
            title = _("{name} suffers from {condition}", name=character.name, condition=one.name)
            times = _("Times owed: {n}", n=one.owed) if one.owed > 1 else None
            command = {"do": HURT, "who": character.id, "condition": one.id}
            yield owed_roll(title, times, _("Enter the damage"), command, "dice")._replace(lethal=True)


def hurt(table: AnyTable) -> None:
    form, character = table.form, table.who()
    condition = table.which("condition", (one for one in hurting(table.party, character) if one.owed))
    if form.answers.get("waive") is True:
        table.tell(_SPARED(condition=condition.name), put(table, character, replace(condition, owed=0)))
        return
    paid = put(table, character, replace(condition, owed=condition.owed - 1))
    table.tell(_HURTS(condition=condition.name), paid)
    usual = condition.hit or {}
    form.answers = {**usual, **form.answers}
    form.rolls_the_rest, form.is_pad = form.rolls_the_rest or form.answers.get("dice") == ROLL, True
    try:
        table.party.rules.commands["hit"](table)
    finally:
        form.rolls_the_rest, form.also = False, None
        form.title = captioned(character.name, condition.name)
        for name in usual.keys() & form.fields.keys():
            form.fields[name]["value"] = usual[name]
        form.count_as_chosen(*usual)
        # So that this step follows a correction of the condition.
        form.answers = {name: one for name, one in form.answers.items() if usual.get(name, ...) != one}


def put(table: AnyTable, character: AnyCharacter, condition: Condition) -> AnyCharacter:
    return table.set_character(replace(character, conditions=swapped(character.conditions, condition)))


COMMANDS = {HURT: hurt}
