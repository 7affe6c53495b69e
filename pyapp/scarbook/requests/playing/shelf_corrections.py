"""A campaign on a shelf game follows corrections to that game's file, as a step that can be undone."""

from scarbook.play.step import Done
from scarbook.requests.request import Request
from scarbook.rules.shelf import SHELF, game_text
from scarbook.saves.campaign import Campaign
from scarbook.saves.format.rule_texts import shelf_version
from scarbook.saves.format.state import rules_in
from scarbook.saves.log.blocks import name_of
from scarbook.widgets import Widget, button, open_sheet, prompt, run
from scarbook.words import _


def _corrected_text(campaign: Campaign) -> str:
    """The shelf's file, if the campaign plays an earlier state of it."""
    if "rules" not in campaign.encoded.state:
        return ""
    names = rules_in(campaign.encoded.state)
    if names.shelf not in SHELF or game_text(names.shelf) == campaign.party.rules.files.game:
        return ""
    return game_text(names.shelf) if shelf_version(names.shelf) >= names.version else ""


def follow_the_shelf(request: Request) -> None:
    """Once for each correction, so that undo holds. Never at the cost of a redo, or without an answer."""
    campaign, store = request.campaign, request.store
    text = _corrected_text(campaign)
    if text and not campaign.history.undone and store.shelf_settled(request.party_id) != name_of(text):
        result = campaign.step({"do": "rules.change", "text": text})
        if isinstance(result, Done):
            request.save(campaign.played(result, request.minute))
            store.settle_shelf(request.party_id, name_of(text))


def shelf_notices(request: Request, campaign: Campaign) -> list[Widget]:
    """For a correction that could not be followed unasked."""
    text = _corrected_text(campaign)
    if not text or request.store.shelf_settled(request.party_id) == name_of(text):
        return []
    buttons = [
        button(_("See what changes"), open_sheet("rules.change", text=text)),
        button(_("Keep our rules"), run("games.keep_rules")),
    ]
    detail = _("This party still plays the earlier version.")
    return [prompt(_("This game's rules have been corrected"), detail, buttons, urgent=False)]


def keep_rules(request: Request, _form: object) -> None:
    request.store.settle_shelf(request.party_id, name_of(_corrected_text(request.campaign)))
