"""Going back and forth in a party's history."""

from scarbook.corrections.past import rolls_of
from scarbook.play.dice.tray import Tray
from scarbook.play.forms.form import Form
from scarbook.play.game.ruleset import by_name
from scarbook.requests.reply import UNDO, Reply, saying
from scarbook.requests.request import Handler, Request
from scarbook.widgets import button, run, text
from scarbook.words import _


def undo(request: Request, form: Form) -> Reply:
    campaign = request.campaign.undo()
    form.heading(_("Undo back to here"), _("Undo"))
    steps = form.number("steps", _("Steps to undo"), 1, request.campaign.history.undo_steps, 1)
    form.check()
    for _step in range(steps - 1):
        campaign = campaign.undo()
    form.verdict = [text(entry.label) for entry in campaign.history.undone[-steps:]]
    if isinstance(form.dice, Tray):
        log = request.campaign.history.log
        undone = [place for place in range(max(0, len(log) - steps), len(log)) if log[place].happened]
        form.dice.put_back(rolls_of(request.campaign, undone))
    request.save(campaign)
    return saying(_("Undone: {what}", what=campaign.history.undone[-1].label), button(_("Redo"), run("redo")))


def search(request: Request, form: Form) -> None:
    form.heading(_("Search the log"), _("Search"))
    words = form.text("find", _("Words to find"), request.route.find)
    form.focus("find")
    form.check()
    request.route = request.route._replace(screen="log", page=1, find=words)


def redo(request: Request, form: Form) -> Reply:
    campaign = request.campaign.redo()
    if isinstance(form.dice, Tray):
        form.dice.spend(rolls_of(campaign, [len(campaign.history.log) - 1]))
    # It is no new step, so it counts as posted if it did before.
    request.store.save(request.party_id, campaign)
    return saying(_("Redone: {what}", what=campaign.history.log[-1].label), UNDO)


COMMANDS: dict[str, Handler] = by_name(undo, redo) | {"log.search": search}
