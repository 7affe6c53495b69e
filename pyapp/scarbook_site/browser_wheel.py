"""The wheels that the browser gets: `scarbook` without the builder, and the packs."""

from collections.abc import Sequence

from scarbook.importing.tables.columns import ROSTER_WORDS
from scarbook.rules import BUILT_IN
from scarbook.rules.index import FOLDER
from scarbook.rules.shelf import SHELF
from scarbook.screens.home.listings import LISTINGS
from scarbook_site import __version__, paths
from scarbook_site.cache import asked_of_the_app
from scarbook_site.files import Files, read_folder, under
from scarbook_site.packs import rule_sets
from scarbook_site.wheels import Wheel


def browser_wheels(packs: Sequence[Wheel]) -> Files:
    files = under("scarbook", read_folder(paths.APP))
    del files["scarbook/__main__.py"]  # The command line would bring argparse along.
    # The site's games are settled here, so the browser has nothing to look for.
    files["scarbook/rules/packs.py"] = f"PACKS = {rule_sets(packs)!r}\n".encode()
    files |= under(f"scarbook/rules/{FOLDER}", asked_of_the_app("indexes", _indexes))
    app = Wheel(files, {"METADATA": f"Name: scarbook\nVersion: {__version__}\n".encode()})
    return {name: content for wheel in (app, *packs) for name, content in wheel.for_browser().items()}


def _indexes() -> Files:
    return {index.file_name: index.written([*BUILT_IN, *SHELF]) for index in (LISTINGS, ROSTER_WORDS)}
