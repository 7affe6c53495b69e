import pytest
from playwright.sync_api import expect

from tests.browser.caching import go_offline, visit
from tests.browser.player import Player
from tests.importing.test_my_games import with_game


def test_the_engine_is_fetched_only_for_a_game_that_needs_it(gm):
    fetched = []
    gm.page.context.on("request", lambda request: fetched.append(request.url))
    gm.visit().start_party("Crew", "Cyberpunk 2020")
    assert [url for url in fetched if "gamefile" in url] == []
    gm.visit("#demo=plain")
    expect(gm.card("Mara")).to_contain_text("Hit points")
    assert len([url for url in fetched if "gamefile" in url]) == 1


@pytest.mark.offline
@pytest.mark.usefixtures("quick_start")
def test_a_shelf_game_and_a_game_from_a_link_work_offline_after_one_visit(page, server):
    sender, game = with_game()
    link = sender.do("games.link", id=game)["clipboard"].partition("#")[2]
    visit(page, server.url)
    go_offline(page, server)
    gm = Player(page, server.url).visit("#demo=plain")
    expect(gm.card("Mara")).to_contain_text("Hit points")
    gm.visit(f"#{link}")
    expect(gm.dialog).to_contain_text("By Ines")
    gm.submit()
    gm.tap("Start a party", gm.dialog)
    gm.dialog.locator("textarea").fill("Rin")
    gm.apply()
    expect(gm.reload().card("Rin")).to_contain_text("Grit")
