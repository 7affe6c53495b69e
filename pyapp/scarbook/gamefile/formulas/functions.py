"""The functions that a formula may name."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import ceil, floor
from typing import Any, NamedTuple

from scarbook.gamefile import limits
from scarbook.gamefile.formulas.formula import SEVERAL, Formula, Kind, bounded, made_of, whole
from scarbook.gamefile.text.problems import MistakeError, with_nearest
from scarbook.gamefile.words import _
from scarbook.pack import AnyDice, BadInputError, Words, read_optional_pool, read_whole
from scarbook.play.dice.exploding import CHAIN, chained

D66 = tuple(10 * tens + ones for tens in range(1, 7) for ones in range(1, 7))
D66_ROLL = Formula(lambda view: 10 * view.throw(6) + view.throw(6), has_dice=True)


class _Function(NamedTuple):
    """``takes`` has the kinds that each argument may be. With ``repeats``, the last may come again."""

    work_out: Callable[..., Any]
    takes: Sequence[tuple[Kind, ...]]
    repeats: bool = False
    throws: bool = False


def read_dice(written: str) -> AnyDice | int:
    """Dice as a user types them, or a plain number. Raises ``BadInputError``."""
    return read_whole(written, 0, limits.NUMBER) if written.isdecimal() else read_optional_pool(written) or 0


@lru_cache(maxsize=256)
def _dice_held(written: str) -> AnyDice | int:
    """Before a change of rules, it may have been any text."""
    try:
        return read_dice(written)
    except BadInputError:
        return 0


def dice_in_words(written: str) -> Words:
    dice = _dice_held(written)
    return written if isinstance(dice, int) else dice.notation


def faces(view: Any, count: float, sides: float) -> list[int]:
    count, sides = max(0, min(limits.DICE, whole(count))), min(limits.SIDES, whole(sides))
    view.work.done += count
    return [view.throw(sides) for _die in range(count)] if sides > 1 else [1] * count * (sides == 1)


def _exploding(view: Any, sides: float) -> int:
    return chained(faces(view, CHAIN, sides), whole(sides))


def _throw(view: Any, written: str) -> int:
    if isinstance(dice := _dice_held(written), int):
        return dice
    view.work.done += len(dice.dice)
    return dice.roll_of([view.throw(sides) for sides in dice.dice]).total


def _average(written: str) -> float:
    dice = _dice_held(written)
    return dice if isinstance(dice, int) else (dice.least + dice.most) / 2


def _spread(arguments: Sequence[Any]) -> list[float]:
    return [
        one for argument in arguments for one in (argument if isinstance(argument, tuple) else [argument])
    ]


_NUMBER: tuple[Kind, ...] = ("number",)
_SOME: tuple[Kind, ...] = ("number", "numbers")
_FUNCTIONS = {
    "min": _Function(lambda *some: min(_spread(some), default=0), [_SOME], repeats=True),
    "max": _Function(lambda *some: max(_spread(some), default=0), [_SOME], repeats=True),
    "sum": _Function(lambda *some: bounded(sum(_spread(some))), [_SOME], repeats=True),
    "count": _Function(lambda items: sum(map(bool, items)), [SEVERAL]),
    "abs": _Function(abs, [_NUMBER]),
    "down": _Function(whole, [_NUMBER]),
    "up": _Function(lambda number: ceil(bounded(number)), [_NUMBER]),
    "round": _Function(lambda number: floor(bounded(number) + 0.5), [_NUMBER]),
    "clamp": _Function(lambda number, low, high: max(low, min(high, number)), [_NUMBER] * 3),
    "pick": _Function(
        lambda place, *numbers: numbers[max(1, min(len(numbers), whole(place))) - 1],
        [_NUMBER] * 2,
        repeats=True,
    ),
    "average": _Function(_average, [("dice",)]),
    "dice": _Function(lambda view, *pool: sum(faces(view, *pool)), [_NUMBER] * 2, throws=True),
    "highest": _Function(lambda view, *pool: max(faces(view, *pool), default=0), [_NUMBER] * 2, throws=True),
    "lowest": _Function(lambda view, *pool: min(faces(view, *pool), default=0), [_NUMBER] * 2, throws=True),
    "successes": _Function(
        lambda view, count, sides, least: sum(face >= least for face in faces(view, count, sides)),
        [_NUMBER] * 3,
        throws=True,
    ),
    "exploding": _Function(_exploding, [_NUMBER], throws=True),
    "throw": _Function(_throw, [("dice",)], throws=True),
}
_FUNCTIONS |= {"floor": _FUNCTIONS["down"], "ceil": _FUNCTIONS["up"]}


def call(name: str, arguments: Sequence[Formula]) -> Formula:
    if name not in _FUNCTIONS:
        raise MistakeError(with_nearest(_("`{name}` is not a function.", name=name[:60]), name, _FUNCTIONS))
    work_out, takes, repeats, throws = _FUNCTIONS[name]
    if len(arguments) < len(takes) or (len(arguments) > len(takes) and not repeats):
        raise MistakeError(_("Values that `{name}` needs in its brackets: {n}.", name=name, n=len(takes)))
    pieces = [one.of_kind(*takes[min(place, len(takes) - 1)]).work_out for place, one in enumerate(arguments)]
    if throws:
        thrown = made_of(lambda view: work_out(view, *[one(view) for one in pieces]), "number", *arguments)
        return thrown._replace(has_dice=True)
    return made_of(lambda view: work_out(*[one(view) for one in pieces]), "number", *arguments)
