"""Keyboard, Back, focus, motion, the screen and paper."""

import pytest
from playwright.sync_api import expect


def test_from_the_first_visit_to_a_hit_on_ones_own_party_takes_four_taps_and_the_names(gm):
    gm.visit().tap("Start a party · Scion, second edition")
    gm.touch(gm.field("Characters"))
    gm.page.keyboard.type("Asa, Ben")
    gm.apply()
    gm.on("Ben", "Bruised, free")
    expect(gm.page.get_by_role("status").filter(has_text="Ben: Bruised")).to_be_visible()
    assert gm.taps == 4


@pytest.mark.only_plays
def test_a_hit_by_keyboard_alone_and_the_focus_comes_back(gm):
    gm.visit("#demo=scion")
    hit, keyboard = gm.card("Cleo").get_by_role("button", name="Hit"), gm.page.keyboard
    for _ in range(60):
        if hit.evaluate("(button) => button === document.activeElement"):
            break
        keyboard.press("Tab")
    keyboard.press("Enter")
    expect(gm.dialog).to_be_visible()
    for key in ("Tab", "Tab", "ArrowRight", "ArrowRight", "Enter"):
        keyboard.press(key)
    expect(gm.card("Cleo")).to_contain_text("Persistent")
    expect(hit).to_be_focused()


@pytest.mark.only_plays
def test_the_pad_holds_the_focus_and_the_taps_until_it_is_closed(gm):
    gm.visit("#demo=firefight&screen=fight").settle()
    hit, keyboard = gm.page.locator(".fighter-button button").first, gm.page.keyboard
    hit.press("Enter")
    close, last = gm.dialog.get_by_role("button").first, gm.dialog.get_by_role("button").last
    close.press("Shift+Tab")
    expect(last).to_be_focused()
    keyboard.press("Tab")
    expect(close).to_be_focused()
    keyboard.press("Escape")
    expect(hit).to_be_focused()

    saves = gm.saves()
    gm.page.set_viewport_size({"width": 1024, "height": 1024})
    hit.press("Enter")
    expect(gm.dialog).to_be_visible()
    undo = gm.page.get_by_role("button", name="Undo").first.bounding_box()
    gm.page.touchscreen.tap(undo["x"] + 9, undo["y"] + 9)
    expect(gm.dialog).to_have_count(0)
    gm.settle()
    assert gm.saves() == saves


@pytest.mark.only_plays
def test_the_focus_stays_on_the_card_when_its_button_goes(gm):
    gm.visit("#demo=scion")
    gm.card("Thug").get_by_role("button", name="Hit").focus()
    for _ in range(2):
        gm.page.keyboard.press("Enter")
        gm.settle()
    expect(gm.card("Thug")).to_be_focused()


@pytest.mark.only_plays
def test_shortcuts_for_next_turn_undo_and_redo(gm):
    gm.visit("#demo=firefight")
    for keys, turn in (
        ("Control+Enter", "Moth"),
        ("Control+z", "Vik"),
        ("Control+Shift+Z", "Moth"),
        ("Meta+z", "Vik"),
    ):
        gm.page.keyboard.press(keys)
        expect(gm.main).to_contain_text(f"Turn: {turn}")
    gm.page.evaluate(
        """document.body.dispatchEvent(
            new KeyboardEvent("keydown", { key: "н", code: "KeyY", ctrlKey: true, bubbles: true }))"""
    )
    expect(gm.main).to_contain_text("Turn: Moth")


def test_back_closes_a_dialog_first_and_a_closed_dialog_costs_no_press(gm):
    gm.visit("#demo=scion").go("Time")
    gm.go("Party")
    gm.on("Cleo", "Hit")
    gm.page.evaluate("history.back()")
    expect(gm.dialog).to_be_hidden()
    expect(gm.card("Cleo")).to_be_visible()
    gm.on("Cleo", "Hit")
    gm.apply()
    gm.page.evaluate("history.back()")
    expect(gm.page.locator("nav [aria-current]")).to_have_text("Time")


@pytest.mark.only_plays
def test_number_fields_bring_up_a_pad_and_a_sign_can_be_tapped(gm):
    gm.visit("#demo=servants").on("Mira", "HP")
    expect(gm.field("HP")).to_have_attribute("inputmode", "numeric")
    gm.tap("Change the sign")
    gm.apply()
    expect(gm.card("Mira")).to_contain_text("−9/9")


def test_a_dialog_stays_above_a_keyboard_that_overlays_the_page(gm):
    gm.visit("#demo=scion").tap("Add a player")
    gm.page.evaluate("""() => {
      Object.defineProperty(visualViewport, "height", { value: 500 });
      visualViewport.dispatchEvent(new Event("resize"));
    }""")
    box = gm.dialog.bounding_box()
    assert 0 <= box["y"] < box["y"] + box["height"] <= 500


def test_the_theme_follows_the_choice_or_the_device_and_is_kept(new_player):
    gm = new_player(color_scheme="light").visit()
    html = gm.page.locator("html")
    expect(html).to_have_attribute("data-theme", "dark")
    gm.tap("Automatic")
    expect(gm.reload().page.locator("html")).to_have_attribute("data-theme", "light")
    gm.page.emulate_media(color_scheme="dark")
    expect(html).to_have_attribute("data-theme", "dark")


def test_a_changed_card_glows_unless_motion_is_reduced(gm):
    gm.page.add_init_script(
        """window.glows = [];
        Element.prototype.animate = function () { glows.push(this.ariaLabel); return new Animation() }"""
    )
    gm.page.emulate_media(reduced_motion="no-preference")
    gm.visit("#demo=scion").on("Cleo", "Maimed, free")
    gm.page.emulate_media(reduced_motion="reduce")
    gm.on("Ben", "Maimed, free")
    assert gm.page.evaluate("glows") == ["Cleo"]


@pytest.mark.only_plays
def test_a_folded_enemy_opens_on_its_name_and_stays_open(gm):
    gm.visit("#demo=firefight").tap("Add enemies")
    gm.tap("Solo")
    head = gm.card("Solo").get_by_role("button", name="Head")
    expect(head).to_be_hidden()
    gm.on("Solo", "Solo")
    gm.tap("Next turn")
    expect(head).to_be_visible()


@pytest.mark.only_plays
def test_the_party_prints_in_black_on_white_with_empty_boxes(gm):
    gm.visit("#demo=scion").page.emulate_media(media="print")
    free = gm.card("Cleo").get_by_role("button", name="Maimed, free")
    expect(free).to_have_css("border-color", "rgb(0, 0, 0)")
    expect(gm.card("Cleo")).to_have_css("background-color", "rgb(255, 255, 255)")
    expect(gm.main.locator(".button:visible")).to_have_count(0)


@pytest.mark.only_plays
def test_folded_sections_are_open_on_paper_and_fold_again(gm):
    folds = gm.visit("#demo=scion&screen=rules").main.locator("details:not([open])")
    folded = folds.count()
    assert folded
    gm.page.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(folds).to_have_count(0)
    gm.page.evaluate("dispatchEvent(new Event('afterprint'))")
    expect(folds).to_have_count(folded)
