"""Ways to get at the page's localStorage from outside."""


def fill_the_store(page, spare=0, *, drop_caches=True):
    """A neighbour on the same host takes all the room but ``spare`` characters."""
    page.evaluate(
        """([spare, dropCaches]) => {
          for (const key of Object.keys(localStorage)) {
            if (dropCaches && key.includes(":cache:")) localStorage.removeItem(key);
          }
          let size = 0;
          for (let step = 2 ** 23; step >= 1; step /= 2) {
            try { localStorage.setItem("neighbour", "x".repeat(size + step)); size += step; } catch {}
          }
          localStorage.setItem("neighbour", "x".repeat(Math.max(0, size - spare)));
        }""",
        [spare, drop_caches],
    )


def wait_for_the_cached_view(page):
    page.wait_for_function("() => Object.keys(localStorage).some((key) => key.endsWith('cache:home'))")
