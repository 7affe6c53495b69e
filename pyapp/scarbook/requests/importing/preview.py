"""Bringing things in from a file, a paste or a link: always previewed, and nothing replaced unasked."""

from typing import Any

from scarbook.importing.decoding import ENCODINGS, NoTextError
from scarbook.importing.foreign import foreign_game
from scarbook.importing.found import Found
from scarbook.importing.incoming import (
    GameText,
    Incoming,
    ScreenLink,
    Sheets,
    TableLink,
    examine,
    read_link,
    unknown_json,
)
from scarbook.importing.tables.preview import answers_about_the_table
from scarbook.play.forms.form import Form, RefusedError
from scarbook.play.forms.typed import BadInputError
from scarbook.play.game.ruleset import by_name
from scarbook.requests.games.receiving import take_game
from scarbook.requests.importing.characters import take_foreign, take_roster, take_traveller
from scarbook.requests.importing.creatures import take_found
from scarbook.requests.importing.parties import take_parties
from scarbook.requests.menus import offer_text
from scarbook.requests.reply import Reply
from scarbook.requests.request import Handler, Request
from scarbook.requests.sharing.exporting import template_button
from scarbook.saves.format.bounded import MOST_EXPORT_BYTES
from scarbook.saves.sharing import table_links
from scarbook.saves.sharing.export import Export, parse_export
from scarbook.widgets import button, copy, go, text
from scarbook.words import _

_LINK = "take"
_KINDS = {
    "table": _("A table"),
    "data": _("The export or character in it"),
    "link": _("The link in it"),
    "stat_block": _("A stat block"),
}
_last_read: dict[str, Any] = {}


def bring_in(request: Request, form: Form) -> Reply:
    form.heading(_("Import"), _("Import"))
    source, content = _ask_source(request, form)
    try:
        _take(request, form, _read(form, source, content))
    except BadInputError as error:
        if source == _LINK:
            raise RefusedError(error.reason) from error
        form.reject(source, error.reason)
    form.check()
    if request.is_for_real:
        _last_read.clear()
    return {"all_or_nothing": True, "toast": {"lines": form.verdict}}


def copy_link(request: Request, form: Form) -> Reply:
    return offer_text(form, request.device.address + str(form.answers.get("link")))


def _ask_source(request: Request, form: Form) -> tuple[str, object]:
    if _LINK in form.answers:
        if request.device.ios_in_browser:
            advice = _(
                "Using Scarbook from the home screen? It has its own parties: "
                "paste this link into its Import."
            )
            form.show(
                text(advice, "strong", "serious"),
                button(_("Copy the link"), copy("link.copy", link=form.answers[_LINK]), "link"),
            )
        return _LINK, str(form.answers[_LINK])
    hint = _(
        "A Scarbook export, a game file, a roster as a workbook or CSV, or a character from Foundry, "
        "Open5e, Improved Initiative, Pathbuilder or the HTBAH Character Sheet"
    )
    if file := form.file("file", _("Pick or drop a file"), MOST_EXPORT_BYTES, hint):
        form.resets("file", "encoding", "sheet", "read_as", *answers_about_the_table(form))
        return "file", file
    form.resets("file", "read_as", *answers_about_the_table(form))
    pasted = form.paste("pasted", _("Or paste a link, an export, rows of a spreadsheet or a 5e stat block"))
    form.resets("pasted", "read_as", *answers_about_the_table(form))
    if not pasted.strip():
        form.missing["file"] = _("Pick a file, or paste something.")
        advice = _("To bring a party from another device, export it there: tap its name, then “Export”.")
        form.show(text(advice, "muted"), *([template_button()] if request.has_campaign else []))
        form.check()
    return "pasted", pasted


def _read(form: Form, source: str, content: object) -> object:
    """A long backup is checked once, however often its preview is drawn."""
    picked = form.peek("encoding", ENCODINGS, "") or None
    try:
        if _last_read.get("content") != (content, picked):
            _last_read.clear()
            link = Incoming({"link": lambda: read_link(str(content))})
            _last_read.update(
                incoming=link if source == _LINK else examine(content, picked), content=(content, picked)
            )
    except NoTextError:
        with form.folded(_("Encoding")):
            form.choice("encoding", _("Encoding"), {"none": _("Not recognised"), **ENCODINGS}, "none")
        raise
    finally:
        _ask_encoding(form, picked or _last_read.get("incoming", Incoming({})).encoding)
    readings = _last_read["incoming"].readings
    kind = next(iter(readings))
    if len(readings) > 1:
        kind = form.choice(
            "read_as", _("This could be two things. Read it as"), {one: _KINDS[one] for one in readings}, kind
        )
    if kind not in _last_read:
        data = readings[kind]()
        _last_read[kind] = parse_export(data) or _with_creatures_read(data)
    return _last_read[kind]


def _with_creatures_read(data: object) -> object:
    if not isinstance(data, dict) or foreign_game(data):
        return data
    from scarbook.importing.creatures.files import read_creatures

    return read_creatures(data) or data


def _ask_encoding(form: Form, encoding: str | None) -> None:
    if encoding:
        with form.folded(_("Encoding: {name}. Pick another if letters look wrong", name=ENCODINGS[encoding])):
            form.choice("encoding", _("Encoding"), ENCODINGS, encoding)


def _take(request: Request, form: Form, data: object) -> None:
    if isinstance(data, Sheets):
        take_roster(request, form, data)
    elif isinstance(data, GameText):
        take_game(request, form, data.text)
    elif isinstance(data, TableLink):
        table_links.read_table(data.fragment)
        form.verdict = [text(_("This link opens a table, and changes no party."))]
        form.then = go(data.fragment)
    elif isinstance(data, ScreenLink):
        form.verdict = [text(_("This link opens a screen, and changes no party."))]
        form.then = go(data.fragment)
    elif isinstance(data, Export):
        (take_parties if data.kind == "parties" else take_traveller)(request, form, data)
    elif isinstance(data, Found):
        take_found(request, form, data)
    elif game := foreign_game(data):
        take_foreign(request, form, data, game)
    else:
        raise unknown_json()


COMMANDS: dict[str, Handler] = by_name(bring_in) | {"link.copy": copy_link}
