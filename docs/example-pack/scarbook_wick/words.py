"""This game's catalogue. The prefix keeps the keys of its phrases apart from other games'."""

from scarbook.pack import Catalogue

_ = Catalogue("scarbook_wick", "wick")
