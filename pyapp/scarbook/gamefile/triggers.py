"""What happens by itself: events, timers, and conditions that have come true."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from scarbook.gamefile import limits
from scarbook.gamefile.action import Action
from scarbook.gamefile.durations import NEXT_TURN_END, ROUND_EVENTS, SECOND, TURN_EVENTS
from scarbook.gamefile.formulas.formula import Formula
from scarbook.gamefile.model import Given, Sheet, Timer, Wound
from scarbook.gamefile.parts.part import Part
from scarbook.gamefile.parts.states import State
from scarbook.gamefile.parts.wounds import Wounds
from scarbook.gamefile.run import Run, has_turns, next_midnight, plays_rounds
from scarbook.gamefile.tally import EndlessError
from scarbook.gamefile.view import View, remembered

_BY_THE_CLOCK = (*TURN_EVENTS, *ROUND_EVENTS, "day_start")
# For going through those that are remembered, where no formula counts any.
_WORK_OF_AN_OCCASION = 5


class Triggers:
    """Those of the characters, or those of the party.

    A trigger that repeats falls asleep once it changes nothing, so that a long skip costs nothing either.
    Any change to the sheet wakes it.
    """

    def __init__(
        self, actions: Mapping[str, Action], parts: Mapping[str, Part], status: Formula, *, for_party: bool
    ) -> None:
        self._parts, self._status = parts, status
        self._actions = {name: one for name, one in actions.items() if one.is_for_party == for_party}
        own = self._actions.values()
        timed = (one for one in own if one.every or one.after or set(one.events) & set(_BY_THE_CLOCK))
        # At one moment, what ends a round comes before what begins the next.
        self._timed = sorted(timed, key=lambda one: not any(event.endswith("_end") for event in one.events))
        self._has_any = any(not one.is_by_hand for one in own)
        self._watching = [one for one in own if one.becomes]
        self._listening: dict[str, list[Action]] = {}
        for action in own:
            for event in action.events:
                self._listening.setdefault(event, []).append(action)

    def __bool__(self) -> bool:
        return self._has_any

    def is_dead(self, view: View) -> bool:
        return view.character is not None and self._status(view) == "dead"

    def hears(self, view: View, event: str) -> bool:
        """Whether the event would do anything."""
        sheet = view.sheet
        endings = {*sheet.until.values(), *(wound.until for wound in sheet.wounds)}
        if endings & {event, SECOND + event} or (event == "turn_start" and NEXT_TURN_END in endings):
            return True
        return any(one.ready_at(view) for one in self._listening.get(event, ()))

    def fire(self, run: Run, event: str, given: Mapping[str, Any] | None = None) -> None:
        self.end_with(run, event)
        self._rename_ending(run, SECOND + event, event)
        if event == "turn_start":
            self._rename_ending(run, NEXT_TURN_END, "turn_end")
        for action in self._listening.get(event, ()):
            for occasion in action.occasions():
                if not self.is_dead(run.view):
                    action.attempt(run, {**(given or {}), **occasion})

    def end_with(self, run: Run, event: str) -> None:
        for key in [key for key, until in run.sheet.until.items() if until == event]:
            name, _dot, place = key.partition(".")
            run.put("until", key, None)
            self._end_state(run, name, place)
        for wound in [one for one in run.sheet.wounds if one.until == event]:
            self._end_wound(run, wound)

    def settle(self, run: Run, awake_since: Sheet) -> None:
        """Do all that is due. ``awake_since`` is the sheet as it was when it was last settled."""
        times_run: Counter[str] = Counter()
        while not self.is_dead(run.view):
            if _substance(run.sheet) != _substance(awake_since):
                wake(run, self._actions)
            awake_since = run.sheet
            if not self._notice(run, times_run):
                self._drop_what_is_moot(run)
                self._wind(run)
                if not self._ring_next(run):
                    return
            run.count_step()
        sheet = run.sheet
        if sheet.timers or sheet.owed:
            run.change(
                timers=tuple(
                    one
                    for one in sheet.timers
                    if one.kind == "state" and one.due_at and one.due_at > run.table.now
                ),
                owed=(),
            )

    def held(self, view: View) -> tuple[str, ...]:
        return tuple(key for key, _action, _given in self._holding(view))

    @remembered
    def _holding(self, view: View) -> Sequence[tuple[str, Action, Given]]:
        return [
            (".".join([action.name, *map(str, given.values())]), action, given)
            for action in self._watching
            for given in action.occasions()
            if action.becomes and action.becomes(view.with_given(given))
        ]

    def _notice(self, run: Run, times_run: Counter[str]) -> bool:
        """Run the first trigger whose ``becomes`` has come true."""
        holding, held = self._holding(run.view), set(run.sheet.held)
        run.tally.work.done += _WORK_OF_AN_OCCASION * len(holding)
        still = tuple(key for key, _action, _given in holding if key in held)
        for key, action, given in holding:
            if key not in held:
                times_run[key] += 1
                if times_run[key] > limits.CHAIN:
                    raise EndlessError
                run.change(held=(*still, key))
                self.end_with(run, action.name)
                action.attempt(run, given)
                return True
        if len(still) != len(run.sheet.held):
            run.change(held=still)
        return False

    def _drop_what_is_moot(self, run: Run) -> None:
        # Rolls that are put off pile up, so each kind is looked at once.
        kinds = {(one.action, *one.given.items()): one for one in run.sheet.owed}
        moot = [
            one
            for one in kinds.values()
            if not ((action := self._actions.get(one.action)) and action.when(run.view.with_given(one.given)))
        ]
        owed = tuple(one for one in run.sheet.owed if one not in moot)
        if len(owed) != len(run.sheet.owed):
            run.change(owed=owed)

    def _wind(self, run: Run) -> None:
        """Keep a timer for each trigger that waits for a time, for as long as its ``when`` holds."""
        ready, sheet = self._timed_and_ready(run.view), run.sheet
        run.tally.work.done += _WORK_OF_AN_OCCASION * len(ready)
        running = {(one.name, *one.given.values()): one for one in sheet.timers if one.kind == "trigger"}
        wanted = [
            _on_time(run, action, running.get((action.name, *given.values())))
            or Timer("trigger", action.name, self._next(run, action, given, is_first=True), given)
            for action, given in ready
            if self._goes_by_the_clock(run, action)
        ]
        if wanted != list(running.values()):
            run.change(timers=(*(one for one in sheet.timers if one.kind != "trigger"), *wanted))

    @remembered
    def _timed_and_ready(self, view: View) -> Sequence[tuple[Action, Given]]:
        return [(action, given) for action in self._timed for given in action.ready_at(view)]

    def _goes_by_the_clock(self, run: Run, action: Action) -> bool:
        """Where nobody takes turns, a turn comes with each round."""
        party, events = run.table.party, set(action.events)
        if action.every or action.after or "day_start" in events:
            return True
        # A reminder would fill the log with thousands of lines a night.
        if action.only_says and not plays_rounds(party):
            return False
        return bool(events & {*ROUND_EVENTS}) or not has_turns(party, run.character)

    def _next(self, run: Run, action: Action, given: Given, *, is_first: bool) -> int | None:
        party = run.table.party
        if span := (action.after if is_first else None) or action.every:
            return party.now + span.seconds(party, span.amount.whole(run.view.with_given(given)))
        if action.after:
            return None
        return _next_event(run, action)

    def _ring_next(self, run: Run) -> bool:
        now = run.table.now
        if wound := next(
            (one for one in run.sheet.wounds if one.ends_at is not None and one.ends_at <= now), None
        ):
            self._end_wound(run, wound)
            return True
        due = [
            one for one in run.sheet.timers if one.due_at is not None and one.due_at <= now + _grace(run, one)
        ]
        # What falls due in a state's last moment still happens.
        timer = min(due, key=lambda one: (one.due_at, one.kind == "state"), default=None)
        if timer is None:
            return False
        action = self._actions.get(timer.name) if timer.kind != "state" else None
        if timer.kind == "trigger" and action:
            self._ring_trigger(run, action, timer)
            return True
        _swap(run, timer, None)
        if action:
            action.attempt(run, timer.given)
        elif timer.kind == "state":
            self._end_state(run, timer.name, str(next(iter(timer.given.values()), "")))
        return True

    def _ring_trigger(self, run: Run, action: Action, timer: Timer) -> None:
        wound_up = replace(timer, due_at=self._next(run, action, timer.given, is_first=False))
        _swap(run, timer, wound_up)
        before = run.sheet, run.view.shared, run.times_told
        action.attempt(run, timer.given)
        if before == (run.sheet, run.view.shared, run.times_told):
            _swap(run, wound_up, replace(timer, due_at=None))

    def _end_state(self, run: Run, name: str, place: str) -> None:
        if isinstance(state := self._parts.get(name), State):
            with run.within({state.over: place} if state.over else {}):
                state.clear(run)
                if state.then:
                    state.then(run)

    def _end_wound(self, run: Run, wound: Wound) -> None:
        part = self._parts.get(wound.part)
        dead = self._parts.get("dead")
        is_known = isinstance(part, Wounds) and wound.row in part.rows
        if isinstance(part, Wounds) and is_known and not part.is_fatal(wound):
            part.remove(run, wound)
            if then := part.rows[wound.row].then:
                then(run)
        else:
            if is_known and isinstance(dead, State) and dead.is_plain:
                dead.start_unasked(run)
            run.change(
                wounds=tuple(
                    replace(one, ends_at=None, until="") if one is wound else one for one in run.sheet.wounds
                )
            )

    def _rename_ending(self, run: Run, old: str, new: str) -> None:
        sheet = run.sheet
        if old not in (*sheet.until.values(), *(one.until for one in sheet.wounds)):
            return
        run.change(
            until={key: new if until == old else until for key, until in sheet.until.items()},
            wounds=tuple(replace(one, until=new) if one.until == old else one for one in sheet.wounds),
        )


def wake(run: Run, actions: Mapping[str, Action]) -> None:
    timers = awake(run.sheet.timers, actions)
    if len(timers) != len(run.sheet.timers):
        run.change(timers=timers)


def awake(timers: Sequence[Timer], actions: Mapping[str, Action]) -> tuple[Timer, ...]:
    """Without those that sleep, which ``settle`` then winds anew. One that runs once stays spent."""

    def is_spent(action: Action | None) -> bool:
        return bool(action and action.after and not action.every)

    return tuple(one for one in timers if one.due_at is not None or is_spent(actions.get(one.name)))


def _next_event(run: Run, action: Action) -> int:
    """The sooner of midnight and the next round, as far as the trigger goes by them."""
    party, events = run.table.party, set(action.events)
    next_round = party.now + party.rules.round_seconds(party)
    if "day_start" not in events:
        return next_round
    by_round = events & {*ROUND_EVENTS, *(() if has_turns(party, run.character) else TURN_EVENTS)}
    return min(next_round, next_midnight(party)) if by_round else next_midnight(party)


def _on_time(run: Run, action: Action, timer: Timer | None) -> Timer | None:
    """Midnight moves when the clock is set, and turns come and go with a fight."""
    if timer and timer.due_at and timer.due_at > run.table.now and "day_start" in action.events:
        due_at = _next_event(run, action)
        is_midnight = due_at == next_midnight(run.table.party)
        return replace(timer, due_at=due_at if is_midnight else min(due_at, timer.due_at))
    return timer


def _grace(run: Run, timer: Timer) -> int:
    party = run.table.party
    return party.rules.round_seconds(party) if party.fight and timer.turn_of in party.fight.acted else 0


def _substance(sheet: Sheet) -> object:
    return sheet.stats, sheet.words, sheet.marks, sheet.dice, sheet.wounds


def _swap(run: Run, old: Timer, new: Timer | None) -> None:
    run.change(timers=tuple(filter(None, (new if one is old else one for one in run.sheet.timers))))
