"""Which actions get a button: only those that would not be refused."""

from contextlib import suppress
from dataclasses import replace

from scarbook.gamefile.action import Action
from scarbook.gamefile.formulas.formula import ALWAYS
from scarbook.gamefile.game import Game
from scarbook.gamefile.playing.asking import ask_fields
from scarbook.gamefile.run import Run
from scarbook.gamefile.tally import SHARE_OF_A_SCREEN, DeclinedError
from scarbook.gamefile.view import View, remembered
from scarbook.pack import Form, RefusedError, Table
from scarbook.play.budget import one_budget
from scarbook.play.forms.form import UnansweredError


def is_possible(game: Game, action: Action, view: View) -> bool:
    if not action.is_by_hand or game.triggers.is_dead(view) or not action.when(view):
        return False
    return not (_may_ask_nothing_and_refuse(action) and action in _declined(game, view))


def _may_ask_nothing_and_refuse(action: Action) -> bool:
    return action.may_refuse and not any(one.when is ALWAYS for one in action.fields.values())


@remembered
def _declined(game: Game, view: View) -> set[Action]:
    doubtful = (one for one in game.actions.values() if one.is_by_hand and _may_ask_nothing_and_refuse(one))
    with one_budget(SHARE_OF_A_SCREEN):
        return {one for one in doubtful if one.when(view) and _is_declined(game, one, view)}


def _is_declined(game: Game, action: Action, view: View) -> bool:
    """Whether its steps refuse before they have asked anything, so that no answer could help."""
    party, form = view.party, Form({})
    character = None if action.is_for_party else view.character
    if not (character or action.is_for_party):
        return False
    if character and character.id not in (one.id for one in party.characters):
        party = replace(party, characters=(*party.characters, character))
    run = Run(game.home, Table(party, form), character)
    # A limit that is reached has a message, which the file's author has to see.
    with suppress(RefusedError, UnansweredError):
        try:
            run.given = ask_fields(game, action, form, run.view)
            run.play(() if form.fields else action.steps)
        except DeclinedError:
            return not form.fields
    return False
