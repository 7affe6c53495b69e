"""Commands that reach beyond one step of one party: parties, history, menus and the language."""

from scarbook.play.form import Form, Option, RefusedError
from scarbook.play.settings import ask_setup
from scarbook.play.table import Table
from scarbook.rules import GAMES, rule_set
from scarbook.saves.campaign import Campaign, UnreadableSaveError, new_campaign
from scarbook.saves.sample import sample_campaign
from scarbook.saves.shelf import LAST_OPEN, new_party_id
from scarbook.screens import as_text as texts
from scarbook.screens import card, hinders, log
from scarbook.screens.preferences import ask_preferences, preference_buttons
from scarbook.screens.route import PARTIES, PLAYERS, Route
from scarbook.screens.visit import Visit
from scarbook.widgets import button, go, new_window, open_sheet, row, run, section, text
from scarbook.words import _, dotted


def create_party(visit: Visit, form: Form) -> None:
    form.heading(_("New party"), _("Start"))
    name = form.text("name", _("Name of the party"), required=True)
    form.focus("name")
    games = {key: Option(rule_set(key).title, rule_set(key).summary) for key in GAMES}
    rules = rule_set(form.choice("rules", _("Rule set"), games, GAMES[0]))
    created = ask_setup(form, rules.new_party(name), new=True)
    form.check()
    visit.route = Route(new_party_id())
    visit.save(new_campaign(created))


def delete_party(visit: Visit, _form: Form) -> None:
    campaign, party_id = visit.campaign, visit.party_id
    if campaign.sample:
        raise RefusedError(_("A sample party is reset, not deleted."))
    visit.save(campaign._replace(deleted=True))
    visit.shelf.put(LAST_OPEN, None)
    visit.route = Route(screen=PARTIES)
    visit.toast = [text(_("Deleted: {name}", name=campaign.party.name), "strong")]
    visit.toast_button = button(_("Restore"), run("restore_party", party=party_id))


def restore_party(visit: Visit, form: Form) -> None:
    party_id, campaign = _deleted(visit, form)
    visit.route = Route(party_id)
    visit.save(campaign._replace(deleted=False))


def erase_party(visit: Visit, form: Form) -> None:
    """Only what has been deleted first, or cannot be opened."""
    party_id, name = str(form.answers.get("party")), ""
    if not isinstance(visit.shelf.open(party_id), UnreadableSaveError):
        name = _deleted(visit, form)[1].party.name
    form.heading(dotted(_("Erase for good"), name), _("Erase for good"), danger=True)
    form.warn(_("The party, its characters and its log will be gone. This cannot be undone."))
    visit.shelf.erase(party_id)


def restore_good_copy(visit: Visit, form: Form) -> None:
    """As a party of its own: the damaged save stays, since it may hold more."""
    copy = visit.shelf.good_copy(str(form.answers.get("party")))
    if copy is None:
        raise RefusedError(_("There is no good copy of that party."))
    visit.route = Route(new_party_id())
    visit.save(copy._replace(sample=False, deleted=False, migrated_from=None))
    visit.toast = [text(_("Restored from the last good copy, without the log"), "strong")]


def reset_sample(visit: Visit, form: Form) -> None:
    campaign = visit.campaign
    if not campaign.sample:
        raise RefusedError(_("Only a sample party can be reset."))
    form.heading(_("Reset the sample"), _("Reset the sample"), danger=True)
    form.warn(_("Everything played in this sample will be gone. Your own parties stay as they are."))
    visit.save(sample_campaign(campaign.party.rules, visit.language))


def prefer(visit: Visit, form: Form) -> None:
    ask_preferences(form, visit.shelf)


def undo(visit: Visit, form: Form) -> None:
    campaign = visit.campaign.undo()
    undoable = sum(entry.image is not None for entry in visit.campaign.history.log)
    form.heading(_("Undo back to here"), _("Undo"))
    steps = form.number("steps", _("Steps to undo"), 1, undoable, 1)
    form.check()
    for _step in range(steps - 1):
        campaign = campaign.undo()
    form.verdict = [text(entry.label) for entry in campaign.history.undone[-steps:]]
    visit.save(campaign)
    visit.toast = [text(_("Undone: {what}", what=campaign.history.undone[-1].label), "strong")]
    visit.toast_button = button(_("Redo"), run("redo"))


def redo(visit: Visit, _form: Form) -> None:
    campaign = visit.campaign.redo()
    visit.save(campaign)
    visit.toast = [text(_("Redone: {what}", what=campaign.history.log[-1].label), "strong")]
    visit.toast_button = button(_("Undo"), run("undo"))


def party_menu(visit: Visit, form: Form) -> None:
    campaign = visit.campaign
    if campaign.sample:
        last = button(_("Reset the sample"), open_sheet("reset_sample"), "rotate-ccw")
    else:
        last = button(_("Delete the party"), run("delete_party"), "trash-2", style="danger")
    for_players = str(Route(visit.party_id, PLAYERS))
    form.heading(campaign.party.name, None)
    form.show(
        row(
            button(_("All parties"), go(str(Route(screen=PARTIES))), "library"),
            button(_("New party"), open_sheet("create_party"), "plus"),
            fill=True,
        ),
        row(
            button(_("Rename the party"), open_sheet("rename_party"), "pencil"),
            button(_("Party set-up"), open_sheet("set_up"), "settings-2"),
            fill=True,
        ),
        row(
            button(_("Export"), open_sheet("export_menu"), "download"),
            button(_("Import"), open_sheet("bring_in"), "upload"),
            fill=True,
        ),
        last,
        section(
            _("Players' view"),
            [
                row(
                    button(_("On this screen"), go(for_players), "monitor"),
                    button(_("In a new window"), new_window(for_players), "external-link"),
                    fill=True,
                )
            ],
        ),
        *preference_buttons(visit.shelf, visit.language, can_stay_awake=visit.device.can_stay_awake),
    )


def character_menu(visit: Visit, form: Form) -> None:
    table = Table(visit.campaign.party, form)
    card.character_menu(form, table.party, table.who())


def as_text(visit: Visit, form: Form) -> None:
    table = Table(visit.campaign.party, form)
    characters = [table.who()] if "who" in form.answers else table.party.on_side("player")
    markup = texts.MARKUPS[form.peek("markup", texts.MARKUPS, "plain")]
    visit.offer_text(form, texts.as_text(table.party, characters, markup, visit.language))


def log_as_text(visit: Visit, form: Form) -> None:
    who = form.answers.get("who")
    visit.offer_text(
        form,
        log.log_as_text(visit.campaign.history, who if isinstance(who, int) else 0, visit.language),
    )


def what_hinders(visit: Visit, form: Form) -> None:
    hinders.what_hinders(form, visit.campaign.party)


def _deleted(visit: Visit, form: Form) -> tuple[str, Campaign]:
    party_id = str(form.answers.get("party"))
    campaign = visit.shelf.open(party_id)
    if not isinstance(campaign, Campaign) or not campaign.deleted:
        raise RefusedError(_("That party is not among the deleted ones."))
    return party_id, campaign


COMMANDS = (
    create_party,
    delete_party,
    restore_party,
    erase_party,
    restore_good_copy,
    reset_sample,
    prefer,
    undo,
    redo,
    party_menu,
    character_menu,
    as_text,
    log_as_text,
    what_hinders,
)
