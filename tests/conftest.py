import gc
import sys
from contextlib import contextmanager

import pytest
from hypothesis import HealthCheck, settings

# The same examples on every run and machine, however slow.
settings.register_profile(
    "repeatable", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("repeatable")
# The tests make millions of small objects and few cycles.
gc.set_threshold(50_000, 20, 100)


def pytest_addoption(parser):
    parser.addoption("--no-browser", action="store_true", help="do not install Chromium")


def pytest_collection_modifyitems(items):
    """These need no site, and keep the first worker busy while it is still being built."""
    items.sort(key=lambda item: item.path.name != "test_limits.py")


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_setupnodes(config):
    """Install Chromium before the workers start, or they would compete for apt's lock."""
    from scarbook_site.chromium import install_chromium_if_missing

    if not config.getoption("no_browser"):
        install_chromium_if_missing()


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder of the built site. A worker's tests share it, so they leave it as it is."""
    # Imported late, so that the rules can be tested while the rest of the app is broken.
    from scarbook_site.site import build_site

    folder = tmp_path_factory.mktemp("site")
    build_site(folder)
    return folder


@pytest.fixture
def example_pack(monkeypatch):
    """The example pack's project folder. pip builds it with the hatchling at hand, without the network."""
    from scarbook_site import paths

    monkeypatch.setenv("PIP_NO_BUILD_ISOLATION", "0")  # pip reads this one inverted.
    return paths.ROOT / "docs" / "example-pack"


@pytest.fixture
def with_wick(example_pack, monkeypatch):
    """Within its context, the app is as a build with the example pack makes it."""
    from scarbook import rules

    monkeypatch.syspath_prepend(example_pack)

    @contextmanager
    def built_in():
        games = rules.GAMES
        with monkeypatch.context() as patch:
            patch.setitem(rules.PACKS, "wick", "scarbook_wick:RULES")
            for name, module in list(sys.modules.items()):
                if name.startswith("scarbook.") and vars(module).get("GAMES") is games:
                    patch.setattr(module, "GAMES", (*games, "wick"))
            yield

    return built_in


@pytest.fixture
def server(site):
    from tests.browser.hosting import Host

    host = Host(site)
    yield host
    host.stop()
