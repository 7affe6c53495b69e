"""The page of every wound that a character has taken, and the list of those who have one."""

from collections.abc import Iterator
from typing import Any, get_args

from scarbook.play.spans import moment, span
from scarbook.saves.campaign import Campaign
from scarbook.saves.log.scars import Life, Scar, former_characters, life_of
from scarbook.screens.route import Route
from scarbook.widgets import PRINT, Tone, Widget, button, grid, row, section, stat, stats, text, tile
from scarbook.widgets.figures import chart
from scarbook.widgets.layout import sides, stack
from scarbook.words import Joined, Text, Words, _, dotted, listed

_PAGE = 200
_MOST_CHARTED = 300


def scars_screen(campaign: Campaign, route: Route) -> list[Widget]:
    if campaign.party.is_solo and campaign.party.characters:
        route = route._replace(who=campaign.party.characters[0].id)
    life = life_of(campaign, route.who) if route.who else Life()
    if not life.name:
        return list(_everyone(campaign, route))
    everyone = button(_("Everyone"), route.go(who=0, page=1), "users", style="icon")
    lines = [*map(_scar, reversed(life.scars))]
    early = [tile(fact.text, overline=moment(fact.at)) for fact in reversed(life.early)]
    wounds = [
        *(_paged(lines, route) if lines or early else [text(_("Not a scratch so far."), "muted")]),
        *([section(_("From the older log, which kept less"), early)] if early else []),
    ]
    return [
        row(
            text(_("Scars: {name}", name=life.name), "lead"),
            button(_("Print"), PRINT, "printer", style="icon"),
            *([] if campaign.party.is_solo else [everyone]),
        ),
        sides(stack(_summary(campaign, life)), stack(wounds), even=True),
    ]


def _everyone(campaign: Campaign, route: Route) -> Iterator[Widget]:
    def way_to(who: int, name: str) -> Widget:
        return tile(name, key=who, icon="heart-crack", action=route.go(who=who, page=1))

    present = [way_to(one.id, one.name) for one in campaign.party.characters]
    yield section(
        _("Whose scars?"), [grid(present) if present else text(_("Add a character first."), "muted")]
    )
    formers = sorted(former_characters(campaign).items(), key=lambda one: (one[1][1] == "enemy", -one[0]))
    if formers:
        yield section(
            _("No longer in the party"), _paged([way_to(who, name) for who, (name, _side) in formers], route)
        )


def _paged(widgets: list[Widget], route: Route) -> list[Widget]:
    pages = range(1, -(-len(widgets) // _PAGE) + 1)
    turners = (button(str(page), route.go(page=page), current=page == route.page) for page in pages)
    return [
        grid(widgets[(route.page - 1) * _PAGE : route.page * _PAGE]),
        row(*turners if len(pages) > 1 else ()),
    ]


def _summary(campaign: Campaign, life: Life) -> Iterator[Widget]:
    if life.unread:
        gap = _("Wounds may be missing here. Lines of the log that are damaged: {n}", n=life.unread)
        yield tile(gap, icon="triangle-alert", tone="grave")
    stayed = [scar.stages[-1] for scar in life.scars if scar.lasting and scar.is_open]
    fights = len({scar.fight for scar in life.scars} - {None})
    counts = {_("Wounds"): len(life.scars), _("Fights with a wound"): fights, _("Stayed"): len(stayed)}
    totals = stats(stat(label, count) for label, count in counts.items()) | {"totals": True}
    places: dict[str, list[Tone]] = {}
    for scar in life.scars:
        places.setdefault(scar.place, []).append(_tone(scar))
    picture: Any = life.scars and campaign.party.rules.scar_picture(places)
    if picture and picture["type"] == "diagram":
        yield picture | {"beside": [totals, *picture["beside"]]}
    else:
        yield from filter(None, [totals, picture])
    for name, maximum, values in life.curves.values():
        spoken = _("{name}: at its lowest {low} of {maximum}", name=name, low=min(values), maximum=maximum)
        stride = -(-len(values) // _MOST_CHARTED)
        lows = [min(values[start : start + stride]) for start in range(0, len(values), stride)]
        yield chart(dotted(name), lows, maximum, spoken=spoken)
    if life.gone_at is not None:
        yield tile(_("Lost for good"), moment(life.gone_at), icon="skull", tone="grave")
    if calls := [call for call in life.calls if call.at != life.gone_at]:
        closest = min(calls, key=lambda call: call.margin)
        yield tile(
            dotted(closest.words),
            moment(closest.at),
            overline=_("The closest call"),
            icon="heart-pulse",
            tone="grave",
        )
    if stayed:
        yield tile(listed(stayed), overline=_("What stayed"), icon="heart-crack", tone="serious")


def _scar(scar: Scar) -> Widget:
    when = _("Before the log") if scar.at is None else moment(scar.at)
    source = _("from: {attacker}", attacker=scar.attacker) if scar.attacker else ""
    return tile(
        Joined(scar.stages, " ⇒ "),
        listed([when, source, _outcome(scar), _("corrected") if scar.corrected else ""]),
        icon="heart-crack" if scar.lasting else "droplet" if scar.is_open else "bandage",
        tone=_tone(scar),
    )


def _outcome(scar: Scar) -> Words:
    if scar.is_open:
        return _("stayed") if scar.lasting else _("not healed")
    if scar.began is None or scar.ended is None or scar.ended == scar.began:
        return _("over")
    outcome: Text = _("healed after {span}") if scar.by_time else _("ended by hand after {span}")
    return outcome(span=span(scar.ended - scar.began))


def _tone(scar: Scar) -> Tone:
    tone: Tone = scar.tone if scar.tone in get_args(Tone) else "plain"
    return tone
