"""The log screen: what happened, newest first, by evenings and fights."""

from collections.abc import Iterator, Sequence
from itertools import islice

from scarbook.corrections.past import out_of_reach
from scarbook.play.history.entries import Entry, Fate
from scarbook.play.party import AnyParty
from scarbook.play.progress import report
from scarbook.play.secrets.cast import GAP
from scarbook.play.secrets.events import Event
from scarbook.play.spans import moment
from scarbook.play.table import Fact
from scarbook.saves.campaign import Campaign
from scarbook.saves.log.blocks import Block
from scarbook.screens.dialogs.results import matters_first
from scarbook.screens.log.recap import evening_name
from scarbook.screens.players.post import fight_name, told_backwards, unreadable
from scarbook.screens.route import SCARS, Route
from scarbook.widgets import Icon, Widget, button, copy, heading, open_sheet, row, run, section, text, tile
from scarbook.words import Text, Words, _, dotted, keys_in, render

_PAGE = 50
_FATES: dict[Fate, Text] = {
    "corrected": _("corrected"),
    "struck": _("struck out"),
    "dropped": _("no longer applies"),
}


def log_screen(campaign: Campaign, route: Route, language: str) -> list[Widget]:
    if not campaign.lines:
        return [text(_("Nothing has happened yet. Every hit and every roll will be written here."), "lead")]
    skipped = (route.page - 1) * _PAGE
    is_filtered = bool(route.who or route.find)
    found = campaign.backwards(skipped)
    if is_filtered:
        found = islice(_matching(campaign, route, language), skipped, None)
    # A damaged block takes a line's room, so an unfiltered page goes by the lines' numbers.
    last = -_PAGE if is_filtered else campaign.lines - skipped - _PAGE
    lines = []
    for line in found:
        lines.append(line)
        if len(lines) > _PAGE or line[0] <= last + 1:
            break
    turners = []
    if route.page > 1:
        turners.append(button(_("Newer"), route.go(page=route.page - 1), "arrow-up"))
    if len(lines) > _PAGE or last > 0:
        turners.append(button(_("Older"), route.go(page=route.page + 1), "arrow-down"))
    if last > _PAGE:
        turners.append(button(_("To the first line"), route.go(page=-(-campaign.lines // _PAGE))))
    return [
        *_tools(campaign.party, route),
        *(list(_grouped(campaign, lines[:_PAGE], route.who)) or [text(_("Nothing here."), "muted")]),
        row(*turners, fill=True),
    ]


def log_for_players(campaign: Campaign, who: int, language: str) -> str:
    lines: list[Words] = []
    for _number, events in told_backwards(campaign):
        if not who or any(event.who == who for event in events):
            own = (event for event in events if not who or event.who in {0, who})
            lines += reversed([line for event in own for line in _event_lines(event)])
    return "\n".join(render(line, language) for line in reversed(lines))


def _event_lines(event: Event) -> Iterator[Words]:
    if event.attacker or not event.facts:
        yield dotted(moment(event.at), event.attack)
    yield from (
        dotted("" if fact.text.key == GAP.key else moment(fact.at), fact.text) for fact in event.facts
    )


def log_as_text(campaign: Campaign, who: int, language: str) -> str:
    lines: list[Words] = []
    for number, entry in campaign.backwards():
        if isinstance(entry, Block):
            lines.append(unreadable(number, entry))
        elif entry.concerns(who):
            fate = _FATES[entry.fate] if entry.fate else ""
            lines += (dotted(moment(fact.at), fact.text, fate) for fact in reversed(_facts(entry, who)))
    return "\n".join(render(line, language) for line in reversed(lines))


def _matching(campaign: Campaign, route: Route, language: str) -> Iterator[tuple[int, Entry | Block]]:
    words = route.find.casefold().split()
    for number, entry in campaign.backwards():
        report(1 - number / campaign.lines)
        if isinstance(entry, Block):
            yield number, entry
        elif entry.concerns(route.who):
            told = " ".join(fact.text.render(language) for fact in entry.facts).casefold() if words else ""
            if all(word in told for word in words):
                yield number, entry


def _tools(party: AnyParty, route: Route) -> Iterator[Widget]:
    yield row(
        button(_("Write a post"), open_sheet("post.write"), "megaphone", style="quiet"),
        button(_("Search"), open_sheet("log.search"), "search", style="quiet"),
        button(_("Last time"), open_sheet("log.last_time"), "clock", style="quiet"),
        button(_("Scars"), route.to(SCARS).go(who=route.who), "heart-crack", style="quiet"),
        fill=True,
    )
    if route.find:
        everything = button(_("Show all"), route.go(find="", page=1), "x")
        yield row(text(_("Lines with: {words}", words=route.find), "strong"), everything)
    if party.is_solo:
        yield button(_("Copy the text"), copy("log_as_text", secrets=True), "clipboard-copy", style="quiet")
        return
    names: dict[int, Words] = {0: _("Everyone"), **party.names()}
    filters = (
        button(name, route.go(who=who, page=1), current=who == route.who) for who, name in names.items()
    )
    public, whole = copy("log_as_text", who=route.who), copy("log_as_text", who=route.who, secrets=True)
    copies = row(
        button(_("Copy for the players"), public, "clipboard-copy", style="quiet"),
        button(_("Copy with secrets"), whole, "eye-off", style="quiet"),
    )
    yield section(_("Show: {who}", who=names.get(route.who, "?")), [row(*filters), copies], folded=True)


def _grouped(campaign: Campaign, lines: Sequence[tuple[int, Entry | Block]], who: int) -> Iterator[Widget]:
    """Under a heading for each evening, and within it for each fight."""
    newer = None
    for number, entry in lines:
        if isinstance(entry, Block):
            download = run("log.export_block", block=entry.name)
            links = (
                [button(_("Download it as it is"), download, "download", style="link")] if entry.text else []
            )
            yield tile(unreadable(number, entry), icon="triangle-alert", tone="grave", links=links)
            continue
        new_evening = newer is None or newer.evening != entry.evening
        if new_evening:
            yield heading(evening_name(entry.evening))
        if entry.fight is not None and (
            new_evening or (newer and (newer.fight != entry.fight or newer.told("fight_started")))
        ):
            yield heading(fight_name(entry.fight), minor=True)
            write = open_sheet("post.write", span="fight", fight=number)
            yield row(button(_("Post this fight"), write, "megaphone", style="quiet"))
        elif entry.fight is None and not new_evening and newer and newer.fight is not None:
            yield heading(_("Before that fight"), minor=True)
        yield _entry(campaign, number, entry, who)
        newer = entry


def _facts(entry: Entry, who: int) -> list[Fact]:
    return [fact for fact in entry.facts if not who or fact.who in {None, who}]


def _entry(campaign: Campaign, number: int, entry: Entry, who: int) -> Widget:
    first, *more = facts = matters_first(_facts(entry, who))
    lines = [dotted("" if fact.at == first.at else moment(fact.at), fact.text) for fact in more]
    buttons = []
    if entry.span is None:
        is_fixed = out_of_reach(campaign, number - campaign.archived_lines - 1)
        label = _("Cannot be corrected. Why, and what to do instead") if is_fixed else _("Correct")
        icon: Icon = "circle-question-mark" if is_fixed else "pencil"
        buttons.append(
            button(dotted(label, first.text), open_sheet("log.correct", line=number), icon, style="icon")
        )
    if entry.image is not None:
        undo = open_sheet("undo", steps=campaign.lines - number + 1)
        buttons.append(button(dotted(_("Undo back to here"), first.text), undo, "undo-2", style="icon"))
    return tile(
        first.text,
        *lines,
        overline=dotted(moment(first.at), _FATES[entry.fate] if entry.fate else ""),
        tone="accent" if entry.fate else "grave" if any(fact.grave for fact in facts) else None,
        buttons=buttons,
        links=list(_rulings_behind(campaign.party, facts)),
        struck=entry.fate in ("struck", "dropped"),
    )


def _rulings_behind(party: AnyParty, facts: list[Fact]) -> Iterator[Widget]:
    told = {key.split(".", 1)[-1] for fact in facts for key in keys_in(fact.text)}
    for ruling in party.rules.rulings:
        if told.intersection(ruling.shapes):
            yield button(
                ruling.question, open_sheet("change_ruling", ruling=ruling.key), "book-open", style="link"
            )
