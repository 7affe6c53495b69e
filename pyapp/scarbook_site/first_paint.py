"""What index.html has to know about the site's games: the first screens, and the icons."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from scarbook.app import first_screens
from scarbook.rules import BUILT_IN, GAMES
from scarbook.rules.shelf import SHELF
from scarbook.widgets.icons import ICONS
from scarbook_site import runtime, toolchain
from scarbook_site.browser_wheel import browser_wheels
from scarbook_site.cache import asked_of_the_app
from scarbook_site.files import under
from scarbook_site.packs import refuse, rule_sets
from scarbook_site.page import Screens
from scarbook_site.wheels import Wheel


class FirstPaint(NamedTuple):
    screens: Screens
    icons: Sequence[str]


def first_paint(packs: Sequence[Wheel]) -> FirstPaint:
    """Packs are tried in Pyodide, where they will run. Raises `BuildError` with each one's fault."""
    # A pack that is merely installed beside the builder is among GAMES here, and must stay off the site.
    if not packs and {*GAMES} == {*BUILT_IN, *SHELF}:
        kept = asked_of_the_app(
            "first-screens", lambda: {"screens.json": json.dumps(first_screens()).encode()}
        )
        return FirstPaint(json.loads(kept["screens.json"]), ICONS)
    lucide = toolchain.npm_packages() / "lucide-static" / "icons"
    job = {
        "lucide": sorted(path.stem for path in lucide.iterdir()),
        "packs": [
            {"name": pack.name, "wheel": next(iter(pack.for_browser())), "keys": [*rule_sets([pack])]}
            for pack in packs
        ],
    }
    inputs = under("wheels", browser_wheels(packs) | runtime.pinned_wheel("dacite"))
    found = json.loads(runtime.run_cached("try_packs", inputs | {"job.json": json.dumps(job).encode()}))
    refuse(found["problems"])
    return FirstPaint(found["screens"], [*ICONS, *found["icons"]])
