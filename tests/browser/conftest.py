import pytest
from playwright.sync_api import expect, sync_playwright

from scarbook_site.chromium import QUIET_FLAGS, find_chromium, find_headless_shell
from scarbook_site.errors import BuildError
from scarbook_site.server import LOOPBACK
from tests.browser.hosting import Host
from tests.browser.player import Player
from tests.browser.snapshots import MAKE_NO_SNAPSHOT, Snapshot

# Another name for loopback. Browsers do not trust it, just as they do not trust an address on a home network.
PLAIN_HOST = "table.test"
# Optimising Python's WebAssembly for a page that lives a few seconds doubles the work of a test.
NO_OPTIMISING = "--js-flags=--liftoff-only"
PHONE = {"width": 390, "height": 844}

expect.set_options(timeout=20_000)  # Room for Python to start on a busy machine.


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


def launch(playwright, executable=None):
    try:
        executable = executable or find_chromium(playwright.chromium.executable_path)
    except BuildError as error:
        raise pytest.fail.Exception(str(error), pytrace=False) from None
    flags = [*QUIET_FLAGS, NO_OPTIMISING, f"--host-resolver-rules=MAP {PLAIN_HOST} {LOOPBACK}"]
    return playwright.chromium.launch(executable_path=executable, args=flags)


@pytest.fixture(scope="session")
def browser(playwright):
    with launch(playwright, find_headless_shell()) as launched:
        yield launched


@pytest.fixture
def whole_browser(playwright):
    """The headless shell installs no apps, and its tab crashes where damaged WebAssembly should throw."""
    with launch(playwright) as launched:
        yield launched


@pytest.fixture
def new_page(browser, server, request):
    """Opens a blank page on a device of its own; further options go to Playwright's `new_context`.

    An uncaught error, or a request to anywhere but `server`, fails the test.
    """
    contexts, problems = [], []
    # Filling the offline cache costs each test seconds, so only those marked `offline` do.
    usual = {
        "has_touch": True,
        "reduced_motion": "reduce",  # Without a graphics card, animations cost more than the taps.
        "service_workers": "allow" if request.node.get_closest_marker("offline") else "block",
    }

    def check_request(request):
        if not request.url.startswith(
            (
                f"{server.origin}/",
                f"{server.origin.replace(LOOPBACK, PLAIN_HOST)}/",
                "file:",
                "blob:",
                "data:",
            )
        ):
            problems.append(f"Request to another origin: {request.url}")

    def open_page(browser=browser, locale="en-US", viewport=PHONE, **options):
        context = browser.new_context(locale=locale, viewport=viewport, **usual | options)
        context.on("request", check_request)
        context.on("weberror", lambda event: problems.append(f"Uncaught: {event.error.stack or event.error}"))
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not problems, "\n".join(problems)


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(scope="session")
def snapshot(browser, site):
    host = Host(site)
    with browser.new_context(has_touch=True) as context:
        made = Snapshot(context.new_page(), host)
    host.stop()
    return made


@pytest.fixture
def quick_start(page, server, snapshot, request):
    """Puts a snapshot on the page's device, which saves seconds at every start.

    The app would make another for a game from a file or for a new build, and that takes seconds too.
    """
    snapshot.give_to(page, server)
    if not request.node.get_closest_marker("makes_snapshots"):
        page.context.add_init_script(MAKE_NO_SNAPSHOT)


@pytest.fixture
def gm(page, server, quick_start):
    return Player(page, server.url)
