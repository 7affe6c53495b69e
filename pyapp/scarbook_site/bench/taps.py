"""Taps, timed until their result is saved and painted."""

from statistics import median, quantiles

from playwright.sync_api import BrowserContext, Locator, Page

from scarbook_site.bench.parties import ROUTE, SAVE_KEY, WOUNDING, opened, play, with_full_history, wounded
from scarbook_site.driving import READY

_TAPS = 60
_SKIPS = 5
# What to pick and to type in each game's sheet for a hit that lands.
_HITS: dict[str, tuple[list[str], dict[str, str]]] = {
    "scion": ([], {}),
    "rule_of_three": ([], {"d100": "99"}),
    "firefight": (["Right leg"], {"damage": "2"}),
    "servants": ([], {"damage": "9"}),
}
# A message posted from an animation frame arrives once that frame has been laid out and painted.
_TIME_A_TAP = """(button) => new Promise((done) => {
  const html = document.documentElement;
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => done(performance.now() - start);
  const saved = localStorage.getItem("KEY");
  const observer = new MutationObserver(() => {
    if (localStorage.getItem("KEY") === saved) return;
    observer.disconnect();
    requestAnimationFrame(() => port2.postMessage(null));
  });
  observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  setTimeout(() => done(null), 30000);
  const start = performance.now();
  button.click();
})""".replace("KEY", SAVE_KEY)
_RUN_ALL = """async ([route, commands]) => {
  const { ask, newId } = await import("./main.js");
  for (const command of commands) {
    const { applied } = await ask({ op: "run", id: newId(), route, command });
    if (!applied) throw Error(JSON.stringify(command));
  }
}"""


def measure_taps(device: BrowserContext, address: str) -> None:
    for game in WOUNDING:
        slow = {}
        for size in (12, 120):
            with opened(device, address, with_full_history(wounded(game, size))) as page:
                times = _hits_and_undos(page, game)
            slow[size] = quantiles(times, n=20)[-1]
            print(f"A tap, {game}, {size} characters: median {median(times):.0f} ms, 95% {slow[size]:.0f} ms")
        print(f"A tap, {game}, 120 against 12 characters: {slow[120] / slow[12]:.1f} ×")


def measure_long_play(device: BrowserContext, address: str) -> None:
    for game in WOUNDING:
        with opened(device, address, wounded(game, 12)) as page:
            medians = []
            for count in (200, 4800):
                page.evaluate(_RUN_ALL, [ROUTE, play(game, count)])
                medians.append(median(_hits_and_undos(page, game)))
            heap = page.workers[0].evaluate("pyodide._module.HEAP8.length")
            save = page.evaluate("(key) => localStorage.getItem(key).length", SAVE_KEY)
        early, late = medians
        print(
            f"After 5,000 commands, {game}: a tap {late:.0f} ms; after 200, {early:.0f} ms;"
            f" {late / early:.2f} ×; heap {heap / 1e6:.0f} MB; save {save:,} characters"
        )


def measure_time_passing(device: BrowserContext, address: str) -> None:
    for game in WOUNDING:
        with opened(device, address, wounded(game, 60), "time") as page:
            milliseconds = median(_skip_a_year(page) for _run in range(_SKIPS))
        print(f"A year, {game}, 60 characters: median {milliseconds:.0f} ms")


def _hits_and_undos(page: Page, game: str) -> list[float]:
    choices, typed = _HITS[game]
    sheet = page.locator("dialog")
    times: list[float] = []
    while len(times) < _TAPS:
        page.locator("[data-card] .card-head > button").first.dispatch_event("click")
        for choice in choices:
            sheet.get_by_role("radio", name=choice).dispatch_event("click")
        for name, answer in typed.items():
            sheet.locator(f"#field-{name}").fill(answer)
        times += [_timed(sheet.locator(".sheet-foot > button").last), _timed(_undo(page))]
    return times


def _skip_a_year(page: Page) -> float:
    page.get_by_role("button", name="Other…").click()
    page.get_by_role("textbox", name="How much").fill("365")
    page.get_by_role("radio", name="Days").click()
    for switch in page.get_by_role("switch", name="Leave rolls").all():
        switch.check()
    milliseconds = _timed(page.get_by_role("button", name="Apply"))
    page.get_by_text("Nobody needs help").wait_for()
    _timed(_undo(page))
    return milliseconds


def _undo(page: Page) -> Locator:
    return page.locator("header button[aria-label^=Undo]")


def _timed(button: Locator) -> float:
    button.page.wait_for_selector(READY)
    button.page.wait_for_timeout(300)  # A finger is no quicker, and the sheet is still sliding.
    milliseconds: float | None = button.evaluate(_TIME_A_TAP)
    if milliseconds is None:
        raise RuntimeError(f"A tap on {button} saved nothing")
    return milliseconds
