"""Reading the actions and triggers, and those that the parts imply."""

from collections.abc import Iterator, Mapping
from functools import partial

from scarbook.gamefile import limits
from scarbook.gamefile.action import AMOUNT, BUILT_IN_COMMANDS, Action
from scarbook.gamefile.durations import EVENTS, NEXT_TURN_END, SECOND, read_lasting, read_span
from scarbook.gamefile.formulas.formula import Formula, made_of
from scarbook.gamefile.formulas.scope import Scope, local
from scarbook.gamefile.locations import LOCATION
from scarbook.gamefile.parts.boxes import WorthBoxes
from scarbook.gamefile.parts.part import Part
from scarbook.gamefile.parts.states import State
from scarbook.gamefile.parts.tables import TableRow
from scarbook.gamefile.parts.wounds import Wounds
from scarbook.gamefile.run import Run
from scarbook.gamefile.sheets import Layout
from scarbook.gamefile.steps.changes import overflowing
from scarbook.gamefile.steps.reader import ReadBelow, StepReader
from scarbook.gamefile.text.entries import Entry
from scarbook.gamefile.words import _
from scarbook.play.taken_names import DEVICE_COMMANDS

FALL = "fall"
_RECOVERY = _.phrase("recovery", "Recovery of {what}")
_TIMING = ("on", "every", "after")


class Wiring:
    """``heard`` has the commands of the game below an add-on, each with the values that it hands on."""

    def __init__(
        self,
        file: Entry,
        layout: Layout,
        heard: Mapping[str, Mapping[str, Formula]] | None = None,
        below: ReadBelow | None = None,
    ) -> None:
        self._layout, self._parts, self._heard = layout, layout.parts, heard or {}
        self.actions: dict[str, Action] = {}
        self._occasions = 0
        # The part whose recovery each of these triggers is.
        self._recoveries: dict[Action, Part] = {}
        for section in ("actions", "triggers"):
            for name, entry in file[section].named():
                self._add(name, entry, is_by_hand=section == "actions")
        self._link_overflows()
        for part in self._parts.values():
            self._add_implied(part)
        if heard is None:
            self._add_hit_and_heal(file)
        self._add_rest(file)
        by_hand = [one for one in self.actions.values() if one.is_by_hand]
        self._events = (*EVENTS, *self._heard, *(one.name for one in by_hand))
        watching = [name for name, one in self.actions.items() if one.entry["becomes"]]
        periods = ("scene_end", "session_end", *(one.name for one in by_hand))
        self._reader = StepReader(
            self._parts,
            self.actions,
            dict(file["steps"].named()),
            (*self._events, NEXT_TURN_END, *watching, *(SECOND + one for one in periods)),
            below,
        )
        for action in by_hand:
            action.read_fields(*self._lists_aimed_at(action))
        for action in self.actions.values():
            if not action.is_by_hand:
                self._read_occasion(action)
        for action in self.actions.values():
            action.time = read_span(action.entry["time"], action.scope)
            refusals = self._reader.refusals
            action.steps = self._reader.read(action.entry["steps"], action.scope.copy())
            action.may_refuse = self._reader.refusals > refusals
            written = [one.value for one in action.entry["steps"].each()]
            action.only_says = not action.fields and all(
                type(one) is dict and "say" in one for one in written
            )
        for action in by_hand:
            if any(action.name in one.events and AMOUNT in one.scope.used for one in self.actions.values()):
                action.scope.used.add(AMOUNT)
            action.ask_amount_if_used()
        for part in self._parts.values():
            self._read_lasting(part)
        self._read_unused_steps()

    def _add(self, name: str, entry: Entry, *, is_by_hand: bool) -> Action:
        action = Action(name, entry, self._layout.names, is_by_hand=is_by_hand)
        if name in (*self.actions, *self._heard, *BUILT_IN_COMMANDS, *DEVICE_COMMANDS, *EVENTS, FALL):
            entry.complain_of_taken(name)
        else:
            before, self._occasions = self._occasions, self._occasions + len(action.occasions())
            if before <= limits.TRIGGERS < self._occasions:
                entry.complain(
                    _("The file has too many actions and triggers. The limit is {n}.", n=limits.TRIGGERS)
                )
            self.actions[name] = action
        return action

    def _link_overflows(self) -> None:
        takers = {name: part for name, part in self._parts.items() if "hurt" in part.VERBS}
        for part in self._parts.values():
            part.overflow = takers.get(part.entry["overflow"].one_of(takers) or "")
        for part in self._parts.values():
            if len(list(overflowing(part))) >= limits.CHAIN and part.overflow is not None:
                part.entry["overflow"].complain(_("This overflows in a circle, or through too many parts."))
                part.overflow = None

    def _add_implied(self, part: Part) -> None:
        """What happens at its limit or when its time is up, and how it recovers."""
        entry = part.entry
        place = {"takes": [part.over]} if part.over else {"takes": []}
        if part.LIMIT and (limit := entry[part.LIMIT]):
            located = [LOCATION] if LOCATION in self._layout.names.lists and part.over != LOCATION else []
            action = self._implied(part, part.LIMIT, limit, {"takes": [*place["takes"], *located, "excess"]})
            part.at_limit = partial(_at_limit, action)
            state = self._parts.get(limit.value) if isinstance(limit.value, str) else None
            if isinstance(state, State) and state.effect.status != "dead" and state.over in ("", part.over):
                part.off_limit = partial(self._off_limit, state)
        if isinstance(part, State) and entry["then"]:
            then = self._implied(part, "then", entry["then"], place)
            part.then = lambda run: then.attempt(run, run.given)
        for row in part.rows.values() if isinstance(part, Wounds) else ():
            if row.entry["then"]:
                ending = self._implied(part, f"then{row.key}", row.entry["then"], {"takes": []})
                ending.label, row.then = row.label, partial(ending.attempt, given={})
        for number, one in enumerate(entry["recovers"].each()):
            self._add_recovery(part, one, f"{part.name}.rests{number or ''}")

    def _implied(self, part: Part, key: str, steps: Entry, more: Mapping[str, object]) -> Action:
        action = self._add(
            f"{part.name}.{key}", steps.holding({**more, "party": part.shared}), is_by_hand=False
        )
        action.label = (
            self._parts[steps.value].label
            if isinstance(steps.value, str) and steps.value in self._parts
            else part.label
        )
        action.entry = _WithSteps(action.entry, steps)
        return action

    def _off_limit(self, state: State, run: Run) -> None:
        """A state that several parts lead to ends with the last of them."""
        causes = (
            one for one in self._parts.values() if one.LIMIT and one.entry[one.LIMIT].value == state.name
        )
        if not any(
            one.is_at_limit(view)
            for one in causes
            for view in ([run.view] if state.over else one.views(run.view))
        ):
            state.clear(run)

    def _add_recovery(self, part: Part, entry: Entry, name: str) -> None:
        entry.allowing("all", "by", "kind", "when", "label", *_TIMING)
        if not any(entry[key] for key in _TIMING):
            entry.complain(_("Say when it recovers, with `after`, `every` or `on`."))
        is_whole = (
            entry["all"].switch()
            or isinstance(part, WorthBoxes)
            or not (entry["by"] or entry["every"] or entry["kind"])
        )
        step: dict[str, object] = {"clear": part.name}
        if entry["kind"] or not is_whole:
            step = {
                "heal": part.name,
                "by": limits.NUMBER if is_whole else entry["by"].value or 1,
                "kind": entry["kind"].value,
            }
        own = {key: entry[key].value for key in ("when", "label", *_TIMING)} | {"for": part.over or None}
        own |= {"party": part.shared, "steps": [{key: one for key, one in step.items() if one is not None}]}
        action = self._add(
            name, entry.holding({key: one for key, one in own.items() if one is not None}), is_by_hand=False
        )
        action.label = action.label if entry["label"] else _RECOVERY(what=part.label)
        self._recoveries[action] = part

    def _add_hit_and_heal(self, file: Entry) -> None:
        """Unless the file says otherwise, a hit lands on the first part that no other spills into."""
        own = [one for one in self._parts.values() if "hurt" in one.VERBS and not one.shared]
        spilled = {one.overflow for one in own}
        starts = [one for one in own if one not in spilled and any(part.wounds for part in overflowing(one))]
        first = next(iter(starts or own), None)
        if first is None:
            return
        if "hit" not in self.actions:
            fields = (
                {"kind": {"choices": first.entry["kinds"].value, "default": next(iter(first.kinds))}}
                if first.kinds
                else {}
            )
            step = {"hurt": first.name, **({"kind": "kind"} if fields else {})}
            self._add("hit", file.holding({"fields": fields, "steps": [step]}), is_by_hand=True)
        healed = [one for one in overflowing(first) if one.wounds and "heal" in one.VERBS] or [first]
        if "heal" not in self.actions and not isinstance(healed[0], Wounds):
            if len(healed) > 1:
                fields = {
                    "part": {
                        "choices": {one.name: one.entry["label"].value or str(one.label) for one in healed},
                        "default": healed[0].name,
                    }
                }
            heal = {
                "fields": fields if len(healed) > 1 else {},
                "steps": [{"heal": "part" if len(healed) > 1 else healed[0].name}],
            }
            action = self._add("heal", file.holding(heal), is_by_hand=True)
            action.scope.used.update(one.over for one in healed if one.over)

    def _add_rest(self, file: Entry) -> None:
        """Naming ``rest`` as the time to recover is enough to get its button."""
        named = [one.value for action in self.actions.values() for one in action.entry["on"].each()]
        named += [part.entry["lasts"].value for part in self._parts.values()]
        if "rest" in named and "rest" not in (*self.actions, *self._heard):
            self._add("rest", file.holding({}), is_by_hand=True)

    def _lists_aimed_at(self, action: Action) -> Iterator[str]:
        if action.name == "hit" and self._layout.locations:
            yield LOCATION
        yield from (name for name in self._layout.names.lists if name in action.scope.used)
        for step in action.entry["steps"].each():
            for verb in ("hurt", "heal", "add", "take", "set", "start"):
                aimed = self._parts.get(step[verb].value) if isinstance(step[verb].value, str) else None
                yield from (
                    one.over
                    for one in (overflowing(aimed) if verb == "hurt" else [aimed])
                    if one and one.over
                )

    def _read_occasion(self, action: Action) -> None:
        entry, scope = action.entry, action.scope
        events = [event for one in entry["on"].each() if (event := one.one_of((*self._events, FALL)))]
        action.events = [event for event in events if event != FALL]
        entry.source.events.update(events)
        for event in action.events:
            scope.locals = {**self._handed_on_by(event), **scope.locals}
        plain = Scope(scope.names, for_party=scope.for_party, over=action.over)
        action.every, action.after = read_span(entry["every"], plain), read_span(entry["after"], plain)
        if entry["becomes"] or FALL in events:
            action.becomes = plain.condition(entry["becomes"] or entry["on"].holding("status != 'up'"))
        if sum(map(bool, (entry["on"], entry["becomes"], entry["every"] or entry["after"]))) > 1:
            entry.complain(
                _("A trigger has `on`, or `becomes`, or a time (`after`, `every`), but only one of them.")
            )
        action.read_fields()
        if part := self._recoveries.get(action):
            when = action.when
            action.when = made_of(lambda view: part.can_recover(view) and when(view), "number", when)

    def _handed_on_by(self, event: str) -> Mapping[str, Formula]:
        if source := self.actions.get(event):
            return {**source.scope.locals, "taken": local("taken"), "excess": local("excess")}
        return self._heard.get(event, {})

    def _read_lasting(self, part: Part) -> None:
        endings = self._reader.endings
        if isinstance(part, State):
            part.lasts = read_lasting(part.entry["lasts"], part.scope, endings)
        for row in part.rows.values() if isinstance(part, Wounds) else ():
            row.lasts, row.heals = (
                read_lasting(row.entry[key], part.scope, endings) for key in ("lasts", "heals")
            )
            if isinstance(row, TableRow):
                row.fatal = read_span(row.entry["fatal"], part.scope, dice=True)
                scope = part.scope.copy()
                if LOCATION in scope.names.lists:
                    scope.bind(LOCATION)
                row.steps = self._reader.read(row.entry["steps"], scope)

    def _read_unused_steps(self) -> None:
        """Nothing says which values they would be handed, so only that they are unused can be told."""
        for name, entry in self._reader.shared_steps.items():
            if name not in self._reader.used and not entry.source.problems:
                entry.complain(
                    _("Nothing uses the steps `{name}`. Use them with `do`, or remove them.", name=name)
                )


class _WithSteps(Entry):
    """An implied trigger, whose steps keep the lines that they have in their part."""

    def __init__(self, entry: Entry, steps: Entry) -> None:
        super().__init__(entry.source, entry.value, entry.path)
        self._steps = steps

    def __getitem__(self, key: str) -> Entry:
        return self._steps if key == "steps" else super().__getitem__(key)


def _at_limit(action: Action, run: Run, excess: int) -> None:
    action.attempt(run, {**run.given, "excess": excess})
