"""A dialog with its short cuts: saved attacks, the last one again, one tap for all rolls, what follows."""

from typing import Any

from scarbook.play.clock.running import prompts
from scarbook.play.fight.attack import ATTACKS, NOBODY, WITH_ATTACK
from scarbook.play.forms.form import ROLL, ROLL_THE_REST, Form
from scarbook.play.forms.layout import APPLY
from scarbook.play.game.looks import Face
from scarbook.play.party import AnyCharacter, AnyParty
from scarbook.play.step import Asked, Done, step
from scarbook.saves.campaign import Campaign
from scarbook.screens.dialogs.attacks import ROLL_WHAT_FOLLOWS, attack_buttons, other_uses, rare_ways
from scarbook.screens.dialogs.dialog import Dialog
from scarbook.screens.dialogs.pad import again_button
from scarbook.screens.fight.board import ailment_of
from scarbook.widgets import Action, Command, Widget, button, columns, section, submit, text
from scarbook.words import Joined, _, undotted


def with_short_cuts(dialog: Dialog, party: AnyParty, command: Command, form: Form) -> Dialog:
    is_hit = command.get("do") == "hit" and "pad" in dialog and dialog["submit"] is not None
    target = party.character(command["who"]) if is_hit else None
    with_all_rolls(dialog, form, and_what_follows=bool(target and target.side == "enemy"))
    if target is None:
        return dialog
    body: list[Any] = [*attack_buttons(party, form, target), *dialog["body"]]
    fold: Any = next((one for one in body if one.get("key") == "more"), None)
    if fold is None:
        body.append(fold := section(_("More"), [], folded=True) | {"key": "more"})
    fold |= {"children": [rare_ways(party, form, target), *fold["children"]]}
    dialog["body"] = body
    if dialog["pad"]["fields"] and all(one["type"] == "button" for one in dialog["preview"]):
        dialog["pad"]["target"] = _as_it_stands(party, target)
    also: Any = dialog["also"]
    own = [] if also is None else also["children"] if also["type"] == "columns" else [also]
    if buttons := [*other_uses(party, target), *own, *_with_the_next_roll(party, command, form)]:
        dialog["also"] = columns(buttons)
    return dialog


def _as_it_stands(party: AnyParty, target: AnyCharacter) -> list[Widget]:
    glance = party.rules.glance(party, target)
    face = Face([], None, []) if glance.ailment else party.rules.face(party, target)
    ailment, tone = ailment_of(party, target, face, glance)
    return [*filter(None, [glance.picture]), text(undotted(ailment), tone=tone or "plain")]


def with_all_rolls(dialog: Dialog, form: Form, *, and_what_follows: bool = False) -> Dialog:
    if lacks_only_rolls(form) and dialog["submit"] and (form.is_pad or form.submit is APPLY):
        dialog["submit"] = _("Roll and apply") if form.submit is APPLY else dialog["submit"]
        dialog["besides"] = {**dict.fromkeys(form.missing, ROLL), ROLL_THE_REST: True}
        dialog["besides"][ROLL_WHAT_FOLLOWS] = and_what_follows
        # Where it follows a hit, the face of a lone die is the whole answer.
        if len(form.fields) == 1:
            form.fields[next(iter(form.missing))]["is_all"] = True
    return dialog


def lacks_only_rolls(form: Form) -> bool:
    return len(form.missing) == len(form.missing_rolls) > 0 and not form.problems


def next_roll(party: AnyParty, then: Any) -> tuple[Command, Form] | None:
    """The command of the dialog that follows, if that asks for nothing but dice."""
    following = (then or {}).get("open", {})
    result = step(party, following) if following.get("do", "hit") != "hit" else None
    if isinstance(result, Asked) and lacks_only_rolls(result.form):
        return following, result.form
    return None


def _with_the_next_roll(party: AnyParty, command: Command, form: Form) -> list[Widget]:
    done = step(party, command) if form.then else None
    if not (isinstance(done, Done) and (found := next_roll(done.party, form.then))):
        return []
    title = found[1].title
    what = title.parts[0] if isinstance(title, Joined) and title.parts else title
    spoken = _("Also roll: {what}", what=what)
    return [button(Joined(["+", what], " "), submit(**{ROLL_WHAT_FOLLOWS: True}), "dices", spoken=spoken)]


def offer_again(campaign: Campaign, command: Command, form: Form) -> Widget | None:
    """The attacker's last attack, until something of a new one has been entered."""
    attacker, shared = form.answers.get("attacker", NOBODY), campaign.party.rules.attack_fields
    if attacker == NOBODY or command.get("do") != "hit" or WITH_ATTACK in command:
        return None
    if any(name in shared for name in command if name != "formula"):
        return None
    for entry in reversed(campaign.history.log):
        earlier = entry.command if entry.happened else {}
        if earlier.get("do") in ATTACKS and earlier.get("attacker") == attacker:
            if earlier.get(WITH_ATTACK):
                return None
            attack = {name: answer for name, answer in earlier.items() if name in shared}
            if command.get("formula", attack.get("formula")) != attack.get("formula"):
                return None
            return again_button(step(campaign.party, {**command, **attack}).form, attack)
    return None


def question_raised(before: AnyParty, after: AnyParty, form: Form) -> Action | None:
    """The dialog of a prompt with which a hit has stopped the clock, such as a save to be made at once."""
    if form.answers.get("do") != "hit":
        return None
    old, new = (party.character(form.answers["who"]) for party in (before, after))
    known = [one.buttons[0].get("action") for one in prompts(before, [old]) if one.buttons]
    for prompt in prompts(after, [new]):
        action: Any = prompt.buttons[0].get("action") if prompt.buttons else None
        if prompt.stops == "time" and action and "open" in action and action not in known:
            return {"open": action["open"]}
    return None
