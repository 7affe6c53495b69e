"""Scripts for the snapshot's tests, which run in all three engines."""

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
IS_RESTORED = "performance.getEntriesByName('snapshot restored').length > 0"
