"""Wick: everyone carries a flame through the dark. Gusts dim it, hours rekindle it, and at 0 it is out."""

from scarbook_wick.ruleset import RULES

__all__ = ["RULES"]
