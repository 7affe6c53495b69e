"""Opening a route, and gathering from the store what its screen shows."""

from contextlib import suppress

from scarbook.play.forms.form import RefusedError
from scarbook.play.forms.typed import BadInputError
from scarbook.requests.editing import editor_view, own_rules
from scarbook.requests.games.library import MyGames
from scarbook.requests.playing.shelf_corrections import shelf_notices
from scarbook.requests.request import Request, route_to
from scarbook.rules.offers import offer_for
from scarbook.saves.campaign import UnreadableSaveError
from scarbook.saves.sample import sample_of
from scarbook.saves.sharing.table_links import SharedTable, read_table, shared_table
from scarbook.saves.store import PREFERENCES, sample_game
from scarbook.screens.home.notices import Unexported, migration_notice
from scarbook.screens.home.parties import parties_screen, unreadable_party
from scarbook.screens.party.rules import OWN_RULES_AT
from scarbook.screens.players.links import address_of, as_qr_code
from scarbook.screens.players.reader import followed_table, reader_view
from scarbook.screens.route import EDITOR, HOME, PLAYERS, SCARS, TABLE, Route
from scarbook.screens.view import TABS, View, campaign_view, parties_view, players_view
from scarbook.words import Text


def enter(request: Request) -> None:
    """Open the route's party: make it if it is a sample not yet seen, and remember it for next time."""
    game = sample_game(request.party_id)
    if game and request.store.open(request.party_id) is None and (offer := offer_for(game)):
        request.save(sample_of(offer, request.language))
    if request.has_campaign:
        if request.campaign.migrated_from:
            request.save(request.campaign)
        request.store.remember_open(request.party_id)


def view(request: Request) -> View:
    """A party's view carries ``stamp``: when a stored copy of it may be painted without Python."""
    party_id, language = request.party_id, request.language
    if request.route.screen == EDITOR:
        try:
            return editor_view(request)
        except RefusedError as refusal:
            return list_of_parties(request, refusal.reason)
    try:
        campaign = request.campaign
    except RefusedError as refusal:
        if request.route.screen == PLAYERS:
            return players_view(None, request.route, language)
        return list_of_parties(request, refusal.reason if party_id else None)
    route = route_to(party_id, request.route)
    if route.screen == PLAYERS:
        table = shared_table(campaign, made_at=request.second)
        return players_view(table, route, language, as_qr_code(address_of(table, request.device)))
    if route.screen not in (*TABS, SCARS):
        route = route.to(HOME)
    unexported = Unexported(
        request.store.changes_since_export(party_id, campaign),
        request.store.changes_since_later(party_id, campaign),
    )
    shown = campaign_view(campaign, route, language, request.device, unexported, request.minute)
    if route.screen == "rules":
        shown["body"][OWN_RULES_AT:OWN_RULES_AT] = own_rules(campaign.party.rules, language)
    shown["prompts"] += shelf_notices(request, campaign)
    if request.store.awaits_migration(party_id):
        shown["prompts"].insert(0, migration_notice())
    shown["stamp"] = {
        "routes": [str(route), ""] if route.screen == HOME else [str(route)],
        "begins": request.store.beginnings(party_id, campaign),
    }
    return shown


def first_view(request: Request) -> View:
    """As ``view``, but a device that only follows tables starts at the latest of them."""
    if not request.store.party_ids and request.route == Route() and (tables := followed_tables(request)):
        latest = max(tables.values(), key=lambda table: table.made_at or 0)
        return reader_view(latest, TABLE, request.language, request.second)
    return view(request)


def preferences(request: Request) -> dict[str, str]:
    return {name: request.store.preference(name) for name in PREFERENCES} | {"language": request.language}


def followed_tables(request: Request) -> dict[str, SharedTable]:
    """Those that can be read. Any other stays in the store, since a later build may have its game."""
    tables = {}
    for key, link in request.store.tables.items():
        with suppress(BadInputError):
            tables[key] = read_table(link)
    return tables


def list_of_parties(request: Request, notice: Text | None) -> View:
    store = request.store
    listed = {one: campaign for one, campaign in store.campaigns().items() if not sample_game(one)}
    unreadable = [
        unreadable_party(one, error.reason, store.good_copy(one))
        for one in store.party_ids
        if isinstance(error := store.open(one), UnreadableSaveError)
    ]
    body = parties_screen(
        listed,
        unreadable,
        preferences(request),
        [followed_table(table, request.second) for table in followed_tables(request).values()],
        MyGames(store).to_start(),
    )
    return parties_view(body, request.language, request.device, notice)
