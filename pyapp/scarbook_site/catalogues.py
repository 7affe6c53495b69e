"""The gettext catalogues: one per language for each package that has a `locale/` folder."""

import ast
import io
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from string import Formatter

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po, write_po

from scarbook import words
from scarbook_site import paths
from scarbook_site.errors import BuildError

LANGUAGES = [language for language in words.LANGUAGES if language != "en"]

# What the leading arguments of `_(...)` and of its methods are.
KEYWORDS = {
    "_": ("text",),
    "_.plural": ("text", "plural"),
    "_.within": ("context", "text"),
    "_.phrase": ("key", "text"),
    "_.plural_phrase": ("key", "text", "plural"),
}

# Headers that would change with every run, or that name nobody.
_NOISE = re.compile(
    r'^"(POT-Creation-Date|PO-Revision-Date|Generated-By|Last-Translator|Language-Team|Report-Msgid-Bugs-To):.*\n',
    re.MULTILINE,
)


def translated_packages(app: Path = paths.APP) -> list[Path]:
    """The app itself, and each game or other package with catalogues of its own."""
    games = {init.parent for init in app.glob("rules/*/__init__.py")}
    return sorted({app, *games, *(folder.parent for folder in app.rglob("locale/"))})


def catalogue_path(package: Path, language: str) -> Path:
    return package / "locale" / f"{language}.po"


def read_catalogue(content: bytes, name: str = "A catalogue") -> Catalog:
    try:
        return read_po(io.BytesIO(content), abort_invalid=True)
    except (PoFileError, LookupError, ValueError) as error:
        raise BuildError(f"{name} is not a valid .po file: {error}") from error


def messages_in(package: Path, app: Path = paths.APP) -> Catalog:
    """The English messages in a package's source, apart from those of translated packages within it."""
    inner = [other for other in translated_packages(app) if package in other.parents]
    found = Catalog()
    for source in sorted(package.rglob("*.py"), key=Path.as_posix):
        if any(other in source.parents for other in inner):
            continue
        location = (source.relative_to(package).as_posix(), 0)
        for call in _marked_calls(source):
            text = (call["text"], call["plural"]) if "plural" in call else call["text"]
            message = found.add(text, context=call.get("context"))
            message.locations = sorted({*message.locations, location})
    return found


def _marked_calls(source: Path) -> Iterator[dict[str, str]]:
    """Read from the syntax tree, which also finds a text in the arguments of another, or in an f-string."""
    calls = [node for node in ast.walk(ast.parse(source.read_bytes(), source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda node: (node.lineno, node.col_offset)):
        roles = KEYWORDS.get(ast.unparse(call.func), ())
        literals = {
            role: argument.value
            for role, argument in zip(roles, call.args, strict=False)
            if isinstance(argument, ast.Constant) and isinstance(argument.value, str)
        }
        if literals.get("text"):
            yield literals


def update_catalogues(only: str | None = None, app: Path = paths.APP) -> dict[Path, int]:
    """Bring the .po files in line with the source; returns how many entries each has left to translate."""
    packages = translated_packages(app)
    chosen = [package for package in packages if only in (None, package.name)]
    if not chosen:
        raise BuildError(
            f"No package is called {only!r}. Choose from: {', '.join(p.name for p in packages)}."
        )
    untranslated = {}
    for package in chosen:
        wanted = messages_in(package, app)
        for language in LANGUAGES:
            path = catalogue_path(package, language)
            old = read_catalogue(path.read_bytes(), str(path)) if path.exists() else _empty(language)
            new = _merged(wanted, old, language)
            _write(new, path)
            untranslated[path] = sum(not all(forms(message.string)) for message in new if message.id)
    return untranslated


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    """A message's id or translation as a tuple, whether or not it has plural forms."""
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)


def placeholders(text: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def compile_catalogue(po: bytes, name: str = "A catalogue") -> bytes:
    catalogue = read_catalogue(po, name)
    for message in catalogue:
        for translation in forms(message.string) if message.id and not message.fuzzy else ():
            if not _can_be_filled_in(translation, forms(message.id)):
                raise BuildError(f"{name}: the braces in “{translation}” do not match its English text.")
    # Babel would stamp the present time in place of a missing date.
    catalogue.creation_date = catalogue.revision_date = datetime(2000, 1, 1, tzinfo=UTC)
    buffer = io.BytesIO()
    write_mo(buffer, catalogue)
    return buffer.getvalue()


def _can_be_filled_in(translation: str, english: tuple[str, ...]) -> bool:
    try:
        known = placeholders("".join(english)) | ({"n"} if len(english) > 1 else set())
    except ValueError:  # Not a template of ours: a library may have catalogues of its own.
        return True
    try:
        return placeholders(translation) <= known
    except ValueError:
        return False


def _empty(language: str) -> Catalog:
    try:
        return Catalog(header_comment=f"# {Locale.parse(language).english_name} messages.")
    except (UnknownLocaleError, ValueError) as error:
        raise BuildError(f"{language!r} in scarbook.words.LANGUAGES is not a language's code.") from error


def _merged(wanted: Catalog, old: Catalog, language: str) -> Catalog:
    new = Catalog(language, header_comment=old.header_comment, project="Scarbook", version="1", fuzzy=False)
    for message in wanted:
        if not message.id:
            continue
        entry = new.add(message.id, locations=message.locations, context=message.context)
        entry.flags.clear()
        before = old.get(message.id, message.context)
        if before and forms(before.id) == forms(message.id):
            entry.string, entry.user_comments = before.string, before.user_comments
            entry.flags |= before.flags & {"fuzzy"}
    return new


def _write(catalogue: Catalog, path: Path) -> None:
    buffer = io.BytesIO()
    write_po(buffer, catalogue, width=0, include_lineno=False)
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(_NOISE.sub("", buffer.getvalue().decode()).rstrip().encode() + b"\n")
