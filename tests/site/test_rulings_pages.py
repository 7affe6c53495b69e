from scarbook_site.rulings_pages import rulings_pages


def test_the_rulings_pages_are_those_that_the_declarations_give():
    stale = [path.name for path, page in rulings_pages().items() if path.read_text(encoding="utf-8") != page]
    assert not stale, "Run: python build.py rulings"
