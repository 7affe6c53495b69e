import json

import pytest
from playwright.sync_api import expect

from tests.browser.caching import (
    COME_BACK,
    build_in,
    expect_build,
    expect_cached,
    expect_running,
    go_offline,
    runtime_requests,
    visit,
)
from tests.browser.hosting import SUB_PATH, answer, cut_half_way
from tests.browser.next_build import NEW_FILE, RENAMED, STUBBORN, build_next_site
from tests.browser.player import Player

pytestmark = [pytest.mark.offline, pytest.mark.usefixtures("quick_start")]
GITHUB_PAGES = "max-age=600"
# Resolves with the state in which the next build's service worker comes to rest.
TRY_TO_UPDATE = f"""async () => {{
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((done) => registration.addEventListener("updatefound", done));
    {COME_BACK};
    await found;
    const worker = registration.installing;
    while (worker?.state === "installing") await new Promise((done) => worker.onstatechange = done);
    return registration.waiting?.state ?? "redundant";
}}"""
DELETE_CACHES = "async () => { for (const name of await caches.keys()) await caches.delete(name); }"


@pytest.fixture(scope="session")
def next_site(tmp_path_factory):
    return build_next_site(tmp_path_factory.mktemp("next"))


def update_button(page):
    return page.get_by_role("button", name="Update now")


def publish(folder, server, page):
    server.folder = folder
    page.evaluate(COME_BACK)
    expect(update_button(page)).to_be_visible()


def cache_of(folder, path=SUB_PATH):
    return f"scarbook:{path}:{build_in(folder)}"


def list_parties(gm, open_party):
    gm.tap(open_party)
    gm.tap("All parties")


def add_player(gm, name):
    gm.tap("Add a player")
    gm.type("Name", name)
    gm.apply()


def test_an_update_waits_for_the_word_and_then_moves_every_tab(page, server, site, next_site):
    server.cache_control = GITHUB_PAGES
    visit(page, server.url)
    server.requested.clear()
    publish(next_site, server, page)
    assert [name.split("/")[0] for name in runtime_requests(server)] == ["app"]

    go_offline(page, server)
    second_tab = page.context.new_page()
    second_tab.goto(server.url)
    expect(update_button(second_tab)).to_be_visible()
    for tab in (page, second_tab):
        expect_build(tab, site)

    update_button(second_tab).tap()
    for tab in (page, second_tab):
        expect_running(tab, next_site)
        expect(update_button(tab)).to_be_hidden()
    assert page.evaluate("caches.keys()") == [cache_of(next_site)]


@pytest.mark.makes_snapshots
def test_an_upgrade_migrates_a_party_and_leaves_one_that_it_cannot(gm, server, next_site):
    gm.visit().start_party(STUBBORN, "Scion injuries")
    ((stubborn_key, stubborn_text),) = gm.saves().items()
    list_parties(gm, STUBBORN)
    gm.start_party("Ragnarök", "Scion injuries")
    add_player(gm, "Asa")
    gm.on("Asa", "Bruised, free")
    ((key, text),) = (save for save in gm.saves().items() if save[0] != stubborn_key)
    wounds = gm.card("Asa").locator(".box.filled")

    expect_cached(gm.page)
    publish(next_site, server, gm.page)
    update_button(gm.page).tap()
    expect_running(gm.page, next_site)
    expect(gm.header).to_contain_text("Ragnarök" + RENAMED)
    expect(wounds).to_have_count(1)
    gm.tap("Undo")
    expect(wounds).to_have_count(0)
    expect(gm.header).to_contain_text("Ragnarök" + RENAMED)
    add_player(gm, "Ben")
    expect(gm.card("Ben")).to_be_visible()

    list_parties(gm, "Ragnarök")
    expect(gm.main).to_contain_text("could not be brought up to date")
    old_format = json.loads(text)["format"]
    stored = gm.page.evaluate("() => ({ ...localStorage })")
    assert json.loads(stored[key])["format"] == old_format + 1
    assert stored[f"{key.replace(':party:', ':backup:')}:{old_format}"] == text
    assert stored[stubborn_key] == stubborn_text


def test_a_broken_download_leaves_the_old_build_and_a_later_try_succeeds(page, server, site, next_site):
    visit(page, server.url)
    server.folder = next_site
    for faults in (
        {"/app.bin": cut_half_way},
        {NEW_FILE: answer(b"Old", "text/plain")},
        {SUB_PATH: answer((site / "index.html").read_bytes(), "text/html")},
        {SUB_PATH: cut_half_way},
    ):
        page.evaluate("(name) => caches.delete(name)", cache_of(next_site))
        server.faults = faults
        assert page.evaluate(TRY_TO_UPDATE) == "redundant"

    server.faults = {"": lambda handler: None}  # Hangs up on every request.
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    visit(page, server.url)
    expect_running(page, site)
    expect(update_button(page)).to_be_hidden()

    server.faults = {}
    server.requested.clear()
    publish(next_site, server, page)
    assert not runtime_requests(server)
    update_button(page).tap()
    expect_build(page, next_site)


def test_a_tab_reloads_only_once_the_changes_that_the_store_refused_are_saved(gm, server, site, next_site):
    gm.visit().start_party("Ragnarök", "Scion injuries")
    expect_cached(gm.page)
    gm.page.evaluate("""() => {
        const { setItem } = Storage.prototype;
        Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); };
        window.makeRoom = () => Storage.prototype.setItem = setItem;
    }""")
    gm.tap("Add a player")
    gm.type("Name", "Asa")
    gm.submit()
    expect(gm.dialog).to_contain_text("What each party takes")
    gm.tap("Close")

    server.folder = next_site
    second_tab = gm.page.context.new_page()
    second_tab.goto(server.url)
    update_button(second_tab).tap()
    expect_build(second_tab, next_site)
    second_tab.close()
    add_player(gm, "Ben")
    expect_build(gm.page, site)

    gm.page.evaluate("() => { makeRoom(); }")
    gm.card("Asa").get_by_role("button", name="Bruised, free").first.tap()
    expect_running(gm.page, next_site)
    expect(gm.card("Asa").locator(".box.filled")).to_have_count(1)
    expect(gm.card("Ben")).to_be_visible()


def test_an_update_cures_a_build_that_cannot_start_even_if_deleted_while_it_waits(page, server, next_site):
    visit(page, server.url)
    page.evaluate("""async () => {
        const cache = await caches.open((await caches.keys())[0]);
        await cache.put("worker.js", new Response("", { status: 404 }));
    }""")
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-engine", "failed")
    publish(next_site, server, page)

    page.evaluate(DELETE_CACHES)
    update_button(page).tap()
    expect_build(page, next_site)
    go_offline(page, server)
    expect_running(page, next_site)


def test_with_the_cache_gone_and_the_host_moved_on_the_new_build_is_kept(page, server, next_site):
    server.cache_control = GITHUB_PAGES
    visit(page, server.url)
    page.evaluate(DELETE_CACHES)
    server.folder = next_site
    page.reload()
    expect_running(page, next_site)
    expect(update_button(page)).to_be_hidden()
    assert page.evaluate("caches.keys()") == [cache_of(next_site)]


def test_a_copy_inside_the_path_of_another_keeps_to_itself(gm, server, site, next_site):
    inner_path = SUB_PATH + "copy/"
    server.copies[inner_path] = site
    gm.visit().start_party("Outer", "Scion injuries")
    expect_cached(gm.page)
    inner = Player(gm.page.context.new_page(), server.origin + inner_path)
    inner.visit().start_party("Inner", "Scion injuries")
    expect_cached(inner.page)
    assert inner.page.evaluate("navigator.serviceWorker.controller.scriptURL").startswith(inner.url)
    inner.page.evaluate("window.neverReloaded = true")

    publish(next_site, server, gm.page)
    update_button(gm.page).tap()
    expect_running(gm.page, next_site)
    assert inner.page.evaluate("window.neverReloaded")
    expect(update_button(inner.page)).to_be_hidden()
    assert set(gm.page.evaluate("caches.keys()")) == {cache_of(next_site), cache_of(site, inner_path)}

    go_offline(inner.page, server)
    inner.reload()
    expect_running(inner.page, site)
    for player, own, other in ((gm, "Outer", "Inner"), (inner, "Inner", "Outer")):
        player.page.bring_to_front()
        list_parties(player, own)
        expect(player.main).to_contain_text(own)
        expect(player.main).not_to_contain_text(other)
