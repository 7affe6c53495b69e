"""A command as it was played: enough to play it again without a die, and with the same ids and names."""

from collections import deque
from collections.abc import Container, Iterable, Mapping
from typing import Any, NamedTuple

from scarbook.play.dice import Dice
from scarbook.play.dice.tray import Fallen


class Naming(NamedTuple):
    """A new character's name, the number that the app put after it or 0, and its first name if another."""

    stem: str
    number: int
    first_name: str


class Record(NamedTuple):
    """``command`` holds what the person chose, with the faces of the rolls that they left to the app.

    ``ids`` are those given out, by whom or what they were asked for ("" for the command itself). ``dice`` are
    the faces that the clock threw, by character and command, then by field; ``None`` if it had no dice.
    ``names`` are those of the new characters, by id.
    """

    command: dict[str, Any]
    ids: dict[str, list[int]]
    dice: dict[str, dict[str, list[int]]] | None
    names: Mapping[str, Naming] = {}

    def stored(self) -> dict[str, Any]:
        return {name: part for name, part in self._asdict().items() if part != {}}

    @classmethod
    def restored(cls, data: object) -> "Record":
        """Raises ``ValueError`` for anything that ``stored`` could not have written."""
        if isinstance(data, dict):
            command, ids, dice, names = (data.get(name, {}) for name in cls._fields)
            has_dice = dice is None or (isinstance(dice, dict) and all(map(_lists_numbers, dice.values())))
            has_names = isinstance(names, dict) and all(map(_is_naming, names, names.values()))
            if command and isinstance(command, dict) and _lists_numbers(ids) and has_dice and has_names:
                return cls(command, ids, dice, {who: Naming(*one) for who, one in names.items()})
        raise ValueError("log: a record is malformed")


def _is_naming(who: str, data: object) -> bool:
    return who.isdecimal() and isinstance(data, list) and [*map(type, data)] == [str, int, str]


def _lists_numbers(data: object) -> bool:
    return isinstance(data, dict) and all(
        isinstance(items, list) and all(type(item) is int for item in items) for items in data.values()
    )


class Used(NamedTuple):
    """What other steps have claimed: the highest id, and numbered names."""

    last_id: int = 0
    names: Container[str] = ()


class Recording:
    """Notes ids, names and the clock's dice while a command runs, and repeats those of an ``earlier`` run.

    What the earlier run did not need avoids all that is ``used``, since later steps will claim theirs.
    """

    def __init__(
        self, earlier: Record | None = None, used: Used | None = None, clock_dice: Dice | None = None
    ) -> None:
        self.is_replay = earlier is not None
        self.used = used or Used()
        self.ids: dict[str, list[int]] = {}
        self.names: dict[str, Naming] = {}
        self.dice: dict[str, dict[str, list[int]]] | None = {}
        # Throws what the clock needs beyond the earlier run's faces, in the place of the form's dice.
        self.clock_dice = clock_dice
        # Each character as it was set on the way, with the clock of that moment.
        self.trail: list[tuple[Any, Any]] = []
        self.fallen: Fallen = []
        earlier = earlier or Record({}, {}, None)
        self.earlier_names = {int(who): naming for who, naming in earlier.names.items()}
        self._had_dice = earlier.dice is not None
        self._earlier_ids = {owner: deque[int | None](ids) for owner, ids in earlier.ids.items()}
        self._earlier_dice = {
            owner: {name: deque(faces) for name, faces in fields.items()}
            for owner, fields in (earlier.dice or {}).items()
        }

    def new_id(self, owner: str, last_id: int) -> int:
        earlier = self._earlier_ids.get(owner)
        given = (earlier and earlier.popleft()) or max(last_id, self.used.last_id) + 1
        self.ids.setdefault(owner, []).append(given)
        return given

    def give_again(self, ids: Iterable[int | None]) -> None:
        """The command's own next ids, where it knows better than their order. ``None`` is a new one."""
        self._earlier_ids[""] = deque(ids)

    def lets_the_clock_roll(self, *, has_dice: bool) -> bool:
        """A replay rolls where the earlier run did, whatever dice are at hand now."""
        if not (self._had_dice if self.is_replay else has_dice):
            self.dice = None
        return self.dice is not None

    def earlier_faces(self, who: int, do: object) -> dict[str, deque[int]]:
        return self._earlier_dice.get(f"{who} {do}", {})

    def note_faces(self, who: int, do: object, rolled: dict[str, list[int]]) -> None:
        if self.dice is not None:
            for name, faces in rolled.items():
                self.dice.setdefault(f"{who} {do}", {}).setdefault(name, []).extend(faces)
