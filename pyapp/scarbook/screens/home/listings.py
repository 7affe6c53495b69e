"""A game as it shows where one is picked: a line in a list, and a sheet from its sample."""

from typing import NamedTuple

from scarbook.play.party import AnyCharacter, AnyParty
from scarbook.rules import GAMES
from scarbook.rules.index import Index
from scarbook.rules.offers import BY_THE_BOOK, Offer, offer_for
from scarbook.saves.sample import sample_of
from scarbook.widgets import Widget, card
from scarbook.widgets.reading import read_only
from scarbook.words import Words

_BEST_TO_SHOW = ("hurt", "badly", "unhurt", "gone")


class Listing(NamedTuple):
    """``picture`` is what the board shows of a wounded character."""

    title: Words
    summary: Words = ""
    picture: Widget | None = None
    accent: str | None = None


def listing_of(offer: Offer) -> Listing:
    shown = _somebody(offer, "en")
    return Listing(
        offer.title, offer.summary, shown and offer.rules.glance(*shown).picture, offer.rules.accent
    )


def sheet_of(offer: Offer, language: str) -> list[Widget]:
    """A card that cannot be tapped, or nothing for a game without a sample."""
    if not (shown := _somebody(offer, language)):
        return []
    face = offer.rules.face(*shown)
    return [card(0, shown[1].name, badges=read_only(face.badges), buttons=[], children=read_only(face.body))]


def _somebody(offer: Offer, language: str) -> tuple[AnyParty, AnyCharacter] | None:
    try:
        party = sample_of(offer, language).party
    except RuntimeError:
        # A game can be played even if its sample stops halfway.
        return None
    if not party.characters:
        return None
    return party, min(
        party.characters,
        key=lambda one: (one.side != "player", _BEST_TO_SHOW.index(party.rules.hurt(party, one))),
    )


def _listings_of(game: str) -> dict[str, Listing]:
    found = {key: offer_for(key) for key in (game + BY_THE_BOOK, game)}
    return {key: listing_of(offer) for key, offer in found.items() if offer}


LISTINGS = Index("listings", _listings_of)


def listings() -> dict[str, Listing]:
    """Under the keys of ``offers``. On the site, this reads no game."""
    return {key: Listing(*listing) for game in GAMES for key, listing in LISTINGS[game].items()}
