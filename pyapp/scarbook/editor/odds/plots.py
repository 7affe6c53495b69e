"""Odds as rows of bars. Each bar has its name and its number beside it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import accumulate
from math import ceil, sqrt
from typing import Any, TypeAlias

from scarbook.editor.odds.counting import MOST_HITS, Odds
from scarbook.editor.odds.paths import State
from scarbook.editor.words import _
from scarbook.widgets import Widget, heading, section, text
from scarbook.widgets.base import widget
from scarbook.widgets.reading import widgets_in
from scarbook.words import Joined, Text, Words, render

Shares: TypeAlias = Mapping[str, float]

OUTCOMES = {
    "unharmed": _.within("outcome", "No harm"),
    "up": _.within("outcome", "Hurt, but still up"),
    "down": _.within("outcome", "Out of the fight"),
    "dying": _.within("outcome", "Dying"),
    "dead": _.within("outcome", "Dead"),
}
_SERIES = (_.within("odds", "Before"), _.within("odds", "After"))
_MOST_MARKS = 12
_MOST_ROWS_OF_HITS = 8
# Less than this is an error of rounding, and less than a rare share shows as 0%.
_NOTHING, _RARE = 1e-9, 0.005


def outcomes(odds: Odds, language: str) -> Shares:
    shares = dict.fromkeys(OUTCOMES, 0.0)
    start = _looks(odds.start, language)
    for end, chance in odds.one_hit.items():
        shares["unharmed" if _looks(end, language) == start else end.status] += chance
    return shares


def _looks(state: State, language: str) -> object:
    return state.values, _marks(state, language)


def marks(odds: Odds, language: str) -> Shares:
    """The wounds and states that one hit leaves, by their words. It may leave several."""
    shares: dict[str, float] = defaultdict(float)
    start = _marks(odds.start, language)
    for end, chance in odds.one_hit.items():
        new = _marks(end, language)
        for old in start:
            if old in new:
                new.remove(old)
        for mark in dict.fromkeys(new):
            shares[mark] += chance
    return shares


def _marks(state: State, language: str) -> list[str]:
    if language not in state.marks:
        state.marks[language] = _read_off_the_card(state, language)
    return list(state.marks[language])


def _read_off_the_card(state: State, language: str) -> list[str]:
    party, target = state.party, state.party.characters[0]
    face = party.rules.face(party, target)
    wounds = [render(one.what, language) for one in party.rules.vitals(party, target).wounds]
    badges: list[Any] = list(face.badges)
    shown = [*(one["label"] for one in badges), *(one["title"] for one in widgets_in(face.body, "tile"))]
    others = dict.fromkeys(render(one, language) for one in shown)
    return [*wounds, *(one for one in others if not any(one in wound for wound in wounds))]


def losses(odds: Odds, language: str) -> Shares:
    """The points that one hit costs on average, by their names."""

    def points(state: State) -> dict[str, int]:
        vitals = state.party.rules.vitals(state.party, state.party.characters[0])
        return {render(one.name, language): one.value for one in vitals.points}

    start = points(odds.start)
    lost: dict[str, float] = defaultdict(float)
    for end, chance in odds.one_hit.items():
        for name, value in points(end).items():
            lost[name] += chance * (start.get(name, value) - value)
    return {name: one for name, one in lost.items() if one > _NOTHING}


def plots(series: Sequence[Odds], language: str) -> list[Widget]:
    """For one set of rules, or for those before and after a change."""
    if len(series) > 1 and _is_same(series, language):
        same = text(_("The change makes no difference to what is shown here."), "strong")
        return [same, *plots(series[1:], language)]
    ends = [outcomes(one, language) for one in series]
    told = {render(label, language) for label in OUTCOMES.values()}
    left = [
        {mark: one[mark] for mark in one if mark not in told} for one in (marks(o, language) for o in series)
    ]
    return [
        heading(_("One hit")),
        _plot(
            [
                (label, [one[key] for one in ends])
                for key, label in OUTCOMES.items()
                if any(one[key] for one in ends)
            ]
        ),
        *_average_losses([losses(one, language) for one in series]),
        *_marks_left(left),
        _how_sure([one.one_hit_runs for one in series]),
        heading(_("Hits until they fall")),
        *_named([_usually(one.falls) for one in series], "strong"),
        _plot(_hits([one.falls for one in series])),
        _how_sure([one.falls_runs for one in series]),
        text(_("Saves and tables are rolled. No time passes between the hits, and nobody helps."), "muted"),
        *(
            [text(_("Where there is a choice, the first option is taken."), "muted")]
            * any(one.has_chosen for one in series)
        ),
    ]


def _is_same(series: Sequence[Odds], language: str) -> bool:
    def figures(odds: Odds) -> list[dict[object, float]]:
        parts: list[Any] = [reading(odds, language) for reading in (outcomes, marks, losses)]
        return [
            {key: round(one, 9) for key, one in part.items()}
            for part in (*parts, dict(enumerate(odds.falls)))
        ]

    return figures(series[0]) == figures(series[1])


def _named(lines: Sequence[Words], style: Any = None) -> list[Widget]:
    if len(set(map(str, lines))) == 1:
        return [text(lines[0], style)]
    return [text(Joined([name, line], ": "), style) for name, line in zip(_SERIES, lines, strict=True)]


def _average_losses(series: Sequence[Shares]) -> list[Widget]:
    def line(name: str) -> Text:
        amounts = [round(one.get(name, 0), 1) for one in series]
        if len(set(amounts)) == 1:
            return _("{name}: {n} lost on average.", name=name, n=amounts[0])
        return _("{name}: {n} lost on average, and {old} before.", name=name, n=amounts[1], old=amounts[0])

    return [text(line(name)) for name in dict.fromkeys(name for one in series for name in one)]


def _marks_left(series: Sequence[Shares]) -> list[Widget]:
    """Those that the change has moved most come first."""
    rows = {mark: [each.get(mark, 0.0) for each in series] for one in series for mark in one}
    order = sorted(rows, key=lambda mark: (-round(abs(rows[mark][-1] - rows[mark][0]), 2), -max(rows[mark])))
    if not order:
        return []
    widgets = [
        heading(_("What it leaves"), minor=True),
        _plot([(one, rows[one]) for one in order[:_MOST_MARKS]]),
    ]
    if rest := order[_MOST_MARKS:]:
        widgets.append(section(_("More"), [_plot([(one, rows[one]) for one in rest])], folded=True))
    return widgets


def _usually(falls: Sequence[float]) -> Text:
    hits = next((n for n, fallen in enumerate(accumulate(falls), 1) if fallen > 0.5 - _NOTHING), None)
    if hits is None:
        return _("Most are still up after hit {n}.", n=MOST_HITS)
    return _("At least half have fallen by hit {n}.", n=hits)


def _hits(series: Sequence[Sequence[float]]) -> list[tuple[Words, list[float]]]:
    """Stretches of equal length, from the first hit that can fell to where hardly anyone is left."""
    likely = [n for n in range(MOST_HITS) if any(one[n] >= _RARE for one in series)]
    first = next((n for n in range(MOST_HITS) if any(one[n] for one in series)), 0)
    last = max(likely, default=-1)
    width = max(1, ceil((last + 1 - first) / _MOST_ROWS_OF_HITS))
    rows: list[tuple[Words, list[float]]] = []
    end = MOST_HITS
    for start in range(first, last + 1, width):
        end = min(start + width, MOST_HITS)
        label = (
            _("Hit {n}", n=end)
            if end == start + 1
            else _("Hits {first} to {last}", first=start + 1, last=end)
        )
        rows.append((label, [sum(one[start:end]) for one in series]))
    if not rows and any(map(any, series)):
        rows.append((_("Hits {first} to {last}", first=1, last=end), [sum(one) for one in series]))
    if max(left := [max(0.0, 1 - sum(one[:end])) for one in series]) > _NOTHING:
        rows.append((_("Still up after hit {n}", n=end), left))
    return rows


def _how_sure(runs: Sequence[int]) -> Widget:
    """A simulated share lies within 1/√runs of the true one in at least 19 cases of 20."""
    if not any(runs):
        return text(_("These odds are exact."), "muted")
    fewest = min(filter(None, runs))
    words = _(
        "Too many dice to count, so this is simulated. Runs: {n}. A share may be off by {off} in 100.",
        n=fewest,
        off=ceil(100 / sqrt(fewest)),
    )
    return text(words, "muted")


def percent(share: float) -> Words:
    """Only what is impossible or certain reads as such."""
    if _NOTHING < share < _RARE:
        return Joined(["<", _("{n}%", n=1)], "")
    if _NOTHING < 1 - share <= _RARE:
        return Joined([">", _("{n}%", n=99)], "")
    return _("{n}%", n=int(100 * share + 0.5 + _NOTHING))


def _plot(rows: Sequence[tuple[Words, Sequence[float]]]) -> Widget:
    def bars(shares: Sequence[float]) -> list[dict[str, object]]:
        names: Sequence[Words] = _SERIES if len(shares) > 1 else [""]
        return [
            {"name": name, "share": round(one, 4), "told": percent(one)}
            for name, one in zip(names, shares, strict=True)
        ]

    return widget("shares", rows=[{"label": label, "bars": bars(shares)} for label, shares in rows])
