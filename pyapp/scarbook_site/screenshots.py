"""The README's pictures: each game's sample party on a phone."""

from scarbook.rules import GAMES
from scarbook_site import paths
from scarbook_site.driving import READY, site_in_chromium


def take_screenshots() -> None:
    with site_in_chromium() as (browser, address):
        for game in GAMES:
            page = browser.new_page(
                viewport={"width": 390, "height": 800},
                device_scale_factor=1.5,
                locale="en",
                color_scheme="dark",
            )
            page.goto(f"{address}#demo={game}")
            page.wait_for_selector(READY)
            page.evaluate("document.fonts.ready")
            picture = paths.ROOT / "docs" / "screenshots" / f"{game}.png"
            page.screenshot(path=picture, animations="disabled")
            print(picture.relative_to(paths.ROOT))
