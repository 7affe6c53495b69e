import pytest
from playwright.sync_api import expect

from scarbook_site.bench.parties import UNTIL_THE_RULES_ARE_KEPT
from tests.browser.caching import expect_cached, visit
from tests.browser.snapshots import DAMAGE, DEMO, HANG_THE_RESTORE, IS_RESTORED, ROLL_TEN

pytestmark = [pytest.mark.offline, pytest.mark.makes_snapshots]


def test_return_visits_start_from_a_snapshot_and_their_dice_differ(page, server):
    visit(page, server.url + DEMO)
    assert not page.evaluate(IS_RESTORED)
    rolls = []
    for _start in range(2):
        page.reload()
        expect(page.locator("html")).to_have_attribute("data-engine", "ready")
        rolls.append(page.evaluate(ROLL_TEN, DEMO))
        assert page.evaluate(IS_RESTORED)
    assert rolls[0] != rolls[1]
    assert all(1 <= face <= 100 for faces in rolls for face in faces)


@pytest.mark.usefixtures("quick_start")
def test_after_a_crash_in_play_the_next_start_is_a_normal_one_even_if_the_store_is_blocked(page, server):
    page.add_init_script("Storage.prototype.setItem = () => { throw new DOMException('', 'SecurityError') }")
    visit(page, server.url)
    page.reload()
    expect_cached(page)
    assert page.evaluate(IS_RESTORED)
    page.evaluate("performance.clearMarks()")
    page.workers[0].evaluate("self.onmessage = () => { throw Error('out of memory') }; null")
    page.get_by_role("button", name="Start a party", exact=True).click()
    page.get_by_role("button", name="Try again").click()
    expect(page.locator("html")).to_have_attribute("data-engine", "ready")
    assert not page.evaluate(IS_RESTORED)


def test_a_snapshot_that_fails_costs_a_normal_start_and_after_two_failures_none_is_made(
    whole_browser, new_page, server
):
    page = new_page(whole_browser)
    visit(page, server.url + DEMO)
    for passes_its_checksum, is_made_anew in ((False, True), (True, False)):
        page.evaluate(DAMAGE, passes_its_checksum)
        page.reload()
        expect_cached(page)
        assert not page.evaluate(IS_RESTORED)
        assert len(page.evaluate(ROLL_TEN, DEMO)) == 10
        assert page.evaluate("async () => Boolean(await caches.match('snapshot'))") == is_made_anew


@pytest.mark.usefixtures("quick_start")
def test_a_restore_that_hangs_is_given_up_for_a_normal_start(page, server):
    visit(page, server.url + DEMO)
    page.add_init_script(HANG_THE_RESTORE)
    page.clock.install()
    page.reload()
    page.wait_for_function("() => window.hangs")
    page.clock.run_for(30_000)
    expect(page.locator("html")).to_have_attribute("data-engine", "starting")
    page.clock.run_for(16_000)
    expect(page.locator("html")).to_have_attribute("data-engine", "ready")
    assert not page.evaluate(IS_RESTORED)
    assert len(page.evaluate(ROLL_TEN, DEMO)) == 10


@pytest.mark.usefixtures("quick_start")
def test_a_new_version_of_the_browser_makes_a_snapshot_of_its_own(page, server):
    visit(page, server.url + DEMO)
    page.add_init_script("Object.defineProperty(navigator, 'userAgent', { value: 'The next version' })")
    for is_restored in (False, True):
        page.reload()
        expect_cached(page)
        assert page.evaluate(IS_RESTORED) is is_restored
        maker = page.evaluate("async () => (await caches.match('snapshot')).headers.get('Maker')")
        assert "The next version" in maker


@pytest.mark.usefixtures("quick_start")
def test_a_game_from_a_file_is_read_into_the_snapshot_and_plays_on_from_it(page, server):
    visit(page, server.url + "#demo=fifth_edition")
    page.evaluate(UNTIL_THE_RULES_ARE_KEPT)
    page.goto(server.url + "#screen=parties")
    page.reload()
    expect_cached(page)
    assert page.evaluate(IS_RESTORED)
    games_read = "pyodide.runPython('import scarbook.gamefile as g; g.read_game.cache_info().currsize')"
    assert page.workers[0].evaluate(games_read) == 1
    page.goto(server.url + "#demo=cairn")
    expect(page.locator("[data-card]").first).to_be_visible()
    assert page.workers[0].evaluate(games_read) == 2
