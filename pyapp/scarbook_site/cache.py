"""Keeps the results of slow build steps. Builds may run side by side."""

import contextlib
import shutil
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from scarbook_site import paths
from scarbook_site.files import Files, digest, read_folder, under, write_folder

KEEP_UNUSED_SECONDS = 7 * 24 * 3600


def cached(step: str, inputs: Files, make: Callable[[], Files]) -> Path:
    """The folder that holds what `make` returned for these inputs; it is called only if there is none."""
    entry = paths.CACHE / step / digest(inputs)
    if entry.is_dir():
        entry.touch()
        return entry
    files = make()
    entry.parent.mkdir(parents=True, exist_ok=True)
    _drop_unused(entry.parent)
    # An entry appears by one rename, so no build ever sees half of one.
    with tempfile.TemporaryDirectory(dir=paths.CACHE) as scratch:
        draft = Path(scratch, "entry")
        write_folder(draft, files)
        try:
            draft.rename(entry)
        except OSError:
            if not entry.is_dir():
                raise
    return entry


def cached_files(step: str, inputs: Files, make: Callable[[], Files]) -> Files:
    return read_folder(cached(step, inputs, make))


def asked_of_the_app(step: str, ask: Callable[[], Files]) -> Files:
    """Keeps what the build learns by running the app, until the app or the build changes."""
    sources = under("app", read_folder(paths.APP)) | {
        path.name: path.read_bytes() for path in paths.HERE.glob("*.py")
    }
    return cached_files(step, sources, ask)


def _drop_unused(folder: Path) -> None:
    for entry in folder.iterdir():
        with contextlib.suppress(FileNotFoundError):  # Another build dropped it first.
            if time.time() - entry.stat().st_mtime > KEEP_UNUSED_SECONDS:
                shutil.rmtree(entry.rename(entry.with_suffix(".unused")))
