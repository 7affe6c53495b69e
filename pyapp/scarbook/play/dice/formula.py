"""Dice with more to them than one kind and a bonus, such as 2d6+1d4+1 or 1d6/2."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, product
from typing import NamedTuple, TypeAlias

from scarbook.play.dice import Pool, Roll
from scarbook.words import Argument, Joined, Text, render

Term: TypeAlias = "Pool | Formula | int"


class Formula(NamedTuple):
    """Terms, each with the sign 1 or -1. Their sum is divided by ``divisor`` and rounded down.

    >>> Formula(((1, Formula(((1, Pool(2, 6)),), 2)), (1, 1))).roll_of([3, 4]).arithmetic
    '(3 + 4) / 2 + 1 = 4'
    """

    terms: tuple[tuple[int, Term], ...]
    divisor: int = 1

    @property
    def dice(self) -> list[int]:
        return [sides for _sign, term in self.terms if not isinstance(term, int) for sides in term.dice]

    @property
    def least(self) -> int:
        return self._extreme(-1)

    @property
    def most(self) -> int:
        return self._extreme(1)

    @property
    def notation(self) -> Text:
        shown = (term if isinstance(term, int) else term.notation for _sign, term in self.terms)
        return Joined(self._between(list(shown), gap="", is_sum=len(self.terms) > 1), "")

    def roll_of(self, faces: Sequence[int]) -> Roll:
        total, working = self._worked_out(iter(faces))
        return Roll(total, tuple(faces), f"{working} = {render(total, 'en')}")

    def _extreme(self, way: int) -> int:
        def end(sign: int, term: Term) -> int:
            return term if isinstance(term, int) else term.most if sign == way else term.least

        return sum(sign * end(sign, term) for sign, term in self.terms) // self.divisor

    def _worked_out(self, faces: Iterator[int]) -> tuple[int, str]:
        total, shown = 0, []
        for sign, term in self.terms:
            if isinstance(term, Formula):
                value, words = term._worked_out(faces)
            else:
                numbers = [term] if isinstance(term, int) else [next(faces) for _die in term.dice]
                value, words = sum(numbers), (" + " if sign > 0 else " − ").join(map(str, numbers))
            total += sign * value
            shown.append(words)
        is_sum = len(self.terms) > 1 or len(self.dice) > 1
        return total // self.divisor, "".join(map(str, self._between(shown, gap=" ", is_sum=is_sum)))

    def _between(self, shown: Sequence[Argument], *, gap: str, is_sum: bool) -> list[Argument]:
        parts: list[Argument] = []
        for (sign, _term), words in zip(self.terms, shown, strict=True):
            parts += [f"{gap}{'+' if sign > 0 else '−'}{gap}" if parts else "", words]
        if self.divisor == 1:
            return parts
        return [*(["(", *parts, ")"] if is_sum else parts), f"{gap}/{gap}{self.divisor}"]


AnyDice: TypeAlias = Pool | Formula


def ways_of(term: Term) -> Counter[int]:
    """In how many ways each total comes about."""
    if isinstance(term, int):
        return Counter([term])
    if isinstance(term, Pool):
        ways = [1]
        for _die in range(term.size):
            sums = [0] * term.sides + list(accumulate(ways + [0] * (term.sides - 1)))
            ways = [high - low for low, high in zip(sums, sums[term.sides :], strict=False)]
        return Counter(dict(enumerate(ways, term.least)))
    totals = Counter([0])
    for sign, part in term.terms:
        earlier, totals = totals, Counter()
        for (total, count), (value, more) in product(earlier.items(), ways_of(part).items()):
            totals[total + sign * value] += count * more
    divided: Counter[int] = Counter()
    for total, count in totals.items():
        divided[total // term.divisor] += count
    return divided
