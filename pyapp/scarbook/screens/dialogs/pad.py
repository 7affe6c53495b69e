"""The pad: a hit's form laid out to fit one screen, with number keys and the last attack on offer."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NotRequired, TypedDict

from scarbook.play.forms.form import Form
from scarbook.play.forms.notation import as_answered
from scarbook.widgets import Widget, button, fill, roll, section
from scarbook.words import Text, Words, _, dotted, listed

# A die with more sides is typed, since its faces would not fit as keys.
_MOST_FACES_AS_KEYS = 12


class Keypad(TypedDict):
    """The ``fields`` that the keys type into, the first by default. ``letters`` belong to ``spelled``."""

    fields: list[str]
    spelled: str | None
    letters: Sequence[Words]
    rolled_from_it: Sequence[str]
    # How the target is doing, for the room that the result will take.
    target: NotRequired[list[Widget]]


def as_pad(form: Form) -> tuple[list[Widget], Keypad]:
    """Every fold becomes a part of one."""
    body: list[Any] = []
    rare: list[Any] = []
    dice = {field["die"]: field for field in form.fields.values() if "die" in field}
    for widget in form.widgets:
        if widget.get("folded"):
            rare.append(widget)
        elif "die" in widget:
            body.append(_with_die_key(widget, form.fields.get(str(widget["die"]), {})))
        elif widget.get("name") not in dice:
            body.append(widget)
    typed = sorted(filter(_takes_keys, _flattened(body)), key=lambda field: "letters" in field)
    for field in typed:
        field["on_pad"] = True
    if rare:
        title = _("Attacker, and more") if "attacker" in form.fields else _("More")
        inside = [child for fold in reversed(rare) for child in fold["children"]]
        opened = any("problem" in field for field in _flattened(inside))
        # Above the dice that a hit calls for, so that it stays put when they appear.
        place = max((place + 1 for place, one in enumerate(body) if one["type"] != "roll"), default=0)
        body.insert(place, section(title, inside, folded=True, opened=opened) | {"key": "more"})
    spelled: Any = next((field for field in typed if "letters" in field), {})
    return body, Keypad(
        fields=[field["name"] for field in typed],
        spelled=spelled.get("name"),
        letters=spelled.get("letters", ()),
        rolled_from_it=spelled.get("resets", ()),
    )


def _flattened(widgets: Sequence[Any]) -> Iterator[Any]:
    for widget in widgets:
        yield from _flattened(widget["children"]) if widget["type"] == "columns" else [widget]


def _takes_keys(field: Any) -> bool:
    if field["type"] == "roll":
        size, sides, bonus = field["pool"]
        return bool("total" in field or size > 1 or bonus or sides > _MOST_FACES_AS_KEYS)
    return "letters" in field or (field.get("keys") == "numeric" and "signed" not in field)


def _with_die_key(choice: Any, die: Widget) -> Widget:
    name = choice["die"]
    rolling = {**fill(**{choice["name"]: name}), **roll(name)}
    key = button(dotted(_("Roll"), choice["label"]), rolling, "dices", style="icon")
    options = [option for option in choice["options"] if option["value"] != name]
    problem = {"problem": _("Pick one, or roll.")} if "problem" in die else {}
    return {**choice, "options": options, "key_to_roll": key, **problem}


def again_button(form: Form, attack: Mapping[str, Any]) -> Widget | None:
    """``form`` is filled in with ``attack``. No die is copied: the app throws again what it threw."""
    same, rolls = {}, []
    words: list[Any] = []
    for name, answer in attack.items():
        field: Any = form.fields.get(name)
        if field is None or name in form.problems:
            continue
        if field["type"] == "roll":
            rolls += [name] if isinstance(answer, list) else []
        elif name not in form.left_alone:
            same[name] = answer
            picked = (option["label"] for option in field.get("options", ()) if option["value"] == answer)
            words.append(
                field["label"] if answer is True else next(picked, None) or as_answered(field, answer)
            )
    if not same:
        return None
    action = {**fill(**same), **(roll(*rolls) if rolls else {})}
    # Two bare numbers would not say which is which.
    is_clear = sum(not isinstance(one, Text) for one in words) < 2
    label = _("Again: {attack}", attack=listed(words)) if is_clear else _("The same again")
    return button(label, action, "dices" if rolls else "rotate-ccw")
