"""The dialog that answers "What hinders this roll?"."""

from scarbook.play.forms.form import Form, Option, RefusedError
from scarbook.play.game.hindering import ACTIVITIES, Activity, Hindrance
from scarbook.play.party import AnyCharacter, AnyParty
from scarbook.widgets import text
from scarbook.words import Words, _, signed

ON_THE_BOARD: Activity = "fight"
"""The activity whose modifier a fighter's row shows."""


def what_hinders(form: Form, party: AnyParty) -> None:
    form.heading(_("What hinders this roll?"), None)
    if not party.characters:
        raise RefusedError(_("Add a character first."))
    acting = (party.fight and party.fight.acting) or party.characters[0].id
    character = party.character(form.choice("who", _("Who"), party.names(), acting))
    if party.is_solo:
        form.widgets.pop()
    activity = form.choice("activity", _("Wants to"), ACTIVITIES, "shoot")
    form.resets("who", "causes")
    form.resets("activity", "causes")
    known = _hindrances(party, character, activity)
    counted = []
    if known:
        options = {key: Option(one.cause, _effect(one)) for key, one in known.items()}
        usual = [key for key, one in known.items() if activity in one.hinders]
        counted = [
            known[key] for key in form.several("causes", _("What counts"), options, usual, required=False)
        ]
    else:
        form.show(text(_("Nothing hinders {name}.", name=character.name), "muted"))
    impossible = [_("Impossible: {cause}", cause=one.cause) for one in counted if one.forbids]
    form.verdict = [text(line, "strong", "grave") for line in impossible]
    if not impossible or any(one.modifier for one in counted):
        form.verdict += party.rules.total_hindrance(party, character, counted)


def usual_modifier(party: AnyParty, character: AnyCharacter) -> int:
    known = _hindrances(party, character, ON_THE_BOARD).values()
    return sum(one.modifier for one in known if ON_THE_BOARD in one.hinders)


def own_hindrances(character: AnyCharacter) -> list[Hindrance]:
    return [
        Hindrance(f"own_{one.id}", one.name, one.modifier) for one in character.conditions if one.modifier
    ]


def _hindrances(party: AnyParty, character: AnyCharacter, activity: Activity) -> dict[str, Hindrance]:
    known = (*party.rules.hindrances(party, character, activity), *own_hindrances(character))
    return {one.key: one for one in known}


def _effect(hindrance: Hindrance) -> Words | None:
    if hindrance.forbids:
        return _("impossible")
    return signed(hindrance.modifier) if hindrance.modifier else None
