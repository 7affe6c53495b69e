"""Bringing characters into a party: from a roster, another tool, or another device."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from scarbook.importing.foreign import read_foreign
from scarbook.importing.incoming import Sheets
from scarbook.importing.tables.headers import best_fit
from scarbook.importing.tables.preview import answers_about_the_table, read_table
from scarbook.play.book import book_party
from scarbook.play.characters.commands import SIDES, take_in
from scarbook.play.characters.creatures import creature_of
from scarbook.play.clock.running import run_clock
from scarbook.play.fight.initiative import place_newcomers
from scarbook.play.forms.form import Form
from scarbook.play.forms.typed import BadInputError
from scarbook.play.importing.arrival import Arrival
from scarbook.play.importing.given import shortened
from scarbook.play.party import AnyParty
from scarbook.play.progress import counted
from scarbook.play.table import AnyTable, Table
from scarbook.requests.bestiary.receiving import goes_to_the_bestiary, keep_creatures
from scarbook.requests.importing.following import FOLLOWED, ask_to_follow
from scarbook.requests.importing.parties import IMPORTED, TO_BE_IMPORTED
from scarbook.requests.importing.receiving import Trip, arrival_in, receive, twin_in
from scarbook.requests.request import Request, route_to
from scarbook.rules import rule_set
from scarbook.saves.campaign import Campaign, UnreadableSaveError, new_campaign
from scarbook.saves.sharing.export import Export
from scarbook.saves.store import new_party_id
from scarbook.screens.home.parties import CHARACTERS
from scarbook.widgets import text, tile
from scarbook.widgets.reading import lines_of
from scarbook.words import Words, _, captioned, listed

_NEW, _NEW_BY_THE_BOOK = "new", "new_by_the_book"
_MOST_NAMED = 10


def take_roster(request: Request, form: Form, sheets: Sheets) -> None:
    fits = {name: best_fit(written) for name, written in sheets.texts.items()}
    name = max(fits, key=fits.__getitem__)
    if len(sheets.texts) > 1:
        name = form.choice("sheet", _("Sheet"), {one: shortened(one) for one in sheets.texts}, name)
        form.resets("sheet", *answers_about_the_table(form))
    if not fits[name] and not _parties_that_take(request, None):
        raise BadInputError(
            _("This is no export, link or character, and no table with a column for the name.")
        )

    party_id, campaign = ask_party(request, form, None)
    party, written = campaign.party, sheets.texts[name]
    if not goes_to_the_bestiary(form):
        add_arrivals(
            request, form, party_id, campaign, [one.arrival for one in read_table(form, written, party)]
        )
        return
    rows = read_table(form, written, party, for_a_bestiary=True)
    form.check()
    creatures = [creature_of(party, one.character, one.hit_dice) for one in counted(rows)]
    keep_creatures(request, form, party.rules.key, creatures)


def take_foreign(request: Request, form: Form, data: object, game: str) -> None:
    fresh = rule_set(game).new_party(rule_set(game).title.render(request.language))
    party_id, campaign = ask_party(request, form, fresh, sets_up=True)
    arrival = read_foreign(data, campaign.party)
    _show(form, campaign.party, arrival)
    add_arrivals(request, form, party_id, campaign, [arrival])


def take_traveller(request: Request, form: Form, export: Export) -> None:
    sender, campaign = next(iter(export.parties.items()))
    if isinstance(campaign, UnreadableSaveError):
        raise BadInputError(campaign.reason)
    source = campaign.party
    if len(source.characters) != 1:
        raise BadInputError(_("A character's export has to hold exactly one character."))

    def is_home(one: Campaign) -> bool:
        return twin_in(one, campaign.identity) is not None

    is_player = source.characters[0].side == "player"
    fresh = replace(source, characters=(), solo=is_player)
    party_id, home = ask_party(request, form, fresh, is_home)
    twin = twin_in(home, campaign.identity)
    party = ask_to_follow(form, home.party, twin, source, sender, campaign.revision)
    if party is not home.party:
        twin = party.characters[0]
    table = Table(party, form)
    arrival = arrival_in(party, source, twin)
    _show(form, party, arrival)
    table.party = replace(party, last_id=max(party.last_id, source.last_id))
    trip = Trip(campaign.identity, sender, home.identity, campaign.revision, export.cover)
    receive(table, arrival.character, trip, twin)
    if party is not home.party:
        table.tell(FOLLOWED)
    _keep(request, party_id, home, table)


def add_arrivals(
    request: Request, form: Form, party_id: str, campaign: Campaign, arrivals: Iterable[Arrival]
) -> None:
    table, added = Table(campaign.party, form), []
    for character, _remarks, last_id in arrivals:
        table.set_party(replace(table.party, last_id=max(table.party.last_id, last_id)))
        added.append(take_in(table, character).name)
    table.tell(IMPORTED(names=listed(added)))
    _keep(request, party_id, campaign, table)
    if len(added) > _MOST_NAMED:
        # So many names would cover a phone's screen. The preview's list and the log have them all.
        told = IMPORTED if request.is_for_real else TO_BE_IMPORTED
        form.verdict = [text(told(names=CHARACTERS(n=len(added))), "strong")]


def _show(form: Form, party: AnyParty, arrival: Arrival) -> None:
    character = arrival.character
    face = party.rules.face(party, character)
    card = listed(lines_of([*face.badges, *face.body]))
    form.show(tile(character.name, card, *arrival.remarks, icon="user-plus", badge=SIDES[character.side]))


def _keep(request: Request, party_id: str, campaign: Campaign, table: AnyTable) -> None:
    run_clock(table, campaign.party)
    told = table.facts[0].text
    if not request.is_for_real:
        is_update = told.key != IMPORTED.key
        told = (_("To be updated: {name}") if is_update else TO_BE_IMPORTED)(**told.arguments)
    table.form.verdict = [text(told, "strong")]
    place_newcomers(table, campaign.party)
    request.route = route_to(party_id)
    request.save(campaign.after(table.party, table.facts, request.minute))


def _parties_that_take(
    request: Request, fresh: AnyParty | None, is_home: Callable[[Campaign], bool] = lambda _campaign: False
) -> dict[str, Campaign]:
    """A sample takes characters only while it is on screen, or if they have come from it."""
    return {
        party_id: campaign
        for party_id, campaign in request.store.campaigns().items()
        if not campaign.deleted
        and (not campaign.sample or party_id == request.party_id or is_home(campaign))
        and (fresh is None or campaign.party.rules.key == fresh.rules.key)
    }


def ask_party(
    request: Request,
    form: Form,
    fresh: AnyParty | None,
    is_home: Callable[[Campaign], bool] = lambda _campaign: False,
    *,
    sets_up: bool = False,
) -> tuple[str, Campaign]:
    """``fresh`` is the party to start if none of that game is picked. A roster could be of any game."""
    campaigns = _parties_that_take(request, fresh, is_home)
    names: dict[str, Words] = {party_id: campaign.title for party_id, campaign in campaigns.items()}
    if fresh is not None:
        names[_NEW] = _("A new party")
    if fresh is not None and sets_up and fresh.rules.book:
        names[_NEW] = captioned(_("A new party"), fresh.rules.title)
        names[_NEW_BY_THE_BOOK] = captioned(_("A new party"), fresh.rules.book.title)
    if not names:
        raise BadInputError(_("A roster goes into a party. Start one first."))

    def rank(one: str) -> tuple[bool, bool, bool]:
        """A player's own character gets company only if that is picked."""
        campaign = campaigns.get(one)
        return (
            not (campaign and is_home(campaign)),
            bool(campaign and campaign.party.is_solo and campaign.party.characters),
            one != request.party_id,
        )

    picked = form.choice("into", _("Into which party?"), names, min(names, key=rank))
    form.check()
    if fresh is None or picked in campaigns:
        return picked, campaigns[picked]
    if len(names) == 1 and fresh.solo:
        form.widgets.pop()
    hint = _("You get their sheet, without a game master's tools")
    solo = form.toggle("solo", _("This is my own character"), default=fresh.solo, hint=hint)
    if picked == _NEW_BY_THE_BOOK and fresh.rules.book:
        fresh = book_party(fresh.rules, fresh.rules.book.title.render(request.language))
    if sets_up:
        fresh = replace(fresh, shared=fresh.rules.ask_setup(form, fresh.shared, new=True))
        form.check()
    return new_party_id(), new_campaign(replace(fresh, solo=solo))
