"""The rolls that have fallen and are not used yet, as the store keeps them beside a party."""

from contextlib import suppress
from dataclasses import dataclass

from scarbook.play.dice import Dice
from scarbook.play.dice.tray import Tray
from scarbook.play.history.entries import compact_json
from scarbook.saves.format.bounded import read_json
from scarbook.saves.format.state import load

_MOST_KEYS = 400
_MOST_ROLLS_OF_A_KEY = 200


@dataclass
class _Stored:
    lying: dict[str, list[list[int]]]
    on_show: list[str]


def read_tray(text: str, dice: Dice | None) -> Tray:
    with suppress(ValueError):
        if text:
            return Tray(dice, **vars(load(_Stored, read_json(text))))
    return Tray(dice, {}, ())


def write_tray(tray: Tray) -> str | None:
    """``None`` for an empty one."""
    latest = list(tray.lying.items())[-_MOST_KEYS:]
    lying = {key: rolls[:_MOST_ROLLS_OF_A_KEY] for key, rolls in latest if rolls}
    return compact_json({"lying": lying, "on_show": sorted(tray.on_show & lying.keys())}) if lying else None
