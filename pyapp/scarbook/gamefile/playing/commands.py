"""The commands that a file's actions and events become."""

from collections.abc import Callable
from functools import partial

from scarbook.gamefile import phrases
from scarbook.gamefile.action import Action
from scarbook.gamefile.game import Game
from scarbook.gamefile.model import AnyTable, Owed, Someone
from scarbook.gamefile.playing.asking import ask_fields, told_answers
from scarbook.gamefile.playing.offering import is_possible
from scarbook.gamefile.playing.running import fire, running, triggers_of
from scarbook.gamefile.run import Run
from scarbook.gamefile.view import View
from scarbook.gamefile.words import _
from scarbook.pack import (
    Announced,
    RefusedError,
    bracketed,
    captioned,
    listed,
    span,
    start_skip,
)
from scarbook.play.clock.running import put_off_what_holds
from scarbook.widgets import text
from scarbook.words import Sentences

WAIVE = "prompt.waive"
PERIODS = {
    "new_scene": (phrases.NEW_SCENE, ("scene_end", "scene_start")),
    "new_session": (phrases.NEW_SESSION, ("scene_end", "session_end", "session_start", "scene_start")),
}


def commands_of(game: Game) -> dict[str, Callable[[AnyTable], None]]:
    actions = {one.command: partial(_perform, game, one) for one in game.actions.values()}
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
    name = character.name if character else ""
    is_a_hit = name and action.name == "hit" and not action.entry["label"]
    form.heading(_("{name} is hit", name=name) if is_a_hit else captioned(name, action.label))
    with running(game, table, character) as run:
        if action.is_by_hand:
            _refuse_if_impossible(game, action, run.view)
        else:
            run.given, run.awaits_roll = dict(take_owed(run, action.name).given), True
            run.needs_answers = not action.answers_by_dice(run.view)
            form.heading(captioned(name, action.title(run.view)))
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
        phrases.ABOUT(action=action.label, answers=listed(party.character(who).name for who in targets))
    )
    for who in targets:
        with running(game, table, party.character(who)) as run:
            run.given = dict(given)
            _play(game, action, run)
    if seconds:
        put_off_what_holds(table)
        start_skip(table, seconds)


def _play(game: Game, action: Action, run: Run) -> None:
    title, (deed, covered) = action.title(run.view), action.deed(run.view)
    answers = told_answers(action, run.view, title, covered)
    run.tell((phrases.DOES if deed else phrases.SAID)(what=bracketed(deed or title, answers)))
    run.times_told = 0
    run.play(action.steps)
    triggers_of(game, run.character).fire(run, action.name, run.given)
    if run.character:
        run.table.announce(action.name, run.character, **{name: run.given[name] for name in action.fields})


def _tell_if_idle(run: Run) -> None:
    if not run.times_told:
        run.tell(phrases.SAID(what=phrases.NO_EFFECT))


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
