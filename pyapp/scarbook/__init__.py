"""Scarbook's rules and words. Pure Python: it runs in the browser and in plain CPython alike."""
