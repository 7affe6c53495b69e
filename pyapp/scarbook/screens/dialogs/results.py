"""Facts as lines of a preview or a toast: what matters first, and the arithmetic after."""

from collections.abc import Sequence
from itertools import groupby

from scarbook.play.fight.attack import ATTACKER
from scarbook.play.table import Fact
from scarbook.widgets import Widget, text
from scarbook.words import Joined, _

_MOST_PREVIEW_LINES = 12
_MOST_TOAST_LINES = 3
_MOST_SUMMARY_LINES = 6


def matters_first(facts: Sequence[Fact]) -> list[Fact]:
    """Each character's arithmetic as one fact, after the others about them."""
    ordered = []
    for _who, alike in groupby(facts, lambda fact: fact.who):
        about_one = list(alike)
        ordered += [fact for fact in about_one if not fact.arithmetic]
        if sums := [fact for fact in about_one if fact.arithmetic]:
            ordered.append(sums[0]._replace(text=Joined((fact.text for fact in sums), "; ")))
    return ordered


def preview_lines(facts: Sequence[Fact]) -> list[Widget]:
    return _lines(matters_first(_news(facts)), _MOST_PREVIEW_LINES)


def toast_lines(facts: Sequence[Fact]) -> list[Widget]:
    """After a skip, its summary stands in for all the steps on the way."""
    if any(fact.summary for fact in facts):
        return _lines(
            [facts[0], *(fact for fact in facts[1:] if fact.summary or fact.grave)], _MOST_SUMMARY_LINES
        )
    news = matters_first(_news(facts))
    leads = {fact.who: fact for fact in reversed(news)}
    is_about_several = len(leads.keys() - {None}) > 1

    def rank(fact: Fact) -> tuple[bool, ...]:
        """Of several characters, the worst comes first, and each gets a line before any gets a second."""
        if not is_about_several:
            return (fact.arithmetic,)
        return not fact.grave, fact.arithmetic, fact is not leads[fact.who]

    return _lines(sorted(news, key=rank), _MOST_TOAST_LINES)


def _news(facts: Sequence[Fact]) -> list[Fact]:
    """The pad's heading has named the attacker."""
    return [fact for fact in facts if fact.text.key != ATTACKER.key]


def _lines(facts: list[Fact], most: int) -> list[Widget]:
    """The first facts, and every grave one however late it comes."""
    shown = [fact for place, fact in enumerate(facts) if place < most or fact.grave or len(facts) == most + 1]
    lines = [
        text(fact.text, "strong", "grave")
        if fact.grave
        else text(fact.text, "strong" if fact is facts[0] else "muted" if fact.arithmetic else None)
        for fact in shown
    ]
    if hidden := len(facts) - len(shown):
        lines.append(text(_.plural("and {n} more line", "and {n} more lines", n=hidden), "muted"))
    return lines
