"""The benchmark. docs/performance.md gives its method and its figures."""

from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack

from scarbook.rules import BUILT_IN, GAMES
from scarbook.rules.shelf import SHELF
from scarbook_site.bench.corrections import measure_correction
from scarbook_site.bench.download import measure_download
from scarbook_site.bench.keeping import measure_keeping
from scarbook_site.bench.starts import StartTest
from scarbook_site.bench.tables import set_tables
from scarbook_site.bench.taps import measure_taps
from scarbook_site.bench.waits import measure_refusals, measure_time_passing
from scarbook_site.driving import phone, served
from scarbook_site.errors import BuildError
from scarbook_site.site import site_files

WITH_TARGETS = ("download", "keeping", "starts", "taps")
PARTS = (*WITH_TARGETS, "corrections", "waits")
# Its taps and its log are the heaviest of the games in Python.
_USUAL_GAME = "firefight"


def run_benchmark(wanted: Sequence[str] = ()) -> None:
    """``wanted`` names parts and games. Only ``keeping`` can play a game from the shelf."""
    parts = [one for one in PARTS if one in wanted] or list(WITH_TARGETS)
    known = PARTS + (GAMES if parts == ["keeping"] else BUILT_IN)
    if unknown := set(wanted) - set(known):
        raise BuildError(f"No such part or game: {', '.join(sorted(unknown))}. Pick from {known}.")
    games = [one for one in GAMES if one in wanted] or [_USUAL_GAME]
    with ExitStack() as stack:
        # They need no clock, so they are played while the rest is set up.
        pool = stack.enter_context(ProcessPoolExecutor())
        years = pool.map(measure_keeping, games if "keeping" in parts else ())
        if parts == ["keeping"]:
            print(*years, sep="\n")
            return
        files, device = site_files(plain=False), stack.enter_context(phone(height=700))
        print(f"Chromium {device.browser.version if device.browser else ''}")
        if "download" in parts:
            measure_download(device, files)
        for game in games:
            with ExitStack() as hosts:
                is_timed, shelf = {"starts", "taps"} & {*parts}, SHELF if "taps" in parts else SHELF[:1]
                tables = set_tables(hosts, device, files, game, shelf) if is_timed else None
                starts = tables and "starts" in parts and StartTest(hosts, device, files, tables)
                for year in years:
                    print(year)
                if tables and "taps" in parts:
                    measure_taps(device, tables)
                if starts:
                    starts.measure()
                address = hosts.enter_context(served(files))
                if "corrections" in parts:
                    measure_correction(device, game, address)
                if "waits" in parts:
                    measure_time_passing(device, game, address)
        if "waits" in parts:
            measure_refusals(device, stack.enter_context(served(files)))
