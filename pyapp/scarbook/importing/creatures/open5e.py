"""A monster from Open5e, as version 1 or version 2 of its API gives it."""

from scarbook.importing.creatures import fifth
from scarbook.importing.creatures.prose import read_action
from scarbook.importing.creatures.reading import Draft, inside, needed, values_in, words_in
from scarbook.importing.found import Reading
from scarbook.play.importing.given import Given

_FEATURES = ("actions", "bonus_actions", "reactions", "legendary_actions", "special_abilities", "traits")


def recognises(one: Given) -> bool:
    has_abilities = one.at("strength").found or one.at("ability_scores", "strength").found
    return has_abilities and (one.at("hit_points").found or one.at("armor_class").found)


def read(one: Given) -> Reading:
    draft = Draft(one.at("name"))
    draft.set_hit_points(needed(one.at("hit_points"), 1, 9999), one.at("hit_dice").value)
    draft.stats["armor_class"] = needed(one.at("armor_class"), 0, 99)
    scores = [inside(one, "ability_scores").at(ability).whole(0, 99, 10) for ability in fifth.ABILITIES]
    saves = {
        ability[:3]: save.whole(-99, 99)
        for ability in fifth.ABILITIES
        for save in (one.at(f"{ability}_save"), one.at("saving_throws", ability))
        if save.found
    }
    fifth.set_saves(draft, scores, saves)
    draft.stats["initiative_bonus"] = one.at("initiative_bonus").whole(-99, 99, fifth.modifier(scores[1]))
    holder = inside(one, "resistances_and_immunities")
    for key, name in fifth.DEFENCES.items():
        fifth.set_defence(draft, key, _listed(holder, f"damage_{name}"))
    fifth.set_defence(draft, "immune", _listed(holder, "condition_immunities"))
    ratings = (one.at(f"challenge_rating{ending}") for ending in ("", "_text", "_decimal"))
    fifth.set_challenge(draft, next((rating.value for rating in ratings if rating.found), ""))
    for action in (action for key in _FEATURES for action in values_in(one.at(key))):
        _read_action(draft, action)
    return draft.done()


def _listed(holder: Given, key: str) -> str:
    """Version 2's list leaves out when a resistance holds, which only its text says."""
    if written := words_in(holder.at(f"{key}_display")) or words_in(holder.at(key)):
        return written
    return "; ".join(words_in(one) or words_in(one.at("key")) for one in values_in(holder.at(key)))


def _read_action(draft: Draft, action: Given) -> None:
    """The text comes first, since the fields beside it are often empty and never hold a save."""
    name = action.at("name").label
    if read_action(draft, name, words_in(action.at("desc"))):
        return
    for attack in values_in(action.at("attacks"))[:1]:
        if parts := [part for prefix in ("", "extra_") for part in _damage(attack, prefix)]:
            draft.passed_over[:] = [one for one in draft.passed_over if one != name]
            fifth.with_damage(draft, name, {"to_hit": needed(attack.at("to_hit_mod"), -99, 99)}, parts)


def _damage(attack: Given, prefix: str) -> list[fifth.Damage]:
    count, bonus = (attack.at(f"{prefix}damage_{key}").whole(-99, 999) for key in ("die_count", "bonus"))
    dice = f"{count}{words_in(attack.at(f'{prefix}damage_die_type')).lower()}{f'{bonus:+}' if bonus else ''}"
    return [fifth.Damage(dice, words_in(attack.at(f"{prefix}damage_type", "key")))] if count else []
