"""What all parts have in common."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from typing import ClassVar, NamedTuple

from scarbook.gamefile.formulas.formula import Formula
from scarbook.gamefile.formulas.names import Names
from scarbook.gamefile.formulas.scope import Scope
from scarbook.gamefile.model import Sheet
from scarbook.gamefile.parts.effects import STATUSES, Active
from scarbook.gamefile.run import Run
from scarbook.gamefile.text.entries import Entry
from scarbook.gamefile.view import View, word_in
from scarbook.gamefile.words import _
from scarbook.pack import Label, Points, Text, Words
from scarbook.widgets import Action, Tone, Widget, open_sheet
from scarbook.widgets.icons import ICONS, lucide
from scarbook.words import bracketed

SET_BY_HAND = "part.set"


class Harm(NamedTuple):
    """So many points, perhaps of a ``kind`` of box, or with the ``name`` of a wound."""

    amount: int
    kind: str = ""
    name: str = ""


class Part:
    """Its methods get a view or a run that is at one of its places."""

    KEYS: ClassVar[tuple[str, ...]] = ()
    # Which steps can aim at it, besides ``clear``.
    VERBS: ClassVar[tuple[str, ...]] = ()
    # The entry that says what happens when it can take no more.
    LIMIT: ClassVar[str] = ""

    def __init__(self, name: str, entry: Entry, names: Names) -> None:
        self.name, self.entry = name, entry.allowing("label", "was", "hidden", *self.KEYS)
        usual = next((words for status, words in STATUSES.items() if status == name), name)
        self.label = entry["label"].label_or(Label({}) if entry["hidden"].switch() else usual)
        self.over = entry["over"].one_of([key for key, places in names.lists.items() if places]) or ""
        self.places = names.lists[self.over] if self.over else {}
        self.shared, self.hidden = entry["shared"].switch(), entry["hidden"].switch()
        self.icon = lucide(entry["icon"].one_of(ICONS) or "") or None
        self.show = (
            {True: "card", False: ""}[shown]
            if isinstance(shown := entry["show"].value, bool)
            else entry["show"].one_of(("card", "board", "first", "if_any"))
        )
        # Its name in an earlier version of the file.
        self.was = entry["was"].word()
        self.scope = Scope(names, for_party=self.shared, over=self.over)
        # Whether it has to be whole for the character to count as unhurt.
        self.wounds = entry["wound"].switch()
        self.overflow: Part | None = None
        # What is done when it reaches its limit, given the points that did not fit, and when it leaves it.
        self.at_limit: Callable[[Run, int], None] | None = None
        self.off_limit: Callable[[Run], None] | None = None
        self.kinds: Mapping[str, Text] = {}
        if self.shared and self.over:
            entry["over"].complain(_("What the party shares cannot repeat."))

    def values(self) -> Mapping[str, Callable[[], Formula]]:
        """By name, what reads each. That may have to wait for other names."""
        return {}

    def finish(self) -> None:
        """Read the formulas that no value rests on."""

    def status_rests_on(self) -> Iterable[Formula] | None:
        """The formulas that say whether one of its effects holds, if any of those has a ``status``."""
        return None

    def views(self, view: View) -> list[View]:
        return [view.with_given({self.over: place}) for place in self.places] if self.over else [view]

    def place(self, view: View) -> str:
        return word_in(view.given, self.over) if self.over else ""

    def key(self, view: View) -> str:
        return f"{self.name}.{self.place(view)}" if self.over else self.name

    def once(self, formula: Formula) -> Formula:
        """The same formula, worked out only once for each sheet and place."""
        inner, over = formula.work_out, self.over

        def work_out(view: View) -> object:
            key = (inner, self.place(view)) if over else inner
            if key not in view.known:
                view.known[key] = inner(view)
            return view.known[key]

        return formula._replace(work_out=work_out) if formula.constant is None else formula

    def title(self, view: View) -> Text:
        return self.titles.get(self.place(view), self.label)

    @cached_property
    def titles(self) -> Mapping[str, Text]:
        return {place: bracketed(self.label, label) for place, label in self.places.items()}

    def holder(self, view: View) -> Sheet:
        return view.shared if self.shared else view.sheet

    def by_hand(self, view: View) -> Action:
        place = {"place": self.place(view)} if self.over else {}
        return open_sheet(SET_BY_HAND, **({} if self.shared else view.who), part=self.name, **place)

    def hurt(self, run: Run, harm: Harm) -> int:
        """Returns what did not fit."""
        raise NotImplementedError

    def heal(self, run: Run, harm: Harm) -> None:
        raise NotImplementedError

    def clear(self, run: Run) -> None:
        """Back to how a new character has it."""
        raise NotImplementedError

    def ask_by_hand(self, run: Run) -> None:
        raise NotImplementedError

    def can_be_set(self, view: View) -> bool:
        """Whether ``ask_by_hand`` has anything to ask."""
        return True

    def is_at_limit(self, view: View) -> bool:
        return False

    def moved(self, run: Run, before: View, excess: int) -> None:
        """After any change. A rest that has begun starts anew with new harm."""
        if self.entry["recovers"] and self.lost(run.view) > self.lost(before):
            rest = f"{self.name}.rests"
            timers = (
                one
                for one in run.sheet.timers
                if not (one.name.startswith(rest) and one.given.get(self.over, "") == self.place(before))
            )
            run.change(timers=tuple(timers))
        if self.at_limit:
            self.follow_limit(run, excess, was=self.is_at_limit(before))

    def follow_limit(self, run: Run, excess: int = 0, *, was: bool) -> None:
        is_now = self.is_at_limit(run.view)
        if self.at_limit and is_now and not was:
            self.at_limit(run, excess)
        elif self.off_limit and was and not is_now:
            self.off_limit(run)

    def is_touched(self, view: View) -> bool:
        return self.lost(view) > 0

    def can_recover(self, view: View) -> bool:
        return self.is_touched(view)

    def lost(self, view: View) -> float:
        """The share of it that is gone."""
        return 0

    def active(self, view: View) -> Iterator[Active]:
        return iter(())

    def widgets(self, view: View) -> list[Widget]:
        return []

    def on_the_board(self, view: View) -> Words:
        return ""

    def points(self, view: View) -> Points | None:
        """For a bar on the board, and the curve among the scars."""
        return None

    def pips(self, view: View) -> list[tuple[Tone, bool]]:
        return []


def tone_of(lost: float) -> Tone:
    return "good" if lost <= 0 else "mild" if lost < 1 / 2 else "serious" if lost < 3 / 4 else "grave"
