import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from scarbook_site.chromium import QUIET_FLAGS, find_chromium, find_headless_shell
from scarbook_site.errors import BuildError
from scarbook_site.server import LOOPBACK
from tests.browser.hosting import Host
from tests.browser.player import Player
from tests.browser.shared_page import NextPlayer
from tests.browser.snapshots import MAKE_NO_SNAPSHOT, Snapshot

# Another name for loopback. Browsers do not trust it, just as they do not trust an address on a home network.
PLAIN_HOST = "table.test"
# Optimising Python's WebAssembly for a page that lives a few seconds doubles the work of a test.
NO_OPTIMISING = "--js-flags=--liftoff-only"
SHARED_MEMORY = Path("/dev/shm")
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
    # Playwright keeps Chromium out of shared memory, which is quicker than files but tiny in a container.
    has_room = SHARED_MEMORY.is_dir() and shutil.disk_usage(SHARED_MEMORY).free > 2**31
    unwanted = ["--disable-dev-shm-usage"] if has_room else []
    return playwright.chromium.launch(executable_path=executable, args=flags, ignore_default_args=unwanted)


@pytest.fixture(scope="session")
def browser(playwright):
    with launch(playwright, find_headless_shell()) as launched:
        yield launched


@pytest.fixture
def whole_browser(playwright):
    """The headless shell installs no apps, and its tab crashes where damaged WebAssembly should throw."""
    with launch(playwright) as launched:
        yield launched


def new_device(browser, server, problems, **options):
    """An uncaught error, or a request to anywhere but `server`, is added to `problems`."""
    usual = {
        "locale": "en-US",
        "viewport": PHONE,
        "has_touch": True,
        "reduced_motion": "reduce",  # Without a graphics card, animations cost more than the taps.
        "service_workers": "block",
    }
    own = (f"{server.origin}/", f"{server.origin.replace(LOOPBACK, PLAIN_HOST)}/", "file:", "blob:", "data:")

    def check_request(request):
        if not request.url.startswith(own):
            problems.append(f"Request to another origin: {request.url}")

    context = browser.new_context(**usual | options)
    context.on("request", check_request)
    context.on("weberror", lambda event: problems.append(f"Uncaught: {event.error.stack or event.error}"))
    return context


@pytest.fixture
def new_page(browser, server, request):
    """Opens a blank page on a device of its own; further options go to Playwright's `new_context`."""
    contexts, problems = [], []
    # Filling the offline cache costs each test seconds, so only those marked `offline` do.
    offline = {"service_workers": "allow"} if request.node.get_closest_marker("offline") else {}

    def open_page(browser=browser, **options):
        contexts.append(new_device(browser, server, problems, **offline | options))
        return contexts[-1].new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not problems, "\n".join(problems)


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(scope="session")
def snapshot(browser, site, tmp_path_factory):
    host = Host(site)
    with browser.new_context(has_touch=True) as context:
        made = Snapshot(context.new_page(), host, tmp_path_factory.mktemp("snapshot") / "memory")
    host.stop()
    return made


@pytest.fixture
def speed_up(server, snapshot, request):
    """Puts a snapshot on a page's device, which saves seconds at every start.

    The app would make another for a game from a file or for a new build, and that takes seconds too.
    """

    def give_a_snapshot(page):
        snapshot.give_to(page, server)
        if not request.node.get_closest_marker("makes_snapshots"):
            page.context.add_init_script(MAKE_NO_SNAPSHOT)
        return page

    return give_a_snapshot


@pytest.fixture
def quick_start(page, speed_up):
    speed_up(page)


@pytest.fixture
def new_player(new_page, server, speed_up):
    """On a device of their own, with the options of `new_page`."""
    return lambda **options: Player(speed_up(new_page(**options)), server.url)


@pytest.fixture(scope="session")
def shared_page(browser, site, snapshot):
    host, problems = Host(site), []
    with new_device(browser, host, problems) as context:
        context.add_init_script(MAKE_NO_SNAPSHOT)
        page = context.new_page()
        snapshot.give_to(page, host)
        yield Player(page, host.url).visit(), problems
    host.stop()


@pytest.fixture
def gm(request):
    if not request.node.get_closest_marker("only_plays"):
        request.getfixturevalue("quick_start")
        yield Player(request.getfixturevalue("page"), request.getfixturevalue("server").url)
        return
    first, problems = request.getfixturevalue("shared_page")
    problems.clear()
    yield NextPlayer(first.page, first.url, PHONE)
    assert not problems, "\n".join(problems)
