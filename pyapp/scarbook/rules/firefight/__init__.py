"""House rules for firefights in Cyberpunk 2020: stress, hit locations, and wounds that worsen."""

from scarbook.rules.firefight.formulas import carry, lift, severity, stress_penalty
from scarbook.rules.firefight.ruleset import RULES

__all__ = ["RULES", "carry", "lift", "severity", "stress_penalty"]
