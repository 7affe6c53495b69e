"""Taps on the fight board, timed until their result is saved and painted."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from statistics import mean, median

from playwright.sync_api import BrowserContext, Locator, Page

from scarbook.rules.shelf import SHELF
from scarbook_site.bench.parties import LULL_MS, visited
from scarbook_site.bench.tables import Tables
from scarbook_site.bench.timing import against, figures, slow, timed, timed_change, verdict

_BLOCKS, _CYCLES_IN_A_BLOCK = 2, 5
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
    everyone = (tables.usual, tables.crowd, *tables.shelf)
    with ExitStack() as stack:
        pages = [stack.enter_context(visited(device, table.address, "fight")) for table in everyone]
        pages[-1].wait_for_timeout(LULL_MS)
        by_kind = tap_in_turn([table.game for table in everyone], pages)
    usual = _without_keys(by_kind[0])
    for table, own in zip(everyone, by_kind, strict=True):
        times = _without_keys(own)
        print(f"Taps, {table}: {figures(times)}")
        print("  medians: " + ", ".join(f"{kind} {median(own[kind]):.0f}" for kind in own))
        if table is not tables.crowd:
            print(f"  95% within two frames, {verdict(slow(times), _TWO_FRAMES_MS)}")
        if table is not tables.usual:
            target = _CROWD if table is tables.crowd else _SHELF
            print(f"  the mean tap: {against(mean(times), mean(usual), 'the first', target)}")


def _without_keys(by_kind: dict[str, list[float]]) -> list[float]:
    return [one for kind, times in by_kind.items() if kind != KEY for one in times]


def tap_in_turn(games: Sequence[str], pages: Sequence[Page]) -> list[dict[str, list[float]]]:
    """Each page's times by the kind of tap. They take turns, so that all meet the same machine."""
    times: list[dict[str, list[float]]] = [defaultdict(list) for _page in pages]
    for _block in range(_BLOCKS):
        for game, page, own in zip(games, pages, times, strict=True):
            page.bring_to_front()
            for _cycle in range(_CYCLES_IN_A_BLOCK):
                for kind, milliseconds in _cycle_of_taps(page, game):
                    own[kind].append(milliseconds)
            page.wait_for_timeout(LULL_MS)
    return times


def _cycle_of_taps(page: Page, game: str) -> Iterator[tuple[str, float]]:
    """It leaves the fight as it found it."""
    yield from hit(page, game)
    for kind in ("next turn", "a new round"):
        yield kind, timed_change(page.locator(".board-turn .button"))
    yield "undo", timed_change(undo(page))
    yield "undo", timed_change(undo(page))
    yield "undo", timed_change(undo(page))


def hit(page: Page, game: str) -> Iterator[tuple[str, float]]:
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
