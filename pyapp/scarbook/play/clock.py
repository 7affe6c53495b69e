"""Moving the game clock: deadlines fire in order, and a prompt stops it until it is answered."""

from collections.abc import Container, Iterable, Iterator
from dataclasses import replace

from scarbook.play import conditions
from scarbook.play.form import Form, RefusedError
from scarbook.play.party import AnyCharacter, AnyParty, Clock, Skip
from scarbook.play.ruleset import Deadline, Prompt, by_name
from scarbook.play.spans import DAY, HOUR, MINUTE, ROUNDS, UNIT_NAMES, UNITS, moment, span
from scarbook.play.summary import tell_summary
from scarbook.play.table import AnyTable
from scarbook.words import _

_SKIPPED = _.phrase("skipped", "Time passes: {span}")
_PLAYED = _.phrase("played", "Played on: {span}")
_STOPPED = _.phrase("stopped", "The clock stops. Still to go: {span}")
_RESUMED = _.phrase("resumed", "The clock runs on to {moment}")
_CALLED_OFF = _.phrase("called_off", "Skip called off. Time not skipped: {span}")
_SET = _.phrase("clock_set", "Clock set to {moment}; timers are unchanged")

_STOPS_ROUNDS = ("time",)
_STOPS_SKIPS = ("time", "skips")


def prompts(party: AnyParty, characters: Iterable[AnyCharacter] | None = None) -> Iterator[Prompt]:
    for character in party.characters if characters is None else characters:
        yield from party.rules.prompts(party, character)


def deadlines(party: AnyParty, character: AnyCharacter) -> list[Deadline]:
    """What lies ahead of a character."""
    known = (*party.rules.deadlines(party, character), *conditions.condition_deadlines(character))
    return [deadline for deadline in known if deadline.at > party.clock.now]


def may_play(party: AnyParty) -> bool:
    """Whether a round can be played now. Screens disable what would be refused."""
    return not any(prompt.stops == "time" for prompt in prompts(party))


def may_skip(party: AnyParty) -> bool:
    return party.clock.skip is None and may_play(party)


def start_skip(table: AnyTable, seconds: int, resting: tuple[int, ...] = ()) -> None:
    """Ask for time to pass. ``run_clock`` lets it, once the command is done."""
    clock = table.party.clock
    if clock.skip:
        raise RefusedError(_("A skip is still waiting. Answer its question or call it off first."))
    _refuse_while_asked(table.party)
    _set_clock(table, replace(clock, skip=Skip(clock.now, clock.now + seconds, resting)))


def play_rounds(table: AnyTable, rounds: int) -> None:
    party = table.party
    _refuse_while_asked(party)
    until = party.now + rounds * party.rules.round_seconds(party)
    _set_clock(table, replace(party.clock, playing_until=until))


def run_clock(table: AnyTable, before: AnyParty) -> None:
    """After a command: settle what it has made due, then let time pass as far as it may."""
    for character in _affected(before, table.party):
        _catch_up(table, character)

    asked_now = table.form.answers.get("app_rolls") is True
    dying = (one.id for one in before.characters if _holds_skips(before, one))
    entrusted = set(dying) if asked_now else set()
    playing_until = table.party.clock.playing_until
    if playing_until is not None and _advance(table, playing_until, _STOPS_ROUNDS, entrusted):
        _set_clock(table, replace(table.party.clock, playing_until=None))
    skip = table.party.clock.skip
    if skip is not None and table.party.clock.playing_until is None:
        _run_skip(table, skip, is_new=before.clock.skip is None)
    if table.party.clock.app_rolls and table.party.clock.waits_until is None:
        _set_clock(table, replace(table.party.clock, app_rolls=False))


def _affected(before: AnyParty, after: AnyParty) -> Iterable[AnyCharacter]:
    """Most commands change one character, and nothing can have come due for the others."""
    if replace(after, characters=before.characters, last_id=before.last_id) != before:
        return after.characters
    unchanged = set(map(id, before.characters))
    return [character for character in after.characters if id(character) not in unchanged]


def _holds_skips(party: AnyParty, character: AnyCharacter) -> bool:
    return any(prompt.stops == "skips" for prompt in prompts(party, [character]))


def _run_skip(table: AnyTable, skip: Skip, *, is_new: bool) -> None:
    set_out = table.now
    # A skip whose last second raises a question stays open, so that its summary has the answer too.
    if _advance(table, skip.until, _STOPS_SKIPS) and may_play(table.party):
        if not is_new and table.now > set_out:
            table.tell(_RESUMED(moment=moment(table.party.clock.reading)))
        _end_skip(table)
    elif table.now < skip.until and (is_new or table.now > set_out):
        table.tell(_STOPPED(span=span(skip.until - table.now)))


def _end_skip(table: AnyTable) -> None:
    if skip := table.party.clock.skip:
        tell_summary(table, skip)
    _set_clock(table, replace(table.party.clock, skip=None, playing_until=None))


def _advance(
    table: AnyTable, until: int, stopped_by: tuple[str, ...], entrusted: Container[int] = ()
) -> bool:
    """Move from deadline to deadline, and say whether ``until`` was reached."""
    # Places in the party, by when they are next due. Only those who are due can change.
    agenda = {table.now: list(range(len(table.party.characters)))}
    while True:
        places = sorted(agenda.pop(table.now, ()))
        for place in places:
            character = table.party.characters[place]
            _catch_up(table, character)
            _roll_for_the_table(table, character.id, lethal_too=character.id in entrusted)
        party = table.party
        if party.now >= until:
            return True
        due = [party.characters[place] for place in places]
        if any(prompt.stops in stopped_by for prompt in prompts(party, due)):
            return False
        for place, character in zip(places, due, strict=True):
            if ahead := deadlines(party, character):
                agenda.setdefault(min(deadline.at for deadline in ahead), []).append(place)
        _set_clock(table, replace(party.clock, now=min([until, *agenda])))


def _catch_up(table: AnyTable, character: AnyCharacter) -> None:
    table.party.rules.catch_up(table, conditions.end_with_time(table, character))


def _roll_for_the_table(table: AnyTable, who: int, *, lethal_too: bool) -> None:
    """Answer a character's prompts, if the table asked for that. A preview has no dice, so it stops."""
    form, rules = table.form, table.party.rules
    while table.party.clock.app_rolls and form.dice:
        pending = prompts(table.party, [table.party.character(who)])
        answers = (prompt.by_dice for prompt in pending if lethal_too or not prompt.lethal)
        command = next(filter(None, answers), None)
        if command is None:
            return
        table.form = Form(command, form.dice)
        rules.commands[str(command["do"])](table)
        rules.catch_up(table, table.party.character(who))
        table.form = form


def _refuse_while_asked(party: AnyParty) -> None:
    for prompt in prompts(party):
        if prompt.stops == "time":
            raise RefusedError(_("Time waits for an answer: {question}", question=prompt.title))


def _set_clock(table: AnyTable, clock: Clock) -> None:
    table.set_party(replace(table.party, clock=clock))


def skip(table: AnyTable) -> None:
    form = table.form
    form.heading(_("Let time pass"))
    amount = form.number("amount", _("How much"), 1, 9999, 1)
    units = {"rounds": _("Rounds"), **({} if table.party.clock.skip else UNIT_NAMES)}
    unit = form.choice("unit", _("Unit"), units, "hours" if "hours" in units else "rounds")
    if table.party.rules.rolls_in_time:
        hint = _("It will not stop to ask, except for someone who is dying")
        app_rolls = form.toggle("app_rolls", _("Leave rolls and choices to the app"), hint=hint)
        _set_clock(table, replace(table.party.clock, app_rolls=app_rolls))
    if unit == "rounds":
        table.tell(_PLAYED(span=ROUNDS(n=amount)))
        play_rounds(table, amount)
    else:
        seconds = amount * UNITS[unit]
        resting = table.party.rules.ask_resting(form, table.party, seconds)
        table.tell(_SKIPPED(span=span(seconds)))
        start_skip(table, seconds, resting)


def call_off_skip(table: AnyTable) -> None:
    clock = table.party.clock
    until = clock.waits_until
    if until is None:
        raise RefusedError(_("No skip is waiting."))
    table.tell(_CALLED_OFF(span=span(max(0, until - clock.now))))
    _end_skip(table)


def set_clock(table: AnyTable) -> None:
    form, clock = table.form, table.party.clock
    form.heading(_("Set the clock"))
    with form.side_by_side():
        day = form.number("day", _("Day"), 1, 999_999, clock.day)
        hour = form.number("hour", _("Hour"), 0, 23, clock.reading % DAY // HOUR)
        minute = form.number("minute", _("Minute"), 0, 59, clock.reading % HOUR // MINUTE)
    reading = (day - 1) * DAY + hour * HOUR + minute * MINUTE
    if reading != clock.reading:
        _set_clock(table, replace(clock, offset=reading - clock.now))
        table.tell(_SET(moment=moment(reading)))


COMMANDS = by_name(skip, call_off_skip, set_clock)
