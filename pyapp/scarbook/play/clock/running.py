"""Moving the game clock: deadlines fire in order, and a prompt stops it until it is answered."""

from collections.abc import Callable, Container, Iterable, Iterator
from dataclasses import replace

from scarbook.play import supplies
from scarbook.play.clock.summary import tell_summary
from scarbook.play.conditions import lingering, timing
from scarbook.play.forms.form import RefusedError
from scarbook.play.game.ruleset import Handler
from scarbook.play.game.time import Deadline, Prompt
from scarbook.play.party import AnyCharacter, AnyParty, PutOff, Skip
from scarbook.play.progress import report
from scarbook.play.questions import PUT_OFF, is_put_off, question_of, stops, title_for_the_log
from scarbook.play.spans import moment, span
from scarbook.play.table import AnyTable
from scarbook.widgets import Command
from scarbook.words import Text, _

_STOPPED = _.phrase("stopped", "The clock stops. Still to go: {span}")
_RESUMED = _.phrase("resumed", "The clock runs on to {moment}")
_PUT_OFF = _.phrase("put_off", "Put off: {question}")

_SKIP_WAITS = _("A skip is still waiting. Answer its question or call it off first.")
_TIME_WAITS = _("Time waits for an answer: {question}")
_STOPS_ROUNDS = ("time",)
_STOPS_SKIPS = ("time", "skips")


def prompts(party: AnyParty, characters: Iterable[AnyCharacter] | None = None) -> Iterator[Prompt]:
    for character in party.characters if characters is None else characters:
        yield from party.rules.prompts(party, character)
        if character.conditions:
            yield from lingering.prompts(party, character)
        if character.supplies:
            yield from supplies.prompts(party, character)


def owes_an_answer(party: AnyParty, character: AnyCharacter) -> bool:
    return any(prompt.stops == "time" for prompt in prompts(party, [character]))


def _holding(
    party: AnyParty, what: Container[str], characters: Iterable[AnyCharacter] | None = None
) -> Iterator[tuple[int, Prompt]]:
    for one in party.characters if characters is None else characters:
        yield from ((one.id, own) for own in prompts(party, [one]) if stops(party, one.id, own) in what)


def deadlines(party: AnyParty, character: AnyCharacter) -> list[Deadline]:
    """What lies ahead of a character."""
    now = party.now
    return [deadline for deadline in past_and_coming(party, character) if deadline.at > now]


def past_and_coming(party: AnyParty, character: AnyCharacter) -> tuple[Deadline, ...]:
    return (
        *party.rules.deadlines(party, character),
        *timing.deadlines(party, character),
        *lingering.deadlines(party, character),
        *supplies.deadlines(party, character),
    )


def may_play(party: AnyParty) -> bool:
    """Whether a round can be played now, without putting anything off."""
    return not any(_holding(party, _STOPS_ROUNDS))


def going_on(party: AnyParty) -> dict[str, bool]:
    """What a button adds to a command that lets time pass, so that nothing holds it up."""
    return {} if may_play(party) else {PUT_OFF: True}


def put_off(table: AnyTable, who: int, prompt: Prompt) -> None:
    clock = table.party.clock
    if not is_put_off(table.party, who, prompt):
        table.set_clock(replace(clock, put_off=(*clock.put_off, PutOff(who, question_of(prompt), clock.now))))
        table.tell(
            _PUT_OFF(question=title_for_the_log(prompt)),
            concerning=table.party.character(who),
            arithmetic=True,
        )


def put_off_what_holds(table: AnyTable, characters: Iterable[AnyCharacter] | None = None) -> None:
    for who, prompt in list(_holding(table.party, _STOPS_ROUNDS, characters)):
        put_off(table, who, prompt)


def _forget_what_is_answered(table: AnyTable) -> None:
    party = table.party
    if whose := {one.who for one in party.clock.put_off}:
        still = {
            (one.id, question_of(prompt))
            for one in party.characters
            if one.id in whose
            for prompt in prompts(party, [one])
        }
        left = tuple(one for one in party.clock.put_off if (one.who, one.question) in still)
        if left != party.clock.put_off:
            table.set_clock(replace(party.clock, put_off=left))


def may_skip(party: AnyParty) -> bool:
    return party.clock.skip is None and may_play(party)


def is_held_up(reason: Text) -> bool:
    """Whether a command was refused only because the clock waits."""
    return reason.source in (_SKIP_WAITS.source, _TIME_WAITS.source)


def start_skip(table: AnyTable, seconds: int, resting: tuple[int, ...] = ()) -> None:
    """Ask for time to pass. ``run_clock`` lets it, once the command is done."""
    if table.party.clock.skip:
        raise RefusedError(_SKIP_WAITS)
    _clear_the_way(table)
    table.party.rules.skip_begins(table, seconds)
    clock = table.party.clock
    table.set_clock(
        replace(clock, skip=Skip(clock.now, clock.now + seconds, resting, app_rolls=clock.app_rolls))
    )


def play_rounds(table: AnyTable, rounds: int) -> None:
    """Ask for rounds to pass. Unlike a skip, they do so while somebody is dying."""
    _clear_the_way(table)
    party = table.party
    until = party.now + rounds * party.rules.round_seconds(party)
    table.set_clock(replace(party.clock, playing_until=until))


def run_clock(table: AnyTable, before: AnyParty) -> None:
    """After a command: settle what it has made due, then let time pass as far as it may."""
    # By place, since what is due for one can change another.
    for place in _affected(before, table.party):
        _catch_up(table, table.party.characters[place])
    _forget_what_is_answered(table)

    asked_now = table.form.answers.get("app_rolls") is True
    dying = (one.id for one in before.characters if _is_dying(before, one))
    entrusted = set(dying) if asked_now else set()
    playing_until = table.party.clock.playing_until
    if playing_until is not None and _advance(table, playing_until, _STOPS_ROUNDS, entrusted):
        table.set_clock(replace(table.party.clock, playing_until=None))
    skip = table.party.clock.skip
    if skip is not None and table.party.clock.playing_until is None:
        _run_skip(table, skip, is_new=before.clock.skip is None)
    if table.party.clock.app_rolls and table.party.clock.waits_until is None:
        table.set_clock(replace(table.party.clock, app_rolls=False))
    _forget_what_is_answered(table)


def _affected(before: AnyParty, after: AnyParty) -> Iterable[int]:
    """Most commands change one character, and nothing can have come due for the others."""
    if replace(after, characters=before.characters, last_id=before.last_id) != before:
        return range(len(after.characters))
    unchanged = set(map(id, before.characters))
    return [place for place, one in enumerate(after.characters) if id(one) not in unchanged]


def _is_dying(party: AnyParty, character: AnyCharacter) -> bool:
    return any(prompt.stops == "skips" or prompt.lethal for prompt in prompts(party, [character]))


def _run_skip(table: AnyTable, skip: Skip, *, is_new: bool) -> None:
    set_out = table.now
    table.set_clock(replace(table.party.clock, app_rolls=skip.app_rolls))
    # A skip whose last second raises a question stays open, so that its summary has the answer too.
    if _advance(table, skip.until, () if skip.regardless else _STOPS_SKIPS) and may_play(table.party):
        if not is_new and table.now > set_out:
            table.tell(_RESUMED(moment=moment(table.party.clock.reading)))
        end_skip(table)
    elif table.now < skip.until and (is_new or table.now > set_out):
        table.tell(_STOPPED(span=span(skip.until - table.now)))


def end_skip(table: AnyTable) -> None:
    """Stop where the clock stands, and tell the summary of the skip if there was one."""
    if skip := table.party.clock.skip:
        tell_summary(table, skip)
    table.set_clock(replace(table.party.clock, skip=None, playing_until=None))


def _advance(
    table: AnyTable, until: int, stopped_by: tuple[str, ...], entrusted: Container[int] = ()
) -> bool:
    """Move from deadline to deadline, and say whether ``until`` was reached.

    What is stopped by nothing puts off all that comes up.
    """
    # Places in the party, by when they are next due. Only those who are due can change.
    agenda = {table.now: list(range(len(table.party.characters)))}
    since = table.now
    while True:
        places, shared = sorted(agenda.pop(table.now, ())), table.party.shared
        for place in places:
            report((table.now - since) / max(1, until - since))
            character = table.party.characters[place]
            _catch_up(table, character)
            if table.party.clock.app_rolls:
                roll_what_is_due(table, character.id, lethal_too=character.id in entrusted)
        if not stopped_by:
            put_off_what_holds(table, [table.party.characters[place] for place in places])
        party = table.party
        if party.now >= until:
            return True
        if party.shared is not shared:
            # Anybody's deadlines may rest on what the party shares.
            places, agenda = list(range(len(party.characters))), {}
        due = [party.characters[place] for place in places]
        if any(_holding(party, stopped_by, due)):
            return False
        for place, character in zip(places, due, strict=True):
            if ahead := deadlines(party, character):
                agenda.setdefault(min(deadline.at for deadline in ahead), []).append(place)
        table.set_clock(replace(party.clock, now=min([until, *agenda])))


def _catch_up(table: AnyTable, character: AnyCharacter) -> None:
    # Ids that time gives out are recorded by character, so that a replay never hands them to another.
    owner, table.form.owner = table.form.owner, f"time {character.id}"
    character = supplies.catch_up(table, lingering.catch_up(table, character))
    table.party.rules.catch_up(table, timing.end_with_time(table, character))
    table.form.owner = owner


def handler_of(party: AnyParty, command: Command) -> Handler:
    """Of a command that answers a prompt."""
    name = str(command["do"])
    return lingering.COMMANDS.get(name) or supplies.COMMANDS.get(name) or party.rules.commands[name]


def roll_what_is_due(
    table: AnyTable,
    who: int,
    *,
    lethal_too: bool,
    by_dice: Callable[[Prompt], Command | None] = lambda prompt: prompt.by_dice,
) -> None:
    """Answer a character's prompts with the app's dice. A preview has none, so it stops.

    One that needs more than dice stays open.
    """
    form, rules = table.form, table.party.rules
    passed: list[Command] = []
    while True:
        pending = prompts(table.party, [table.party.character(who)])
        answers = (by_dice(prompt) for prompt in pending if lethal_too or not prompt.lethal)
        command = next((one for one in answers if one and one not in passed), None)
        if command is None or not form.recording.lets_the_clock_roll(has_dice=form.dice is not None):
            return
        part = form.part(who, command)
        part.dice = form.recording.clock_dice or form.dice
        part.earlier_faces = form.recording.earlier_faces(who, command["do"])
        if table.attempt(handler_of(table.party, command), part):
            table.form = part
            rules.catch_up(table, table.party.character(who))
            table.form = form
        else:
            passed.append(command)
        form.recording.note_faces(who, command["do"], part.rolled)


def _clear_the_way(table: AnyTable) -> None:
    if table.form.answers.get(PUT_OFF) is True:
        put_off_what_holds(table)
    for _who, prompt in _holding(table.party, _STOPS_ROUNDS):
        raise RefusedError(_TIME_WAITS(question=prompt.title))
