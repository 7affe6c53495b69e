"""The check that a dying character makes each turn, and the aid that ends it."""

from collections.abc import Iterator
from dataclasses import replace

from scarbook.pack import (
    ROLL,
    AnyDice,
    Argument,
    Deadline,
    Prompt,
    RefusedError,
    Text,
    bracketed,
    captioned,
    is_due,
    next_roll_at,
    read_optional_pool,
    roll_after,
)
from scarbook.widgets import Widget, button, open_sheet, run, text

from .formulas import dying_difficulty
from .health import HP, tell_state
from .model import Hero, Sheet, War, WarTable
from .rulings import CHECK_DICE, TOWARD_ZERO
from .words import _

_CHECKED = _.phrase("checked", "{name} makes the dying check: {items}")
_PASSED = _.phrase("passed", "passed against {difficulty}")
_FAILED = _.phrase("failed", "failed against {difficulty}, HP {hp}")
_ROLLED = _.phrase("rolled", "{roll} {sign} {bonus} {result}")
_ARITHMETIC = _.phrase("difficulty", "8 − [{hp} / {maximum}] = {difficulty}")
_WAIVED = _.phrase("check_waived", "{name} makes no dying check this time")
_AIDED = _.phrase("aided", "{name} gets emergency aid: no more checks until new damage")
_SUSPENDED = _.phrase("suspended", "{name}: checks suspended until further notice")
_RESUMED = _.phrase("resumed", "{name}: the checks resume")


def is_dying(sheet: Sheet) -> bool:
    return sheet.below_zero and not sheet.aided and not sheet.checks_suspended


def difficulty_of(war: War, sheet: Sheet) -> int:
    return dying_difficulty(sheet.hp, sheet.maximum, toward_zero=TOWARD_ZERO.of(war))


def check_dice(war: War) -> AnyDice | None:
    return read_optional_pool(CHECK_DICE.of(war))


def check_bonus(hero: Hero) -> float:
    """What is added to the dice: Endurance, and the group's own modifiers."""
    return hero.sheet.endurance + hero.own_modifier


def schedule_check(table: WarTable, hero: Hero) -> Hero:
    """Keep the next check a turn ahead while the character is dying. One that cannot fail is not rolled."""
    war, sheet = table.party, hero.sheet
    if sheet.dead and sheet.hp_before is not None:
        return hero
    check_at = None
    if sheet.below_zero:
        # A check that was due stays owed, in case it can fail again.
        is_held = sheet.aided or sheet.checks_suspended or not can_fail(war, hero)
        check_at = next_roll_at(war, sheet.next_check_at, suspended=is_held)
    if check_at != sheet.next_check_at:
        sheet = replace(sheet, next_check_at=check_at)
    if not sheet.below_zero and (sheet.aided or sheet.checks_suspended):
        sheet = replace(sheet, aided=False, checks_suspended=False)
    return hero if sheet is hero.sheet else table.set_sheet(hero, sheet)


def can_fail(war: War, hero: Hero) -> bool:
    dice = check_dice(war)
    return dice is None or dice.least + check_bonus(hero) < difficulty_of(war, hero.sheet)


def dying_check(table: WarTable) -> None:
    hero, form, war = table.who(), table.form, table.party
    sheet = hero.sheet
    form.heading(captioned(hero.name, _("Dying check")))
    if not (is_dying(sheet) and is_due(war, sheet.next_check_at) and can_fail(war, hero)):
        raise RefusedError(_("{name} has no check to make this turn.", name=hero.name))
    if form.answers.get("waive") is True:
        table.tell(_WAIVED, table.set_sheet(hero, replace(sheet, next_check_at=None)))
        return
    difficulty, dice = difficulty_of(war, sheet), check_dice(war)
    form.show(text(_arithmetic(war, sheet), "strong"))
    roll = form.roll("roll", _("Dying check"), dice) if dice else None
    if roll is None:
        passed = form.choice("result", _("Result"), {"pass": _("Pass"), "fail": _("Fail")}) == "pass"
    else:
        passed = roll.total + check_bonus(hero) >= difficulty
    hp = sheet.hp if passed else sheet.hp - 1
    result: Argument = _PASSED(difficulty=difficulty) if passed else _FAILED(difficulty=difficulty, hp=hp)
    if roll is not None:
        result = _ROLLED(
            roll=f"({roll.arithmetic})" if "=" in roll.arithmetic else roll.total,
            sign="−" if check_bonus(hero) < 0 else "+",
            bonus=abs(check_bonus(hero)),
            result=result,
        )
    table.tell_in_a_run(_CHECKED, hero, result)
    if not passed:
        table.note_number(hero, HP, sheet.hp, hp, better=False)
    check_at = roll_after(war, hero.id, "dying_check", sheet.next_check_at)
    tell_state(table, sheet, table.set_sheet(hero, replace(sheet, hp=hp, next_check_at=check_at)))


def emergency_aid(table: WarTable) -> None:
    hero = mortally_wounded(table)
    table.set_sheet(hero, replace(hero.sheet, aided=True, checks_suspended=False))
    table.tell(_AIDED, hero)


def suspend_checks(table: WarTable) -> None:
    hero = mortally_wounded(table)
    table.set_sheet(hero, replace(hero.sheet, checks_suspended=True))
    table.tell(_SUSPENDED, hero)


def resume_checks(table: WarTable) -> None:
    hero = mortally_wounded(table)
    table.set_sheet(
        hero,
        replace(
            hero.sheet,
            checks_suspended=False,
            aided=False,
            intensive_care=False,
            resting=False,
            heals_at=None,
        ),
    )
    table.tell(_RESUMED, hero)


def mortally_wounded(table: WarTable) -> Hero:
    hero = table.who()
    if not hero.sheet.below_zero:
        raise RefusedError(_("{name} is not dying.", name=hero.name))
    return hero


def aid_button(hero: Hero) -> Widget:
    return button(_("Give aid"), run("emergency_aid", who=hero.id), "heart-pulse")


def check_deadlines(sheet: Sheet) -> Iterator[Deadline]:
    if sheet.next_check_at is not None and not sheet.dead:
        yield Deadline(sheet.next_check_at, _("Dying check"))


def dying_prompts(war: War, hero: Hero) -> Iterator[Prompt]:
    sheet, who = hero.sheet, hero.id
    if not is_dying(sheet):
        return
    ways_out = [
        aid_button(hero),
        button(_("Suspend the checks"), run("suspend_checks", who=who), "pause", style="icon"),
    ]
    detail = bracketed(_("A failure costs 1 HP"), _("difficulty {sum}", sum=_arithmetic(war, sheet)))
    if not (is_due(war, sheet.next_check_at) and can_fail(war, hero)):
        outlook = _("dying; a check next turn") if can_fail(war, hero) else _("dying; the check cannot fail")
        yield Prompt(
            captioned(hero.name, outlook),
            detail,
            ways_out,
            "skips",
            waive={"do": "suspend_checks", "who": who},
        )
        return
    title = captioned(hero.name, _("Endurance check, difficulty {n}", n=difficulty_of(war, sheet)))
    waive = {"do": "dying_check", "who": who, "waive": True}
    if check_dice(war):
        enter = button(_("Enter the roll"), open_sheet("dying_check", who=who), style="primary")
        roll = button(_("Roll"), run("dying_check", who=who, roll=ROLL), "dices")
        yield Prompt(
            title,
            detail,
            [enter, roll, *ways_out],
            by_dice={"do": "dying_check", "who": who, "roll": ROLL},
            lethal=True,
            waive=waive,
        )
    else:
        passes = button(_("Pass"), run("dying_check", who=who, result="pass"))
        fails = button(_("Fail"), run("dying_check", who=who, result="fail"))
        yield Prompt(title, detail, [passes, fails, *ways_out], lethal=True, waive=waive)


def _arithmetic(war: War, sheet: Sheet) -> Text:
    return _ARITHMETIC(hp=sheet.hp, maximum=sheet.maximum, difficulty=difficulty_of(war, sheet))
