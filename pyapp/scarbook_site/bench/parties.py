"""The parties that the benchmark plays, and opening one of them."""

from collections.abc import Iterator
from itertools import cycle, islice
from typing import Any

from playwright.sync_api import BrowserContext, Page

from scarbook.play.party import AnyParty
from scarbook.play.step import Done, step
from scarbook.rules import rule_set
from scarbook.rules.shelf import SHELF
from scarbook.saves.campaign import Campaign, new_campaign
from scarbook.saves.store import Store
from scarbook.widgets import Command
from scarbook_site.driving import READY

ROUTE = "#party=bench"
SAVE_KEY = "scarbook:/:party:bench"
LULL_MS = 2800
"""So long after its last tap, a page has prepared its next start and is idle."""
_STORE = """(store) => {
  localStorage.clear();
  for (const [key, text] of Object.entries(store)) localStorage[`scarbook:/:${key}`] = text;
}"""
_HAS_PREPARED = "() => localStorage['scarbook:/:cache:home']"
UNTIL_THE_RULES_ARE_KEPT = """async () => {
  for (let tries = 0; tries < 600; tries++) {
    if ((await caches.match("snapshot"))?.headers.get("Rules")) return;
    await new Promise((done) => setTimeout(done, 200));
  }
  throw new Error("The snapshot never got the party's rules");
}"""
# Wounds that keep each game's clock busy for as long as its rules allow.
WOUNDING: dict[str, list[Command]] = {
    "scion": [{"do": "hit", "box": box} for box in ("bruised", "injured", "maimed")],
    "rule_of_three": [
        {"do": "set_points", "life": 2, "sanity": 1, "prestige": 1},
        {"do": "add_wound", "row": 1, "duration": 9},
    ],
    "firefight": [
        {"do": "hit", "location": "left_arm", "severity": "critical", "d6": 6},
        {"do": "hit", "location": "left_leg", "severity": "serious", "d6": 6},
        {"do": "treat"},
    ],
    "servants": [{"do": "set_hp", "hp": -40}, {"do": "intensive_care"}],
    **{game: [{"do": "hit", "amount": 1}] for game in SHELF},
    "fate_core": [{"do": "hit", "amount": 1, "way": "1"}],
    "blades": [{"do": "hit", "level": 2}],
    "savage_worlds": [{"do": "hit", "amount": 9}, {"do": "state.end", "state": "shaken"}],
}


def wounded(game: str, size: int) -> Campaign:
    party = rule_set(game).new_party("Benchmark")
    for number in range(size):
        # A minute apart, so that no two share a deadline.
        waiting: Command = {"do": "skip", "amount": 1, "unit": "minutes"}
        for command in (*_wounding(game, f"Hero {number}"), waiting):
            party = _done(party, command).party
    return new_campaign(party)


def with_history(campaign: Campaign, commands: int) -> Campaign:
    """The party stays as it was: someone joins, is wounded and leaves, again and again."""
    visit = [*_wounding(campaign.party.rules.key, "Guest"), {"do": "remove_character", "who": "Guest"}]
    return played(campaign, *islice(cycle(visit), commands - commands % len(visit)))


def in_a_fight(campaign: Campaign) -> Campaign:
    """Everyone stands, and the last but one has the turn."""
    ids = [one.id for one in campaign.party.characters]
    if campaign.party.rules.key == "servants":
        campaign = played(campaign, *({"do": "set_hp", "who": who, "hp": 4} for who in ids))
    return played(campaign, {"do": "start_fight"}, *({"do": "next_turn"} for _who in ids[2:]))


def played(campaign: Campaign, *commands: Command) -> Campaign:
    for command in commands:
        campaign = campaign.played(_done(campaign.party, command))
    return campaign


def keep_on_device(device: BrowserContext, address: str, campaign: Campaign) -> Page:
    """A first visit. It leaves this party alone in the store, and the site and its snapshot cached."""
    store = Store()
    store.save("bench", campaign)
    store.remember_open("bench")
    page = device.new_page()
    page.goto(f"{address}licenses.txt")
    page.evaluate(_STORE, {write.key: write.text for write in store.writes})
    page.goto(address + ROUTE)
    page.wait_for_selector(f'{READY}[data-offline="ready"]', timeout=120_000)
    page.wait_for_function(_HAS_PREPARED, polling=100)
    if any(campaign.party.rules.files):
        page.evaluate(UNTIL_THE_RULES_ARE_KEPT)
    return page


def visited(device: BrowserContext, address: str, screen: str) -> Page:
    """A return visit, once it is ready."""
    page = device.new_page()
    page.goto(f"{address}{ROUTE}&screen={screen}")
    page.wait_for_selector(READY, timeout=120_000)
    return page


def opened(device: BrowserContext, address: str, campaign: Campaign, screen: str = "party") -> Page:
    """On a return visit, and idle."""
    keep_on_device(device, address, campaign).close()
    page = visited(device, address, screen)
    page.wait_for_timeout(LULL_MS)
    return page


def _wounding(game: str, name: str) -> Iterator[Command]:
    return ({**command, "who": name} for command in ({"do": "add_character", "name": name}, *WOUNDING[game]))


def _done(party: AnyParty, command: Command) -> Done[Any, Any]:
    result = step(party, command)
    if not isinstance(result, Done):
        raise RuntimeError(f"The benchmark's party stops at {command}")
    return result
