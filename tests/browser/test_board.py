"""Four wounded players against five wounded enemies, on a phone of 390 × 700."""

import time

import pytest
from playwright.sync_api import expect

from scarbook.rules import BUILT_IN
from tests.support.fights import ENEMIES, LATECOMER, PLAYERS, nine_wounded

SMALL_PHONE = {"width": 390, "height": 700}
# Those among the elements that are cut off, covered or too small to tap.
OUT_OF_REACH = """(all) => all.filter((one) => {
  const { left, right, top, bottom, width, height } = one.getBoundingClientRect();
  const toast = document.querySelector("#toast:not(:has(~ dialog[open])) .toast")?.getBoundingClientRect();
  const underToast = toast && one.matches(".button") && left < toast.right && bottom > toast.top;
  const shows = (y) => one.contains(document.elementFromPoint((left + right) / 2, y));
  return underToast || !shows(top + 2) || !shows(bottom - 2) || Math.min(width, height) < 43.5;
}).map((one) => one.outerHTML.replace(/<!--.*?-->/g, "").slice(0, 200))"""
SCROLLING = """() => [...document.querySelectorAll("html, .board-rows, .dialog-body, .preview")]
  .filter((one) => one.scrollHeight > one.clientHeight + 1).map((one) => one.className)"""
ON_THE_BOARD = "[data-card], [data-card] button, .board-top button, .board-turn button"
ON_THE_PAD = "dialog :is(.option, .entry input, .toggle, summary, .button, .preview):visible"


def all_in_view(gm, selector):
    assert gm.page.locator(selector).evaluate_all(OUT_OF_REACH) == []
    assert gm.page.evaluate(SCROLLING) == []


def scion_hit(gm, who):
    gm.on(who, "Hit")
    if gm.dialog.count():
        gm.apply()


def rule_of_three_hit(gm, who):
    gm.on(who, "Hit")
    gm.tap("Life 2")
    apply_digits(gm, 77, "77 > 25")


def firefight_hit(gm, who):
    gm.on(who, "Hit")
    gm.pick("Head")
    apply_digits(gm, 1, "1 × 2 = 2")


def servants_hit(gm, who):
    gm.on(who, "Hit")
    gm.tap("EX")
    apply_digits(gm, 1, "1 damage")


def apply_digits(gm, digits, arithmetic):
    gm.key_in(digits)
    expect(gm.preview).to_contain_text(arithmetic)
    expect(gm.dialog.locator("input.aimed")).to_have_attribute("inputmode", "none")
    all_in_view(gm, ON_THE_PAD)
    gm.apply()


HITS = {
    "scion": scion_hit,
    "rule_of_three": rule_of_three_hit,
    "firefight": firefight_hit,
    "servants": servants_hit,
}


@pytest.fixture
def gm(gm):
    gm.page.set_viewport_size(SMALL_PHONE)
    return gm


def expect_turn(gm, name):
    expect(gm.card(name)).to_have_attribute("aria-current", "true")
    assert gm.card(name).evaluate_all(OUT_OF_REACH) == []


@pytest.mark.parametrize("game", BUILT_IN)
@pytest.mark.only_plays
def test_two_rounds_with_a_delay_and_a_latecomer(gm, game):
    a_round = "Turn" if game == "servants" else "Round"
    gm.take_over(nine_wounded(game))
    gm.on("Ada", "Place in the order")
    gm.tap("Cy")
    order = ["Bo", "Ada", "Cy", "Di", *ENEMIES]
    for acting, target in zip(order, [*ENEMIES[:4], *PLAYERS, "Thug 1"], strict=True):
        expect_turn(gm, acting)
        gm.taps = 0
        HITS[game](gm, target)
        assert gm.taps == (1 + (target in PLAYERS) if game == "scion" else 3)
        expect(gm.toast).to_contain_text(target)
        expect(gm.page.locator("[data-card]")).to_have_count(9)
        all_in_view(gm, ON_THE_BOARD)
        gm.tap("Next turn")

    expect(gm.header).to_contain_text(f"{a_round} 2")
    gm.tap("Bring in")
    gm.tap(LATECOMER)
    if game in {"rule_of_three", "firefight"}:
        gm.switch("Enter what the die shows")
    gm.type("Initiative", 16)
    gm.apply()
    order.insert(4, LATECOMER)
    for acting in order:
        expect_turn(gm, acting)
        gm.tap("Next turn")
    expect(gm.header).to_contain_text(f"{a_round} 3")
    gm.go("Log")
    expect(gm.main).to_contain_text("Attacker: Thug 5")


@pytest.mark.parametrize("locale", ["de", "ru"])
def test_nine_rows_three_saves_and_the_pad_fit_in_the_other_languages(new_player, locale):
    gm = new_player(locale=locale, viewport=SMALL_PHONE)
    dying = {"firefight": {"location": "torso", "severity": "mortal"}, "servants": {"damage": 20}}
    for game in BUILT_IN:
        device = nine_wounded(game)
        for who in (1, 2, 5) if game in dying else ():
            device.do("hit", who=who, **dying[game])
        device.do("skip", amount=1, unit="rounds")
        if game == "rule_of_three":
            device.do("hit", who=1, amount=1, d100=1)
        gm.take_over(device)
        expect(gm.page.locator("[data-card]")).to_have_count(9)
        all_in_view(gm, ON_THE_BOARD)
        gm.touch(gm.card("Di").locator(".cell:has(.pips)" if game == "scion" else ".button"))
        if game == "firefight":
            gm.touch(gm.dialog.get_by_role("radio").nth(4))
            gm.key_in(6)
            gm.pick("1")
        all_in_view(gm, ON_THE_PAD)


@pytest.mark.only_plays
def test_a_card_covers_the_rows_and_closing_it_returns_to_the_same_place(gm):
    device = nine_wounded("firefight")
    device.do("add_enemies", preset="cop", count=8, act_last=True)
    gm.take_over(device).on("Cop 6", "Cop 6")
    rows = gm.page.locator(".board-rows")
    place = rows.evaluate("(rows) => rows.scrollTop")
    gm.on("Card · Cop 6", "Cover")
    gm.tap("Low wall")
    gm.tap("Back to the board")
    assert rows.evaluate("(rows) => rows.scrollTop") == place > 0
    expect(gm.card("Cop 6").get_by_role("button", name="Cop 6 Unhurt, in cover")).to_be_focused()
    gm.on("Cop 6", "Cop 6")
    gm.page.keyboard.press("Escape")
    expect(gm.card("Card · Cop 6")).to_be_hidden()


@pytest.mark.only_plays
def test_a_new_round_and_its_undo_reach_every_row_of_a_crowd(gm):
    device = nine_wounded("servants")
    for name in ("Guard", "Cook", "Spy"):
        device.do("add_enemies", preset="servant", name=name, count=10, act_last=True)
    for _turn in range(38):
        device.do("next_turn")
    acted = gm.take_over(device).page.locator(".fighter.acted")
    gm.tap("Next turn")
    expect_turn(gm, "Ada")
    expect(acted).to_have_count(0)
    gm.page.keyboard.press("Control+z")
    expect_turn(gm, "Spy 10")
    expect(acted).to_have_count(38)


def test_tapping_out_damage_stops_at_the_row_that_slides_under_the_finger(gm):
    device = nine_wounded("scion")
    device.do("set_health", who=5, left=1)
    gm.take_over(device)
    before = gm.card("Thug 2").inner_text()
    box = gm.card("Thug 1").get_by_role("button", name="Hit").bounding_box()
    # The taps carry their own times, so that a slow machine does not stretch the gaps between them.
    touch, began = gm.page.context.new_cdp_session(gm.page), time.time()
    for tap in range(3):
        for kind in ("mousePressed", "mouseReleased"):
            place = {"x": box["x"] + 20, "y": box["y"] + 20, "timestamp": began + 0.45 * tap}
            touch.send("Input.dispatchMouseEvent", {"type": kind, "button": "left", "clickCount": 1, **place})
        gm.settle()
    expect(gm.main).to_contain_text("Out: Thug 1")
    assert gm.card("Thug 2").inner_text() == before


@pytest.mark.only_plays
def test_a_long_name_is_cut_before_its_number(gm):
    device = nine_wounded("scion")
    device.do("edit_character", who=5, name="The firstborn spawn of the elder Titans 12")
    row = gm.take_over(device).card("The firstborn spawn of the elder Titans 12")
    is_cut = "(name) => name.scrollWidth > name.clientWidth"
    assert [row.locator(part).evaluate(is_cut) for part in ("strong b:first-of-type", "strong")] == [
        True,
        False,
    ]


@pytest.mark.only_plays
def test_a_place_shows_one_mark_at_most_and_a_lone_score_stands_in_the_middle(gm):
    gm.take_over(nine_wounded("scion")).tap("Next turn")
    expect_turn(gm, "Bo")
    places = [gm.card(who).locator(".cell").first for who in ("Ada", "Bo", "Cy")]
    marks = [
        [path.get_attribute("data-icon") for path in one.locator("path:visible").all()] for one in places
    ]
    assert marks == [["check"], ["play"], []]
    cell, score = places[2].bounding_box(), places[2].locator("span").bounding_box()
    assert score["y"] + score["height"] / 2 == pytest.approx(cell["y"] + cell["height"] / 2, abs=1)


@pytest.mark.only_plays
def test_a_tablet_shows_the_card_beside_the_board(gm):
    gm.page.set_viewport_size({"width": 768, "height": 1024})
    gm.take_over(nine_wounded("servants"))
    expect(gm.card("Card · Ada")).to_be_visible()
    gm.on("Di", "Di")
    assert gm.card("Card · Di").bounding_box()["x"] > gm.card("Di").bounding_box()["width"]
    assert gm.page.locator(ON_THE_BOARD).evaluate_all(OUT_OF_REACH) == []


@pytest.mark.only_plays
def test_dice_are_spelled_on_the_keys_and_a_burst_stays_on_the_pad(gm):
    gm.take_over(nine_wounded("firefight")).on("Thug 1", "Hit")
    gm.pick("Torso")
    gm.key_in("1d2+1")
    expect(gm.field("Dice")).to_have_value("1d2+1")
    gm.tap("Roll", gm.dialog.locator(".entry").last)
    gm.tap("Next bullet")
    expect(gm.preview).to_contain_text("the armour holds")
    gm.tap("Again: 1d2+1")
    expect(gm.dialog.get_by_role("button", name="Apply bullet 2")).to_be_visible()
    gm.tap("Done")
    expect(gm.dialog).to_be_hidden()


@pytest.mark.parametrize("game", BUILT_IN)
@pytest.mark.only_plays
def test_the_fight_is_played_by_keyboard_alone_and_announced(gm, game):
    gm.take_over(nine_wounded(game))
    keyboard = gm.page.keyboard

    def press(name):
        for _ in range(90):
            if gm.page.evaluate(
                "document.activeElement.ariaLabel ?? document.activeElement.innerText"
            ).startswith(name):
                keyboard.press("Enter")
                return gm.settle()
            keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {name}")

    def announced(words):
        expect(gm.page.get_by_role("status").filter(has_text=words)).to_be_visible()

    press("Hit · Thug 1")
    if game == "firefight":
        for key in ("Shift+Tab", "Shift+Tab", "Shift+Tab", "Space"):
            keyboard.press(key)
    if game != "scion":
        keyboard.type("77" if game == "rule_of_three" else "1")
        keyboard.press("Enter")
    expect(gm.dialog).to_be_hidden()
    announced("Thug 1:")
    press("Place in the order · Ada")
    press("Cy")
    turn = "Turn {}: {} acts" if game == "servants" else "Round {}: {} has the turn"
    announced(turn.format(1, "Bo"))
    press("Bring in")
    press(LATECOMER)
    keyboard.type("1")
    keyboard.press("Enter")
    expect(gm.dialog).to_be_hidden()
    announced("Eve joins the fight")
    for name in ("Ada", "Cy", "Di", *ENEMIES, LATECOMER):
        keyboard.press("Control+Enter")
        announced(turn.format(1, name))
    press("Next turn")
    announced(turn.format(2, "Bo"))
