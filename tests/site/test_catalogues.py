"""Every message in the source is translated, and the tool that keeps the catalogues loses nothing."""

import gettext
import io
from itertools import product

import pytest

from scarbook_site import catalogues, paths
from scarbook_site.catalogues import catalogue_path, forms, messages_in, placeholders, read_catalogue
from scarbook_site.cli import main
from scarbook_site.errors import BuildError

# Like any pack, the example need not follow when the app learns a language.
CATALOGUES = [
    *product(catalogues.translated_packages(), catalogues.LANGUAGES),
    *product([paths.ROOT / "docs/example-pack/scarbook_wick"], ["de", "ru"]),
]


@pytest.fixture(params=CATALOGUES, ids=lambda pair: f"{pair[0].name}-{pair[1]}")
def package_and_catalogue(request):
    package, language = request.param
    return package, read_catalogue(catalogue_path(package, language).read_bytes())


def keys(catalogue):
    return {(message.context, forms(message.id)) for message in catalogue if message.id}


def test_the_catalogue_holds_exactly_the_messages_of_the_source(package_and_catalogue):
    package, catalogue = package_and_catalogue
    assert keys(catalogue) == keys(messages_in(package)), "Run: python build.py messages"
    assert not catalogue.obsolete


def test_every_message_is_translated_in_every_form(package_and_catalogue):
    _, catalogue = package_and_catalogue
    unfinished = [
        message.id
        for message in catalogue
        if message.fuzzy
        or sum(map(bool, forms(message.string))) != (catalogue.num_plurals if message.pluralizable else 1)
    ]
    assert unfinished == []


def test_translations_keep_their_placeholders(package_and_catalogue):
    _, catalogue = package_and_catalogue
    differing = []
    for message in filter(lambda message: message.id, catalogue):
        english = forms(message.id)
        for index, text in enumerate(forms(message.string)):
            # A German singular may drop the number as the English does. Russian's also stands for 21.
            like_english = english if index == 0 and catalogue.num_plurals == 2 else english[-1:]
            if text and placeholders(text) not in map(placeholders, like_english):
                differing.append(text)
    assert differing == []


@pytest.fixture
def app(tmp_path):
    app = tmp_path / "app"
    (app / "rules/game").mkdir(parents=True)
    (app / "rules/game/__init__.py").write_text('_.plural_phrase("boxes", "{n} box", "{n} boxes")')
    (app / "screen.py").write_text('_("Undo {what}", what=_.within("noun", "Hit")); _.phrase("key", "Rest")')
    return app


def test_each_package_gets_its_own_messages(app):
    assert keys(messages_in(app, app)) == {(None, ("Undo {what}",)), ("noun", ("Hit",)), (None, ("Rest",))}
    assert keys(messages_in(app / "rules/game", app)) == {(None, ("{n} box", "{n} boxes"))}


def test_an_update_keeps_translations_drops_stale_entries_and_guesses_nothing(app):
    catalogues.update_catalogues(app=app)
    german = catalogue_path(app, "de")
    german.write_text(german.read_text().replace('msgstr ""\n\n', 'msgstr "Da"\n\n'))
    (app / "screen.py").write_text('_("Undo {what}"); _.within("noun", "Hits")')
    assert catalogues.update_catalogues("app", app)[german] == 1
    entries = {message.id: message.string for message in read_catalogue(german.read_bytes()) if message.id}
    assert entries == {"Undo {what}": "Da", "Hits": ""}
    assert "Date" not in german.read_text()


def test_a_compiled_russian_catalogue_has_three_plural_forms(app):
    catalogues.update_catalogues(app=app)
    source = catalogue_path(app / "rules/game", "ru").read_text()
    for index, word in enumerate(["клетка", "клетки", "клеток"]):
        source = source.replace(f'msgstr[{index}] ""', f'msgstr[{index}] "{word}"')
    russian = gettext.GNUTranslations(io.BytesIO(catalogues.compile_catalogue(source.encode())))
    assert [russian.ngettext("{n} box", "{n} boxes", n) for n in (21, 3, 11)] == [
        "клетка",
        "клетки",
        "клеток",
    ]


def test_an_unknown_package_is_refused_with_the_known_ones(app):
    with pytest.raises(BuildError, match="app, game"):
        catalogues.update_catalogues("chess", app)


def test_a_new_language_needs_only_its_code_and_a_translators_heading_is_kept(app, monkeypatch):
    monkeypatch.setattr(catalogues, "LANGUAGES", ["pl"])
    assert main(["messages", str(app / "rules/game")]) == 0
    polish = catalogue_path(app / "rules/game", "pl")
    assert polish.read_text().startswith("# Polish messages.\n")
    assert read_catalogue(polish.read_bytes()).num_plurals == 3
    polish.write_text(polish.read_text().replace("# Polish messages.", "# By Ola."))
    catalogues.update_catalogues(app=app)
    assert polish.read_text().startswith("# By Ola.\n")
