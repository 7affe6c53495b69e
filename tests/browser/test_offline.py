import pytest
from playwright.sync_api import expect

from tests.browser.caching import COME_BACK, build_in, expect_cached, go_offline, runtime_requests, visit
from tests.browser.hosting import SUB_PATH
from tests.browser.snapshots import MAKE_NO_SNAPSHOT

pytestmark = pytest.mark.offline


def test_one_visit_downloads_the_runtime_once_and_the_app_then_works_offline(page, server):
    visit(page, server.url)
    requests = runtime_requests(server)
    assert any(name.endswith(".wasm") for name in requests)
    assert set(requests.values()) == {1}

    go_offline(page, server)
    for address in ("#demo=scion", "index.html?from=home#demo=scion"):
        visit(page, server.url + address)
        expect(page.locator("[data-card]").first).to_be_visible()
    # The smallest QR code has 21 rows, and the quiet zone adds four on each side.
    assert page.evaluate("async () => (await import('./qr.js')).qrModules('Hi').length") == 29


def test_other_caches_are_left_alone_and_a_deleted_one_is_refilled(page, server, site):
    page.add_init_script(MAKE_NO_SNAPSHOT)
    neighbours = ["another-app", f"scarbook:{SUB_PATH}copy/:1", "scarbook:/:1"]
    page.goto(server.url + "licenses.txt")
    page.evaluate("(names) => Promise.all(names.map((name) => caches.open(name)))", neighbours)
    visit(page, server.url)
    own = f"scarbook:{SUB_PATH}:{build_in(site)}"
    assert set(page.evaluate("caches.keys()")) == {*neighbours, own}

    page.evaluate("(name) => caches.delete(name)", own)
    page.evaluate(f"delete document.documentElement.dataset.offline; {COME_BACK}")
    expect_cached(page)
    go_offline(page, server)
    visit(page, server.url)


def test_without_service_workers_the_app_still_starts(page, server):
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    page.goto(server.url)
    expect(page.locator("html")).to_have_attribute("data-engine", "ready")
    assert page.locator("html").get_attribute("data-offline") is None


def test_the_app_can_be_installed(whole_browser, new_page, server):
    page = new_page(whole_browser)
    page.add_init_script(MAKE_NO_SNAPSHOT)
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
