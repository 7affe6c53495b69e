"""What every widget is: plain data with a type."""

from typing import Literal, TypeAlias

Widget: TypeAlias = dict[str, object]

Tone: TypeAlias = Literal["plain", "accent", "good", "mild", "serious", "grave", "blue", "violet"]
"""A colour. It only ever repeats what words or a shape already say."""


def widget(kind: str, **properties: object) -> Widget:
    """Leave out what is not set, since every view crosses from the worker and is stored.

    >>> widget("badge", label="Down", tone=None)
    {'type': 'badge', 'label': 'Down'}
    """
    made: Widget = {"type": kind}
    for name, value in properties.items():
        if value is not None and value is not False:
            made[name] = value
    return made
