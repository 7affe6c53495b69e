"""What a file says of itself. It can be known of an add-on without its game, and of a file with mistakes."""

from typing import NamedTuple

from scarbook.gamefile.game import key_of, opened
from scarbook.gamefile.sheets import SECTIONS
from scarbook.gamefile.text.entries import Entry, spoken
from scarbook.gamefile.text.problems import GameFileError, Problem
from scarbook.pack import Words


class Head(NamedTuple):
    """``parts`` are the labels of what a sheet is made of, by section. ``problems`` are only the head's."""

    key: str = ""
    title: Words = ""
    summary: Words = ""
    author: Words = ""
    is_add_on: bool = False
    parts: tuple[tuple[str, list[Words]], ...] = ()
    problems: tuple[Problem, ...] = ()


def head_of(text: str) -> Head:
    try:
        return _read(opened(text))
    except GameFileError as error:
        return Head(problems=tuple(error.problems))


def _read(file: Entry) -> Head:
    words = file["title"].needed().as_name(), file["summary"].label(), file["author"].label()
    parts: dict[str, list[Words]] = {
        section: [
            entry["label"].label(spoken(name)) if isinstance(entry.value, dict) else spoken(name)
            for name, entry in file[section].named()
        ]
        for section in (*SECTIONS, "actions", "triggers")
        if file[section]
    }
    key, is_add_on = key_of(file), file["add_on"].switch()
    return Head(key, *words, is_add_on, tuple(parts.items()), tuple(file.source.problems))
