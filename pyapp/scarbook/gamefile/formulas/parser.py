"""Reading a formula.

>>> formula = read_formula("max(1, 7 - 2 * 2) if 'b' in ['a', 'b'] else 0", {}.__getitem__)
>>> formula.work_out(None)
3
"""

import operator
import re
from collections.abc import Callable
from typing import Any

from scarbook.gamefile import limits
from scarbook.gamefile.formulas.formula import SEVERAL, Formula, bounded, constant, made_of
from scarbook.gamefile.formulas.functions import D66_ROLL, call
from scarbook.gamefile.text.parsing import CURLY, CURLY_QUOTES
from scarbook.gamefile.text.problems import TOO_DEEP, TOO_LARGE, TOO_MANY_DICE, MistakeError
from scarbook.gamefile.words import _

_TOKEN = re.compile(r"[0-9]*[dD][0-9]+\b|[0-9]+(?:\.[0-9]+)?|[^\W\d]\w*|'[^']*'|\"[^\"]*\"|[<>=!]=|\S")
_DICE = re.compile(r"([0-9]*)[dD]([0-9]+)")
_SPELLINGS = str.maketrans({"−": "-", "–": "-", "×": "*", "÷": "/", "≤": "<=", "≥": ">=", "≠": "!="})
_KEYWORDS = ("and", "or", "not", "if", "else", "in")
_SUMS: dict[str, Callable[[Any, Any], Any]] = {"+": operator.add, "-": operator.sub}
_PRODUCTS: dict[str, Callable[[Any, Any], Any]] = {
    "*": operator.mul,
    "/": lambda above, below: above / below if below else 0,
    "%": lambda above, below: above % below if below else 0,
}
_ORDERINGS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


def tokens_of(written: str) -> list[str]:
    return _TOKEN.findall(written.translate(_SPELLINGS))


def read_formula(written: str, look_up: Callable[[str], Formula]) -> Formula:
    """Raises ``MistakeError``, as ``look_up`` does for a name that there is not."""
    if len(written) > limits.FORMULA_LENGTH:
        raise MistakeError(_("This formula is too long. Characters allowed: {n}.", n=limits.FORMULA_LENGTH))
    return _Parser(tokens_of(written), look_up).whole()


class _Parser:
    def __init__(self, tokens: list[str], look_up: Callable[[str], Formula]) -> None:
        self._left = tokens[::-1]
        self._look_up = look_up
        self._nesting = self._thrown = 0

    def whole(self) -> Formula:
        formula = self._atom() if len(self._left) == 1 and self._left[0].isidentifier() else self._choice()
        if self._left:
            raise self._unexpected()
        return formula

    def _take(self, *wanted: str) -> str:
        return self._left.pop() if self._left and self._left[-1] in wanted else ""

    def _expect(self, wanted: str) -> None:
        if not self._take(wanted):
            raise (
                self._unexpected()
                if self._left
                else MistakeError(_("`{word}` is missing in this formula.", word=wanted))
            )

    def _unexpected(self) -> MistakeError:
        if not self._left:
            return MistakeError(_("This formula stops too early."))
        if CURLY.match(self._left[-1]):
            return MistakeError(CURLY_QUOTES)
        if self._left[-1] == "=":
            return MistakeError(_("To compare two values, write `==`."))
        return MistakeError(_("`{word}` does not belong here in this formula.", word=self._left[-1][:60]))

    def _deeper(self, read: Callable[[], Formula]) -> Formula:
        self._nesting += 1
        if self._nesting > limits.NESTING:
            raise MistakeError(TOO_DEEP)
        formula = read()
        self._nesting -= 1
        return formula

    def _choice(self) -> Formula:
        first = self._logic()
        if not self._take("if"):
            return first
        condition = self._logic()
        self._expect("else")
        other = self._deeper(self._choice)
        kind = other.kind if first.kind == "unknown" else first.kind
        yes, holds, no = first.work_out, condition.work_out, other.of_kind(kind).work_out
        return made_of(lambda view: yes(view) if holds(view) else no(view), kind, first, condition, other)

    def _logic(self) -> Formula:
        return self._joined("or", lambda: self._joined("and", self._negation))

    def _joined(self, word: str, read: Callable[[], Formula]) -> Formula:
        pieces = [read()]
        while self._take(word):
            pieces.append(read())
        if len(pieces) == 1:
            return pieces[0]
        tests, decides = [one.work_out for one in pieces], word == "or"

        def work_out(view: Any) -> bool:
            for test in tests:
                if bool(test(view)) is decides:
                    return decides
            return not decides

        return made_of(work_out, "number", *pieces)

    def _negation(self) -> Formula:
        if not self._take("not"):
            return self._comparison()
        inner = self._deeper(self._negation)
        return made_of(lambda view: not inner.work_out(view), "number", inner)

    def _comparison(self) -> Formula:
        left = self._sum()
        sign = self._take(*_ORDERINGS, "==", "!=", "in", "not")
        if not sign:
            return left
        if sign == "not":
            self._expect("in")
        right, is_negated = self._sum(), sign in ("!=", "not")
        test: Callable[[Any, Any], bool]
        if sign in _ORDERINGS:
            test, left, right = _ORDERINGS[sign], left.of_kind("number"), right.of_kind("number")
        elif sign in ("==", "!="):
            test = operator.eq
            right.of_kind(right.kind if left.kind == "unknown" else left.kind)
        else:
            test = _is_in
            right.of_kind(*SEVERAL)
            left.of_kind(
                left.kind if right.kind == "unknown" else "number" if right.kind == "numbers" else "text"
            )
        left.check_option(right)
        right.check_option(left)
        one, other = left.work_out, right.work_out
        return made_of(lambda view: test(one(view), other(view)) is not is_negated, "number", left, right)

    def _sum(self) -> Formula:
        return self._arithmetic(_SUMS, lambda: self._arithmetic(_PRODUCTS, self._signed))

    def _arithmetic(
        self, signs: dict[str, Callable[[Any, Any], Any]], read: Callable[[], Formula]
    ) -> Formula:
        pieces, operations = [read()], []
        while sign := self._take(*signs):
            operations.append(signs[sign])
            pieces.append(read())
        if not operations:
            return pieces[0]
        first, *others = [one.of_kind("number").work_out for one in pieces]
        rest = list(zip(operations, others, strict=True))

        def work_out(view: Any) -> float:
            number: float = first(view)
            for operation, other in rest:
                number = bounded(operation(number, other(view)))
            return number

        return made_of(work_out, "number", *pieces)

    def _signed(self) -> Formula:
        if not (sign := self._take("-", "+")):
            return self._looked_into()
        inner = self._deeper(self._signed).of_kind("number")
        return inner if sign == "+" else made_of(lambda view: -inner.work_out(view), "number", inner)

    def _looked_into(self) -> Formula:
        amounts = self._atom()
        if not self._take("["):
            return amounts
        word = self._deeper(self._choice).of_kind("text")
        self._expect("]")
        amounts.of_kind("amounts").check_option(word)
        return made_of(
            lambda view: amounts.work_out(view).get(word.work_out(view), 0), "number", amounts, word
        )

    def _items(self, closing: str) -> list[Formula]:
        items: list[Formula] = []
        while not self._take(closing):
            if items and not self._take(","):
                self._expect(closing)
            items.append(self._deeper(self._choice))
        return items

    def _atom(self) -> Formula:
        if self._take("("):
            inner = self._deeper(self._choice)
            self._expect(")")
            return inner
        if self._take("["):
            return _listed(self._items("]"))
        token = self._left[-1] if self._left else ""
        is_quoted = len(token) > 1 and token[0] in "'\""
        if not (is_quoted or re.match(r"[0-9]|[^\W\d]", token)) or token in _KEYWORDS:
            raise self._unexpected()
        self._left.pop()
        if is_quoted:
            return constant(token[1:-1], "text")
        if dice := _DICE.fullmatch(token):
            return self._dice(int(dice[1] or 1), int(dice[2]))
        if token[0] in "0123456789":
            return number_written(float(token) if "." in token else int(token))
        if token in ("true", "false"):
            return constant(token == "true")
        return call(token, self._items(")")) if self._take("(") else self._look_up(token)

    def _dice(self, count: int, sides: int) -> Formula:
        self._thrown += count
        if not (count and self._thrown <= limits.DICE and 2 <= sides <= limits.SIDES):
            raise MistakeError(TOO_MANY_DICE)
        return D66_ROLL if (count, sides) == (1, 66) else call("dice", [constant(count), constant(sides)])


def _is_in(item: object, items: Any) -> bool:
    return item in items


def _listed(items: list[Formula]) -> Formula:
    is_words = not items or items[0].kind == "text"
    pieces = [one.of_kind("text" if is_words else "number").work_out for one in items]
    formula = made_of(
        lambda view: tuple([one(view) for one in pieces]), "list" if is_words else "numbers", *items
    )
    return formula._replace(constant=tuple(one.constant for one in items))


def number_written(number: float) -> Formula:
    if not abs(number) <= limits.NUMBER:
        raise MistakeError(TOO_LARGE)
    return constant(number)
