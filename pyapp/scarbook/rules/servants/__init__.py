"""Hit points, defences and actions from a Russian forum game after Fate/stay night."""

# mypy: implicit-reexport
# ruff: noqa: F401

from .formulas import action_modifier, after_intensive_day, after_week, dying_difficulty, is_alive, max_hp
from .ruleset import RULES
