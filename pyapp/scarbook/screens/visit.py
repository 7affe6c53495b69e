"""One request's view of the device: its store, its language, and the party and screen that it is about."""

from collections.abc import Sequence
from typing import NamedTuple

from scarbook.play.form import Form, RefusedError
from scarbook.rules import GAMES, rule_set
from scarbook.saves.campaign import Campaign, UnreadableSaveError
from scarbook.saves.sample import sample_campaign
from scarbook.saves.shelf import LANGUAGE, LAST_OPEN, Shelf, party_key
from scarbook.screens.notices import Device
from scarbook.screens.route import HOME, PARTIES, PLAYERS, SAMPLE_PREFIX, Route
from scarbook.screens.view import TABS, View, campaign_view, parties_view, players_view
from scarbook.widgets import Action, Widget, text
from scarbook.words import _, pick_language


class File(NamedTuple):
    name: str
    type: str
    text: str
    share: bool
    # What to do once the share sheet has really taken it.
    shared: Action


class Visit:
    def __init__(self, shelf: Shelf, route: Route, languages: Sequence[str], device: Device) -> None:
        self.shelf = shelf
        self.route = route
        self.device = device
        self._languages = languages
        self.file: File | None = None
        # Whether the writes are to be taken back if they do not all fit.
        self.all_or_nothing = False
        self.toast: list[Widget] = []
        self.clipboard: str | None = None
        self.toast_button: Widget | None = None

    def copy(self) -> "Visit":
        """A visit to try a command on."""
        return Visit(self.shelf.copy(), self.route, self._languages, self.device)

    @property
    def language(self) -> str:
        return pick_language([self.shelf.get(LANGUAGE) or "", *self._languages])

    @property
    def party_id(self) -> str:
        if self.route.screen == PARTIES:
            return ""
        return self.route.party or self.shelf.get(LAST_OPEN) or ""

    @property
    def campaign(self) -> Campaign:
        """The party that the route names. Raises ``RefusedError`` if there is none to play."""
        campaign = self.shelf.open(self.party_id)
        if isinstance(campaign, UnreadableSaveError):
            raise RefusedError(campaign.reason)
        if campaign is None or campaign.deleted:
            raise RefusedError(_("That party is not on this device, or has been deleted."))
        return campaign

    @property
    def has_campaign(self) -> bool:
        campaign = self.shelf.open(self.party_id)
        return isinstance(campaign, Campaign) and not campaign.deleted

    def offer_text(self, form: Form, written: str) -> None:
        """For the clipboard or, where that cannot be reached, for the sheet."""
        form.heading(_("Select and copy"), None)
        form.show(text(written, "verbatim"))
        self.clipboard = written
        self.toast = [text(_("Copied to the clipboard"), "strong")]

    def save(self, campaign: Campaign) -> None:
        self.shelf.save(self.party_id, campaign)

    def enter(self) -> None:
        """Open the route's party: make it if it is a sample not yet seen, and remember it for next time."""
        game = self.party_id.removeprefix(SAMPLE_PREFIX)
        if game != self.party_id and game in GAMES and self.shelf.open(self.party_id) is None:
            self.save(sample_campaign(rule_set(game), self.language))
        if self.has_campaign:
            if self.campaign.migrated_from:
                self.save(self.campaign)
            self.shelf.put(LAST_OPEN, self.party_id)

    def view(self) -> View:
        """A party's view carries ``stamp``: when a stored copy of it may be painted without Python."""
        try:
            campaign = self.campaign
        except RefusedError as refusal:
            if self.route.screen == PLAYERS:
                return players_view(None, self.route, self.language)
            notice = refusal.reason if self.party_id else None
            return parties_view(self.shelf, self.language, self.device, notice)
        route = self.route._replace(party=self.party_id)
        if route.screen == PLAYERS:
            return players_view(campaign.party, route, self.language)
        if route.screen not in TABS:
            route = Route(self.party_id)
        stamp = {
            "routes": [str(route), ""] if route.screen == HOME else [str(route)],
            "begins": {party_key(self.party_id): campaign.opening, LAST_OPEN: self.party_id},
        }
        exported = self.shelf.exported_revision(self.party_id)
        return campaign_view(campaign, route, self.language, self.device, exported) | {"stamp": stamp}
