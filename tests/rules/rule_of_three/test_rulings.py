"""One test or more per ruling, named after its key."""

import pytest

from scarbook.play.forms.form import ROLL
from scarbook.play.spans import DAY, HOUR
from scarbook.rules import rule_of_three as rules


def test_spread_at_mortality_three_only_warns(empty):
    empty.do("set_up", mortality=3)
    seven_apart = {"life": 10, "sanity": 5, "prestige": 3}
    assert empty.warnings("add_character", name="Johan", **seven_apart) == [
        "The scales lie 7 apart. The rules advise 6 at most."
    ]
    assert empty.add("Johan", **seven_apart).maxima() == (11, 6, 4)
    empty.rule("spread", spread_by_formula=True)
    assert empty.warnings("edit_character", "Johan") == []
    assert rules.max_spread(3, by_formula=True) == 9


def test_spread_does_not_warn_with_two_scales(empty):
    empty.do("set_up", scales=["life", "sanity"])
    assert empty.warnings("add_character", name="Johan", life=18, sanity=0) == []


@pytest.mark.parametrize(("by_total", "life"), [(False, 1 + 13), (True, 1 + 4 * 52 // 10)])
def test_recovery_tables_or_a_share_of_the_own_total(group, by_total, life):
    group.rule("recovery_tables", sleep_by_total=by_total)
    group.do("edit_character", "Johan", life=26)
    group.set(life=1)
    group.do("sleep")
    assert group.points()[0] == life


def test_recovery_tables_alternative_gives_at_least_one():
    assert rules.sleep_points(1, own_total=7) == 1


def test_dividing_sleep_is_asked_only_when_it_falls_short(group):
    group.set(life=4, sanity=6)
    group.do("sleep")
    assert (group.points(), group.prompts()) == ((12, 11, 11), [])
    group.set(life=4, sanity=5)
    group.do("sleep", hours=12)
    assert group.prompts() == ["Johan has points from sleep to divide: 13"]


@pytest.mark.parametrize("scales", [["life", "prestige"], ["prestige"]])
def test_points_to_divide_outlast_a_scale_that_is_switched_off_and_on_in_a_waiting_skip(group, scales):
    group.set(life=1, sanity=1)
    group.skip(2, "days")
    group.hit("prestige", 1, d100=1)
    group.set(prestige=11)
    group.do("set_up", scales=scales)
    group.do("set_up", scales=["life", "sanity", "prestige"], mental_illness="yes", drastic_changes="yes")
    assert (group.party.now, group.points()) == (DAY, (1, 1, 11))
    assert "Johan has points from sleep to divide: 13" in group.prompts()


def test_a_night_that_is_under_way_outlasts_a_scale_that_is_switched_off_and_on(group):
    group.set(sanity=1)
    group.skip(20, "hours")
    group.do("set_up", scales=["life", "prestige"])
    group.do("set_up", scales=["life", "sanity", "prestige"], mental_illness="yes", drastic_changes="yes")
    group.skip(4, "hours")
    assert group.points() == (12, 11, 11)


def test_skipped_days_each_bring_a_night_and_stop_for_a_split(group):
    group.set(life=1, sanity=1, prestige=1)
    group.skip(1, "weeks")
    for day in (1, 2):
        assert group.party.now == day * DAY
        group.do("divide_sleep", "Johan")
    assert (group.points(), group.party.now) == ((12, 11, 11), 7 * DAY)


def test_skipped_days_can_be_sleepless(group):
    group.set(life=1)
    group.skip(3, "days", sleep=False)
    assert group.points()[0] == 1


def test_skipped_days_count_sleep_once_a_day(group):
    group.set(life=1)
    group.do("sleep")
    group.set(life=1)
    group.do("sleep")
    assert (group.points()[0], group.told[1]) == (1, "Johan: sleep has already counted today")
    group.do("sleep")
    assert group.points()[0] == 12


def test_care_once_per_patient_and_game_day_is_a_warning(group):
    group.add("Gerda").set(life=1, sanity=1)
    group.do("care", "Johan", scale="life", level="much")
    group.set("Gerda", life=1)
    assert group.warnings("care", "Gerda") == []
    assert "has had care today" in group.warnings("care", "Johan", scale="sanity")[0]
    group.do("care", "Johan", scale="sanity", level="medium")
    assert group.points() == (10, 5, 11)
    group.skip(16, "hours")
    assert group.warnings("care", "Johan") == []


def test_care_once_does_not_count_care_worth_nothing(group):
    group.do("set_up", mortality=2)
    group.set(life=1)
    group.do("care", "Johan", level="little")
    assert group.warnings("care", "Johan", level="much") == []


@pytest.mark.parametrize(
    ("strict", "d100", "wound"),
    [
        (False, 13, ["permanent"]),
        (False, 25, ["temporary"]),
        (False, 26, []),
        (True, 12, ["permanent"]),
        (True, 13, ["temporary"]),
        (True, 25, []),
    ],
)
def test_roll_under(group, strict, d100, wound):
    group.rule("roll_under", strictly_under=strict)
    group.hit("life", 1, d100=d100)
    assert group.fresh() == wound


def test_roll_under_does_not_wound_on_a_miss(group):
    group.hit("life", 3, d100=21, skill=20)
    assert (group.points(), group.fresh()) == ((12, 11, 11), [])


@pytest.mark.parametrize(("d100", "wound"), [(99, "temporary"), (5, "permanent")])
def test_critical_wounds_at_least_temporarily_and_leaves_fixed_damage(group, d100, wound):
    group.hit("life", 3, d100=d100, critical=True)
    assert (group.points()[0], group.fresh()) == (9, [wound])


def test_critical_doubles_rolled_damage_before_it_is_converted(group):
    group.do("hit", "Johan", entry="rolled", damage=25, d100=99, critical=True)
    assert group.points()[0] == 12 - 3


def test_critical_can_double_fixed_damage_too(group):
    group.rule("critical", critical_doubles=True)
    group.hit("life", 3, critical=True)
    assert group.points()[0] == 6


@pytest.mark.parametrize(
    ("source", "d100", "wound"),
    [("more", 50, ["temporary"]), ("more", 26, ["permanent"]), ("less", 13, []), ("less", 7, ["temporary"])],
)
def test_wounding_sources(group, source, d100, wound):
    group.hit("life", 1, d100=d100, source=source)
    assert group.fresh() == wound


def test_second_temporary_is_permanent_even_at_mortality_ten(group):
    group.do("set_up", mortality=10)
    group.hit("life", 1, d100=1)
    first = group.settle(duration=4)
    group.hit("sanity", 1, d100=1)
    group.hit("life", 1, d100=1)
    assert group.fresh() == ["temporary", "permanent"]
    assert group.sheet("Johan").wounds == (first,)
    assert first.ends_at == 2 * HOUR


def test_second_temporary_counts_one_that_is_not_settled_yet(group):
    group.hit("life", 1, d100=20)
    group.hit("life", 1, d100=20)
    assert group.fresh() == ["temporary", "permanent"]


def test_trades_earn_a_gbp_of_the_wounds_category_once(group):
    group.hit("prestige", 1, d100=20)
    settling = group.settling(trade=True, row=1)
    group.do(**settling)
    assert (group.gbp(), group.sheet("Johan").wounds[0].ends_at) == ((3, 1, 1), None)
    assert "no longer there" in group.refused(**settling)


def test_trades_earn_nothing_for_a_forced_upgrade(group):
    group.wound("life", "weak")
    group.hit("life", 1, d100=20)
    assert (group.settle().ends_at, group.gbp()) == (None, (3, 1, 0))


def test_trades_need_a_gbp_to_pay_with(group):
    group.hit("prestige", 1, d100=1)
    assert (group.settle(trade=True).ends_at, group.gbp()) == (None, (3, 1, 0))


def test_trades_are_not_for_enemies(group):
    group.add("Foe", side="enemy").hit("life", 1, d100=20, who="Foe")
    assert group.settle("Foe", trade=True).ends_at is not None


def test_spent_gbp_shrink_no_scale_and_return_with_a_new_adventure(group):
    group.do("spend_gbp", "Johan", scale="sanity")
    assert group.refused("spend_gbp", "Johan", scale="sanity") == "No GBP left: Knowledge"
    group.do("set_gbp", "Johan", prestige=2)
    assert (group.gbp(), group.maxima()) == ((3, 0, 2), (12, 11, 11))
    group.do("new_adventure")
    assert group.gbp() == (3, 1, 0)


def test_rolled_damage_in_overlaps_gaps_and_beyond():
    totals = (0, 20, 21, 41, 49, 60, 80, 101, 300)
    assert [rules.rolled_damage(total) for total in totals] == [1, 1, 2, 3, 3, 3, 4, 6, 15]


def test_eleven_rows_are_rolled_as_one_to_eleven(group):
    group.hit("sanity", 1, d100=20)
    field = group.attempt(**group.settling()).form.fields["row"]
    assert (field["pool"].sides, "d12" in str(field["hint"])) == (11, True)
    assert group.settle(row=ROLL, dice=[11]).entry == "hallucination"


@pytest.mark.parametrize("d100", [1, 20])
def test_defamations_share_one_table_and_name_their_group(group, d100):
    group.hit("prestige", 1, d100=d100)
    assert group.settle(row=5, group="The guild").entry == "despised"
    assert "−20 on social checks, among The guild" in group.card("Johan")


def test_defamations_may_act_in_the_story_alone(group):
    assert group.wound("prestige", "despised", effect="story").penalty == 0


def test_bleeding_reminds_each_round_and_costs_a_point_on_a_tap(group):
    wound = group.wound("life", "bleeding")
    for lose, life in ((True, 11), (False, 11), (True, 10)):
        assert group.prompts() == []
        group.skip(1, "rounds")
        assert group.prompts() == ["Johan: Bleeding"]
        group.do("bleed", "Johan", wound=wound.id, lose=lose)
        assert group.points()[0] == life


def test_bleeding_reminds_of_every_round_of_a_skip(group):
    wound = group.wound("life", "bleeding")
    group.skip(3, "rounds")
    for life in (11, 10, 9):
        assert group.prompts() == ["Johan: Bleeding"]
        group.do("bleed", "Johan", wound=wound.id)
        assert group.points()[0] == life
    assert group.prompts() == []


def test_bleeding_of_a_long_skip_is_counted_and_declined_at_once(group):
    wound = group.wound("life", "bleeding")
    group.skip(1, "minutes")
    (reminder,) = group.party.rules.prompts(group.party, group.party.character("Johan"))
    assert str(reminder.detail) == "Rounds that may each cost Life: 12"
    group.do("bleed", "Johan", wound=wound.id, lose=False)
    assert (group.points()[0], group.prompts()) == (12, [])


def test_penalties_add(group):
    group.wound("life", "flesh_wound")
    group.wound("life", "sprain", permanent=True)
    assert "In all: −20 on physical checks" in group.card("Johan")


@pytest.mark.parametrize(
    ("scale", "end"), [("life", "Dead"), ("sanity", "Lost to madness"), ("prestige", "Outcast")]
)
def test_at_zero_a_character_leaves_play_for_good(group, scale, end):
    group.set(**{scale: 2})
    facts = group.hit(scale, 5, d100=1).facts
    assert (str(facts[1].text), facts[1].grave) == (f"Johan leaves play: {end}", True)
    assert "has left play" in group.refused("care", "Johan")
    group.skip(2, "days")
    assert (min(group.points()), group.is_down(), group.prompts()) == (0, True, [])


def test_at_zero_can_be_overruled_by_hand(group):
    group.set(life=0)
    group.set(life=3)
    assert not group.is_down()


def test_at_zero_a_player_may_stay_and_lose_competence(group):
    group.add("Gerda").set("Gerda", sanity=0)
    group.rule("at_zero", stays_at_zero=True)
    group.set(sanity=0)
    group.do("sleep")
    assert (group.is_down(), group.points()) == (False, (12, 11, 11))
    assert "Competence lost: Knowledge" in group.card("Johan")
    assert group.is_down("Gerda")


@pytest.fixture
def mixed(empty):
    empty.do("set_up", base_life=True)
    return empty.add("Johan")


@pytest.mark.parametrize(
    ("hits", "state"),
    [((60,), ""), ((61,), "Unconscious"), ((45, 45), ""), ((45, 46), "Unconscious"), ((50, 70), "Dead")],
)
def test_base_life_states(mixed, hits, state):
    for damage in hits:
        mixed.do("hit", "Johan", scale="life", damage=damage)
    badges = mixed.party.rules.face(mixed.party, mixed.party.character("Johan")).badges
    assert "".join(str(badge["label"]) for badge in badges) == state
    assert mixed.sheet("Johan").base_life.points == max(0, 100 - sum(hits))


def test_base_life_is_healed_by_hand_and_leaves_two_scales_to_the_module(mixed):
    assert mixed.maxima()[1:] == (10, 10)
    mixed.do("hit", "Johan", scale="life", damage=61)
    mixed.skip(3, "days")
    assert (mixed.sheet("Johan").base_life.points, mixed.options("scale", "care", "Johan")) == (
        39,
        ["sanity", "prestige"],
    )
    mixed.do("wake_up", "Johan")
    assert not mixed.is_down()
    mixed.set(life=80)
    assert (mixed.sheet("Johan").base_life.points, mixed.is_down()) == (80, False)


def test_initiative_is_a_d10_plus_talent_or_ten_times_the_rating(group):
    group.add("Gerda", life_gbp=1, talent=34)
    rolls = {f"initiative_{character.id}": ROLL for character in group.party.characters}
    group.do("start_fight", order="initiative", dice=[4, 1], **rolls)
    assert group.told[1:] == [
        "Round 1: Gerda has the turn",
        "Gerda has initiative 1 + 34 = 35",
        "Johan has initiative 4 + 30 = 34",
    ]


@pytest.mark.parametrize(
    ("life", "shrunk", "restored"), [(12, 4, 12), (10, 2, 10), (2, 1, 2), (1, 1, 1), (0, 0, 0)]
)
def test_maximum_shrunk_and_restored_never_heals(group, life, shrunk, restored):
    group.set(life=life)
    warning = "Life falls to 1. What is missing is remembered until the points next change."
    assert (warning in group.warnings("edit_character", "Johan", life=0)) == (shrunk == 1)
    group.do("edit_character", "Johan", life=0)
    assert (group.points()[0], group.maxima()[0]) == (shrunk, 4)
    group.do("edit_character", "Johan", life=8)
    assert (group.points()[0], group.maxima()[0]) == (restored, 12)


@pytest.mark.parametrize(("field", "base_life"), [("life_maximum", False), ("base_life", True)])
def test_maximum_of_an_enemy_or_of_base_life_never_heals(empty, field, base_life):
    empty.do("set_up", base_life=base_life)
    empty.add("Foe", side="enemy", **{field: 20}).set("Foe", life=2)
    assert "at least 2" in empty.refused("edit_character", "Foe", **{field: 1})
    for maximum in (5, 20):
        empty.do("edit_character", "Foe", **{field: maximum})
    assert "Life 2 of 20" in empty.card("Foe")


@pytest.mark.parametrize("mortality", [1, 2])
def test_maximum_that_follows_the_mortality_never_heals(empty, mortality):
    empty.do("set_up", scales=["life"])
    empty.add("Johan").set(life=2)
    empty.do("set_up", mortality=mortality)
    empty.do("set_up", mortality=4)
    assert empty.maxima()[0] == 1 + 9
    assert 1 <= empty.points()[0] <= 2


def test_maximum_bought_by_levelling_brings_its_point_even_to_the_last_one(group):
    group.set(life=1)
    group.do("level_up", "Johan", scale="life", bought=9)
    assert (group.points()[0], group.maxima()[0]) == (2, 13)
