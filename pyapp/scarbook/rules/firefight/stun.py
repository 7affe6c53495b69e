"""The Stun save: after a hit, and again on each turn of whoever has failed it."""

from collections.abc import Iterator

from scarbook.pack import (
    D10,
    MINUTE,
    ROLL,
    Argument,
    Deadline,
    Joined,
    Prompt,
    RefusedError,
    Text,
    captioned,
    is_due,
    put_off_since,
)
from scarbook.widgets import Action, Widget, button, open_sheet, run, text

from . import formulas
from .condition import points_for_saves
from .model import Crew, CrewTable, Fighter, Sheet
from .rulings import ROUND_SECONDS, STUN_SAVES
from .words import _

_PASSED = _.phrase("stun_passed", "{name} passes the Stun save with {roll} ({needed})")
_FAILED = _.phrase("stun_failed", "{name} fails the Stun save with {roll} ({needed}) and goes down")
_CANNOT_FAIL = _.phrase("stun_certain", "The Stun save cannot fail: {needed}")
_CANNOT_PASS = _.phrase("stun_hopeless", "{name} goes down: the Stun save cannot be passed ({needed})")
_GETS_UP = _.phrase("stun_over", "{name} is no longer stunned")
_WAIVED = _.phrase("stun_waived", "{name} makes no Stun save this time")
BODY = _.phrase("save_body", "BODY {n}")


def stun_target(crew: Crew, sheet: Sheet, *, owed: bool = False) -> tuple[int, Text]:
    """The highest d10 that passes, and how that comes about. ``owed`` is for the first that is unrolled."""
    body, earlier = sheet.stats["body"], sheet.burst_points[:1] if owed else ()
    target = formulas.stun_save(body, min((points_for_saves(crew, sheet), *earlier)))
    less: list[Argument] = ["−", body - target, "=", target] if target != body else []
    return target, Joined([D10.notation, "≤", BODY(n=body), *less], " ")


def after_damage(table: CrewTable, before: Sheet, fighter: Fighter) -> None:
    sheet = fighter.sheet
    if not STUN_SAVES.of(table.party) or sheet.stunned:
        return
    target, needed = stun_target(table.party, sheet)
    if target >= D10.most:
        table.tell(_CANNOT_FAIL(needed=needed), concerning=fighter, arithmetic=True)
    elif target < D10.least:
        table.change(fighter, stunned_at=table.now, stun_saves=0)
        table.tell(_CANNOT_PASS(needed=needed), fighter, grave=True)
    else:
        earlier = (*sheet.burst_points, points_for_saves(table.party, before)) if sheet.stun_saves else ()
        table.change(fighter, stun_saves=min(999, sheet.stun_saves + 1), burst_points=earlier)


def owes_stun_save(crew: Crew, sheet: Sheet) -> bool:
    return bool(sheet.stun_saves) and not sheet.dead and STUN_SAVES.of(crew)


def is_stunned(crew: Crew, sheet: Sheet) -> bool:
    return sheet.stunned and STUN_SAVES.of(crew)


def next_save(crew: Crew, fighter: Fighter) -> Action | None:
    """The dialog of a save that hits have called for, the one for a life first."""
    if fighter.sheet.limb_saves and not fighter.sheet.dead:
        return open_sheet("death_save", who=fighter.id)
    return open_sheet("stun_save", who=fighter.id) if owes_stun_save(crew, fighter.sheet) else None


def stun_save(table: CrewTable) -> None:
    fighter, form = table.open_dialog(_("Stun save")), table.form
    sheet = fighter.sheet
    if not owes_stun_save(table.party, sheet):
        raise RefusedError(_("{name} has no Stun save to make.", name=fighter.name))
    tried_at = table.now if sheet.stunned and not _is_late(table.party, fighter) else sheet.tried_at
    if form.answers.get("waive") is True:
        table.tell(_WAIVED, table.change(fighter, stun_saves=0, tried_at=tried_at))
        return
    form.is_pad = True
    target, needed = stun_target(table.party, sheet, owed=True)
    form.show(text(needed, "strong"))
    roll = form.roll("d10", _("Stun save"), D10).total
    fails = roll > target
    # Further saves are for further hits, and moot for one who falls; or tries to get up, moot once up.
    left = sheet.stun_saves - 1 if fails == sheet.stunned else 0
    fighter = table.change(fighter, stun_saves=left, burst_points=sheet.burst_points[1:], tried_at=tried_at)
    fighter = table.change(fighter, stunned_at=table.now if fails else None)
    if fails:
        table.tell(_FAILED(roll=roll, needed=needed), fighter, grave=not sheet.stunned)
    else:
        table.tell(_PASSED(roll=roll, needed=needed), fighter)
        if sheet.stunned:
            table.tell(_GETS_UP, fighter)
    form.then = next_save(table.party, fighter)


def end_stun(table: CrewTable) -> None:
    fighter = table.who()
    if not (fighter.sheet.stunned or fighter.sheet.stun_saves):
        raise RefusedError(_("{name} is not stunned.", name=fighter.name))
    _get_up(table, fighter)


def _get_up(table: CrewTable, fighter: Fighter) -> Fighter:
    table.tell(_GETS_UP, fighter)
    return table.change(fighter, stunned_at=None, stun_saves=0)


def may_get_up(crew: Crew, fighter: Fighter) -> bool:
    return is_stunned(crew, fighter.sheet) and stun_target(crew, fighter.sheet)[0] >= D10.least


def _is_late(crew: Crew, fighter: Fighter) -> bool:
    """Whether a save was put off in an earlier round."""
    since = put_off_since(crew, fighter.id, "stun_save")
    return since is not None and since < crew.now


def turn_begins(table: CrewTable, fighter: Fighter) -> None:
    sheet = fighter.sheet
    if not may_get_up(table.party, fighter) or sheet.tried_at == table.now:
        return
    if sheet.stun_saves and _is_late(table.party, fighter):
        table.change(fighter, stun_saves=min(999, sheet.stun_saves + 1), tried_at=table.now)
    else:
        table.change(fighter, stun_saves=1)


def _is_skipping(crew: Crew) -> bool:
    return crew.clock.skip is not None and crew.clock.playing_until is None


def _due_at(crew: Crew, fighter: Fighter) -> int | None:
    """When time, and not a turn, next does something about the stun."""
    sheet = fighter.sheet
    if sheet.stunned_at is None or not is_stunned(crew, sheet) or sheet.stun_saves:
        return None
    if _is_skipping(crew):
        return sheet.stunned_at + MINUTE
    if _has_turns(crew, fighter) or not may_get_up(crew, fighter):
        return None
    return sheet.stunned_at + ROUND_SECONDS.of(crew)


def _has_turns(crew: Crew, fighter: Fighter) -> bool:
    """Not while whole rounds are played from the time screen."""
    fight = crew.fight
    if fight is None or fight.style == "none" or fighter.id not in fight.order:
        return False
    return (crew.clock.playing_until or 0) <= fight.round_at


def _has_lapsed(crew: Crew, fighter: Fighter) -> bool:
    """Whether an unrolled save is no longer due: the wounds are gone, or the turn has moved away."""
    sheet, fight = fighter.sheet, crew.fight
    is_early = (
        fight and _has_turns(crew, fighter) and not fight.waiting and not fight.has_had_turn(fighter.id)
    )
    is_early = is_early and put_off_since(crew, fighter.id, "stun_save") is None
    return not sheet.wounds or (sheet.stunned and sheet.tried_at != crew.now and bool(is_early))


def stun_deadlines(crew: Crew, fighter: Fighter) -> Iterator[Deadline]:
    if (at := _due_at(crew, fighter)) is not None:
        yield Deadline(at, _("Stun save"))


def follow_stun(table: CrewTable, fighter: Fighter) -> Fighter:
    crew = table.party
    if fighter.sheet.stun_paused_at not in (None, crew.now):
        fighter = table.change(fighter, stunned_at=None, stun_saves=0)
    sheet = fighter.sheet
    is_paused = (sheet.stunned or sheet.stun_saves) and _is_skipping(crew) and not STUN_SAVES.of(crew)
    fighter = table.change(fighter, stun_paused_at=crew.now if is_paused else None)
    is_time = is_due(crew, _due_at(crew, fighter))
    if sheet.stunned and (not sheet.wounds or (is_time and _is_skipping(crew))):
        return _get_up(table, fighter)
    if is_time:
        fighter = table.change(fighter, stun_saves=1, tried_at=crew.now)
    elif sheet.stun_saves and _has_lapsed(crew, fighter):
        fighter = table.change(fighter, stun_saves=0)
    return fighter if fighter.sheet.stun_saves else table.change(fighter, burst_points=())


def stun_prompts(crew: Crew, fighter: Fighter) -> Iterator[Prompt]:
    if owes_stun_save(crew, fighter.sheet):
        needed = stun_target(crew, fighter.sheet, owed=True)[1]
        spare = button(_("Not stunned"), run("end_stun", who=fighter.id), style="quiet")
        yield save_prompt(fighter, "stun_save", _("Stun save"), needed, [spare])


def save_prompt(fighter: Fighter, do: str, title: Text, needed: Text, ways_out: list[Widget]) -> Prompt:
    """For a Stun save or a Death Save."""
    enter = button(_("Enter the d10"), open_sheet(do, who=fighter.id), style="primary")
    roll = button(_("Roll"), run(do, who=fighter.id, d10=ROLL), "dices")
    by_dice, waive = {"do": do, "who": fighter.id, "d10": ROLL}, {"do": do, "who": fighter.id, "waive": True}
    return Prompt(
        captioned(fighter.name, title), needed, [enter, roll, *ways_out], by_dice=by_dice, waive=waive
    )
