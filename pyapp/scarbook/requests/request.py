"""One request's view of the device: its store, its language, and the party and screen that it is about."""

import time
from collections.abc import Callable, Sequence
from typing import TypeAlias

from scarbook.play.dice import Dice
from scarbook.play.dice.tray import Tray
from scarbook.play.forms.form import Form, RefusedError
from scarbook.play.party import AnyCharacter, AnyParty
from scarbook.play.secrets.events import events_in
from scarbook.play.table import Table
from scarbook.requests.reply import Reply
from scarbook.saves.campaign import Campaign, UnreadableSaveError
from scarbook.saves.storage.thrown import read_tray, write_tray
from scarbook.saves.store import LastPost, Store, sample_game, sample_id
from scarbook.screens.home.notices import Device
from scarbook.screens.route import EDITOR, PARTIES, TABLE, TABLE_RULES, Route
from scarbook.words import _, pick_language


class Request:
    def __init__(self, store: Store, route: Route, languages: Sequence[str], device: Device) -> None:
        self.store = store
        self.route = route
        self.device = device
        self._languages = languages
        # Whether a command that applies is kept, and not only previewed.
        self.is_for_real = False

    def copy(self) -> "Request":
        """A request to try a command on."""
        return Request(self.store.copy(), self.route, self._languages, self.device)

    @property
    def language(self) -> str:
        return pick_language([self.store.preference("language"), *self._languages])

    @property
    def second(self) -> float:
        """The real time since 1970."""
        return round(time.time() if self.device.now is None else self.device.now, 3)

    @property
    def minute(self) -> int:
        return int(self.second) // 60

    @property
    def party_id(self) -> str:
        route = self.route
        if route.screen in (PARTIES, TABLE, TABLE_RULES):
            return ""
        if route.screen == EDITOR and not route.demo:
            return route.party
        return sample_id(route.demo) if route.demo else route.party or self.store.last_open

    @property
    def campaign(self) -> Campaign:
        """The party that the route names. Raises ``RefusedError`` if there is none to play."""
        campaign = self.store.open(self.party_id)
        if isinstance(campaign, UnreadableSaveError):
            raise RefusedError(campaign.reason)
        if campaign is None or campaign.deleted:
            raise RefusedError(_("That party is not on this device, or has been deleted."))
        return campaign

    @property
    def has_campaign(self) -> bool:
        campaign = self.store.open(self.party_id)
        return isinstance(campaign, Campaign) and not campaign.deleted

    @property
    def party(self) -> AnyParty:
        return self.campaign.party

    def who(self, form: Form) -> AnyCharacter:
        """The character that the answer ``who`` names. Refuses if there is none."""
        return Table(self.party, form).who()

    def tray(self, dice: Dice | None) -> Tray:
        return read_tray(self.store.thrown(self.party_id), dice)

    def keep_tray(self, tray: Tray) -> None:
        if self.party_id:
            self.store.keep_thrown(self.party_id, write_tray(tray))

    def last_post(self, campaign: Campaign) -> LastPost:
        """As it stands if the steps that are undone stay so."""
        post = self.store.last_post(self.party_id)
        if post.lines <= campaign.lines:
            return post
        posted = campaign.history.undone[::-1][: post.lines - campaign.lines]
        was_told = any(entry.span for entry in posted) or any(events_in(campaign.party, posted))
        return LastPost(campaign.lines, post.style, post.undone or was_told)

    def save(self, campaign: Campaign) -> None:
        """A new step is unposted, even on a line whose undone step was posted."""
        before = self.store.open(self.party_id)
        self.store.save(self.party_id, campaign)
        if isinstance(before, Campaign) and not campaign.history.undone:
            post = self.last_post(before)
            post = post._replace(lines=min(post.lines, campaign.lines))
            if post != self.store.last_post(self.party_id):
                self.store.mark_posted(self.party_id, post)


Handler: TypeAlias = Callable[[Request, Form], Reply | None]
"""A command that reaches beyond one step of one party. It returns what the reply has besides the view."""


def route_to(party_id: str, route: Route | None = None) -> Route:
    """``route``, or else the first screen, in the party with this id."""
    game = sample_game(party_id)
    return (route or Route())._replace(party="" if game else party_id, demo=game or "")
