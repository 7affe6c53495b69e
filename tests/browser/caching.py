"""What a page shows of the build that it runs and keeps."""

import re
from collections import Counter

from playwright.sync_api import expect

# Headless tabs are always visible, so the event is all there is to coming back.
COME_BACK = "document.dispatchEvent(new Event('visibilitychange'))"


def visit(page, url):
    """Load the site afresh, and wait until it runs and is all cached."""
    page.goto("about:blank")
    page.goto(url)
    expect_cached(page)


def expect_cached(page):
    expect(page.locator("html")).to_have_attribute("data-engine", "ready")
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")


def build_in(folder):
    return re.search(r'<meta name="build" content="(\w+)">', (folder / "index.html").read_text("utf-8"))[1]


def expect_build(page, folder):
    """Does not wait for Python, which is most of what these tests cost."""
    expect(page.locator("meta[name=build]")).to_have_attribute("content", build_in(folder))


def expect_running(page, folder):
    expect_build(page, folder)
    expect_cached(page)


def go_offline(page, server):
    server.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def runtime_requests(server):
    return Counter(name for name in server.requested if name.startswith(("runtime/", "library/", "app/")))
