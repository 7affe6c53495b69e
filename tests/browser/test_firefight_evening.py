import pytest
from playwright.sync_api import expect


def expect_stats(gm, shown):
    """Each as its current value, and the base value where they differ."""
    expect(gm.card("Vik").locator(".stat dd")).to_have_text(shown)


@pytest.mark.only_plays
def test_an_evening(gm):
    gm.visit().start_party("Night City", "Firefight")
    gm.tap("Add a player")
    for label, text in {"Name": "Vik", "INT": 7, "REF": 8, "COOL": 5, "MA": 7, "BODY": 6}.items():
        gm.type(label, text)
    gm.unfold("SP by location")
    gm.type("Torso", 14)
    gm.apply()
    gm.on("Vik", "Cover")
    gm.pick("Left leg", role="checkbox")
    gm.apply()
    gm.go("Fight")
    gm.tap("Start a fight")
    gm.apply()
    gm.go("Party")
    expect_stats(gm, ["7", "8", "5", "7", "6", "−7"])

    gm.on("Vik", "Hit")
    gm.pick("Left leg")
    expect(gm.preview).to_contain_text("behind cover: a miss (Left leg)")
    gm.apply()

    gm.on("Vik", "Torso")
    gm.page.keyboard.type("14")
    expect(gm.preview).to_contain_text("14 ≤ SP 14: the armour holds")
    gm.taps = 0
    gm.tap("Next bullet")
    gm.page.keyboard.type("20")
    gm.pick("2", "Effect")
    assert gm.taps == 2
    gm.tap("Next bullet")
    gm.page.keyboard.type("15")
    expect(gm.preview).to_contain_text("15 − SP 13 = 2; SP now 12")
    gm.apply()
    expect(gm.card("Vik").get_by_role("button", name="Torso · SP 12 · Serious, Light")).to_be_visible()
    expect(gm.card("Vik")).to_contain_text("All actions −2")

    gm.on("Vik", "Head")
    gm.type("Damage", 3)
    gm.pick("4", "Effect")
    gm.apply()
    expect_stats(gm, ["4 7", "4 8", "3 5", "4 7", "6", "−7"])
    gm.on("Vik", "Treat · Vik · Serious wound (Head)")

    gm.go("Fight")
    gm.tap("End the fight")
    gm.apply()
    gm.skip(25, "Minutes")
    expect(gm.header).to_contain_text("08:20")
    gm.tap("Nobody helps")
    gm.pick("3")
    gm.apply()
    expect_stats(gm, ["1 7", "1 8", "1 5", "1 7", "6", "−6"])
    expect(gm.header).to_contain_text("08:22")
    gm.tap("Nobody helps")
    gm.apply()

    for d10 in ("6", "2"):
        gm.tap("Play a round")
        gm.tap("Enter the d10")
        gm.pick("7")
        expect(gm.preview).to_contain_text("and dies")
        gm.pick(d10)
        gm.apply()
    expect(gm.header).to_contain_text("08:22:06")
    gm.tap("Surgery")
    expect(gm.header).to_contain_text("08:25")
    expect(gm.main.get_by_role("group")).to_contain_text(["The last evening has no backup"])
    expect(gm.main.get_by_role("group")).to_have_count(1)


@pytest.mark.only_plays
def test_the_sample_opens_in_a_fight_with_a_timer_running(gm):
    gm.visit("#demo=firefight")
    expect(gm.header).to_contain_text("Round 6")
    expect(gm.main.get_by_role("group", name="Lena: Torso becomes Mortal")).to_contain_text("35 rounds")
