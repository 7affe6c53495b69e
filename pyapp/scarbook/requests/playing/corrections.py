"""The dialog that corrects a step, and the ways to it from a wound."""

from collections.abc import Iterator
from typing import Any

from scarbook.corrections.correcting import work_out
from scarbook.corrections.past import out_of_reach
from scarbook.corrections.rewriting import Correction
from scarbook.play.dice.tray import Tray
from scarbook.play.fight.attack import ATTACKS
from scarbook.play.forms.form import Form, RefusedError
from scarbook.play.history.entries import Entry
from scarbook.requests.reply import UNDO, Reply, saying
from scarbook.requests.request import Handler, Request
from scarbook.saves.campaign import Campaign
from scarbook.screens.party.comparison import compared
from scarbook.widgets import Command, Widget, button, fill, open_sheet, row, section, text
from scarbook.widgets.reading import tracks_in
from scarbook.words import _, captioned

_OWN_ANSWERS = ("line", "struck")


def correct(request: Request, form: Form) -> Reply | None:
    """``line`` is the step's number in the whole log."""
    campaign, line, found = request.campaign, form.answers.get("line"), None
    if type(line) is int and 0 < line <= campaign.lines:
        found = next(campaign.backwards(campaign.lines - line), None)
    if found is None or not isinstance(entry := found[1], Entry):
        raise RefusedError(_("There is no such step."))
    place, struck = found[0] - campaign.archived_lines - 1, form.answers.get("struck") is True
    form.heading(_("Correct a step"), _("Strike it out") if struck else _("Correct"), danger=struck)
    form.show(text(entry.label, "struck" if struck else "strong"))
    if reason := out_of_reach(campaign, place):
        form.heading(_("Set it right by hand"), None)
        form.show(*_ways_by_hand(campaign, entry))
        raise RefusedError(reason)
    if entry.fate != "struck":
        form.also = button(_("Keep the step") if struck else _("Strike it out"), fill(struck=not struck))
    changes = {name: answer for name, answer in form.answers.items() if name not in _OWN_ANSWERS}
    correction = work_out(campaign, place, form, None if struck else changes, is_script=False)
    if correction is None:
        form.verdict = [text(_("Change an answer, or strike the step out."), "muted")]
        return None
    if not request.is_for_real:
        form.verdict = list(_preview(correction))
        return None
    if isinstance(form.dice, Tray):
        form.dice.spend([], passed_over="")
        form.dice.put_back(correction.freed_rolls)
    corrected = correction.applied(request.minute)
    request.save(corrected)
    return saying(corrected.history.log[-1].label, UNDO)


def _preview(correction: Correction) -> Iterator[Widget]:
    if count := correction.run_again:
        again = _.plural(
            "{n} later step runs again with the same dice.",
            "{n} later steps run again with the same dice.",
            n=count,
        )
        yield text(again, "muted")
    yield from map(text, correction.moved)
    if dropped := correction.dropped:
        yield text(_("No longer applies"), "strong", "serious")
        yield from map(text, dropped)
    yield from list(compared(correction.campaign.party, correction.party)) or [
        text(_("Nobody ends up different."))
    ]


def _ways_by_hand(campaign: Campaign, entry: Entry) -> Iterator[Widget]:
    """Each is an ordinary step, which the log tells and undo takes back."""
    party = campaign.party
    concerned = [one for one in party.characters if entry.concerns(one.id)]
    for character in concerned:
        body = party.rules.face(party, character).body
        parts = [one for one in (*tracks_in(body), *body) if one["type"] in {"tile", "track", "meter"}]
        editable = {id(one): one for one in parts if _opened_by(one).get("do", "hit") != "hit"}
        edit = button(_("Edit"), open_sheet("edit_character", who=character.id), "pencil")
        ways = row(*party.rules.menu(party, character), edit, fill=True)
        yield section(captioned(character.name, _("Edit by hand instead")), [*editable.values(), ways])
    if not concerned:
        cards = (button(one.name, open_sheet("character_menu", who=one.id)) for one in party.characters)
        clock = button(_("Set the clock"), open_sheet("set_clock"), "clock")
        set_up = button(_("Party set-up"), open_sheet("set_up"), "settings-2")
        rows = [row(*cards, fill=True), row(*party.rules.tools(party), clock, set_up, fill=True)]
        yield section(_("Edit by hand instead"), rows)


def _opened_by(widget: Any) -> Command:
    return dict(widget.get("action", {}).get("open", {}))


def ways_to_correct(campaign: Campaign, command: Command) -> list[Widget]:
    """For a dialog that a wound on a card has opened: buttons for the steps that made the wound."""
    party = campaign.party
    character = party.find(command.get("who"))
    if character is None or command.get("do") in ATTACKS:
        return []
    body = party.rules.face(party, character).body

    def opens_it(widget: Widget) -> bool:
        return bool(opened := _opened_by(widget)) and opened.items() <= command.items()

    ids = {one.get("key") for one in body if one["type"] == "tile" and opens_it(one)}
    # Points are not single wounds, so a track leads to the last hit.
    wants_last_hit = command.get("do") == "character_menu" or any(map(opens_it, tracks_in(body)))
    buttons = []
    for place in range(len(campaign.history.log) - 1, -1, -1) if ids or wants_last_hit else ():
        entry = campaign.history.log[place]
        if entry.record is None or not entry.happened:
            continue
        is_hit = entry.do in ATTACKS and entry.concerns(character.id)
        made_it = any(ids.intersection(given) for given in entry.record.ids.values())
        if made_it or (is_hit and wants_last_hit):
            label = _("Correct the hit") if is_hit else _("Correct what was chosen")
            action = open_sheet("log.correct", line=campaign.archived_lines + place + 1)
            buttons.append(button(label, action, "pencil", style="quiet"))
            if is_hit:
                break
            # A wound that was settled has come from an earlier one.
            ids = {one for name, one in entry.command.items() if name == "wound" and type(one) is int}
    return buttons[::-1]


COMMANDS: dict[str, Handler] = {"log.correct": correct}
