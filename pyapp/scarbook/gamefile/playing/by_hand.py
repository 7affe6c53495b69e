"""What the game master can do to any part, whatever the file's actions are."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from scarbook.gamefile import phrases
from scarbook.gamefile.durations import NEXT_TURN_END
from scarbook.gamefile.game import Game
from scarbook.gamefile.model import AnyTable
from scarbook.gamefile.parts.part import SET_BY_HAND, Part
from scarbook.gamefile.parts.states import END_STATE, State
from scarbook.gamefile.parts.stats import Stat
from scarbook.gamefile.parts.wounds import EDIT_WOUND, Wounds
from scarbook.gamefile.playing.commands import WAIVE, take_owed
from scarbook.gamefile.playing.running import fire, running
from scarbook.gamefile.view import View
from scarbook.gamefile.words import _
from scarbook.pack import RefusedError, Words, ask_duration, captioned, listed
from scarbook.play.conditions.commands import ask_causer
from scarbook.widgets import Widget, button, row, text

START_STATE = "state.start"
_GONE = _("That is no longer there. It may have healed or been removed.")
_BY_HAND = _.phrase("by_hand", "set by hand")


def commands_by_hand(game: Game) -> dict[str, Callable[[AnyTable], None]]:
    handlers = {
        SET_BY_HAND: _set_part,
        START_STATE: _start_state,
        END_STATE: _end_state,
        EDIT_WOUND: _edit_wound,
        WAIVE: _waive,
        "declare_dead": _declare_dead,
    }
    return {name: partial(handler, game) for name, handler in handlers.items()}


def states_by_hand(game: Game) -> dict[str, State]:
    return {name: part for name, part in game.parts.items() if isinstance(part, State) and part.is_by_hand}


def part_buttons(game: Game, view: View) -> Iterator[Widget]:
    for part in game.parts.values():
        if not (isinstance(part, Stat | State) or part.hidden or part.shared):
            yield from (
                button(part.title(placed), part.by_hand(placed))
                for placed in part.views(view)
                if part.can_be_set(placed)
            )


def _named(game: Game, table: AnyTable, key: str) -> tuple[Part, dict[str, str]]:
    part, place = game.parts.get(str(table.form.answers.get(key))), str(table.form.answers.get("place"))
    if part is None or (part.over and place not in part.places):
        raise RefusedError(_GONE)
    return part, {part.over: place} if part.over else {}


def _set_part(game: Game, table: AnyTable) -> None:
    form = table.form
    if "part" not in form.answers:
        form.heading(captioned(table.who().name, _("Set by hand")), None)
        form.show(row(*part_buttons(game, game.home.view(table.party, table.who())), fill=True))
        form.missing["part"] = _("Pick one.")
        return
    part, place = _named(game, table, "part")
    if isinstance(part, Stat | State):
        raise RefusedError(_GONE)
    character = None if part.shared else table.who()
    with running(game, table, character) as run:
        run.given = dict(place)
        form.heading(captioned(character.name if character else "", part.title(run.view)), _("Save"))
        part.ask_by_hand(run)
        if run.times_told and character:
            run.tell_sum(phrases.SAID(name=character.name, what=_BY_HAND))
    if part.shared:
        fire(game, table, (), table.party.characters)


def _start_state(game: Game, table: AnyTable) -> None:
    form, party, states = table.form, table.party, states_by_hand(game)
    if not states:
        raise RefusedError(_GONE)
    first = table.who() if "who" in form.answers else None
    form.heading(captioned(first.name if first else "", _("State")))
    state = states[form.choice("state", _("State"), {name: one.label for name, one in states.items()})]
    if first and form.complete and (about := state.effect.about(game.home.view(party, first))):
        form.show(text(about, "muted"))
    endings: dict[str, Words] = {
        "usual": _("As the rules say") if state.lasts else _("Until it is ended"),
        "turn_start": _("To the start of their next turn"),
        NEXT_TURN_END: _("To the end of their next turn"),
        **({"causer": _("To the end of the causer's next turn")} if party.fight else {}),
        "time": _("For a time"),
    }
    lasts = form.choice("lasts", _("How long?"), endings, "time" if form.answers.get("left") else "usual")
    a_round, causer, ends_at = party.rules.round_seconds(party), None, None
    if lasts == "time" and (seconds := ask_duration(form, None, a_round, party.rules.round_words)):
        ends_at = party.now + seconds
    elif lasts == "causer" and party.fight:
        causer = whose if party.has_turns(whose := ask_causer(table, party.fight)) else None
        ends_at = a_round + (party.next_turn_at(causer) if causer else party.now)
    targets = table.targets()
    form.check()
    for target in targets:
        with running(game, table, table.party.character(target.id)) as run:
            if lasts in ("time", "causer"):
                state.start_until(run, ends_at, is_new=True, turn_of=causer)
            else:
                state.start(run, None if lasts == "usual" else lasts)
            if not run.times_told:
                run.tell(phrases.SAID(what=state.label))


def _end_state(game: Game, table: AnyTable) -> None:
    state, place = _named(game, table, "state")
    with running(game, table, table.who()) as run:
        run.given = dict(place)
        if not isinstance(state, State) or state.is_derived or not state.value(run.view):
            raise RefusedError(_GONE)
        table.form.heading(_("End: {what}", what=state.title(run.view)))
        state.clear(run)


def _edit_wound(game: Game, table: AnyTable) -> None:
    form = table.form
    with running(game, table, table.who()) as run:
        wound = table.which("wound", run.sheet.wounds)
        part = game.parts.get(wound.part)
        if not isinstance(part, Wounds) or wound.row not in part.rows:
            raise RefusedError(_GONE)
        form.heading(captioned(table.who().name, part.named(run.view, wound)), _("Save"))
        can_treat = part.rows[wound.row].heals and not wound.treated
        ways: dict[str, Words] = {
            "keep": _("Keep it"),
            **({"treat": _("Treated")} if can_treat else {}),
            "remove": _("Remove it"),
        }
        way = form.choice("way", _("What happens to it?"), ways, "keep")
        if way == "remove":
            form.check()
            part.remove(run, wound)
            return
        name = form.text("name", _("What is it?"), wound.name)
        if way == "treat":
            form.check()
            part.treat(run, wound, name)
            return
        party, left = table.party, None if wound.ends_at is None else wound.ends_at - table.now
        seconds = ask_duration(form, left, party.rules.round_seconds(party), party.rules.round_words)
        changed = replace(wound, name=name, ends_at=seconds and table.now + seconds)
        if changed != wound:
            part.put(run, changed)
            run.tell(phrases.SAID(what=listed([part.named(run.view, changed), _BY_HAND])))


def _waive(game: Game, table: AnyTable) -> None:
    action = game.actions.get(str(table.form.answers.get("prompt")))
    if action is None:
        raise RefusedError(_GONE)
    with running(game, table, None if action.is_for_party else table.who()) as run:
        owed = take_owed(run, action.name)
        table.form.heading(_("Leave it out"))
        run.tell(phrases.WAIVED(what=action.title(run.view.with_given(owed.given))))


def _declare_dead(game: Game, table: AnyTable) -> None:
    table.form.heading(captioned(table.who().name, _("Declare dead")), _("Declare dead"), danger=True)
    with running(game, table, table.who()) as run:
        if not may_declare_dead(game, run.view):
            raise RefusedError(_GONE)
        _dead(game).start(run)  # type: ignore[union-attr]


def _dead(game: Game) -> State | None:
    state = game.parts.get("dead")
    return state if isinstance(state, State) and state.is_plain else None


def may_declare_dead(game: Game, view: View) -> bool:
    return _dead(game) is not None and not game.triggers.is_dead(view)
