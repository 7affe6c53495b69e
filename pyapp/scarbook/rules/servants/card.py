"""How a character looks: the meter, the defences, this turn's actions, and the way back to health."""

from collections.abc import Iterator

from scarbook.pack import DAY, Face, Glance, Joined, Text, dotted, going_on, hit_button, listed, span
from scarbook.widgets import (
    Widget,
    badge,
    bars,
    button,
    copy,
    extra,
    keys,
    meter,
    open_sheet,
    row,
    run,
    text,
    tile,
)

from .actions import actions_now, opponents, roll_modifier
from .creation import defences_of
from .dying import aid_button, difficulty_of
from .formulas import DYING_BANDS
from .healing import can_begin_rest, care_button, is_healing, needs_healing, next_step, whole_at
from .health import state_of
from .model import Hero, War
from .words import _

_ACTIONS_ON_THE_CARD = 5


def face(war: War, hero: Hero) -> Face:
    sheet, state = hero.sheet, state_of(hero.sheet)
    # An enemy's card is too short for two badges.
    badges = [badge(_("Servant"), "accent")] if sheet.servant and hero.side == "player" else []
    ticks = [-band * sheet.maximum for band in range(DYING_BANDS)]
    spoken = _("HP {hp} of {maximum}", hp=sheet.hp, maximum=sheet.maximum)
    lowest, action = -DYING_BANDS * sheet.maximum, open_sheet("set_hp", who=hero.id)
    body = [meter(lowest, sheet.maximum, sheet.hp, ticks=ticks, spoken=spoken, action=action)]
    badges.append(badge(*state))
    if sheet.dead:
        return Face(badges, None, body)
    if sheet.hp < 0 and not sheet.aided:
        body += extra(text(_("Endurance check, difficulty {n}", n=difficulty_of(war, sheet)), "muted"))
    if defences := _defences(war, hero):
        body += extra(text(listed(defences), "muted"))
    return Face(badges, _hit_button(hero), [*body, *extra(*_turn(war, hero), *_healing(war, hero))])


def glance(war: War, hero: Hero) -> Glance:
    sheet, state = hero.sheet, state_of(hero.sheet)
    picture = bars([(None, sheet.hp, sheet.maximum, state.tone)])
    if sheet.hp < 0:
        return Glance(state.name, picture)
    actions = actions_now(war, sheet)
    effort = dotted(
        _("Actions: {n}", n=actions) if actions else "",
        _("Fatigue {n}", n=sheet.fatigue) if sheet.fatigue else "",
    )
    return Glance(effort or state.name, picture, open_sheet("act", who=hero.id), _hit_button(hero))


def _hit_button(hero: Hero) -> Widget:
    return hit_button(_("Hit"), hero, open_sheet("hit", who=hero.id))


def in_brief(war: War, hero: Hero) -> Text:
    hp = _("HP {hp} of {maximum}", hp=hero.sheet.hp, maximum=hero.sheet.maximum)
    return listed([hp, *_defences(war, hero)])


def _defences(war: War, hero: Hero) -> list[Text]:
    known = defences_of(war, hero.sheet).items()
    return [Joined([name, value], " ") for name, value in known if value not in {0, "–"}]


def menu(war: War, hero: Hero) -> list[Widget]:
    who = hero.id
    buttons = [button(_("Set HP"), open_sheet("set_hp", who=who), "heart-pulse")]
    if not hero.sheet.dead:
        buttons.append(button(_("Fatigue"), open_sheet("set_fatigue", who=who), "moon"))
        buttons.append(button(_("Actions"), open_sheet("act", who=who), "zap"))
    if hero.sheet.aided:
        buttons.append(_resume_button(hero))
    return buttons


def tools(war: War) -> list[Widget]:
    tired = any(can_begin_rest(hero.sheet) for hero in war.on_side("player"))
    buttons = [button(_("All rest"), run("rest"), "bed", style="quiet")] if tired else []
    if war.fight is None:
        new_turn = run("skip", amount=1, unit="rounds", **going_on(war))
        buttons.insert(0, button(_("New turn"), new_turn, "chevron-right"))
    return buttons


def _turn(war: War, hero: Hero) -> Iterator[Widget]:
    sheet, who = hero.sheet, hero.id
    actions = actions_now(war, sheet)
    fatigue = _("Fatigue {n}", n=sheet.fatigue)
    as_bbcode = copy("as_text", who=who, markup="bbcode")
    post = button(dotted(_("Copy as BBCode"), hero.name), as_bbcode, "clipboard-copy", style="icon")
    if sheet.hp < 0:
        yield row(text(Joined([_("Cannot act"), fatigue], ". "), "muted"), post)
        return
    counts = []
    for n in range(1, _ACTIONS_ON_THE_CARD + 1):
        declare = run("act", who=who, actions=0 if n == actions else n)
        counts.append(button(str(n), declare, current=n == actions, spoken=_("Actions: {n}", n=n)))
    yield keys(counts) | {"label": _("Actions")}
    has_opponent = any(opponents(war, hero))
    exchange = button(_("Exchange"), open_sheet("exchange", who=who) if has_opponent else None, style="quiet")
    acted = _.plural("{n} action, {modifier} on each roll", "{n} actions, {modifier} on each roll")
    effort = acted(n=actions, modifier=roll_modifier(hero, actions)) if actions else _("No action yet")
    yield row(text(Joined([effort, fatigue], ". "), "muted"), exchange, post)


def _healing(war: War, hero: Hero) -> Iterator[Widget]:
    sheet, who = hero.sheet, hero.id
    if not needs_healing(sheet):
        return
    day = (whole_at(sheet, war.now) + war.clock.offset) // DAY + 1
    if is_healing(sheet):
        stop = button(_("Stop"), run("stop_healing", who=who), "x", style="icon")
        broken = button(
            _("Rest broken: begin a new week"), run("break_rest", who=who), "rotate-ccw", style="icon"
        )
        yield tile(
            _("Intensive care") if sheet.intensive_care else _("Resting"),
            _("Next: HP {hp}. Whole on day {day}", hp=next_step(sheet)[1], day=day),
            key="healing",
            icon="heart-pulse" if sheet.intensive_care else "bed",
            tone="good",
            badge=span((sheet.heals_at or war.now) - war.now),
            buttons=[stop] if sheet.intensive_care else [broken, stop],
        )
    elif sheet.hp >= 0:
        outlook = text(_("With rest, whole on day {day}", day=day), "muted")
        rest = button(_.within("in bed", "Rest"), run("rest", who=who), "bed", style="quiet")
        yield outlook if war.fight else row(outlook, rest)
    else:
        yield row(text(_("With care and rest, whole on day {day}", day=day), "muted"), care_button(hero))
        if sheet.checks_suspended:
            yield row(aid_button(hero), _resume_button(hero), fill=True)


def _resume_button(hero: Hero) -> Widget:
    return button(_("Resume the checks"), run("resume_checks", who=hero.id), "play")
