"""An action's fields: asking for them, and telling the answers."""

from collections.abc import Container, Mapping
from contextlib import nullcontext
from typing import Any

from scarbook.gamefile import phrases
from scarbook.gamefile.action import AMOUNT, Action
from scarbook.gamefile.fields import Field
from scarbook.gamefile.formulas.formula import EMPTY
from scarbook.gamefile.formulas.scope import in_words
from scarbook.gamefile.game import Game
from scarbook.gamefile.locations import LOCATION
from scarbook.gamefile.view import View
from scarbook.gamefile.words import _
from scarbook.pack import (
    Argument,
    Form,
    Joined,
    Text,
    listed,
)


def ask_fields(game: Game, action: Action, form: Form, view: View) -> dict[str, Any]:
    """The folded ones come last."""
    given = dict(view.given)
    for is_folded in (False, True):
        fields = [one for one in action.fields.values() if one.is_folded is is_folded]
        known = len(form.fields)
        with form.folded(_("More")) if is_folded and fields else nullcontext():
            for field in fields:
                given[field.name] = _ask(game, field, form, view.with_given(given))
                if field.is_optional:
                    typed = form.answers.get(field.name) if field.name in form.fields else None
                    given[f"has_{field.name}"] = bool(given[field.name]) or str(typed).strip() == "0"
        if is_folded and fields and len(form.fields) == known:
            form.widgets.pop()
    return given


def _ask(game: Game, field: Field, form: Form, view: View) -> Any:
    if not (field.when(view) or form.describes_attack):
        return EMPTY[field.kind] if field.default is None else field.usual(view)
    locations = game.layout.locations
    if field.name == LOCATION and locations and field.style == "choice" and field.needs_an_answer:
        return locations.ask(form)
    return field.ask(
        form, view, field.name, field.label, None if field.needs_an_answer else field.usual(view)
    )


def attack_fields_of(actions: Mapping[str, Action]) -> set[str]:
    fields = actions["hit"].fields.values() if "hit" in actions else ()
    usual = ((one, one.style == "roll" or one.name == LOCATION) for one in fields)
    return {
        "formula",
        *(f"{one.name}_roll" for one in fields if one.style == "damage"),
        *(one.name for one, is_own in usual if not one.entry["per_target"].switch(default=is_own)),
    }


def told_answers(action: Action, view: View, title: Text, covered: Container[str]) -> Text:
    return listed(
        _told(field, view.given[name], title, is_alone=len(action.fields) == 1)
        for name, field in action.fields.items()
        if name not in covered and field.when(view)
    )


def _told(field: Field, answer: Any, title: Text, *, is_alone: bool) -> Argument:
    if field.style == "switch" and field.is_folded and field.default and field.default.constant:
        return "" if answer else Joined([field.label, phrases.NO], ": ")
    if field.style == "switch":
        return field.label if answer else ""
    if field.kind != "number":
        return in_words(field.answer, answer)
    if isinstance(label := field.buttons.get(answer), Text):
        return label
    if is_alone or field.name in (AMOUNT, "roll"):
        if not answer and field.is_optional:
            return ""
        if field.style == "roll":
            return phrases.ROLLED(total=answer)
        return answer if str(field.label) in str(title) else Joined([field.label, answer], " ")
    return Joined([field.label, answer], " ") if answer else ""
