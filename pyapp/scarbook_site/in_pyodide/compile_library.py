"""Write out the whole standard library as bytecode."""

import py_compile
import sys
import zipfile
from pathlib import Path


def main() -> None:
    with zipfile.ZipFile(next(entry for entry in sys.path if entry.endswith(".zip"))) as archive:
        archive.extractall()
    for path in sorted(Path().rglob("*.py")):
        py_compile.compile(
            str(path),
            f"/out/{path}c",
            doraise=True,
            # Pyodide reads its own docstrings as it starts; the others only take up room.
            optimize=0 if path.parts[0] in ("pyodide", "_pyodide") else 2,
            invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
        )
