"""The game's own commands and dialogs, turned on the dummy."""

from typing import Any

from scarbook.editor.dummy.trial import (
    MOST_MOVES,
    chosen_in,
    dummy_name,
    keep_trial,
    played,
    rules_of,
    tidy,
    trial_of,
)
from scarbook.editor.keeping import open_draft
from scarbook.editor.words import _
from scarbook.gamefile.examples import CLOCK_DICE
from scarbook.play.characters.commands import SIDES
from scarbook.play.dice import Dice
from scarbook.play.dice.tray import Tray
from scarbook.play.forms.form import Form, RefusedError
from scarbook.play.party import AnyParty
from scarbook.play.settings import ask_setup
from scarbook.play.step import Done, Refused, apply, record_of
from scarbook.requests.playing.pad import question_raised
from scarbook.requests.request import Request
from scarbook.screens.dialogs.results import preview_lines
from scarbook.screens.party import hinders
from scarbook.widgets import Command, button, open_sheet, row
from scarbook.words import captioned

TRIED = "editor.tried"
_TRY = "editor.try_out"


def on_the_dummy(part: Any) -> Any:
    """The same widgets or action, whose commands go to the dummy and never to a campaign."""
    if type(part) in (list, tuple):
        return [on_the_dummy(one) for one in part]
    if not isinstance(part, dict):
        return part
    if isinstance(part.get("do"), str):
        return {**part, "do": _TRY, TRIED: part["do"]}
    return {name: on_the_dummy(one) for name, one in part.items()}


def try_out(request: Request, form: Form) -> None:
    draft = open_draft(request)
    trial = trial_of(request, draft)
    now = played(rules_of(draft), trial, request.language)
    do, party = str(form.answers.get(TRIED)), now.party
    if not party.characters:
        raise RefusedError(_("The dummy needs its stats first."))
    form.answers = {**{name: one for name, one in form.answers.items() if name != TRIED}, "do": do}
    try:
        if do == "character_menu":
            _menu(form, party)
        elif do == "what_hinders":
            hinders.what_hinders(form, party)
        elif len(now.trial.moves) >= MOST_MOVES:
            raise RefusedError(_("The dummy remembers {n} steps. Start afresh to go on.", n=MOST_MOVES))
        elif (move := _move(form, party)) and request.is_for_real:
            keep_trial(request, draft, trial._replace(moves=(*now.trial.moves, move)))
    finally:
        # The fields stay the same objects, since a dialog marks its problems in them.
        for field in form.fields.values():
            field.update(on_the_dummy(field))
        form.widgets = [_in_a_dialog(one, form) for one in form.widgets]
        form.verdict, form.also, form.then = on_the_dummy([form.verdict, form.also, form.then])


def _in_a_dialog(widget: Any, form: Form) -> Any:
    if form.fields.get(widget.get("name")) is widget:
        return widget
    own = on_the_dummy({name: one for name, one in widget.items() if name != "children"})
    inner = [_in_a_dialog(one, form) for one in widget.get("children", ())]
    return own | {"children": inner} if "children" in widget else own


def _menu(form: Form, party: AnyParty) -> None:
    dummy = party.characters[0]
    form.heading(dummy.name, None)
    hindering = button(_("What hinders?"), open_sheet("what_hinders", who=dummy.id), "circle-question-mark")
    form.show(row(*party.rules.menu(party, dummy), hindering, fill=True))


def _move(form: Form, party: AnyParty) -> Command | None:
    """The command as a line of an example, with every die that has fallen."""
    clock_faces: list[int] = []
    # The dummy's rolls are no part of the party's play, so they go past its tray.
    if dice := form.dice.dice if isinstance(form.dice, Tray) else form.dice:
        form.recording.clock_dice = _noting(dice, clock_faces)
    form.dice = dice
    result = apply(party, form)
    if isinstance(result, Refused):
        raise RefusedError(result.reason)
    form.verdict += preview_lines(result.facts)
    if not isinstance(result, Done):
        return None
    form.then = form.then or question_raised(party, result.party, form)
    command = record_of(party, form).command
    move = {
        name: tidy(form.fields[name], one) if name in form.fields else one
        for name, one in command.items()
        if name != "who" and one not in (None, "")
    }
    return {"do": move["do"], **move} | ({CLOCK_DICE: clock_faces} if clock_faces else {})


def _noting(dice: Dice, faces: list[int]) -> Dice:
    def throw(sides: int) -> int:
        faces.append(dice(sides))
        return faces[-1]

    return throw


def dummy_stats(request: Request, form: Form) -> None:
    """What has been tried is played again with the new stats."""
    draft = open_draft(request)
    trial = trial_of(request, draft)
    now = played(rules_of(draft), trial, request.language)
    form.heading(captioned(dummy_name(request.language), _("Stats")), _("Save"))
    form.answers = {**now.trial.sheet, **form.answers}
    party = now.parties[0]
    side = form.choice("side", _("Side"), SIDES, "player")
    party.rules.ask_sheet(form, party, side, None)
    _show_as_given(form, now.trial.sheet)
    form.check()
    keep_trial(request, draft, trial._replace(sheet=chosen_in(form)))


def dummy_set_up(request: Request, form: Form) -> None:
    draft = open_draft(request)
    rules, trial = rules_of(draft), trial_of(request, draft)
    settings = played(rules, trial, request.language).trial.settings
    form.heading(captioned(dummy_name(request.language), _("Set-up")), _("Save"))
    form.answers = {**settings, **form.answers}
    ask_setup(form, rules.new_party("-"), new=False)
    _show_as_given(form, settings)
    form.check()
    keep_trial(request, draft, trial._replace(settings=chosen_in(form)))


def _show_as_given(form: Form, answers: Command) -> None:
    for name in answers.keys() & form.fields.keys():
        is_typed = form.fields[name]["type"] == "input"
        form.fields[name]["value"] = str(answers[name]) if is_typed else answers[name]


def take_back(request: Request, _form: Form) -> None:
    draft = open_draft(request)
    trial = trial_of(request, draft)
    keep_trial(request, draft, trial._replace(moves=trial.moves[:-1]))


def start_afresh(request: Request, _form: Form) -> None:
    draft = open_draft(request)
    trial = trial_of(request, draft)
    keep_trial(request, draft, trial._replace(moves=()))
