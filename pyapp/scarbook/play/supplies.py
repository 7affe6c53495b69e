"""What is spent and comes back: spell slots, ammunition, legendary actions. Any character can have some."""

from collections.abc import Iterator
from dataclasses import replace

from scarbook.play.dice import Pool
from scarbook.play.forms.form import Form, RefusedError
from scarbook.play.game.time import Deadline, Prompt
from scarbook.play.party import AnyCharacter, AnyParty, ComesBack, Supply
from scarbook.play.questions import owed_roll
from scarbook.play.spans import DAY, ask_time_left, span
from scarbook.play.table import AnyTable, swapped, without
from scarbook.widgets import button, run
from scarbook.words import Text, Words, _, captioned

ADD = "supply.add"
EDIT = "supply.edit"
REMOVE = "supply.remove"
SPEND = "supply.spend"
RECHARGE = "supply.recharge"
_MOST = 9999
_MOST_SUPPLIES = 40
_LEFT = _.phrase("supply", "{name} has {left} of {most} left: {what}")
_IS_BACK = _.phrase("supply_back", "{name} gets back: {what}")
_NOT_BACK = _.phrase("supply_not_back", "{name}: {what} does not recharge")
_ROLLED = _.phrase("supply_rolled", "The recharge die shows {roll}, and needs {least}")
_REMOVED = _.phrase("supply_removed", "{name}: {what} is no longer counted")


def _ways_back(party: AnyParty) -> dict[ComesBack, Text]:
    return {
        "never": _("Never"),
        "turn": _("On their turn"),
        "round": party.rules.round_words.each,
        "fight": _("After the fight"),
        "rest": _("After a rest"),
        "day": _("Each day"),
        "time": _("After a time"),
        "die": _("By a recharge die"),
    }


def rests_of(party: AnyParty) -> dict[str, Text]:
    """Each of the game's rests, then each of its kinds."""
    rests: dict[str, Text] = {}
    for name, event in party.rules.events.items():
        if name == "rest" or event.is_a_rest:
            kinds = {
                f"{name}.{choice}.{word}": label
                for choice, words in event.choices.items()
                for word, label in words.items()
            }
            rests |= {name: _("{rest} of any kind", rest=event.label) if kinds else event.label, **kinds}
    return rests


def comes_back(party: AnyParty, supply: Supply) -> Words:
    when: Words = _ways_back(party)[supply.back]
    if supply.back == "rest":
        when = rests_of(party).get(supply.rest, when)
    elif supply.back == "time":
        when = span(supply.seconds)
    elif supply.back == "die":
        when = _needs(supply)
    return "" if supply.back == "never" else _("Comes back: {when}", when=when)


def _needs(supply: Supply) -> Text:
    return _("{least} or more on a {die}", least=supply.least, die=Pool(1, supply.sides).notation)


def refilled(supply: Supply) -> Supply:
    return replace(supply, spent=0, rolls_owed=0, back_at=None)


def add(table: AnyTable) -> None:
    character = table.who()
    table.form.heading(captioned(character.name, _("Something to spend")), _("Add"))
    if len(character.supplies) >= _MOST_SUPPLIES:
        raise RefusedError(_("Things to spend allowed: {limit}. Remove one first.", limit=_MOST_SUPPLIES))
    supply = replace(_ask(table.form, table.party, Supply(0, "", 1)), id=table.new_id())
    _count(table, replace(character, supplies=(*character.supplies, supply)), supply)


def edit(table: AnyTable) -> None:
    form, character = table.form, table.who()
    old = _meant(table)
    form.heading(captioned(character.name, old.name), _("Save"))
    left = form.number("remaining", _("Left now"), 0, _MOST, old.most - old.spent)
    new = _ask(form, table.party, old)
    form.show(button(_("Remove"), run(REMOVE, who=character.id, supply=old.id), "trash-2"))
    if left == old.most - old.spent:
        new = replace(new, spent=min(old.spent, new.most))
    else:
        new = replace(new, most=max(new.most, left), spent=max(0, new.most - left))
    if (new.back, new.seconds) != (old.back, old.seconds):
        new = replace(new, back_at=None, rolls_owed=0)
    if new != old:
        _count(table, character, new)


def remove(table: AnyTable) -> None:
    character, supply = table.who(), _meant(table)
    table.set_character(replace(character, supplies=without(character.supplies, supply)))
    table.tell(_REMOVED(what=supply.name), character)


def spend(table: AnyTable) -> None:
    character, supply = table.who(), _meant(table)
    if supply.spent >= supply.most:
        raise RefusedError(_("None is left: {what}", what=supply.name))
    amount = table.form.number("amount", _("How much"), 1, supply.most - supply.spent, 1)
    _count(table, character, replace(supply, spent=supply.spent + amount))


def _meant(table: AnyTable) -> Supply:
    """By its id or its name."""
    supplies, answers = table.who().supplies, table.form.answers
    if named := next((one for one in supplies if one.name == answers.get("supply")), None):
        table.form.answers = {**answers, "supply": named.id}
    return table.which("supply", supplies)


def _ask(form: Form, party: AnyParty, old: Supply) -> Supply:
    example = _("Spell slots, arrows, legendary actions")
    name = form.text("name", _("What is it?"), old.name, required=True, example=example)
    form.focus("name")
    most = form.number("most", _("How many"), 1, _MOST, old.most)
    rests = rests_of(party)
    ways = {key: label for key, label in _ways_back(party).items() if rests or key != "rest"}
    back = form.choice("back", _("When does it come back?"), ways, old.back if old.back in ways else "never")
    new = replace(old, name=name, most=most, back=back)
    if back == "rest":
        usual = old.rest if old.rest in rests else next(iter(rests))
        return replace(new, rest=form.choice("rest", _("Which rest?"), rests, usual))
    if back == "time":
        return replace(new, seconds=ask_time_left(form, _("How much"), old.seconds or 600))
    if back == "die":
        with form.side_by_side():
            sides = form.number("sides", _("Sides of the die"), 2, 100, old.sides)
            least = form.number("least", _("It needs at least"), 1, sides, min(old.least, sides))
        return replace(new, sides=sides, least=least)
    return new


def _count(table: AnyTable, character: AnyCharacter, supply: Supply) -> None:
    """The wait begins with the first that is spent."""
    if not supply.spent:
        supply = refilled(supply)
    elif supply.back_at is None:
        supply = replace(supply, back_at=_back_at(table.party, character.id, supply))
    told = _LEFT(what=supply.name, left=supply.most - supply.spent, most=supply.most)
    table.tell(told, _put(table, character, supply))


def _back_at(party: AnyParty, who: int, supply: Supply) -> int | None:
    return {
        "turn": party.next_turn_at(who),
        "die": party.next_turn_at(who),
        "round": party.now + party.rules.round_seconds(party),
        "day": party.now + DAY - party.clock.reading % DAY,
        "time": party.now + supply.seconds,
    }.get(supply.back)


def _due_at(party: AnyParty, who: int, supply: Supply) -> int | None:
    """A full day's skip holds a rest for those who rest through it."""
    skip = party.clock.skip
    if supply.spent and (supply.back, supply.rest) == ("rest", "rest") and skip and who in skip.resting:
        return skip.since + DAY
    return supply.back_at


def deadlines(party: AnyParty, character: AnyCharacter) -> Iterator[Deadline]:
    for one in character.supplies:
        if (at := _due_at(party, character.id, one)) is not None and not one.rolls_owed:
            yield Deadline(at, _("Comes back: {when}", when=one.name))


def catch_up(table: AnyTable, character: AnyCharacter, *, is_their_turn: bool = False) -> AnyCharacter:
    """Where nobody takes turns, a turn comes with each round."""
    party = table.party
    for one in character.supplies:
        at = _due_at(party, character.id, one)
        waits = one.back in ("turn", "die") and party.has_turns(character.id) and not is_their_turn
        if at is None or at > party.now or waits:
            continue
        if one.back != "die":
            character = _refill(table, character, one)
        elif is_their_turn or not one.rolls_owed:
            again = party.now + party.rules.round_seconds(party)
            character = _put(table, character, replace(one, rolls_owed=one.rolls_owed + 1, back_at=again))
    return character


def prompts(party: AnyParty, character: AnyCharacter) -> Iterator[Prompt]:
    for one in character.supplies:
        if one.rolls_owed and party.rules.hurt(party, character) != "gone":
            title = _("{name} may recharge: {what}", name=character.name, what=one.name)
            command = {"do": RECHARGE, "who": character.id, "supply": one.id}
            prompt = owed_roll(title, _needs(one), _("Enter the roll"), command, "roll")
            yield prompt if party.has_turns(character.id) else prompt._replace(stops="nothing")


def recharge(table: AnyTable) -> None:
    form, character, supply = table.form, table.who(), _meant(table)
    form.heading(captioned(character.name, _("Recharge: {what}", what=supply.name)))
    if not supply.rolls_owed:
        raise RefusedError(_("That is no longer due."))
    roll = None if form.answers.get("waive") else form.roll("roll", _("Roll"), Pool(1, supply.sides)).total
    if roll and roll >= supply.least:
        _refill(table, character, supply)
    else:
        back_at = _back_at(table.party, character.id, supply)
        failed = replace(supply, rolls_owed=supply.rolls_owed - 1 if roll else 0, back_at=back_at)
        table.tell(_NOT_BACK(what=supply.name), _put(table, character, failed))
    if roll:
        table.tell(_ROLLED(roll=roll, least=supply.least), concerning=character, arithmetic=True)


def fight_ended(table: AnyTable) -> None:
    for character in table.party.characters:
        for one in character.supplies:
            if one.spent and one.back in ("fight", "round", "turn"):
                _refill(table, table.party.character(character.id), one)


def hear_rests(table: AnyTable) -> None:
    """After any command, for the events that it has announced."""
    heard = {
        (who, name)
        for event, who, given in table.events
        for name in (event, *(f"{event}.{choice}.{word}" for choice, word in given.items()))
    }
    for character in table.party.characters if heard else ():
        for one in character.supplies:
            if one.spent and one.back == "rest" and (character.id, one.rest) in heard:
                _refill(table, table.party.character(character.id), one)


def _refill(table: AnyTable, character: AnyCharacter, supply: Supply) -> AnyCharacter:
    table.tell(_IS_BACK(what=supply.name), character)
    return _put(table, character, refilled(supply))


def _put(table: AnyTable, character: AnyCharacter, supply: Supply) -> AnyCharacter:
    return table.set_character(replace(character, supplies=swapped(character.supplies, supply)))


COMMANDS = {ADD: add, EDIT: edit, REMOVE: remove, SPEND: spend, RECHARGE: recharge}
