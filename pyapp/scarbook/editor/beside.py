"""What stands beside the forms, or below them on a phone: the dummy, and the ways to test the rules."""

from scarbook.editor.draft import Draft
from scarbook.editor.dummy import examples, trying
from scarbook.editor.dummy.trial import Played, played, trial_of
from scarbook.editor.odds import asking
from scarbook.editor.words import _
from scarbook.play.clock.running import may_play
from scarbook.play.party import AnyParty
from scarbook.play.step import step
from scarbook.requests.request import Handler, Request
from scarbook.screens.dialogs.results import preview_lines
from scarbook.screens.party.card import character_card
from scarbook.screens.time.due import all_due
from scarbook.widgets import Widget, button, heading, open_sheet, repeatable, row, run, stack, text

HANDLERS: tuple[Handler, ...] = (
    *(trying.try_out, trying.dummy_stats, trying.dummy_set_up, trying.take_back, trying.start_afresh),
    *(examples.keep_example, examples.remove_example, asking.what_happens, asking.odds),
)


def beside(request: Request, draft: Draft) -> list[Widget]:
    if draft.rules is None:
        return []
    trial = trial_of(request, draft)
    now = played(draft.rules.after, trial, request.language)
    stats = button(_("Stats"), open_sheet("editor.dummy_stats"), "pencil", style="quiet")
    set_up = button(_("Set-up"), open_sheet("editor.dummy_set_up"), "settings-2", style="quiet")
    has_set_up = bool(step(now.parties[0], {"do": "set_up"}).form.fields)
    back = button(_("Take back"), repeatable(run("editor.take_back")), "undo-2", style="quiet")
    afresh = button(_("Start afresh"), run("editor.start_afresh"), "rotate-ccw", style="quiet")
    dummy = _dummy(now) if now.party.characters else [text(_("The dummy needs its stats first."), "muted")]
    return [
        heading(_("Try it on a dummy")),
        stack(dummy),
        row(stats, *([set_up] if has_set_up else []), *([back, afresh] if trial.moves else []), fill=True),
        button(_("What happens?"), open_sheet("editor.what_happens", **trial.question), "trending-up"),
        *examples.examples_section(draft.rules.after, has_tried=bool(now.trial.moves)),
    ]


def _dummy(now: Played) -> list[Widget]:
    party = now.party
    card = character_card(party, party.characters[0], folded=False, current=False)
    left_out = [
        text(_("A step that you tried no longer applies. {cause}", cause=cause), "muted")
        for cause in now.left_out[:1]
    ]
    widgets = [card, *all_due(party), *preview_lines(now.facts), *left_out, row(*_tools(party), fill=True)]
    return list(trying.on_the_dummy(widgets))


def _tools(party: AnyParty) -> list[Widget]:
    dummy, rules = party.characters[0], party.rules
    uses = [
        button(one.label, open_sheet(one.do, who=dummy.id), one.icon)
        for one in rules.other_uses(party, dummy)
    ]
    a_round = repeatable(run("skip", amount=1, unit="rounds")) if may_play(party) else None
    return [
        *uses,
        *rules.tools(party),
        button(rules.round_words.so_many(n=1), a_round, "play"),
        button(_("Let time pass"), open_sheet("skip") if may_play(party) else None, "hourglass"),
    ]
