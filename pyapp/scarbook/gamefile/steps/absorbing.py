"""The step ``absorb``: the player picks boxes and slots whose worth covers a hit."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from scarbook.gamefile.action import AMOUNT
from scarbook.gamefile.formulas.scope import local
from scarbook.gamefile.parts.boxes import BOX, WorthBoxes
from scarbook.gamefile.parts.slots import SlotRow, Slots
from scarbook.gamefile.run import Run, unused_name
from scarbook.gamefile.steps.reading import Act, Reading
from scarbook.gamefile.words import _
from scarbook.pack import Form, Joined, Option, Text, Words
from scarbook.play.taken_names import ANSWERS_OF_AN_ACTION

_NONE = "none"
_MOST_WAYS = 12
_MOST_ROWS_AT_ONCE = 4


class _Way(NamedTuple):
    boxes: tuple[int, ...]
    rows: tuple[SlotRow, ...]

    @property
    def key(self) -> str:
        return "+".join([*map(str, self.boxes), *(row.key for row in self.rows)])


class _Means:
    """What a character has left to take a hit with."""

    def __init__(self, run: Run, boxes: WorthBoxes | None, slots: Slots | None) -> None:
        view = run.view
        self.worths = {place: boxes.worth(view, place) for place in boxes.free(view)} if boxes else {}
        self.at_once = boxes.at_once.whole(view) if boxes else 0
        tracks = ("", boxes.name if boxes else "")
        self.all_rows = slots.rows if slots else {}
        free = [
            row
            for row in self.all_rows.values()
            if slots and row.track in tracks and slots.has_room(view, row)
        ]
        # A slot that serves this track alone is used before one that both tracks share.
        self.rows = sorted(free, key=lambda row: (row.worth, not row.track))

    def worth(self, way: _Way) -> int:
        return sum(self.worths[place] for place in way.boxes) + sum(row.worth for row in way.rows)

    def ways(self, amount: int) -> list[_Way]:
        """Those in which nothing is spare, the cheapest first."""
        found: dict[object, _Way] = {}
        for count in range(min(len(self.rows), _MOST_ROWS_AT_ONCE) + 1):
            for rows in combinations(self.rows, count):
                for boxes in self._covering(amount - sum(row.worth for row in rows)):
                    way = _Way(boxes, rows)
                    if not rows or self.worth(way) - rows[0].worth < amount:
                        found.setdefault(
                            (tuple(self.worths[one] for one in boxes), tuple(row.worth for row in rows)), way
                        )
        return sorted(found.values(), key=lambda way: (sum(row.worth for row in way.rows), self.worth(way)))[
            :_MOST_WAYS
        ]

    def _covering(self, amount: int) -> Iterator[tuple[int, ...]]:
        places = sorted(self.worths, key=self.worths.__getitem__)
        if amount <= 0:
            yield ()
            return
        singles = [(place,) for place in places if self.worths[place] >= amount and self.at_once > 0]
        yield from singles
        for count in range(2, min(self.at_once, len(places)) + 1) if not singles else ():
            for taken in (places[:count], places[-count:]):
                if sum(self.worths[place] for place in taken) >= amount:
                    yield tuple(taken)
                    return

    def told(self, way: _Way) -> Text:
        return Joined(
            [*(BOX(worth=self.worths[place]) for place in way.boxes), *(row.label for row in way.rows)], " + "
        )


def absorb(step: Reading) -> Act:
    """Afterwards ``excess`` is the amount if it was not absorbed, and otherwise 0."""
    entry, scope = step.entry, step.scope
    aims = [step.aim(one, "absorb") for one in entry["absorb"].each()]
    by = scope.number(entry["by"] or entry["by"].holding(AMOUNT))
    giving_up = entry["or_else"].label() or _("Not absorbed")
    for part in (one for aim in aims for one in aim.parts.values() if isinstance(one, Slots)):
        for key, row in part.rows.items():
            if key in (*scope.locals, *ANSWERS_OF_AN_ACTION, "way", "box"):
                row.entry.complain_of_taken(key)
    scope.locals["excess"] = local("excess")

    def act(run: Run) -> None:
        amount, parts = max(0, by.whole(run.view)), [aim.part(run) for aim in aims]
        boxes = next((one for one in parts if isinstance(one, WorthBoxes)), None)
        slots = next((one for one in parts if isinstance(one, Slots)), None)
        run.given = {**run.given, "excess": 0}
        if not amount:
            return
        run.need_the_table()
        way, names = _ask(run.table.form, _Means(run, boxes, slots), amount, giving_up)
        if way is None:
            run.given = {**run.given, "excess": amount}
            return
        if boxes and way.boxes:
            marked = (place for place, is_marked in enumerate(boxes.marked(run.view), 1) if is_marked)
            boxes.mark(run, [*marked, *way.boxes])
        for row, name in zip(way.rows, names, strict=True) if slots else ():
            slots.add(run, row, name)  # type: ignore[union-attr]

    return act


def _ask(form: Form, means: _Means, amount: int, giving_up: Words) -> tuple[_Way | None, Sequence[str]]:
    """A script may name the ``box``, and a text under each slot's own name, in the place of the ``way``."""
    asked = unused_name(form, "way")
    if (
        not form.answers.get(asked)
        and not {"way", "box"} & form.fields.keys()
        and any(form.answers.get(name) for name in ("box", *means.all_rows))
    ):
        return _spelled_out(form, means, amount)
    ways = {way.key: way for way in means.ways(amount)}
    options: dict[str, Words | Option] = {key: means.told(way) for key, way in ways.items()}
    picked = form.choice(
        asked,
        _("Absorb it with"),
        options | {_NONE: Option(giving_up, tone="grave")},
        None if ways else _NONE,
    )
    form.count_as_chosen(asked)
    if cheapest := next((key for key, way in ways.items() if not way.rows), None):
        form.suggest(asked, cheapest)
    form.check()
    way = ways.get(picked)
    names = (
        [form.text(unused_name(form, row.key), row.label, example=_("What is it?")) for row in way.rows]
        if way
        else []
    )
    form.check()
    return way, names


def _spelled_out(form: Form, means: _Means, amount: int) -> tuple[_Way, Sequence[str]]:
    free = {str(place): BOX(worth=worth) for place, worth in means.worths.items()}
    given = form.answers.get("box") or []
    if type(given) is int and means.at_once > 1:
        # Where several boxes are ticked at once, a number says how many.
        given = list(free)[:given] if given <= len(free) else [0]
    form.answers = {
        **form.answers,
        "box": [str(one) for one in (given if isinstance(given, list | tuple) else [given])],
    }
    boxes = tuple(map(int, form.several("box", _("Absorb it with"), free, required=False)))
    rows: dict[SlotRow, str] = {}
    for key, asked in means.all_rows.items():
        if form.answers.get(key):
            name = form.text(key, asked.label)
            like = (
                row
                for row in (*([asked] if asked in means.rows else []), *means.rows)
                if row.worth == asked.worth and row not in rows
            )
            if row := next(like, None):
                rows[row] = name
            else:
                form.reject(key, _("That slot is taken."))
    way = _Way(boxes, tuple(rows))
    if len(boxes) > means.at_once:
        form.reject("box", _("Boxes allowed for one hit: {n}.", n=means.at_once))
    elif form.complete and means.worth(way) < amount:
        form.reject("box", _("That absorbs only {worth} of {amount}.", worth=means.worth(way), amount=amount))
    form.check()
    return way, list(rows.values())
