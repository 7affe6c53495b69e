"""Taking things out: files, links and QR codes."""

import re
from collections.abc import Sequence
from time import strftime

from scarbook.importing.rosters import roster_template, write_roster
from scarbook.play.forms.form import Form, RefusedError
from scarbook.play.game.ruleset import by_name
from scarbook.play.party import AnyCharacter, AnyParty
from scarbook.play.secrets.truth import has_a_true_card
from scarbook.requests.menus import offer_text
from scarbook.requests.reply import File, Reply, saying
from scarbook.requests.request import Handler, Request
from scarbook.saves.campaign import Campaign
from scarbook.saves.sharing.export import write_export
from scarbook.saves.sharing.hand_over import Chosen, character_export
from scarbook.saves.sharing.links import HAND_OVER, MOST_UNPACKED, pack
from scarbook.saves.sharing.rules_in_links import for_a_link
from scarbook.screens.players.links import as_qr_code
from scarbook.widgets import Widget, button, copy, open_sheet, row, run, section, text
from scarbook.words import _, captioned

_TYPES = {"csv": "text/csv", "json": "application/json", "txt": "text/plain", "toml": "application/toml"}
_OWN_LINK = _("The whole party with your notes and hidden enemies, without its log. Not for the players.")
_NEEDS_SHEET = _(
    "This game keeps some of the sheet from the players, and the card would be wrong without it."
)


def export_menu(request: Request, form: Form) -> None:
    form.heading(captioned(_("Export"), request.party.name), None)
    form.show(
        section(_("This party with its log, as a file"), [export_buttons(request, "export_party")]),
        export_everything(request),
        section(
            _("To another device of your own, as a link"),
            [text(_OWN_LINK, "muted"), button(_("Copy with secrets"), copy("link"), "link")],
        ),
        section(
            _("The characters' stats, for a spreadsheet"),
            [row(button("CSV", run("export_roster"), "download"), template_button(), fill=True)],
        ),
    )


def export_buttons(request: Request, do: str, *others: Widget, **answers: object) -> Widget:
    buttons = [button(_("Download"), run(do, **answers), "download")]
    if request.device.can_share:
        buttons.append(button(_("Share"), run(do, share=True, **answers), "share-2"))
    return row(*buttons, *others, fill=True)


def export_everything(request: Request) -> Widget:
    return section(_("Everything on this device, as a file"), [export_buttons(request, "export_all")])


def template_button() -> Widget:
    return button(_("CSV template"), run("export_roster", template=True), "download")


def export_party(request: Request, form: Form) -> Reply:
    campaign = request.campaign
    export = write_export("parties", {request.party_id: campaign})
    return offer_file(request, form, campaign.party.name, "json", export, [request.party_id])


def export_all(request: Request, form: Form) -> Reply:
    """Deleted and damaged parties go along. Samples do only if they have been played."""
    saves: dict[str, Campaign | str] = {}
    blocks: dict[str, str] = {}
    for party_id in request.store.party_ids:
        stored = request.store.open(party_id)
        if not isinstance(stored, Campaign):
            saves[party_id] = request.store.raw_save(party_id)
            blocks |= request.store.raw_blocks(party_id)
        elif not stored.sample or stored.revision > 1:
            saves[party_id] = stored
    if not (saves or request.store.games or request.store.bestiaries):
        raise RefusedError(_("There is no party of your own to export yet."))
    export = write_export(
        "parties", saves, blocks=blocks, games=request.store.games, bestiaries=request.store.bestiaries
    )
    return offer_file(request, form, "Scarbook", "json", export, list(saves))


def export_raw(request: Request, form: Form) -> Reply:
    party_id = str(form.answers.get("party"))
    save = request.store.raw_save(party_id)
    if '"texts":[' in save:
        # It is of no use without its rules.
        save = write_export("parties", {party_id: save}, blocks=request.store.raw_blocks(party_id))
    return offer_file(request, form, f"Scarbook {party_id}", "json", save)


def export_block(request: Request, form: Form) -> Reply:
    """A damaged block of history, as it is."""
    name = str(form.answers.get("block"))
    texts = [block.loaded for block in request.campaign.archive if block.name == name and block.loaded]
    if not texts:
        raise RefusedError(_("Nothing is left of that block."))
    return offer_file(request, form, f"Scarbook {name}", "txt", texts[0])


def export_roster(request: Request, form: Form) -> Reply:
    party = request.party
    write = roster_template if form.answers.get("template") else write_roster
    return offer_file(request, form, party.name, "csv", write(party, request.language))


def remind_later(request: Request, _form: Form) -> None:
    request.store.put_off_export(request.party_id, request.campaign)


def link(request: Request, form: Form) -> Reply:
    if "who" not in form.answers:
        bare = request.campaign.without_history()
        bare = bare._replace(encoded=for_a_link(bare.encoded, for_players=False))
        export = write_export("parties", {request.party_id: bare})
        reply = offer_text(form, _address(request, export))
        form.warn(_OWN_LINK)
        return reply | saying(_OWN_LINK, button(_("Link for the table"), open_sheet("table.link")))
    return offer_text(form, _address(request, _handed_over(request, form)[1]))


def hand_over(request: Request, form: Form) -> None:
    party = request.party
    character = request.who(form)
    form.heading(
        captioned(_("Send to the game master") if party.is_solo else _("Hand over"), character.name), None
    )
    if chosen := _ask_secrets(form, party, character):
        asked = {"who": character.id, "with_notes": chosen.notes, "whole_sheet": chosen.whole_sheet}
        form.show(
            as_qr_code(_address(request, character_export(request.campaign, character, chosen))),
            text(_("Stats and wounds travel inside the link. No server sees them."), "muted"),
            button(_("Copy the link"), copy("link", **asked), "link"),
            section(_("Or as a file"), [export_buttons(request, "hand_over.file", **asked)]),
        )


def hand_over_file(request: Request, form: Form) -> Reply:
    name, export = _handed_over(request, form)
    return offer_file(request, form, name, "json", export)


def _handed_over(request: Request, form: Form) -> tuple[str, str]:
    """The character's name, and their export."""
    character = request.who(form)
    chosen = _ask_secrets(form, request.party, character)
    if chosen is None:
        raise RefusedError(_NEEDS_SHEET)
    form.widgets.clear()
    return character.name, character_export(request.campaign, character, chosen)


def _ask_secrets(form: Form, party: AnyParty, character: AnyCharacter) -> Chosen | None:
    """``None`` while what would be sent is untrue."""
    notes = form.toggle("with_notes", _("Send the notes and secrets too"))
    if party.is_solo and character.origin is None:
        # A player keeps no stat from their game master.
        form.check()
        return Chosen(notes, whole_sheet=True)
    needs_sheet = not notes and not has_a_true_card(party, character)
    whole_sheet = needs_sheet and form.toggle("whole_sheet", _("Send the whole sheet"), hint=_NEEDS_SHEET)
    form.check()
    return None if needs_sheet and not whole_sheet else Chosen(notes, notes or whole_sheet)


def _address(request: Request, export: str) -> str:
    if len(export.encode()) > MOST_UNPACKED:
        raise RefusedError(_("This party is too large for a link. Use a file."))
    return f"{request.device.address}{HAND_OVER}{pack(export)}"


def has_left(request: Request, form: Form) -> Reply:
    """The device's share menu has taken the file."""
    parties = form.answers.get("parties")
    return _exported(request, str(form.answers.get("name")), parties if isinstance(parties, list) else [])


def _exported(request: Request, name: str, parties: Sequence[str]) -> Reply:
    for party_id in parties:
        request.store.mark_exported(str(party_id))
    return saying(_("Exported: {name}", name=name))


def offer_file(
    request: Request, form: Form, title: str, ending: str, content: str, parties: Sequence[str] = ()
) -> Reply:
    """Sharing may be cancelled and a download dropped, so only one that is sure counts at once."""
    share = form.answers.get("share") is True
    # Chrome refuses to share JSON.
    ending = "txt" if share and ending in ("json", "toml") else ending
    stem = " ".join(re.findall(r"\w+", title)) or "Scarbook"
    name = f"{stem} {strftime('%Y-%m-%d')}.{ending}"
    shared = run("export.has_left", name=name, parties=list(parties))
    reply: Reply = {"file": File(name=name, type=_TYPES[ending], text=content, share=share, shared=shared)}
    return reply if share or request.device.drops_downloads else _exported(request, name, parties) | reply


COMMANDS: dict[str, Handler] = by_name(
    export_menu, export_party, export_all, export_raw, export_roster, remind_later, link, hand_over
) | {"log.export_block": export_block, "export.has_left": has_left, "hand_over.file": hand_over_file}
