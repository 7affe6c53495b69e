"""What could keep a table waiting: long skips, triage, and refusing a huge file."""

import io
import zipfile
from statistics import median
from time import perf_counter

from playwright.sync_api import BrowserContext, Page

from scarbook_site.bench.parties import opened, wounded
from scarbook_site.bench.taps import undo
from scarbook_site.bench.timing import timed, timed_change
from scarbook_site.driving import READY

_RUNS = 3
_SIZES = (12, 120)


def measure_time_passing(device: BrowserContext, game: str, address: str) -> None:
    for size in _SIZES:
        with opened(device, address, wounded(game, size), "rules") as page:
            triage = timed(page.locator("nav button", has_text="Time")).painted
            year = median(_skip_a_year(page) for _run in range(_RUNS))
        print(f"Waits, {game}, {size} characters: triage {triage:.0f} ms; a year {year:.0f} ms")


def _skip_a_year(page: Page) -> float:
    page.get_by_role("button", name="Other…").click()
    page.get_by_role("textbox", name="How much").fill("365")
    page.get_by_role("radio", name="Days").click()
    for switch in page.get_by_role("switch", name="Leave rolls").all():
        switch.check()
    milliseconds = timed_change(page.get_by_role("button", name="Apply")).painted
    page.get_by_text("Nobody needs help").wait_for()
    timed_change(undo(page))
    return milliseconds


def measure_refusals(device: BrowserContext, address: str) -> None:
    """From picking the file until the refusal shows, with the libraries still to be loaded at the first."""
    bomb = io.BytesIO()
    with zipfile.ZipFile(bomb, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", " " * 200_000_000)
    files = {
        "a workbook that unpacks to 200 MB": bomb.getvalue(),
        "a small file that is no table": "Größe".encode("cp1252"),
        "10 MB of empty lists": b"[" + b"[]," * 3_300_000 + b"[]]",
        "10 MB of rows": b"Name,Stamina\n" + b"Asa,4\n" * 1_600_000,
        "10 MB of blank lines": b"Name,Stamina\n" + b"\r\n" * 4_900_000 + b"Asa,lots",
        "10 MB of rows in Windows-1251": "Имя;Выносливость\n".encode("cp1251") + b"\xdf\xed;4\n" * 1_900_000,
    }
    with opened(device, address, wounded("scion", 1)) as page:
        for name, content in files.items():
            page.locator("h1 button").click()
            page.get_by_role("button", name="Import").click()
            page.wait_for_selector(READY)
            picker = page.locator("input[type=file]")
            picker.set_input_files({"name": "file", "mimeType": "text/plain", "buffer": content})
            start = perf_counter()
            page.wait_for_function("() => document.querySelector('dialog [role=alert]')")
            print(f"Refusing {name}: {1000 * (perf_counter() - start):.0f} ms")
            page.keyboard.press("Escape")
