"""The fight board: one alert, a row for each fighter, a card, and whose turn it is."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple, cast

from scarbook.play.clock.running import prompts
from scarbook.play.conditions.timing import condition_name
from scarbook.play.fight.order import may_take_turn
from scarbook.play.game.looks import Face, Glance
from scarbook.play.party import AnyCharacter, AnyParty, Fight
from scarbook.play.sight import rough_state
from scarbook.play.turns import takes_turns, yet_to_act
from scarbook.screens.fight.menus import fight_buttons
from scarbook.screens.party.card import character_card
from scarbook.screens.party.hinders import ON_THE_BOARD, own_hindrances, usual_modifier
from scarbook.screens.party.screen import next_turn_button
from scarbook.screens.reusing import Reused
from scarbook.screens.route import Route
from scarbook.screens.standing import is_round_held, standings
from scarbook.screens.time.due import board_alert
from scarbook.screens.time.triage import rounds_to
from scarbook.widgets import Tone, Widget, button, open_sheet, row, run, section, text
from scarbook.widgets.board import board, cell, fighter
from scarbook.widgets.reading import lines_of
from scarbook.words import Joined, Text, Words, _, dotted, listed, signed, undotted

# With more rows a phone has no room for the buttons below them, which are also in the header's menu.
_MOST_ROWS_ABOVE_BUTTONS = 7
_MOST_UPCOMING = 2
_PLACE_ICONS = ("list-ordered", "play", "check")
_rows = Reused()


class _Place(NamedTuple):
    """Where a fighter stands in the fight, and on which page."""

    score: int | None
    acted: bool
    current: bool
    may_take_turn: bool
    rounds_to_crisis: int | None
    route: Route
    # Whether anyone in the fight has a saved attack.
    has_attacks: bool


def board_screen(
    party: AnyParty, fight: Fight, route: Route, tips: Sequence[Widget], idle: Widget | None, *, narrow: bool
) -> Widget:
    """``idle`` has the alert's place while nothing is urgent. A ``narrow`` screen has no card beside it."""
    by_id = {character.id: character for character in party.characters}
    rows, out = [], {}
    standing = standings(party)
    _rows.begin(party)
    acted, acting, closed = set(fight.acted), fight.acting, route._replace(who=0)
    has_attacks = any(by_id[who].attacks for who in fight.order)
    for who in fight.order:
        may_act = may_take_turn(party, fight, by_id[who])
        left = rounds_to(party, standing[who].next_crisis(party))
        place = _Place(
            fight.scores.get(str(who)), who in acted, who == acting, may_act, left, closed, has_attacks
        )
        one = _rows.widget(by_id[who], place, partial(_row, character=by_id[who], place=place))
        if standing[who].is_down and _is_out(party, fight, by_id[who]):
            out[who] = one
        else:
            rows.append(one)
    if out:
        title = _("Out: {names}", names=listed(by_id[who].name for who in out))
        rows.append(section(title, out.values(), folded=True) | {"key": "out"})
    if len(rows) <= _MOST_ROWS_ABOVE_BUTTONS:
        rows += [row(*fight_buttons(party), *tips, fill=True) | {"key": "buttons"}]
    opened = by_id.get(route.who)
    shown = opened or by_id[fight.order[fight.turn]]
    card = None
    if opened or not narrow:
        card = character_card(party, shown, folded=False, current=False, on_board=True)
    close = button(_("Back to the board"), closed.go(), "x", style="quiet") if opened else None
    return board(board_alert(party, idle), rows, [*_turn(party, fight), next_turn_button(party)], card, close)


def _is_out(party: AnyParty, fight: Fight, character: AnyCharacter) -> bool:
    """Of someone who is down."""
    if character.id == fight.acting:
        return False
    return not takes_turns(party, character) and all(
        prompt.stops == "nothing" for prompt in prompts(party, [character])
    )


def _turn(party: AnyParty, fight: Fight) -> list[Widget]:
    words = party.rules.round_words
    if fight.waiting:
        return [text(words.is_over, "strong"), text(words.next_waits, "muted")]
    if fight.acting is None:
        how = _("Or keep the old order") if fight.unrolled else _("All act at once")
        how = how if fight.unrolled or not is_round_held(party) else _("What is due can wait")
        return [text(words.name(round=fight.round), "strong"), text(how, "muted")]
    upcoming = yet_to_act(party, fight, None if fight.style == "sides" else _MOST_UPCOMING)
    after = _("then: {names}", names=listed(one.name for one in upcoming[:_MOST_UPCOMING]))
    if takers := [one.name for one in upcoming if may_take_turn(party, fight, one)]:
        after = _("or tap ▹ for: {names}", names=listed(takers))
    if not upcoming:
        after = _("What is due can wait") if is_round_held(party) else words.then_a_new
    return [
        text(_("Turn: {name}", name=party.character(fight.acting).name), "strong"),
        text(after, "muted"),
    ]


def _row(party: AnyParty, character: AnyCharacter, place: _Place) -> Widget:
    glance = party.rules.glance(party, character)
    # A card takes long to make, and is outdated by every round.
    face = Face([], None, []) if glance.ailment and glance.button else party.rules.face(party, character)
    ailment, tone = ailment_of(party, character, face, glance, tells_defence=False)
    if place.rounds_to_crisis:
        ailment = dotted(
            _("{rounds} left", rounds=party.rules.round_words.so_many(n=place.rounds_to_crisis)), ailment
        )
    opens = place.route.go(who=character.id)
    picture = None
    if glance.picture:
        picture = cell("", dotted(_("Details"), character.name), glance.action or opens) | {
            "picture": glance.picture
        }
    marks = {
        "enemy": character.side == "enemy",
        "acted": place.acted,
        "current": place.current,
        "down": party.rules.is_down(party, character),
        "hidden": character.hidden,
    }
    return fighter(
        character.id,
        character.name,
        undotted(ailment),
        tone=tone,
        opens=opens,
        place=_place(party, character, place) | {"icons": _PLACE_ICONS},
        picture=picture,
        modifier=_modifier(party, character, glance),
        button=_hit_button(glance.button or face.button, place),
        defence=_defence(party, character),
        marks=[mark for mark, holds in marks.items() if holds],
    )


def _hit_button(own: Any, place: _Place) -> Widget | None:
    """A game's hit in one tap would pass over the attacks, unless it only ticks off a point."""
    action = own.get("action", {}) if own else {}
    if place.has_attacks and action.get("run", {}).get("do") == "hit" and not action.get("repeatable"):
        return {**own, "action": {"open": action["run"]}}
    return cast(Widget | None, own)


def _defence(party: AnyParty, character: AnyCharacter) -> tuple[Words, int] | None:
    defence = party.rules.defence(party, character)
    return defence if defence and defence.value and party.rules.hurt(party, character) != "gone" else None


def ailment_of(
    party: AnyParty, character: AnyCharacter, face: Face, glance: Glance, *, tells_defence: bool = True
) -> tuple[Text, Tone | None]:
    state, tone = rough_state(party, character)
    worst: Words = glance.ailment or dotted(*lines_of(face.badges)) or state
    if tells_defence and (defence := _defence(party, character)):
        worst = dotted(worst, Joined(defence, " "))
    return dotted(worst, *map(condition_name, character.conditions)), glance.tone or (
        None if tone == "good" else tone
    )


def _place(party: AnyParty, character: AnyCharacter, place: _Place) -> Widget:
    label, acted = "" if place.score is None else dotted(place.score), place.acted
    if place.may_take_turn and not party.rules.is_down(party, character):
        return cell(
            label,
            dotted(_("Take the turn"), character.name),
            run("fight.give_turn", who=character.id),
            "play",
        )
    spoken = dotted(_("Place in the order"), character.name, label, _("has acted") if acted else "")
    menu = open_sheet("fight.place_menu", who=character.id)
    if place.current:
        return cell(label, spoken, menu, "play")
    return cell(label, spoken, menu, "check" if acted else None if label else "list-ordered")


def modifier_of(party: AnyParty, character: AnyCharacter, glance: Glance) -> Words:
    return glance.modifier or signed(usual_modifier(party, character))


def _modifier(party: AnyParty, character: AnyCharacter, glance: Glance) -> Widget:
    label = modifier_of(party, character, glance)
    causes = (
        {"causes": [*glance.causes, *(one.key for one in own_hindrances(character))]}
        if glance.modifier
        else {}
    )
    action = open_sheet("what_hinders", who=character.id, activity=ON_THE_BOARD, **causes)
    return cell(label, dotted(_("What hinders?"), character.name, label), action) | {
        "idle": label == "0",
        "caption": glance.modifier_caption,
    }
