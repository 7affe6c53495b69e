"""Runs inside Pyodide: pytest on /in/tests, against the site's own app.zip and trimmed library.

pytest gets the rest of the standard library from /in/whole_library.zip. The app does not: a guard refuses
it those modules, even after pytest has loaded them.
"""

import builtins
import gc
import importlib.machinery
import json
import sys
from pathlib import Path

SHIPPED, APP, WHOLE = "/lib/python313.zip", "/in/app.zip", "/in/whole_library.zip"
ON_DEMAND = [str(path) for path in Path("/in").glob("on_demand/*.zip")]


def modules_in(archive):
    import zipfile  # Only the whole library has it.

    with zipfile.ZipFile(archive) as opened:
        paths = [name.rpartition(".")[0].removesuffix("/__init__") for name in opened.namelist()]
    return {path.replace("/", ".") for path in paths}


def working_for_the_app(frame):
    """Whether the nearest caller outside the shipped library is the app."""
    while frame:
        origin = getattr(frame.f_globals.get("__spec__"), "origin", None) or ""
        if origin != "frozen" and not origin.startswith(SHIPPED):
            return origin.startswith((APP, *ON_DEMAND))
        frame = frame.f_back
    return False


def guard_imports(refused):
    frozen = importlib.machinery.FrozenImporter.find_spec
    shipped = set().union(*map(modules_in, (SHIPPED, *ON_DEMAND)))
    left_out = {name for name in modules_in(WHOLE) - shipped if not frozen(name)}
    real_import = builtins.__import__

    def guarded(name, globals=None, locals=None, fromlist=(), level=0):
        wanted = set() if level else left_out & {name, *(f"{name}.{item}" for item in fromlist or ())}
        if wanted and working_for_the_app(sys._getframe(1)):
            refused.extend(wanted)  # In case the app catches the error.
            raise ModuleNotFoundError(f"The site does not ship {', '.join(wanted)}")
        return real_import(name, globals, locals, fromlist, level)

    builtins.__import__ = guarded


class Tally:
    def __init__(self):
        self.passed = []

    def pytest_runtest_logreport(self, report):
        if report.when == "call" and report.passed:
            self.passed.append(report.nodeid)


def main():
    sys.path += [APP, "/in", "/in/tools", WHOLE, *ON_DEMAND]
    for name, module in list(sys.modules.items()):
        if hasattr(module, "__path__") and (module.__spec__.origin or "").startswith(SHIPPED):
            module.__path__.append(f"{WHOLE}/{name.replace('.', '/')}")
    refused, tally = [], Tally()
    guard_imports(refused)
    import pytest

    import scarbook.importing

    scarbook.__path__ += [f"{archive}/scarbook" for archive in ON_DEMAND]
    scarbook.importing.__path__ += [f"{archive}/scarbook/importing" for archive in ON_DEMAND]
    options = ["-q", "--capture=sys", "-p", "no:cacheprovider", "-p", "no:faulthandler", "--rootdir=/in"]
    # Rewriting the assertions takes long here, and the same tests explain their failures outside Pyodide.
    options.append("--assert=plain")
    gc.set_threshold(50_000, 20, 100)  # As in the top conftest.
    status = pytest.main([*options, *Path("targets.txt").read_text().split()], plugins=[tally])
    outcome = {"status": int(status), "passed": tally.passed, "refused": sorted(set(refused))}
    Path("/out/outcome.json").write_text(json.dumps(outcome))
