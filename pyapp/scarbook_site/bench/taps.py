"""Taps on the fight board, timed until their result is saved and painted."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from statistics import mean, median

from playwright.sync_api import BrowserContext, Locator, Page

from scarbook.rules.shelf import SHELF
from scarbook_site.bench.parties import LULL_MS, visited
from scarbook_site.bench.tables import Table, Tables
from scarbook_site.bench.timing import Tap, against, figures, slow, timed, timed_change, verdict

_BLOCKS, _CYCLES_IN_A_BLOCK = 5, 3
KEY = "a key"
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
    # All are compared with this one, so it plays more often.
    others = [tables.veteran, tables.crowd, *tables.shelf]
    turns = [one for group in (others[:4], others[4:8], others[8:]) for one in (tables.usual, *group)]
    with ExitStack() as stack:
        pages = {
            table.address: stack.enter_context(visited(device, table.address, "fight"))
            for table in (tables.usual, *others)
        }
        pages[turns[-1].address].wait_for_timeout(LULL_MS)
        taps = _tap_in_turn(turns, pages)
    usual = _without_keys(taps[tables.usual.address])
    for table in (tables.usual, *others):
        by_kind = taps[table.address]
        own = _without_keys(by_kind)
        times = [tap.painted for tap in own]
        print(f"Taps, {table}: {figures(times)}")
        medians = (f"{kind} {median(tap.painted for tap in by_kind[kind]):.0f}" for kind in by_kind)
        print(f"  medians: {', '.join(medians)}")
        if table is not tables.crowd:
            print(f"  95% within two frames, {verdict(slow(times), _TWO_FRAMES_MS)}")
        if table is not tables.usual and table is not tables.veteran:
            target = _CROWD if table is tables.crowd else _SHELF
            for measure in Tap._fields:
                means = (mean(getattr(tap, measure) for tap in some) for some in (own, usual))
                print(f"  the mean tap, {measure}: {against(next(means), next(means), 'the first', target)}")


def _without_keys(by_kind: Mapping[str, list[Tap]]) -> list[Tap]:
    return [one for kind, taps in by_kind.items() if kind != KEY for one in taps]


def _tap_in_turn(tables: Sequence[Table], pages: Mapping[str, Page]) -> dict[str, dict[str, list[Tap]]]:
    """By address and kind of tap. They take turns, so that all meet the same machine."""
    taps: dict[str, dict[str, list[Tap]]] = {address: defaultdict(list) for address in pages}
    for table in [*tables] * _BLOCKS:
        page = pages[table.address]
        page.bring_to_front()
        for _cycle in range(_CYCLES_IN_A_BLOCK):
            for kind, tap in _cycle_of_taps(page, table.game):
                taps[table.address][kind].append(tap)
        page.wait_for_timeout(LULL_MS)
    return taps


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
        button.dispatch_event("click")
        for choice in choices:
            dialog.locator(f'label:has(> span:text-is("{choice}"))').first.dispatch_event("click")
        for digit in digits:
            yield KEY, timed(dialog.locator(f'.keypad button:text-is("{digit}")'))
        button = dialog.locator(".dialog-foot > button").last
    yield "a hit", timed_change(button)


def undo(page: Page) -> Locator:
    return page.locator("header button[aria-label^=Undo]")
