import pytest

from scarbook.play.forms.form import ROLL
from scarbook.play.spans import MINUTE


@pytest.mark.parametrize("formula", ["3d6+2", "3W6+2", "3к6+2", "3д6+2"])
def test_damage_is_rolled_from_an_expression_and_every_step_is_told(crew, formula):
    crew.do("hit", "Vik", d10=ROLL, formula=formula, damage=ROLL, d6=ROLL, dice=[3, 6, 6, 5, 4])
    assert crew.told == [
        "Vik: Serious wound (Torso)",
        "The d10 for the location shows 3: Torso",
        "Damage rolled: 6 + 6 + 5 + 2 = 19",
        "19 − SP 14 = 5; SP now 13",
        "5 damage at BODY 6 is Serious",
        "The d6 shows 4: no extra effect",
        "Untreated, it becomes Critical in 20 min (400 rounds)",
    ]


def test_a_burst_goes_on_with_the_same_weapon(crew):
    form = crew.hit("torso", 15, piercing=True, burst=True).form
    assert form.then == {"open": {"do": "hit", "who": 1, "bullet": 2, "location": "torso", "piercing": True}}
    assert crew.hit("torso", 3).form.then is None


def test_cover_can_be_overruled_and_ends_with_the_fight(crew):
    crew.do("take_cover", "Vik", hidden=["left_leg"])
    crew.hit("left_leg", 3, ignore_cover=True)
    crew.firefight()
    assert (crew.wounds(), crew.sheet("Vik").cover) == ([("light", 3)], ())


def test_instant_death_is_announced_and_stops_every_timer(crew):
    crew.pick("left_arm", "critical")
    assert crew.hit("head", 9).facts[0].grave
    crew.skip(1, "days")
    assert (crew.prompts(), crew.wounds(), crew.refused("hit", "Vik")) == (
        [],
        [("critical", 9)],
        "Vik is dead.",
    )


def test_a_countdown_is_shown_in_time_and_in_rounds(crew):
    crew.pick("torso", "critical", d6=1)
    crew.skip(6, "rounds")
    assert "becomes Mortal in 34 rounds\n1 min 42 s" in crew.card("Vik")


def test_a_death_save_cannot_be_forgotten(crew):
    crew.pick("torso", "mortal")
    crew.do("start_fight")
    crew.do("next_turn")
    assert crew.refused("next_turn") == "Time waits for an answer: Vik: Death Save"
    assert "Death Save" in crew.refused("skip", amount=1, unit="days")


def test_a_dying_character_stops_a_skip_even_when_the_app_rolls(crew):
    crew.pick("left_arm", "serious")
    crew.skip(1, "days", app_rolls=True, dice=[6])
    assert (crew.party.now, crew.prompts()) == (22 * MINUTE, ["Vik is dying"])


def test_the_app_never_rolls_for_someone_who_was_not_dying_when_it_was_asked_to(crew):
    crew.pick("left_arm", "critical")
    crew.skip(200, "rounds", app_rolls=True, dice=[])
    assert (crew.party.now, crew.prompts()) == (2 * MINUTE + 3, ["Vik: Death Save"])


def test_the_next_turn_asks_for_the_save_even_while_a_skip_is_left_to_the_app(crew):
    crew.pick("left_arm", "critical")
    crew.do("start_fight")
    crew.skip(1, "days", app_rolls=True, dice=[])
    crew.do("next_turn", dice=[])
    assert crew.prompts() == ["Vik: Death Save"]


def test_a_run_of_saves_is_one_line(crew):
    crew.pick("torso", "mortal")
    crew.skip(5, "rounds", app_rolls=True, dice=[1, 6, 3, 7])
    assert crew.told[1:] == [
        "Vik passes the Death Save with 1, 6, 3 (d10 ≤ BODY 6)",
        "Vik fails the Death Save with 7 (d10 ≤ BODY 6) and dies",
    ]


def test_a_save_that_cannot_fail_is_not_rolled(crew):
    crew.do("edit_character", "Vik", body=10)
    crew.pick("torso", "mortal")
    crew.skip(20, "rounds")
    assert (crew.party.now, crew.prompts()) == (60, ["Vik is dying"])


def test_saves_can_be_suspended_until_further_notice(crew):
    crew.pick("torso", "mortal")
    crew.skip(1, "hours")
    crew.do("suspend_saves", "Vik")
    assert crew.party.now == 60 * MINUTE
    crew.do("resume_saves", "Vik")
    assert not crew.survives(10)


def test_presets_fill_in_a_ganger(crew):
    crew.add("Ganger", side="enemy", preset="ganger")
    assert (crew.sp("torso", "Ganger"), crew.sp("head", "Ganger"), crew.stats("Ganger")) == (
        4,
        0,
        (4, 6, 5, 6),
    )


def test_editing_stats_keeps_the_armours_wear(crew):
    crew.hit("torso", 15)
    crew.do("edit_character", "Vik", ref=9)
    assert crew.sp() == 13


def test_a_wound_can_be_retimed_and_changed_in_every_way(crew):
    wound = crew.pick("torso", "serious", d6=1)
    changes = {"location": "head", "severity": "critical", "points": 11, "effects": ["amnesia"]}
    crew.do("edit_wound", "Vik", wound=wound.id, left=30, unit="seconds", **changes)
    assert (crew.wounds(), crew.effects(), crew.wound().worsens_at) == ([("critical", 11)], ["amnesia"], 30)


def test_initiative_is_a_d10_plus_the_current_ref(crew):
    crew.pick("head", "serious", d6=1)
    crew.do("start_fight", order="initiative", initiative_1=ROLL, dice=[3])
    assert crew.told[-1] == "Vik has initiative 3 + 4 = 7"


def test_the_reference_follows_the_settings(crew):
    assert "Serious\n1–4\n3–6\n5–8\n7–10\n9–12" in crew.reference()
    crew.rule("severity", track=True)
    assert "Mortal\n13–40" in crew.reference()


def test_a_treated_wound_corrected_to_mortal_has_not_had_surgery(crew):
    wound = crew.pick("left_arm", "critical")
    crew.do("treat", "Vik")
    crew.do("edit_wound", "Vik", wound=wound.id, severity="mortal")
    assert (crew.wounds(), crew.prompts()) == ([("mortal", 13)], ["Vik is dying"])


def test_a_wound_corrected_to_light_loses_its_points_effects_and_timer(crew):
    wound = crew.pick("torso", "critical", d6=3)
    crew.do("edit_wound", "Vik", wound=wound.id, severity="light")
    assert (crew.wounds(), crew.effects(), crew.wound().worsens_at) == ([("light", 1)], [], None)


def test_a_new_mortal_wound_ends_a_suspension(crew):
    crew.pick("torso", "mortal")
    crew.do("suspend_saves", "Vik")
    crew.pick("head", "mortal")
    assert crew.prompts() == ["Vik is dying"]


def test_a_limb_is_lost_once_and_two_lost_eyes_are_blindness(crew):
    for _ in range(2):
        crew.pick("left_arm", "critical", d6=1)
        crew.pick("head", "serious", d6=3)
    assert sorted(crew.effects()) == ["amputation", "eye", "eye"]
    assert "Cannot see" in crew.card("Vik")


def test_faster_recovery_does_not_wait_out_the_old_rate(crew):
    crew.rule("recovery", points_a_day="0.01")
    crew.hit("left_arm", 4)
    crew.rule("recovery", points_a_day=2)
    crew.skip(1, "days")
    assert crew.wound().points == 2


def test_a_skips_summary_spans_all_its_stops(crew):
    crew.hit("left_leg", 1)
    crew.pick("left_arm", "serious")
    crew.skip(2, "days")
    crew.worsen(1, d6=6)
    crew.do("treat", "Vik")
    assert crew.told[-2] == "Vik gets worse: Critical wound (Left arm)"
    assert crew.told[-1] == "Vik gets better: damage 10 → 8, no more Light wound (Left leg)"


@pytest.mark.parametrize("hours", [0, 1])
def test_a_save_that_was_due_is_still_owed_after_a_suspension(crew, hours):
    crew.pick("torso", "mortal")
    crew.skip(1, "rounds")
    crew.do("suspend_saves", "Vik")
    assert crew.refused("death_save", "Vik", d10=1) == "Vik has no Death Save to make this round."
    if hours:
        crew.skip(hours, "hours")
    assert (crew.party.now, crew.prompts()) == (3 + hours * 60 * MINUTE, [])
    crew.do("resume_saves", "Vik")
    assert crew.prompts() == ["Vik: Death Save"]
    crew.do("death_save", "Vik", d10=6)
    assert crew.prompts() == ["Vik is dying"]


def test_a_suspension_adds_no_second_save_to_a_round(crew):
    crew.pick("torso", "mortal")
    assert crew.survives(6)
    crew.do("suspend_saves", "Vik")
    crew.do("resume_saves", "Vik")
    assert crew.prompts() == ["Vik is dying"]
