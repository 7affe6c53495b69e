"""The files of web/, joined by the libraries and fonts that they use."""

import posixpath
import re

from scarbook_site import paths, toolchain
from scarbook_site.errors import BuildError
from scarbook_site.files import Files, read_folder, under

LIT = "vendor/lit-html"
UQR = "vendor/uqr.js"
_STATIC_IMPORT = re.compile(rb'\b(?:from|import)\s*"(\.\.?/[^"]+)"')
_COMMENT = re.compile(rb"/\*\*.*?\*/", re.DOTALL)


def shell_files() -> Files:
    npm = toolchain.npm_packages()
    files = read_folder(paths.WEB)
    # The CSP allows no import map, so lit.js and qr.js get real addresses.
    lit = files["lit.js"].replace(b'"lit-html"', b'"lit-html/lit-html.js"')
    files["lit.js"] = lit.replace(b'"lit-html/', f'"./{LIT}/'.encode())
    available = files | under(LIT, read_folder(npm / "lit-html"))
    for name in imported_by("lit.js", available):
        files[name] = re.sub(rb"//# sourceMappingURL=.*", b"", available[name])
    files["qr.js"] = files["qr.js"].replace(b'from "uqr"', f'from "./{UQR}"'.encode())
    files[UQR] = (npm / "uqr/dist/index.mjs").read_bytes()
    for script in ("latin", "cyrillic"):
        font = npm / f"@fontsource/oswald/files/oswald-{script}-500-normal.woff2"
        files[f"fonts/oswald-{script}.woff2"] = font.read_bytes()
    return files


def imported_by(entry: str, files: Files) -> list[str]:
    """A module and all that it imports statically, directly or not."""
    found = [entry]
    for name in found:
        if name not in files:
            raise BuildError(f"{entry} needs web/{name}, which does not exist.")
        for address in _STATIC_IMPORT.findall(_COMMENT.sub(b"", files[name])):
            target = posixpath.normpath(posixpath.join(posixpath.dirname(name), address.decode()))
            if target not in found:
                found.append(target)
    return found
