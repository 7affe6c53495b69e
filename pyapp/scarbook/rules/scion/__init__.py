"""Injury conditions for Scion, second edition."""

from scarbook.rules.scion.boxes import bruised_boxes
from scarbook.rules.scion.ruleset import RULES

__all__ = ["RULES", "bruised_boxes"]
