"""Starts Firefox or WebKit with empty storage and a page as wide as a phone's."""

import contextlib
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest
from selenium import webdriver

WIDTH, HEIGHT = 390, 844
INSTALL_WEBKIT = "On Debian or Ubuntu, run: sudo apt install webkit2gtk-driver xvfb"
# MiniBrowser's buttons would otherwise keep its window wider than a phone.
NARROW_TOOLBAR = "button { min-width: 0; padding: 0; margin: 0; }"


def find(variable, names, advice):
    """The program that the environment variable names, or else the first of ``names`` there is."""
    if chosen := os.environ.get(variable):
        return shutil.which(chosen) or pytest.fail(f"{variable} names no program: {chosen}", pytrace=False)
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.fail(f"{names[0]} was not found. {advice}\nOr set {variable}.", pytrace=False)


@contextlib.contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = find(
        "SCARBOOK_FIREFOX", ["firefox", "firefox-esr"], "On Debian, run: sudo apt install firefox-esr"
    )
    geckodriver = find(
        "SCARBOOK_GECKODRIVER",
        ["geckodriver"],
        "Put it on the PATH, for example with: conda install -c conda-forge geckodriver=0.37.1",
    )
    options.add_argument("-headless")
    options.set_preference("intl.accept_languages", "en-US")
    options.enable_bidi = True
    with webdriver.Firefox(options, webdriver.FirefoxService(geckodriver)) as driver:
        # The window itself cannot be made this narrow.
        driver.browsing_context.set_viewport(
            context=driver.current_window_handle, viewport={"width": WIDTH, "height": HEIGHT}
        )
        yield driver


@contextlib.contextmanager
def webkit():
    webkit_driver = find("SCARBOOK_WEBKIT_DRIVER", ["WebKitWebDriver"], INSTALL_WEBKIT)
    installed = sorted(map(str, Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options = webdriver.WebKitGTKOptions()
    options.binary_location = find("SCARBOOK_MINIBROWSER", ["MiniBrowser", *installed], INSTALL_WEBKIT)
    options.add_argument("--automation")
    with virtual_screen() as display, tempfile.TemporaryDirectory() as settings:
        style = Path(settings, "gtk-3.0", "gtk.css")
        style.parent.mkdir()
        style.write_text(NARROW_TOOLBAR, "utf-8")
        environment = os.environ | {
            "DISPLAY": display,
            "GDK_BACKEND": "x11",
            "LC_ALL": "C.UTF-8",
            "XDG_CONFIG_HOME": settings,
        }
        service = webdriver.WebKitGTKService(webkit_driver, env=environment)
        with webdriver.WebKitGTK(options, service) as driver:
            driver.set_window_size(WIDTH, HEIGHT)
            toolbar = HEIGHT - driver.execute_script("return innerHeight")
            driver.set_window_size(WIDTH, HEIGHT + toolbar)
            yield driver


@contextlib.contextmanager
def virtual_screen():
    """MiniBrowser has no headless mode."""
    xvfb = find("SCARBOOK_XVFB", ["Xvfb"], INSTALL_WEBKIT)
    command = [xvfb, "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            number = screen.stdout.readline().strip()
            assert number, "Xvfb did not start"
            yield f":{number}"
        finally:
            screen.terminate()
