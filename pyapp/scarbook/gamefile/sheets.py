"""Reading what a sheet is made of: the lists, settings and parts, and the names that formulas can use."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from scarbook.gamefile import limits
from scarbook.gamefile.fields import read_options
from scarbook.gamefile.formulas.formula import Formula, constant, made_of
from scarbook.gamefile.formulas.names import Declared, Names
from scarbook.gamefile.locations import LOCATION, Locations
from scarbook.gamefile.parts.boxes import Boxes, WorthBoxes
from scarbook.gamefile.parts.effects import STATUSES, Active, Status
from scarbook.gamefile.parts.gauges import Counter, Gauge, Pool
from scarbook.gamefile.parts.part import Part
from scarbook.gamefile.parts.slots import Slots
from scarbook.gamefile.parts.states import State
from scarbook.gamefile.parts.stats import Stat
from scarbook.gamefile.parts.tables import Table
from scarbook.gamefile.text.entries import Entry, spoken
from scarbook.gamefile.view import View, remembered
from scarbook.gamefile.words import _
from scarbook.pack import Amount, Ruling, Switch
from scarbook.play.taken_names import ANSWERS_OF_A_CHARACTER, ANSWERS_OF_A_PARTY


def _boxes(name: str, entry: Entry, names: Names) -> Part:
    return (WorthBoxes if entry["worth"] else Boxes)(name, entry, names)


SECTIONS: dict[str, Callable[[str, Entry, Names], Part]] = {
    "stats": Stat,
    "pools": Pool,
    "counters": Counter,
    "boxes": _boxes,
    "slots": Slots,
    "states": State,
    "tables": Table,
}
_WORST_FIRST = tuple(reversed(STATUSES))


class Layout:
    """``below`` gives the status in the game that an add-on stands on."""

    def __init__(self, file: Entry, names: Names, below: Formula | None = None) -> None:
        self.names = names
        names.lists |= {name: read_options(entry) for name, entry in file["lists"].named()}
        if names.lists.pop("status", None) is not None:
            file["lists"]["status"].complain_of_taken("status")
        self.locations = Locations(file["locations"], file["location_dice"]) if file["locations"] else None
        if self.locations and self.locations.labels:
            names.lists[LOCATION] = self.locations.labels
        else:
            self.locations = None
        self.rulings = [self._read_setting(name, entry) for name, entry in file["settings"].named()]
        self.parts: dict[str, Part] = {}
        self._read_parts(file)
        self._own = {name: part for name, part in self.parts.items() if not part.shared}
        # One that lies on the body has the figure drawn, even while it is off.
        self._idle_until_started = {
            name
            for name, part in self._own.items()
            if isinstance(part, State) and not part.is_derived and part.over != LOCATION
        }
        self._declare(file, below or constant("up", "text"))
        names.read_all()
        self.status = names.look_up("status")
        for part in self.parts.values():
            part.finish()
        self.asked = [stat for part in self.parts.values() if (stat := _asked_for(part))]
        for stat in self.asked:
            stat.finish()
            for name in stat.answer_names.values():
                if name in ANSWERS_OF_A_CHARACTER:
                    stat.entry.complain_of_taken(name)

    @remembered
    def in_play(self, view: View) -> Sequence[Part]:
        """A character's own parts, without the states that have not been started, which are most."""
        started = {key.partition(".")[0] for key in (*view.sheet.marks, *view.sheet.dice)}
        idle = self._idle_until_started - started
        return [part for name, part in self._own.items() if name not in idle]

    @remembered
    def active(self, view: View) -> Sequence[Active]:
        own = (part for part in self.in_play(view) if not isinstance(part, Stat))
        return [one for part in own for placed in part.views(view) for one in part.active(placed)]

    def _read_setting(self, name: str, entry: Entry) -> Ruling:
        entry = (
            entry.allowing("label", "about", "default", "min", "max")
            if isinstance(entry.value, dict)
            else entry.holding({"default": entry.value})
        )
        if name in ANSWERS_OF_A_PARTY:
            entry.complain_of_taken(name)
        label, default = entry["label"].label(spoken(name)), entry["default"]
        alternative: Switch | Amount
        if type(default.value) is int:
            low = entry["min"].whole(min(0, default.whole(0)))
            high = entry["max"].whole(max(999, low, default.whole(0)), low=low)
            alternative = Amount(name, label, default.whole(low, low, high), low, high)
        else:
            alternative = Switch(name, label, default.switch())
        self.names.declare(
            name,
            Declared(
                entry, lambda: Formula(lambda view: alternative.of(view.party)), shared=True, is_public=False
            ),
        )
        is_optional = alternative.default is False
        return Ruling(
            name, label, entry["about"].label() or label, "ours", (alternative,), is_optional=is_optional
        )

    def _read_parts(self, file: Entry) -> None:
        count = 0
        for section in (key for key, _entry in file.items() if key in SECTIONS):
            for name, entry in file[section].named():
                part = SECTIONS[section](name, entry, self.names)
                count += max(1, len(part.places))
                if name in self.parts:
                    entry.complain_of_taken(name)
                elif count > limits.PARTS:
                    entry.complain(_("The file has too many parts. The limit is {n}.", n=limits.PARTS))
                    return
                else:
                    self.parts[name] = part
        named = {
            one.value
            for part in self.parts.values()
            for key in (part.LIMIT, "then")
            for one in part.entry[key].each()
            if isinstance(one.value, str)
        }
        for status in ("down", "dying", "dead"):
            if status not in (*self.parts, *self.names) and (status == "dead" or status in named):
                self.parts[status] = State(
                    status, file.holding({"status": status, "by_hand": status != "dead"}), self.names
                )

    def _declare(self, file: Entry, below: Formula) -> None:
        """What these read of the party has to be known to ``Home.known_of``."""
        names = self.names
        built_in: Mapping[str, Callable[[], Formula]] = {
            "status": partial(self._read_status, below),
            "enemy": lambda: Formula(
                lambda view: view.character is not None and view.character.side == "enemy"
            ),
            "in_fight": lambda: Formula(_is_in_a_fight),
        }
        for name, read in built_in.items():
            names.declare(name, Declared(file, read, shared=name == "in_fight", is_public=name == "status"))
        for part in self.parts.values():
            for name, read in part.values().items():
                # A stat may well be called what a maximum is called by itself.
                if name != f"{part.name}_max" or name not in self.parts:
                    names.declare(name, Declared(part.entry, read, part.over, part.shared))

    def _read_status(self, below: Formula) -> Formula:
        resting = {
            part: list(on)
            for part in self.parts.values()
            if not part.shared and (on := part.status_rests_on()) is not None
        }

        def work_out(view: View) -> Status:
            found = {
                below(view),
                *(
                    one.effect.status
                    for part in resting
                    for placed in part.views(view)
                    for one in part.active(placed)
                ),
            }
            return next(status for status in _WORST_FIRST if status in found)

        pieces = (one for formulas in resting.values() for one in formulas)
        return made_of(work_out, "text", *pieces)._replace(options=dict(STATUSES.items()))


def _is_in_a_fight(view: View) -> bool:
    fight = view.party.fight
    return fight is not None and (view.character is None or view.character.id in fight.order)


def _asked_for(part: Part) -> Stat | None:
    if isinstance(part, Gauge):
        return part.own_stat
    return part if isinstance(part, Stat) and not part.is_derived and not part.hidden else None
