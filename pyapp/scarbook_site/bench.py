"""The benchmark: times taken in Chromium, from the tap until the result is saved and painted."""

from statistics import median

from playwright.sync_api import Page

from scarbook.play.step import Done, step
from scarbook.rules import GAMES, rule_set
from scarbook.saves.campaign import new_campaign, write_save
from scarbook.widgets import Command
from scarbook_site.driving import READY, site_in_chromium

_RUNS = 5
_CHARACTERS = 60
# Wounds that keep each game's clock busy for as long as its rules allow.
_WOUNDING: dict[str, list[Command]] = {
    "scion": [{"do": "hit", "box": box} for box in ("bruised", "injured", "maimed")],
    "rule_of_three": [
        {"do": "set_points", "life": 1, "sanity": 1, "prestige": 1},
        {"do": "add_wound", "row": 1, "duration": 9},
    ],
    "firefight": [
        {"do": "hit", "location": "left_arm", "severity": "critical", "d6": 6},
        {"do": "hit", "location": "left_leg", "severity": "serious", "d6": 6},
        {"do": "treat"},
    ],
    "servants": [{"do": "set_hp", "hp": -40}, {"do": "intensive_care"}],
}
_TIME_A_TAP = """(button) => new Promise((done) => {
  const start = performance.now();
  const html = document.documentElement;
  new MutationObserver(() => {
    if (!html.hasAttribute("data-busy")) requestAnimationFrame(() => done(performance.now() - start));
  }).observe(html, { attributeFilter: ["data-busy"] });
  button.click();
})"""


def run_benchmark() -> None:
    with site_in_chromium() as (browser, address):
        print(f"Chromium {browser.version}; medians of {_RUNS}")
        for game in GAMES:
            page = browser.new_page(viewport={"width": 390, "height": 844}, locale="en")
            page.goto(address)
            page.evaluate(
                "(save) => localStorage.setItem('scarbook:/:party:bench', save)", _wounded_party(game)
            )
            page.goto(f"{address}#party=bench&screen=time")
            page.wait_for_selector(READY)
            milliseconds = median(_skip_a_year(page) for _run in range(_RUNS))
            print(f"A year for {_CHARACTERS} wounded characters, {game}: {milliseconds:.0f} ms")
            page.close()


def _wounded_party(game: str) -> str:
    party = rule_set(game).new_party("Benchmark")
    for number in range(_CHARACTERS):
        name = f"Hero {number}"
        # A minute apart, so that no two share a deadline.
        waiting: Command = {"do": "skip", "amount": 1, "unit": "minutes"}
        for command in ({"do": "add_character", "name": name}, *_WOUNDING[game], waiting):
            result = step(party, {**command, "who": name})
            if not isinstance(result, Done):
                raise RuntimeError(f"The benchmark's party stops at {command}")
            party = result.party
    return write_save(new_campaign(party))


def _skip_a_year(page: Page) -> float:
    page.get_by_role("button", name="Other…").click()
    page.get_by_role("textbox", name="How much").fill("365")
    page.get_by_role("radio", name="Days").click()
    for switch in page.get_by_role("switch", name="Leave rolls").all():
        switch.check()
    page.wait_for_selector(READY)
    milliseconds: float = page.get_by_role("button", name="Apply").evaluate(_TIME_A_TAP)
    page.get_by_text("Nobody needs help").wait_for()
    page.locator("header").get_by_role("button", name="Undo").click()
    page.wait_for_selector(READY)
    return milliseconds
