"""How this device shows the app: its language, its theme, and whether the screen stays on."""

from scarbook.play.form import Form
from scarbook.saves.shelf import Shelf
from scarbook.widgets import Widget, button, columns, run, section
from scarbook.words import LANGUAGES, Words, _

# Each is stored under its name. The first value is the default, but a language comes from the browser.
PREFERENCES: dict[str, tuple[Words, dict[str, Words]]] = {
    "language": (_("Language"), {**LANGUAGES}),
    "theme": (_("Theme"), {"dark": _("Dark"), "light": _.within("theme", "Light"), "system": _("Automatic")}),
    "awake": (_("Keep the screen on"), {"no": _("No"), "yes": _("Yes")}),
}


def preference(shelf: Shelf, name: str) -> str:
    values = PREFERENCES[name][1]
    return next((value for value in values if value == shelf.get(name)), next(iter(values)))


def preference_buttons(shelf: Shelf, language: str, *, can_stay_awake: bool) -> list[Widget]:
    current = {name: preference(shelf, name) for name in PREFERENCES} | {"language": language}
    return [
        section(
            title,
            [
                columns(
                    button(label, run("prefer", **{name: value}), current=value == current[name])
                    for value, label in values.items()
                )
            ],
        )
        for name, (title, values) in PREFERENCES.items()
        if name != "awake" or can_stay_awake
    ]


def ask_preferences(form: Form, shelf: Shelf) -> None:
    answers = {
        name: form.choice(name, title, values)
        for name, (title, values) in PREFERENCES.items()
        if name in form.answers
    }
    form.check()
    for name, value in answers.items():
        shelf.put(name, value)
