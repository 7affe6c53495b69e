"""Correcting a hit that lies 100 steps back, against a tap in the same fight."""

from statistics import median

from playwright.sync_api import BrowserContext

from scarbook.widgets import Command
from scarbook_site.bench.parties import ROUTE, in_a_fight, opened, played, wounded
from scarbook_site.bench.taps import hit, undo
from scarbook_site.bench.timing import timed, timed_change

_BACK, _RUNS = 100, 9
_SCRATCHES: dict[str, Command] = {
    "scion": {},
    "rule_of_three": {"amount": 1, "d100": 99},
    "firefight": {"location": "torso", "damage": 1},
    "servants": {"damage": 1},
}
_OPEN = "async ([command, route]) => (await import('./main.js')).openDialog(command, route)"


def measure_correction(device: BrowserContext, game: str, address: str) -> None:
    campaign = in_a_fight(wounded(game, 12))
    line, targets = campaign.lines + 1, [one.id for one in campaign.party.characters[:10]]
    for who in targets:
        turns = [{"do": "next_turn"}] * (_BACK // len(targets) - 1)
        campaign = played(campaign, {"do": "hit", "who": who, **_SCRATCHES[game]}, *turns)
    with opened(device, address, campaign, "fight") as page:
        taps = []
        for _run in range(_RUNS):
            taps += [dict(hit(page, game))["a hit"], timed_change(undo(page))]
        page.evaluate(_OPEN, [{"do": "log.correct", "line": line}, f"{ROUTE}&screen=fight"])
        others = page.locator("dialog input[name=who]")
        previews = [timed(others.nth(10 + run % 2)) for run in range(_RUNS)]
        page.locator("dialog .preview", has_text="Hero 10").wait_for()
    tap, preview = (median(one.painted for one in some) for some in (taps, previews))
    print(f"A correction {_BACK} back, {game}: {preview:.0f} ms; a tap {tap:.0f} ms; {preview / tap:.1f} ×")
