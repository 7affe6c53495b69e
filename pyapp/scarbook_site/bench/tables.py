"""The parties whose starts and taps are compared, each on a host of its own and in the middle of a fight."""

from collections.abc import Sequence
from contextlib import ExitStack
from typing import NamedTuple

from playwright.sync_api import BrowserContext

from scarbook.saves.campaign import Campaign
from scarbook_site.bench.keeping import COMMANDS
from scarbook_site.bench.parties import in_a_fight, keep_on_device, with_history, wounded
from scarbook_site.driving import served
from scarbook_site.files import Files


class Table(NamedTuple):
    campaign: Campaign
    address: str

    @property
    def game(self) -> str:
        return self.campaign.party.rules.key

    def __str__(self) -> str:
        characters, lines = len(self.campaign.party.characters), self.campaign.lines
        return f"{self.game}, {characters} characters, {lines:,} commands"


class Tables(NamedTuple):
    """Only ``veteran`` has a year behind it. The first on the ``shelf`` is the game that most tables play."""

    usual: tuple[Table, Table]
    veteran: Table
    crowd: Table
    shelf: Sequence[Table]


def set_tables(
    hosts: ExitStack, device: BrowserContext, files: Files, game: str, shelf: Sequence[str]
) -> Tables:
    def table(game: str, characters: int, commands: int = 200) -> Table:
        campaign = in_a_fight(with_history(wounded(game, characters), commands))
        address = hosts.enter_context(served(files))
        keep_on_device(device, address, campaign).close()
        return Table(campaign, address)

    usual, on_the_shelf = (table(game, 12), table(game, 12)), [table(one, 12) for one in shelf]
    return Tables(usual, table(game, 12, COMMANDS), table(game, 120), on_the_shelf)
