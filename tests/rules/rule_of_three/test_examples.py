"""The source's worked examples."""

from scarbook.rules import rule_of_three as rules


def test_gerda_buys_nine_life_points_for_one(group):
    group.do("level_up", "Johan", bought=8)
    assert group.maxima() == (12, 11, 11)
    group.do("level_up", "Johan", bought=1)
    assert group.maxima() == group.points() == (13, 11, 11)


def test_johans_bases_are_his_gbp_plus_one(empty):
    empty.add("Johan", life_gbp=3, sanity_gbp=1, prestige_gbp=0, life=0, sanity=0, prestige=0)
    assert empty.maxima() == (4, 2, 1)


def test_johan_regains_forty_percent_of_his_34_points(group):
    assert sum(group.maxima()) == 34
    assert rules.sleep_points(4) == rules.sleep_points(4, own_total=34) == 13


def test_a_ball_at_mortality_five_has_24_points_for_sanity_and_prestige(empty):
    empty.do("set_up", mortality=5, scales=["sanity", "prestige"])
    assert empty.warnings("add_character", name="Countess", sanity=20, prestige=4) == []
    assert empty.warnings("add_character", name="Countess", sanity=20, prestige=3) == ["Points to spend: 1"]
    assert empty.add("Countess").options("scale", "hit", "Countess") == ["sanity", "prestige"]


def test_the_bard_defames_hanelore_for_a_while_with_14_and_for_good_with_13(group):
    group.add("Hanelore").hit("prestige", 2, d100=14, skill=80, who="Hanelore")
    assert group.told[1] == "14 ≤ 25: Temporary defamation"
    group.hit("prestige", 2, d100=13, skill=80)
    assert group.told[1] == "13 ≤ 13: Permanent defamation"


def test_a_cat_never_wounds_a_knight(group):
    group.hit("life", 1, d100=1, critical=True, source="never")
    assert (group.points(), group.fresh()) == ((11, 11, 11), [])


def test_the_sight_of_cthulhu_always_deranges(group):
    group.hit("sanity", 5, d100=100, source="always")
    assert group.fresh() == ["temporary"]


def test_the_generous_pirate_suffers_in_the_story_or_by_twenty(group):
    assert group.wound("prestige", "too_good").penalty == 0
    costly = group.wound("prestige", "too_good", effect="social", group="Beggars")
    assert (costly.penalty, costly.checks, costly.group) == (-20, "social", "Beggars")


def test_an_average_character_at_mortality_five_dies_of_the_fifth_sword_blow(empty):
    empty.do("set_up", mortality=5, wounds=False)
    empty.add("Johan", life_gbp=1, sanity_gbp=1, prestige_gbp=2)
    for _ in range(5):
        assert not empty.is_down()
        empty.do("hit", "Johan", entry="weapon", d10s=5)
    assert empty.is_down()
