"""The README's pictures: each game's sample party on a phone."""

from scarbook.rules import GAMES
from scarbook_site import paths
from scarbook_site.driving import READY, phone, served
from scarbook_site.site import site_files


def take_screenshots() -> None:
    with served(site_files(plain=False)) as address, phone(height=800, scale=1.5) as device:
        for game in GAMES:
            with device.new_page() as page:
                page.goto(f"{address}#demo={game}")
                page.wait_for_selector(READY)
                page.evaluate("document.fonts.ready")
                picture = paths.ROOT / "docs" / "screenshots" / f"{game}.png"
                page.screenshot(path=picture, animations="disabled")
                print(picture.relative_to(paths.ROOT))
