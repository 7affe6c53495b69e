"""The README's pictures: each game's sample party on a phone."""

import tempfile
import threading
from functools import partial
from pathlib import Path

from playwright.sync_api import sync_playwright

from scarbook.rules import GAMES
from scarbook_site import paths
from scarbook_site.chromium import QUIET_FLAGS, find_chromium
from scarbook_site.server import LOOPBACK, SiteHandler, SiteServer
from scarbook_site.site import build_site


def take_screenshots() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build_site(Path(folder))
        server = SiteServer((LOOPBACK, 0), partial(SiteHandler, directory=folder))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        executable = find_chromium(playwright.chromium.executable_path)
        browser = playwright.chromium.launch(executable_path=executable, args=QUIET_FLAGS)
        for game in GAMES:
            page = browser.new_page(
                viewport={"width": 390, "height": 800},
                device_scale_factor=1.5,
                locale="en",
                color_scheme="dark",
            )
            page.goto(f"http://{LOOPBACK}:{server.server_port}/#demo={game}")
            page.wait_for_selector('html[data-engine="ready"]')
            page.evaluate("document.fonts.ready")
            picture = paths.ROOT / "docs" / "screenshots" / f"{game}.png"
            page.screenshot(path=picture, animations="disabled")
            print(picture.relative_to(paths.ROOT))
        server.shutdown()
