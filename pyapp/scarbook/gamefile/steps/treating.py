"""The step ``treat``: the table picks a wound, and says what it is called from now on."""

from collections.abc import Iterable

from scarbook.gamefile.model import Wound
from scarbook.gamefile.parts.wounds import Wounds
from scarbook.gamefile.run import Run, unused_name
from scarbook.gamefile.steps.reading import Act, Reading
from scarbook.gamefile.tally import DeclinedError
from scarbook.gamefile.words import _
from scarbook.pack import Form


def treat(step: Reading) -> Act:
    aim = step.aim(anywhere=True)

    def act(run: Run) -> None:
        part, form = aim.named(run), run.table.form
        if not isinstance(part, Wounds):
            return
        open_ones = {
            one.id: one for view in part.views(run.view) for one in part.held(view) if part.can_treat(one)
        }
        if not open_ones:
            if run.may_roll and not run.awaits_roll:
                raise DeclinedError(_("There is nothing to treat."))
            return
        run.need_the_table()
        run.tally.work.done += len(form.fields)
        if (asked := unused_name(form, "wound")) == "wound":
            _read_spelled(form, part, open_ones.values())
        options = {key: part.named(run.view, one) for key, one in open_ones.items()}
        wound = open_ones[form.choice(asked, part.label, options, next(iter(options)))]
        name = (
            form.text(unused_name(form, "name"), _("New name, if any")) if part.rows[wound.row].heals else ""
        )
        form.check()
        part.treat(run, wound, name)

    return act


def _read_spelled(form: Form, part: Wounds, wounds: Iterable[Wound]) -> None:
    """A script may answer with a row or a wound's name, or with the new name under the row's."""
    answers = form.answers
    row = next((key for key in part.rows if answers.get(key) and key not in form.fields), None)
    if row and not answers.get("wound"):
        answers = {**answers, "wound": row, "name": answers.get("name") or answers[row]}
    said = answers.get("wound")
    named = next((one for one in wounds if said and said in (one.row, one.name)), None)
    form.answers = {**answers, "wound": named.id} if named else answers
