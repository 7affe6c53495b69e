"""Builds and serves the Scarbook site. Never shipped to the browser."""

__version__ = "0.1.0"
