"""Each way that other trackers have lost a campaign, made to happen in a real browser."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from scarbook.script import read_export
from tests.browser.conftest import PLAIN_HOST
from tests.browser.player import Player
from tests.browser.stand_ins import SAFARI_TAB
from tests.browser.storage import fill_the_store, wait_for_the_cached_view
from tests.saves.test_migrations import frozen
from tests.support.device import Device

BLOCK_THE_STORE = """
Object.defineProperty(window, "localStorage", { get() { throw new DOMException("no", "SecurityError") } });
"""


def pool(gm):
    return gm.page.locator(".counter .figure")


def store(gm, key, text):
    path = gm.page.evaluate("location.pathname")
    gm.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [f"scarbook:{path}:{key}", text])


def downloaded(gm, name):
    with gm.page.expect_download() as download:
        gm.page.get_by_role("button", name=name).first.tap()
    return Path(download.value.path()).read_text(encoding="utf-8")


def momentum_in(export):
    [save] = json.loads(export)["parties"].values()
    return (json.loads(save) if isinstance(save, str) else save)["party"]["shared"]["momentum"]


def long_campaign(lines):
    device = Device()
    device.do("create_party", name="Friday", rules="scion")
    device.do("add_character", name="Asa")
    for _ in range(lines - 1):
        device.do("change_momentum", by=1)
    return device


def test_a_full_store_gives_up_spare_copies_then_warns_and_cuts_a_log_only_when_told(gm):
    device = long_campaign(600)
    friday = device.store["open"]
    device.go("#demo=scion")
    wait_for_the_cached_view(gm.take_over(device).page)
    for drop_caches in (False, True):
        fill_the_store(gm.page, drop_caches=drop_caches)
        gm.tap("Add 1 Momentum")
        expect(gm.page.get_by_role("alert")).to_have_count(0)

    fill_the_store(gm.page)
    gm.tap("Add a player")
    gm.type("Name", "Ulf")
    gm.type("Notes", "x" * 2000)
    gm.submit()
    expect(gm.dialog).to_contain_text("600 lines in the log")
    assert device.store[f"party:{friday}"] in gm.saves().values()
    gm.tap("Close")
    expect(gm.page.get_by_role("alert")).to_contain_text("Not saved")
    rescued = read_export(downloaded(gm, "Export everything"))
    assert sorted(campaign.lines for campaign in rescued) == [device.campaign.lines + 3, 600]
    assert all(block.is_sound for campaign in rescued for block in campaign.archive)

    gm.tap("Make room")
    gm.tap("Cut its log", gm.dialog.locator(".tile", has_text="Friday"))
    expect(gm.preview).to_contain_text("Lines to be lost for good: 590")
    gm.apply()
    expect(gm.page.get_by_role("alert")).to_have_count(0)
    expect(gm.reload().card("Ulf")).to_be_visible()


def test_a_migration_that_does_not_fit_leaves_the_old_save_and_says_so(gm):
    old = frozen("scion")["party:0123456789"]
    store(gm.visit(), "party:0123456789", old)
    fill_the_store(gm.page)
    gm.visit("#party=0123456789")
    expect(gm.main).to_contain_text("no room to bring this party up to date")
    assert list(gm.saves().values()) == [old]


def test_a_start_reads_no_old_block_and_the_first_line_is_found_all_the_same(gm):
    gm.page.add_init_script("""
      const get = Storage.prototype.getItem;
      window.readOld = 0;
      Storage.prototype.getItem = function (key) {
        readOld += key.includes(":log:");
        return get.call(this, key);
      };
    """)
    gm.take_over(long_campaign(400)).tap("Add 1 Momentum")
    gm.go("Log")
    assert gm.page.evaluate("readOld") == 0
    gm.tap("Search")
    gm.type("Words to find", "asa")
    gm.apply()
    expect(gm.main).to_contain_text("Added: Asa")


def test_a_blocked_store_warns_and_play_goes_on_with_export_at_hand(gm):
    gm.page.add_init_script(BLOCK_THE_STORE)
    gm.visit("#demo=scion").tap("Add 1 Momentum")
    expect(gm.page.get_by_role("alert")).to_contain_text("Not saved")
    assert momentum_in(downloaded(gm, "Export everything")) == 8


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (lambda text: text[:300], "cut off or garbled"),
        (lambda text: text.replace('"format":', '"format":9', 1), "newer version"),
    ],
    ids=["damaged", "newer"],
)
@pytest.mark.only_plays
def test_an_unreadable_save_is_named_kept_and_recovered_beside_the_others(gm, harm, cause):
    gm.visit().start_party("Friday", "Scion injuries")
    gm.visit("#screen=parties").start_party("Tuesday", "Scion injuries")
    gm.tap("Add a player")
    gm.type("Name", "Asa")
    gm.apply()
    key, text = next((key, text) for key, text in gm.saves().items() if "Tuesday" in text)
    gm.page.wait_for_function(
        "(key) => localStorage[key].includes('Asa')", arg=key.replace("party:", "good:")
    )
    store(gm, key.split(":", 2)[-1], harm(text))
    gm.reload()
    expect(gm.main).to_contain_text(cause)
    expect(gm.main.get_by_role("button", name="Friday")).to_be_visible()
    assert downloaded(gm, "Download it as it is") == harm(text)
    gm.tap("Open the last good copy")
    expect(gm.card("Asa")).to_be_visible()
    assert gm.saves()[key] == harm(text)


def test_export_works_when_python_cannot_start_and_imports_elsewhere(gm, new_player):
    gm.visit("#demo=scion").tap("Add 1 Momentum")
    gm.page.add_init_script("delete window.WebAssembly")
    gm.page.reload()
    expect(gm.page.locator("[data-failure]")).to_be_visible()
    export = downloaded(gm, "Export everything")

    other = new_player().visit()
    other.tap("Import")
    other.type("Or paste", export)
    other.apply()
    expect(pool(other)).to_have_text("8")


def test_one_tab_writes_and_the_others_follow_until_used_or_left_alone(gm):
    gm.visit("#demo=scion")
    second = Player(gm.page.context.new_page(), gm.url).visit()
    gm.tap("Add 1 Momentum")
    expect(pool(second)).to_have_text("8")
    second.tap("Add 1 Momentum")
    expect(second.toast).to_contain_text("another tab")
    expect(pool(second)).to_have_text("8")

    second.tap("Use here")
    expect(gm.page.get_by_role("button", name="Use here")).to_be_visible()
    second.tap("Add 1 Momentum")
    expect(pool(gm)).to_have_text("9")

    second.page.close()
    expect(gm.page.get_by_role("button", name="Use here")).to_have_count(0)
    gm.tap("Add 1 Momentum")
    expect(pool(gm)).to_have_text("10")


def test_unsaved_play_that_another_tab_has_overtaken_is_kept_as_a_second_party(gm):
    gm.visit("#demo=scion")
    gm.page.evaluate("() => { window.write = Storage.prototype.setItem; Storage.prototype.setItem = null }")
    gm.tap("Add 1 Momentum")
    second = Player(gm.page.context.new_page(), gm.url).visit()
    second.tap("Use here")
    second.tap("Spend 1 Momentum")
    gm.page.evaluate("() => { Storage.prototype.setItem = write }")
    second.page.close()
    expect(gm.toast).to_contain_text("kept as a second party")
    expect(pool(gm)).to_have_text("6")
    expect(gm.page.get_by_role("alert")).to_have_count(0)
    assert sorted(json.loads(save)["party"]["shared"]["momentum"] for save in gm.saves().values()) == [6, 8]


def test_the_players_window_never_takes_the_game_masters_place(gm):
    Player(gm.page.context.new_page(), gm.url).visit("#demo=scion").visit(
        "#demo=scion&screen=players"
    ).settle()
    gm.visit("#demo=scion").tap("Add 1 Momentum")
    expect(pool(gm)).to_have_text("8")


def test_closing_a_tab_in_a_flurry_of_taps_loses_nothing_that_was_shown(gm):
    gm.visit("#demo=scion")
    shown = gm.page.evaluate("""() => new Promise((done) => {
      const figure = document.querySelector(".counter .figure");
      const watch = new MutationObserver(() => figure.textContent >= 12 && done(Number(figure.textContent)));
      watch.observe(figure, { characterData: true, subtree: true });
      for (let tap = 0; tap < 200; tap++) document.querySelector("[aria-label='Add 1 Momentum']").click();
    })""")
    context = gm.page.context
    gm.page.close()
    assert shown <= int(pool(Player(context.new_page(), gm.url).visit()).inner_text()) <= 207


def test_over_plain_http_it_works_says_so_and_two_tabs_lose_no_write(new_page, server):
    gm = Player(new_page(), server.url.replace("127.0.0.1", PLAIN_HOST)).visit("#demo=scion")
    assert gm.page.evaluate("[isSecureContext, 'locks' in navigator]") == [False, False]
    expect(gm.main).to_contain_text("offline use needs HTTPS")
    second = Player(gm.page.context.new_page(), gm.url).visit()
    # The other tab's write lands while this tab's command is with Python.
    gm.page.evaluate("""() => {
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (request) {
        if (!request.includes('"op":"run"')) return post.call(this, request);
        Worker.prototype.postMessage = post;
        addEventListener("storage", () => post.call(this, request), { once: true });
      };
      document.querySelector("[aria-label='Add 1 Momentum']").click();
    }""")
    second.tap("Add 1 Momentum")
    expect(pool(gm)).to_have_text("9")
    expect(pool(second)).to_have_text("9")


def test_an_own_party_asks_for_persistent_storage_and_ios_hears_of_the_home_screen(gm):
    gm.page.add_init_script(SAFARI_TAB)
    gm.visit()
    expect(gm.main).to_contain_text("Add to Home Screen")
    assert gm.page.evaluate("window.asked") is None
    gm.start_party("Tuesday", "Scion injuries")
    assert gm.page.evaluate("window.asked") is True
    gm.tap("Add a player")
    gm.type("Name", "Asa")
    gm.apply()
    expect(gm.main).to_contain_text("has no backup")
    with gm.page.expect_download() as download:
        gm.tap("Make a backup")
    [saved] = read_export(download.value.path().read_text(encoding="utf-8"))
    assert saved.party.character("Asa")
    expect(gm.main).not_to_contain_text("has no backup")
