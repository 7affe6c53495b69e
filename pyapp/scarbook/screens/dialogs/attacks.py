"""The quick ways off a pad: the attacker's saved attacks, and what else can be done with the same number."""

from collections.abc import Iterator

from scarbook.play.attacks.describing import summary
from scarbook.play.attacks.landing import LANDS
from scarbook.play.fight.attack import BY_HAND, WITH_ATTACK
from scarbook.play.forms.form import ROLL_THE_REST, Form
from scarbook.play.party import AnyCharacter, AnyParty, Attack
from scarbook.widgets import Widget, button, fill, finish, open_sheet, row, text, tile
from scarbook.widgets.base import widget
from scarbook.words import _, captioned, dotted

ROLL_WHAT_FOLLOWS = "roll_what_follows"
"""The answer that has the app roll the saves that a hit calls for, too."""

# D, K and W are dice, and H heals.
_KEYS = "ABCEFG"


def attack_buttons(party: AnyParty, form: Form, target: AnyCharacter) -> list[Widget]:
    attacker = party.find(form.answers.get("attacker"))
    if attacker is None or not attacker.attacks or form.answers.get(WITH_ATTACK, BY_HAND) != BY_HAND:
        return []
    offers = [
        _offer(party, one, target, _KEYS[place : place + 1]) for place, one in enumerate(attacker.attacks)
    ]
    return [widget("offers", children=offers)]


def _offer(party: AnyParty, attack: Attack, target: AnyCharacter, key: str) -> Widget:
    # A player's save is that player's roll.
    whole = {WITH_ATTACK: attack.name, ROLL_THE_REST: True, ROLL_WHAT_FOLLOWS: target.side == "enemy"}
    others = []
    if attack.save in party.rules.saves:
        made = attack.on_save if party.rules.damage_field else "none"
        others = [
            button(label, finish(**whole, **{LANDS: lands}), spoken=dotted(label, attack.name))
            for label, lands in ((_.within("a save", "Failed"), "full"), (_.within("a save", "Saved"), made))
        ]
    by_hand = _("Enter the rolls for: {attack}", attack=attack.name)
    more = button(by_hand, fill(**{WITH_ATTACK: attack.name}), "pencil", style="icon")
    return widget(
        "offer",
        label=attack.name,
        detail=summary(party, attack),
        action=finish(**whole),
        shortcut=key or None,
        buttons=[*others, more],
    )


def other_uses(party: AnyParty, target: AnyCharacter) -> list[Widget]:
    return [
        button(one.label, finish(do=one.do, **{ROLL_THE_REST: True}), one.icon)
        | ({"shortcut": "H"} if place == 0 else {})
        for place, one in enumerate(party.rules.other_uses(party, target))
    ]


def rare_ways(party: AnyParty, form: Form, target: AnyCharacter) -> Widget:
    """What has been entered goes along, but for the dice that have fallen."""
    attacker, rules = party.find(form.answers.get("attacker")), party.rules
    entered = {
        name: answer
        for name, answer in form.answers.items()
        if name in rules.attack_fields and name in form.fields and not isinstance(answer, list)
    }
    carried = form.given("attacker", WITH_ATTACK)
    several = open_sheet("hit_several", targets=[target.id], **entered, **carried)
    ways = [button(_("Hit several"), several, "users")]
    if attacker and not form.answers.get(WITH_ATTACK):
        entered.pop(rules.damage_field, None)
        saving = open_sheet("attack.add", who=attacker.id, back_to=target.id, **entered)
        ways.append(button(_("Save as an attack"), saving, "plus"))
    return row(*ways, fill=True)


def attack_tiles(party: AnyParty, character: AnyCharacter) -> Iterator[Widget]:
    for one in character.attacks:
        edit = open_sheet("attack.edit", who=character.id, attack=one.name)
        yield tile(one.name, summary(party, one), key=one.name, icon="swords", action=edit)


def attack_list(form: Form, party: AnyParty, character: AnyCharacter) -> None:
    form.heading(captioned(character.name, _("Attacks")), None)
    about = _("On this fighter's turn, tap a target and then the attack. That is the whole hit.")
    form.show(
        text(about, "muted"),
        *attack_tiles(party, character),
        button(_("New attack"), open_sheet("attack.add", who=character.id), "plus", style="primary"),
    )
