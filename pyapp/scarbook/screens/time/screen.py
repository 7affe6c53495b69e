"""The time screen: let time pass, and see what it will bring."""

from contextlib import suppress
from typing import Any

from scarbook.play.clock.running import going_on
from scarbook.play.forms.form import Form, RefusedError, UnansweredError
from scarbook.play.history.entries import History
from scarbook.play.party import AnyParty
from scarbook.play.spans import UNITS, WEEK, moment, span
from scarbook.play.table import Table
from scarbook.screens.standing import running_timers
from scarbook.screens.time.triage import triage
from scarbook.widgets import Widget, button, columns, grid, open_sheet, row, run, section, text, tile
from scarbook.words import _

_SKIPS = ((10, "minutes"), (1, "hours"), (1, "days"), (2, "days"), (1, "weeks"))


def time_screen(party: AnyParty, history: History) -> list[Widget]:
    # What is due is put off, and stays in view.
    on, free = going_on(party), party.clock.skip is None
    a_round = button(party.rules.round_words.so_many(n=1), run("skip", amount=1, unit="rounds", **on))
    # What the game has to say is read before the time passes.
    start = open_sheet if _has_a_word_on_skips(party) else run
    skips = [
        button(span(amount * UNITS[unit]), start("skip", amount=amount, unit=unit, **on) if free else None)
        for amount, unit in _SKIPS
    ]
    short = columns([a_round, *skips[:2], a_night(party) | {"icon": None}])
    long = columns([*skips[2:], button(_("Other…"), open_sheet("skip", **on))])
    return [
        row(
            text(moment(party.clock.reading), "lead"),
            button(_("Set the clock"), open_sheet("set_clock"), "clock", style="quiet"),
        ),
        section(_("Let time pass"), [short, long]),
        *_summary(history),
        section(
            _("Triage: if nothing else happens"),
            [grid(triage(party) or [text(_("Nobody needs help."), "muted")])],
        ),
        section(
            _("Running timers"), timers(party) or [text(_("No timer is running."), "muted")], folded=True
        ),
    ]


def a_night(party: AnyParty) -> Widget:
    usual: Any = party.rules.night
    start = run if "run" in usual and not _has_a_word_on_skips(party) else open_sheet
    night = start(**(usual.get("run") or usual["open"]) | going_on(party))
    return button(_("A night"), night if party.clock.skip is None else None, "moon")


def _has_a_word_on_skips(party: AnyParty) -> bool:
    """Whether the game would warn or ask before the longest of the skips that take one tap."""
    form = Form({})
    with suppress(RefusedError, UnansweredError):
        party.rules.skip_begins(Table(party, form), WEEK)
    return bool(form.fields or form.warnings)


def _summary(history: History) -> list[Widget]:
    """Of the skip that has just ended."""
    lines = [text(fact.text) for entry in history.log[-1:] for fact in entry.facts if fact.summary]
    return [section(_("What that time has done"), lines)] if lines else []


def timers(party: AnyParty, *, named: bool = True) -> list[Widget]:
    return [
        tile(
            character.name if named else deadline.what,
            deadline.what if named else "",
            moment(deadline.at + party.clock.offset),
            badge=span(deadline.at - party.now),
            icon="hourglass",
        )
        for deadline, character in running_timers(party)
    ]
