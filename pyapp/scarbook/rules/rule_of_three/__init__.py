"""The Rule of Three, a module for How to be a Hero: Life, Sanity and Prestige."""

# mypy: implicit-reexport
# ruff: noqa: F401

from .formulas import (
    care_points,
    fixed_damage,
    max_spread,
    points_to_spend,
    rolled_damage,
    sleep_points,
    temporary_hours,
    wound_for_roll,
)
from .ruleset import RULES
