"""The steps that change a part."""

from collections.abc import Callable, Iterator

from scarbook.gamefile import limits
from scarbook.gamefile.action import AMOUNT
from scarbook.gamefile.durations import SECOND, read_lasting, read_span
from scarbook.gamefile.formulas.formula import Formula, constant
from scarbook.gamefile.formulas.scope import local, shortened
from scarbook.gamefile.parts.boxes import Boxes
from scarbook.gamefile.parts.gauges import Gauge
from scarbook.gamefile.parts.part import Harm, Part
from scarbook.gamefile.parts.states import State
from scarbook.gamefile.parts.stats import Stat
from scarbook.gamefile.parts.tables import Table
from scarbook.gamefile.parts.wounds import Wounds
from scarbook.gamefile.run import Run
from scarbook.gamefile.steps.reading import Act, Aim, Reading, is_in_reach, out_of_reach
from scarbook.gamefile.words import _


def overflowing(part: Part | None) -> Iterator[Part]:
    """A part, and those that it spills into."""
    for _link in range(limits.CHAIN):
        if part is None:
            return
        yield part
        part = part.overflow


def _read_harm(step: Reading, aim: Aim, usual: Formula | None = None) -> Callable[[Run, Part], Harm]:
    entry, scope = step.entry, step.scope
    by = scope.number(
        entry["by"] or (entry["by"] if usual else entry["by"].holding(AMOUNT)),
        usual or constant(0),
        dice=True,
    )
    kinds = {
        key: label
        for part in aim.parts.values()
        for one in overflowing(part)
        for key, label in one.kinds.items()
    }
    kind = scope.word(entry["kind"], kinds)
    is_value = entry["name"].value in tuple(scope.locals)
    name = (
        scope.formula(entry["name"], constant("", "text"), "text")
        if is_value
        else constant(entry["name"].words(), "text")
    )

    def harm(run: Run, part: Part) -> Harm:
        called = shortened(name(run.view), limits.LABEL_LENGTH)
        return Harm(max(0, run.amount(by, f"roll_{part.name}", part.label)), kind(run.view), called)

    return harm


def hurt(step: Reading) -> Act:
    """Afterwards ``taken`` is what the first part took, and ``excess`` what none could."""
    aim = step.aim()
    harm_of = _read_harm(step, aim)
    for part in aim.parts.values():
        for further in list(overflowing(part))[1:]:
            step.check_reach(further, step.entry[step.verb])
    step.scope.locals |= {"taken": local("taken"), "excess": local("excess")}

    def act(run: Run) -> None:
        first, left = aim.part(run), []
        harm = harm_of(run, first) if first else Harm(0)
        left.append(harm.amount)
        for part in overflowing(first):
            if left[-1] and is_in_reach(part, run):
                left.append(part.hurt(run, harm._replace(amount=left[-1])))
        run.given = {**run.given, "taken": left[0] - left[:2][-1], "excess": left[-1]}

    return act


def heal(step: Reading) -> Act:
    """Afterwards ``spare`` is what a pool, a counter or a row of boxes did not need."""
    aim = step.aim()
    harm_of = _read_harm(step, aim)
    step.scope.locals["spare"] = local("spare")

    def act(run: Run) -> None:
        spare, before = 0, run.view
        if (part := aim.part(run)) and (harm := harm_of(run, part)).amount:
            part.heal(run, harm)
            if isinstance(part, Gauge | Boxes):
                spare = max(0, harm.amount - abs(part.level(run.view) - part.level(before)))
        run.given = {**run.given, "spare": spare}

    return act


def add_or_take(step: Reading) -> Act:
    """The number itself goes up or down, and nothing overflows."""
    aim, sign = step.aim(), 1 if step.verb == "add" else -1
    harm_of = _read_harm(step, aim, constant(1))
    _check_stats(step, aim, "number")

    def act(run: Run) -> None:
        if not ((part := aim.part(run)) and (harm := harm_of(run, part)).amount):
            return
        if isinstance(part, Boxes):
            (part.hurt if sign > 0 else part.heal)(run, harm)
        elif isinstance(part, Gauge):
            part.set(run, part.level(run.view) + sign * harm.amount)
        elif isinstance(part, Stat):
            part.set(run, part.value(run.view) + sign * harm.amount)

    return act


def set_to(step: Reading) -> Act:
    aim, entry = step.aim(), step.entry["to"].needed()
    first = next(iter(aim.parts.values()), None)
    kind = first.field.kind if isinstance(first, Stat) else "number"
    _check_stats(step, aim, kind)
    if isinstance(first, Stat) and first.field.style == "choice":
        to = step.scope.word(entry, first.field.options)
    else:
        to = step.scope.formula(entry, constant(0), kind, dice=kind == "number")

    def act(run: Run) -> None:
        if isinstance(part := aim.part(run), Gauge | Stat):
            part.set(
                run, run.amount(to, f"roll_{part.name}", part.label) if kind == "number" else to(run.view)
            )

    return act


def _check_stats(step: Reading, aim: Aim, kind: str) -> None:
    for part in aim.parts.values():
        if (part.is_derived or part.field.kind != kind) if isinstance(part, Stat) else kind != "number":
            step.entry[step.verb].complain(out_of_reach(part.name, step.verb))


def start(step: Reading) -> Act:
    aim, entry = step.aim(), step.entry
    lasts = read_lasting(entry["lasts"], step.scope, step.known.endings) if entry["lasts"] else None
    dice = step.scope.formula(entry["dice"], constant("", "dice"), "dice")
    for part in aim.parts.values():
        if isinstance(part, State) and part.is_derived:
            entry["start"].complain(
                _("`{name}` follows its own `when`, and cannot be started.", name=part.name)
            )
        elif isinstance(part, State) and part.holds_dice:
            entry["dice"].needed()

    def act(run: Run) -> None:
        if isinstance(part := aim.part(run), State) and (dice(run.view) or not part.holds_dice):
            part.start(run, lasts, dice(run.view))

    return act


def shorten(step: Reading) -> Act:
    """A state that lasts for a time ends sooner."""
    aim = step.aim(verb="start")
    by = read_span(step.entry["by"].needed(), step.scope, dice=True)

    def act(run: Run) -> None:
        state = aim.part(run)
        if by and isinstance(state, State) and (timer := state.timer(run.view)) and timer.due_at is not None:
            amount = run.amount(by.amount, f"roll_{state.name}", state.label)
            if amount > 0:
                ends_at = max(run.table.now, timer.due_at - by.seconds(run.table.party, amount))
                state.start_until(
                    run, ends_at, dice=run.sheet.dice.get(state.key(run.view), ""), is_new=False
                )

    return act


def clear(step: Reading) -> Act:
    """Of a part that repeats: at the place in hand, or else at all."""
    aims = [step.aim(one, "clear", anywhere=True) for one in step.entry[step.verb].each()]
    rows = {
        key for aim in aims for part in aim.parts.values() if isinstance(part, Wounds) for key in part.rows
    }
    row = step.entry["row"].one_of(rows) or ""

    def clear_here(run: Run, part: Part) -> None:
        run.count_step()
        part.clear(run, row) if isinstance(part, Wounds) else part.clear(run)

    def act(run: Run) -> None:
        for part in filter(None, (aim.named(run) for aim in aims)):
            if is_in_reach(part, run):
                clear_here(run, part)
                continue
            for place in part.places:
                with run.at(part.over, place):
                    clear_here(run, part)

    return act


def roll_on(step: Reading) -> Act:
    aim, entry = step.aim(), step.entry
    result = step.scope.number(entry["result"], dice=True) if entry["result"] else None
    plus = step.scope.number(entry["plus"])
    lasts = read_lasting(entry["lasts"], step.scope, step.known.endings)
    until = entry["until"].one_of(step.known.endings) or ""
    entry.source.events.add(until.removeprefix(SECOND))

    def act(run: Run) -> None:
        if isinstance(table := aim.part(run), Table):
            total = run.amount(result or table.dice, f"roll_{table.name}", table.label) + plus.whole(run.view)
            ends_at, event = run.ending(lasts, f"roll_{table.name}_time", table.label)
            table.give(run, total, (ends_at, until or event) if lasts or until else None)

    return act
