"""The check that a dying character makes each turn, and the aid that ends it."""

from collections.abc import Iterator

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
from .health import HP, end_care, tell_state
from .model import Hero, Sheet, War, WarTable
from .rulings import CHECK_DICE, TOWARD_ZERO
from .words import _

_CHECKED = _.phrase("checked", "{name} rolls the dying check: {items}")
_PASSED = _.phrase("passed", "passed at difficulty {difficulty}")
_FAILED = _.phrase("failed", "failed at difficulty {difficulty}, HP {hp}")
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
    if not sheet.below_zero:
        return table.change(hero, next_check_at=None, aided=False, checks_suspended=False)
    # A check that was due stays owed, in case it can fail again.
    is_held = not is_dying(sheet) or not can_fail(war, hero)
    return table.change(hero, next_check_at=next_roll_at(war, sheet.next_check_at, suspended=is_held))


def _owes_check(war: War, hero: Hero) -> bool:
    return is_dying(hero.sheet) and is_due(war, hero.sheet.next_check_at) and can_fail(war, hero)


def can_fail(war: War, hero: Hero) -> bool:
    dice = check_dice(war)
    return dice is None or dice.least + check_bonus(hero) < difficulty_of(war, hero.sheet)


def dying_check(table: WarTable) -> None:
    hero, form, war = table.open_dialog(_("Dying check")), table.form, table.party
    sheet = hero.sheet
    if not _owes_check(war, hero):
        raise RefusedError(_("{name} has no check to make this turn.", name=hero.name))
    if form.answers.get("waive") is True:
        table.tell(_WAIVED, table.change(hero, next_check_at=None))
        return
    difficulty, dice, bonus = difficulty_of(war, sheet), check_dice(war), check_bonus(hero)
    form.show(text(_arithmetic(war, sheet), "strong"))
    roll = form.roll("roll", _("Dying check"), dice) if dice else None
    if roll is None:
        passed = form.choice("result", _("Result"), {"pass": _("Pass"), "fail": _("Fail")}) == "pass"
    else:
        passed = roll.total + bonus >= difficulty
    hp = sheet.hp if passed else sheet.hp - 1
    result: Argument = _PASSED(difficulty=difficulty) if passed else _FAILED(difficulty=difficulty, hp=hp)
    if roll is not None:
        shown: Argument = f"({roll.arithmetic})" if "=" in roll.arithmetic else roll.total
        result = _ROLLED(roll=shown, sign="−" if bonus < 0 else "+", bonus=abs(bonus), result=result)
    table.tell_in_a_run(_CHECKED, hero, result)
    if not passed:
        table.note_number(hero, HP, sheet.hp, hp, better=False)
    check_at = roll_after(war, hero.id, "dying_check", sheet.next_check_at)
    tell_state(table, sheet, table.change(hero, hp=hp, next_check_at=check_at))


def emergency_aid(table: WarTable) -> None:
    hero = table.change(mortally_wounded(table), aided=True, checks_suspended=False)
    table.tell(_AIDED, hero)


def suspend_checks(table: WarTable) -> None:
    hero = table.change(mortally_wounded(table), checks_suspended=True)
    table.tell(_SUSPENDED, hero)


def resume_checks(table: WarTable) -> None:
    hero = table.change(mortally_wounded(table), checks_suspended=False)
    table.tell(_RESUMED, end_care(table, hero))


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
    if not _owes_check(war, hero):
        outlook = _("dying; a check next turn") if can_fail(war, hero) else _("dying; the check cannot fail")
        suspend = {"do": "suspend_checks", "who": who}
        yield Prompt(captioned(hero.name, outlook), detail, ways_out, "skips", waive=suspend)
        return
    title = captioned(hero.name, _("Endurance check, difficulty {n}", n=difficulty_of(war, sheet)))
    waive = {"do": "dying_check", "who": who, "waive": True}
    if check_dice(war):
        enter = button(_("Enter the roll"), open_sheet("dying_check", who=who), style="primary")
        roll = button(_("Roll"), run("dying_check", who=who, roll=ROLL), "dices")
        by_dice = {"do": "dying_check", "who": who, "roll": ROLL}
        yield Prompt(title, detail, [enter, roll, *ways_out], by_dice=by_dice, lethal=True, waive=waive)
    else:
        passes = button(_("Pass"), run("dying_check", who=who, result="pass"))
        fails = button(_("Fail"), run("dying_check", who=who, result="fail"))
        yield Prompt(title, detail, [passes, fails, *ways_out], lethal=True, waive=waive)


def _arithmetic(war: War, sheet: Sheet) -> Text:
    return _ARITHMETIC(hp=sheet.hp, maximum=sheet.maximum, difficulty=difficulty_of(war, sheet))
