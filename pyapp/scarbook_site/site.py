"""Puts the site together and writes it out."""

import contextlib
from collections.abc import Sequence
from pathlib import Path

from scarbook_site import installable, page
from scarbook_site.errors import BuildError
from scarbook_site.files import Files, digest, write_folder
from scarbook_site.first_paint import first_paint
from scarbook_site.notices import licenses_text
from scarbook_site.packs import read_packs
from scarbook_site.runtime import build_runtime
from scarbook_site.shell import shell_files
from scarbook_site.wheels import Wheel

INVENTORY = ".scarbook-build"
"""Marks a folder as a build, and lists the files that the next build may remove."""


def build_site(out: Path, *, plain: bool = False, packs: Sequence[Path] = ()) -> Files:
    _check_folder(out)  # Before the wait for the build.
    files = site_files(plain=plain, packs=read_packs(packs))
    write_site(out, files)
    return files


def site_files(*, plain: bool, packs: Sequence[Wheel] = ()) -> Files:
    screens, icons = first_paint(packs)
    runtime = build_runtime(plain=plain, packs=packs)
    files = shell_files() | runtime.files | page.first_dialogs(screens)
    files["manifest.webmanifest"] = installable.manifest(screens["en"]["words"]["about"])
    files["licenses.txt"] = licenses_text(plain=plain, packs=packs)

    template = files["index.html"].decode()

    def index(build: str) -> Files:
        head = page.head_tags(build, runtime.plan)
        return {"index.html": page.fill_page(template, head=head, screens=screens, icons=icons).encode()}

    build = digest(files | index(""))
    files |= index(build)
    worker = files.pop("service-worker.js")
    return files | {"service-worker.js": installable.service_worker(worker, build, files)}


def write_site(out: Path, files: Files) -> None:
    """Write to a new or empty folder, or over an earlier build, whose own files alone are removed."""
    _check_folder(out)
    inventory = out / INVENTORY
    if inventory.is_file():
        _remove(out, set(inventory.read_text("utf-8").splitlines()) - set(files))
    write_folder(out, {INVENTORY: "\n".join(sorted(files)).encode()} | files)


def _check_folder(out: Path) -> None:
    if out.exists() and not (out / INVENTORY).is_file() and (not out.is_dir() or any(out.iterdir())):
        raise BuildError(f"{out} is neither empty nor an earlier build. Choose another folder with --out.")


def _remove(out: Path, names: set[str]) -> None:
    for path in sorted(out.rglob("*")):
        name = path.relative_to(out)
        if name.as_posix() in names:
            path.unlink()
            with contextlib.suppress(OSError):  # Stops at the first folder that still holds something.
                for folder in name.parents[:-1]:
                    (out / folder).rmdir()
