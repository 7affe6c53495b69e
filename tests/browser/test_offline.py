import shutil
from collections import Counter

import pytest
from playwright.sync_api import expect

from scarbook_site import paths
from scarbook_site.site import build_site
from tests.browser.hosting import SUB_PATH, answer

# Resolves with the state in which the next build's service worker comes to rest.
UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") await new Promise((done) => worker.onstatechange = done);
    return worker?.state ?? "redundant";
}"""


def visit(page, url):
    page.goto("about:blank")
    page.goto(url)
    expect(page.locator("html")).to_have_attribute("data-engine", "ready")
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")


def build_of(page):
    return page.locator("meta[name=build]").get_attribute("content")


def runtime_requests(server):
    return Counter(name for name in server.requested if name.startswith(("runtime/", "library/", "app/")))


@pytest.fixture(scope="module")
def next_site(tmp_path_factory):
    """A later build, with one more file."""
    web = shutil.copytree(paths.WEB, tmp_path_factory.mktemp("source") / "web")
    (web / "news.txt").write_text("New")
    folder = tmp_path_factory.mktemp("next")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(paths, "WEB", web)
        build_site(folder)
    return folder


def test_after_one_visit_the_app_works_with_the_server_stopped(page, server):
    visit(page, server.url)
    server.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    for address in ("#demo=scion", "index.html?from=home#demo=scion"):
        visit(page, server.url + address)
        expect(page.locator("[data-card]").first).to_be_visible()


def test_a_first_visit_downloads_the_runtime_once(page, server):
    visit(page, server.url)
    requests = runtime_requests(server)
    assert any(name.endswith(".wasm") for name in requests)
    assert set(requests.values()) == {1}


def test_other_caches_are_left_alone_and_a_deleted_one_is_refilled(page, server):
    neighbours = ["another-app", f"scarbook:{SUB_PATH}copy/:1", "scarbook:/:1"]
    page.goto(server.url + "licenses.txt")
    page.evaluate("(names) => Promise.all(names.map((name) => caches.open(name)))", neighbours)
    visit(page, server.url)
    own = f"scarbook:{SUB_PATH}:{build_of(page)}"
    assert set(page.evaluate("caches.keys()")) == {*neighbours, own}

    page.evaluate("(name) => caches.delete(name)", own)
    visit(page, server.url)
    server.stop()
    visit(page, server.url)


def test_a_new_build_waits_for_old_tabs_and_keeps_the_runtime(page, server, site, next_site):
    visit(page, server.url)
    old = build_of(page)
    server.folder = next_site
    server.requested.clear()
    assert page.evaluate(UPDATE) == "installed"
    assert not [name for name in runtime_requests(server) if (site / name).exists()]

    second_tab = page.context.new_page()
    visit(second_tab, server.url)
    assert build_of(second_tab) == old
    second_tab.close()

    server.stop()
    newest = page.context.service_workers[-1]
    page.goto("about:blank")
    newest.evaluate("""async () => {
        while (serviceWorker.state !== "activated") await new Promise((done) => setTimeout(done, 20));
    }""")
    visit(page, server.url)
    assert build_of(page) != old
    assert page.evaluate("caches.keys()") == [f"scarbook:{SUB_PATH}:{build_of(page)}"]


def test_a_build_with_a_wrong_file_is_not_installed(page, server, next_site):
    visit(page, server.url)
    server.folder = next_site
    server.faults["/news.txt"] = answer(b"Old", "text/plain")
    assert page.evaluate(UPDATE) == "redundant"
    server.stop()
    visit(page, server.url)


def test_without_service_workers_the_app_still_starts(page, server):
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    page.goto(server.url)
    expect(page.locator("html")).to_have_attribute("data-engine", "ready")
    assert page.locator("html").get_attribute("data-offline") is None


def test_the_app_can_be_installed(page, server):
    visit(page, server.url)
    devtools = page.context.new_cdp_session(page)
    manifest = devtools.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["scope"] == manifest["manifest"]["startUrl"] == server.url
    errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}  # As every Playwright context is.

    icons = page.evaluate("""async () => {
        const { icons } = await (await fetch("manifest.webmanifest")).json();
        return Promise.all(icons.map(async ({ src, sizes }) => {
            const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
            return [sizes, `${width}x${height}`];
        }));
    }""")
    assert icons == [[size, size] for size in ("192x192", "512x512", "512x512")]
