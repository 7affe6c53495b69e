"""The benchmark: times taken in Chromium, from the tap until the result is saved and painted."""

from statistics import median, quantiles
from typing import Any

from playwright.sync_api import Browser, Page

from scarbook.play.history import LOG_ENTRIES
from scarbook.play.party import AnyParty
from scarbook.play.step import Done, step
from scarbook.rules import GAMES, rule_set
from scarbook.saves.campaign import Campaign, new_campaign, write_save
from scarbook.widgets import Command
from scarbook_site.driving import READY, site_in_chromium

_RUNS = 5
_TAPS = 40
_PARTY_SIZES = (12, 120)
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
        print(f"Chromium {browser.version}")
        for game in GAMES:
            for size in _PARTY_SIZES:
                with _opened(browser, address, _with_full_history(_wounded(game, size)), "party") as page:
                    times = [
                        page.locator("header").get_by_role("button", name=name).evaluate(_TIME_A_TAP)
                        for name in ("Undo", "Redo") * (_TAPS // 2)
                    ]
                figures = f"median {median(times):.0f} ms, 95% {quantiles(times, n=20)[-1]:.0f} ms"
                print(f"A tap with {size} wounded characters, {game}: {figures}")
            with _opened(browser, address, _wounded(game, _CHARACTERS), "time") as page:
                milliseconds = median(_skip_a_year(page) for _run in range(_RUNS))
            print(f"A year for {_CHARACTERS} wounded characters, {game}: median {milliseconds:.0f} ms")


def _opened(browser: Browser, address: str, campaign: Campaign, screen: str) -> Page:
    page = browser.new_page(viewport={"width": 390, "height": 844}, locale="en")
    page.goto(f"{address}licenses.txt")
    page.evaluate("(save) => localStorage.setItem('scarbook:/:party:bench', save)", write_save(campaign))
    page.goto(f"{address}#party=bench&screen={screen}")
    page.wait_for_selector(f'{READY}[data-offline="ready"]')
    return page


def _wounded(game: str, size: int) -> Campaign:
    party = rule_set(game).new_party("Benchmark")
    for number in range(size):
        name = f"Hero {number}"
        # A minute apart, so that no two share a deadline.
        waiting: Command = {"do": "skip", "amount": 1, "unit": "minutes"}
        for command in ({"do": "add_character", "name": name}, *_WOUNDING[game], waiting):
            party = _done(party, {**command, "who": name}).party
    return new_campaign(party)


def _with_full_history(campaign: Campaign) -> Campaign:
    for number in range(LOG_ENTRIES):
        done = _done(campaign.party, {"do": "edit_character", "who": "Hero 0", "notes": f"Note {number}"})
        campaign = campaign.after(done.party, done.facts)
    return campaign


def _done(party: AnyParty, command: Command) -> Done[Any, Any]:
    result = step(party, command)
    if not isinstance(result, Done):
        raise RuntimeError(f"The benchmark's party stops at {command}")
    return result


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
