"""The list of parties on this device, which on a first visit is the welcome."""

from collections.abc import Iterable, Mapping, Sequence

from scarbook.play.book import game_title
from scarbook.saves.campaign import Campaign
from scarbook.screens.home.help import help_button
from scarbook.screens.home.listings import Listing
from scarbook.screens.home.preferences import preference_buttons
from scarbook.screens.home.welcome import games, introduction
from scarbook.screens.route import Route
from scarbook.widgets import Widget, button, columns, grid, open_sheet, run, section, text, tile
from scarbook.words import Text, _, captioned, dotted

CHARACTERS = _.plural("{n} character", "{n} characters")
LINES = _.plural("{n} line in the log", "{n} lines in the log")


def parties_screen(
    campaigns: Mapping[str, Campaign],
    unreadable: Iterable[Widget],
    preferences: Mapping[str, str],
    tables: Sequence[Widget],
    own_games: Mapping[str, Listing],
) -> list[Widget]:
    readable = sorted(campaigns.items(), key=lambda one: (one[1].title.casefold(), one[0]))
    own = [_party(party_id, campaign) for party_id, campaign in readable if not campaign.deleted]
    own += unreadable
    deleted = [_deleted(party_id, campaign) for party_id, campaign in readable if campaign.deleted]
    start = button(_("Start a party"), open_sheet("create_party"), "plus", style="primary")
    ways_in = [
        columns([start, button(_("My own character"), open_sheet("solo.pick_game"), "heart-pulse")]),
        columns([button(_("Import"), open_sheet("bring_in"), "upload", style="quiet"), help_button()]),
    ]
    if own or deleted or own_games:
        export = button(_("Export everything"), run("export_all"), "download", style="quiet")
        storage = button(_("Storage"), open_sheet("storage.menu"), "library", style="quiet")
        ways_in.append(columns([export, storage]))
    return [
        *([section(_("Tables that you follow"), [grid(tables)])] if tables else []),
        *([section(_("Your parties"), [grid(own)]), *ways_in] if own else introduction(ways_in)),
        games(own_games),
        *([section(_("Deleted parties"), deleted, folded=True)] if deleted else []),
        *preference_buttons(preferences, can_stay_awake=False),
        text(_("An unofficial fan tool. Everything stays on this device."), "muted"),
    ]


def _party(party_id: str, campaign: Campaign) -> Widget:
    party = campaign.party
    size = CHARACTERS(n=len(party.characters))
    return tile(
        campaign.title,
        dotted(game_title(party), _("My own character") if party.is_solo else size),
        icon="heart-pulse" if party.is_solo else "users",
        action=Route(party_id).go(),
    )


def unreadable_party(party_id: str, reason: Text, good: Campaign | None) -> Widget:
    ways_out = [
        button(_("Download it as it is"), run("export_raw", party=party_id), "download", style="link")
    ]
    if good:
        restore = run("restore_good_copy", party=party_id)
        ways_out.append(button(_("Open the last good copy"), restore, "rotate-ccw", style="link"))
    ways_out.append(
        button(_("Erase for good"), open_sheet("erase_party", party=party_id), "trash-2", style="link")
    )
    title = captioned(_("A party cannot be opened"), good.party.name if good else "")
    kept = _("It is kept on this device exactly as it is.")
    return tile(title, reason, kept, icon="triangle-alert", tone="grave", links=ways_out)


def _deleted(party_id: str, campaign: Campaign) -> Widget:
    name = campaign.title
    erase = open_sheet("erase_party", party=party_id)
    return tile(
        name,
        game_title(campaign.party),
        buttons=[
            button(_("Restore"), run("restore_party", party=party_id), spoken=dotted(_("Restore"), name)),
            button(dotted(_("Erase for good"), name), erase, "trash-2", style="icon"),
        ],
    )
