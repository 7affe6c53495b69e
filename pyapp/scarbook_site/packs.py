"""The wheels given with --pack, and all that can be checked without running them."""

import re
import sys
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from importlib.metadata import version
from pathlib import Path

from packaging.requirements import InvalidRequirement, Requirement
from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.utils import canonicalize_name

from scarbook.rules import BUILT_IN
from scarbook_site import __version__, toolchain
from scarbook_site.errors import BuildError
from scarbook_site.wheels import Wheel, read_wheel

GROUP = "scarbook.rules"

_KEY = re.compile(r"[a-z][a-z0-9_-]{0,39}")
_TARGET = re.compile(r"(\w+(?:\.\w+)*)\s*:\s*(\w+(?:\.\w+)*)")
_SITES_OWN_MODULES = ("scarbook", "dacite", "micropip", "pyodide", "_pyodide", "pyodide_js", "js")
# What a requirement's marker is judged by: the browser, not the computer that builds.
_BROWSER = {
    "extra": "",
    "implementation_name": "cpython",
    "os_name": "posix",
    "platform_machine": "wasm32",
    "platform_python_implementation": "CPython",
    "platform_system": "Emscripten",
    "python_full_version": f"{toolchain.PYODIDE_PYTHON}.0",
    "python_version": toolchain.PYODIDE_PYTHON,
    "sys_platform": "emscripten",
}


def read_packs(places: Iterable[Path]) -> list[Wheel]:
    """Packs and the libraries that they require, by name, so that the order of the flags changes nothing."""
    packs = sorted(map(_read, places), key=lambda pack: pack.name)
    refuse([*_unfit_code(packs), *_unfit_entry_points(packs), *_unmet_requirements(packs)])
    return packs


def rule_sets(packs: Iterable[Wheel]) -> dict[str, str]:
    """Where each rule set is, as `module:name`, by key."""
    return {key: "".join(at.split()) for pack in packs for key, at in pack.entry_points(GROUP).items()}


def refuse(problems: Sequence[str]) -> None:
    if problems:
        raise BuildError("\n".join(f"Cannot use the pack {problem}" for problem in problems))


def _read(place: Path) -> Wheel:
    if place.is_file():
        return read_wheel(place)
    if not (place / "pyproject.toml").is_file():
        raise BuildError(f"{place} is neither a wheel nor a folder with a pyproject.toml.")
    with tempfile.TemporaryDirectory() as scratch:
        # Resolved, or pip would take a bare folder name for a package to download.
        pip = [sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", scratch, str(place.resolve())]
        toolchain.run(f"make a wheel of {place}", pip)
        return read_wheel(next(Path(scratch).iterdir()))


def _unfit_code(packs: Sequence[Wheel]) -> Iterator[str]:
    owners = dict.fromkeys(sys.stdlib_module_names, "Python") | dict.fromkeys(_SITES_OWN_MODULES, "Scarbook")
    taken = {"scarbook", "dacite", "micropip"}
    for pack in packs:
        if pack.name in taken:
            yield f"{pack.name}: the site already has a wheel of that name."
        taken.add(pack.name)
        if not pack.is_pure:
            yield f"{pack.name}: it is not pure Python. Only a py3-none-any wheel runs in the browser."
        for name in sorted(pack.top_names):
            if owners.setdefault(name, pack.name) != pack.name:
                yield f"{pack.name}: its module {name} would replace that of {owners[name]}."


def _unfit_entry_points(packs: Sequence[Wheel]) -> Iterator[str]:
    owners = dict.fromkeys(BUILT_IN, "a built-in game")
    for pack in packs:
        for key, target in pack.entry_points(GROUP).items():
            if not _KEY.fullmatch(key):
                yield (
                    f"{pack.name}: the key {key!r} is unfit for a link. Begin with a small letter, "
                    "and use at most 40 of a-z, 0-9, _ and -."
                )
            if owners.setdefault(key, pack.name) != pack.name:
                yield f"{pack.name}: the key {key!r} is taken by {owners[key]}."
            if not _TARGET.fullmatch(target):
                yield f"{pack.name}: the entry point {key!r} must read module:NAME, not {target!r}."


def _unmet_requirements(packs: Sequence[Wheel]) -> Iterator[str]:
    present = {"scarbook": __version__, "dacite": version("dacite")}
    present |= {pack.name: str(pack.version) for pack in packs}
    required = set()
    for pack in packs:
        try:
            python = SpecifierSet(pack.metadata.get("Requires-Python", ""))
            requirements = [Requirement(line) for line in pack.metadata.get_all("Requires-Dist", [])]
        except (InvalidRequirement, InvalidSpecifier) as error:
            yield f"{pack.name}: its requirements are malformed: {error}"
            continue
        if _BROWSER["python_full_version"] not in python:
            yield f"{pack.name}: it requires Python {python}, and the site runs {toolchain.PYODIDE_PYTHON}."
        for wanted in requirements:
            if wanted.marker and not wanted.marker.evaluate(_BROWSER):
                continue
            name = canonicalize_name(wanted.name)
            required.add(name)
            if name not in present:
                yield f"{pack.name}: it requires {wanted}. Give that wheel with another --pack."
            elif not wanted.specifier.contains(present[name], prereleases=True):
                yield f"{pack.name}: it requires {wanted}, and this build has {present[name]}."
    for pack in packs:
        if not pack.entry_points(GROUP) and pack.name not in required:
            yield f"{pack.name}: it has no entry point in the group {GROUP}, and no other pack requires it."
