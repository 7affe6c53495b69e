"""A post: what has happened, as a referee would write it for a forum or a chat."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice, takewhile, tee
from textwrap import wrap
from typing import Any, cast

from scarbook.play.clock.running import deadlines, prompts
from scarbook.play.history.entries import Entry, stored_facts
from scarbook.play.party import AnyParty
from scarbook.play.secrets.cast import GAP
from scarbook.play.secrets.events import (
    IN_PLAIN_SIGHT,
    Event,
    events_backwards,
    events_by_entry,
    events_in,
    round_told,
    those_who_fought,
    without_echoes,
)
from scarbook.play.secrets.revisions import revision
from scarbook.play.secrets.seen import Figure, Seen, seen_by
from scarbook.play.sight import ROUGHLY
from scarbook.play.spans import moment, span
from scarbook.play.table import Fact
from scarbook.saves.campaign import Campaign
from scarbook.saves.log.blocks import Block
from scarbook.saves.log.fights import LoggedFight
from scarbook.screens.fight.board import ailment_of, modifier_of
from scarbook.screens.players.as_text import MARKUPS, Writer, table_lines
from scarbook.screens.players.screen import subtitle
from scarbook.screens.players.story import Story
from scarbook.widgets import Widget
from scarbook.widgets.reading import lines_of, points_in
from scarbook.words import LANGUAGES, Argument, Joined, Text, Words, _, bracketed, dotted, undotted

_CORRECTED_LONG_AGO = _.phrase("told_corrected", "An earlier step has been corrected")
_RETRACTED = _("The end of the last post has been taken back. What follows holds.")


def post(campaign: Campaign, style: str, *, last: int, language: str = "en") -> str:
    """The ``last`` so many steps that the players may see, the state, and who is next.

    The style is ``text``, ``bbcode`` or ``markdown``.
    Raises ``ValueError`` for a style or a language that there is not, or a negative ``last``.
    """
    if style not in MARKUPS or language not in LANGUAGES or last < 0:
        raise ValueError(
            f"style is one of {list(MARKUPS)}, language one of {list(LANGUAGES)}, and last 0 or more"
        )
    seen = (number for number, events in told_backwards(campaign) if events)
    first = min(islice(seen, last), default=campaign.lines + 1)
    return "\n".join(post_lines(campaign, first, Writer(style, language)))


def told_backwards(campaign: Campaign) -> Iterator[tuple[int, list[Event]]]:
    """All that the players may know of each line of the log, with its number, from the last on."""
    numbered, again = tee(_backwards(campaign))
    events = events_backwards(campaign.party, (entry for _number, entry in again), also=IN_PLAIN_SIGHT)
    return zip((number for number, _entry in numbered), events, strict=True)


def unreadable(number: int, block: Block) -> Text:
    return GAP(first=number, last=number + block.size - 1, name=block.name)


def _backwards(campaign: Campaign) -> Iterator[tuple[int, Entry]]:
    for number, one in campaign.backwards():
        if isinstance(one, Block):
            yield number, Entry(stored_facts([Fact(0, unreadable(number, one))]))
        else:
            yield number, one


def post_lines(campaign: Campaign, first: int, write: Writer, *, retracts: bool = False) -> list[str]:
    """From the line with the number ``first`` on. An event is a line; an empty one parts paragraphs."""
    party, seen = campaign.party, seen_by(campaign.party)
    entries = _entries(campaign, first)
    events = list(events_in(party, list(entries.values()), 0, _round_before(campaign, first)))
    lines = [write.line(_RETRACTED)] if retracts else []
    lines += map(write.line, _amendments(campaign, first, entries, write.language))
    lines += _story(party, events, write)
    lines += ["", write.bold(dotted(party.name, subtitle(seen)))]
    lines += (write.item(write.named(figure.name, _state(seen, figure))) for figure in seen.figures)
    lines += map(write.line, table_lines(seen))
    if upcoming := list(_next(seen)):
        lines += ["", f"{write.bold(_('Next:'))} {write.safe(Joined(upcoming, '; '))}"]
    return lines[1:] if not lines[0] else lines


def fight_name(began: int) -> Text:
    return _("Fight from {moment}", moment=moment(began))


def past_fight_lines(campaign: Campaign, fight: LoggedFight, write: Writer) -> list[str]:
    """In the place of today's state, it ends with how everyone who fought came out of it."""
    party = replace(campaign.party, fight=None)
    numbered = _entries(campaign, fight.first)
    entries, lasting = list(numbered.values()), sum(number <= fight.last for number in numbered)
    events = list(chain(*islice(events_by_entry(party, entries), lasting)))
    lines = [write.bold(dotted(party.name, fight_name(fight.began)))]
    lines += _story(party, events, write)
    if fighters := those_who_fought(party, entries, lasting):
        lines += ["", write.bold(_("Who fought")), *(write.item(write.named(*one)) for one in fighters)]
    return lines


def _entries(campaign: Campaign, first: int) -> dict[int, Entry]:
    """By their numbers, the oldest first."""
    return dict(reversed(list(takewhile(lambda line: line[0] >= first, _backwards(campaign)))))


def _amendments(campaign: Campaign, first: int, entries: dict[int, Entry], language: str) -> Iterator[Words]:
    """Where corrections among the ``entries`` reach back to what was told before the line ``first``."""
    reach = min((number - entry.span for number, entry in entries.items() if entry.span), default=first)
    if reach >= first:
        return
    start = reach - 1 - campaign.archived_lines
    if start < 0 or (then := campaign.before_corrections(first)) is None:
        yield Joined([_CORRECTED_LONG_AGO, "."], "")
        return
    taken_back, corrected = revision(
        campaign.party, then[start:], campaign.history.log[start:], first - reach
    )
    yield from (_("Taken back: {event}", event=_sentences(event, language)) for event in taken_back)
    yield from (_("Correction: {event}", event=_sentences(event, language)) for event in corrected)


def _round_before(campaign: Campaign, first: int) -> int | None:
    for _number, entry in campaign.backwards(max(0, campaign.lines + 1 - first)):
        if not isinstance(entry, Entry) or entry.fight is None or entry.told("fight_ended"):
            break
        if number := round_told(entry):
            return number
    return None


def split(lines: Sequence[str], limit: int) -> list[str]:
    """Into messages, between events. Only a line that is too long by itself is broken, between words."""
    messages = [""]
    for line in lines:
        for piece in wrap(line, limit, break_long_words=False, break_on_hyphens=False) or [""]:
            if messages[-1] and len(messages[-1]) + 1 + len(piece) > limit:
                messages.append("")
            messages[-1] += f"\n{piece}" if messages[-1] else piece
    return [message.strip("\n") for message in messages if message]


def _story(party: AnyParty, events: Sequence[Event], write: Writer) -> Iterator[str]:
    """Each round has a heading. Where no event tells the round, it is the present one."""
    is_one_round = party.fight is not None and all(event.round is None for event in events)
    previous = None
    for event in events:
        number = party.fight.round if party.fight and is_one_round else event.round
        if number and number != previous:
            yield from ("", write.bold(party.rules.round_words.name(round=number)))
        yield write.line(_sentences(event, write.language))
        previous = number


def _sentences(event: Event, language: str) -> str:
    """The subject is named once, and the arithmetic follows in brackets."""
    facts = without_echoes(event.facts)
    lead = "" if event.attacker is None else event.attack
    story = Story(lead, *(fact.text for fact in facts if not fact.arithmetic)).render(language)
    sums = "; ".join(fact.text.render(language) for fact in facts if fact.arithmetic)
    return f"{story.removesuffix('.')} ({sums})." if sums else story


def _state(seen: Seen, figure: Figure) -> Words:
    party = seen.party
    if not figure.key:
        return ROUGHLY[figure.looks][0]
    character = party.character(figure.key)
    face, glance = party.rules.face(party, character), party.rules.glance(party, character)
    boxes = (one for one in face.body if one["type"] == "boxes")
    points = list(lines_of([*points_in(face.body), *map(_injury_boxes, boxes)]))
    # A tile with a word for its key is no wound, but a pool or a state.
    tiles: list[Any] = [one for one in face.body if one["type"] == "tile" and isinstance(one.get("key"), str)]
    ailment = ailment_of(party, character, face, glance)[0]
    points += lines_of([one for one in tiles if str(one["title"]) not in str(ailment)])
    modifier = modifier_of(party, character, glance)
    crises = (
        _("{what} in {span}", what=one.what, span=span(one.at - party.now))
        for one in deadlines(party, character)
        if one.crisis
    )
    state = dotted(
        *points,
        "" if any(str(ailment) in str(point) for point in points) else _without(ailment, points),
        "" if modifier == "0" or figure.looks == "gone" else glance.modifier_told(total=modifier),
        *crises,
    )
    return undotted(state)


def _without(words: Argument, told: list[Words]) -> Argument:
    """The board's "Luck 4" adds nothing to the card's "Luck 4 of 6"."""
    if isinstance(words, Joined) and words.source == dotted().source:
        return dotted(*(_without(part, told) for part in words.parts))
    return "" if any(f"{one} ".startswith(f"{words} ") for one in told) else words


def _injury_boxes(boxes: Any) -> Widget:
    """Of the others, only one that is used up is news, unless a tile tells of it anyway."""
    told = [
        box
        for box in boxes["children"]
        if "icon" not in box or (box.get("filled") and box["tone"] != "plain")
    ]
    return cast(Widget, boxes | {"children": told})


def _next(seen: Seen) -> Iterator[Words]:
    yield from (bracketed(one.title, one.detail or "") for one in prompts(seen.party))
    yield from (
        _("{name} has to roll or answer", name=one.name)
        for one in seen.figures
        if one.has_to_roll and not one.key
    )
    if seen.round and not seen.has_turns:
        yield _("everyone declares")
    else:
        yield from (one.name for one in seen.figures if one.turn == "current")
