import pytest
from hypothesis import HealthCheck, settings

# The same examples on every run and machine, however slow.
settings.register_profile(
    "repeatable", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("repeatable")


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_setupnodes():
    """Install Chromium before the workers start, or they would compete for apt's lock."""
    from scarbook_site.chromium import install_chromium_if_missing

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
