"""For the players: the table link, and a post."""

from itertools import count, islice

from scarbook.play.forms.form import Form, Option
from scarbook.play.history.entries import Entry
from scarbook.play.table import Table
from scarbook.requests.menus import offer_text
from scarbook.requests.reply import Reply
from scarbook.requests.request import Handler, Request
from scarbook.saves.campaign import Campaign
from scarbook.saves.log.fights import LoggedFight, fights_in
from scarbook.saves.sharing.links import LONGEST_MESSAGE
from scarbook.saves.sharing.table_links import shared_table
from scarbook.saves.store import LastPost
from scarbook.screens.party.menu import MARKUP_NAMES
from scarbook.screens.players.as_text import MARKUPS, Writer
from scarbook.screens.players.links import address_of, as_qr_code, too_long
from scarbook.screens.players.post import fight_name, past_fight_lines, post_lines, split
from scarbook.widgets import button, copy, fill, open_sheet, text
from scarbook.words import LANGUAGES, Words, _

_EVERYONE = 0
# A forum takes far more than a chat.
_LONGEST_FORUM_POST = 20_000
_LINES_OFFERED = 30
_FIGHTS_OFFERED = 8


def link(request: Request, form: Form) -> None:
    reader = _ask_reader(request, form)
    form.heading(_("Link for this player") if reader else _("Link for the table"), None)
    about = _("It shows the table as it is now, read-only and without secrets. A new link updates it.")
    form.widgets[:0] = [
        as_qr_code(_address(request, reader)),
        button(_("Copy the link"), copy("table.copy_link", who=reader), "link", style="primary"),
    ]
    form.show(text(about, "muted"))


def copy_link(request: Request, form: Form) -> Reply:
    return offer_text(form, _address(request, _ask_reader(request, form)))


def _ask_reader(request: Request, form: Form) -> int:
    players = {one.id: one.name for one in request.party.on_side("player")}
    readers: dict[int, Words] = {_EVERYONE: _("Everyone"), **players}
    reader = Table(request.party, form).pick("who", _("For whom?"), readers, _EVERYONE)
    form.check()
    return reader


def _address(request: Request, reader: int = _EVERYONE) -> str:
    return address_of(shared_table(request.campaign, reader, request.second), request.device)


def write_post(request: Request, form: Form) -> None:
    form.heading(_("Write a post"), None)
    messages, settled = _ask_post(request, form)
    for part, message in enumerate(messages):
        a_part = _("Copy part {part} of {parts}", part=part + 1, parts=len(messages))
        label = a_part if len(messages) > 1 else _("Copy the post")
        form.verdict += [
            button(label, copy("post.copy", part=part, **settled), "clipboard-copy", style="primary"),
            text(message, "verbatim"),
        ]


def copy_post(request: Request, form: Form) -> Reply:
    """The dialog comes back for as long as parts are left, on the same lines."""
    messages, settled = _ask_post(request, form)
    part = form.number("part", "", 0, len(messages) - 1, 0)
    form.check()
    post = LastPost(request.campaign.lines, str(settled["style"]))
    is_unfinished = part < len(messages) - 1
    # A past fight is told out of turn, so the next post still begins where the last one ended.
    if is_unfinished or settled["span"] == "fight":
        post = request.store.last_post(request.party_id)._replace(style=post.style)
    if is_unfinished:
        form.then = open_sheet("post.write", **settled)
    request.store.mark_posted(request.party_id, post)
    form.widgets.clear()
    return offer_text(form, messages[part])


def _ask_post(request: Request, form: Form) -> tuple[list[str], dict[str, object]]:
    """The messages, and the answers that give the same ones again."""
    campaign = request.campaign
    posted, last_style, undone = request.last_post(campaign)
    spans: dict[str, Words] = {
        "since": _("Since the last post"),
        "turn": _("This turn"),
        "fight": _("A whole fight"),
        "line": _("From a line"),
    }
    if not posted:
        del spans["since"]
    span = form.choice("span", _("What it tells"), spans, next(iter(spans)))
    first = posted + 1 if span == "since" else _start_of_turn(campaign)
    if span == "line":
        first = _ask_line(form, campaign)
    fight = _ask_fight(form, campaign) if span == "fight" else None
    if fight and campaign.party.fight and fight == next(fights_in(campaign)):
        first, fight = fight.first, None
    style = form.choice("style", _("Style"), MARKUP_NAMES, last_style if last_style in MARKUPS else "text")
    with form.folded(_("Language, and the link")):
        language = form.choice("language", _("Language"), LANGUAGES, request.language)
        with_link = form.toggle("link", _("Add the link for the table"))
    form.check()
    settled: dict[str, object] = {"style": style, "language": language, "link": with_link}
    if fight:
        lines = past_fight_lines(campaign, fight, Writer(style, language))
        settled |= {"span": "fight", "fight": fight.first}
    else:
        lines = post_lines(campaign, first, Writer(style, language), retracts=undone)
        settled |= {"span": "line", "line": first}
    if with_link:
        lines += ["", _address(request)]
        if len(lines[-1]) > LONGEST_MESSAGE and style != "bbcode":
            form.show(too_long(lines[-1]))
    return split(lines, _LONGEST_FORUM_POST if style == "bbcode" else LONGEST_MESSAGE), settled


def _ask_fight(form: Form, campaign: Campaign) -> LoggedFight | None:
    """Any of its lines names a fight. Those around the one that is picked are on offer."""
    given, logged = form.answers.get("fight"), fights_in(campaign)
    line = given if type(given) is int else campaign.lines
    newer: list[LoggedFight] = []
    page, older = (list(islice(logged, _FIGHTS_OFFERED)) for _page in range(2))
    while older and page[-1].first > line:
        newer, page, older = page, older, list(islice(logged, _FIGHTS_OFFERED))
    if not page:
        form.show(text(_("The log holds no fight yet."), "muted"))
        return None
    picked = next((one for one in page if one.first <= line), page[-1])
    names = {
        line if one is picked else one.first: Option(fight_name(one.began), _("Line {n}", n=one.first))
        for one in page
    }
    with form.folded(fight_name(picked.began)):
        form.choice("fight", _("Which one?"), names, line)
        if newer:
            form.show(button(_("Newer"), fill(fight=newer[-1].first), "arrow-up", style="quiet"))
        if older:
            form.show(button(_("Older"), fill(fight=older[0].first), "arrow-down", style="quiet"))
    return picked


def _ask_line(form: Form, campaign: Campaign) -> int:
    """Those around the one that is picked are on offer."""
    given, lines = form.answers.get("line"), {}
    newer = campaign.lines - given if type(given) is int and given > 0 else 0
    for number, entry in campaign.backwards(max(0, newer - newer % _LINES_OFFERED)):
        if isinstance(entry, Entry):
            lines[number] = entry.label
        if len(lines) == _LINES_OFFERED:
            break
    if type(given) is int and given > 0 and given not in lines:
        lines[given] = _("Line {n}", n=given)
    with form.folded(_("From: {line}", line=lines.get(given if type(given) is int else campaign.lines, ""))):
        earlier = min(lines, default=1) - 1
        first = form.choice("line", _("The first line to tell"), lines, max(lines)) if lines else 1
        form.show(*[button(_("Older"), fill(line=earlier), "arrow-down", style="quiet")] * (earlier > 0))
    return first


def _start_of_turn(campaign: Campaign) -> int:
    """Where the clock or the turn last moved on before something was done."""
    first, has_deeds = campaign.lines + 1, False
    for number, entry in zip(count(campaign.lines, -1), reversed(campaign.history.log)):
        moves_on = any(entry.told(key) for key in ("turn", "round", "played", "skipped", "fight_ended"))
        first = number
        if moves_on and has_deeds:
            break
        has_deeds = has_deeds or not moves_on
    return first


COMMANDS: dict[str, Handler] = {
    "table.link": link,
    "table.copy_link": copy_link,
    "post.write": write_post,
    "post.copy": copy_post,
}
