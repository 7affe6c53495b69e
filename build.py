#!/usr/bin/env python3
"""Set up .venv, then hand over to scarbook_site.cli. `python build.py --help` lists the verbs."""

import os
import subprocess
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Scarbook needs Python 3.11 or newer; this is Python " + sys.version.split()[0] + ".")

import tomllib

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def create_venv() -> None:
    """Make .venv, unless it was made for this checkout and its interpreter is still there."""
    link = VENV / "checkout.txt"
    if PYTHON.exists() and link.exists() and link.read_text("utf-8") == str(ROOT):
        return
    if VENV.is_symlink():
        sys.exit(
            ".venv is a link, and making it anew would empty the folder that it leads to. Remove the link."
        )
    print("Creating .venv", flush=True)
    if subprocess.call([sys.executable, "-m", "venv", "--clear", str(VENV)]):
        sys.exit("Could not create .venv. On Debian or Ubuntu, run: sudo apt install python3-venv")
    # A .pth file makes pyapp/ importable, as an editable install would.
    site_packages = next(VENV.glob("[Ll]ib/**/site-packages"))
    # Python before 3.12.4 reads it in the locale's encoding, so it holds a relative path in ASCII alone.
    (site_packages / "scarbook.pth").write_text(os.path.relpath(ROOT / "pyapp", site_packages), "ascii")
    link.write_text(str(ROOT), "utf-8")


def install(group: str, pins: list[str]) -> None:
    stamp = VENV / f"pins-{group}.txt"
    if stamp.exists() and stamp.read_text("utf-8").splitlines() == pins:
        return
    print("Installing " + ", ".join(pins), flush=True)
    options = ["-q", "--disable-pip-version-check", "--no-compile"]
    if subprocess.call([str(PYTHON), "-m", "pip", "install", *options, *pins]):
        sys.exit("pip could not install these; its reason is above. The first run needs the network.")
    stamp.write_text("\n".join(pins), "utf-8")


def main(arguments: list[str]) -> int:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    create_venv()
    install("build", project["dependencies"])
    if arguments[:1] in (["test"], ["lint"], ["bench"], ["screenshots"]):
        install("dev", project["optional-dependencies"]["dev"])
    command = [str(PYTHON), "-m", "scarbook_site", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)  # Signals then reach the server itself.
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
