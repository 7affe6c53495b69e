"""How a character looks: three short tracks, and the wounds at full width."""

from collections.abc import Iterator

from scarbook.pack import Face, Glance, Joined, Text, bracketed, dotted, going_on, hit_button, listed, span
from scarbook.widgets import Widget, badge, bars, button, columns, open_sheet, row, run, text, tile, track

from .creation import unspent, unspent_in_words
from .model import UNCONSCIOUS_UNDER, Group, Hero, Scale, Wound, ends, is_unconscious
from .points import lost_competences, points_of
from .scales import SCALES
from .words import _
from .wound_charts import ENTRIES, described, kind_of, penalty_in_words, wound_name
from .wounds import particulars, summed_penalties

_SLOTS_UP_TO_MORTALITY = 4
_MOST_SLOTS = 100


def face(party: Group, hero: Hero) -> Face:
    setup, sheet = party.shared, hero.sheet
    gone = ends(setup, sheet)
    badges = [badge(SCALES[scale].end, "grave") for scale in gone]
    if is_unconscious(setup, sheet):
        badges.append(badge(_("Unconscious"), "serious"))
    body = [
        columns(_track(party, hero, scale) for scale in setup.scales),
        *(_wound(party, hero, wound) for wound in sheet.wounds),
        *_lasting_marks(party, hero),
    ]
    if setup.base_life and sheet.base_life.missing and not gone:
        body.append(heal_button(hero))
    if hero.side == "player" and not gone:
        gbp = listed(Joined([words.category, sheet.gauge(scale).gbp], " ") for scale, words in SCALES.items())
        edit = open_sheet("set_gbp", who=hero.id)
        body.append(tile(_("GBP: {points}", points=gbp), key="gbp", icon="lightbulb", action=edit))
        body.append(row(*_player_buttons(party, hero), fill=True))
    return Face(badges, None if gone else _hit_button(hero), body)


def glance(party: Group, hero: Hero) -> Glance:
    setup, sheet = party.shared, hero.sheet
    picture = bars(
        (SCALES[one].icon, *points_of(setup, sheet, one), SCALES[one].tone) for one in setup.scales
    )
    if ends(setup, sheet) or is_unconscious(setup, sheet):
        return Glance(picture=picture)
    fresh = (SCALES[wound.scale].wound(permanent=wound.permanent) for wound in sheet.fresh_wounds)
    settled = map(wound_name, sorted(sheet.wounds, key=lambda wound: wound.penalty))
    alone = "" if setup.module_scales else _in_words("life", *points_of(setup, sheet, "life"))
    return Glance(listed([alone, *fresh, *settled]), picture, button=_hit_button(hero))


def _in_words(scale: Scale, points: int, maximum: int) -> Text:
    return _("{scale} {points} of {maximum}", scale=SCALES[scale].name, points=points, maximum=maximum)


def _hit_button(hero: Hero) -> Widget:
    return hit_button(_("Hit"), hero, open_sheet("hit", who=hero.id))


def in_brief(party: Group, hero: Hero) -> Text:
    setup = party.shared
    return listed(
        Joined([SCALES[one].name, points_of(setup, hero.sheet, one)[1]], " ") for one in setup.scales
    )


def menu(party: Group, hero: Hero) -> list[Widget]:
    who, setup = hero.id, party.shared
    buttons = [button(_("Set points"), open_sheet("set_points", who=who), "heart-pulse")]
    if ends(setup, hero.sheet):
        return buttons
    if is_unconscious(setup, hero.sheet) and hero.sheet.base_life.points >= UNCONSCIOUS_UNDER:
        buttons.append(button(_("Comes round"), run("wake_up", who=who), "sunrise"))
    if setup.base_life:
        buttons.append(heal_button(hero))
    if setup.module_scales:
        buttons.append(button(_("Care"), open_sheet("care", who=who), "stethoscope"))
        buttons.append(button(_("Add a wound"), open_sheet("add_wound", who=who), "bandage"))
    return [*buttons, button(_("Level up"), open_sheet("level_up", who=who), "trending-up")]


def heal_button(hero: Hero) -> Widget:
    action = open_sheet("heal", who=hero.id)
    return button(_("Heal"), action, "stethoscope", style="quiet", spoken=dotted(_("Heal"), hero.name))


def tools(party: Group) -> list[Widget]:
    sleep = button(_("Sleep"), None if party.clock.skip else open_sheet("sleep", **going_on(party)), "moon")
    return [
        *([sleep] if party.shared.module_scales else []),
        button(_("New adventure"), open_sheet("new_adventure"), "lightbulb", style="quiet"),
    ]


def _track(party: Group, hero: Hero, scale: Scale) -> Widget:
    setup, words = party.shared, SCALES[scale]
    points, maximum = points_of(setup, hero.sheet, scale)
    slots = setup.display == "slots" or (
        setup.display == "advised" and setup.mortality <= _SLOTS_UP_TO_MORTALITY
    )
    gone = ends(setup, hero.sheet)
    return track(
        words.name,
        points,
        maximum,
        words.tone,
        spoken=_in_words(scale, points, maximum),
        action=open_sheet("set_points", who=hero.id) if gone else open_sheet("hit", who=hero.id, scale=scale),
        slots=slots and maximum <= _MOST_SLOTS and not setup.is_base_life(scale),
    )


def _wound(party: Group, hero: Hero, wound: Wound) -> Widget:
    setup, entry, words = party.shared, ENTRIES.get(wound.entry or ""), SCALES[wound.scale]
    effect = entry.effect if entry else ""
    if entry and setup.player_decides:
        effect = _("If the player wishes: {effect}", effect=effect)
    bleeds = wound.bled_at is not None and "life" in setup.scales and not ends(setup, hero.sheet)
    bleed = button(_("Lose 1 Life"), run("bleed", who=hero.id, wound=wound.id), "droplet", style="icon")
    return tile(
        wound_name(wound),
        effect,
        particulars(wound),
        key=wound.id,
        overline=kind_of(wound) if described(wound) else None,
        icon=words.icon,
        tone=words.tone,
        badge=None if wound.ends_at is None else span(wound.ends_at - party.now),
        action=open_sheet("edit_wound", who=hero.id, wound=wound.id),
        buttons=[bleed] if bleeds else None,
    )


def _lasting_marks(party: Group, hero: Hero) -> Iterator[Widget]:
    sheet = hero.sheet
    sums = summed_penalties(sheet)
    if len(sums) < sum(bool(wound.penalty) for wound in sheet.wounds):
        totals = (
            bracketed(penalty_in_words(total, checks), group) for (checks, group), total in sums.items()
        )
        yield text(_("In all: {penalties}", penalties=listed(totals)), "strong", "serious")
    for scale, title in lost_competences(party.shared, sheet).items():
        action = open_sheet("restore_competence", who=hero.id, scale=scale)
        yield tile(title, key=scale, icon="heart-crack", tone="grave", action=action)
    for scar in sheet.scars:
        action = open_sheet("edit_scar", who=hero.id, wound=scar.id)
        yield tile(
            wound_name(scar), key=scar.id, icon=SCALES[scar.scale].icon, badge=_("Scar"), action=action
        )


def _player_buttons(party: Group, hero: Hero) -> Iterator[Widget]:
    sheet = hero.sheet
    if left := unspent(party.shared, sheet):
        yield button(unspent_in_words(left), open_sheet("edit_character", who=hero.id), "triangle-alert")
    if any(sheet.gauge(scale).missing for scale in party.shared.module_scales):
        label = _("Care given") if sheet.cared_for_on == party.clock.day else _("Care")
        yield button(label, open_sheet("care", who=hero.id), "stethoscope", style="quiet")
