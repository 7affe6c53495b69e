"""The time from a click until its result is painted."""

from collections.abc import Sequence
from random import Random
from statistics import median, quantiles
from typing import NamedTuple

from playwright.sync_api import Locator

from scarbook_site.bench.parties import SAVE_KEY
from scarbook_site.driving import READY

# The page saves and draws Python's reply as soon as it has it, before anything else can run. A message
# posted from the next animation frame arrives when that frame has been laid out and painted.
_TIME_A_CLICK = """(button) => new Promise((done) => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data: waited }) => done([performance.now() - start, waited]);
  const onReply = (drawn = performance.now()) =>
    requestAnimationFrame(() => port2.postMessage(performance.now() - drawn));
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (request) {
    Worker.prototype.postMessage = postMessage;
    const heard = ({ data }) => {
      if (data.type !== "reply") return;
      this.removeEventListener("message", heard);
      onReply();
    };
    this.addEventListener("message", heard);
    postMessage.call(this, request);
  };
  setTimeout(() => done(null), 60000);
  const start = performance.now();
  button.click();
})"""
_REVISION = f"localStorage[{SAVE_KEY!r}].slice(0, 40)"
# The frames of the tap before are done by then.
_PAUSE_MS = 100
_FRAME_MS = 1000 / 60
_UNTIL_A_DIALOG_HAS_RISEN = """async () => {
  await Promise.all(document.querySelector("dialog").getAnimations().map((one) => one.finished));
}"""
_chance = Random(0)


class Tap(NamedTuple):
    """In milliseconds. ``work`` leaves out the wait for the next frame, which is a matter of chance."""

    painted: float
    work: float


def timed(button: Locator) -> Tap:
    button.page.wait_for_selector(READY)
    button.page.evaluate(_UNTIL_A_DIALOG_HAS_RISEN)
    # After a fixed pause, a tap would always meet the same moment between two frames, and that favours some.
    button.page.wait_for_timeout(_PAUSE_MS + _chance.uniform(0, _FRAME_MS))
    if (times := button.evaluate(_TIME_A_CLICK)) is None:
        raise RuntimeError(f"A tap on {button} asked Python nothing")
    painted, waited = times
    return Tap(painted, painted - waited)


def timed_change(button: Locator) -> Tap:
    """For a tap that has to save something."""
    before = button.page.evaluate(_REVISION)
    tap = timed(button)
    if button.page.evaluate(_REVISION) == before:
        raise RuntimeError(f"A tap on {button} saved nothing")
    return tap


def slow(times: Sequence[float]) -> float:
    """95% are within this."""
    return quantiles(times, n=20, method="inclusive")[-1]


def figures(times: Sequence[float]) -> str:
    return f"median {median(times):.0f} ms, 95% {slow(times):.0f} ms"


def verdict(figure: float, target: float) -> str:
    return f"target {target:,}: {'met' if round(figure, 2) <= target else 'MISSED'}"


def against(own: float, other: float, name: str, target: float | None) -> str:
    both = f"{own:.1f} ms; {name} {other:.1f} ms; {own / other:.2f} ×"
    return f"{both}, {verdict(own / other, target)}" if target else both
