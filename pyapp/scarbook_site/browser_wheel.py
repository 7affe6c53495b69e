"""The wheel that the browser gets: `scarbook` alone, with compiled catalogues."""

import base64
import hashlib

from scarbook_site import __version__, paths
from scarbook_site.catalogues import compile_catalogue
from scarbook_site.files import Files, read_folder, under, zipped


def browser_wheel() -> Files:
    files: Files = {}
    for name, content in under("scarbook", read_folder(paths.APP)).items():
        if name.endswith(".po"):
            files[name.removesuffix(".po") + ".mo"] = compile_catalogue(content)
        elif not name.endswith(".mo"):
            files[name] = content
    info = f"scarbook-{__version__}.dist-info"
    files[f"{info}/METADATA"] = f"Metadata-Version: 2.1\nName: scarbook\nVersion: {__version__}\n".encode()
    files[f"{info}/WHEEL"] = b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    record = [_record_line(name, content) for name, content in sorted(files.items())]
    files[f"{info}/RECORD"] = "".join([*record, f"{info}/RECORD,,\n"]).encode()
    return {f"scarbook-{__version__}-py3-none-any.whl": zipped(files)}


def _record_line(name: str, content: bytes) -> str:
    checksum = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
    return f"{name},sha256={checksum},{len(content)}\n"
