"""Where a party's commands meet the bestiary, which they cannot reach themselves."""

from scarbook.play.characters.creatures import answers_of
from scarbook.play.characters.enemies import is_picked
from scarbook.play.forms.form import Form
from scarbook.play.party import AnyParty
from scarbook.requests.bestiary.library import bestiary_of
from scarbook.requests.bestiary.listing import show_list
from scarbook.requests.request import Request
from scarbook.words import _

_ROLLED = ("to_hit", "save", "save_difficulty", "on_save")


def offer_bestiary(request: Request, form: Form, after: AnyParty | None) -> None:
    """``after`` is the party that the command has led to, if it has applied."""
    if form.answers.get("do") == "add_enemies" and not is_picked(form):
        show_list(request, form)
    elif form.answers.get("do") == "attack.edit":
        _keep_the_roll(request, form, after)


def _keep_the_roll(request: Request, form: Form, after: AnyParty | None) -> None:
    """A bonus to hit or a save that an enemy's entry lacks is typed once, at the table."""
    party, name = request.party, form.answers.get("attack")
    enemy, bestiary = party.character(form.answers["who"]), bestiary_of(request)
    if enemy.side != "enemy" or not party.rules.attack_roll:
        return
    entry = bestiary.find(enemy.stem)
    lacking = [one for one in entry.attacks if one["name"] == name] if entry else []
    if not (entry and lacking) or lacking[0].keys() & _ROLLED:
        return
    keeps = form.toggle("remember", _("Keep its bonus to hit or its save in the bestiary"), default=True)
    if keeps and after and request.is_for_real:
        place = [one.name for one in enemy.attacks].index(str(name))
        typed = answers_of(after.character(enemy.id).attacks[place])
        if rolled := {key: typed[key] for key in _ROLLED if key in typed}:
            attacks = tuple({**one, **rolled} if one is lacking[0] else one for one in entry.attacks)
            bestiary.keep([entry._replace(attacks=attacks)])
