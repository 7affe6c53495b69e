"""How a Scion character and the party's pool look."""

from collections.abc import Iterator

from scarbook.pack import (
    Face,
    Glance,
    Joined,
    Text,
    bracketed,
    declare_dead_button,
    dotted,
    hit_button,
    listed,
    signed,
    span,
)
from scarbook.widgets import (
    Action,
    Tone,
    Widget,
    badge,
    bars,
    box,
    boxes,
    button,
    counter,
    open_sheet,
    pips,
    repeatable,
    row,
    run,
    text,
    tile,
    track,
)

from .boxes import free_boxes, slots
from .charts import LEVELS, described, example_of, injury_name
from .creation import POOLS
from .injuries import FATED
from .model import Band, Hero, Injury, Sheet, is_down, is_out
from .momentum import momentum_cap
from .rulings import EFFECTS_ALWAYS
from .taken_out import moves, what_it_means
from .words import _

_MOST_PIPS = 12
# A row's number is a difficulty, so the group's own modifiers, whose plus helps, stay out of it.
_DIFFICULTY = Glance(
    modifier="0",
    modifier_told=_("Difficulty: {total}"),
    modifier_caption=_.within("short for difficulty", "diff."),
)


def face(band: Band, hero: Hero) -> Face:
    sheet = hero.sheet
    pools = listed(Joined([POOLS[key], value], " ") for key, value in sheet.pools.items())
    injuries = (_injury(band, hero, injury) for injury in sheet.injuries)
    conditions = [*([text(pools, "muted")] if pools else []), *_taken_out(band, hero), *injuries]
    if sheet.health is None:
        body = [boxes(_boxes(band, hero)), *conditions, *_standing_effects(band, hero)]
        return Face(_badges(band, hero), _hit_button(band, hero, open_sheet("hit", who=hero.id)), body)
    edit = open_sheet("set_health", who=hero.id)
    health = track(None, sheet.health_left, sheet.health, "grave", spoken=_health(sheet), action=edit)
    hit = _hit_button(band, hero, repeatable(run("hit", who=hero.id)))
    return Face(_badges(band, hero), hit, [health, *conditions], compact=True)


def glance(band: Band, hero: Hero) -> Glance:
    """The row's Hit is the plain one, and its boxes open the pad for any other."""
    sheet, who = hero.sheet, hero.id
    if sheet.dead:
        return Glance()
    if is_out(band, sheet):
        return Glance(picture=_picture(band, sheet), button=next(iter(moves(hero, out_now=True)), None))
    hit = _hit_button(band, hero, repeatable(run("hit", who=who)) if sheet.health else run("hit", who=who))
    plain = _DIFFICULTY._replace(picture=_picture(band, sheet), action=open_sheet("hit", who=who), button=hit)
    if sheet.health is not None:
        return plain._replace(ailment=dotted(*_pools_in_brief(sheet)) or _health(sheet))
    on_edge = _("Next hit takes out") if sheet.taken_out or not free_boxes(band, sheet) else ""
    if not sheet.injuries:
        return plain._replace(ailment=dotted(on_edge, *_pools_in_brief(sheet)) or _("Unhurt"))
    worst = max(sheet.injuries, key=lambda injury: LEVELS[injury.level].difficulty)
    ailment, level = dotted(on_edge, *_pools_in_brief(sheet), injury_name(worst)), LEVELS[worst.level]
    return plain._replace(
        ailment=ailment, modifier=signed(level.difficulty), causes=[str(worst.id)], tone=level.tone
    )


def _health(sheet: Sheet) -> Text:
    return _("Health {left} of {all}", left=sheet.health_left, all=sheet.health or 0)


def _pools_in_brief(sheet: Sheet) -> Iterator[Text]:
    if sheet.defence is not None:
        yield _("Def. {n}", n=sheet.defence)
    if sheet.primary is not None:
        yield _("Pool {n}", n=sheet.primary)


def _picture(band: Band, sheet: Sheet) -> Widget:
    marks: list[tuple[Tone, bool]]
    if sheet.health is None:
        marks = [("blue", slot < sheet.armour_filled) for slot in range(sheet.armour)]
        marks += [(LEVELS[level].tone, bool(one)) for level in LEVELS for one in slots(band, sheet, level)]
    else:
        marks = [("grave", slot < sheet.health_filled) for slot in range(sheet.health)]
    if len(marks) <= _MOST_PIPS:
        return pips(marks)
    return bars([(None, sum(not filled for _tone, filled in marks), len(marks), "grave")])


def menu(band: Band, hero: Hero) -> list[Widget]:
    sheet, who = hero.sheet, hero.id
    if sheet.dead:
        return [button(_("Alive after all"), run("declare_alive", who=who), "heart-pulse")]
    buttons = []
    if sheet.injuries:
        buttons.append(button(_("An injury hinders"), open_sheet("hinder", who=who), "zap"))
    if not is_out(band, sheet):
        if sheet.health is None:
            buttons.append(button(_("Concede"), open_sheet("concede", who=who), "flag"))
        else:
            buttons.append(button(_("Critical hit"), run("hit", who=who, critical=True), "swords"))
    return [*buttons, declare_dead_button(hero)]


def tools(band: Band) -> list[Widget]:
    pool, cap = band.shared.momentum, momentum_cap(band)
    label = _("Momentum") if cap is None else _("of {cap} Momentum", cap=cap)
    spend, add = (repeatable(run("change_momentum", by=by)) for by in (-1, 1))
    less = button(_("Spend 1 Momentum"), spend if pool else None, "minus", style="icon")
    more = button(_("Add 1 Momentum"), add, "plus", style="icon")
    told = _("Momentum {n}", n=pool)
    momentum = counter(label, pool, action=open_sheet("set_momentum"), less=less, more=more, told=told)
    return [momentum, button(_("End scene"), run("end_scene"), "clapperboard")]


def _hit_button(band: Band, hero: Hero, action: Action) -> Widget | None:
    return None if is_down(band, hero) else hit_button(_("Hit"), hero, action)


def _badges(band: Band, hero: Hero) -> list[Widget]:
    sheet = hero.sheet
    if sheet.dead:
        return [badge(_("Dead"), "grave")]
    if is_out(band, sheet):
        return [badge(_("Taken Out"), "grave")]
    if sheet.health is not None:
        return []
    badges = [badge(_("Mortal"))] if sheet.mortal else []
    free = free_boxes(band, sheet)
    if sheet.taken_out or not free:
        badges.append(badge(_("Next hit takes out"), "grave"))
    elif sheet.injuries:
        badges.append(badge(_.plural("{n} box left", "{n} boxes left", n=free), "serious"))
    return badges


def _boxes(band: Band, hero: Hero) -> Iterator[Widget]:
    sheet, who = hero.sheet, hero.id
    out = is_down(band, hero)

    def take(name: str, slot: int) -> Action | None:
        # While Taken Out lingers a hit fills no box, so the tap shows what will happen instead.
        if sheet.taken_out and not out:
            return open_sheet("hit", who=who)
        return None if out else run("hit", who=who, box=name, slot=slot)

    for slot in range(max(sheet.armour, sheet.armour_filled)):
        if slot < sheet.armour_filled:
            edit = open_sheet("set_armour", who=who)
            yield box(_("Armour, filled"), edit, "blue", filled=True, icon="shield")
        else:
            yield box(_("Armour, free"), take("armour", slot), "blue", filled=False, icon="shield")
    for level, severity in LEVELS.items():
        for slot, injury in enumerate(slots(band, sheet, level)):
            if injury:
                spoken = dotted(_("{level}, filled", level=severity.name), described(injury))
                edit = open_sheet("edit_injury", who=who, injury=injury.id)
                yield box(spoken, edit, severity.tone, filled=True)
            else:
                spoken, mark = _("{level}, free", level=severity.name), signed(-severity.difficulty)
                yield box(spoken, take(level, slot), severity.tone, filled=False, mark=mark)
    if sheet.taken_out:
        edit = open_sheet("edit_taken_out", who=who)
        yield box(_("Taken Out, filled"), edit, "plain", filled=True, icon="skull")
    else:
        action = None if out else open_sheet("concede" if free_boxes(band, sheet) else "hit", who=who)
        yield box(_("Taken Out, free"), action, "plain", filled=False, icon="skull")


def _injury(band: Band, hero: Hero, injury: Injury) -> Widget:
    severity, example = LEVELS[injury.level], example_of(injury)
    effect = example.effect if example else _("+{n} difficulty where it hinders", n=severity.difficulty)
    outlook = _("Persistent") if injury.heals_at is None else span(max(0, injury.heals_at - band.now))
    invoke = run("hinder", who=hero.id, injuries=[injury.id])
    hinders = button(dotted(_("Hinders"), injury_name(injury)), invoke, "zap", style="icon")
    return tile(
        injury_name(injury),
        listed([FATED if injury.fated else "", effect]),
        key=injury.id,
        icon="sparkles" if injury.fated else severity.icon,
        tone=severity.tone,
        badge=None if hero.sheet.dead else outlook,
        action=open_sheet("edit_injury", who=hero.id, injury=injury.id),
        buttons=None if is_down(band, hero) else [hinders],
    )


def _taken_out(band: Band, hero: Hero) -> Iterator[Widget]:
    condition = hero.sheet.taken_out
    if condition is None or hero.sheet.dead:
        return
    out_now = condition.scene == band.shared.scene
    title = _("Taken Out") if out_now else _("Taken Out lingers")
    yield tile(
        bracketed(title, _("conceded") if condition.conceded else ""),
        what_it_means(out_now=out_now),
        key="taken_out",
        icon="flag" if condition.conceded else "skull",
        tone="grave",
        action=open_sheet("edit_taken_out", who=hero.id),
    )
    if condition.note:
        yield text(condition.note, "note")
    if buttons := moves(hero, out_now=out_now):
        yield row(*buttons, fill=True)


def _standing_effects(band: Band, hero: Hero) -> Iterator[Widget]:
    """Under the alternative that effects always count, their sum."""
    examples = [example for example in map(example_of, hero.sheet.injuries) if example]
    if not examples or not EFFECTS_ALWAYS.of(band):
        return
    defence = sum(example.defence for example in examples)
    others = dict.fromkeys(example.effect for example in examples if not example.defence)
    effects = listed([_("Defence {change}", change=signed(defence)) if defence else "", *others])
    yield text(_("Counting now: {effects}", effects=effects), "strong", "serious")
