"""Scarbook and the example pack as pip installs them, away from the checkout."""

import os
import subprocess
import sys

from scarbook_site import __version__, paths
from scarbook_site.files import read_folder

# The console script, but with the checkout's cache, so that nothing is fetched or compiled again.
SCARBOOK = """
import sys
from importlib.metadata import entry_points
from pathlib import Path
from scarbook_site import paths
assert not paths.IN_CHECKOUT
paths.CACHE = Path(sys.argv.pop(1))
sys.exit(entry_points(group="console_scripts")["scarbook"].load()())
"""


def test_an_installed_scarbook_builds_the_same_site_and_finds_installed_packs(site, example_pack, tmp_path):
    def python(*arguments):
        environment = os.environ | {
            "PYTHONPATH": str(tmp_path / "lib"),
            "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
        }
        command = [sys.executable, *arguments]
        done = subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True, check=False
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    python("-m", "pip", "install", "--no-deps", "--no-compile", "--target=lib", paths.ROOT, example_pack)
    assert python("-c", SCARBOOK, paths.CACHE, "--version") == f"scarbook {__version__}\n"
    assert python("-c", "from scarbook.rules import GAMES; print(GAMES[-1])") == "wick\n"
    assert " passed" in python("-m", "pytest", "-p", "no:cacheprovider", example_pack)

    # Without --pack, a pack that is merely installed stays off the site.
    python("-c", SCARBOOK, paths.CACHE, "build")
    installed, checkout = read_folder(tmp_path / "dist"), read_folder(site)
    assert [name for name in installed | checkout if installed.get(name) != checkout.get(name)] == []
