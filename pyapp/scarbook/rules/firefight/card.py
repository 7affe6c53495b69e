"""How a fighter looks: on the card, with each wound's countdown, and in a row of the board."""

from collections.abc import Iterator
from dataclasses import replace

from scarbook.pack import (
    Face,
    Glance,
    Text,
    Words,
    captioned,
    declare_dead_button,
    dotted,
    hit_button,
    listed,
    rounds_in,
    span,
)
from scarbook.widgets import (
    Widget,
    badge,
    button,
    diagram,
    extra,
    open_sheet,
    row,
    run,
    silhouette,
    stats,
    text,
    tile,
)

from .body import body_parts, current_stats, damage_track, limits
from .charts import EFFECTS, GRADES, WORSE, harm_name, level_name, wound_name
from .condition import as_healed, effects, goes_by_total, is_lost, state
from .dying import aid_buttons, is_dying, save_target
from .formulas import OUTCOMES, carry, lift
from .gear import cover_sp
from .model import Crew, Fighter, Severity, Sheet, Wound
from .recovery import healing_wound
from .rulings import BOOK_LOADS, ROUND_SECONDS, STABILISING_ROLL, STUN_SAVES, TRACK
from .stun import is_stunned, stun_target
from .words import _
from .wounds import treat_button


def face(crew: Crew, fighter: Fighter) -> Face:
    sheet = fighter.sheet
    if sheet.dead:
        return Face([badge(_("Dead"), "grave")], None, _wounds(crew, fighter))
    severity = state(crew, sheet)
    badges = [badge(_state_name(crew, sheet, severity), GRADES[severity].tone)] if severity else []
    if _lasting_is_worst(sheet, severity):
        lasting = dict.fromkeys(EFFECTS[one.effect].name for one in sheet.harms)
        badges.insert(0, badge(listed(lasting), "serious"))
    badges += [badge(_("Stunned"), "serious")] if is_stunned(crew, sheet) else []
    sp = cover_sp(crew, sheet)
    label = _("Cover") if sp is None else _("Cover: SP {n}", n=sp)
    cover = button(label, open_sheet("take_cover", who=fighter.id), "brick-wall", style="quiet")
    body = [
        *extra(diagram(body_parts(crew, fighter), [stats(current_stats(crew, fighter)), cover])),
        *limits(crew, sheet),
        *_saves(crew, fighter),
        *(extra(damage_track(sheet)) if TRACK.of(crew) else []),
        *_harms(fighter),
        *_wounds(crew, fighter),
        *_paused_saves(crew, fighter),
    ]
    if fighter.side == "player":
        strength, by_the_book = sheet.stats["body"], BOOK_LOADS.of(crew)
        carried, lifted = carry(strength, by_the_book=by_the_book), lift(strength, by_the_book=by_the_book)
        body.append(text(_("Carries {carry} kg, lifts {lift} kg", carry=carried, lift=lifted), "muted"))
    return Face(badges, _hit_button(fighter), body)


def glance(crew: Crew, fighter: Fighter) -> Glance:
    sheet, severity = fighter.sheet, state(crew, fighter.sheet)
    body = silhouette(body_parts(crew, fighter))
    if sheet.dead:
        return Glance(_("Dead"), body)
    level = _("dying") if is_dying(sheet) else _state_name(crew, sheet, severity) if severity else _("Unhurt")
    suffered = listed(dict.fromkeys(EFFECTS[effect].name for effect, _location in effects(sheet)))
    worst_first = (
        (suffered, level if severity else "") if _lasting_is_worst(sheet, severity) else (level, suffered)
    )
    stunned = _("Stunned") if is_stunned(crew, sheet) else ""
    ailment = dotted(stunned, *worst_first, _("in cover") if sheet.cover else "")
    tone = GRADES[severity].tone if severity else None
    return Glance(ailment, body, open_sheet("take_cover", who=fighter.id), _hit_button(fighter), tone=tone)


def _lasting_is_worst(sheet: Sheet, severity: Severity | None) -> bool:
    return bool(sheet.harms) and severity in {None, "light"}


def _hit_button(fighter: Fighter) -> Widget:
    return hit_button(_("Hit"), fighter, open_sheet("hit", who=fighter.id), "crosshair")


def _state_name(crew: Crew, sheet: Sheet, severity: Severity) -> Text:
    return level_name(sheet.damage) if goes_by_total(crew) else GRADES[severity].name


def _saves(crew: Crew, fighter: Fighter) -> Iterator[Widget]:
    sheet = fighter.sheet
    if sheet.needs_surgery and not sheet.stabilised:
        yield text(captioned(_("Death Save"), save_target(crew, fighter)[1]), "muted")
    if STUN_SAVES.of(crew) and sheet.wounds:
        yield text(captioned(_("Stun save"), stun_target(crew, sheet)[1]), "muted")


def menu(crew: Crew, fighter: Fighter) -> list[Widget]:
    who = fighter.id
    if fighter.sheet.dead:
        return [button(_("Alive after all"), open_sheet("declare_alive", who=who), "heart-pulse")]
    treat = button(_("Treat"), open_sheet("treat", who=who), "stethoscope")
    get_up = button(_("Not stunned"), run("end_stun", who=who), "sunrise")
    return [
        *([treat] if fighter.sheet.ticking else []),
        *([get_up] if is_stunned(crew, fighter.sheet) else []),
        button(_("Repair armour"), open_sheet("repair_armour", who=who), "shield"),
        button(_("Lasting harm"), open_sheet("add_harm", who=who), "eye-off"),
        declare_dead_button(fighter),
    ]


def _wounds(crew: Crew, fighter: Fighter) -> list[Widget]:
    """The worst comes first."""
    shown = replace(fighter, sheet=as_healed(crew, fighter.sheet))
    wounds = sorted(shown.sheet.wounds, key=lambda wound: -OUTCOMES.index(wound.severity))
    return [_wound(crew, shown, wound) for wound in wounds]


def _wound(crew: Crew, fighter: Fighter, wound: Wound) -> Widget:
    sheet = fighter.sheet
    left = None if wound.worsens_at is None or sheet.dead else max(0, wound.worsens_at - crew.now)
    course: Words = ""
    if left is not None:
        worse, rounds = GRADES[WORSE[wound.severity]].name, rounds_in(left, ROUND_SECONDS.of(crew))
        course = _("becomes {worse} in {rounds}", worse=worse, rounds=rounds)
    elif wound.severity == "mortal" and not (wound.treated or sheet.dead):
        course = _("needs stabilising") if STABILISING_ROLL.of(crew) else _("needs surgery")
    elif is_lost(sheet, wound.location):
        course = _("the limb is lost")
    elif wound == healing_wound(sheet):
        course = _("healing")
    elif wound.treated:
        course = _("treated")
    return tile(
        wound_name(wound),
        *(captioned(EFFECTS[effect].name, EFFECTS[effect].meaning) for effect in wound.effects),
        listed([_.plural("{n} point of damage", "{n} points of damage", n=wound.points), course]),
        key=wound.id,
        icon="bandage" if wound.treated or wound.severity == "light" else "droplet",
        tone=GRADES[wound.severity].tone,
        badge=None if left is None else span(left),
        action=open_sheet("edit_wound", who=fighter.id, wound=wound.id),
        buttons=None if left is None else [treat_button(fighter, wound, icon_only=True)],
    )


def _harms(fighter: Fighter) -> Iterator[Widget]:
    for harm in fighter.sheet.harms:
        action = open_sheet("remove_harm", who=fighter.id, harm=harm.id)
        yield tile(harm_name(harm), key=harm.id, icon="heart-crack", badge=_("Lasting"), action=action)


def _paused_saves(crew: Crew, fighter: Fighter) -> Iterator[Widget]:
    sheet = fighter.sheet
    if sheet.stabilised or sheet.saves_suspended:
        pause = _("Stabilised until the next wound") if sheet.stabilised else _("Death Saves are suspended")
        resume = button(_("Resume the saves"), run("resume_saves", who=fighter.id), "play")
        yield text(pause, "strong", "grave")
        yield row(*aid_buttons(crew, fighter), resume, fill=True)
