import pytest
from playwright.sync_api import expect

from tests.browser.caching import expect_cached, visit

pytestmark = pytest.mark.offline

DEMO = "#demo=rule_of_three"
ROLL_TEN = """async (route) => {
    const { ask } = await import("./main.js");
    const roll = () => ask({ op: "roll", route, command: { do: "hit", who: 1, d100: "roll" } });
    return (await Promise.all(Array.from({ length: 10 }, roll))).map(({ rolled }) => rolled.d100[0]);
}"""
# Overwrites the part of the snapshot where Python keeps its own data.
DAMAGE = """async (mendChecksum) => {
    const cache = await caches.open((await caches.keys())[0]);
    const kept = await cache.match("snapshot");
    const image = new Uint8Array(await kept.arrayBuffer()).fill(7, 1e6, 9e6);
    const headers = new Headers(kept.headers);
    const checksum = new Uint32Array(await crypto.subtle.digest("SHA-256", image)).join();
    if (mendChecksum) headers.set("Checksum", checksum);
    await cache.put("snapshot", new Response(image, { headers }));
}"""


def started_from_snapshot(page):
    return page.workers[0].evaluate("Boolean(pyodide._api.config._loadSnapshot)")


def test_return_visits_start_from_a_snapshot_and_their_dice_differ(page, server):
    visit(page, server.url + DEMO)
    assert not started_from_snapshot(page)
    rolls = []
    for _start in range(2):
        page.reload()
        expect(page.locator("html")).to_have_attribute("data-engine", "ready")
        rolls.append(page.evaluate(ROLL_TEN, DEMO))
        assert started_from_snapshot(page)
    assert rolls[0] != rolls[1]
    assert all(1 <= face <= 100 for faces in rolls for face in faces)


def test_a_snapshot_that_fails_costs_a_normal_start_and_after_two_failures_none_is_made(page, server):
    visit(page, server.url + DEMO)
    for passes_its_checksum, is_made_anew in ((False, True), (True, False)):
        page.evaluate(DAMAGE, passes_its_checksum)
        page.reload()
        expect_cached(page)
        assert not started_from_snapshot(page)
        assert len(page.evaluate(ROLL_TEN, DEMO)) == 10
        assert page.evaluate("async () => Boolean(await caches.match('snapshot'))") == is_made_anew
