"""How a form looks: its heading, the order of its fields, and what is said beside them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from scarbook.widgets import Action, Widget, columns, section
from scarbook.widgets.base import widget
from scarbook.words import Text, Words, _

APPLY = _("Apply")


class FormLayout:
    """The part of a ``Form`` that asks nothing. A field's ``name`` has to have been asked for already.

    ``missing`` and ``problems`` hold, by field, the request for an answer and what is wrong with one.
    """

    def __init__(self) -> None:
        self.title: Words = ""
        self.submit: Text | None = APPLY
        self.danger = False
        # A pad keeps its fields, its own number keys and its preview in view together.
        self.is_pad = False
        # What a dialog that only answers a question shows in the place of a preview.
        self.verdict: list[Widget] = []
        # A second way to submit, beside the dialog's own button.
        self.also: Widget | None = None
        self.widgets: list[Widget] = []
        self.fields: dict[str, Widget] = {}
        self.missing: dict[str, Text] = {}
        self.problems: dict[str, Text] = {}
        self.warnings: list[Text] = []
        # What the shell does once the command has applied, such as opening the next dialog.
        self.then: Action | None = None

    @property
    def missing_rolls(self) -> list[str]:
        """The names of the rolls that have no answer yet."""
        return [name for name in self.missing if self.fields.get(name, {}).get("type") == "roll"]

    def heading(self, title: Words, submit: Text | None = APPLY, *, danger: bool = False) -> None:
        """Name the dialog and its button. A dialog with no button is a menu."""
        self.title, self.submit, self.danger = title, submit, danger

    def show(self, *widgets: Widget) -> None:
        """Put widgets below the fields asked so far."""
        self.widgets.extend(widgets)

    def warn(self, warning: Text) -> None:
        """Advise against the command in its preview, without refusing it."""
        self.warnings.append(warning)

    def reject(self, name: str, reason: Text) -> None:
        """Mark an answer as bad, for a reason that its question could not know."""
        if name not in self.missing:
            self.problems.setdefault(name, reason)

    def focus(self, name: str) -> None:
        """Start with the keyboard on this field, if it is empty."""
        self.fields[name]["focus"] = True

    def hint(self, name: str, hint: Words) -> None:
        """Put a line under a field that depends on the field's own answer."""
        self.fields[name]["hint"] = hint

    def suggest(self, name: str, answer: object) -> None:
        """The page starts with this answer, though a script has to give one."""
        self.fields[name] |= {"value": answer, "suggested": True}

    def resets(self, name: str, *others: str) -> None:
        """Changing one field makes the dialog forget what was entered in others, whose defaults follow it."""
        self.fields[name]["resets"] = others

    def type_with(self, name: str, *letters: Words) -> None:
        """On a pad, this text is typed on the number keys and these further ones."""
        self.fields[name]["letters"] = letters

    def left_to_die(self, name: str, roll: str, landed: str | None) -> None:
        """The choice has an option, named like the field ``roll``, that leaves it to that roll.

        A pad shows one key for both, and marks the option on which the die has ``landed``.
        """
        self.fields[name] |= {"die": roll, "landed": landed, "resets": (roll,)}

    def as_tick(
        self, name: str, details: Sequence[Words], remarks: Sequence[Words] = (), *, beside: str | None = None
    ) -> None:
        """Draw a switch that leaves something out as a line of a list, which is ticked while it is off.

        ``beside`` is a short choice, asked last, that moves into the same line.
        """
        lines = {"details": [one for one in details if one], "doubts": list(remarks)}
        self.fields[name] |= {"type": "tick", **lines, "children": [self.fields[beside]] if beside else []}
        if beside:
            self.widgets.pop()

    @contextmanager
    def folded(self, title: Words) -> Iterator[None]:
        """Put the fields asked inside away under a heading, unless one of them has a problem."""
        start, known = len(self.widgets), len(self.problems) + len(self.missing)
        try:
            yield
        finally:
            opened = len(self.problems) + len(self.missing) > known
            self.widgets[start:] = [section(title, self.widgets[start:], folded=True, opened=opened)]

    @contextmanager
    def side_by_side(self) -> Iterator[None]:
        """Put the fields asked inside on one line."""
        start = len(self.widgets)
        try:
            yield
        finally:
            self.widgets[start:] = [columns(self.widgets[start:])]

    def _field(self, kind: str, name: str, label: Words, **properties: object) -> None:
        self.fields[name] = widget(kind, name=name, label=label, **properties)
        self.widgets.append(self.fields[name])
