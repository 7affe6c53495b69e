"""The static checks and the tests of a checkout."""

import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor, wait

from scarbook_site import paths
from scarbook_site.chromium import install_chromium_if_missing
from scarbook_site.toolchain import deno_command

# A third keeps two cores busy while a test waits for its browser. Those tests are slow and listed
# together, so an idle worker must be able to take them over.
WORKERS = ["--numprocesses=3", "--dist=worksteal"]
# What needs a browser, a built site or Pyodide.
_SLOW = (
    "browser",
    "engines",
    "runtime",
    "site/test_build.py",
    "site/test_installed.py",
    "packs/test_building.py",
)


def lint() -> int:
    """Run every check, even after one has failed, and return an exit status."""
    # These two bring types of their own, which would displace the page's in a shared run.
    apart = [paths.WEB / "service-worker.js", paths.HERE / "in_pyodide" / "run.js"]
    page_scripts = sorted(set(paths.WEB.rglob("*.js")) - set(apart))
    checks = {
        "ruff check": [sys.executable, "-m", "ruff", "check", "--quiet"],
        "ruff format": [sys.executable, "-m", "ruff", "format", "--check", "--quiet"],
        "mypy": [sys.executable, "-m", "mypy", "--no-error-summary"],
        "deno lint": deno_command("lint", "--quiet"),
        "deno fmt": deno_command("fmt", "--check"),
        "deno check": deno_command("check", "--quiet", *page_scripts),
        "deno check, outside the page": deno_command("check", "--quiet", *apart),
    }
    failed = []
    for name, command in checks.items():
        print(f"-- {name}", flush=True)
        if subprocess.call(command, cwd=paths.ROOT):
            failed.append(name)
    print(f"Failed: {', '.join(failed)}" if failed else "Static checks passed", flush=True)
    return 1 if failed else 0


def test(pytest_arguments: list[str]) -> int:
    """Without arguments, the whole suite runs on several workers."""
    command = [sys.executable, "-m", "pytest", *(pytest_arguments or WORKERS)]
    if pytest_arguments:
        return lint() or subprocess.call(command, cwd=paths.ROOT)
    # The checks leave a core idle, and the workers will want Chromium and the build's cache.
    with tempfile.TemporaryDirectory() as out, ThreadPoolExecutor() as meanwhile:
        chromium = meanwhile.submit(install_chromium_if_missing)
        build = [sys.executable, "-m", "scarbook_site", "--out", out]
        with subprocess.Popen(build, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL):
            failed = lint()
            wait([chromium])
            return failed or subprocess.call(command, cwd=paths.ROOT)


def quick_test(pytest_arguments: list[str]) -> int:
    """The static checks, and the tests that need only Python."""
    left_out = [f"--ignore=tests/{path}" for path in _SLOW]
    command = [sys.executable, "-m", "pytest", *WORKERS, "--no-browser", *left_out, *pytest_arguments]
    return lint() or subprocess.call(command, cwd=paths.ROOT)
