"""How a game changes what it keeps in a save, without a new format for every other game."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

Convert: TypeAlias = Callable[[dict[str, Any]], dict[str, Any]]


class Migration(NamedTuple):
    """From one release's plain data to the next one's. What is not given stays as it is.

    ``sheet`` is applied to every character and preset, in every state that undo or redo can reach.
    """

    sheet: Convert = dict
    shared: Convert = dict
    settings: Convert = dict
