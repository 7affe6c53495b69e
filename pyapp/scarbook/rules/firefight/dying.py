"""Mortal wounds: Death Saves, what suspends them, surgery, and death."""

from collections.abc import Iterator
from dataclasses import replace
from math import prod

from scarbook.pack import (
    D10,
    Argument,
    Deadline,
    Joined,
    Peril,
    Prompt,
    RefusedError,
    Text,
    ask_and_mark_dead,
    captioned,
    declare_dead_button,
    is_due,
    next_roll_at,
    roll_after,
)
from scarbook.widgets import Widget, button, open_sheet, run, text

from .condition import is_under_fire, stress
from .formulas import mortal_level
from .model import Crew, CrewTable, Fighter, Sheet
from .rulings import STABILISING, STABILISING_ROLL, STRESS_ON_SAVES, STRICT_SAVES, TRACK
from .stun import BODY, next_save, save_prompt
from .words import _

_SAVES_AHEAD = (1, 5, 20)

_PASSED = _.phrase("save_passed", "{name} passes the Death Save with {items} ({needed})")
_FAILED = _.phrase("save_failed", "{name} fails the Death Save with {roll} ({needed}) and dies")
_WAIVED = _.phrase("save_waived", "{name} makes no Death Save this time")
_DEATH = _.phrase("death", "Dead")
_LEVEL = _.phrase("save_level", "− Mortal {n}")
_STRESS = _.phrase("save_stress", "− stress {n}")
_SURGERY = _.phrase("surgery", "{name} has surgery: the Death Saves end, and recovery can begin")
_STABILISED = _.phrase("stabilised", "{name} is stabilised: no Death Saves until the next wound")
_STABILISED_BY_ROLL = _.phrase(
    "stabilised_by_roll", "{name} is stabilised (the roll needed {needed}); recovery can begin"
)
_NOT_STABILISED = _.phrase("not_stabilised", "{name} is still dying: the roll to stabilise needed {needed}")
_SUSPENDED = _.phrase("suspended", "{name}: Death Saves suspended until further notice")
_RESUMED = _.phrase("resumed", "{name}: Death Saves resume")
_DEAD = _.phrase("declared_dead", "{name} is declared dead")
_ALIVE = _.phrase("alive", "{name} is alive after all")


def is_dying(sheet: Sheet) -> bool:
    return sheet.needs_surgery and not sheet.stabilised and not sheet.saves_suspended


def save_target(crew: Crew, fighter: Fighter) -> tuple[int, Text]:
    """The highest d10 that passes, and how that comes about."""
    sheet = fighter.sheet
    level = mortal_level(sheet.damage) if TRACK.of(crew) and not sheet.limb_saves else 0
    strain = stress(crew, sheet) if STRESS_ON_SAVES.of(crew) and is_under_fire(crew, fighter) else 0
    target = sheet.stats["body"] - level - strain
    sign = "<" if STRICT_SAVES.of(crew) else "≤"
    terms: list[Argument] = [D10.notation, sign, BODY(n=sheet.stats["body"])]
    if level or strain:
        terms += [_LEVEL(n=level) if level else "", _STRESS(n=strain) if strain else "", "=", target]
    return target - STRICT_SAVES.of(crew), Joined(terms, " ")


def peril(crew: Crew, fighter: Fighter) -> Peril | None:
    if not is_dying(fighter.sheet):
        return None
    first, then = (max(0, min(D10.sides, save_target(crew, one)[0])) for one in (fighter, _owing(fighter, 0)))
    if then == D10.sides:
        return Peril(0, {})
    passing = [first] * fighter.sheet.limb_saves + [then] * max(_SAVES_AHEAD)
    return Peril(1, {saves: prod(passing[:saves]) / D10.sides**saves for saves in _SAVES_AHEAD})


def _owing(fighter: Fighter, limb_saves: int) -> Fighter:
    return replace(fighter, sheet=replace(fighter.sheet, limb_saves=limb_saves))


def _can_fail(crew: Crew, fighter: Fighter) -> bool:
    return save_target(crew, fighter)[0] < D10.most


def _owes_save(crew: Crew, fighter: Fighter) -> bool:
    sheet = fighter.sheet
    if sheet.limb_saves and not sheet.dead:
        return True
    return is_dying(sheet) and is_due(crew, sheet.next_save_at) and _can_fail(crew, fighter)


def call_for_limb_save(table: CrewTable, fighter: Fighter) -> None:
    owing = _owing(fighter, min(4, fighter.sheet.limb_saves + 1))
    if _can_fail(table.party, owing):
        table.set_character(owing)


def schedule_save(table: CrewTable, fighter: Fighter) -> None:
    """Keep the next save a round ahead while saves are due. One that cannot fail is not rolled."""
    crew, sheet = table.party, fighter.sheet
    if sheet.needs_surgery:
        # A save that was due stays owed, in case it can fail again.
        is_held = not is_dying(sheet) or not _can_fail(crew, _owing(fighter, 0))
        table.change(fighter, next_save_at=next_roll_at(crew, sheet.next_save_at, suspended=is_held))
    else:
        table.change(fighter, next_save_at=None, stabilised=False, saves_suspended=False)


def death_save(table: CrewTable) -> None:
    fighter, form = table.open_dialog(_("Death Save")), table.form
    if not _owes_save(table.party, fighter):
        raise RefusedError(_("{name} has no Death Save to make this round.", name=fighter.name))
    sheet = fighter.sheet
    if form.answers.get("waive") is True:
        made = replace(sheet, limb_saves=0) if sheet.limb_saves else replace(sheet, next_save_at=None)
        table.tell(_WAIVED, table.set_sheet(fighter, made))
        return
    form.is_pad = bool(sheet.limb_saves)
    highest, needed = save_target(table.party, fighter)
    form.show(text(needed, "strong"))
    roll = form.roll("d10", _("Death Save"), D10).total
    if sheet.limb_saves:
        made = replace(sheet, limb_saves=sheet.limb_saves - 1)
    else:
        made = replace(
            sheet, next_save_at=roll_after(table.party, fighter.id, "death_save", sheet.next_save_at)
        )
    fighter = table.set_sheet(fighter, killed(made) if roll > highest else made)
    form.then = next_save(table.party, fighter)
    if roll > highest:
        table.note_change(fighter, _DEATH, better=False)
        table.tell(_FAILED(roll=roll, needed=needed), fighter, grave=True)
    else:
        table.tell_in_a_run(_PASSED(needed=needed), fighter, roll)


def killed(sheet: Sheet) -> Sheet:
    return replace(sheet, dead=True, limb_saves=0, stun_saves=0, stunned_at=None)


def surgery(table: CrewTable) -> None:
    table.tell(_SURGERY, _with_mortal_wounds_treated(table, _mortally_wounded(table)))


def _with_mortal_wounds_treated(table: CrewTable, fighter: Fighter) -> Fighter:
    wounds = (replace(one, treated=True) if one.severity == "mortal" else one for one in fighter.sheet.wounds)
    return table.change(fighter, wounds=tuple(wounds))


def _stabilise_by_roll(table: CrewTable, fighter: Fighter) -> None:
    form, points = table.form, fighter.sheet.damage
    form.heading(captioned(fighter.name, _("Stabilise")))
    form.show(text(_("TECH + medical skill + d10 has to reach {n}", n=points), "strong"))
    if form.choice("result", _("Result"), {"pass": _("Pass"), "fail": _("Fail")}) == "pass":
        table.tell(_STABILISED_BY_ROLL(needed=points), _with_mortal_wounds_treated(table, fighter))
    else:
        table.tell(_NOT_STABILISED(needed=points), fighter)


def stabilise(table: CrewTable) -> None:
    fighter = _mortally_wounded(table)
    if STABILISING_ROLL.of(table.party):
        _stabilise_by_roll(table, fighter)
    elif STABILISING.of(table.party):
        table.tell(_STABILISED, table.change(fighter, stabilised=True))
    else:
        raise RefusedError(_("In this party only surgery ends the saves. The Rules screen can change that."))


def suspend_saves(table: CrewTable) -> None:
    fighter = table.change(_mortally_wounded(table), saves_suspended=True)
    table.tell(_SUSPENDED, fighter)


def resume_saves(table: CrewTable) -> None:
    fighter = table.change(_mortally_wounded(table), saves_suspended=False, stabilised=False)
    table.tell(_RESUMED, fighter)


def declare_dead(table: CrewTable) -> None:
    ask_and_mark_dead(table, _DEAD)


def declare_alive(table: CrewTable) -> None:
    fighter = table.open_dialog(_("Alive after all"))
    table.form.warn(_("By these rules death is final."))
    table.change(fighter, dead=False, fatal_hit=None)
    table.tell(_ALIVE, fighter)


def aid_buttons(crew: Crew, fighter: Fighter) -> list[Widget]:
    buttons = [button(_("Surgery"), run("surgery", who=fighter.id), "stethoscope")]
    if STABILISING_ROLL.of(crew):
        label = _("Stabilise (needs {n})", n=fighter.sheet.damage)
        return [button(label, open_sheet("stabilise", who=fighter.id), "heart-pulse"), *buttons]
    if STABILISING.of(crew) and not fighter.sheet.stabilised:
        buttons.append(button(_("Stabilise"), run("stabilise", who=fighter.id), "heart-pulse"))
    return buttons


def save_deadlines(sheet: Sheet) -> Iterator[Deadline]:
    if sheet.next_save_at is not None:
        yield Deadline(sheet.next_save_at, _("Death Save"))


def dying_prompts(crew: Crew, fighter: Fighter) -> Iterator[Prompt]:
    sheet, who = fighter.sheet, fighter.id
    is_owed = _owes_save(crew, fighter)
    if not (is_owed or is_dying(sheet)):
        return
    needed = save_target(crew, fighter)[1]
    suspend = button(_("Suspend the saves"), run("suspend_saves", who=who), "pause", style="icon")
    if is_owed:
        ways_out = [] if sheet.limb_saves else [*aid_buttons(crew, fighter), suspend]
        yield save_prompt(fighter, "death_save", _("Death Save"), needed, ways_out)._replace(lethal=True)
    else:
        outlook = _("Each round: {needed}", needed=needed)
        if not _can_fail(crew, fighter):
            outlook = _("The save cannot fail: {needed}", needed=needed)
        if fighter.side == "enemy":
            suspend = declare_dead_button(fighter, run("declare_dead", who=who))
        title, ways_out = _("{name} is dying", name=fighter.name), [*aid_buttons(crew, fighter), suspend]
        yield Prompt(title, outlook, ways_out, "skips", waive={"do": "suspend_saves", "who": who})


def _mortally_wounded(table: CrewTable) -> Fighter:
    fighter = table.who()
    if not fighter.sheet.needs_surgery:
        raise RefusedError(_("{name} has no untreated Mortal wound.", name=fighter.name))
    return fighter
