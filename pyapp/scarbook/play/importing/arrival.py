"""Characters that come from outside, and what a game has to say in order to take them in."""

from __future__ import annotations

from collections.abc import Container, Mapping, Sequence
from typing import Generic, Literal, NamedTuple, TypeAlias

from scarbook.play.forms.form import Form
from scarbook.play.forms.typed import BadInputError
from scarbook.play.importing.given import LEFT_OUT, Given
from scarbook.play.party import AnyCharacter, AnyParty, Character, Party, Shared, Sheet, Side
from scarbook.words import Joined, Text, Words, _, listed

Stat: TypeAlias = bool | int | float | str


class Arrival(NamedTuple):
    """A character with the id 0. ``remarks`` say what was not found, ignored or assumed.

    ``last_id`` is the highest id used inside its sheet.
    """

    character: AnyCharacter
    remarks: Sequence[Text]
    last_id: int = 0


class Column(NamedTuple):
    """A roster's column. It is known by its label in every language, and by its ``aliases``.

    A ``choice`` lists the spellings of each answer, of which the first is written. The preview says
    what was assumed for a missing ``essential``.
    """

    label: Text
    aliases: Sequence[Words] = ()
    kind: Literal["whole", "decimal", "switch", "choice", "code", "text"] = "whole"
    choices: Mapping[str, Sequence[Words]] = {}
    essential: bool = False
    # Whether a cell such as 8/10 means the 10.
    is_maximum: bool = False
    # Whether a value that does not fit is left out with a remark, and stops no import.
    is_extra: bool = False


class RefusedValueError(BadInputError):
    def __init__(self, key: str, reason: Text) -> None:
        super().__init__(reason)
        self.key = key


class Importer(Generic[Sheet, Shared]):
    """A game's part in rosters and in other tools' files. Columns are keyed by their form fields."""

    columns: Mapping[str, Column] = {}

    def row(self, party: Party[Sheet, Shared], sheet: Sheet) -> Mapping[str, Stat]:
        """The answers from which ``ask_row`` makes these stats again."""
        return {}

    def ask_row(self, form: Form, party: Party[Sheet, Shared], side: Side) -> Sheet:
        return party.rules.ask_sheet(form, party, side, None)

    def side_of(self, filled: Container[str]) -> Side | None:
        """The side of a row that names none, where its ``filled`` columns tell."""
        return None

    def recognises(self, file: Given) -> bool:
        """Whether this is another tool's character for this game."""
        return False

    def read_foreign(self, file: Given, party: Party[Sheet, Shared]) -> Arrival:
        """Only called with a file that the game ``recognises``."""
        raise NotImplementedError


def arrive(party: AnyParty, side: Side, given: Mapping[str, Given]) -> Arrival:
    """Put a file's values, with ``name`` and ``notes``, through the game's own form.

    Raises ``BadInputError`` for the first one that the form does not take.
    """
    importer = party.rules.importer
    columns = importer.columns
    answers = {
        key: one.number if key in columns and columns[key].kind == "whole" else one.value
        for key, one in given.items()
        if one.found
    }
    form = Form(answers)
    name, notes = form.text("name", "", required=True), form.notes("notes", "")
    sheet = importer.ask_row(form, party, side)
    for key, reason in (form.problems | form.missing).items():
        raise RefusedValueError(key, given.get(key, Given(None, name)).refused(reason).reason)

    assumed = [
        Joined((columns[key].label, spelled(columns[key], stat)), " ")
        for key, stat in importer.row(party, sheet).items()
        if columns[key].essential and key not in answers
    ]
    unused = [columns[key].label for key in answers if key not in form.fields]
    remarks = [
        *([_("Not given, so assumed: {values}", values=listed(assumed))] if assumed else []),
        *([_("Does not apply to this character: {values}", values=listed(unused))] if unused else []),
        *form.warnings,
    ]
    return Arrival(Character(0, name, side, notes, sheet), remarks)


def arrive_named(party: AnyParty, side: Side, name: str, given: Mapping[str, Given]) -> Arrival:
    """As ``arrive``, for a file that cannot be corrected by hand as a roster can: it may lack a name."""
    try:
        arrival = arrive(party, side, {**given, "name": Given(name or "?")})
    except RefusedValueError as error:
        column = party.rules.importer.columns.get(error.key)
        if not (column and column.is_extra and error.key in given):
            raise
        rest = arrive_named(party, side, name, {key: one for key, one in given.items() if key != error.key})
        return rest._replace(remarks=[*rest.remarks, LEFT_OUT(cause=error.reason)])
    return arrival if name else arrival._replace(remarks=[_("No name was found."), *arrival.remarks])


def spelled(column: Column, stat: Stat) -> Words | float:
    return column.choices[str(stat)][0] if column.kind == "choice" else stat
