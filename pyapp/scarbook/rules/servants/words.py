"""This game's catalogue."""

from scarbook.words import Catalogue

_ = Catalogue(__name__.rpartition(".")[0], "servants")
