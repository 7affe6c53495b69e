"""Trying a command on a request, and running one for real."""

from typing import NamedTuple, cast

from scarbook.play.dice import Dice
from scarbook.play.forms.form import ROLL, ROLL_THE_REST, Form, RefusedError, UnansweredError
from scarbook.play.step import Done, Refused
from scarbook.play.table import Fact
from scarbook.requests import menus
from scarbook.requests.bestiary import editing as bestiary
from scarbook.requests.bestiary.offering import offer_bestiary
from scarbook.requests.device import parties, solo, storage
from scarbook.requests.editing import editor_command
from scarbook.requests.games import commands as games
from scarbook.requests.importing import preview as importing
from scarbook.requests.playing import borrowing, corrections, history
from scarbook.requests.playing.pad import next_roll, question_raised, with_all_rolls, with_short_cuts
from scarbook.requests.reply import UNDO, Reply, warning
from scarbook.requests.request import Handler, Request
from scarbook.requests.sharing import exporting, second_screen
from scarbook.requests.sharing import players as sharing
from scarbook.requests.showing import enter, view
from scarbook.screens.dialogs.attacks import ROLL_WHAT_FOLLOWS
from scarbook.screens.dialogs.dialog import Dialog, dialog_view, warnings
from scarbook.screens.dialogs.results import toast_lines
from scarbook.widgets import Command, button, run
from scarbook.words import Text, _

_MOST_ROLLS_THAT_FOLLOW = 5

DEVICE_COMMANDS: dict[str, Handler] = {
    name: handler
    for module in (
        parties,
        solo,
        second_screen,
        history,
        corrections,
        sharing,
        storage,
        menus,
        borrowing,
        exporting,
        importing,
        games,
        bestiary,
    )
    for name, handler in module.COMMANDS.items()
}


class Outcome(NamedTuple):
    form: Form
    facts: list[Fact]
    refusal: Text | None = None
    reply: Reply | None = None


def attempt(request: Request, command: Command, dice: Dice | None) -> Outcome:
    """Apply a command to ``request``, which the caller keeps only if the command has applied."""
    form = Form(command, dice)
    try:
        do = str(command.get("do"))
        if on_device := DEVICE_COMMANDS.get(do) or editor_command(do):
            return Outcome(form, [], reply=on_device(request, form))
        campaign = request.campaign
    except RefusedError as refusal:
        return Outcome(form, [], refusal.reason)
    except UnansweredError:
        return Outcome(form, [])
    result = campaign.step(command, dice)
    form, fields = result.form, result.form.fields
    suggested = {name: fields[name]["value"] for name in form.missing if "suggested" in fields.get(name, {})}
    if any(name not in command for name in suggested):
        return attempt(request, {**suggested, **command, **form.rolled}, dice)
    if not isinstance(result, Refused) or form.problems:
        offer_bestiary(request, form, result.party if isinstance(result, Done) else None)
    if isinstance(result, Refused):
        return Outcome(form, [], result.reason)
    if isinstance(result, Done):
        if request.is_for_real and (played := campaign.played(result, request.minute)) is not campaign:
            request.save(played)
        form.then = form.then or question_raised(campaign.party, result.party, form)
    return Outcome(form, result.facts)


def fallen_already(request: Request, answers: Command, form: Form) -> dict[str, list[int]]:
    """The faces for empty fields that were thrown before the dialog was closed, or the step undone."""
    empty = [name for name in form.missing_rolls if name not in answers]
    if not empty or not (tray := request.tray(None)).on_show:
        return {}
    rolled = attempt(request.copy(), {**answers, **dict.fromkeys(empty, ROLL)}, tray).form.rolled
    return {name: rolled[name] for name in empty if name in rolled}


def dialog_of(request: Request, command: Command, outcome: Outcome, *, submitted: bool) -> Dialog:
    dialog = dialog_view(outcome.form, outcome.facts, outcome.refusal, submitted=submitted)
    do = str(command.get("do"))
    if editor_command(do):
        return with_all_rolls(dialog, outcome.form)
    if do in DEVICE_COMMANDS or not request.has_campaign:
        return dialog
    return with_short_cuts(dialog, request.party, command, outcome.form)


def run_command(request: Request, command: Command, dice: Dice) -> Reply:
    """A roll that follows is a step of its own, and the toast's Undo takes all of them back."""
    own = {name: answer for name, answer in command.items() if name != ROLL_WHAT_FOLLOWS}
    reply, steps = _run(request, own, dice), 1
    while command.get(ROLL_WHAT_FOLLOWS) is True and steps <= _MOST_ROLLS_THAT_FOLLOW and "toast" in reply:
        found = next_roll(request.party, reply.get("then"))
        later = _run(request, {**found[0], ROLL_THE_REST: True}, dice) if found else {}
        if not (later.get("applied") and "toast" in later):
            break
        steps += 1
        lines = [*reply["toast"]["lines"], *later["toast"]["lines"]]
        reply = later | {"toast": {"lines": lines, "button": button(_("Undo"), run("undo", steps=steps))}}
    return reply


def _run(request: Request, command: Command, dice: Dice) -> Reply:
    trial, tray = request.copy(), request.tray(dice)
    trial.is_for_real = True
    form, facts, refusal, extras = attempt(trial, command, tray)
    if fallen := fallen_already(request, command, form):
        reply = _run(request, {**command, **fallen}, dice)
        return reply if reply.get("applied") else reply | {"rolled": fallen | reply.get("rolled", {})}
    if form.complete and facts:
        tray.spend(form.recording.fallen, f"{command['do']}:{command.get('who', '')}:")
    has_applied_here = form.complete and not refusal and trial.party_id == request.party_id
    (trial if has_applied_here else request).keep_tray(tray)
    if not form.complete:
        # Dice that have fallen stay as they fell while the rest is filled in.
        rolled = form.rolled
        so_far = {**command, **rolled}
        sheet = dialog_of(request, so_far, attempt(request.copy(), so_far, None), submitted=True)
        return {"sheet": sheet, "dropped": [], "rolled": rolled}
    if refusal:
        return warning(refusal) | {"view": view(request)}
    enter(trial)
    request.store = trial.store
    reply = {"applied": True, "view": view(trial)}
    if trial.route != request.route:
        reply["go"] = str(trial.route)
    if touched := [fact.who for fact in facts if fact.who]:
        reply["touched"] = list(dict.fromkeys(touched))
    if form.then:
        reply["then"] = form.then
        if following := cast(Command | None, form.then.get("open")):
            reply["following"] = dialog_of(
                trial, following, attempt(trial.copy(), following, None), submitted=False
            )
    if facts:
        reply["toast"] = {"lines": [*warnings(form), *toast_lines(facts)], "button": UNDO}
    return reply | (extras or {})
