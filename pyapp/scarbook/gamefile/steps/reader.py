"""Reading a list of steps."""

from collections.abc import Callable, Mapping
from typing import TypeAlias

from scarbook.gamefile import limits
from scarbook.gamefile.action import Action
from scarbook.gamefile.formulas.scope import Scope
from scarbook.gamefile.parts.part import Part
from scarbook.gamefile.run import Step
from scarbook.gamefile.steps import absorbing, changes, counting, flow, treating
from scarbook.gamefile.steps.reading import Act, Reading
from scarbook.gamefile.text.entries import Entry
from scarbook.gamefile.text.problems import TOO_DEEP, with_nearest
from scarbook.gamefile.words import _

VERBS: dict[str, tuple[Callable[[Reading], Act], tuple[str, ...]]] = {
    "hurt": (changes.hurt, ("by", "kind", "name")),
    "heal": (changes.heal, ("by", "kind")),
    "add": (changes.add_or_take, ("by", "kind")),
    "take": (changes.add_or_take, ("by", "kind")),
    "set": (changes.set_to, ("to",)),
    "start": (changes.start, ("lasts", "dice")),
    "shorten": (changes.shorten, ("by",)),
    "end": (changes.clear, ("row",)),
    "clear": (changes.clear, ("row",)),
    "roll_on": (changes.roll_on, ("result", "plus", "lasts", "until")),
    "treat": (treating.treat, ()),
    "absorb": (absorbing.absorb, ("by", "or_else")),
    "let": (flow.let, ("be",)),
    "roll": (flow.let, ("dice", "label")),
    "count": (counting.count, ("dice", "sides", "label")),
    "do": (flow.do, ("for", "with", "after")),
    "ask": (flow.call, ("with", "after")),
    "say": (flow.say, ("grave",)),
    "refuse": (flow.refuse, ()),
    "move": (flow.move, ()),
}
"""What reads each kind of step, and the entries that it may have besides ``when`` and ``stop``."""


ReadBelow: TypeAlias = Callable[[Entry, Scope], Act | None]
"""In an add-on: reads a step if it aims at a part of the game below."""


class StepReader:
    def __init__(
        self,
        parts: Mapping[str, Part],
        actions: Mapping[str, Action],
        shared_steps: Mapping[str, Entry],
        endings: tuple[str, ...],
        below: ReadBelow | None = None,
    ) -> None:
        self._below = below
        self.parts, self.actions, self.shared_steps, self.endings = parts, actions, shared_steps, endings
        self.used: set[str] = set()
        self._open: list[str] = []
        self._count = 0
        # How many of the steps read so far may refuse a command.
        self.refusals = 0

    def read(self, entry: Entry, scope: Scope, name: str = "") -> list[Step]:
        """Shared steps, which have a ``name``, are read anew wherever they are used."""
        if name and name in self._open:
            entry.complain(_("`{name}` rests on itself here.", name=name))
            return []
        if len(self._open) >= limits.NESTING:
            entry.complain(TOO_DEEP)
            return []
        self.used.add(name)
        self._open.append(name)
        steps = [step for one in entry.each() if (step := self._step(one, scope))]
        self._open.pop()
        return steps

    def _step(self, entry: Entry, scope: Scope) -> Step | None:
        self._count += 1
        if self._count > limits.WRITTEN_STEPS:
            if self._count == limits.WRITTEN_STEPS + 1:
                entry.complain(_("The file has too many steps. The limit is {n}.", n=limits.WRITTEN_STEPS))
            return None
        if self._below and (lower := self._below(entry, scope)):
            return _stopping(Step(scope.condition(entry["when"]), lower), entry)
        if isinstance(entry.value, str):
            if entry.value not in (known := {**self.parts, **self.shared_steps, **self.actions}):
                problem = _("There is no part, trigger or list of steps `{name}`.", name=entry.value[:60])
                entry.complain(with_nearest(problem, entry.value, (one for one in known if "." not in one)))
                return None
            entry = entry.holding(self._spelled_out(entry.value))
        keys = [key for key, _inner in entry.items()]
        verbs = [key for key in keys if key in VERBS]
        when, stops = scope.condition(entry["when"]), entry["stop"].switch()
        if not verbs and set(keys) <= {"when", "stop"} and stops:
            return Step(when, lambda _run: True)
        if len(verbs) != 1:
            problem = _("A step does exactly one thing, such as `hurt`, `heal`, `start` or `say`.")
            strange = next((key for key in keys if key not in ("when", "stop", "by")), "")
            entry.complain(problem if verbs else with_nearest(problem, strange, VERBS))
            return None
        self.refusals += verbs[0] in ("refuse", "treat", "roll_on")
        read, further = VERBS[verbs[0]]
        times = scope.number(entry["times"]) if entry["times"] else None
        once = entry.holding({key: one for key, one in entry.value.items() if key != "times"})
        act = read(Reading(once.allowing(*verbs, *further, "when", "stop"), verbs[0], scope, self))
        act = flow.repeated(act, times) if times else act
        return _stopping(Step(when, act), entry)

    def _spelled_out(self, name: str) -> dict[str, str]:
        """A bare name starts a state, rolls on a table, raises a counter or does the steps of that name."""
        verbs = self.parts[name].VERBS if name in self.parts and name not in self.shared_steps else ()
        return {next((verb for verb in ("start", "roll_on", "add") if verb in verbs), "do"): name}


def _stopping(step: Step, entry: Entry) -> Step:
    return step._replace(act=lambda run: step.act(run) or True) if entry["stop"].switch() else step
