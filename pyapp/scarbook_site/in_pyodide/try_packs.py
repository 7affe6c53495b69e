"""Import and play the packs of /in/job.json. /out/result.json gets their faults, or what the page needs."""

import ast
import json
import sys
import traceback
import zipfile
from collections.abc import Iterator
from dataclasses import is_dataclass
from pathlib import Path

WHEELS = Path("/in/wheels")


class UnfitError(Exception):
    """Says in full what is wrong with a pack."""


def icons_in_source(wheel: Path, lucide: set[str]) -> Iterator[str]:
    """An icon may be passed in any way, so every string that names one counts. A spare one costs little."""
    with zipfile.ZipFile(wheel) as archive:
        sources = {name: archive.read(name) for name in archive.namelist() if name.endswith(".py")}
    for name, source in sources.items():
        for node in ast.walk(ast.parse(source, name)):
            match node:
                case ast.Constant(str(word)) if word in lucide:
                    yield word
                case ast.keyword("icon", ast.Constant(str(word))):
                    yield word
                case ast.Call(ast.Name("lucide"), [ast.Constant(str(word))]):
                    yield word


def icons_in_view(part: object) -> Iterator[str]:
    if isinstance(part, dict):
        if "type" in part and part.get("icon"):
            yield str(part["icon"])
        part = list(part.values())
    for child in part if isinstance(part, list) else ():
        yield from icons_in_view(child)


def check_declaration(key: str) -> None:
    from scarbook.play.game.ruleset import RuleSet
    from scarbook.play.step import SHARED_COMMANDS
    from scarbook.requests.running import DEVICE_COMMANDS
    from scarbook.rules import rule_set

    rules: object = rule_set(key)
    if not isinstance(rules, RuleSet):
        raise UnfitError(f"the entry point {key!r} is not an instance of RuleSet, but {rules!r:.80}.")
    if (own := getattr(rules, "key", None)) != key:
        raise UnfitError(f"the entry point is called {key!r}, but its rule set's key is {own!r}.")
    if lacking := [name for name in ("title", "commands") if not hasattr(rules, name)]:
        raise UnfitError(f"the rule set {key!r} lacks {', '.join(lacking)}.")
    if taken := sorted({*SHARED_COMMANDS, *DEVICE_COMMANDS}.intersection(rules.commands)):
        raise UnfitError(f"every game has a command called {', '.join(taken)}. Give yours another name.")
    for name in ("sheet_type", "shared_type"):
        if not is_dataclass(getattr(rules, name, None)):
            raise UnfitError(f"the {name} of {key!r} is not a dataclass.")


def play_sample(key: str) -> Iterator[str]:
    """Show every screen of the sample party in every language, and yield the icons on them."""
    from scarbook.app import App
    from scarbook.screens.view import TABS
    from scarbook.words import LANGUAGES

    for language in LANGUAGES:
        app = App()
        for screen in TABS:
            request = {"op": "open", "route": f"#demo={key}&screen={screen}", "languages": [language]}
            reply = json.loads(app.handle(json.dumps(request)))
            if "error" in reply:
                cause = reply["error"].strip().splitlines()[-1]
                raise UnfitError(f"#demo={key}&screen={screen} fails in the language {language}: {cause}")
            yield from icons_in_view(reply["view"])


def try_pack(wheel: Path, keys: list[str], lucide: set[str]) -> set[str]:
    """Returns the icons that it uses."""
    icons = set()
    try:
        in_source = set(icons_in_source(wheel, lucide))
        for key in keys:
            check_declaration(key)
            icons |= {*in_source, *play_sample(key)}
    except UnfitError:
        raise
    except (Exception, SystemExit) as error:
        raise UnfitError(f"it cannot be imported in the browser's Python: {in_brief(error)}") from error
    if unknown := sorted(icons - lucide):
        raise UnfitError(f"Lucide has no icon called {', '.join(map(repr, unknown))}.")
    return icons


def in_brief(error: BaseException) -> str:
    """The error, and the last line of a pack that led to it."""
    place = ""
    for frame in traceback.extract_tb(error.__traceback__):
        file = frame.filename.partition(".whl/")[2]
        if file and not file.startswith("scarbook/"):
            place = f" ({file}, line {frame.lineno})"
    first_line = str(error).partition("\n")[0]
    return f"{type(error).__name__}: {first_line}{place}"


def main() -> None:
    job = json.loads(Path("job.json").read_bytes())
    # Packs are imported from zips, as on the site, where a module cannot open the files beside it.
    # The app is unpacked, because source in a zip is compiled twice.
    packs = [WHEELS / pack["wheel"] for pack in job["packs"]]
    for wheel in set(WHEELS.iterdir()) - set(packs):
        with zipfile.ZipFile(wheel) as archive:
            archive.extractall("/app")
    sys.path += ["/app", *map(str, packs)]
    from scarbook.app import first_screens
    from scarbook.rules import BUILT_IN, rule_set

    for key in BUILT_IN:  # First, so that a clash of phrases is laid at the pack's door.
        rule_set(key)
    problems, icons = [], set()
    for pack in job["packs"]:
        try:
            icons |= try_pack(WHEELS / pack["wheel"], pack["keys"], set(job["lucide"]))
        except UnfitError as error:
            problems.append(f"{pack['name']}: {error}")
    screens = {}
    try:
        screens = {} if problems else first_screens()
    except Exception as error:
        names = ", ".join(pack["name"] for pack in job["packs"] if pack["keys"])
        problems.append(f"{names}: the welcome screen fails: {in_brief(error)}")
    result = {"problems": problems, "icons": sorted(icons), "screens": screens}
    Path("/out/result.json").write_text(json.dumps(result))
