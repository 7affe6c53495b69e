"""What all readers share: the creature in the making, and forgiving looks at a file's values."""

from collections.abc import Mapping
from typing import Any

from scarbook.importing.found import Reading
from scarbook.play.attacks.commands import MOST_ATTACKS
from scarbook.play.characters.creatures import Creature
from scarbook.play.forms.form import NAME_LIMIT, NOTES_LIMIT
from scarbook.play.forms.notation import read_pool
from scarbook.play.forms.typed import BadInputError
from scarbook.play.importing.given import Given, shortened
from scarbook.play.party import Side
from scarbook.words import Text, _, listed

_NOT_READ = _("{name}: this could not be read: “{part}”")
_ROOM_FOR_A_NUMBER = 5


class Draft:
    """A creature while it is being read."""

    def __init__(self, name: Given, side: Side = "enemy") -> None:
        self.name, self.side = name.label or "?", side
        self.stats: dict[str, Any] = {}
        self.hit_dice = ""
        self.notes: list[str] = []
        self.doubts: list[Text] = [] if name.label else [_("No name was found.")]
        self.passed_over: list[str] = []
        self._attacks: dict[str, Mapping[str, Any]] = {}

    def not_read(self, name: str, part: object) -> None:
        self.doubts.append(_NOT_READ(name=shortened(name), part=shortened(str(part), 2 * NAME_LIMIT)))

    def assume(self, *what: str) -> None:
        self.doubts.append(_("Not given, so assumed: {values}", values=listed(what)))

    def only_note(self, note: str) -> None:
        self.notes.append(note)
        doubt = _("This is only in the notes, for you to apply: {note}")
        self.doubts.append(doubt(note=shortened(note, 3 * NAME_LIMIT)))

    def add_attack(self, name: str, answers: Mapping[str, Any]) -> None:
        name = stem = shortened(name, NAME_LIMIT - _ROOM_FOR_A_NUMBER) or "?"
        for number in range(2, MOST_ATTACKS + 2):
            if self._attacks.get(name, answers) != answers:
                name = f"{stem} ({number})"
        if name in self._attacks or len(self._attacks) < MOST_ATTACKS:
            self._attacks[name] = answers
        else:
            self.doubts.append(
                _("{name} is left out. Attacks allowed: {limit}.", name=name, limit=MOST_ATTACKS)
            )

    def set_hit_points(self, average: int, dice: object) -> None:
        """Some tools leave out the bonus of the hit dice, which the average tells."""
        self.stats["max_hp"] = average
        if not (written := "".join(str(dice or "").split()).strip("()").replace("−", "-")):
            return
        try:
            pool = read_pool(written)
            lacking = average - (pool.least + pool.most) // 2
            if lacking and written.replace("d", "").isdecimal():
                read_pool(written := f"{written}{lacking:+}")
            self.hit_dice = written
        except BadInputError:
            self.not_read("HP", dice)

    def done(self) -> Reading:
        attacks = tuple({"name": name, **answers} for name, answers in self._attacks.items())
        notes = "\n".join(shortened(one, NOTES_LIMIT // 6) for one in self.notes[:5])
        creature = Creature(self.name, self.stats, attacks, self.hit_dice, notes)
        return Reading(creature, self.side, self.doubts, list(dict.fromkeys(self.passed_over)))


def needed(given: Given, low: int, high: int) -> int:
    if not given.found:
        raise given.refused(_("This value is missing."))
    return given.whole(low, high)


def inside(given: Given, key: str) -> Given:
    """For what only some versions of a tool wrap in an object."""
    return given.at(key) if given.at(key).found else given


def words_in(given: Given) -> str:
    return given.value if isinstance(given.value, str) else ""


def values_in(given: Given) -> list[Given]:
    """Of a list or an object. Tools write an empty one as "" or null too."""
    if isinstance(given.value, dict):
        return [given.at(key) for key in given.value]
    return given.each() if given.found else []
