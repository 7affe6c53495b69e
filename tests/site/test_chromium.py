import sys

import pytest

from scarbook_site import chromium
from scarbook_site.errors import BuildError


def test_the_setting_comes_first(monkeypatch):
    monkeypatch.setenv(chromium.SETTING, sys.executable)
    assert chromium.find_chromium("unused") == sys.executable
    assert chromium.find_headless_shell() is None


def test_a_wrong_setting_is_not_passed_over(monkeypatch, tmp_path):
    monkeypatch.setenv(chromium.SETTING, str(tmp_path / "absent"))
    with pytest.raises(BuildError, match="not an executable"):
        chromium.find_chromium("unused")


def test_when_every_way_fails_the_error_says_what_to_install(monkeypatch, tmp_path):
    tried = []
    monkeypatch.delenv(chromium.SETTING, raising=False)
    monkeypatch.setattr(chromium, "_installed", lambda: None)
    monkeypatch.setattr(chromium, "_succeeds", lambda *command, **_: tried.append(command))
    with pytest.raises(BuildError, match="apt install chromium"):
        chromium.find_chromium(str(tmp_path / "absent"))
    assert "playwright" in tried[0]


def test_root_on_debian_gets_the_system_package_when_playwrights_download_fails(monkeypatch, tmp_path):
    tried = []
    monkeypatch.delenv(chromium.SETTING, raising=False)
    monkeypatch.setattr(chromium, "_root_on_debian", lambda: True)
    monkeypatch.setattr(chromium, "_installed", lambda: "chromium" if len(tried) == 3 else None)
    monkeypatch.setattr(chromium, "_succeeds", lambda *command, **_: not tried.append(command))
    assert chromium.find_chromium(str(tmp_path / "absent")) == "chromium"
    assert [command[:2] for command in tried[1:]] == [("apt-get", "update"), ("apt-get", "install")]
