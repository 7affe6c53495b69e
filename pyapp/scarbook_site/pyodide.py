"""Runs a Python script inside Pyodide, under deno."""

import tempfile
from pathlib import Path
from typing import NamedTuple

from scarbook_site import paths, toolchain
from scarbook_site.files import Files, read_folder, under, write_folder

SCRIPTS = paths.HERE / "in_pyodide"


class Outcome(NamedTuple):
    files: Files
    printed: str


def run_in_pyodide(
    script: Path, inputs: Files, *, runtime: Path, library: bytes, long: bool = False
) -> Outcome:
    """Call the script's `main()` in a fresh interpreter, and return the files that it wrote to /out.

    The script finds `inputs` in /in, its working folder. `runtime` holds Pyodide's own files, and
    `library` is the zipped standard library to start with. Optimising the WebAssembly takes seconds,
    so it is done only for a `long` script.
    """
    with tempfile.TemporaryDirectory() as scratch:
        job = Path(scratch)
        write_folder(job, under("in", inputs) | {"library.zip": library, "script.py": script.read_bytes()})
        permissions = ["--allow-read", f"--allow-write={job}", "--allow-env"]
        command = toolchain.deno_command(
            "run",
            "--quiet",
            *([] if long else ["--v8-flags=--liftoff-only"]),
            "--config",
            paths.ROOT / "deno.json",
            *permissions,
            SCRIPTS / "run.js",
            runtime,
            job,
        )
        printed = toolchain.run(f"run {script.name} in Pyodide", command)
        return Outcome(read_folder(job / "out"), printed)
