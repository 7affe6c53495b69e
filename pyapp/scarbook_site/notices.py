"""licenses.txt: the terms of everything that the site carries."""

import json
from collections.abc import Sequence

from scarbook_site import paths, runtime, toolchain
from scarbook_site.files import Files, unzipped
from scarbook_site.wheels import Wheel

PYODIDE_NOTE = """Pyodide {version}, copyright the Pyodide contributors and Mozilla. Its source is at
https://github.com/pyodide/pyodide and is unchanged here. Its Python files may be shipped as bytecode,
and its runtime without what only compiled extensions and WebGL would link to.

"""
PYTHON_NOTE = """The standard library may be shipped as bytecode, and cut down to the modules in use.
Further notices for software incorporated in Python: https://docs.python.org/3/license.html

"""
UNDER_MOZILLA = b"Under the Mozilla Public License 2.0, given above for Pyodide."


def licenses_text(*, plain: bool, packs: Sequence[Wheel] = ()) -> bytes:
    npm = toolchain.npm_packages()
    version = json.loads((npm / "pyodide/package.json").read_bytes())["version"]
    # Pyodide's npm package lacks its licence file. micropip's is the same, the Mozilla Public License.
    mozilla = _wheel_license(runtime.micropip_wheel(), "licenses/LICENSE")
    texts = {
        "Scarbook": (paths.ROOT / "LICENSE").read_bytes(),
        "Pyodide": PYODIDE_NOTE.format(version=version).encode() + mozilla,
        "CPython": PYTHON_NOTE.encode() + (paths.HERE / "licenses/python.txt").read_bytes(),
        "hiwire": UNDER_MOZILLA + b"\nIts source is at https://github.com/pyodide/hiwire.",
        "Compiled into Pyodide": (paths.HERE / "licenses/runtime.txt").read_bytes(),
        "dacite": _wheel_license(runtime.pinned_wheel("dacite"), "LICENSE"),
        "chardet": _wheel_license(runtime.pinned_wheel("chardet"), "LICENSE"),
        "xlsx2csv": _wheel_license(runtime.pinned_wheel("xlsx2csv"), "LICENSE.txt"),
        "tomlkit": _wheel_license(runtime.pinned_wheel("tomlkit"), "LICENSE"),
        "lit-html": (npm / "lit-html/LICENSE").read_bytes(),
        "uqr": (npm / "uqr/LICENSE").read_bytes(),
        **{package: (npm / package / "LICENSE").read_bytes() for package in toolchain.CODEMIRROR},
        "Lucide": (npm / "lucide-static/LICENSE").read_bytes(),
        "Oswald": (npm / "@fontsource/oswald/LICENSE").read_bytes(),
        "Roboto": (npm / "@fontsource/roboto/LICENSE").read_bytes(),
    }
    if plain:
        texts["micropip"] = UNDER_MOZILLA
        texts["packaging"] = _wheel_license(runtime.micropip_wheel(), "LICENSE.BSD")
    for pack in packs:
        named = f"Licence: {pack.licence or 'not named in its metadata'}".encode()
        texts[f"{pack.name} {pack.version}"] = b"\n\n".join([named, *pack.licence_texts])
    rule = "=" * 78
    return b"\n\n".join(
        f"{rule}\n{name}\n{rule}\n\n".encode() + text.strip() + b"\n" for name, text in texts.items()
    )


def _wheel_license(wheel: Files, ending: str) -> bytes:
    (archive,) = wheel.values()
    return next(text for name, text in unzipped(archive).items() if name.endswith(ending))
