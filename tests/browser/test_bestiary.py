import pytest
from playwright.sync_api import expect

from tests.browser.caching import go_offline, visit
from tests.browser.player import Player
from tests.importing.creature_files import BLOCK_2024


@pytest.mark.offline
@pytest.mark.usefixtures("quick_start")
def test_the_srds_creatures_and_a_pasted_one_are_added_offline(page, server):
    visit(page, server.url)
    go_offline(page, server)
    gm = Player(page, server.url).visit("#demo=fifth_edition")
    gm.tap("Add enemies")
    gm.pick("4")
    gm.switch("Roll their hit points")
    gm.type("Search the bestiary", "owl")
    gm.touch(gm.dialog.get_by_text("Owlbear", exact=True))
    expect(gm.card("Owlbear 4")).to_contain_text("Hit points")
    gm.tap("Add enemies")
    gm.tap("Paste or import", gm.dialog)
    gm.dialog.locator("textarea").fill(BLOCK_2024)
    expect(gm.dialog).to_contain_text("Icy Spray: Dex save 13")
    gm.submit()
    gm.tap("Edit · Reed Lurker", gm.dialog)
    gm.touch(gm.dialog.get_by_text("Bite", exact=True))
    gm.type("Bonus to hit", "9")
    gm.submit()
    expect(gm.dialog).to_contain_text("+9 to hit")
