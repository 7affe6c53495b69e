"""Parts that hold single wounds: slots, and tables whose results stay."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property

from scarbook.gamefile import limits, phrases
from scarbook.gamefile.durations import Span
from scarbook.gamefile.formulas.scope import Scope
from scarbook.gamefile.model import Wound
from scarbook.gamefile.parts.effects import Active, Effect, read_effect
from scarbook.gamefile.parts.part import Part
from scarbook.gamefile.run import Run
from scarbook.gamefile.tally import LimitError
from scarbook.gamefile.text.entries import Entry
from scarbook.gamefile.view import View, word_in
from scarbook.gamefile.words import _
from scarbook.pack import Label, Text, Trauma, span
from scarbook.widgets import Tone, Widget, open_sheet, tile
from scarbook.words import bracketed, listed

EDIT_WOUND = "wound.edit"
NO_ROWS = _("This needs at least one of `rows`.")


class WoundRow:
    def __init__(self, key: str, entry: Entry, label: Label, scope: Scope, tone: Tone) -> None:
        self.key, self.entry, self.label, self.scope, self._tone = key, entry, label, scope, tone
        self.lasts: Span | str = ""
        # How long it lasts once it is treated.
        self.heals: Span | str = ""
        # How soon it kills unless it is treated.
        self.fatal: Span | None = None
        # What happens when its time is up.
        self.then: Callable[[Run], None] | None = None

    @cached_property
    def effect(self) -> Effect:
        return read_effect(self.entry, self.scope, self._tone)


class Wounds(Part):
    rows: Mapping[str, WoundRow]

    def finish(self) -> None:
        _read = [row.effect for row in self.rows.values()]

    def held(self, view: View, row: str = "") -> list[Wound]:
        own = (one for one in view.sheet.wounds if one.part == self.name and one.row in self.rows)
        return [
            one for one in own if row in ("", one.row) and (not self.over or one.place == self.place(view))
        ]

    def named(self, view: View, wound: Wound) -> Text:
        place = self.scope.names.lists.get(self.over or "location", {}).get(wound.place, "")
        return bracketed(wound.name, self.rows[wound.row].label, place)

    def is_fatal(self, wound: Wound) -> bool:
        return self.rows[wound.row].fatal is not None and not wound.treated

    def can_treat(self, wound: Wound) -> bool:
        return not wound.treated

    def effect_of(self, wound: Wound) -> Effect:
        row = self.rows[wound.row]
        if self.is_fatal(wound):
            return row.effect._replace(
                status=row.effect.status if row.entry["status"] else "dying", tone="grave"
            )
        return row.effect

    def add(
        self, run: Run, row: WoundRow, name: str = "", ending: tuple[int | None, str] | None = None
    ) -> None:
        if len(run.sheet.wounds) >= limits.WOUNDS:
            raise LimitError(phrases.TOO_MANY_WOUNDS(n=limits.WOUNDS))
        if row.fatal or not ending:
            ending = run.ending(row.fatal or row.lasts, f"roll_{self.name}_time", row.label)
        ends_at, until = ending
        place = word_in(run.given, self.over or "location")
        wound = Wound(run.table.new_id(self.name), self.name, row.key, name, place, ends_at, until)
        run.change(wounds=(*run.sheet.wounds, wound))
        timing = phrases.FATAL if row.fatal else phrases.LASTS
        lasts = "" if ends_at is None else timing(span=span(ends_at - run.table.now))
        is_grave = self.effect_of(wound).status != "up"
        run.tell(phrases.SAID(what=listed([self.named(run.view, wound), lasts])), grave=is_grave)
        run.note(self.named(run.view, wound), better=False)

    def remove(self, run: Run, wound: Wound) -> None:
        run.tell(phrases.GONE(what=self.named(run.view, wound)))
        run.note_end(self.named(run.view, wound))
        run.change(wounds=tuple(one for one in run.sheet.wounds if one.id != wound.id))

    def put(self, run: Run, wound: Wound) -> None:
        run.change(wounds=tuple(wound if one.id == wound.id else one for one in run.sheet.wounds))

    def treat(self, run: Run, wound: Wound, name: str) -> None:
        """A row that does not say how it ``heals`` is gone with its treatment, unless it was ``fatal``."""
        row = self.rows[wound.row]
        if not (row.heals or row.fatal):
            self.remove(run, wound)
            return
        ends_at, until = run.ending(row.heals or row.lasts, f"roll_{self.name}_time", row.label)
        wound = replace(wound, name=name or wound.name, ends_at=ends_at, until=until, treated=True)
        self.put(run, wound)
        lasts = "" if ends_at is None else phrases.LASTS(span=span(ends_at - run.table.now))
        run.tell(phrases.SAID(what=listed([self.named(run.view, wound), phrases.TREATED, lasts])))

    def clear(self, run: Run, row: str = "") -> None:
        for wound in self.held(run.view, row):
            self.remove(run, wound)

    def stays(self, wound: Wound) -> bool:
        """Whether it is for good."""
        return False

    def is_touched(self, view: View) -> bool:
        return bool(self.held(view))

    def active(self, view: View) -> Iterator[Active]:
        for wound in self.held(view):
            yield Active(
                str(wound.id), self.named(view, wound), self.effect_of(wound), view, in_short=wound.name
            )

    def traumas(self, view: View) -> Iterator[Trauma]:
        for one in self.held(view):
            yield Trauma(
                str(one.id), self.named(view, one), self.rows[one.row].effect.tone, self.stays(one), one.place
            )

    def widgets(self, view: View) -> list[Widget]:
        return [
            tile(
                self.named(view, one),
                bracketed(self.rows[one.row].effect.about(view), phrases.TREATED if one.treated else ""),
                key=one.id,
                icon="heart-crack" if self.stays(one) else "bandage" if one.treated else "droplet",
                tone=self.effect_of(one).tone,
                badge=None if one.ends_at is None else span(one.ends_at - view.party.now),
                action=open_sheet(EDIT_WOUND, **view.who, wound=one.id),
            )
            for one in self.held(view)
        ]
