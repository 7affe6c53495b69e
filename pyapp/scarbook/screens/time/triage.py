"""Who needs help first, how long they have, and when each will be fit."""

from collections.abc import Iterator
from typing import NamedTuple

from scarbook.play.clock.running import prompts
from scarbook.play.forecast import Forecast, forecast
from scarbook.play.game.time import Deadline
from scarbook.play.game.triage import Outlook, Peril
from scarbook.play.party import AnyCharacter, AnyParty, Side
from scarbook.play.progress import counted
from scarbook.play.spans import MINUTE, moment, rounds_in, span
from scarbook.screens.standing import standings
from scarbook.widgets import Tone, Widget, prompt, tile
from scarbook.words import Text, Words, _, bracketed, captioned, dotted, listed

_URGENT_WITHIN = 2 * MINUTE


class _Case(NamedTuple):
    """``urgency`` sorts the dying by their chances, then crises by their time, then the slowest to mend."""

    urgency: tuple[int, float]
    lines: list[Words]
    tone: Tone
    remedy: Widget | None = None


def triage(party: AnyParty) -> list[Widget]:
    cases = [
        (case, character) for character in counted(party.characters) if (case := _case(party, character))
    ]
    cases.sort(key=lambda one: (one[1].side == "enemy", one[0].urgency))
    return [
        tile(
            character.name,
            *case.lines,
            key=character.id,
            icon="siren" if case.tone == "grave" else "heart-pulse",
            tone=case.tone,
            buttons=[case.remedy] if case.remedy else None,
        )
        for case, character in cases
    ]


def most_urgent(party: AnyParty, side: Side = "player") -> Iterator[Widget]:
    """Each crisis of one side that is near, or else the nearest. Whoever is dying already has a prompt."""
    standing = standings(party)
    crises = [(crisis, one) for one in party.on_side(side) if (crisis := standing[one.id].next_crisis(party))]
    for place, (crisis, character) in enumerate(sorted(crises, key=lambda one: one[0].at)):
        is_near = _is_near(party, crisis)
        if place and not is_near:
            break
        if not is_near and any(one.lethal for one in party.rules.prompts(party, character)):
            continue
        title = captioned(character.name, crisis.what if is_near else _("{what} later", what=crisis.what))
        yield prompt(
            title, _time_left(party, crisis.at), [crisis.remedy] if crisis.remedy else [], urgent=is_near
        )


def rounds_to(party: AnyParty, crisis: Deadline | None) -> int | None:
    """For a crisis that is near."""
    if crisis is None or not _is_near(party, crisis):
        return None
    return -(-(crisis.at - party.now) // party.rules.round_seconds(party))


def _is_near(party: AnyParty, crisis: Deadline) -> bool:
    return crisis.at - party.now <= _URGENT_WITHIN


def _case(party: AnyParty, character: AnyCharacter) -> _Case | None:
    hurt, outlook = party.rules.hurt(party, character), party.rules.outlook(party, character)
    if hurt == "gone" or (hurt == "unhurt" and not outlook.stays):
        return None
    case = _Case((4, 0), [], "plain") if hurt == "unhurt" else _prospects(party, character, outlook)
    stays = _("Will not heal with time: {what}", what=listed(outlook.stays)) if outlook.stays else ""
    return case._replace(lines=[outlook.warning, *case.lines, stays])


def _prospects(party: AnyParty, character: AnyCharacter, outlook: Outlook) -> _Case:
    if outlook.peril:
        return _dying(outlook.peril, outlook.remedy)
    waiting = [one.title for one in prompts(party, [character]) if one.stops == "time"]
    if waiting:
        return _Case((1, 0), [_("Waits for an answer: {question}", question=waiting[0])], "grave")
    is_known = outlook.is_final or outlook.fit_at is not None
    ahead = Forecast(outlook.fit_at) if is_known else forecast(party, character)
    crisis = standings(party)[character.id].next_crisis(party)
    if crisis:
        lines: list[Words] = [crisis.what, _time_left(party, crisis.at)]
        if ahead.dying_at is not None:
            lines.append(_("Without help, dying in {span}", span=span(ahead.dying_at - party.now)))
        tone: Tone = "grave" if _is_near(party, crisis) else "serious"
        return _Case((1, ahead.dying_at or crisis.at), lines, tone, crisis.remedy)
    if ahead.fit_at is None:
        stuck = "" if outlook.remedy else _("Will not be fit by waiting alone")
        return _Case((2, 0), [stuck, outlook.advice], "serious", outlook.remedy)
    fit = _("Fit again on {moment}")
    when, wait = moment(ahead.fit_at + party.clock.offset), span(ahead.fit_at - party.now)
    return _Case((3, -ahead.fit_at), [bracketed(fit(moment=when), _("{span} from now", span=wait))], "good")


def _dying(peril: Peril, remedy: Widget | None) -> _Case:
    soonest = _.plural(
        "Dying: may be dead after {n} roll", "Dying: may be dead after {n} rolls", n=peril.least
    )
    lines: list[Words] = [soonest if peril.least else _("Dying, but the roll cannot fail")]
    odds = (
        _.plural("{percent}% for {n} roll", "{percent}% for {n} rolls", n=n, percent=_percent(chance))
        for n, chance in peril.chances.items()
    )
    if peril.chances:
        lines.append(_("Chance to survive: {odds}", odds=listed(odds)))
    order = peril.least - 1 + min(peril.chances.values(), default=0.5) if peril.least else 1e9
    return _Case((0, order), lines, "grave", remedy)


def _time_left(party: AnyParty, at: int) -> Text:
    left = at - party.now
    rounds = rounds_in(left, party.rules.round_seconds(party), party.rules.round_words)
    return bracketed(_("Time left: {span}", span=span(left)), rounds)


def _percent(chance: float) -> Text:
    """To a tenth, and never shown as certain or hopeless unless it is."""
    tenths = int(chance * 1000 + 0.5)
    if chance not in {0, 1} and tenths in {0, 1000}:
        return _("under {n}", n=0.1) if tenths == 0 else _("over {n}", n=99.9)
    return dotted(tenths / 10)
