"""The step that throws a handful of dice once, and counts several kinds of faces in it."""

from scarbook.gamefile import limits, phrases
from scarbook.gamefile.formulas.scope import local
from scarbook.gamefile.parts.tables import range_in_words, read_range
from scarbook.gamefile.run import Run, unused_name
from scarbook.gamefile.steps.reading import Act, Reading
from scarbook.gamefile.words import _
from scarbook.pack import ROLL, Joined, Pool, Words, captioned, listed
from scarbook.play.taken_names import ANSWERS_OF_AN_ACTION

_SHOWING = _.phrase("dice_showing", "{faces}: {n}×")


def count(step: Reading) -> Act:
    """The table types how many of each it has thrown. If it types none, the app throws."""
    entry, scope = step.entry, step.scope
    size, sides = scope.number(entry["dice"].needed()), entry["sides"].whole(6, 2, limits.SIDES)
    label = entry["label"].label_or(_.phrase("roll", "Roll"))
    wanted = {name: read_range(faces, None) for name, faces in entry["count"].named()}
    for name in wanted:
        if scope.names.is_taken(name) or name in (*scope.locals, *ANSWERS_OF_AN_ACTION):
            entry["count"][name].complain_of_taken(name)
        scope.locals[name] = local(name)

    def act(run: Run) -> None:
        pool, counts = Pool(min(limits.DICE, size.whole(run.view)), sides), dict.fromkeys(wanted, 0)
        if pool.size > 0 and wanted:
            run.need_the_table()
            run.tally.work.done += len(wanted) * len(run.table.form.fields)
            counts = _ask(run, label, pool, wanted)
            told = listed(_SHOWING(faces=range_in_words(*wanted[name]), n=n) for name, n in counts.items())
            run.tell_sum(phrases.ABOUT(action=Joined([label, pool.notation], " "), answers=told))
        run.given = {**run.given, **counts}

    return act


def _ask(run: Run, label: Words, pool: Pool, wanted: dict[str, tuple[int, int]]) -> dict[str, int]:
    form, title = run.table.form, Joined([label, pool.notation], " ")
    with form.side_by_side():
        typed = {
            name: form.optional_number(
                unused_name(form, name),
                captioned(title, _("Dice that show {faces}", faces=range_in_words(*faces))),
                0,
                pool.size,
            )
            for name, faces in wanted.items()
        }
    if any(one is not None for one in typed.values()):
        return {name: one or 0 for name, one in typed.items()}
    name = unused_name(form, f"roll_{next(iter(wanted))}")
    if not isinstance(form.answers.get(name), list):
        form.answers = {**form.answers, name: ROLL}
    thrown = form.roll(name, label, pool).faces
    return {name: sum(low <= face <= high for face in thrown) for name, (low, high) in wanted.items()}
