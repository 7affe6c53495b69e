"""What has been tried on the dummy. Only commands are kept, and each set of rules plays them anew."""

import json
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from scarbook.editor.draft import Draft
from scarbook.editor.keeping import keep_draft
from scarbook.editor.words import _
from scarbook.gamefile.examples import outcome_of
from scarbook.play.budget import one_budget
from scarbook.play.forms.form import Form, RefusedError
from scarbook.play.game.ruleset import AnyRuleSet
from scarbook.play.history.entries import compact_json
from scarbook.play.party import AnyParty
from scarbook.play.step import Done, step
from scarbook.play.table import Fact
from scarbook.requests.request import Request
from scarbook.widgets import Command
from scarbook.words import Text

MOST_MOVES = 40
_NONE: Command = {}


class Trial(NamedTuple):
    """The parts of an example, and the last ``question`` to "What happens?"."""

    sheet: Command = _NONE
    settings: Command = _NONE
    moves: tuple[Command, ...] = ()
    question: Command = _NONE


class Played(NamedTuple):
    """``trial`` holds only what these rules have taken, and ``parties`` the dummy before and after each move.

    ``facts`` are those of the last move. ``left_out`` says why each other move no longer applies.
    """

    trial: Trial
    parties: list[AnyParty]
    facts: list[Fact]
    left_out: list[Text]

    @property
    def party(self) -> AnyParty:
        return self.parties[-1]


def trial_of(request: Request, draft: Draft) -> Trial:
    """A new dummy plays by the set-up of the party that the editor was opened from."""
    if draft.dummy:
        trial = Trial(*json.loads(draft.dummy))
        return trial._replace(moves=tuple(trial.moves))
    return Trial(settings=_set_up_of(request.party)) if request.has_campaign else Trial()


def keep_trial(request: Request, draft: Draft, trial: Trial) -> None:
    keep_draft(request, replace(draft, dummy=compact_json(trial)))


def rules_of(draft: Draft) -> AnyRuleSet:
    if draft.rules is None:
        raise RefusedError(_("Mend the text first."))
    return draft.rules.after


def chosen_in(form: Form) -> dict[str, Any]:
    """The answers that are neither blank nor a default, so that the rest follows the rules."""
    given = {name: form.answers.get(name) for name in form.fields if name not in form.left_alone}
    return {name: tidy(form.fields[name], one) for name, one in given.items() if one not in (None, "")}


def tidy(field: Mapping[str, Any], answer: object) -> object:
    """A typed number as a number, as it would be written in a file."""
    is_number = field.get("keys") == "numeric" or field["type"] == "roll"
    return int(answer) if is_number and isinstance(answer, str) and answer.isdecimal() else answer


def _set_up_of(party: AnyParty) -> Command:
    """A game played by the book has settings that its dialog leaves out."""
    shown = step(party, {"do": "set_up"}).form.fields
    answers = {name: field.get("value", False) for name, field in shown.items()}
    plain = {name: str(one) if isinstance(one, Text) else one for name, one in answers.items()}
    return lenient(party.rules.new_party("-"), "set_up", {**party.settings, **plain})[1]


def lenient(party: AnyParty, do: str, answers: Command, **fixed: object) -> tuple[AnyParty, Command]:
    """The party after a command, and the answers that it took. Those that no longer fit are left out."""
    while True:
        result = step(party, {**answers, **fixed, "do": do})
        if not (unfit := answers.keys() & result.form.problems.keys()):
            taken = {name: one for name, one in chosen_in(result.form).items() if name in answers}
            return result.party if isinstance(result, Done) else party, taken
        answers = {name: one for name, one in answers.items() if name not in unfit}


def dummy_name(language: str) -> str:
    return _("Dummy").render(language)


def played(rules: AnyRuleSet, trial: Trial, language: str) -> Played:
    """Its party is empty if the rules ask for a stat that the dummy has not been given."""
    outcome = _played(rules, compact_json(trial[:3]), dummy_name(language))
    return outcome._replace(trial=outcome.trial._replace(question=trial.question))


@lru_cache(maxsize=4)
def _played(rules: AnyRuleSet, stored: str, name: str) -> Played:
    sheet, settings, moves = json.loads(stored)
    taken, facts, left_out = [], [], []
    with one_budget():
        party, settings = lenient(rules.new_party(name), "set_up", settings)
        party, sheet = lenient(party, "add_character", sheet, name=name)
        parties = [party]
        for move in moves if party.characters else ():
            outcome = outcome_of(parties[-1], move)
            if isinstance(outcome, Done):
                parties.append(outcome.party)
                taken.append(move)
                facts = outcome.facts
            else:
                left_out.append(outcome)
    return Played(Trial(sheet, settings, tuple(taken)), parties, facts, left_out)
