"""Hit locations: a list that parts repeat over, with a die to pick one and a place in a figure."""

from collections.abc import Mapping
from typing import get_args

from scarbook.gamefile import limits
from scarbook.gamefile.parts.tables import range_in_words, read_range
from scarbook.gamefile.text.entries import Entry, spoken
from scarbook.gamefile.text.problems import TOO_MANY_DICE
from scarbook.gamefile.words import _
from scarbook.pack import ROLL, Form, Label, Option, Pool, Words
from scarbook.widgets.figures import Limb

LOCATION = "location"
_DIE = "location_roll"
_MOST = 24
_LIMBS: tuple[Limb, ...] = get_args(Limb)
_ALSO_CALLED = {"chest": "torso", "body": "torso", "belly": "abdomen"}


class Locations:
    """Each is a label, or has a ``label``, the ``roll`` that picks it and where it is ``drawn``."""

    def __init__(self, entry: Entry, dice: Entry) -> None:
        self.labels: dict[str, Label] = {}
        self._ranges: dict[str, tuple[int, int]] = {}
        drawn: dict[str, str] = {}
        if isinstance(entry.value, list):
            entry = entry.holding({one.word(): {} for one in entry.each()})
        for key, one in entry.items(_MOST):
            if one.is_name(key):
                own = (
                    one.allowing("label", "roll", "drawn")
                    if isinstance(one.value, dict)
                    else one.holding({"label": one.value})
                )
                self.labels[key] = own["label"].label(spoken(key))
                drawn[key] = own["drawn"].one_of(_LIMBS) or _ALSO_CALLED.get(key, key)
                if own["roll"]:
                    self._ranges[key] = read_range(own["roll"], None)
        self.limbs = _limbs(drawn)
        self.places = {key: _in_threes(place) for place, key in enumerate(drawn)}
        self._dice = self._read_dice(entry, dice)

    def ask(self, form: Form) -> str:
        options: dict[str, Words | Option] = {
            key: Option(label, range_in_words(*self._ranges[key]) if key in self._ranges else None)
            for key, label in self.labels.items()
        }
        if self._dice is None:
            return form.choice(LOCATION, _("Location"), options)
        picked = form.choice(LOCATION, _("Location"), options | {_DIE: _("Roll it")}, _DIE)
        form.left_to_die(LOCATION, _DIE, None)
        if picked != _DIE:
            return picked
        form.answers = {**form.answers, _DIE: form.answers.get(_DIE) or ROLL}
        total = form.roll(_DIE, _("Location"), self._dice).total
        landed = next(key for key, (low, high) in self._ranges.items() if low <= total <= high)
        if _DIE not in form.missing | form.problems:
            form.left_to_die(LOCATION, _DIE, landed)
        return landed

    def _read_dice(self, entry: Entry, written: Entry) -> Pool | None:
        if not self._ranges:
            return None
        top = max(low if high == limits.NUMBER else high for low, high in self._ranges.values())
        size, _d, sides = written.word(f"1d{top}").lower().partition("d")
        if not (size or "1").isdecimal() or not sides.isdecimal() or len(size + sides) > 6:
            written.complain(_("Write plain dice here, such as `2d6`."))
            return None
        dice = Pool(int(size or 1), int(sides))
        if not (1 <= dice.size <= limits.DICE and 2 <= dice.sides <= limits.SIDES):
            (written or entry).complain(TOO_MANY_DICE)
            return None
        for total in range(dice.least, dice.most + 1):
            if sum(low <= total <= high for low, high in self._ranges.values()) != 1:
                entry.complain(_("A roll of {n} has to lead to exactly one location.", n=total))
                return None
        return dice


def _limbs(drawn: Mapping[str, str]) -> dict[str, Limb]:
    """Empty unless each location has a limb of its own."""
    limbs = {key: limb for key, name in drawn.items() for limb in _LIMBS if limb == name}
    return limbs if len({*limbs.values()}) == len(drawn) else {}


def _in_threes(place: int) -> tuple[int, int, int]:
    return 1 + place // 3, 1 + place % 3 * 2, 2
