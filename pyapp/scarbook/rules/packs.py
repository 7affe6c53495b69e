"""The packs that are installed beside Scarbook.

A site never runs this file: the build puts the list of the site's own packs in its place.
"""

from importlib.metadata import entry_points

PACKS: dict[str, str] = {
    entry.name: f"{entry.module}:{entry.attr or ''}" for entry in entry_points(group="scarbook.rules")
}
"""Where each pack's rule set is, as ``module:name``, by key."""
