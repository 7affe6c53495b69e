def test_an_evening(war):
    war.add("Foe", side="enemy", preset="servant")
    assert (war.hp("Saber"), war.hp("Shiro")) == (16, 10)

    assert war.hit("Saber", "F", 8) == "stopped by: Physical resistance"
    war.hit("Saber", "D", 9)
    assert war.hp("Saber") == 10

    assert war.hit("Saber", "B", 5, kind="magic") == "stopped by: Magic resistance"
    assert war.told[1] == "Magic defence 1: B → C"
    war.hit("Saber", "A", 5, kind="magic")
    assert (war.told[1], war.hp("Saber")) == ("Magic defence 1: A → B", 5)

    war.do("act", "Foe", actions=1)
    war.do("exchange", "Saber", actions=3, responses=2)
    assert war.told == [
        "Saber acts 3×, with −2 on each roll. Fatigue 0 → 3",
        "Foe acts 2×, with −1 on each roll. Fatigue 1 → 2",
        "Saber acts unopposed in 1 of the actions. For those, the target counts as motionless",
    ]

    war.hit("Shiro", damage=10)
    assert "Hurt, fully able" in war.card("Shiro")
    war.hit("Shiro", damage=13)
    for result in ("pass", "fail", "fail"):
        war.skip(1, "rounds")
        assert war.prompts() == ["Shiro: Endurance check, difficulty 10"]
        war.do("dying_check", "Shiro", result=result)
    assert war.hp("Shiro") == -15

    war.do("emergency_aid", "Shiro")
    war.do("intensive_care", "Shiro")
    war.do("rest", "Saber")
    assert "Whole on day 38" in war.card("Shiro")
    shiro, saber = {}, {}
    for day in range(1, 38):
        shiro[day], saber[day] = war.hp_after(1, "Shiro"), war.hp("Saber")
        if day == 10:
            war.do("break_rest", "Saber")
    assert [shiro[day] for day in (1, 2, 36, 37)] == [-10, 0, 8, 10]
    assert [saber[day] for day in (6, 7, 14, 16, 17)] == [5, 6, 6, 6, 8]
