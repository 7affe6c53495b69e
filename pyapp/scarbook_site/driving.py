"""A fresh build, served on loopback and open in Chromium: what screenshots and the benchmark start from."""

import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from scarbook_site.chromium import QUIET_FLAGS, find_chromium
from scarbook_site.server import LOOPBACK, SiteHandler, SiteServer
from scarbook_site.site import build_site

READY = 'html[data-engine="ready"]:not([data-busy])'


@contextmanager
def site_in_chromium() -> Iterator[tuple[Browser, str]]:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build_site(Path(folder))
        server = SiteServer((LOOPBACK, 0), partial(SiteHandler, directory=folder))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        executable = find_chromium(playwright.chromium.executable_path)
        yield (
            playwright.chromium.launch(executable_path=executable, args=QUIET_FLAGS),
            f"http://{LOOPBACK}:{server.server_port}/",
        )
        server.shutdown()
