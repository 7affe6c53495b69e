"""My games: the files that this device keeps. A campaign has its own copy, so none depends on these."""

from contextlib import suppress
from typing import NamedTuple

from scarbook.play.forms.form import RefusedError
from scarbook.rules.index import in_every_language, with_labels
from scarbook.rules.offers import Offer, offer_for
from scarbook.saves.log.blocks import name_of
from scarbook.saves.store import Store, new_party_id
from scarbook.screens.home.listings import Listing, listing_of
from scarbook.words import Joined, _

_OFFERED = "my."
_MOST_TOLD = 3


class MyGame(NamedTuple):
    id: str
    text: str
    key: str
    is_add_on: bool
    listing: Listing

    @property
    def offer_key(self) -> str:
        """Its name among the games that a party can be started in."""
        return _OFFERED + self.id


class MyGames:
    """Changes are written with the request's reply.

    >>> mine = MyGames(Store())
    >>> grit = mine.save('title = "Grit"\\npools.grit.max = 6')
    >>> [str(one.listing.title) for one in mine.all()]
    ['Grit']
    >>> mine.delete(grit.id)
    >>> mine.all()
    []
    """

    def __init__(self, store: Store) -> None:
        self._store = store

    def all(self) -> list[MyGame]:
        """By title. This does not load the engine."""
        games = (self.get(game_id) for game_id in self._store.games)
        return sorted(games, key=lambda one: (str(one.listing.title).casefold(), one.id))

    def get(self, game_id: object) -> MyGame:
        """Raises ``RefusedError`` if it is gone."""
        game_id = str(game_id)
        if (text := self._store.games.get(game_id)) is None:
            raise RefusedError(_("That game is no longer on this device."))
        with suppress(TypeError, ValueError):
            name, key, is_add_on, listing = with_labels(self._store.game_listed(game_id))
            if name == name_of(text):
                return MyGame(game_id, text, key, is_add_on, Listing(*listing))
        return _read(game_id, text)

    def save(self, text: str, game_id: str = "") -> MyGame:
        """In the place of the one with this id, or else as a new one. A text with problems is kept too."""
        game = _read(game_id or new_party_id(), text.encode(errors="replace").decode())
        listed = in_every_language([name_of(game.text), game.key, game.is_add_on, game.listing])
        self._store.keep_game(game.id, game.text, listed)
        return game

    def delete(self, game_id: str) -> None:
        self._store.keep_game(game_id, None)

    def to_start(self) -> dict[str, Listing]:
        return {one.offer_key: one.listing for one in self.all() if not one.is_add_on}

    def offer(self, offer_key: str) -> Offer:
        """One of these, or a game that ships. Raises ``RefusedError`` with a file's first problems."""
        if shipped := offer_for(offer_key):
            return shipped
        from scarbook.gamefile import read_game
        from scarbook.gamefile.text.problems import GameFileError

        try:
            return Offer(read_game(self.get(offer_key.removeprefix(_OFFERED)).text))
        except GameFileError as error:
            raise RefusedError(Joined([one.told for one in error.problems[:_MOST_TOLD]], " ")) from None


def _read(game_id: str, text: str) -> MyGame:
    from scarbook.gamefile import read_game
    from scarbook.gamefile.head import head_of
    from scarbook.gamefile.text.problems import GameFileError

    head = head_of(text)
    listing = Listing(head.title or _("A game without a title"), head.summary)
    if not head.is_add_on:
        with suppress(GameFileError):
            listing = listing_of(Offer(read_game(text)))
    return MyGame(game_id, text, head.key, head.is_add_on, listing)
