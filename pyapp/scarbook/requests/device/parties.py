"""Starting, deleting and restoring parties, and this device's preferences."""

from contextlib import nullcontext
from itertools import chain, count

from scarbook.play.characters.several import ask_names
from scarbook.play.forms.form import Form, Option, RefusedError, UnansweredError
from scarbook.play.game.ruleset import by_name
from scarbook.play.settings import ask_setup
from scarbook.play.step import Done, step
from scarbook.requests.games.library import MyGames
from scarbook.requests.playing.shelf_corrections import keep_rules
from scarbook.requests.reply import Reply, saying
from scarbook.requests.request import Handler, Request, route_to
from scarbook.rules import GAMES
from scarbook.rules.offers import Offer, offer_for
from scarbook.saves.campaign import Campaign, UnreadableSaveError, new_campaign
from scarbook.saves.sample import sample_of
from scarbook.saves.store import new_party_id, sample_game
from scarbook.screens.home.listings import listings, sheet_of
from scarbook.screens.home.preferences import CHOICES
from scarbook.screens.route import PARTIES, Route
from scarbook.widgets import button, run, section, text
from scarbook.words import _, captioned


def create_party(request: Request, form: Form) -> None:
    form.heading(_("New party"), _("Start"))
    mine = MyGames(request.store)
    games = mine.to_start() | listings()
    options = {
        key: Option(game.title, picture=game.picture, accent=game.accent) for key, game in games.items()
    }
    # The welcome has asked for the game already.
    chosen = form.peek("game", games, "")
    key = form.peek("rules", games, chosen or GAMES[0])
    offer = mine.offer(key)
    name = form.text("name", _("Name of the party"), _unused_name(request), required=True)
    names = ask_names(form, required=False)
    with form.folded(captioned(_("Game"), offer.title)) if chosen else nullcontext():
        form.choice("rules", _("Game"), options, chosen or GAMES[0])
    party = ask_setup(form, offer.new_party(name or _unused_name(request)), new=True)
    if not request.is_for_real:
        form.show(section(offer.title, [text(offer.summary, "muted"), *sheet_of(offer, request.language)]))
    form.check()
    campaign = new_campaign(party)
    if names:
        result = step(campaign.party, {"do": "party.add_players", "names": form.answers["names"]})
        if not isinstance(result, Done):
            form.reject("names", _("This game has no usual stats. Add each character by itself."))
            raise UnansweredError
        campaign = campaign.played(result, request.minute)
    request.route = Route(new_party_id())
    request.save(campaign)


def _unused_name(request: Request) -> str:
    usual = _("Our party").render(request.language)
    taken = {campaign.party.name for campaign in request.store.campaigns().values()}
    return next(name for name in chain([usual], (f"{usual} {n}" for n in count(2))) if name not in taken)


def delete_party(request: Request, _form: Form) -> Reply:
    campaign, party_id = request.campaign, request.party_id
    if campaign.sample:
        raise RefusedError(_("A sample party is reset, not deleted."))
    request.save(campaign._replace(deleted=True))
    request.store.remember_open(None)
    request.route = Route(screen=PARTIES)
    restore = button(_("Restore"), run("restore_party", party=party_id))
    return saying(_("Deleted: {name}", name=campaign.party.name), restore)


def restore_party(request: Request, form: Form) -> None:
    party_id, campaign = _deleted(request, form)
    request.route = route_to(party_id)
    request.save(campaign._replace(deleted=False))


def erase_party(request: Request, form: Form) -> None:
    """Only what has been deleted first, or cannot be opened."""
    party_id, name = str(form.answers.get("party")), ""
    if not isinstance(request.store.open(party_id), UnreadableSaveError):
        name = _deleted(request, form)[1].party.name
    form.heading(captioned(_("Erase for good"), name), _("Erase for good"), danger=True)
    form.warn(_("The party, its characters and its log will be gone. This cannot be undone."))
    request.store.erase(party_id)


def restore_good_copy(request: Request, form: Form) -> Reply:
    """As a party of its own: the damaged save stays, since it may hold more."""
    copy = request.store.good_copy(str(form.answers.get("party")))
    if copy is None:
        raise RefusedError(_("There is no good copy of that party."))
    request.route = Route(new_party_id())
    request.save(request.store.as_copy(copy)._replace(deleted=False))
    return saying(_("Restored from the last good copy, without the latest lines of its log"))


def reset_sample(request: Request, form: Form) -> None:
    campaign = request.campaign
    if not campaign.sample:
        raise RefusedError(_("Only a sample party can be reset."))
    form.heading(_("Reset the sample"), _("Reset the sample"), danger=True)
    form.warn(_("Everything played in this sample will be gone. Your own parties stay as they are."))
    offer = offer_for(sample_game(request.party_id) or "") or Offer(campaign.party.rules)
    request.save(sample_of(offer, request.language))


def prefer(request: Request, form: Form) -> None:
    answers = {
        name: form.choice(name, title, values)
        for name, (title, values) in CHOICES.items()
        if name in form.answers
    }
    form.check()
    for name, value in answers.items():
        request.store.prefer(name, value)


def _deleted(request: Request, form: Form) -> tuple[str, Campaign]:
    party_id = str(form.answers.get("party"))
    campaign = request.store.open(party_id)
    if not isinstance(campaign, Campaign) or not campaign.deleted:
        raise RefusedError(_("That party is not among the deleted ones."))
    return party_id, campaign


COMMANDS: dict[str, Handler] = by_name(
    create_party, delete_party, restore_party, erase_party, restore_good_copy, reset_sample, prefer
) | {"games.keep_rules": keep_rules}
