"""A fifth game, built in with --pack."""

import gzip

import pytest
from playwright.sync_api import expect

from scarbook_site.cli import main
from scarbook_site.files import unzipped
from scarbook_site.site import build_site
from tests.browser.hosting import Trickle
from tests.browser.player import Player
from tests.support.wheels import GAME, write_wheel

LIBRARY = {"hues/mixing.py": "def mix(): import colorsys", "hues/__main__.py": "raise SystemExit(1)"}


@pytest.fixture
def packs(example_pack, tmp_path):
    return [
        example_pack,
        write_wheel(tmp_path, "cards", metadata="Requires-Dist: hues", source=GAME + "import hues.mixing"),
        write_wheel(tmp_path, "hues", entry="", source="", more=LIBRARY),
    ]


def test_the_example_pack_is_built_in_and_played(new_page, server, packs, tmp_path):
    out = tmp_path / "site"
    assert main(["--out", str(out), *(f"--pack={pack}" for pack in packs)]) == 0
    assert "scarbook-wick 1.1.0\n" in (out / "licenses.txt").read_text("utf-8")
    archives = (next(out.glob(f"*/*/{name}.bin")) for name in ("app", "python_stdlib"))
    app, library = (unzipped(gzip.decompress(archive.read_bytes())) for archive in archives)
    assert {"scarbook_wick/flame.pyc", "scarbook_wick/locale/ru.mo"} <= app.keys()
    assert {"colorsys.pyc", "importlib/readers.pyc"} <= library.keys()
    assert not [name for name in library if name.startswith("importlib/metadata")]

    server.folder = out
    gm = Player(new_page(locale="de"), server.url)
    # Until the engine is let through, whatever is on screen was made by the build.
    engine = server.faults[".wasm"] = Trickle(1)
    gm.page.goto(server.url)
    expect(gm.main).to_contain_text("Trag eine Flamme durch die Dunkelheit")
    engine.let_through()
    gm.ready().tap("Beispiel öffnen · Docht")

    gm.on("Ida", "Windstoß")
    gm.pick("5")
    expect(gm.preview).to_contain_text("Ida · die Flamme ist erloschen")
    gm.apply()
    gm.on("Ida", "Wieder anzünden")
    expect(gm.card("Ida").get_by_label("Flamme 1 von 8")).to_be_visible()
    for who, icon in (("Ida", "wind"), ("Bruno", "flame")):
        assert gm.card(who).locator(f'[data-icon="{icon}"]').evaluate("path => path.getBBox().width") > 0


def test_the_plain_build_installs_the_wheels_at_page_load(page, server, packs, tmp_path):
    server.folder = tmp_path / "site"
    build_site(server.folder, plain=True, packs=packs)
    Player(page, server.url).visit("#demo=wick")
    expect(page.locator("[data-card]").first).to_be_visible()
    wheels = {name.split("/")[-1].split("-")[0] for name in server.requested if name.endswith(".whl")}
    assert wheels == {"micropip", "scarbook", "dacite", "scarbook_wick", "cards", "hues"}
