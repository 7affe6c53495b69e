"""Keeping what was tried as an example, and showing which examples hold."""

import tomllib
from functools import lru_cache
from typing import Any

import tomlkit
from tomlkit.items import AoT

from scarbook.editor.draft import Draft
from scarbook.editor.dummy.trial import Played, played, rules_of, trial_of
from scarbook.editor.keeping import keep_draft, open_draft
from scarbook.editor.words import _
from scarbook.editor.writing import Data, written
from scarbook.gamefile.add_ons.ruleset import files_in
from scarbook.gamefile.examples import Failure, failure_of, spelled, values_to_expect
from scarbook.gamefile.showcase import Example
from scarbook.gamefile.tally import SHARE_OF_THE_EXAMPLES
from scarbook.play.budget import one_budget
from scarbook.play.forms.form import Form, RefusedError
from scarbook.play.game.ruleset import AnyRuleSet
from scarbook.requests.reply import Reply, saying
from scarbook.requests.request import Request
from scarbook.widgets import Widget, button, open_sheet, run, section, text, tile
from scarbook.words import Words, dotted

_LONGEST_TITLE = 200


def examples_section(rules: AnyRuleSet, *, has_tried: bool) -> list[Widget]:
    """Folded, and not there at all while there is nothing to keep or to show."""
    results = _results(rules)
    if not (results or has_tried):
        return []
    failing = [_tile(place, *one) for place, one in enumerate(results) if one[1]]
    holding = [_tile(place, *one) for place, one in enumerate(results) if not one[1]]
    title = _("Examples that hold: {passed} of {n}", passed=len(holding), n=len(results))
    keep = button(_("Keep what was tried as an example"), open_sheet("editor.keep_example"), "plus")
    about = text(
        _("An example is played again after each change, and tells you if it ends differently."), "muted"
    )
    inside = [about, *([keep] if has_tried else []), *failing, *holding]
    fold = section(title if results else _("Examples"), inside, folded=True) | {"key": "examples"}
    warning = _.plural(
        "{n} example now ends differently.", "{n} examples now end differently.", n=len(failing)
    )
    return [text(warning, "strong", "grave"), fold] if failing else [fold]


@lru_cache(maxsize=2)
def _results(rules: AnyRuleSet) -> list[tuple[Example, Failure | None]]:
    with one_budget(SHARE_OF_THE_EXAMPLES):
        return [(one, failure_of(rules, one)) for one in files_in(rules)[-1].showcase.examples]


def _tile(place: int, example: Example, failure: Failure | None) -> Widget:
    title: Words = example.title or _("Example {n}", n=place + 1)
    removing = run("editor.remove_example", place=place)
    return tile(
        title,
        *([failure.cause] if failure else []),
        overline=_("Ends differently") if failure else _.within("example", "Holds"),
        icon="x" if failure else "check",
        tone="grave" if failure else "good",
        buttons=[button(dotted(_("Remove"), title), removing, "trash-2", style="icon")],
    )


def keep_example(request: Request, form: Form) -> Reply:
    draft = _without_mistakes(request)
    now = played(rules_of(draft), trial_of(request, draft), request.language)
    if not now.trial.moves:
        raise RefusedError(_("Try something on the dummy first."))
    form.heading(_("Keep as an example"), _("Save"))
    usual = now.facts[0].text.render(request.language)[:_LONGEST_TITLE] if now.facts else ""
    title = form.text("title", _("What it shows"), usual, required=True, limit=_LONGEST_TITLE)
    values = _telling_values(now)
    options: dict[str, Words] = {name: f"{name} = {spelled(one)}" for name, one in values.items()}
    picked = form.several("expect", _("What has to come out"), options, list(values))
    form.check()
    if not request.is_for_real:
        return {}
    trial = now.trial
    example = {"title": title, "sheet": trial.sheet, "settings": trial.settings, "play": list(trial.moves)}
    example["expect"] = {name: values[name] for name in picked}
    kept = draft.edited(_with_example(draft.text, {name: one for name, one in example.items() if one}))
    if kept.problems:
        raise RefusedError(kept.problems[0].told)
    keep_draft(request, kept)
    return saying(_("The example is kept."))


def _telling_values(now: Played) -> dict[str, Any]:
    """Those that have changed on the way. Where none has, that is the point, and every number tells."""
    stages = [values_to_expect(party) for party in now.parties]
    last = stages[-1]
    changed = [name for name in last if any(one.get(name) != last[name] for one in stages)]
    names = changed or [name for name, one in last.items() if type(one) is int]
    return {name: last[name] for name in (*names, "status")}


def _with_example(file: str, example: Data) -> str:
    earlier = tomllib.loads(file).get("examples")
    # Those that are written as one list cannot be followed by a heading.
    if earlier is None or isinstance(tomlkit.parse(file)["examples"], AoT):
        file = f"{file.rstrip()}\n\n[[examples]]\n"
    return written(file, tomllib.loads(file) | {"examples": [*(earlier or ()), example]})


def remove_example(request: Request, form: Form) -> Reply:
    draft = _without_mistakes(request)
    data = tomllib.loads(draft.text)
    others = [one for place, one in enumerate(data.get("examples", ())) if place != form.answers.get("place")]
    data = data | {"examples": others} if others else {key: data[key] for key in data if key != "examples"}
    keep_draft(request, draft.edited(written(draft.text, data)))
    return saying(_("The example is removed."), button(_("Undo"), run("editor.undo")))


def _without_mistakes(request: Request) -> Draft:
    draft = open_draft(request)
    if draft.problems:
        raise RefusedError(_("Mend the text first."))
    return draft
