import pytest
from playwright.sync_api import expect

from scarbook.screens.shell import WORDS
from scarbook_site import paths
from tests.browser.hosting import Trickle, answer, status

DEMO = "#demo=scion"

# Drives engine.js without the app's own page script.
START = """async () => {
    const { startEngine } = await import("./engine.js");
    window.fractions = [];
    window.outcome = startEngine((fraction) => fractions.push(fraction)).then(
        (ask) => (window.ask = ask, "ready"),
        (error) => `${error.reason}: ${error.message}`,
    );
}"""


def expect_engine(page, state):
    expect(page.locator("html")).to_have_attribute("data-engine", state)


def start_bare_engine(page, server):
    server.faults["/main.js"] = answer(b"", "text/javascript")
    for module in ("engine.js", "build.js", "kept-widgets.js"):
        server.faults[f"/{module}"] = answer((paths.WEB / module).read_bytes(), "text/javascript")
    page.goto(server.url)
    page.evaluate(START)


def wait_for_progress(page, fraction):
    page.wait_for_function("(least) => document.querySelector('progress')?.position >= least", arg=fraction)


def test_progress_follows_the_download_which_may_be_slow_so_long_as_it_moves(page, server):
    wasm = server.faults[".wasm"] = Trickle(parts=4)
    page.clock.install()
    page.goto(server.url + DEMO)
    for reached in (0.28, 0.43, 0.58):
        wasm.let_through()
        wait_for_progress(page, reached)
        page.clock.run_for(30_000)
        expect_engine(page, "starting")
        assert page.locator("progress").evaluate("(bar) => bar.position") < reached + 0.15
    wasm.let_through()
    expect(page.locator("[data-card]").first).to_be_visible()
    expect_engine(page, "ready")
    expect(page.locator("progress")).to_be_hidden()


def test_a_hung_download_times_out(page, server):
    wasm = server.faults[".wasm"] = Trickle(parts=2)
    page.clock.install()
    page.goto(server.url + DEMO)
    wasm.let_through()
    wait_for_progress(page, 0.45)
    for _ in range(10):  # The last bytes sent may still be arriving, and each renews the engine's patience.
        page.clock.run_for(60_000)
    expect_engine(page, "failed")
    expect(page.locator("[data-failure]")).to_contain_text("no progress")


def test_a_failed_start_says_why_and_can_be_tried_again(page, server):
    server.faults[".wasm"] = status(503)
    page.goto(server.url + DEMO)
    expect_engine(page, "failed")
    expect(page.locator("[data-failure]")).to_contain_text("pyodide.asm.wasm: HTTP 503")

    server.faults.clear()
    page.get_by_role("button", name="Try again").click()
    expect_engine(page, "ready")
    expect(page.locator("[data-card]").first).to_be_visible()
    expect(page.locator("[data-failure]")).to_be_hidden()


@pytest.mark.parametrize(
    ("file", "fault", "reason", "detail"),
    [
        ("/worker.js", status(404), "download", "worker.js"),
        ("/app.bin", status(404), "download", "app.bin: HTTP 404"),
        ("/python_stdlib.bin", answer(b"<p>Not here", "text/html"), "download", "11 bytes instead of"),
        ("/worker.js", answer(b"throw Error('broken')", "text/javascript"), "crash", "broken"),
    ],
)
def test_the_engine_names_what_failed_and_starts_once_that_is_mended(
    page, server, file, fault, reason, detail
):
    server.faults[file] = fault
    start_bare_engine(page, server)
    outcome = page.evaluate("outcome")
    assert outcome.startswith(reason)
    assert detail in outcome

    del server.faults[file]
    page.evaluate(START)
    assert page.evaluate("outcome") == "ready"
    fractions = page.evaluate("fractions")
    assert fractions == sorted(fractions)
    assert fractions[-1] == 1


def test_a_browser_without_webassembly_is_unsupported(page, server):
    page.add_init_script("delete globalThis.WebAssembly")
    start_bare_engine(page, server)
    assert page.evaluate("outcome").startswith("unsupported")


def test_a_runtime_that_does_not_compile_is_reported_at_once(page, server, site):
    size = next(site.glob("runtime/*/*.wasm")).stat().st_size
    server.faults[".wasm"] = answer(bytes(size), "application/wasm")
    start_bare_engine(page, server)
    assert page.evaluate("outcome").startswith("unsupported")


def test_a_host_need_not_know_the_type_of_webassembly(page, server, site):
    wasm = next(site.glob("runtime/*/*.wasm")).read_bytes()
    server.faults[".wasm"] = answer(wasm, "application/octet-stream")
    start_bare_engine(page, server)
    assert page.evaluate("outcome") == "ready"


def test_calls_are_rejected_once_the_worker_has_died(page, server):
    start_bare_engine(page, server)
    assert page.evaluate("outcome") == "ready"
    page.workers[0].evaluate("self.onmessage = () => { throw Error('out of memory') }; null")
    for _ in range(2):
        assert (
            page.evaluate("ask('{}').catch((error) => `${error.name} ${error.reason}`)")
            == "EngineError crash"
        )


def test_opened_as_a_file_the_page_says_how_to_serve_it(page, site):
    page.goto((site / "index.html").as_uri())
    advice = page.locator("#open-as-file")
    expect(advice).to_be_visible()
    expect(advice).to_contain_text(WORDS["open_as_file"].render("en"))
