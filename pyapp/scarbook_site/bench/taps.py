"""Taps on the fight board, timed until their result is saved and painted."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from math import sqrt
from random import Random
from statistics import mean, median, stdev

from playwright.sync_api import BrowserContext, Locator, Page

from scarbook.rules.shelf import SHELF
from scarbook_site.bench.parties import LULL_MS, visited
from scarbook_site.bench.tables import Table, Tables
from scarbook_site.bench.timing import Tap, against, figures, slow, timed, timed_change, verdict

# It takes so many to tell a hundredth's difference between two games.
_VISITS, _CYCLES_IN_A_VISIT = 4, 16
# What a page does in a lull would fall into the next page's turn.
_WITHOUT_LULLS = """() => {
  const later = setTimeout;
  window.setTimeout = (act, ms = 0) => ms >= 2000 && ms < 60000 ? undefined : later(act, ms);
}"""
# At a table, each tap leads to a state that Python has yet to read. In a repeated cycle all would be known.
_FORGET_OTHER_STATES = """(stored) => pyodide.runPython(`
import json
from scarbook.saves.format import state
from scarbook.saves.store import Store

def forget(stored):
    state._loaded.cache_clear()
    state._remembered.cache_clear()
    store = Store()
    store.take_in(json.loads(stored), {})
    rules = store.open("bench").party.rules
    if any(rules.files):
        rules.game.home._latest.clear()

forget`)(stored)"""
_STORED = """() => JSON.stringify(Object.fromEntries(
  Object.entries(localStorage).map(([key, text]) => [key.split(":/:")[1], text])
))"""
# These change nothing, and games differ in how many they take.
_ON_THE_PAD = _OPENING, _KEY = "opening the pad", "a key"
_HIT, _UNDO = "a hit", "undo"
# It leaves the fight as it found it.
_CYCLE = _HIT, "next turn", "a new round", _UNDO, _UNDO, _UNDO
# What to pick and which digits to key in on each game's pad. A Scion hit needs none.
_PADS = {
    "rule_of_three": ([], "99"),
    "firefight": (["Right leg"], "2"),
    "servants": ([], "2"),
    **{game: ([], "2") for game in SHELF},
    "blades": ([], ""),
    "savage_worlds": ([], "5"),
}
_TWO_FRAMES_MS, _CROWD, _SHELF = 33.3, 1.5, 1


def measure_taps(device: BrowserContext, tables: Tables) -> None:
    everyone = (*tables.usual, tables.veteran, tables.crowd, *tables.shelf)
    taps: dict[str, dict[str, list[Tap]]] = {table.address: defaultdict(list) for table in everyone}
    for visit in range(_VISITS):
        for table, kind, tap in _tap_in_turn(device, everyone, Random(visit)):
            taps[table.address][kind].append(tap)
    usual = [
        _mean_of(pair) for pair in zip(*(_changes(taps[one.address]) for one in tables.usual), strict=True)
    ]
    for table in everyone:
        by_kind = taps[table.address]
        own = _changes(by_kind)
        times = [tap.painted for tap in own]
        print(f"Taps, {table}: {figures(times)}")
        medians = (f"{kind} {median(tap.painted for tap in by_kind[kind]):.0f}" for kind in by_kind)
        print(f"  medians: {', '.join(medians)}")
        if table is not tables.crowd:
            print(f"  95% within two frames, {verdict(slow(times), _TWO_FRAMES_MS)}")
        target = _CROWD if table is tables.crowd else _SHELF if table in tables.shelf else None
        its, theirs = _mean_of(own), _mean_of(usual)
        print(f"  the mean tap: {against(its.painted, theirs.painted, 'the usual two', target)}")
        gaps = [one.painted - other.painted for one, other in zip(own, usual, strict=True)]
        print(f"  its standard error: {stdev(gaps) / sqrt(len(gaps)) / theirs.painted:.3f} ×")
        print(f"  without the wait for a frame: {against(its.work, theirs.work, 'they', None)}")


def _mean_of(taps: Sequence[Tap]) -> Tap:
    return Tap(*map(mean, zip(*taps, strict=True)))


def _changes(by_kind: Mapping[str, list[Tap]]) -> list[Tap]:
    return [one for kind, taps in by_kind.items() if kind not in _ON_THE_PAD for one in taps]


def _tap_in_turn(
    device: BrowserContext, tables: Sequence[Table], chance: Random
) -> Iterator[tuple[Table, str, Tap]]:
    """A machine's speed drifts within seconds, so all make one change before any makes the next."""
    with ExitStack() as stack:
        pages = [stack.enter_context(visited(device, table.address, "fight")) for table in tables]
        pages[-1].wait_for_timeout(LULL_MS)
        for page in pages:
            page.evaluate(_WITHOUT_LULLS)
        for _cycle in range(_CYCLES_IN_A_VISIT):
            for page in pages:
                page.workers[0].evaluate(_FORGET_OTHER_STATES, page.evaluate(_STORED))
            for change in _CYCLE:
                for table, page in chance.sample([*zip(tables, pages, strict=True)], len(tables)):
                    page.bring_to_front()
                    yield from ((table, kind, tap) for kind, tap in _taps_for(change, page, table.game))


def _taps_for(change: str, page: Page, game: str) -> Iterator[tuple[str, Tap]]:
    if change == _HIT:
        yield from hit(page, game)
    else:
        yield change, timed_change(undo(page) if change == _UNDO else page.locator(".board-turn .button"))


def hit(page: Page, game: str) -> Iterator[tuple[str, Tap]]:
    button = page.locator(".fighter[aria-current] .fighter-button button")
    if game in _PADS:
        choices, digits = _PADS[game]
        dialog = page.locator("dialog[open]")
        yield _OPENING, timed(button)
        for choice in choices:
            dialog.locator(f'label:has(> span:text-is("{choice}"))').first.dispatch_event("click")
        for digit in digits:
            yield _KEY, timed(dialog.locator(f'.keypad button:text-is("{digit}")'))
        button = dialog.locator(".dialog-foot > button").last
    yield _HIT, timed_change(button)


def undo(page: Page) -> Locator:
    return page.locator("header button[aria-label^=Undo]")
