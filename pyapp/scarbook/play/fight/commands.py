"""Starting and ending a fight, its next turn, and the enemies' rolls."""

from dataclasses import replace
from typing import Literal

from scarbook.play import supplies
from scarbook.play.characters.encounters import keep_offstage, take_the_stage
from scarbook.play.clock.running import may_play, prompts, roll_what_is_due
from scarbook.play.conditions.timing import count_from
from scarbook.play.dice import Roll
from scarbook.play.fight.initiative import INITIATIVE, ask_everyone, groups_of
from scarbook.play.forms.form import RefusedError
from scarbook.play.game.ruleset import by_name
from scarbook.play.party import AnyCharacter, AnyParty, Fight, FightHabit, FightStyle
from scarbook.play.questions import PUT_OFF
from scarbook.play.table import AnyTable
from scarbook.play.turns import (
    begin_round,
    current_fight,
    end_turn,
    open_round,
    pass_turn,
    reordered,
    set_fight,
    with_acted,
    with_latecomers_due,
    yet_to_act,
)
from scarbook.words import Text, _, captioned, listed

_ORDERS: dict[Literal["listed", "initiative", "none"], Text] = {
    "listed": _("As listed"),
    "initiative": _("By initiative"),
    "none": _("None: all at once"),
}
FIGHT_STARTED = _.phrase("fight_started", "A fight begins")
_ANEW = _.phrase("initiative_anew", "Initiative is rolled anew")
_CLEARED = _.phrase("enemies_cleared", "Enemies removed: {names}")
_ENDED = _.phrase("fight_ended", "The fight is over. It lasted {rounds}")


def start_fight(table: AnyTable) -> None:
    form = table.form
    form.heading(_("Start a fight"), _("Start"))
    if table.party.fight:
        raise RefusedError(_("A fight is already on."))
    table.tell(FIGHT_STARTED)
    staged = take_the_stage(table) if "encounter" in form.answers else []
    party = table.party
    if not party.characters:
        raise RefusedError(_("Add a character first."))
    usual = [one.id for one in party.characters if one in staged or _usually_fights(party, one)]
    order = form.several("fighters", _("Who takes part"), party.names(), usual)
    habit = party.fight_habit
    way = form.choice("order", _("Turn order"), _ORDERS, habit.order)
    hint = _("Anyone of the side whose place it is can take the turn")
    by_side = way != "none" and form.toggle("by_side", _("Turns by side"), default=habit.by_side, hint=hint)
    anew = way == "initiative" and form.toggle(
        "anew", party.rules.round_words.initiative_each, default=habit.anew
    )
    fighters = [party.character(who) for who in order]
    together = habit.together
    if way == "initiative" and len(groups_of(fighters)) < len(fighters):
        together = form.toggle("together", _("Like enemies share one initiative"), default=together)
    form.count_as_chosen("order", "by_side", "anew", "together")
    rolls = {}
    if way == "initiative":
        rolls = ask_everyone(form, party, fighters, _("Roll and start"), together=together)
        order = tuple(_highest_first(rolls))
    style: FightStyle = "none" if way == "none" else "sides" if by_side else "each"
    scores = {str(who): roll.total for who, roll in rolls.items()}
    table.set_party(replace(party, fight_habit=FightHabit(way, by_side, anew, together)))
    open_round(
        table, Fight(order, style=style, scores=scores, round_at=party.now, anew=anew, together=together)
    )
    _tell_initiative(table, rolls)
    party.rules.fight_started(table, [party.character(who) for who in order])


def _usually_fights(party: AnyParty, character: AnyCharacter) -> bool:
    """A hidden enemy is being kept for later."""
    lurks = character.hidden and character.side == "enemy"
    return not lurks and party.rules.hurt(party, character) != "gone"


def next_turn(table: AnyTable) -> None:
    """In a round that waits for its initiative, this keeps the old order."""
    fight = current_fight(table.party)
    if fight.unrolled:
        open_round(table, fight)
        return
    before, puts_off = table.party, table.form.answers.get(PUT_OFF) is True
    end_turn(table, with_acted(fight, [fight.order[fight.turn]]))
    pass_turn(table, current_fight(table.party))
    # The round waits for a question that this very turn has raised. An older one refuses it.
    if current_fight(table.party).waiting and (puts_off or may_play(table.party) or not may_play(before)):
        begin_round(table)


def roll_anew(table: AnyTable) -> None:
    """A new order by initiative. Whoever has had a turn in this round gets no second one."""
    form, party, fight = table.form, table.party, current_fight(table.party)
    form.heading(captioned(_("New initiative"), party.rules.round_words.name(round=fight.round)), _("Apply"))
    if fight.style == "none":
        raise RefusedError(party.rules.round_words.no_order)
    fighters = [one for one in map(party.character, fight.order) if party.rules.hurt(party, one) != "gone"]
    rolls = ask_everyone(form, party, fighters, _("Roll and go on"), together=fight.together)
    order = [*_highest_first(rolls), *(who for who in fight.order if who not in rolls)]
    scores = {str(who): roll.total for who, roll in rolls.items()}
    if scores.items() <= fight.scores.items() and not fight.unrolled:
        return
    table.tell(_ANEW)
    _tell_initiative(table, rolls)
    fight = with_latecomers_due(replace(reordered(fight, order), scores=scores))
    if fight.unrolled:
        open_round(table, fight)
    elif fight.waiting or not yet_to_act(party, replace(fight, waiting=True)):
        set_fight(table, fight)
    else:
        pass_turn(table, fight)


def _highest_first(rolls: dict[int, Roll]) -> list[int]:
    return sorted(rolls, key=lambda who: -rolls[who].total)


def _tell_initiative(table: AnyTable, rolls: dict[int, Roll]) -> None:
    for who in _highest_first(rolls):
        table.tell(INITIATIVE(score=rolls[who].arithmetic), table.party.character(who))


def end_fight(table: AnyTable) -> None:
    form, party = table.form, table.party
    form.heading(_("End the fight"), _("End the fight"))
    fight = current_fight(party)
    enemies = {enemy.id: enemy.name for enemy in party.on_side("enemy") if enemy.id in fight.order}
    clears = bool(enemies) and form.toggle("clear", _("Remove its enemies"), default=True)
    label = _("Keep for another day, wounds and all")
    kept = form.several("keep", label, enemies, required=False) if enemies else ()
    cleared = {who: name for who, name in enemies.items() if clears and who not in kept}
    staying = tuple(character for character in party.characters if character.id not in cleared)
    table.set_party(replace(party, fight=None, characters=staying))
    count_from(table, None, None)
    table.tell(_ENDED(rounds=party.rules.round_words.so_many(n=fight.round)))
    if cleared:
        table.tell(_CLEARED(names=listed(cleared.values())))
    party.rules.fight_ended(table, [one for one in table.party.characters if one.id in fight.order])
    supplies.fight_ended(table)
    for who in kept:
        keep_offstage(table, table.party.character(who))


def enemies_who_roll(party: AnyParty) -> list[AnyCharacter]:
    return [enemy for enemy in party.on_side("enemy") if any(one.by_dice for one in prompts(party, [enemy]))]


def roll_for_enemies(table: AnyTable) -> None:
    enemies = enemies_who_roll(table.party)
    if not enemies:
        raise RefusedError(_("No enemy has a roll to make."))
    for enemy in enemies:
        roll_what_is_due(table, enemy.id, lethal_too=True)
    if table.form.recording.dice is None:
        raise RefusedError(_("This needs the app's dice."))


COMMANDS = by_name(start_fight, next_turn, end_fight) | {
    "fight.roll_for_enemies": roll_for_enemies,
    "fight.roll_anew": roll_anew,
}
