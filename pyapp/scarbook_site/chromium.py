"""Finds or installs a Chromium for the browser tests."""

import contextlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

from scarbook_site.errors import BuildError

SETTING = "SCARBOOK_CHROMIUM"
COMMANDS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "microsoft-edge",
)
HEADLESS_SHELL = "chromium-headless-shell"
USUAL_PLACES = (
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
    "/opt/google/chrome/chrome",
    "/snap/bin/chromium",
    "$PROGRAMFILES/Google/Chrome/Application/chrome.exe",
    "$LOCALAPPDATA/Google/Chrome/Application/chrome.exe",
    "${PROGRAMFILES(X86)}/Microsoft/Edge/Application/msedge.exe",
)
ADVICE = f"""The browser tests need Chromium or Chrome, and none could be found or installed. Do one of these:
  Debian:   sudo apt install chromium
  anywhere: {sys.executable} -m playwright install --with-deps chromium
  or set {SETTING} to the path of the browser's executable."""

_FEATURES_OFF = (
    # Each window would load its address bar's suggestions, which costs as much as starting Python.
    "WebUIOmniboxAimPopup,WebUIOmniboxPopup",
    # This list replaces Playwright's. Of that, these keep the browser off the network,
    "AimEnabled,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch",
    # and these keep it steerable.
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,PaintHolding",
    "HttpsFirstBalancedModeAutoEnable,HttpsUpgrades",
)
# Keeps the browser itself off the network.
QUIET_FLAGS = (
    "--disable-background-networking",
    "--disable-component-update",
    f"--disable-features={','.join(_FEATURES_OFF)}",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
)


def find_chromium(playwrights_own: str) -> str:
    """A Chromium's executable. `playwrights_own` is where Playwright keeps, or would keep, its download."""
    found = _chosen() or _installed() or _from_playwright(playwrights_own) or _from_debian()
    if not found:
        raise BuildError(ADVICE)
    return found


def find_headless_shell() -> str | None:
    """Debian's Chromium without the window around a page, which a test would otherwise wait for."""
    return None if _chosen() else shutil.which(HEADLESS_SHELL)


def install_chromium_if_missing() -> None:
    """Ahead of the browser tests, which report a failure themselves."""
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright, contextlib.suppress(BuildError):
        find_chromium(playwright.chromium.executable_path)


def _chosen() -> str | None:
    chosen = os.environ.get(SETTING)
    if chosen and not shutil.which(chosen):
        raise BuildError(f"{SETTING} is {chosen!r}, which is not an executable.")
    return shutil.which(chosen) if chosen else None


def _installed() -> str | None:
    candidates = [*COMMANDS, *map(os.path.expandvars, USUAL_PLACES)]
    return next(filter(None, map(shutil.which, candidates)), None)


def _from_playwright(path: str) -> str | None:
    if not Path(path).exists():
        _succeeds(sys.executable, "-m", "playwright", "install", "--no-shell", "chromium", seconds=180)
    # On a bare Linux the download succeeds, but lacks the system libraries to start.
    usable = Path(path).exists() and (sys.platform != "linux" or _succeeds(path, "--version", seconds=30))
    return path if usable else None


def _from_debian() -> str | None:
    if _root_on_debian():
        _succeeds("apt-get", "update", "-qq", seconds=120)
        install = ("apt-get", "install", "-qq", "--no-install-recommends", "chromium", "fonts-dejavu-core")
        if not _succeeds(*install, HEADLESS_SHELL):  # Older releases lack it.
            _succeeds(*install)
    return _installed()


def _root_on_debian() -> bool:
    return sys.platform == "linux" and os.geteuid() == 0 and Path("/etc/debian_version").exists()


def _succeeds(*command: str, seconds: float | None = None) -> bool:
    print("Running", *command, flush=True)
    environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    try:
        return subprocess.call(command, env=environment, stdin=subprocess.DEVNULL, timeout=seconds) == 0
    except (OSError, subprocess.TimeoutExpired):
        return False
