"""What takes the store's room, and making some. Nothing that a user made goes without their word."""

from scarbook.play.forms.form import Form, RefusedError
from scarbook.play.history.entries import History
from scarbook.requests.request import Handler, Request
from scarbook.requests.sharing.exporting import export_everything
from scarbook.saves.campaign import Campaign
from scarbook.screens.home.parties import LINES
from scarbook.widgets import Widget, button, open_sheet, section, text, tile
from scarbook.words import Text, _, captioned, dotted

_LINES_KEPT = 10
_MOST_LISTED = 30


def storage_menu(request: Request, form: Form) -> None:
    store = request.store
    form.heading(_("Storage"), None)
    about = _(
        "A browser gives a site about five million characters. "
        "Export first: a file keeps all that is cut here."
    )
    largest = sorted(store.party_ids, key=lambda one: -store.room_of(one).total)[:_MOST_LISTED]
    form.show(
        text(about, "muted"),
        export_everything(request),
        section(_("What each party takes"), [_party(request, party_id) for party_id in largest]),
    )


def _party(request: Request, party_id: str) -> Widget:
    stored, room = request.store.open(party_id), request.store.room_of(party_id)
    campaign = stored if isinstance(stored, Campaign) else None
    ways, backup = [], _("Of that, a backup from before an update: {size}", size=_size(room.backups))
    if campaign is None or campaign.deleted:
        ways.append((_("Erase for good"), "erase_party"))
    if campaign and campaign.lines > _LINES_KEPT:
        ways.append((_("Cut its log"), "storage.cut_log"))
    if room.backups:
        ways.append((_("Drop the backup"), "storage.drop_backup"))
    return tile(
        campaign.title if campaign else _("A party cannot be opened"),
        dotted(_size(room.total), LINES(n=campaign.lines) if campaign else ""),
        backup if room.backups else "",
        key=party_id,
        badge=_("Deleted") if campaign and campaign.deleted else None,
        links=[button(label, open_sheet(do, party=party_id), style="link") for label, do in ways],
    )


def cut_log(request: Request, form: Form) -> None:
    party_id, campaign = _asked(request, form, _("Cut its log"))
    kept = tuple(entry.as_line() for entry in campaign.history.log[-_LINES_KEPT:])
    loss = _(
        "Lines to be lost for good: {n}, with the scars that they tell and all undo. "
        "The characters stay as they are."
    )
    form.warn(loss(n=campaign.lines - len(kept)))
    request.store.save(
        party_id, campaign._replace(history=History(kept), archive=()), backs_up=False, giving_up=True
    )


def drop_backup(request: Request, form: Form) -> None:
    party_id, _campaign = _asked(request, form, _("Drop the backup"))
    form.warn(_("The save as it was before an update will be gone. The party and its log stay."))
    request.store.drop_backups(party_id)


def _asked(request: Request, form: Form, what: Text) -> tuple[str, Campaign]:
    party_id = str(form.answers.get("party"))
    campaign = request.store.open(party_id)
    if not isinstance(campaign, Campaign):
        raise RefusedError(_("That party is not on this device, or has been deleted."))
    form.heading(captioned(what, campaign.title), what, danger=True)
    form.show(export_everything(request))
    return party_id, campaign


def _size(characters: int) -> Text:
    return _("{n} thousand characters", n=-(-characters // 1000))


COMMANDS: dict[str, Handler] = {
    "storage.menu": storage_menu,
    "storage.cut_log": cut_log,
    "storage.drop_backup": drop_backup,
}
