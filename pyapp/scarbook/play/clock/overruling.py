"""The game master's word on a prompt: later, this outcome, not at all, or the dice for everyone."""

from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from scarbook.play.budget import one_budget
from scarbook.play.clock.running import handler_of, prompts, put_off, put_off_what_holds, roll_what_is_due
from scarbook.play.dice import Pool
from scarbook.play.forms.form import ROLL, Form, Option, RefusedError, UnansweredError
from scarbook.play.game.time import Prompt
from scarbook.play.party import AnyCharacter, AnyParty
from scarbook.play.questions import command_of, question_of, title_for_the_log
from scarbook.play.table import AnyTable, Table
from scarbook.widgets import Command
from scarbook.words import _, captioned, dotted

PUT_OFF_ONE = "prompt.put_off"
OVERRULE = "prompt.overrule"
ROLL_ALL = "prompt.roll_all"
SKIP_ON = "prompt.skip_on"
_MOST_TOTALS = 100
# Beyond this, the roll is an amount and not a save, and is better typed.
_MOST_OUTCOMES = 8
_MOST_WAIVED = 200
_OVERRULED = _.phrase("overruled", "The game master decides: {question}")
_WAIVED = _.phrase("prompt_waived", "The game master waives: {question}")
_GOES_ON = _.phrase("skip_goes_on", "The clock goes on. What falls due can be answered later")


class _Outcome(NamedTuple):
    command: Command
    shown: Option


def _open(party: AnyParty, who: int, question: object) -> Prompt | None:
    """Without a ``question``, the character's first. A command's name alone is the first of that kind."""
    due = prompts(party, [party.character(who)])
    return next((one for one in due if question in (None, question_of(one), command_of(one).get("do"))), None)


def _meant(table: AnyTable) -> tuple[int, Prompt]:
    who = table.who().id
    if (prompt := _open(table.party, who, table.form.answers.get("question"))) is None:
        raise RefusedError(_("That is no longer due."))
    table.form.answers = {**table.form.answers, "question": question_of(prompt)}
    return who, prompt


def put_off_one(table: AnyTable) -> None:
    who, prompt = _meant(table)
    if prompt.stops == "skips" and table.party.clock.skip:
        skip_on(table)
    else:
        put_off(table, who, prompt)


def skip_on(table: AnyTable) -> None:
    clock = table.party.clock
    if clock.waits_until is None:
        raise RefusedError(_("No skip is waiting."))
    table.tell(_GOES_ON)
    table.set_clock(replace(clock, skip=clock.skip and replace(clock.skip, regardless=True)))
    put_off_what_holds(table)


def overrule(table: AnyTable) -> None:
    form, (who, prompt) = table.form, _meant(table)
    form.heading(captioned(_("Overrule"), prompt.title))
    outcomes = _outcomes(table.party, prompt)
    options = {key: one.shown for key, one in outcomes.items()}
    if prompt.waive:
        options["waive"] = Option(_("Waive it"), _("It is dropped, and nothing comes of it"))
    if not options:
        raise RefusedError(_("This has no outcome to pick. Answer it, or put it off."))
    picked = form.choice("outcome", _("What happens?"), options, None if outcomes else "waive")
    form.count_as_chosen("outcome")
    character = table.party.character(who)
    if picked == "waive":
        table.tell(_WAIVED(question=title_for_the_log(prompt)), concerning=character)
        _waive(table, who, question_of(prompt))
    else:
        table.tell(_OVERRULED(question=title_for_the_log(prompt)), concerning=character)
        _answer(table, outcomes[picked].command)


def _answer(table: AnyTable, command: Command) -> None:
    """What the outcome leads to, such as a roll on a table, is asked for in the same dialog."""
    form = table.form
    own, shown, asked, title = form.answers, list(form.widgets), {*form.fields, *command}, form.title
    form.answers = {**own, **command}
    try:
        handler_of(table.party, command)(table)
    finally:
        form.widgets = [*shown, *(one for name, one in form.fields.items() if name not in asked)]
        form.answers, form.title, form.is_pad = own, title, False


def _waive(table: AnyTable, who: int, question: str) -> None:
    """All of its kind, since several may have piled up while it was put off."""
    told = len(table.facts)
    for _time in range(_MOST_WAIVED):
        prompt = _open(table.party, who, question)
        if not (prompt and prompt.waive):
            break
        if not table.attempt(handler_of(table.party, prompt.waive), table.form.part(who, prompt.waive)):
            break
    table.facts[told:] = {str(fact.text): fact for fact in table.facts[told:]}.values()


@one_budget()
def _outcomes(party: AnyParty, prompt: Prompt) -> dict[str, _Outcome]:
    """What its roll can lead to, found by trying each total. So it needs no word from the game."""
    if not prompt.by_dice:
        return {}
    asks = {name: one for name, one in prompt.by_dice.items() if one != ROLL}
    fields: list[Any] = list(_tried(party, asks).form.fields.values())
    if (roll := next((one for one in fields if one["type"] == "roll"), None)) is None:
        return {}
    pool = Pool(*roll["pool"])
    results: list[tuple[object, list[int], AnyTable]] = []
    for total in range(pool.least, pool.most + 1) if pool.most - pool.least < _MOST_TOTALS else ():
        tried = _tried(party, {**asks, roll["name"]: total})
        result = tried.party.characters, tried.party.shared, list(tried.form.missing)
        if same := next((one for one in results if one[0] == result), None):
            same[1].append(total)
        elif tried.facts and not tried.form.problems:
            results.append((result, [total], tried))
    return {
        str(totals[0]): _Outcome({**asks, roll["name"]: totals[0]}, _shown(totals, tried))
        for _result, totals, tried in (results if len(results) <= _MOST_OUTCOMES else ())
    }


def _shown(totals: list[int], tried: AnyTable) -> Option:
    is_a_run = len(totals) > 1 and totals[-1] - totals[0] == len(totals) - 1
    faces = f"{totals[0]}–{totals[-1]}" if is_a_run else ", ".join(map(str, totals))
    facts = [fact.text for fact in tried.facts if not fact.arithmetic]
    grave = any(fact.grave for fact in tried.facts)
    return Option(_("As if rolled: {faces}", faces=faces), dotted(*facts[-1:]), "grave" if grave else None)


def _tried(party: AnyParty, command: Command) -> AnyTable:
    table = Table(party, Form(command))
    with suppress(RefusedError, UnansweredError):
        handler_of(party, command)(table)
    return table


def _by_dice(prompt: Prompt) -> Command | None:
    """Also what the clock would leave to a player, if one of its buttons rolls it."""
    actions: list[Any] = [one.get("action", {}) for one in prompt.buttons]
    return prompt.by_dice or next(
        (one["run"] for one in actions if ROLL in one.get("run", {}).values()), None
    )


def those_who_roll(party: AnyParty) -> list[AnyCharacter]:
    return [one for one in party.characters if any(map(_by_dice, prompts(party, [one])))]


def roll_all(table: AnyTable) -> None:
    """If each needs more than dice, the first one's dialog opens."""
    rollers = those_who_roll(table.party)
    for one in rollers:
        roll_what_is_due(table, one.id, lethal_too=True, by_dice=_by_dice)
    if table.form.recording.dice is None:
        raise RefusedError(_("This needs the app's dice."))
    if rollers and not table.facts:
        table.form.then = {"open": command_of(next(filter(_by_dice, prompts(table.party, rollers))))}
    elif not table.facts:
        raise RefusedError(_("Nothing is due that dice alone can settle."))


COMMANDS = {PUT_OFF_ONE: put_off_one, OVERRULE: overrule, ROLL_ALL: roll_all, SKIP_ON: skip_on}
