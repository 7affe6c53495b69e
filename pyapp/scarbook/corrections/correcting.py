"""Changing or striking one step: the way in for the page's dialog and for scripts."""

from collections.abc import Sequence
from typing import Any

from scarbook.corrections.past import out_of_reach, parties_since
from scarbook.corrections.replaying import KEEP_TURNS, Replayer
from scarbook.corrections.rerun import Rerun
from scarbook.corrections.rewriting import Correction
from scarbook.play.characters.naming import full_name
from scarbook.play.dice import Dice
from scarbook.play.fight.attack import NOBODY
from scarbook.play.forms.form import Form, RefusedError, UnansweredError
from scarbook.play.forms.record import Record, Used
from scarbook.play.history.entries import Entry, stored_facts
from scarbook.play.party import AnyParty
from scarbook.play.step import Asked, Done, Refused, record_of
from scarbook.play.table import Table
from scarbook.saves.campaign import Campaign
from scarbook.saves.format.rule_texts import with_texts
from scarbook.widgets import Command
from scarbook.words import _


def work_out(
    campaign: Campaign, place: int, form: Form, changes: Command | None, *, is_script: bool
) -> Correction | None:
    """``None`` if ``changes`` change nothing. Without any, the step is struck. Raises as a command does.

    A script sees no preview, so its clock takes new dice unasked.
    """
    if reason := out_of_reach(campaign, place):
        raise RefusedError(reason)
    entries = [with_texts(entry, campaign.encoded.texts) for entry in campaign.history.log[place:]]
    past = parties_since(campaign, place)
    first, start, done = entries[0], past[0].party, None
    replayer = Replayer(form, _used(campaign, entries[1:]), is_script=is_script)
    if changes is not None and first.record:
        done = replayer.changed(
            start, first.record, _own_changes(campaign, start, first.record, form, changes)
        )
        if first.happened and _is_as_before(first, record_of(start, done.form).command, done):
            return None
    outcomes = Rerun(replayer, entries, [one.party for one in past]).after(done)
    return Correction(campaign, place, past[0], outcomes)


def _used(campaign: Campaign, later: Sequence[Entry]) -> Used:
    namings = (one for entry in later if entry.record for one in entry.record.names.values())
    names = {full_name(one.stem, one.number) for one in namings}
    return Used(max(campaign.party.last_id, campaign.history.struck_ids), names)


def _own_changes(
    campaign: Campaign, party: AnyParty, record: Record, form: Form, answers: Command
) -> Command:
    """The answers that are meant for the corrected step. Its target can be named as they are called now."""
    changes = {
        name: one for name, one in answers.items() if name not in {"do", KEEP_TURNS} and ":" not in name
    }
    if "who" in record.command:
        names, was = party.names(), record.command["who"]
        if named := [one.id for one in campaign.party.characters if one.name == changes.get("who")]:
            form.answers = {**form.answers, "who": named[0]}
        usual = was if was in list(names) else None
        changes["who"] = Table(party, form).pick("who", _("Who"), names or {0: "–"}, usual)
        form.check()
        if was != changes["who"] == changes.get("attacker", record.command.get("attacker")):
            changes["attacker"] = NOBODY
    return changes


def _is_as_before(entry: Entry, command: Command, done: Done[Any, Any]) -> bool:
    """An answer that nothing has asked for is no change."""
    old = entry.command
    heard = {name: answer for name, answer in command.items() if name in old or name in done.form.fields}
    return command == old or (heard == old and stored_facts(done.facts) == entry.stored_facts)


def _place_of_step(campaign: Campaign, back: int) -> int:
    """Corrections, and steps that one has struck, are not counted."""
    places = [place for place, entry in enumerate(campaign.history.log) if entry.happened]
    return places[-back] if type(back) is int and 1 <= back <= len(places) else -1


def correct(
    campaign: Campaign, back: int, answers: Command | None, dice: Dice | None = None
) -> Campaign | Asked | Refused:
    """Change the step so many ``back``, 1 being the latest. ``answers`` replace its own; ``None`` strikes it.

    What a later step now lacks is ``Asked`` for, under names that can be added to ``answers``. To strike a
    step and answer those too, give ``struck`` as ``True`` among them. The turn stays with whoever has it,
    unless ``keep_turns`` is ``False``.

    >>> from scarbook.rules import servants
    >>> from scarbook.saves.campaign import new_campaign, play
    >>> war = play(new_campaign(servants.RULES.new_party("War")), {"do": "add_character", "name": "Rin"})
    >>> for damage in (5, 1):
    ...     war = play(war, {"do": "hit", "who": "Rin", "damage": damage})
    >>> [correct(war, 2, answers).party.character("Rin").sheet.hp for answers in ({"damage": 3}, None)]
    [4, 7]
    """
    form, place = Form(answers or {}, dice), _place_of_step(campaign, back)
    if place < 0 and not (campaign.archive and type(back) is int and back > 0):
        return Refused(_("There is no such step."), form)
    try:
        changes = None if answers is None or answers.get("struck") is True else answers
        correction = work_out(campaign, place, form, changes, is_script=True)
    except RefusedError as refusal:
        return Refused(refusal.reason, form)
    except UnansweredError:
        return Refused(next(iter(form.problems.values())), form) if form.problems else Asked([], form)
    return correction.applied() if correction else campaign
