import pytest
from hypothesis import HealthCheck, settings

# The same examples on every run and machine, however slow.
settings.register_profile(
    "repeatable", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("repeatable")


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder of the built site. Tests share it, so they leave it as it is."""
    # Imported late, so that the rules can be tested while the rest of the app is broken.
    from scarbook_site.site import build_site

    folder = tmp_path_factory.mktemp("site")
    build_site(folder)
    return folder
