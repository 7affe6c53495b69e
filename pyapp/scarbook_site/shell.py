"""The files of web/, with the libraries and fonts that they use.

Scripts and styles are joined, because each file costs a return visit a trip through the service worker.
"""

import json
import re
import tempfile
from importlib.metadata import version
from pathlib import Path

from scarbook_site import paths, toolchain
from scarbook_site.cache import cached_files
from scarbook_site.files import Files, read_folder, under, write_folder

# Later ones override earlier ones.
STYLES = (
    "fonts",
    "theme",
    "widgets",
    "cards",
    "tiles",
    "page",
    "figures",
    "body",
    "fighters",
    "board",
    "dialog",
    "fields",
    "pad",
    "print",
)
_ON_DEMAND = ("qr.js", "text-editor.js")
_BUNDLED = ("main.js", "worker.js", *_ON_DEMAND)
_FONTS = (("oswald", 500), ("roboto", 400), ("roboto", 600))
_STANDING_ALONE = ("service-worker.js", "opened-as-file.js")
_LIBRARIES = {"lit-html": "./lit-html/lit-html.js", "lit-html/": "./lit-html/", "uqr": "./uqr/dist/index.mjs"}
_LIBRARIES |= {package: f"./{package}/{module}" for package, module in toolchain.CODEMIRROR.items()}


def shell_files() -> Files:
    sources = read_folder(paths.WEB)
    modules = {name: source for name, source in sources.items() if name.endswith(".js")}
    sheets = [sources.pop(f"styles/{name}.css") for name in STYLES]
    files = {name: sources[name] for name in sources if name not in modules or name in _STANDING_ALONE}
    return files | font_files() | {"styles/all.css": _joined(sheets)} | _bundles(modules)


def _joined(sheets: list[bytes]) -> bytes:
    """Without comments and indentation, since the first paint waits for every byte."""
    return re.sub(rb"(?s)/\*.*?\*/\s*|(?<=[{};,])\n\s*", b"", b"".join(sheets))


def font_files() -> Files:
    fonts = toolchain.npm_packages() / "@fontsource"
    return {
        f"fonts/{face}-{script}-{weight}.woff2": (
            fonts / face / "files" / f"{face}-{script}-{weight}-normal.woff2"
        ).read_bytes()
        for face, weight in _FONTS
        for script in ("latin", "cyrillic")
    }


def _bundles(modules: Files) -> Files:
    npm = toolchain.npm_packages()
    inputs = modules | {"deno.json": json.dumps({"imports": _LIBRARIES}).encode()}
    for library in ("lit-html", "uqr", *toolchain.CODEMIRROR):
        inputs |= under(library, read_folder(npm / library))

    def bundle() -> Files:
        with tempfile.TemporaryDirectory() as scratch:
            write_folder(Path(scratch), inputs)
            options = [
                "--quiet",
                "--no-lock",
                "--platform=browser",
                "--minify",
                *(f"--external=../{name}" for name in _ON_DEMAND),
                "--outdir=out",
            ]
            toolchain.run(
                "join the scripts", toolchain.deno_command("bundle", *options, *_BUNDLED), Path(scratch)
            )
            made = read_folder(Path(scratch, "out"))
        # These imports move up from widgets/ with the code around them.
        return made | {"main.js": made["main.js"].replace(b'import("../', b'import("./')}

    tools = {"deno": version("deno").encode(), "shell.py": Path(__file__).read_bytes()}
    return cached_files("scripts", inputs | tools, bundle)
