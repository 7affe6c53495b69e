"""After the target, a common hit takes two taps in every game, and a saved attack one."""

import re

import pytest
from playwright.sync_api import expect

from scarbook.rules import GAMES, rule_set
from tests.support.device import Device

# A number is typed from real dice, and a number in a list is the face of a real die. Any other is a tap.
HITS = {
    "scion": [["Apply"], ["Lethal", "Apply"]],
    "rule_of_three": [["Sanity 2", 90, "Apply"], ["Prestige 3", 90, "Apply"], ["Life 2", "Heal"]],
    "firefight": [["Torso", 7, "Roll and apply"], [7, "Roll and apply"]],
    "firefight.book": [["Torso", 10, "Apply", [1]], ["Torso", 4, "Also roll"]],
    "servants": [["C", 3, "Apply"], ["C", 3, "As magic"], [3, "Heal"]],
    "fifth_edition": [[11, "Apply"], [3, "Heal"]],
    "pathfinder2": [[11, "Critical", "Apply"], [3, "Heal"]],
    "cthulhu7": [[2, "Apply"], [3, "Lose Sanity"], [1, "Heal"]],
    "fate_core": [[1, "Apply"], [2, "Mental", "Apply"]],
    "blades": [["Moderate", "Apply"]],
    "cairn": [[1, "Apply"], [1, "Heal"], [5, "Also roll"]],
    "savage_worlds": [[10, "Apply"], ["Heal"]],
    "vampire5": [[1, "Aggravated", "Apply"], [2, "Willpower", "Apply"]],
    "plain": [[4, "Apply"], [3, "Heal"]],
}
# Their damage is the margin of the table's own roll.
TYPED = ("fate_core", "vampire5")
_CONTROLS = "dialog :is(button, .option, .toggle):visible:not(.keypad *)"
_NAMED = """(all, name) => all.findIndex((one) => {
  const words = (one.ariaLabel ?? one.innerText).trim();
  return words.startsWith(name) && !/\\w/.test(words[name.length] ?? "");
})"""


def start_a_fight(device, game):
    """It is an enemy's turn, and Ann has not been hurt yet."""
    device.do("create_party", name=game, rules=game, mental_illness="yes", drastic_changes="yes")
    device.do("add_enemies", preset=next(iter(rule_set(game.removesuffix(".book")).enemies)))
    tough = {"max_hp": 40} if game in ("fifth_edition", "pathfinder2") else {"body": 8}
    device.do("add_character", name="Ann", **tough)
    device.do("add_character", name="Bo", **tough)
    device.do("start_fight", order="listed", fighters=[1, 2, 3], by_side=False)
    if device.campaign.party.fight.acting != 1:
        device.do("fight.give_turn", who=1)
    return f"{device.route.partition('&')[0]}&screen=fight"


def taps_after_the_target(gm, target, steps):
    saved = gm.saves()
    gm.touch(gm.card(target).locator(".fighter-button button"))
    before = gm.taps
    for step in steps:
        if isinstance(step, int):
            for digit in str(step):
                gm.page.locator(f".keypad button:text-is('{digit}')").tap()
            gm.settle()
        elif isinstance(step, list):
            gm.dialog.get_by_role("radio", name=str(step[0]), exact=True).tap()
        else:
            place = gm.page.locator(_CONTROLS).evaluate_all(_NAMED, step)
            assert place >= 0, (step, gm.dialog.inner_text())
            gm.touch(gm.page.locator(_CONTROLS).nth(place))
    gm.settle()
    assert gm.saves() != saved, (steps, gm.dialog.inner_text())
    return gm.taps - before


@pytest.mark.only_plays
def test_two_taps_after_the_target_in_every_game(gm):
    assert HITS.keys() >= set(GAMES)
    device = Device()
    routes = {game: start_a_fight(device, game) for game in HITS}
    gm.take_over(device)
    for game, hits in HITS.items():
        gm.page.evaluate("(route) => location.hash = route", routes[game])
        expect(gm.header).to_contain_text(game)
        for steps in hits:
            assert taps_after_the_target(gm, "Ann", steps) <= 2, (game, steps)
            # Only the app's dice may have led to a further question.
            if "Roll and apply" in steps:
                gm.page.keyboard.press("Escape")
            expect(gm.dialog, f"{game} {steps}").to_be_hidden()
        attack = str(next(iter(rule_set(game.removesuffix(".book")).enemies.values())).attacks[0]["name"])
        assert taps_after_the_target(gm, "Bo", [*[1] * (game in TYPED), attack]) == 1, game
        gm.page.keyboard.press("Escape")


@pytest.mark.only_plays
def test_a_whole_fight_from_the_keyboard(gm):
    device = Device()
    device.do("create_party", name="Tuesday", rules="fifth_edition")
    device.do("add_character", name="Ann", max_hp=9)
    device.do("attack.add", who=1, name="Axe", formula="1d8+2", to_hit=4)
    device.do("add_enemies", preset="goblin", count=2)
    device.go(f"{device.route}&screen=fight")
    gm.page.set_viewport_size({"width": 1280, "height": 800})
    gm.take_over(device)

    def press(*keys):
        for key in keys:
            gm.page.keyboard.press(key)
            gm.settle()

    def tab_to(name):
        for _control in range(80):
            if gm.page.locator("button:focus", has_text=name).count():
                return press("Enter")
            gm.page.keyboard.press("Tab")
        raise AssertionError(name)

    tab_to("Start a fight")
    press("Enter")
    expect(gm.main).to_contain_text("Turn: Ann")
    press("2", "1", "0", "a")
    expect(gm.toast).to_contain_text("Axe")
    expect(gm.main).to_contain_text("Out: Goblin 1")
    press("n", "1", "9", "Enter")
    expect(gm.toast).to_contain_text("9 → 0")
    press("n", "r", "1", "2", "Enter")
    expect(gm.toast).to_contain_text(re.compile("Death sav.*12"))
    press("1", "3", "h")
    expect(gm.toast).to_contain_text("0 → 3")
    press("ArrowDown", "ArrowDown")
    if not gm.page.locator(".fighter.enemy :focus").count():
        press("ArrowDown")
    press("Enter", "1", "2", "Enter")
    expect(gm.main).to_contain_text("Out: Goblin 1, Goblin 2")
    tab_to("End the fight")
    press("Enter")
    expect(gm.main.get_by_role("button", name="Start a fight")).to_be_visible()
