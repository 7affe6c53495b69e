"""Taps on the fight board, timed until their result is saved and painted."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from random import Random
from statistics import mean, median

from playwright.sync_api import BrowserContext, Locator, Page

from scarbook.rules.shelf import SHELF
from scarbook_site.bench.parties import LULL_MS, visited
from scarbook_site.bench.tables import Table, Tables
from scarbook_site.bench.timing import Tap, against, figures, slow, timed, timed_change, verdict

# One tab is a few per cent quicker than another for as long as it is open, so each party gets several.
_VISITS, _CYCLES_IN_A_VISIT = 4, 8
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
    store.open("bench").party

forget`)(stored)"""
_STORED = """() => JSON.stringify(Object.fromEntries(
  Object.entries(localStorage).map(([key, text]) => [key.split(":/:")[1], text])
))"""
# These change nothing, and games differ in how many they take.
_ON_THE_PAD = _OPENING, _KEY = "opening the pad", "a key"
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
        for table, kind, tap in _tap_in_turn(device, Random(visit).sample(everyone, len(everyone))):
            taps[table.address][kind].append(tap)
    usual = [tap for table in tables.usual for tap in _changes(taps[table.address])]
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
        its, theirs = (Tap(*map(mean, zip(*some, strict=True))) for some in (own, usual))
        print(f"  the mean tap: {against(its.painted, theirs.painted, 'the usual two', target)}")
        print(f"  without the wait for a frame: {against(its.work, theirs.work, 'they', None)}")


def _changes(by_kind: Mapping[str, list[Tap]]) -> list[Tap]:
    return [one for kind, taps in by_kind.items() if kind not in _ON_THE_PAD for one in taps]


def _tap_in_turn(device: BrowserContext, tables: Sequence[Table]) -> Iterator[tuple[Table, str, Tap]]:
    """They take turns, so that all meet the same machine."""
    with ExitStack() as stack:
        pages = [stack.enter_context(visited(device, table.address, "fight")) for table in tables]
        pages[-1].wait_for_timeout(LULL_MS)
        for page in pages:
            page.evaluate(_WITHOUT_LULLS)
        for _cycle in range(_CYCLES_IN_A_VISIT):
            for table, page in zip(tables, pages, strict=True):
                page.bring_to_front()
                page.workers[0].evaluate(_FORGET_OTHER_STATES, page.evaluate(_STORED))
                yield from ((table, kind, tap) for kind, tap in _cycle_of_taps(page, table.game))


def _cycle_of_taps(page: Page, game: str) -> Iterator[tuple[str, Tap]]:
    """It leaves the fight as it found it."""
    yield from hit(page, game)
    for kind in ("next turn", "a new round"):
        yield kind, timed_change(page.locator(".board-turn .button"))
    yield "undo", timed_change(undo(page))
    yield "undo", timed_change(undo(page))
    yield "undo", timed_change(undo(page))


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
    yield "a hit", timed_change(button)


def undo(page: Page) -> Locator:
    return page.locator("header button[aria-label^=Undo]")
