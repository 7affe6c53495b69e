"""The games. Each is a package with a ``RULES`` object, and none imports another."""

from importlib import import_module

from scarbook.play.ruleset import AnyRuleSet

GAMES = ("scion", "rule_of_three", "firefight", "servants")


def rule_set(key: str) -> AnyRuleSet:
    """The game with this package name, imported on first use. Raises ``KeyError`` if there is none."""
    if key not in GAMES:
        raise KeyError(key)
    rules: AnyRuleSet = import_module(f"{__name__}.{key}").RULES
    return rules
