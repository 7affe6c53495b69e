"""Bringing in whole parties, and telling them from those that are on the device already."""

from scarbook.play.book import game_title
from scarbook.play.forms.form import Form, Option
from scarbook.play.forms.typed import BadInputError
from scarbook.play.spans import moment
from scarbook.requests.bestiary.receiving import restore_bestiaries
from scarbook.requests.games.receiving import restore_games
from scarbook.requests.request import Request, route_to
from scarbook.saves.campaign import Campaign, UnreadableSaveError, new_identity
from scarbook.saves.sharing.export import Export
from scarbook.saves.store import is_own_id, new_party_id
from scarbook.screens.home.parties import CHARACTERS, LINES
from scarbook.widgets import text, tile
from scarbook.words import Sentences, Text, _, listed, some_of

IMPORTED = _.phrase("imported", "Imported: {names}")
TO_BE_IMPORTED = _("To be imported: {names}")
_MOST_SHOWN = 20
_WAYS = {
    "both": Option(_("Keep both")),
    "replace": Option(_("Replace"), _("the present one goes to the deleted parties")),
    "skip": Option(_("Skip it")),
}


def take_parties(request: Request, form: Form, export: Export) -> None:
    here = {party_id: one for party_id, one in request.store.campaigns().items() if not one.sample}
    taken, unlisted = [], 0
    for place, (party_id, campaign) in enumerate(export.parties.items()):
        if isinstance(campaign, UnreadableSaveError):
            if len(export.parties) == 1 and not (export.games or export.bestiaries):
                raise BadInputError(campaign.reason)
            form.show(tile(_("Left out"), campaign.reason, icon="triangle-alert", tone="grave"))
            continue
        twin = _twin(here, party_id, campaign)
        way = _usual_way(here[twin], campaign) if twin else "add"
        if place < _MOST_SHOWN or way not in {"add", "skip"}:
            way = _show(form, f"party_{place}", campaign, here.get(twin), way)
        else:
            unlisted += 1
        if way != "skip":
            taken.append((_store(request, party_id, campaign, twin, way), campaign))
    if unlisted:
        form.show(
            text(_("Further parties: {n}. Those that are here already are skipped.", n=unlisted), "muted")
        )
    creatures = restore_bestiaries(request, form, export.bestiaries)
    form.check()
    names = some_of([one.party.name for _id, one in taken], _MOST_SHOWN)
    told = IMPORTED if request.is_for_real else TO_BE_IMPORTED
    verdict = [text(told(names=names), "strong")] if taken else []
    if games := restore_games(request, export.games):
        verdict.append(text(_("Games for My games: {n}", n=games), "strong"))
    form.verdict = [*verdict, *creatures] or [text(_("Nothing will be imported."))]
    request.route = next((route_to(party_id) for party_id, one in taken if not one.deleted), request.route)


def _twin(here: dict[str, Campaign], party_id: str, campaign: Campaign) -> str:
    """The id of the same party on this device. One from an older format may be here under a new identity."""
    twins = (one for one, present in here.items() if present.identity == campaign.identity)
    alike = (one for one, present in here.items() if campaign.migrated_from and _is_same(present, campaign))
    return next(twins, "") or (party_id if party_id in here else next(alike, ""))


def _is_same(present: Campaign, campaign: Campaign) -> bool:
    return present.encoded.state == campaign.encoded.state and present.deleted == campaign.deleted


def _usual_way(present: Campaign, campaign: Campaign) -> str:
    if not _is_same(present, campaign):
        return "both"
    return "replace" if _readable_lines(campaign) > _readable_lines(present) else "skip"


def _readable_lines(campaign: Campaign) -> int:
    return campaign.lines - sum(block.size for block in campaign.archive if not block.is_sound)


def _show(form: Form, field: str, campaign: Campaign, present: Campaign | None, usual: str) -> str:
    lost = campaign.lines - _readable_lines(campaign)
    damage = _("Lines of its log that cannot be read: {n}", n=lost) if lost else ""
    badge = _("Deleted") if campaign.deleted else None
    form.show(tile(campaign.title, _in_brief(campaign), damage, icon="users", badge=badge))
    if present is None:
        return usual
    hint = _("On this device: {state}", state=_("the same") if usual == "skip" else _in_brief(present))
    return form.choice(field, _("This party is already on this device"), _WAYS, usual, hint)


def _store(request: Request, party_id: str, campaign: Campaign, twin: str, way: str) -> str:
    """Returns the id that the party is stored under."""
    store, campaign = request.store, campaign._replace(sample=False, migrated_from=None)
    if way == "replace" and isinstance(present := store.open(twin), Campaign):
        store.save(
            new_party_id(), present._replace(deleted=True, migrated_from=None, identity=new_identity())
        )
        party_id = twin
    elif way == "both":
        party_id, campaign = new_party_id(), store.as_copy(campaign)
    elif not is_own_id(party_id) or store.open(party_id) is not None:
        party_id = new_party_id()
    store.save(party_id, campaign, backs_up=False)
    store.mark_exported(party_id)
    return party_id


def _in_brief(campaign: Campaign) -> Text:
    party = campaign.party
    size, lines = CHARACTERS(n=len(party.characters)), LINES(n=campaign.lines)
    return Sentences(game_title(party), listed([size, lines]), moment(party.clock.reading))
