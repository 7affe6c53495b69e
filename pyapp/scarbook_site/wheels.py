"""Reading a wheel, and writing it again for the browser."""

import base64
import configparser
import email
import hashlib
import re
import zipfile
import zlib
from dataclasses import dataclass
from email.message import Message
from functools import cached_property
from pathlib import Path

from packaging.utils import canonicalize_name
from packaging.version import Version

from scarbook_site.catalogues import compile_catalogue
from scarbook_site.errors import BuildError
from scarbook_site.files import Files, under, unzipped, zipped

_LICENCE_FILE = re.compile(r"licenses/|LICEN[CS]E|COPYING|NOTICE", re.IGNORECASE)


@dataclass(frozen=True)
class Wheel:
    files: Files
    """What gets installed."""
    info: Files
    """The contents of the .dist-info folder."""

    @cached_property
    def metadata(self) -> Message:
        return email.message_from_string(self.info["METADATA"].decode())

    @property
    def name(self) -> str:
        return canonicalize_name(self.metadata.get("Name", ""), validate=True)

    @property
    def version(self) -> Version:
        return Version(self.metadata.get("Version", ""))

    @property
    def is_pure(self) -> bool:
        tags = email.message_from_bytes(self.info["WHEEL"]).get_all("Tag", [])
        has_binaries = any(name.endswith((".so", ".pyd", ".dll", ".dylib")) for name in self.files)
        return any(tag.endswith("-none-any") for tag in tags) and not has_binaries

    @property
    def top_names(self) -> set[str]:
        """The packages and modules that it brings."""
        return {name.split("/")[0].removesuffix(".py") for name in self.files if name.endswith(".py")}

    @property
    def licence(self) -> str:
        """As the metadata names it, in whichever of its three ways."""
        classifiers = self.metadata.get_all("Classifier", [])
        classified = [one.rpartition(" :: ")[2] for one in classifiers if one.startswith("License ::")]
        return self.metadata["License-Expression"] or self.metadata["License"] or ", ".join(classified)

    @property
    def licence_texts(self) -> list[bytes]:
        return [text for name, text in sorted(self.info.items()) if _LICENCE_FILE.match(name)]

    def entry_points(self, group: str) -> dict[str, str]:
        parser = configparser.ConfigParser(delimiters=["="], interpolation=None)
        parser.optionxform = str  # type: ignore[assignment, method-assign]  # Keeps capitals.
        parser.read_string(self.info.get("entry_points.txt", b"").decode())
        return dict(parser[group]) if group in parser else {}

    def for_browser(self) -> Files:
        """One file, with compiled catalogues, and the same bytes whenever and wherever the wheel was made."""
        files = {name: content for name, content in self.files.items() if not name.endswith((".po", ".pyc"))}
        for name in self.files:
            if name.endswith(".po"):
                files[name.removesuffix(".po") + ".mo"] = compile_catalogue(self.files[name], name)
        stem = f"{self.name.replace('-', '_')}-{self.version.public}"
        info = {
            "METADATA": f"Metadata-Version: 2.1\nName: {self.name}\nVersion: {self.version}\n".encode(),
            "WHEEL": b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        }
        files |= under(f"{stem}.dist-info", info)
        record = [_record_line(name, content) for name, content in sorted(files.items())]
        files[f"{stem}.dist-info/RECORD"] = "".join([*record, f"{stem}.dist-info/RECORD,,\n"]).encode()
        return {f"{stem}-py3-none-any.whl": zipped(files)}


def read_wheel(path: Path) -> Wheel:
    try:
        contents = unzipped(path.read_bytes())
        folders = {name.split("/")[0] for name in contents if re.fullmatch(r"[^/]+\.dist-info/WHEEL", name)}
        if len(folders) != 1 or f"{min(folders)}/METADATA" not in contents:
            raise ValueError("it needs one .dist-info folder, with METADATA and WHEEL")
        wheel = _sorted_out(contents, folders.pop().removesuffix(".dist-info"))
        _ = wheel.name, wheel.version, wheel.entry_points("")  # Each raises if it is malformed.
    except (zipfile.BadZipFile, zlib.error, configparser.Error, ValueError) as error:
        raise BuildError(f"{path} is not a wheel: {error}") from error
    return wheel


def _sorted_out(contents: Files, stem: str) -> Wheel:
    """Scripts and other data for outside site-packages are left out: a browser has no place for them."""
    files, info = {}, {}
    for name, content in contents.items():
        if name.startswith("/") or ".." in name.split("/"):
            raise ValueError(f"{name} lies outside it")
        if name.startswith(f"{stem}.dist-info/"):
            info[name.partition("/")[2]] = content
        elif not (installed := name.removeprefix(f"{stem}.data/purelib/")).startswith(f"{stem}.data/"):
            files[installed] = content
    return Wheel(files, info)


def _record_line(name: str, content: bytes) -> str:
    checksum = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
    return f"{name},sha256={checksum},{len(content)}\n"
