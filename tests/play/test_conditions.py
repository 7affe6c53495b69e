import pytest


def conditions(game):
    return [(one.name, one.modifier, one.ends_at) for one in game.party.character("Ann").conditions]


def test_only_the_name_is_needed(game):
    assert game.asked("add_condition", "Ann") == ["name"]
    game.do("add_condition", "Ann", name="Cursed")
    game.skip(52, "weeks")
    assert conditions(game) == [("Cursed", 0, None)]


@pytest.mark.parametrize(("unit", "seconds"), [("rounds", 15), ("minutes", 180)])
def test_a_condition_ends_on_the_clock(game, unit, seconds):
    game.do("add_condition", "Ann", name="Dazed", modifier="−2", left=3, unit=unit)
    game.skip(2, unit)
    assert conditions(game) == [("Dazed", -2, seconds)]
    game.skip(1, unit)
    assert (conditions(game), game.told[1]) == ([], "Ann: “Dazed” ends")


def test_editing_keeps_the_timer_unless_it_is_changed_or_cleared(game):
    game.do("add_condition", "Ann", name="Drunk", left=5, unit="hours")
    game.skip(1, "rounds")
    condition = game.party.character("Ann").conditions[0].id
    game.do("edit_character", "Ann", notes="Again")
    game.do("edit_condition", "Ann", condition=condition, modifier=-1)
    assert conditions(game) == [("Drunk", -1, 5 * 3600)]
    game.do("edit_condition", "Ann", condition=condition, left="")
    assert conditions(game) == [("Drunk", -1, None)]
