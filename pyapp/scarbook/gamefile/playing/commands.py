"""The commands that a file's actions and events become."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from functools import partial
from typing import Any

from scarbook.gamefile import limits, phrases
from scarbook.gamefile.action import AMOUNT, Action
from scarbook.gamefile.fields import Field
from scarbook.gamefile.formulas.formula import EMPTY
from scarbook.gamefile.formulas.scope import in_words
from scarbook.gamefile.game import Game
from scarbook.gamefile.locations import LOCATION
from scarbook.gamefile.model import AnyTable, Owed, Someone
from scarbook.gamefile.run import Run
from scarbook.gamefile.tally import LimitError, TooMuchError
from scarbook.gamefile.triggers import Triggers, wake
from scarbook.gamefile.view import View
from scarbook.gamefile.words import _
from scarbook.pack import (
    Announced,
    Argument,
    Form,
    Joined,
    RefusedError,
    Text,
    captioned,
    listed,
    span,
    start_skip,
)
from scarbook.play.clock.running import put_off_what_holds
from scarbook.widgets import text
from scarbook.words import Sentences, bracketed

WAIVE = "prompt.waive"
PERIODS = {
    "new_scene": (phrases.NEW_SCENE, ("scene_end", "scene_start")),
    "new_session": (phrases.NEW_SESSION, ("scene_end", "session_end", "session_start", "scene_start")),
}


def triggers_of(game: Game, character: Someone | None) -> Triggers:
    return game.triggers if character else game.party_triggers


@contextmanager
def running(
    game: Game, table: AnyTable, character: Someone | None, *, by_time: bool = False
) -> Iterator[Run]:
    """Afterwards, all that has come due is settled and the sheet is stored."""
    with _settling(game, Run(game.home, table, character, by_time=by_time)) as run:
        yield run


@contextmanager
def _settling(game: Game, run: Run) -> Iterator[Run]:
    before = run.sheet
    yield run
    run.given = {}
    triggers_of(game, run.character).settle(run, before)
    run.commit()


def unattended(
    game: Game,
    table: AnyTable,
    character: Someone | None,
    act: Callable[[Run], None] = lambda _run: None,
    *,
    by_time: bool = False,
) -> None:
    """For what the clock or a fight sets off. A refusal there would lock the campaign.

    So a trigger that cannot run is left out, and the log says why. Only a time that is too long is refused.
    """
    while True:
        run = Run(game.home, table, character, by_time=by_time)
        tally, go_back, steps = run.tally, run.bookmark(), run.tally.steps[run.who]
        try:
            with _settling(game, run):
                act(run)
        except RefusedError as refusal:
            is_spent = isinstance(refusal, TooMuchError)
            is_to_blame = not is_spent or tally.steps[run.who] - steps > limits.STEPS_IN_A_COMMAND / 2
            if isinstance(refusal, TooMuchError) and refusal.is_about_time and not is_to_blame:
                raise
            go_back()
            trigger = game.actions.get(run.last_trigger)
            if not (trigger and is_to_blame) or (run.who, trigger.name) in tally.halted:
                _give_up(run)
                return
            tally.steps[run.who] = steps
            tally.halted.add((run.who, trigger.name))
            cause = refusal.reason if isinstance(refusal, LimitError) else phrases.NO_END
            run.tell(phrases.WAIVED(what=bracketed(trigger.label, cause)), grave=True)
        else:
            return


def _give_up(run: Run) -> None:
    """What is due stays so, and is tried again with the next command."""
    if not run.tally.has_given_up:
        run.tally.has_given_up = True
        run.tell(phrases.WAIVED(what=phrases.TOO_MUCH), grave=True)


def fire(
    game: Game,
    table: AnyTable,
    events: Iterable[str],
    characters: Iterable[Someone],
    *,
    by_time: bool = False,
) -> None:
    def hear(run: Run) -> None:
        wake(run, game.actions)
        for event in events:
            triggers_of(game, run.character).fire(run, event)

    for character in (None, *characters):
        unattended(game, table, character, hear, by_time=by_time)


def commands_of(game: Game) -> dict[str, Callable[[AnyTable], None]]:
    actions = {name: partial(_perform, game, action) for name, action in game.actions.items()}
    return {**actions, **{name: partial(_begin_period, game, name) for name in periods_of(game)}}


def events_of(game: Game) -> dict[str, Announced]:
    return {
        name: Announced(
            action.label,
            tuple(key for key, one in action.fields.items() if one.kind == "number"),
            {key: one.options for key, one in action.fields.items() if one.style == "choice"},
            action.is_for_group,
        )
        for name, action in game.actions.items()
        if "." not in name and not action.is_for_party
    }


def periods_of(game: Game) -> list[str]:
    """Only a game that speaks of scenes or of sessions has their buttons."""
    return [
        name
        for name in PERIODS
        if any(f"{name.removeprefix('new_')}_{edge}" in game.file.source.events for edge in ("start", "end"))
    ]


def _begin_period(game: Game, name: str, table: AnyTable) -> None:
    phrase, events = PERIODS[name]
    table.form.heading(phrase)
    if not any(fact.text is phrase for fact in table.facts):
        table.tell(phrase)
    fire(game, table, events, table.party.characters)


def _perform(game: Game, action: Action, table: AnyTable) -> None:
    shared = game.home.shared_of(table.party)
    if action.is_for_group and "who" not in table.form.answers:
        _perform_for_group(game, action, table)
    else:
        _perform_once(game, action, table, None if action.is_for_party else table.who())
    if game.home.shared_of(table.party).marks != shared.marks:
        fire(game, table, (), table.party.characters)


def _perform_once(game: Game, action: Action, table: AnyTable, character: Someone | None) -> None:
    form = table.form
    form.heading(captioned(character.name if character else "", action.label))
    with running(game, table, character) as run:
        if action.is_by_hand:
            _refuse_if_impossible(game, action, run.view)
        else:
            run.given, run.awaits_roll = dict(take_owed(run, action.name).given), True
            form.heading(captioned(character.name if character else "", action.title(run.view)))
        if about := action.about(run.view):
            form.show(text(about, "muted"))
        run.given |= ask_fields(game, action, form, run.view)
        form.is_pad = form.is_pad or "formula" in form.fields
        _play(game, action, run)
    _tell_if_idle(run)


def _perform_for_group(game: Game, action: Action, table: AnyTable) -> None:
    form, party = table.form, table.party
    form.heading(action.label)
    able = [one for one in party.characters if is_possible(game, action, game.home.view(party, one))]
    if not able:
        raise RefusedError(_("Nobody can do that now."))
    players = [one.id for one in able if one.side == "player"]
    given = ask_fields(game, action, form, game.home.view(party, able[0]))
    targets = form.several("targets", _("Who?"), {one.id: one.name for one in able}, players)
    seconds = 0
    if (
        action.time
        and party.clock.skip is None
        and (amount := action.time.amount.whole(game.home.view(party, able[0]).with_given(given))) > 0
    ):
        seconds = action.time.seconds(party, amount)
        seconds *= form.toggle(
            "time_passes", _("Let the time pass: {span}", span=span(seconds)), default=True
        )
    table.tell(
        phrases.ANSWERS(action=action.label, answers=listed(party.character(who).name for who in targets))
    )
    for who in targets:
        with running(game, table, party.character(who)) as run:
            run.given = dict(given)
            _play(game, action, run)
    if seconds:
        put_off_what_holds(table)
        start_skip(table, seconds)


def _play(game: Game, action: Action, run: Run) -> None:
    title = action.title(run.view)
    answers = listed(
        _told(field, run.given[name], title, is_alone=len(action.fields) == 1)
        for name, field in action.fields.items()
        if field.when(run.view)
    )
    run.tell(phrases.SAID(what=phrases.ANSWERS(action=title, answers=answers) if answers else title))
    run.times_told = 0
    run.play(action.steps)
    triggers_of(game, run.character).fire(run, action.name, run.given)
    if run.character:
        run.table.announce(action.name, run.character, **{name: run.given[name] for name in action.fields})


def _tell_if_idle(run: Run) -> None:
    if not run.times_told:
        run.tell(phrases.SAID(what=phrases.NO_EFFECT))


def _told(field: Field, answer: Any, title: Text, *, is_alone: bool) -> Argument:
    if field.style == "switch" and field.is_folded and field.default and field.default.constant:
        return "" if answer else Joined([field.label, phrases.NO], ": ")
    if field.style == "switch":
        return field.label if answer else ""
    if field.kind != "number":
        return in_words(field.answer, answer)
    if isinstance(label := field.buttons.get(answer), Text):
        return label
    if is_alone or field.name in (AMOUNT, "roll"):
        if not answer and field.is_optional:
            return ""
        if field.style == "roll":
            return phrases.ROLLED(total=answer)
        return answer if str(field.label) in str(title) else Joined([field.label, answer], " ")
    return Joined([field.label, answer], " ") if answer else ""


def is_possible(game: Game, action: Action, view: View) -> bool:
    return not game.triggers.is_dead(view) and bool(action.when(view))


def _refuse_if_impossible(game: Game, action: Action, view: View) -> None:
    if view.character and game.triggers.is_dead(view):
        raise RefusedError(_("{name} is dead.", name=view.character.name))
    if not action.when(view):
        raise RefusedError(Sentences(_("Not possible now: {what}", what=action.label), action.about(view)))


def take_owed(run: Run, name: object) -> Owed:
    owed = next((one for one in run.sheet.owed if one.action == name), None)
    if owed is None:
        raise RefusedError(_("That is no longer due."))
    run.change(owed=tuple(one for one in run.sheet.owed if one is not owed))
    return owed


def ask_fields(game: Game, action: Action, form: Form, view: View) -> dict[str, Any]:
    """The folded ones come last."""
    given = dict(view.given)
    for is_folded in (False, True):
        fields = [one for one in action.fields.values() if one.is_folded is is_folded]
        known = len(form.fields)
        with form.folded(_("More")) if is_folded and fields else nullcontext():
            for field in fields:
                given[field.name] = _ask(game, field, form, view.with_given(given))
                if field.is_optional:
                    typed = form.answers.get(field.name) if field.name in form.fields else None
                    given[f"has_{field.name}"] = bool(given[field.name]) or str(typed).strip() == "0"
        if is_folded and fields and len(form.fields) == known:
            form.widgets.pop()
    return given


def _ask(game: Game, field: Field, form: Form, view: View) -> Any:
    if not (field.when(view) or form.describes_attack):
        return EMPTY[field.kind] if field.default is None else field.usual(view)
    if field.name == LOCATION and game.layout.locations and field.default is None and not field.is_optional:
        return game.layout.locations.ask(form)
    return field.ask(
        form, view, field.name, field.label, None if field.needs_an_answer else field.usual(view)
    )


def attack_fields_of(actions: Mapping[str, Action]) -> set[str]:
    fields = actions["hit"].fields.values() if "hit" in actions else ()
    usual = ((one, one.style == "roll" or one.name == LOCATION) for one in fields)
    return {
        "formula",
        *(f"{one.name}_roll" for one in fields if one.style == "damage"),
        *(one.name for one, is_own in usual if not one.entry["per_target"].switch(default=is_own)),
    }
