"""Scripts for the snapshot's tests in all three engines, and a snapshot to speed up the other tests."""

from tests.browser.caching import visit
from tests.browser.hosting import BLANK

DEMO = "#demo=rule_of_three"
ROLL_TEN = """async (route) => {
    const { ask } = await import("./main.js");
    // An unused roll would come again, so each is for another wound, and the earlier ones are forgotten.
    for (const key of Object.keys(localStorage)) if (key.includes(":thrown:")) localStorage.removeItem(key);
    const command = { do: "hit", who: 1, d100: "roll" };
    const roll = (_, wound) => ask({ op: "roll", route, command: { ...command, wound } });
    return (await Promise.all(Array.from({ length: 10 }, roll))).map(({ rolled }) => rolled.d100[0]);
}"""
# Overwrites the part of the snapshot where Python keeps its own data.
DAMAGE = """async (mendChecksum) => {
    const cache = await caches.open((await caches.keys())[0]);
    const kept = await cache.match("snapshot");
    const memory = new Uint8Array(await kept.arrayBuffer()).fill(7, 1e6, 9e6);
    const headers = new Headers(kept.headers);
    const checksum = new Uint32Array(await crypto.subtle.digest("SHA-256", memory)).join();
    if (mendChecksum) headers.set("Checksum", checksum);
    await cache.put("snapshot", new Response(memory, { headers }));
}"""
IS_RESTORED = "performance.getEntriesByName('snapshot restored').length > 0"
MAKE_NO_SNAPSHOT = """{
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
        if (message.snapshot?.job === "make") throw Error("Not in this test");
        postMessage.call(this, message);
    };
}"""
# Once a worker has begun to restore, the page hears no more of it.
HANG_THE_RESTORE = """{
    const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
    Object.defineProperty(Worker.prototype, "onmessage", { set(listener) {
        let hangs = false;
        set.call(this, (event) => {
            if (!hangs) listener(event);
            if (event.data.type === "restoring") hangs = window.hangs = true;
        });
    } });
}"""
_TAKE = """async () => {
    const [cache, kept] = [(await caches.keys())[0], await caches.match("snapshot")];
    const href = URL.createObjectURL(await kept.blob());
    Object.assign(document.createElement("a"), { href, download: "snapshot" }).click();
    return [cache, [...kept.headers]];
}"""
# From a file, since Playwright would keep a copy of so large a response.
_PUT = """async (picker, [cache, headers]) =>
    (await caches.open(cache)).put("snapshot", new Response(picker.files[0], { headers }))"""


class Snapshot:
    """Made by the app on one device, to be put on others."""

    def __init__(self, page, server, file):
        visit(page, server.url)
        with page.expect_download() as download:
            self._place = page.evaluate(_TAKE)
        download.value.save_as(file)
        self._file = file

    def give_to(self, page, server):
        page.goto(server.url + BLANK)
        page.set_input_files("input", self._file)
        page.eval_on_selector("input", _PUT, self._place)
