"""A whole page: the header, what needs an answer, one screen, and the tabs."""

from typing import NotRequired, TypedDict

from scarbook.play.history.entries import Entry
from scarbook.play.party import AnyParty
from scarbook.play.spans import moment
from scarbook.saves.campaign import Campaign
from scarbook.saves.sharing.table_links import SharedTable
from scarbook.screens.fight.between import between_fights
from scarbook.screens.fight.board import board_screen
from scarbook.screens.home.help import things_to_try, tips_button
from scarbook.screens.home.notices import Device, Unexported, backup_notices, device_notes
from scarbook.screens.log.recap import after_a_break, recap_alert
from scarbook.screens.log.scars import scars_screen
from scarbook.screens.log.screen import log_screen
from scarbook.screens.party.rules import rules_screen
from scarbook.screens.party.screen import next_turn, party_screen
from scarbook.screens.players import screen as players
from scarbook.screens.route import FIGHT, HOME, PARTIES, PLAYERS, SCARS, Route
from scarbook.screens.solo.sheet import own_sheet, turn_action
from scarbook.screens.time.due import all_due
from scarbook.screens.time.screen import time_screen
from scarbook.widgets import Action, Icon, Widget, button, open_sheet, prompt, repeatable, run
from scarbook.words import Text, Words, _, dotted


class View(TypedDict):
    route: str
    language: str
    accent: str
    title: str
    subtitle: Words
    tools: list[Widget]
    prompts: list[Widget]
    body: list[Widget]
    tabs: list[Widget]
    menu: NotRequired[Action]
    # The dialog that takes a dropped file.
    drop: NotRequired[Action]
    # The dialog for a store that is full.
    make_room: NotRequired[Action]
    shortcuts: NotRequired[dict[str, Action | None]]
    # A party of the user's own is worth persistent storage. A passive view only follows the game.
    own: NotRequired[bool]
    passive: NotRequired[bool]
    # It faces the players, so the window's history must not lead away from it.
    second_screen: NotRequired[bool]
    stamp: NotRequired[dict[str, object]]


LEAVE = "screen.leave"
TABS: dict[str, tuple[Text, Icon]] = {
    HOME: (_.within("tab", "Party"), "users"),
    FIGHT: (_.within("tab", "Fight"), "swords"),
    "time": (_.within("tab", "Time"), "hourglass"),
    "log": (_.within("tab", "Log"), "scroll-text"),
    "rules": (_.within("tab", "Rules"), "book-open"),
}
_SOLO_TABS: dict[str, tuple[Text, Icon]] = {
    screen: (_.within("tab", "Sheet"), "heart-pulse") if screen == HOME else tab
    for screen, tab in TABS.items()
    if screen != FIGHT
}


def campaign_view(
    campaign: Campaign, route: Route, language: str, device: Device, unexported: Unexported, minute: int
) -> View:
    """``minute`` is the real time."""
    party, history = campaign.party, campaign.history
    if party.is_solo and route.screen == FIGHT:
        route = route.to(HOME)
    body = _screen(campaign, route, language, device, minute)
    if route.screen == HOME:
        tips = list(things_to_try(campaign))
        above, below = backup_notices(campaign, unexported, device, minute)
        body = [
            *above,
            *([*body, *tips] if party.fight else [*tips, *body]),
            *below,
            *device_notes(device),
        ]
    if route.screen in {HOME, "time"} or (route.screen == FIGHT and not party.fight):
        body = [*after_a_break(campaign, minute), *body]
    hinders = open_sheet("what_hinders") if party.characters else None
    tools = [button(_("What hinders this roll?"), hinders, "circle-question-mark", style="icon")]
    subtitle = _subtitle(party, _("Sample") if campaign.sample else "")
    fight = party.fight if route.screen == FIGHT else None
    tab = "log" if route.screen == SCARS else route.screen
    if fight:
        tools = [
            button(_("Bring in"), open_sheet("fight.bring_in"), "user-plus", style="icon"),
            button(_("This fight"), open_sheet("fight.menu"), "ellipsis-vertical", style="icon"),
        ]
        when = _("Sample") if campaign.sample else moment(party.clock.reading)
        subtitle = dotted(party.rules.round_words.name(round=fight.round), when)
    return {
        "route": str(route),
        "language": language,
        "accent": party.rules.accent,
        "title": campaign.title,
        "subtitle": subtitle,
        "menu": open_sheet("party_menu"),
        "tools": [
            *tools,
            _history_button("undo", _("Undo"), "undo-2", history.undoable),
            _history_button("redo", _("Redo"), "redo-2", history.redoable),
        ],
        "prompts": [] if fight else list(all_due(party)),
        "body": body,
        "shortcuts": {
            "undo": run("undo") if history.undoable else None,
            "redo": run("redo") if history.redoable else None,
            "next": turn_action(party) if party.is_solo and party.fight else next_turn(party),
        },
        "make_room": open_sheet("storage.menu"),
        "own": not campaign.sample,
        "drop": open_sheet("bring_in"),
        "tabs": [
            button(label, route.to(screen).go(), icon, current=screen == tab)
            for screen, (label, icon) in (_SOLO_TABS if party.is_solo else TABS).items()
        ],
    }


def players_view(table: SharedTable | None, route: Route, language: str, *aside: Widget) -> View:
    """Without a table it stays blank: the list of parties is the game master's business."""
    return {
        "route": str(route),
        "language": language,
        "accent": table.seen.party.rules.accent if table else "gold",
        "title": table.seen.party.name if table else "Scarbook",
        "subtitle": players.subtitle(table.seen) if table else "",
        "tools": [button(_("For the game master only"), open_sheet(LEAVE), "lock", style="icon")],
        "prompts": [],
        "body": players.players_screen(table, *aside) if table else [],
        "passive": True,
        "second_screen": route.screen == PLAYERS,
        "tabs": [],
    }


def parties_view(body: list[Widget], language: str, device: Device, notice: Text | None = None) -> View:
    return {
        "route": str(Route(screen=PARTIES)),
        "language": language,
        "accent": "gold",
        "title": "Scarbook",
        "subtitle": _("The wound tracker"),
        "tools": [],
        "prompts": [prompt(notice, None, [], urgent=False)] if notice else [],
        "body": [*body, *device_notes(device)],
        "drop": open_sheet("bring_in"),
        "tabs": [],
    }


def _screen(campaign: Campaign, route: Route, language: str, device: Device, minute: int) -> list[Widget]:
    match route.screen:
        case "fight":
            if (fight := campaign.party.fight) is None:
                return between_fights(campaign.party)
            tips, idle = list(tips_button(campaign)), recap_alert(campaign, minute)
            return [board_screen(campaign.party, fight, route, tips, idle, narrow=device.narrow)]
        case "time":
            return time_screen(campaign.party, campaign.history)
        case "log":
            return log_screen(campaign, route, language)
        case "scars":
            return scars_screen(campaign, route)
        case "rules":
            return rules_screen(campaign.party)
    return own_sheet(campaign.party, route) if campaign.party.is_solo else party_screen(campaign.party)


def _subtitle(party: AnyParty, *more: Words) -> Text:
    a_round = party.rules.round_words.name(round=party.fight.round) if party.fight else ""
    return dotted(moment(party.clock.reading), a_round, party.rules.status(party), *more)


def _history_button(do: str, label: Text, icon: Icon, entry: Entry | None) -> Widget:
    named = _("{label}: {value}", label=label, value=entry.label) if entry else label
    return button(named, repeatable(run(do)) if entry else None, icon, style="icon")
