"""Adding, editing and ending a condition."""

from dataclasses import replace
from typing import Literal

from scarbook.play.conditions import kept, lingering
from scarbook.play.conditions.timing import condition_name, end, time_left
from scarbook.play.forms.form import RefusedError
from scarbook.play.game.ruleset import by_name
from scarbook.play.party import AnyCharacter, AnyParty, Condition, Fight
from scarbook.play.spans import ask_duration
from scarbook.play.table import AnyTable, swapped
from scarbook.widgets import button, run
from scarbook.words import Text, _, bracketed, captioned

_SET = _.phrase("condition", "{name}: {condition}")
_LASTS: dict[Literal["time", "own", "causer"], Text] = {
    "time": _("For a time, or until removed"),
    "own": _("To the end of their next turn"),
    "causer": _("To the end of the causer's next turn"),
}


def add_condition(table: AnyTable) -> None:
    form, party = table.form, table.party
    if not party.characters:
        raise RefusedError(_("Add a character first."))
    first = table.who() if "who" in form.answers else None
    form.heading(captioned(first.name if first else "", _("Own condition")), _("Add"))
    kept.offer(form, party)
    asked = _ask(table, Condition(0, ""))
    targets = table.targets()
    if form.toggle("keep", _("Keep it for next time")):
        kept.keep(table, asked)
    for target in targets:
        condition = _placed(party, target, asked, Condition(0, ""))
        condition = replace(condition, id=table.new_id("" if target is first else str(target.id)))
        _set(table, replace(target, conditions=(*target.conditions, condition)), condition)


def edit_condition(table: AnyTable) -> None:
    character = table.who()
    old = table.which("condition", character.conditions)
    table.form.heading(captioned(character.name, old.name), _("Save"))
    table.form.show(button(_("Remove"), run("end_condition", who=character.id, condition=old.id), "trash-2"))
    new = _placed(table.party, character, _ask(table, old), old)
    if new != old:
        _set(table, replace(character, conditions=swapped(character.conditions, new)), new)


def end_condition(table: AnyTable) -> None:
    character = table.who()
    end(table, character, table.which("condition", character.conditions))


def ask_causer(table: AnyTable, fight: Fight, usual: int | None = None) -> int:
    """Whoever has the turn, unless another fighter is picked."""
    fighters = table.party.names(fight.order)
    return table.pick("causer", _("Caused by"), fighters, usual if usual in fighters else fight.acting)


def _ask(table: AnyTable, old: Condition) -> Condition:
    """What does not depend on who has it. ``_placed`` gives the rest."""
    form, party = table.form, table.party
    name = form.text("name", _("What is it?"), old.name, required=True, example=_("Poisoned, blessed, drunk"))
    if not party.kept_conditions:
        form.focus("name")
    modifier = form.optional_number(
        "modifier", _("Modifier to rolls, if any"), -999, 999, old.modifier or None
    )
    new = _ask_how_long(table, replace(old, name=name, modifier=modifier or 0))
    return replace(new, hit=lingering.ask_hit(table, old))


def _ask_how_long(table: AnyTable, old: Condition) -> Condition:
    form, party, fight = table.form, table.party, table.party.fight
    lasts = form.choice("lasts", _("How long?"), _LASTS, old.through or "time")
    if lasts != "time":
        usual = old.turn_of if old.through == lasts else None
        whose = ask_causer(table, fight, usual) if lasts == "causer" and fight else usual
        return replace(old, through=lasts, turn_of=whose)
    left = None if old.ends_at is None or old.through else old.ends_at - table.now
    seconds = ask_duration(form, left, party.rules.round_seconds(party), party.rules.round_words)
    turn_of = None if old.through else old.turn_of
    if seconds != left:
        in_rounds = form.answers.get("unit", form.fields["unit"]["value"]) == "rounds"
        turn_of = (fight.acting or 0) if fight and seconds and in_rounds else None
    return replace(old, through="", ends_at=None if seconds is None else table.now + seconds, turn_of=turn_of)


def _placed(party: AnyParty, character: AnyCharacter, new: Condition, old: Condition) -> Condition:
    if new.through and (new.through, new.turn_of) != (old.through, old.turn_of):
        whose = new.turn_of or character.id
        new = replace(
            new, ends_at=party.next_turn_at(whose), turn_of=whose if party.has_turns(whose) else None
        )
    if new.hit is None:
        return replace(new, hurts_at=None, owed=0)
    is_running = new.hurts_at is not None or (old.hit is not None and new.ends_at == old.ends_at)
    return new if is_running else replace(new, hurts_at=party.next_turn_at(character.id))


def _set(table: AnyTable, character: AnyCharacter, condition: Condition) -> None:
    lasts = time_left(table.party, condition) or ""
    table.tell(_SET(condition=bracketed(condition_name(condition), lasts)), table.set_character(character))


COMMANDS = by_name(add_condition, edit_condition, end_condition)
