"""Taking things out: files, links and QR codes."""

import re
from time import strftime

from scarbook.play.form import Form, RefusedError
from scarbook.play.table import Table
from scarbook.saves.campaign import Campaign, new_campaign
from scarbook.saves.parcel import LINK_PREFIX, MOST_UNPACKED, character_parcel, pack, write_parcel
from scarbook.saves.rosters import roster_template, write_roster
from scarbook.saves.shelf import party_key
from scarbook.screens.visit import File, Visit
from scarbook.widgets import Widget, button, copy, qr_code, row, run, section, text
from scarbook.words import _, dotted

# The largest QR code holds 2,953 bytes, but a phone hardly reads one above this off a screen.
_LONGEST_QR = 2000


def export_menu(visit: Visit, form: Form) -> None:
    form.heading(dotted(_("Export"), visit.campaign.party.name), None)
    form.show(
        section(_("This party with its log, as a file"), [export_buttons(visit, "export_party")]),
        section(_("Everything on this device, as a file"), [export_buttons(visit, "export_all")]),
        section(
            _("This party without its log, as a link"), [button(_("Copy the link"), copy("link"), "link")]
        ),
        section(
            _("The characters' stats, for a spreadsheet"),
            [row(button("CSV", run("export_roster"), "download"), template_button(), fill=True)],
        ),
    )


def export_buttons(visit: Visit, do: str) -> Widget:
    share = [button(_("Share"), run(do, share=True), "share-2")] if visit.device.can_share else []
    return row(button(_("Download"), run(do), "download"), *share, fill=True)


def template_button() -> Widget:
    return button(_("CSV template"), run("export_roster", template=True), "download")


def export_party(visit: Visit, form: Form) -> None:
    campaign = visit.campaign
    _offer(visit, form, campaign.party.name, "json", write_parcel("parties", {visit.party_id: campaign}))
    _mark_exported(visit, form, visit.party_id)


def export_all(visit: Visit, form: Form) -> None:
    """Deleted and damaged parties go along. Samples do only if they have been played."""
    saves: dict[str, Campaign | str] = {}
    for party_id in visit.shelf.party_ids:
        stored = visit.shelf.open(party_id)
        if not isinstance(stored, Campaign):
            saves[party_id] = visit.shelf.get(party_key(party_id)) or ""
        elif not stored.sample or stored.revision > 1:
            saves[party_id] = stored
            _mark_exported(visit, form, party_id)
    if not saves:
        raise RefusedError(_("There is no party of your own to export yet."))
    _offer(visit, form, "Scarbook", "json", write_parcel("parties", saves))


def export_raw(visit: Visit, form: Form) -> None:
    party_id = str(form.answers.get("party"))
    _offer(visit, form, f"Scarbook {party_id}", "json", visit.shelf.get(party_key(party_id)) or "")


def export_roster(visit: Visit, form: Form) -> None:
    party = visit.campaign.party
    write = roster_template if form.answers.get("template") else write_roster
    _offer(visit, form, party.name, "csv", write(party, visit.language))


def remind_later(visit: Visit, _form: Form) -> None:
    visit.shelf.mark_exported(visit.party_id)


def link(visit: Visit, form: Form) -> None:
    visit.offer_text(form, _address(visit, form))


def hand_over(visit: Visit, form: Form) -> None:
    character = Table(visit.campaign.party, form).who()
    address = _address(visit, form)
    form.heading(dotted(_("Hand over"), character.name), None)
    too_long = text(_("Too much for a QR code. Send the link, or shorten the notes."), "strong", "serious")
    form.show(
        qr_code(address, _("QR code")) if len(address) <= _LONGEST_QR else too_long,
        text(_("Stats, wounds and notes travel inside the link. No server sees them."), "muted"),
        button(_("Copy the link"), copy("link", who=character.id), "link"),
    )


def _address(visit: Visit, form: Form) -> str:
    party = visit.campaign.party
    if "who" in form.answers:
        parcel = character_parcel(party, Table(party, form).who())
    else:
        parcel = write_parcel("parties", {visit.party_id: new_campaign(party)})
    if len(parcel.encode()) > MOST_UNPACKED:
        raise RefusedError(_("This party is too large for a link. Use a file."))
    return f"{visit.device.address}{LINK_PREFIX}{pack(parcel)}"


def _is_shared(form: Form) -> bool:
    return form.answers.get("share") is True


def _mark_exported(visit: Visit, form: Form, party_id: str) -> None:
    """A share sheet may be cancelled, so only a download counts at once."""
    if not _is_shared(form):
        visit.shelf.mark_exported(party_id)


def _offer(visit: Visit, form: Form, title: str, ending: str, content: str) -> None:
    stem = " ".join(re.findall(r"\w+", title)) or "Scarbook"
    name = f"{stem} {strftime('%Y-%m-%d')}.{ending}"
    kind = "text/csv" if ending == "csv" else "application/json"
    visit.file = File(name, kind, content, _is_shared(form), run("remind_later"))
    if not _is_shared(form):
        visit.toast = [text(_("Exported: {name}", name=name), "strong")]


COMMANDS = (export_menu, export_party, export_all, export_raw, export_roster, remind_later, link, hand_over)
