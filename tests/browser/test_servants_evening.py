import pytest
from playwright.sync_api import expect


def add(gm, button, preset, fields):
    gm.tap(button)
    gm.pick(preset)
    for label, text in fields.items():
        gm.type(label, text)
    gm.apply()


def hit(gm, who, damage, rank=None, kind="Physical", preview=""):
    gm.on(who, "Hit")
    gm.pick(kind)
    if rank and rank.isascii():
        gm.tap(rank)
    elif rank:
        gm.unfold("More")
        gm.type("Rank", rank)
    gm.type("Damage", damage)
    expect(gm.preview).to_contain_text(preview)
    gm.apply()


def expect_hp(gm, who, hp):
    expect(gm.card(who).locator(".meter .figure")).to_have_text(hp)


@pytest.mark.only_plays
def test_an_evening(gm):
    gm.visit().start_party("Fuyuki", "Servants")
    saber = {"Name": "Saber", "Physical defence": 3, "Magic defence": 1, "Magic resistance": "С"}
    add(gm, "Add a player", "Servant", saber)
    add(gm, "Add a player", "Human", {"Name": "Shiro", "Endurance": 1})
    gm.tap("Add enemies")
    add(gm, "Make one by hand", "Servant", {"Name": "Foe"})

    hit(gm, "Saber", 8, "F", preview="stopped by: Physical resistance")
    hit(gm, "Saber", 9, "D")
    expect_hp(gm, "Saber", "10/16")
    hit(gm, "Saber", 5, "В", "Magic", preview="stopped by: Magic resistance")
    hit(gm, "Saber", 5, "А", "Magic", preview="A → B")
    expect_hp(gm, "Saber", "5/16")

    gm.on("Saber", "Actions: 3")
    gm.on("Foe", "Actions: 1")
    gm.on("Saber", "Exchange")
    gm.pick("2", "Foe: Actions in all")
    expect(gm.preview).to_contain_text("unopposed in 1 of the actions")
    gm.apply()
    expect(gm.card("Saber")).to_contain_text("−2 on each roll. Fatigue 3")
    expect(gm.card("Foe")).to_contain_text("−1 on each roll. Fatigue 2")

    hit(gm, "Shiro", 10)
    expect(gm.card("Shiro")).to_contain_text("fully able")
    hit(gm, "Shiro", 13, preview="dying")
    for result in ("Pass", "Fail", "Fail"):
        gm.tap("New turn")
        expect(gm.main.get_by_role("group", name="Shiro: Endurance check, difficulty 10")).to_be_visible()
        gm.tap(result)
    expect_hp(gm, "Shiro", "−15/10")

    gm.tap("Give aid")
    gm.on("Shiro", "Intensive care")
    gm.on("Saber", "Rest")
    expect(gm.card("Shiro")).to_contain_text("Whole on day 38")
    for days, shiro, saber in (
        (1, -10, 5),
        (1, 0, 5),
        (5, 0, 6),
        (3, 2, 6),
        (4, 2, 6),
        (3, 4, 8),
        (20, 10, 12),
    ):
        gm.skip(days, "Days")
        expect_hp(gm, "Shiro", f"{shiro}/10".replace("-", "−"))
        expect_hp(gm, "Saber", f"{saber}/16")
        if "Day 11," in gm.header.inner_text():
            gm.on("Saber", "Rest broken")


def test_one_tap_copies_the_dying_sample_character(new_player):
    gm = new_player(permissions=["clipboard-read", "clipboard-write"]).visit("#demo=servants")
    gm.on("Ren", "Copy as BBCode")
    expect(gm.toast).to_contain_text("Copied")
    assert gm.page.evaluate("navigator.clipboard.readText()").startswith("[b]Ren[/b]: Dying\n• HP −13 of 10")


def test_without_a_clipboard_the_text_is_shown(gm):
    gm.page.add_init_script("delete Navigator.prototype.clipboard; document.execCommand = () => false")
    gm.visit("#demo=servants").tap("Copy as · Markdown")
    expect(gm.dialog).to_contain_text("**Lancer**: Servant")
