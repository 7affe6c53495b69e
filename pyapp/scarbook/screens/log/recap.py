"""“Last time”: the last evening in a few lines that the whole group may read."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, islice
from time import localtime

from scarbook.play.clock.running import prompts
from scarbook.play.history.entries import Entry
from scarbook.play.history.marks import OF_THE_CAST, Mark
from scarbook.play.party import AnyCharacter, AnyParty
from scarbook.play.secrets.cast import Cast
from scarbook.play.secrets.events import events_backwards
from scarbook.play.secrets.seen import seen_by
from scarbook.play.sight import looks_of, rough_state
from scarbook.play.spans import moment, span
from scarbook.saves.campaign import BREAK_MINUTES, Campaign
from scarbook.screens.standing import running_timers
from scarbook.widgets import Widget, button, copy, open_sheet, section, tile
from scarbook.widgets.board import alert
from scarbook.words import Text, Words, _, captioned, dotted, listed

# An evening is seldom a tenth as long.
_MOST_LINES_READ = 2000
_MOST_EVENTS = 3
_MOST_DUE = 3


def evening_name(minute: int | None) -> Text:
    if minute is None:
        return _("Steps without a date")
    year, month, day = localtime(max(0, min(minute * 60, 2**36)))[:3]
    return _("Evening of {year}-{month}-{day}", year=year, month=f"{month:02}", day=f"{day:02}")


def after_a_break(campaign: Campaign, minute: int) -> Iterator[Widget]:
    """A start reads no old history, so what a long evening adds up to is a tap away."""
    log = campaign.history.log
    if not has_paused(campaign, minute):
        return
    recent = campaign._replace(archive=())
    title, *lines = recap(recent, minute)
    more, entries = [], _last_evening(recent, minute)
    if campaign.archive and not (any(map(_is_play, entries)) and entries[0].evening != log[0].evening):
        lines, more = lines[1:], [button(_("The whole evening"), open_sheet("log.last_time"), style="quiet")]
    yield section(_("Last time"), [*recap_widgets(title, *lines), *more]) | {"key": "recap"}


def recap_alert(campaign: Campaign, minute: int) -> Widget | None:
    """For the fight board, which has room for one line."""
    if not has_paused(campaign, minute):
        return None
    log = campaign.history.log
    evening = evening_name(next(filter(_is_play, reversed(log)), log[-1]).evening)
    return alert(_("Last time"), evening, open_sheet("log.last_time"), 0, [], urgent=False)


def has_paused(campaign: Campaign, minute: int) -> bool:
    log = campaign.history.log
    return bool(log) and log[-1].when is not None and minute - log[-1].when >= BREAK_MINUTES


def recap_widgets(title: Words, *lines: Words) -> list[Widget]:
    share = button(_("Copy for the group"), copy("log.copy_last_time"), "clipboard-copy", style="quiet")
    return [tile(title, *lines, icon="scroll-text"), share]


def recap(campaign: Campaign, minute: int) -> list[Words]:
    """Of the last evening that is over, or else of this one. Only those appear whose numbers all may know."""
    party, entries = campaign.party, _last_evening(campaign, minute)
    known = seen_by(party).party
    known = replace(known, characters=tuple(known.on_side("player")))
    title = dotted(party.name, evening_name(entries[0].evening) if entries else "")
    fight = party.rules.round_words.fight_is_on(round=party.fight.round) if party.fight else ""
    return [title, *filter(None, (*_events(campaign, entries), *_state(known), fight))]


def _last_evening(campaign: Campaign, minute: int) -> list[Entry]:
    """One on which the game master has only prepared or corrected counts only if there is no other."""
    lines = islice(campaign.backwards(), _MOST_LINES_READ)
    entries = (entry for _number, entry in lines if isinstance(entry, Entry))
    fallback: list[Entry] = []
    for later_ones, (_began, alike) in enumerate(groupby(entries, lambda entry: entry.evening)):
        whole = list(alike)
        steps = [entry for entry in reversed(whole) if entry.happened]
        is_over = later_ones or minute - (whole[0].when or 0) >= BREAK_MINUTES
        if is_over and any(map(_is_play, steps)):
            return steps
        fallback = fallback or steps
    return fallback


def _is_play(entry: Entry) -> bool:
    """A fight, a wound, or time passing. Of a step from format 1, nobody can tell."""
    has_marked = any(mark[0] not in OF_THE_CAST for mark in entry.marks or ())
    has_moved = entry.fight is not None or bool(entry.told("skipped")) or entry.when is None
    return entry.happened and (has_marked or has_moved)


def _events(campaign: Campaign, entries: list[Entry]) -> Iterator[Words]:
    if not entries:
        return
    marks, grave = _of_the_players(campaign, entries)
    wounds = sum(
        (kind == "wound" and not rest[-1]) or (kind == "points" and rest[-1]) for kind, *rest in marks
    )
    fights = len({entry.fight for entry in entries} - {None})
    first, last = entries[0].stored_facts[0]["at"], entries[-1].stored_facts[-1]["at"]
    period = _("From {first} to {last}", first=moment(first), last=moment(last))
    fought = _.plural("{n} fight", "{n} fights", n=fights) if fights else ""
    taken = _.plural("{n} wound taken", "{n} wounds taken", n=wounds) if wounds else ""
    yield listed([moment(last) if first == last else period, fought, taken])
    yield from grave[-_MOST_EVENTS:]


def _of_the_players(campaign: Campaign, evening: list[Entry]) -> tuple[list[Mark], list[Text]]:
    """The evening's marks and grave facts, of those whose numbers all could know at the time."""
    party, cast, marks, grave = campaign.party, Cast(campaign.party, 0), [], []
    steps = (one for _number, one in campaign.backwards() if isinstance(one, Entry) and one.happened)
    since = []
    for entry in steps:
        since.append(entry)
        if entry == evening[0]:
            break
    for entry, events in zip(since, events_backwards(party, since), strict=True):
        cast.go_back_to(entry)
        if entry.evening == evening[0].evening and party.rules.players.fields:
            marks += [mark for mark in entry.marks or () if cast.is_open_player(mark[1])]
            told = (fact for event in events if cast.is_open_player(event.who) for fact in event.facts)
            grave.append([fact.text for fact in told if fact.grave])
    return marks, [text for texts in reversed(grave) for text in texts]


def _state(known: AnyParty) -> Iterator[Words]:
    hurt = [one for one in known.characters if known.rules.hurt(known, one) not in {"unhurt", "gone"}]
    if known.characters:
        yield _("Still hurt: {who}", who=listed(one.name for one in hurt)) if hurt else _("Nobody is hurt.")
    for character in hurt:
        if told := _how_hurt(known, character):
            yield captioned(character.name, listed(told))
    due: list[Words] = [prompt.title for prompt in prompts(known)]
    for one, who in running_timers(known):
        due.append(captioned(who.name, _("{what} in {span}", what=one.what, span=span(one.at - known.now))))
    yield from (_("Due next: {what}", what=one) for one in due[:_MOST_DUE])


def _how_hurt(known: AnyParty, character: AnyCharacter) -> list[Words]:
    """Not the board's line, which also has cover, actions and the like."""
    wounds = [one.what for one in known.rules.vitals(known, character).wounds]
    looks = looks_of(known, character)
    adds_to_them = looks == "gone" or (looks == "badly" and not wounds)
    return [rough_state(known, character)[0], *wounds] if adds_to_them else wounds
