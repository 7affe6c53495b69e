"""Running recorded steps again on a past that has changed, and asking for what they now lack."""

from collections import deque
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, TypeAlias, cast

from scarbook.corrections.occasions import Question, open_questions
from scarbook.corrections.turn_keeping import has_reached, lags_behind
from scarbook.play.clock.running import is_held_up
from scarbook.play.dice import Dice
from scarbook.play.forms.form import ROLL, Form, RefusedError, UnansweredError
from scarbook.play.forms.record import Record, Used
from scarbook.play.history.choices import is_target
from scarbook.play.party import AnyParty, Fight
from scarbook.play.step import Asked, Done, Refused, replay
from scarbook.widgets import Command, Widget, button, roll, section
from scarbook.words import Text, Words, _

Results: TypeAlias = Iterator[Done[Any, Any] | None]

KEEP_TURNS = "keep_turns"
# A pack's prompt might outlive its own answer.
_MOST_QUESTIONS = 400


class Replayer:
    """The fields of each step join ``form`` under a prefix. Unless they are all answered, it raises.

    For a script, the clock takes new dice without a preview of them first.
    """

    def __init__(self, form: Form, used: Used, *, is_script: bool) -> None:
        self._form = form
        self._used = used
        self._is_script = is_script

    def changed(self, party: AnyParty, record: Record, changes: Command) -> Done[Any, Any]:
        """With all its fields, which show the old answers. One that no longer fits falls to its default."""
        # A roll that has fallen is thrown again only if its faces no longer fit.
        fallen = {
            name: one
            for name, one in record.command.items()
            if isinstance(one, list) and changes.get(name) == ROLL
        }
        while True:
            given = {name: answer for name, answer in changes.items() if name not in fallen}
            result, command, unfit = self._run(party, record, given, "")
            if unfit.isdisjoint(fallen):
                break
            fallen = {name: faces for name, faces in fallen.items() if name not in unfit}
        self._form.rolled |= fallen
        inner = result.form
        for name, field in inner.fields.items():
            if name in command:
                field["value"] = command[name]
        self._form.show(*_only_fields(inner.widgets))
        self._adopt(inner, "", list(inner.fields))
        if isinstance(result, Refused) and not inner.problems:
            raise RefusedError(result.reason)
        self._form.check()
        return cast("Done[Any, Any]", result)

    def later(self, party: AnyParty, record: Record, prefix: str, label: Words) -> Results:
        """Answers to what now holds this step up, then the step, or ``None`` if it no longer applies."""
        for count in range(_MOST_QUESTIONS):
            result = self._with_questions(party, record, prefix, label)
            if isinstance(result, Done):
                yield result if result.facts or result.party != party else None
                return
            holding = dict(open_questions(party, holding=True)) if is_held_up(result) else {}
            question = next(iter(holding), None)
            answer = question and self.answer(party, question, f"{prefix}{count}:")
            if not answer:
                break
            yield answer
            party = answer.party
        yield None

    def answer(self, party: AnyParty, question: Question, prefix: str) -> Done[Any, Any] | None:
        """A new step for an open question, or ``None`` if its command gets nowhere."""
        title = dict(open_questions(party))[question]
        result = self._with_questions(party, Record(dict(question.asks), {}, {}), prefix, title)
        return result if isinstance(result, Done) and result.party != party else None

    def turns(
        self, party: AnyParty, record: Record, number: int, label: Words, goal: Fight | None
    ) -> Results:
        """As ``later``, for a "Next turn": it runs until the fight is as far as ``goal``, as it was then.

        ``keeps_turns`` is asked only if once is not right.
        """
        fight = party.fight
        if fight is None or goal is None or fight.style == "none" or goal.waiting:
            yield from self.later(party, record, f"{number}:", label)
            return
        if has_reached(fight, goal) and self.keeps_turns:
            yield None
            return
        for count in range(2 * len(fight.order)):
            *answers, own = self.later(party, record, f"{number}+{count}:" if count else f"{number}:", label)
            yield from (*answers, own)
            if not (own and own.party.fight and lags_behind(own.party.fight, goal) and self.keeps_turns):
                return
            party = own.party

    @cached_property
    def keeps_turns(self) -> bool:
        hint = _("Off: “Next turn” counts as often as it was tapped")
        return self._form.toggle(KEEP_TURNS, _("Keep the turn where it is"), default=True, hint=hint)

    def _with_questions(
        self, party: AnyParty, record: Record, prefix: str, label: Words
    ) -> Done[Any, Any] | Text:
        """The result, or the reason why there is none."""
        form = self._form
        given = {name: answer for name, answer in form.answers_under(prefix).items() if ":" not in name}
        result, _command, unfit = self._run(party, record, given, prefix)
        inner = result.form
        if isinstance(result, Refused) and not inner.problems.keys() & given:
            return result.reason
        if any(is_target(party, inner.fields[name]) for name in inner.missing):
            return _("Pick at least one.")
        for name in unfit & inner.fields.keys():
            inner.fields[name].pop("value", None)
            inner.missing[name] = _("The old answer no longer fits. Pick again.")
        if names := [name for name in inner.fields if name in given or name in inner.missing]:
            self._adopt(inner, prefix, names)
            title = _("A later step now needs another answer: {step}", step=label)
            form.show(section(title, [form.fields[prefix + name] for name in names]) | {"key": prefix})
        form.check()
        return cast("Done[Any, Any]", result)

    def _run(
        self, party: AnyParty, record: Record, given: Command, prefix: str
    ) -> tuple[Done[Any, Any] | Asked | Refused, Command, set[str]]:
        """Also gives the recorded answers that were used, and the names of those that had to be left out."""
        # A roll that was left to the app and never needed would be a new one.
        command = {name: answer for name, answer in record.command.items() if answer != ROLL}
        unfit: set[str] = set()
        while True:
            changed = record._replace(command={**command, **given})
            result = replay(
                party, changed, self._form.dice, self._used, self._clock_dice(f"{prefix}clock.dice")
            )
            if isinstance(result, Asked):
                self._form.check()
            if newcomers := self._picked_by_default(result.form, command, given):
                command |= newcomers
                continue
            name = next(
                (name for name in result.form.problems if name in command and name not in given), None
            )
            if name is None:
                return result, command, unfit
            field: Any = result.form.fields[name]
            offered = [option["value"] for option in field.get("options", ())]
            answer = command.pop(name)
            if field.get("several") and isinstance(answer, list):
                command[name] = [one for one in answer if one in offered]
                if command[name] == answer:
                    return result, command, unfit
            elif name != "attacker":
                if prefix and is_target(party, field):
                    return result, command, unfit
                unfit.add(name)

    def _picked_by_default(self, form: Form, command: Command, given: Command) -> dict[str, list[int]]:
        """Nobody has left out those whom the correction itself adds, such as a third thug from a fight."""
        grown: dict[str, list[int]] = {}
        for name, picked in command.items():
            field: Any = form.fields.get(name, {})
            if field.get("several") and isinstance(picked, list) and name not in given:
                new = [one for one in field["value"] if type(one) is int and one > self._used.last_id]
                grown |= {name: [*picked, *new]} if new and not set(new) & set(picked) else {}
        return grown

    def _adopt(self, inner: Form, prefix: str, names: Sequence[str]) -> None:
        form = self._form
        for name in names:
            field = inner.fields[name]
            form.fields[prefix + name] = field | {"name": prefix + name, "resets": ()} if prefix else field
            field["focus"] = False
        form.adopt(inner, lambda name: prefix + name)

    def _clock_dice(self, name: str) -> Dice:
        """The faces that a skip needs beyond its old ones are an answer, so that the preview has them."""
        form = self._form
        answer = form.answers.get(name)
        faces, thrown = deque(answer if isinstance(answer, list) else ()), []

        def throw(sides: int) -> int:
            if faces and type(faces[0]) is int and 1 <= faces[0] <= sides:
                thrown.append(faces.popleft())
            elif form.dice and (self._is_script or answer == ROLL):
                thrown.append(form.dice(sides))
                form.rolled[name] = thrown
            else:
                form.missing[name] = _("The app rolled during a later skip, which now needs more rolls.")
                form.warn(form.missing[name])
                form.fields[name] = button(_("Roll what is missing"), roll(name), "dices")
                form.show(form.fields[name])
                raise UnansweredError
            return int(thrown[-1])

        return throw


def _only_fields(widgets: Sequence[Any]) -> Iterator[Widget]:
    """Without the buttons that would run another command in the present."""
    for widget in widgets:
        if "children" in widget:
            if children := list(_only_fields(widget["children"])):
                yield widget | {"children": children}
        elif widget.get("action", {}).keys() <= {"fill", "roll"} and widget["type"] != "tile":
            yield widget
