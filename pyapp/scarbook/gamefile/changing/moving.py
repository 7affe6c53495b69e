"""Taking a party from one set of rules to the next."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import fields, replace
from typing import Any, TypeAlias

from scarbook.gamefile import phrases
from scarbook.gamefile.add_ons.home import FIELD
from scarbook.gamefile.add_ons.ruleset import files_in
from scarbook.gamefile.changing import misfits
from scarbook.gamefile.changing.matching import renamed, successors
from scarbook.gamefile.changing.misfits import DROP, NOTE, Misfit
from scarbook.gamefile.game import Game
from scarbook.gamefile.model import AnyParty, AnyTable, Sheet, Someone
from scarbook.gamefile.parts.part import Harm, Part
from scarbook.gamefile.parts.states import State
from scarbook.gamefile.playing.running import running, triggers_of
from scarbook.pack import NAME_LIMIT, Form, Text, Words
from scarbook.play.game.ruleset import AnyRuleSet
from scarbook.play.party import Condition

Pair: TypeAlias = tuple[Game | None, Game | None]
"""A file before and after. An add-on may be new, or gone."""


def move_party(table: AnyTable, rules: AnyRuleSet, pairs: Sequence[Pair], headline: Text) -> None:
    """Enemies who wait offstage are treated as the others are, but for their timers."""
    before, parts = (
        _all_onstage(table.party),
        {old: successors(old, new) if new else {} for old, new in pairs if old},
    )
    after = _converted(before, rules, pairs, parts)
    found: dict[Part, list[tuple[Someone | None, Game | None, Misfit]]] = defaultdict(list)
    for old, new in pairs:
        if old is None or old is new:
            continue
        for one in (None, *before.characters):
            view = new.home.view(after, one and after.character(one.id)) if new else None
            for misfit in misfits.misfits(old, old.home.view(before, one), parts[old], view, shared=not one):
                found[misfit.part].append((one, new, misfit))
    ways = {
        part: misfits.ask_where(table.form, [(_name(who), one) for who, _new, one in theirs], files_in(rules))
        for part, theirs in found.items()
    }
    onstage = table.party
    table.tell(headline)
    table.set_party(after)
    for part, theirs in found.items():
        for who, new, misfit in theirs:
            _settle(table, who and table.party.character(who.id), new, misfit, ways[part])
    for old, new in pairs:
        for one in (None, *onstage.characters) if new and old is not new else ():
            _follow_limits(table, before, one, (old, new), parts[old] if old else {})
    table.set_party(_offstage_again(table.party, onstage))


def _name(who: Someone | None) -> Words:
    return who.name if who else phrases.OF_THE_PARTY


def _all_onstage(party: AnyParty) -> AnyParty:
    waiting = (enemy for encounter in party.encounters for enemy in encounter.enemies)
    return replace(party, characters=(*party.characters, *waiting))


def _offstage_again(party: AnyParty, like: AnyParty) -> AnyParty:
    by_id = {one.id: one for one in party.characters}

    def now(characters: Sequence[Someone]) -> tuple[Someone, ...]:
        return tuple(by_id[one.id] for one in characters)

    encounters = tuple(replace(one, enemies=now(one.enemies)) for one in like.encounters)
    return replace(party, characters=now(like.characters), encounters=encounters)


def _converted(
    party: AnyParty, rules: AnyRuleSet, pairs: Sequence[Pair], parts: dict[Game, dict[str, Part]]
) -> AnyParty:
    def data(stored: Any, kind: Callable[..., Any]) -> Any:
        made = kind(**{one.name: getattr(stored, one.name) for one in fields(stored) if one.name != FIELD})
        for old, new in pairs:
            if old and new:
                own = old.home.within(stored)
                made = new.home.placed(made, own if old is new else renamed(own, old, new, parts[old]))
        return made

    def character(one: Someone) -> Someone:
        origin = one.origin and replace(one.origin, common=character(one.origin.common))
        return replace(one, sheet=data(one.sheet, rules.sheet_type), origin=origin)

    return replace(
        party,
        rules=rules,
        shared=data(party.shared, rules.shared_type),
        characters=tuple(map(character, party.characters)),
        presets=tuple(map(character, party.presets)),
        settings=_settings_that_fit(party, rules),
    )


def _settings_that_fit(party: AnyParty, rules: AnyRuleSet) -> dict[str, Any]:
    unset, fitting = rules.new_party("Unset"), {}
    for one in (one for ruling in rules.rulings for one in ruling.alternatives if one.key in party.settings):
        value = party.settings[one.key]
        if one.ask(form := Form({one.key: value}), unset) == value and form.complete:
            fitting[one.key] = value
    return fitting


def _settle(table: AnyTable, who: Someone | None, new: Game | None, misfit: Misfit, way: str) -> None:
    if new:
        _set(table, new, who, lambda sheet: misfits.without(sheet, misfit))
    who = who and table.party.character(who.id)
    if way == NOTE and who:
        note = Condition(table.new_id(f"note {who.id} {misfit.part.name}"), str(misfit.what)[:NAME_LIMIT])
        table.set_character(replace(who, conditions=(*who.conditions, note)))
        table.tell(phrases.MISFIT_NOTED(what=misfit.what), who)
    elif way == DROP:
        dropped = phrases.MISFIT_DROPPED(what=misfit.what)
        table.tell(dropped if who else dropped(what=misfit.what, name=phrases.OF_THE_PARTY), who, grave=True)
    else:
        game = next(one for one in files_in(table.party.rules) if way in one.parts)
        with running(game, table, who, by_time=True) as run:
            part = game.parts[way]
            if isinstance(part, State):
                part.start_unasked(run)
            else:
                part.hurt(run, Harm(misfit.points))


def _set(table: AnyTable, game: Game, who: Someone | None, change: Callable[[Sheet], Sheet]) -> None:
    if who:
        who = table.party.character(who.id)
        game.home.set_sheet(table, who, change(game.home.sheet_of(who)))
    else:
        game.home.set_shared(table, change(game.home.shared_of(table.party)))


def _follow_limits(
    table: AnyTable, before: AnyParty, who: Someone | None, pair: Pair, parts: dict[str, Part]
) -> None:
    """A part that the change has brought to its limit acts. What held already sets off no trigger."""
    old, new = pair
    if new is None:
        return
    now = who and table.party.character(who.id)
    held = triggers_of(new, who).held(new.home.view(table.party, now))
    _set(table, new, who, lambda sheet: replace(sheet, held=held))
    with running(new, table, now, by_time=True) as run:
        if old is None:
            return
        for name, part in parts.items():
            for view in part.views(run.view) if part.shared == (who is None) else ():
                earlier = old.home.view(before, who).with_given(view.given)
                with run.within(view.given):
                    part.follow_limit(run, was=old.parts[name].is_at_limit(earlier))
