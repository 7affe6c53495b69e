"""Where each entry of a TOML text stands. ``tomllib`` reads values, but keeps no lines."""

import re
from collections import Counter
from typing import TypeAlias

from scarbook.gamefile import limits
from scarbook.gamefile.text.problems import TOO_DEEP, TOO_LARGE, UnreadableError

Path: TypeAlias = tuple[str | int, ...]

_TOKEN = re.compile(
    r"""\#[^\n]*+|\n|[\[\]{}=,.]"""
    r'''|"""(?:[^\\"]|\\[\s\S]|"(?!""))*+(?:"{3,5})?|"(?:[^\\"\n]|\\.)*+"?'''
    r"""|'{3}(?:[^']|'(?!''))*+(?:'{3,5})?|'[^'\n]*+'?"""
    r"""|[^\s\[\]{}=,.#"']++"""
)
# Python itself refuses to convert a number of some thousand digits.
_LONG_NUMBER = re.compile(r"[-+]?[0-9]\w{99}")


class _Scanner:
    """It runs before the text is known to be valid, and so takes any tokens in any order."""

    def __init__(self) -> None:
        self.lines: dict[Path, int] = {}
        self.line = 1
        self._table: Path = ()
        self._arrays: Counter[Path] = Counter()
        # Each open bracket with its path and, for a list, the place of the next item.
        self._open: list[tuple[Path, int | None]] = []
        self._key: Path = ()
        self._is_value = False
        self._header = 0

    def take(self, token: str) -> None:
        if token == "\n":
            if not self._open:
                self._key, self._is_value, self._header = (), False, 0
        elif token in "[{":
            self._begin(is_list=token == "[")
        elif token in "]}":
            self._end()
        elif token == "=":
            self._is_value = True
            self._note(self._here)
        elif token == ",":
            self._next_item()
        elif _LONG_NUMBER.match(token):
            raise UnreadableError(self.line, TOO_LARGE)
        elif token != "." and token[0] != "#":
            if not self._is_value:
                self._key += (token.strip("\"'"),)
            if self._is_value or len(self._key) > limits.NESTING:
                self._note(self._here)
        self.line += token.count("\n")

    @property
    def _here(self) -> Path:
        path, place = self._open[-1] if self._open else (self._table, None)
        return (*path, *self._key) if place is None else (*path, place)

    def _note(self, path: Path) -> None:
        if max(len(path), len(self._open)) > limits.NESTING:
            raise UnreadableError(self.line, TOO_DEEP)
        while path and path not in self.lines:
            self.lines[path] = self.line
            path = path[:-1]

    def _begin(self, *, is_list: bool) -> None:
        if not (self._is_value or self._open):
            self._header += 1
            return
        self._note(self._here)
        self._open.append((self._here, 0 if is_list else None))
        self._key, self._is_value = (), is_list

    def _end(self) -> None:
        if self._open:
            self._open.pop()
            self._key, self._is_value = (), True
        elif self._header and self._key:
            self._table = ()
            for place, name in enumerate(self._key, 1):
                self._table += (name,)
                self._arrays[self._table] += self._header > 1 and place == len(self._key)
                if count := self._arrays[self._table]:
                    self._table += (count - 1,)
            self._note(self._table)
            self._key = ()

    def _next_item(self) -> None:
        if self._open:
            path, place = self._open[-1]
            self._open[-1] = path, None if place is None else place + 1
            self._key, self._is_value = (), place is not None


def lines_of_entries(text: str) -> dict[Path, int]:
    """Raises ``UnreadableError``, before a parser could exhaust the stack on the same text."""
    scanner = _Scanner()
    for token in _TOKEN.finditer(text):
        scanner.take(token[0])
    return scanner.lines
