"""The steps that work something out, call other steps, or speak."""

from collections.abc import Callable
from typing import Any

from scarbook.gamefile import limits, phrases
from scarbook.gamefile.action import Action
from scarbook.gamefile.durations import read_span
from scarbook.gamefile.formulas.formula import UNKNOWN, Formula
from scarbook.gamefile.formulas.scope import local
from scarbook.gamefile.model import Timer
from scarbook.gamefile.run import Run
from scarbook.gamefile.steps.reading import Act, Reading, out_of_reach
from scarbook.gamefile.tally import DeclinedError, LimitError
from scarbook.gamefile.text.entries import spoken
from scarbook.gamefile.text.problems import with_nearest
from scarbook.gamefile.words import _
from scarbook.pack import move_in_order
from scarbook.play.taken_names import ANSWERS_OF_AN_ACTION


def let(step: Reading) -> Act:
    """``roll`` is the same, with ``dice`` for ``be``."""
    entry, scope = step.entry, step.scope
    name, written = entry[step.verb].word(), entry["dice" if step.verb == "roll" else "be"].needed()
    label = entry["label"].label(spoken(name)) if step.verb == "roll" else spoken(name)
    earlier = scope.locals.get(name)
    if earlier and earlier.options and earlier.kind == "text" and isinstance(written.value, str):
        formula = scope.word(written, earlier.options)
    else:
        formula = scope.formula(written, UNKNOWN, *([earlier.kind] if earlier else []), dice=True)
    if earlier is None and entry[step.verb].is_name(name):
        if scope.names.is_taken(name) or (formula.has_dice and name in ANSWERS_OF_AN_ACTION):
            entry[step.verb].complain_of_taken(name)
        scope.locals[name] = local(name, formula.kind, formula.options)

    def act(run: Run) -> None:
        run.given = {
            **run.given,
            name: run.amount(formula, name, label) if formula.has_dice else formula(run.view),
        }

    return act


def do(step: Reading) -> Act:
    """Steps written here or under ``[steps]``, or a trigger."""
    entry, known = step.entry, step.known
    if isinstance(name := entry["do"].value, str) and name not in known.shared_steps:
        return call(step)
    entry.allowing("do", "for", "when", "stop")
    lists = step.scope.names.lists
    over = entry["for"].one_of(lists) or ""
    scope = step.scope.copy() if over else step.scope
    if over:
        scope.bind(over)
    steps = (
        known.read(known.shared_steps[name], scope, name)
        if isinstance(name, str)
        else known.read(entry["do"], scope)
    )

    def act(run: Run) -> bool:
        for place in lists[over] if over else ():
            run.count_step()
            with run.at(over, place):
                run.play(steps)
        return not over and run.play(steps)

    return act


def call(step: Reading) -> Act:
    """``ask`` always leaves a prompt. ``do`` leaves one only where the trigger needs an answer."""
    entry, scope = step.entry.allowing(step.verb, "with", "after", "when", "stop"), step.scope
    triggers = {
        name: one for name, one in step.known.actions.items() if not one.is_by_hand and "." not in name
    }
    name = entry[step.verb].word()
    if (trigger := triggers.get(name)) is None:
        problem = out_of_reach(name, step.verb)
        entry[step.verb].complain(
            with_nearest(problem, name, [*triggers, *(step.known.shared_steps if step.verb == "do" else ())])
        )
        return lambda _run: None
    if trigger.is_for_party != scope.for_party:
        entry[step.verb].complain(_("The party's steps and a character's cannot call each other."))
    handed = _read_handed(step, trigger)
    after = read_span(entry["after"], scope, dice=True)

    def act(run: Run) -> None:
        if after is None:
            (trigger.owe if step.verb == "ask" else trigger.attempt)(run, handed(run))
            return
        if len(trigger.holder(run).timers) >= limits.WOUNDS:
            raise LimitError(phrases.TOO_MANY_TIMERS)
        due_at, _event = run.ending(after, f"roll_{name}_time", trigger.label)
        timer = Timer("call", name, due_at, trigger.kept(handed(run)))
        run.change(shared=trigger.is_for_party, timers=(*trigger.holder(run).timers, timer))

    return act


def _read_handed(step: Reading, trigger: Action) -> Callable[[Run], dict[str, Any]]:
    """What is not given ``with`` the call is taken from the value of the same name."""
    given = step.entry["with"].allowing(*trigger.takes)
    formulas = {
        name: step.scope.word(given[name], wanted.options)
        if wanted.options and wanted.kind == "text" and given[name]
        else step.scope.formula(given[name] or given.holding(name), UNKNOWN, wanted.kind)
        for name, wanted in trigger.takes.items()
    }
    return lambda run: {name: formula(run.view) for name, formula in formulas.items()}


def repeated(once: Act, times: Formula) -> Act:
    def act(run: Run) -> bool:
        for _time in range(times.whole(run.view)):
            run.count_step()
            if once(run):
                return True
        return False

    return act


def say(step: Reading) -> Act:
    words, is_grave = step.scope.template(step.entry["say"]), step.entry["grave"].switch()
    return lambda run: run.tell(phrases.SAID(what=words(run.view)), grave=is_grave)


def refuse(step: Reading) -> Act:
    words = step.scope.template(step.entry["refuse"])

    def act(run: Run) -> bool:
        if run.may_be_refused:
            raise DeclinedError(words(run.view))
        run.tell(phrases.SAID(what=words(run.view)))
        return True

    return act


def move(step: Reading) -> Act:
    where = step.entry["move"].one_of(("first", "last", "before_attacker"))

    def act(run: Run) -> None:
        table, fight = run.table, run.table.party.fight
        if fight is None or run.character is None:
            return
        others = [one for one in fight.order if one != run.character.id]
        before = next(iter(others), None) if where == "first" else None
        if where == "before_attacker":
            named = table.form.answers.get("attacker", fight.acting)
            before = next(
                (one for one in others if named in (one, str(one), table.party.character(one).name)), None
            )
        if before or where == "last":
            move_in_order(table, run.character.id, before, waits=where == "before_attacker")

    return act
