"""Rows of boxes: plain ones, kinds that push each other out, and boxes that each have a worth."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property, partial
from itertools import compress
from typing import ClassVar

from scarbook.gamefile import limits, phrases
from scarbook.gamefile.fields import read_options
from scarbook.gamefile.formulas.formula import Formula, constant, made_of
from scarbook.gamefile.formulas.names import Names
from scarbook.gamefile.formulas.scope import local
from scarbook.gamefile.parts import effects
from scarbook.gamefile.parts.bands import Banded
from scarbook.gamefile.parts.effects import Active
from scarbook.gamefile.parts.part import Harm, tone_of
from scarbook.gamefile.run import Run
from scarbook.gamefile.text.entries import Entry
from scarbook.gamefile.view import View
from scarbook.gamefile.words import _
from scarbook.pack import Joined, Points, Text, dotted
from scarbook.play.taken_names import ANSWERS
from scarbook.widgets import Icon, Tone, Widget, box, boxes, text
from scarbook.words import bracketed

BOX = _.phrase("box", "box {worth}")
_FREE = _("free")
_MARKED = _("marked")
_MOST_KINDS = 4
# The worst kind is crossed.
_LIGHTER_MARKS: tuple[Icon, ...] = ("slash", "plus", "asterisk")


class Row(Banded):
    """What both sorts share."""

    KEYS: ClassVar[tuple[str, ...]] = ("size", "over", "wound", "icon", "bands", "recovers", *effects.KEYS)

    def __init__(self, name: str, entry: Entry, names: Names) -> None:
        super().__init__(
            name, entry if isinstance(entry.value, dict) else entry.holding({"size": entry.value}), names
        )
        self.wounds = self.entry["wound"].switch(default=True)

    @cached_property
    def size(self) -> Formula:
        entry = self.entry["size"].needed()
        if type(entry.value) is int:
            entry.whole(1, 1, limits.BOXES)
        size = self.scope.number(entry)
        return self.once(made_of(lambda view: max(0, min(limits.BOXES, size.whole(view))), "number", size))

    def values(self) -> Mapping[str, Callable[[], Formula]]:
        return {f"{self.name}_max": lambda: self.size, **super().values()}

    def can_be_set(self, view: View) -> bool:
        return bool(self.size(view))

    def lost(self, view: View) -> float:
        return float(self.level(view) / max(1, self.size(view)))

    def points(self, view: View) -> Points:
        return Points(self.title(view), self.size(view) - self.level(view), self.size(view))

    def headed(self, view: View, drawn: list[Widget], *more: Text) -> list[Widget]:
        count = _(
            "{what}: {value} of {maximum} marked",
            what=self.title(view),
            value=self.level(view),
            maximum=self.size(view),
        )
        return [text(bracketed(count, *more), "muted"), boxes(drawn, told=self.title(view))] if drawn else []


class Boxes(Row):
    """``kinds`` run from the lightest to the worst. In a full row, a further point makes a box worse."""

    KEYS = (*Row.KEYS, "kinds", "every", "overflow", "at_full")
    VERBS = ("hurt", "heal", "add", "take")
    LIMIT = "at_full"

    def __init__(self, name: str, entry: Entry, names: Names) -> None:
        super().__init__(name, entry, names)
        self.kinds = read_options(self.entry["kinds"])
        self._kinds = list(self.kinds) or [""]
        self._every = self.entry["every"].whole(0, 1, limits.BOXES)
        for kind in self.entry["kinds"].within(list(self.kinds), _MOST_KINDS):
            if kind in (*ANSWERS, "part", "place"):
                self.entry["kinds"].complain_of_taken(kind)

    @cached_property
    def level(self) -> Formula:
        return self.once(made_of(lambda view: sum(self.counts(view).values()), "number", self.size))

    def values(self) -> Mapping[str, Callable[[], Formula]]:
        def of_kind(kind: str) -> Formula:
            return made_of(lambda view: self.counts(view)[kind], "number", self.size)

        kinds = {f"{self.name}_{kind}": partial(of_kind, kind) for kind in self.kinds}
        return {self.name: lambda: self.level, **kinds, **super().values()}

    def hurt(self, run: Run, harm: Harm) -> int:
        counts, left = self.counts(run.view), harm.amount
        dealt = self._kinds.index(harm.kind) if harm.kind in self._kinds else 0
        counts[self._kinds[dealt]] += (fitting := min(left, self.size(run.view) - sum(counts.values())))
        left -= fitting
        for light, kind in enumerate(self._kinds[:-1]):
            turned = min(left, counts[kind])
            counts[kind] -= turned
            counts[self._kinds[max(light + 1, dealt)]] += turned
            left -= turned
        self._set(run, counts, left)
        return left

    def heal(self, run: Run, harm: Harm) -> None:
        counts, left = self.counts(run.view), harm.amount
        for kind in [harm.kind] if harm.kind in self.kinds else self._kinds:
            healed = min(left, counts[kind])
            counts[kind], left = counts[kind] - healed, left - healed
        self._set(run, counts)

    def clear(self, run: Run) -> None:
        self._set(run, dict.fromkeys(self._kinds, 0))

    def ask_by_hand(self, run: Run) -> None:
        form, view = run.table.form, run.view
        counts = {
            kind: form.number(
                kind or "value", self.kinds.get(kind, self.title(view)), 0, self.size(view), count
            )
            for kind, count in self.counts(view).items()
        }
        form.count_as_chosen(*form.fields)
        if sum(counts.values()) > self.size(view):
            form.reject(self._kinds[0], _("Boxes in this row: {n}.", n=self.size(view)))
        form.check()
        self._set(run, counts)

    def is_at_limit(self, view: View) -> bool:
        return bool(self.counts(view)[self._kinds[-1]] >= self.size(view) > 0)

    def active(self, view: View) -> Iterator[Active]:
        for one in super().active(view):
            if one.effect is not self.effect or not self._every:
                yield one
            elif times := self.level(view) // self._every:
                yield one._replace(times=times)

    def pips(self, view: View) -> list[tuple[Tone, bool]]:
        return [(tone, kind is not None) for kind, tone in self._in_order(view)]

    def widgets(self, view: View) -> list[Widget]:
        marks = dict(zip(self._kinds[:-1], _LIGHTER_MARKS, strict=False))
        title, action = self.title(view), self.by_hand(view)
        called = {None: dotted(title, _FREE)} | {
            one: dotted(title, self.kinds.get(one, _MARKED)) for one in self._kinds
        }
        drawn = [
            box(called[kind], action, tone, filled=kind is not None, icon=marks.get(kind or ""))
            for kind, tone in self._in_order(view)
        ]
        counts = self.counts(view)
        return self.headed(
            view,
            drawn,
            *(Joined([counts[kind], label], " ") for kind, label in self.kinds.items() if counts[kind]),
        )

    def _in_order(self, view: View) -> list[tuple[str | None, Tone]]:
        """Each box's kind, which for a free one is ``None``, and its tone."""
        size = self.size(view)
        marked = [kind for kind, count in reversed(self.counts(view).items()) for _box in range(count)]
        kinds = [*marked, *[None] * (size - len(marked))]
        if not self.kinds:
            return [(kind, tone_of(place / size)) for place, kind in enumerate(kinds, 1)]
        tones: dict[str | None, Tone] = {None: "plain", self._kinds[0]: "mild"}
        tones[self._kinds[-1]] = "grave"
        return [(kind, tones.get(kind, "serious")) for kind in kinds]

    def _key_of(self, view: View, kind: str) -> str:
        return f"{self.key(view)}.{kind}" if kind else self.key(view)

    def counts(self, view: View) -> dict[str, int]:
        """In a row that has shrunk, the worst stay in view."""
        counts, room = dict.fromkeys(self._kinds, 0), self.size(view)
        for kind in reversed(self._kinds):
            counts[kind] = max(0, min(room, view.sheet.marks.get(self._key_of(view, kind), 0)))
            room -= counts[kind]
        return counts

    def _set(self, run: Run, counts: Mapping[str, int], excess: int = 0) -> None:
        view = run.view
        old, band = self.counts(view), self.band(view)
        for kind, count in counts.items():
            if count != old[kind]:
                run.put("marks", self._key_of(view, kind), count)
                what = bracketed(self.title(view), self.kinds.get(kind, ""))
                run.tell_change(what, old[kind], count, better=count < old[kind])
        self.tell_band(run, band)
        self.moved(run, view, excess)


class WorthBoxes(Row):
    """Its value is a list of switches. Only ``absorb`` marks it."""

    KEYS = (*Row.KEYS, "worth", "at_once")
    VERBS = ("absorb", "heal")

    @cached_property
    def marked(self) -> Formula:
        def work_out(view: View) -> tuple[bool, ...]:
            return tuple(
                f"{self.key(view)}.{place}" in view.sheet.marks for place in range(1, self.size(view) + 1)
            )

        return self.once(made_of(work_out, "numbers", self.size))

    @cached_property
    def level(self) -> Formula:
        return made_of(lambda view: sum(self.marked(view)), "number", self.marked)

    def values(self) -> Mapping[str, Callable[[], Formula]]:
        return {self.name: lambda: self.marked, **super().values()}

    def finish(self) -> None:
        super().finish()
        scope = self.scope.copy()
        scope.locals["box"] = local("box")
        self._worth = scope.number(self.entry["worth"])
        self.at_once = self.scope.number(self.entry["at_once"], constant(1))

    def worth(self, view: View, place: int) -> int:
        return max(1, self._worth.whole(view.with_given({**view.given, "box": place})))

    def lost(self, view: View) -> float:
        if not any(marked := self.marked(view)):
            return 0
        worths = [self.worth(view, place) for place in range(1, len(marked) + 1)]
        return sum(compress(worths, marked)) / sum(worths)

    def free(self, view: View) -> list[int]:
        return [place for place, is_marked in enumerate(self.marked(view), 1) if not is_marked]

    def mark(self, run: Run, places: list[int]) -> None:
        """These, and no others."""
        view = run.view
        for place, was in enumerate(self.marked(view), 1):
            if was != (place in places):
                run.put("marks", f"{self.key(view)}.{place}", int(not was))
                what = bracketed(self.title(view), BOX(worth=self.worth(view, place)))
                run.tell((phrases.FREED if was else phrases.SAID)(what=what))

    def heal(self, run: Run, harm: Harm) -> None:
        """Frees the largest boxes that the amount covers."""
        view, left = run.view, harm.amount
        worths = {place: self.worth(view, place) for place, is_on in enumerate(self.marked(view), 1) if is_on}
        for place in sorted(worths, key=lambda one: (worths[one], one), reverse=True):
            if worths[place] <= left:
                left -= worths.pop(place)
        self.mark(run, list(worths))

    def clear(self, run: Run) -> None:
        if self.level(run.view):
            prefix = f"{self.key(run.view)}."
            run.change(marks={key: one for key, one in run.sheet.marks.items() if not key.startswith(prefix)})
            run.tell(phrases.FREED(what=self.title(run.view)))

    def ask_by_hand(self, run: Run) -> None:
        form, view = run.table.form, run.view
        options = {str(place): BOX(worth=self.worth(view, place)) for place in range(1, self.size(view) + 1)}
        marked = [key for key, is_marked in zip(options, self.marked(view), strict=True) if is_marked]
        picked = form.several("marked", self.title(view), options, marked, required=False)
        form.check()
        self.mark(run, list(map(int, picked)))

    def pips(self, view: View) -> list[tuple[Tone, bool]]:
        return [("mild", one) for one in self.marked(view)]

    def widgets(self, view: View) -> list[Widget]:
        drawn = [
            box(
                dotted(self.title(view), BOX(worth=self.worth(view, place)), _MARKED if is_marked else _FREE),
                self.by_hand(view),
                "mild",
                filled=is_marked,
                mark=str(self.worth(view, place)),
            )
            for place, is_marked in enumerate(self.marked(view), 1)
        ]
        return self.headed(view, drawn)
