"""The Python half of the site: Pyodide, its standard library and the app."""

import json
import zipfile
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.metadata import version
from itertools import pairwise
from pathlib import Path

from scarbook.app import LATER, ON_DEMAND
from scarbook.importing.decoding import DETECTED
from scarbook_site import paths, toolchain
from scarbook_site.browser_wheel import browser_wheels
from scarbook_site.cache import cached_files
from scarbook_site.errors import BuildError
from scarbook_site.files import Files, as_one_stream, digest, under, unzipped, zipped
from scarbook_site.pyodide import SCRIPTS, run_in_pyodide
from scarbook_site.stand_ins import with_stand_ins
from scarbook_site.unlinking import unlinked
from scarbook_site.wheels import Wheel

MICROPIP = "micropip==0.11.1"


@dataclass(frozen=True)
class Runtime:
    files: Files
    plan: dict[str, object]
    """What web/worker.js needs to start them: its `Plan`."""


def micropip_wheel() -> Files:
    return toolchain.wheel(MICROPIP)


def pinned_wheel(name: str) -> Files:
    """Of a dependency that reaches the browser."""
    return toolchain.wheel(f"{name}=={version(name)}")


def build_runtime(*, plain: bool, packs: Sequence[Wheel] = ()) -> Runtime:
    """Three folders, each named after its content, so that an update fetches only those that changed."""
    stock = _stock()
    wheels = browser_wheels(packs) | pinned_wheel("dacite")
    lock = json.loads((stock / "pyodide-lock.json").read_bytes())
    if plain:
        library = (stock / "python_stdlib.zip").read_bytes()
        app = micropip_wheel() | wheels
        later = {name: next(iter(pinned_wheel(name).values())) for name in ON_DEMAND}
    else:
        lock["packages"] = {}
        # A pack may use the event loop, or a library that imports it.
        standard = whole_library() if packs else with_stand_ins(whole_library())
        made = _as_bytecode(wheels, standard)
        library, app_zip = made["library.zip"], made["app.zip"]
        later = {name: _stream(_on_demand(name, standard, library)) for name in ON_DEMAND}
        later |= {name: _stream(made[f"{name}.zip"]) for name in LATER}
        library, app = _stream(library), {"app.bin": _stream(app_zip)}
    interpreter = {
        # Not every host knows that .mjs is JavaScript.
        "pyodide.js": (stock / "pyodide.mjs").read_bytes(),
        "pyodide.asm.js": (stock / "pyodide.asm.js").read_bytes(),
        "pyodide.asm.wasm": (stock / "pyodide.asm.wasm").read_bytes(),
        "pyodide-lock.json": json.dumps(lock).encode(),
    }
    if not plain:
        interpreter = unlinked(interpreter)
    runtime_folder = f"runtime/{digest(interpreter)}"
    # Not .gz, which some hosts would have the browser unpack on the way.
    ending = "zip" if plain else "bin"
    library_file = f"library/{digest({'': library})}/python_stdlib.{ending}"
    app = under(f"app/{digest(app)}", app)
    files = under(runtime_folder, interpreter) | {library_file: library} | app
    sizes = {name: len(content) for name, content in files.items()}
    plan = {"plain": plain, "runtime": runtime_folder, "library": library_file, "app": [*app], "sizes": sizes}
    addresses = {name: f"library/{digest({'': content})}/{name}.{ending}" for name, content in later.items()}
    return Runtime(files | {addresses[name]: later[name] for name in later}, plan | {"later": addresses})


def whole_library() -> bytes:
    """The untrimmed standard library, zipped as bytecode."""

    def compile_all() -> Files:
        source = (_stock() / "python_stdlib.zip").read_bytes()
        outcome = run_in_pyodide(
            SCRIPTS / "compile_library.py", {}, runtime=_stock(), library=source, long=True
        )
        return {"library.zip": _stored(outcome.files)}

    return cached_files("library", _tools(), compile_all)["library.zip"]


def run_cached(script: str, inputs: Files) -> bytes:
    """The result.json that one of `SCRIPTS` writes for these inputs, given the whole standard library."""

    def run() -> Files:
        path = SCRIPTS / f"{script}.py"
        return run_in_pyodide(path, inputs, runtime=_stock(), library=whole_library(), long=True).files

    return cached_files(script, inputs | _tools(), run)["result.json"]


def _as_bytecode(wheels: Files, standard: bytes) -> Files:
    """The trimmed standard library, the app, and each of its packages that comes later, all zipped."""
    inputs = under("wheels", wheels) | micropip_wheel()

    def compile_and_trace() -> Files:
        parts: dict[str, Files] = {name: {} for name in ("app", *LATER)}
        for path, content in _compiled(inputs).items():
            parts[_part_of(path)][path] = content
        zips = {f"{name}.zip": _stored(files) for name, files in parts.items()}
        # A second interpreter, or micropip's own imports would count as used.
        job = zips | {"parts.json": json.dumps({name: [*parts[name]] for name in parts}).encode()}
        traced = run_in_pyodide(SCRIPTS / "trace_imports.py", job, runtime=_stock(), library=standard)
        modules, used = unzipped(standard), json.loads(traced.files["modules.json"])
        shipped = {path: modules[path] for path in used["app"]}
        packages = {path.partition("/")[0] for path in shipped}
        for earlier, name in pairwise(("app", *LATER)):
            for path in sorted({*used[name]} - {*used[earlier]}):
                # A package of the standard library cannot lie in two zips.
                (shipped if path.partition("/")[0] in packages else parts[name])[path] = modules[path]
        return {f"{name}.zip": _stored(files) for name, files in (parts | {"library": shipped}).items()}

    return cached_files("app", inputs | {"standard": standard} | _tools(), compile_and_trace)


def _part_of(path: str) -> str:
    if path.startswith("scarbook/rules/shelf/") and not path.endswith(".pyc"):
        return "gamefile"
    folder = path.removeprefix("scarbook/").removeprefix("importing/").partition("/")[0]
    return folder if folder in LATER and path.startswith("scarbook/") else "app"


def _on_demand(name: str, standard: bytes, trimmed_library: bytes) -> bytes:
    """A library as bytecode, with the standard modules that it alone needs."""
    inputs = under("wheels", pinned_wheel(name)) | micropip_wheel()
    job = {"name.txt": name.encode(), "encodings.txt": " ".join(DETECTED).encode()}

    def compile_and_trace() -> Files:
        own = cached_files("compiled", inputs | _tools(), lambda: _compiled(inputs))
        given = job | {"library.zip": _stored(own)}
        traced = run_in_pyodide(SCRIPTS / "trace_library.py", given, runtime=_stock(), library=standard)
        modules, used = unzipped(standard), traced.files["modules.txt"].decode().splitlines()
        return {"library.zip": _stored({path: (modules | own)[path] for path in used})}

    sources = inputs | job | {"standard": standard} | _tools()
    whole = unzipped(cached_files("on-demand", sources, compile_and_trace)["library.zip"])
    shipped = unzipped(trimmed_library)
    packages = {path.partition("/")[0] for path in shipped}
    if strays := [path for path in whole if path not in shipped and path.partition("/")[0] in packages]:
        raise BuildError(f"{name} needs {strays}. Add them to the list in trace_imports.py.")
    return _stored({path: content for path, content in whole.items() if path not in shipped})


def _compiled(inputs: Files) -> Files:
    return run_in_pyodide(
        SCRIPTS / "compile_wheels.py", inputs, runtime=_stock(), library=whole_library()
    ).files


def _stored(files: Files) -> bytes:
    """A zip that only the build reads is not worth compressing."""
    return zipped(files, zipfile.ZIP_STORED)


def _stream(archive: bytes) -> bytes:
    sources = {"archive": archive, "files.py": (paths.HERE / "files.py").read_bytes()}
    return cached_files("streams", sources, lambda: {"stream": as_one_stream(archive)})["stream"]


def _stock() -> Path:
    return toolchain.npm_packages() / "pyodide"


def _tools() -> Files:
    """What bytecode depends on besides its source."""
    sources = [Path(__file__), _stock() / "package.json", *SCRIPTS.glob("*.*")]
    return {path.name: path.read_bytes() for path in sources}
