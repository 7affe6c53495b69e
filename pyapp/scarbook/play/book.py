"""Parties that play a published game by the book."""

from dataclasses import replace

from scarbook.play.game.ruleset import AnyRuleSet
from scarbook.play.game.rulings import Ruling
from scarbook.play.game.setup import Book
from scarbook.play.party import AnyParty
from scarbook.words import Text


def book_party(rules: AnyRuleSet, name: str) -> AnyParty:
    party, book = rules.new_party(name), rules.book
    if book is None:
        raise KeyError(rules.key)
    shared = replace(party.shared, **book.shared)
    return replace(party, shared=shared, settings=dict(book.settings), fight_habit=book.habit)


def book_of(party: AnyParty) -> Book | None:
    """The book, for as long as the party has all its parts switched on."""
    book = party.rules.book
    if book is None or not book.settings.items() <= party.settings.items():
        return None
    return book if all(getattr(party.shared, name) == value for name, value in book.shared.items()) else None


def game_title(party: AnyParty) -> Text:
    return (book_of(party) or party.rules).title


def rulings_of(party: AnyParty) -> list[Ruling]:
    book = book_of(party)
    return [one for one in party.rules.rulings if not (book and one.key in book.without)]
