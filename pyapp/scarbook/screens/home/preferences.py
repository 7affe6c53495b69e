"""How this device shows the app: its language, its theme, and whether the screen stays on."""

from collections.abc import Iterator, Mapping

from scarbook.widgets import Widget, button, columns, run, section
from scarbook.words import LANGUAGES, Words, _

# The first value is the default, but a language comes from the browser.
CHOICES: dict[str, tuple[Words, dict[str, Words]]] = {
    "language": (_("Language"), {**LANGUAGES}),
    "theme": (_("Theme"), {"dark": _("Dark"), "light": _.within("theme", "Light"), "system": _("Automatic")}),
    "awake": (_("Keep the screen on"), {"no": _("No"), "yes": _("Yes")}),
}


def preference_buttons(preferences: Mapping[str, str], *, can_stay_awake: bool) -> Iterator[Widget]:
    for name, (title, values) in CHOICES.items():
        if name != "awake" or can_stay_awake:
            current = preferences[name] if preferences[name] in values else next(iter(values))
            buttons = (
                button(label, run("prefer", **{name: value}), current=value == current)
                for value, label in values.items()
            )
            yield section(title, [columns(buttons)])
