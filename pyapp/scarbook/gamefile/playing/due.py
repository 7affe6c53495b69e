"""What waits for the table, and what lies ahead."""

from collections.abc import Iterator

from scarbook.gamefile.action import Action
from scarbook.gamefile.game import Game
from scarbook.gamefile.model import AnyParty, Someone
from scarbook.gamefile.parts.states import State
from scarbook.gamefile.parts.wounds import Wounds
from scarbook.gamefile.playing.commands import WAIVE
from scarbook.gamefile.playing.offering import is_possible
from scarbook.gamefile.text.entries import spoken
from scarbook.gamefile.view import View, remembered
from scarbook.gamefile.words import _
from scarbook.pack import Deadline, Label, Prompt
from scarbook.widgets import Widget, button, open_sheet, run
from scarbook.words import captioned


def action_button(action: Action, view: View) -> Widget:
    who = {} if action.is_for_party else view.who
    return button(action.label, open_sheet(action.command, **who), action.icon)


def remedies(game: Game, view: View) -> list[Widget]:
    actions = [one for one in game.actions.values() if one.is_remedy] + [
        one for one in game.actions.values() if one.name == "heal" and not one.is_remedy
    ]
    return [action_button(one, view) for one in actions if is_possible(game, one, view)]


def _views(own: View) -> list[View]:
    """What is the party's goes with its first character."""
    party, shared = own.party, own.shared
    is_first = (
        (shared.owed or shared.timers)
        and party.characters
        and own.character
        and party.characters[0].id == own.character.id
    )
    return [own, View(party, own.character, shared, shared, {})] if is_first else [own]


def prompts(
    game: Game, party: AnyParty, character: Someone, *, tells_of_dying: bool = True
) -> Iterator[Prompt]:
    own = game.home.view(party, character)
    is_dying, has_asked = game.status(own) == "dying", False
    if not (is_dying or own.sheet.owed or own.shared.owed):
        return
    for view in _views(own):
        # Two rolls of one kind are made one after the other.
        for name in dict.fromkeys(one.action for one in view.sheet.owed):
            if action := game.actions.get(name):
                owed = next(one for one in view.sheet.owed if one.action == name)
                has_asked = True
                yield _prompt(
                    game,
                    action,
                    view.with_given(owed.given),
                    character,
                    is_lethal=is_dying and view is own,
                )
    if is_dying and not has_asked and tells_of_dying:
        causes = [one for one in game.layout.active(own) if one.effect.status == "dying"]
        if causes:
            title = captioned(character.name, causes[0].what or _("Dying"))
            yield Prompt(
                title,
                causes[0].effect.about(causes[0].view) or None,
                remedies(game, own),
                "nothing",
                lethal=True,
            )


def _prompt(game: Game, action: Action, view: View, character: Someone, *, is_lethal: bool) -> Prompt:
    name, who = action.name, character.id
    by_dice = action.answers_by_dice(view)
    rolls = by_dice or any(one.style == "roll" and one.when(view) for one in action.fields.values())
    buttons = [
        button(_("Enter the roll") if rolls else _("Answer"), open_sheet(name, who=who), style="primary"),
        *([button(_("Roll"), run(name, who=who, **by_dice), "dices")] if by_dice else []),
        *(remedies(game, game.home.view(view.party, character))[:1] if is_lethal else []),
        button(_("Leave it out"), run(WAIVE, who=who, prompt=name), "x", style="icon"),
    ]
    return Prompt(
        captioned("" if action.is_for_party else character.name, action.title(view)),
        action.about(view) or None,
        buttons,
        "time" if action.blocks else "nothing",
        {"do": name, "who": who, **by_dice} if by_dice else None,
        lethal=is_lethal,
        waive={"do": WAIVE, "who": who, "prompt": name},
    )


def deadlines(game: Game, party: AnyParty, character: Someone) -> list[Deadline]:
    sheet, shared = game.home.sheet_of(character), game.home.shared_of(party)
    if not (sheet.timers or sheet.wounds or shared.timers or shared.wounds):
        return []
    return [one for view in _views(game.home.view(party, character)) for one in _all_ahead(game, view)]


@remembered
def _all_ahead(game: Game, view: View) -> list[Deadline]:
    return list(_ahead(game, view))


def _ahead(game: Game, view: View) -> Iterator[Deadline]:
    for timer in view.sheet.timers:
        placed = view.with_given(timer.given)
        state, action = game.parts.get(timer.name), game.actions.get(timer.name)
        if timer.due_at is None:
            continue
        if timer.kind == "state" and isinstance(state, State):
            is_crisis = state.then is not None and state.effect.status == "dying"
            remedy = next(iter(remedies(game, view)), None) if is_crisis else None
            title = state.title(placed) or Label({"en": spoken(state.name)})
            what = title if is_crisis else _("“{what}” ends", what=title)
            if is_crisis and state.entry["then"].value == "dead":
                what = _("Dies of {what}", what=what)
            yield Deadline(timer.due_at, what, is_crisis, remedy)
        elif action:
            yield Deadline(timer.due_at, action.title(placed))
    for wound in view.sheet.wounds:
        part = game.parts.get(wound.part)
        if wound.ends_at is not None and isinstance(part, Wounds) and wound.row in part.rows:
            if part.is_fatal(wound):
                remedy = next(iter(remedies(game, view)), None)
                yield Deadline(wound.ends_at, _("Dies of {what}", what=part.named(view, wound)), True, remedy)
            else:
                yield Deadline(wound.ends_at, _("“{what}” ends", what=part.named(view, wound)))
