"""What needs an answer: every prompt in full, or the first of them as the board's one alert."""

from collections.abc import Iterator
from typing import Any, get_args

from scarbook.play.clock.overruling import OVERRULE, PUT_OFF_ONE, ROLL_ALL, SKIP_ON, those_who_roll
from scarbook.play.clock.running import going_on, prompts
from scarbook.play.fight.commands import enemies_who_roll
from scarbook.play.forms.form import Form
from scarbook.play.game.time import Prompt
from scarbook.play.party import AnyCharacter, AnyParty, Side
from scarbook.play.questions import is_put_off, question_of
from scarbook.play.spans import span
from scarbook.play.turns import ROLL_ANEW
from scarbook.screens.standing import standings
from scarbook.screens.time.triage import most_urgent
from scarbook.widgets import Widget, button, open_sheet, prompt, row, run, text
from scarbook.widgets.board import alert
from scarbook.words import _, captioned, listed

# A due roll, then one that is put off; a dying player, then a player's deadline; the same of enemies; a
# reminder; what is distant.
_URGENCY = ("time", "put off", "player", "near player", "enemy", "near enemy", "nothing", "later")


def all_due(party: AnyParty) -> Iterator[Widget]:
    due = [
        _as_widget(party, one.id, pending) for one in party.characters for pending in prompts(party, [one])
    ]
    yield from _for_everyone(party) if len(due) > 1 else ()
    yield from due
    yield from most_urgent(party)
    yield from _stopped_clock(party)


def _as_widget(party: AnyParty, who: int, pending: Prompt) -> Widget:
    asks: dict[str, Any] = {"who": who, "question": question_of(pending)}
    waits, buttons = is_put_off(party, who, pending), list(pending.buttons)
    if pending.stops == "time" and (pending.waive or pending.by_dice):
        buttons.append(button(_("Overrule"), open_sheet(OVERRULE, **asks), style="quiet"))
    if pending.stops == "time" and not waits:
        buttons.append(button(_("Put off"), run(PUT_OFF_ONE, **asks), style="quiet"))
    detail = captioned(_("Still owed"), pending.detail or "") if waits else pending.detail
    return prompt(pending.title, detail, buttons, urgent=pending.stops != "nothing")


def _for_everyone(party: AnyParty) -> Iterator[Widget]:
    if len(rollers := those_who_roll(party)) > 1:
        roll = button(_("Roll for everyone"), run(ROLL_ALL), "dices", style="primary")
        yield prompt(_("Several have to roll"), listed(one.name for one in rollers), [roll], urgent=False)


def _stopped_clock(party: AnyParty) -> Iterator[Widget]:
    if (until := party.clock.waits_until or 0) > party.now:
        title = _("The clock has stopped. Still to go: {span}", span=span(until - party.now))
        on, words = going_on(party), party.rules.round_words
        buttons = [
            button(words.play_one, run("skip", amount=1, unit="rounds", **on), "play"),
            button(words.play_more, open_sheet("skip", unit="rounds", **on)),
            button(_("Stay here"), run("call_off_skip"), "x"),
            button(_("Go on anyway"), run(SKIP_ON), style="quiet"),
        ]
        yield prompt(title, _("It runs on as soon as nothing above holds it."), buttons, urgent=False)


def board_alert(party: AnyParty, idle: Widget | None = None) -> Widget:
    """With nothing due, the game's own tools have its place, so that the rows never move."""
    due: list[Any] = _due_in_a_fight(party)
    if idle and not any("urgent" in one for one in due):
        return idle
    if not due:
        return row(*party.rules.fight_tools(party) or [text(_("Nothing is due."), "muted")])
    first = due[0]
    main, *others = first["buttons"] or [None]
    second = next(iter(others), None)
    if second and "icon" in second:
        second = second | {"style": "icon", "label": second.get("spoken", second["label"])}
    buttons = [one for one in (main, second) if one]
    show_all = open_sheet("fight.due")
    return alert(
        first["title"], first.get("detail"), show_all, len(due) - 1, buttons, urgent="urgent" in first
    )


def due_dialog(form: Form, party: AnyParty) -> None:
    form.heading(_("What is due"), None)
    form.show(*_for_everyone(party), *_due_in_a_fight(party) or [text(_("Nothing is due."), "muted")])


def _rank(party: AnyParty, character: AnyCharacter, pending: Prompt) -> str:
    if is_put_off(party, character.id, pending):
        return "put off"
    return character.side if pending.stops == "skips" else pending.stops


def _due_in_a_fight(party: AnyParty) -> list[Widget]:
    """What holds the clock comes first, and among that the fighter who has the turn."""
    acting, standing = party.fight and party.fight.acting, standings(party)
    asked = [one for one in party.characters if standing[one.id].prompts]
    ranked: list[tuple[str, Widget]] = [
        (_rank(party, one, pending), _as_widget(party, one.id, pending))
        for one in sorted(asked, key=lambda one: one.id != acting)
        for pending in standing[one.id].prompts
    ]
    for side in get_args(Side):
        ranked += ((f"near {side}" if "urgent" in one else "later", one) for one in most_urgent(party, side))
    ranked.sort(key=lambda pair: _URGENCY.index(pair[0]))
    due = [*(one for _kind, one in ranked), *_stopped_clock(party)]
    if party.fight and party.fight.unrolled:
        a_round = party.rules.round_words.name(round=party.fight.round)
        roll = button(_("Roll"), ROLL_ANEW, "dices", style="primary")
        due.insert(0, prompt(_("New initiative"), a_round, [roll], urgent=True))
    enemies = enemies_who_roll(party) if asked else []
    if len(enemies) > 1:
        together = button(_("Roll for all"), run("fight.roll_for_enemies"), "dices", style="primary")
        title = _.plural("{n} enemy has to roll", "{n} enemies have to roll", n=len(enemies))
        due.insert(0, prompt(title, listed(enemy.name for enemy in enemies), [together], urgent=True))
    return due
