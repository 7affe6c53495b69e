from pathlib import Path

import pytest
from axe_playwright_python.base import AXE_SCRIPT

from scarbook.rules import GAMES, rule_set
from scarbook.rules.offers import offers
from tests.browser.conftest import PHONE
from tests.browser.easel import Easel
from tests.browser.scenes import Scene
from tests.browser.tour import tour
from tests.support.device import Device

NARROW = {"width": 320, "height": 640}
FIND_FAULTS = (Path(__file__).parent / "layout_faults.js").read_text(encoding="utf-8")
UNFOLD = "() => document.querySelectorAll('details').forEach((fold) => fold.open = true)"
SET_LOOK = """([theme, size]) => {
  document.documentElement.dataset.theme = theme;
  document.documentElement.style.fontSize = size;
}"""
COUNT_IN_VIEW = """(cards) => cards.filter((card) => {
  const { left, width, bottom } = card.getBoundingClientRect();
  return card.contains(document.elementFromPoint(left + width / 2, bottom - 1));
}).length"""
RUN_AXE = """async (selector) => {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  // None of these rules reads the style sheets, which axe would otherwise copy at every run.
  const options = { runOnly: tags, resultTypes: ["violations"], preload: { assets: ["media"] } };
  const { violations } = await axe.run(selector, options);
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)}`);
}"""


@pytest.fixture(scope="module")
def easel(browser):
    with browser.new_context(has_touch=True, reduced_motion="reduce") as context:
        easel = Easel(context.new_page())
        easel.page.evaluate(AXE_SCRIPT)
        yield easel


def scenes_of(game, language):
    return [(key, scene) for key in offers() if key.startswith(game) for scene in tour(key, language)]


def faults_in(scenes, easel, *, theme="dark", viewport=NARROW, text="100%", with_axe=False):
    easel.page.set_viewport_size(viewport)
    easel.page.evaluate(SET_LOOK, [theme, text])
    found = {}
    for key, scene in scenes:
        easel.paint(scene)
        selector = "dialog" if scene.dialog else "body"
        easel.page.evaluate(UNFOLD)
        faults = easel.page.evaluate(FIND_FAULTS, [selector, text == "100%"])
        for fault in faults + (easel.page.evaluate(RUN_AXE, selector) if with_axe else []):
            found.setdefault(fault, f"{key} {scene.name}")
    return [f"{where} at {text}: {fault}" for fault, where in found.items()]


# A tour is slow, so each language's makes a second check on the way.
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("language", "theme"), [("en", "dark"), ("ru", "light")])
def test_at_320_px_nothing_is_clipped_and_axe_finds_no_violation(easel, game, language, theme):
    faults = faults_in(scenes_of(game, language), easel, theme=theme, with_axe=True)
    assert not faults, "\n".join(faults)


def test_faint_text_in_a_dialog_is_found(easel):
    scene = next(scene for scene in tour("plain", "en") if scene.dialog)
    style = easel.page.add_style_tag(content="#dialog-title { opacity: 0.2 }")
    faults = faults_in([("plain", scene)], easel, with_axe=True)
    style.evaluate("(style) => style.remove()")
    assert [fault for fault in faults if "color-contrast" in fault and "dialog-title" in fault]


@pytest.mark.parametrize("game", GAMES)
def test_german_is_not_clipped_at_320_px_or_with_text_at_200_percent_on_a_usual_phone(easel, game):
    scenes = scenes_of(game, "de")
    faults = faults_in(scenes, easel) + faults_in(scenes, easel, viewport=PHONE, text="200%")
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("game", GAMES)
def test_four_players_and_five_enemies_fit_on_a_tablet(easel, game):
    device = Device()
    device.do("create_party", name="Tuesday", rules=game, mental_illness="yes", drastic_changes="yes")
    for name in ("Ada", "Bo", "Cy", "Di"):
        device.do("add_character", name=name)
    device.do("add_enemies", preset=list(rule_set(game).enemies)[1], count=5)
    device.do("start_fight")
    easel.page.evaluate(SET_LOOK, ["dark", "100%"])
    home = device.route
    for screen, kind in (("party", "card"), ("fight", "fighter")):
        easel.paint(Scene(screen, device.go(f"{home}&screen={screen}")["view"]))
        for width, height in ((1024, 768), (768, 1024)):
            easel.page.set_viewport_size({"width": width, "height": height})
            assert easel.page.locator(f".{kind}").evaluate_all(COUNT_IN_VIEW) == 9, (screen, width)
