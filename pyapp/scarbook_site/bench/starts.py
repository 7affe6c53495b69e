"""Return visits: to the site, to a static page of the same content, and to the plain build."""

from contextlib import ExitStack
from statistics import median
from typing import NamedTuple

from playwright.sync_api import BrowserContext

from scarbook_site.bench.parties import ROUTE, keep_on_device, visited
from scarbook_site.bench.tables import Tables
from scarbook_site.bench.timing import against
from scarbook_site.driving import served
from scarbook_site.files import Files
from scarbook_site.site import site_files

_VISITS = 9
_ON_SCREEN, _READY = 1.25, 0.18
_WITHOUT_SCRIPTS = """() => {
  const copy = document.documentElement.cloneNode(true);
  copy.querySelectorAll("script").forEach((element) => element.remove());
  return "<!DOCTYPE html>" + copy.outerHTML;
}"""
_WATCH = """
window.moments = {};
new MutationObserver(() => {
  if (document.querySelector("[data-card]")) moments.drawn ??= performance.now();
  if (document.documentElement?.dataset.engine === "ready") moments.ready ??= performance.now();
  moments.restored = performance.getEntriesByName("snapshot restored").length;
}).observe(document, { childList: true, subtree: true, attributeFilter: ["data-engine"] });
new PerformanceObserver((paints) => {
  moments.painted ??= paints.getEntriesByName("first-contentful-paint")[0]?.startTime;
}).observe({ type: "paint" });
"""


class _Visit(NamedTuple):
    on_screen: float
    ready: float
    restored: float


class StartTest:
    """The plain build has the party in Python, which it starts sooner than one from the shelf."""

    def __init__(self, hosts: ExitStack, device: BrowserContext, files: Files, tables: Tables) -> None:
        self._device, self._tables = device, (tables.veteran, tables.shelf[0])
        self._plain = hosts.enter_context(served(site_files(plain=True)))
        keep_on_device(device, self._plain, tables.veteran.campaign).close()
        self._static = []
        for table in self._tables:
            with visited(device, table.address, "party") as page:
                still = page.evaluate(_WITHOUT_SCRIPTS).encode()
            self._static.append(hosts.enter_context(served(files | {"index.html": still})))

    def measure(self) -> None:
        own = [table.address for table in self._tables]
        stock, *others = visit_in_turn(self._device, self._plain, *own, *self._static)
        for table, site, alone in zip(self._tables, others, others[len(own) :], strict=False):
            if not site.restored:
                raise RuntimeError("The site did not start from its snapshot")
            print(f"Return visit, {table}")
            print(f"  on screen: {against(site.on_screen, alone.on_screen, 'a static page', _ON_SCREEN)}")
            print(f"  ready to tap: {against(site.ready, stock.ready, 'stock Pyodide', _READY)}")


def visit_in_turn(device: BrowserContext, *addresses: str, visits: int = _VISITS) -> list[_Visit]:
    """Each address's medians. They take turns, so that all meet the same machine."""
    # The first round only fills caches.
    _first, *rounds = ([_visit(device, one) for one in addresses] for _round in range(visits + 1))
    return [_Visit(*map(median, zip(*own, strict=True))) for own in zip(*rounds, strict=True)]


def _visit(device: BrowserContext, address: str) -> _Visit:
    with device.new_page() as page:
        # After a break, the browser has to wake the service worker first.
        devtools = device.new_cdp_session(page)
        devtools.send("ServiceWorker.enable")
        devtools.send("ServiceWorker.stopAllWorkers")
        devtools.detach()
        page.add_init_script(_WATCH)
        page.wait_for_timeout(700)
        page.goto(address + ROUTE, wait_until="commit")
        page.wait_for_function("() => window.moments?.ready && moments.painted", polling=250, timeout=120_000)
        moments = page.evaluate("moments")
    return _Visit(max(moments["painted"], moments["drawn"]), moments["ready"], moments["restored"])
