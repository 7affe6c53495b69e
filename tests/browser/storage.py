"""Ways to get at the page's localStorage from outside."""

# In pieces, each half as long as the one before, because every write of megabytes takes its time.
_FILL = """([spare, dropCaches]) => {
  for (const key of Object.keys(localStorage)) {
    if (dropCaches && key.includes(":cache:")) localStorage.removeItem(key);
  }
  const add = (key, size) => {
    try { localStorage.setItem(key, (localStorage[key] ?? "") + "x".repeat(size)); } catch {}
  };
  add("neighbour", spare);
  for (let size = 2 ** 23; size >= 1; size /= 2) add(size > 64 ? `neighbour ${size}` : "neighbour", size);
  // A piece may have lacked room only for its key.
  for (let left = 200; left > 0; left--) add("neighbour", 1);
  localStorage.neighbour = localStorage.neighbour.slice(spare);
}"""
_EMPTY = """() => {
  for (const key of Object.keys(localStorage)) if (key.startsWith("neighbour")) localStorage.removeItem(key);
}"""


def fill_the_store(page, spare=0, *, drop_caches=True):
    """A neighbour on the same host takes all the room but ``spare`` characters."""
    page.evaluate(_FILL, [spare, drop_caches])


def take_the_filling_out(page):
    page.evaluate(_EMPTY)


def wait_for_the_cached_view(page):
    page.wait_for_function("() => Object.keys(localStorage).some((key) => key.endsWith('cache:home'))")
