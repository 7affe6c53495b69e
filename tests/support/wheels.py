"""Packs written straight into a wheel, sound or with any fault."""

from scarbook_site.files import under, zipped

GAME = """
from dataclasses import dataclass
from scarbook.pack import Catalogue, Face, RuleSet
from scarbook.widgets import button

@dataclass(frozen=True)
class Sheet:
    pass

class Game(RuleSet):
    key, title, sheet_type, commands = __name__, Catalogue(__name__)("Game"), Sheet, {}
    ask_sheet = unhurt = face = hurt = None

RULES = Game()
"""


def write_wheel(folder, name="cards", *, entry=None, metadata="", tag="py3-none-any", source=GAME, more=None):
    entry = f"{name} = {name}:RULES" if entry is None else entry
    info = {
        "METADATA": f"Metadata-Version: 2.4\nName: {name}\nVersion: 1.0\n{metadata}\n",
        "WHEEL": f"Wheel-Version: 1.0\nTag: {tag}\n",
        "entry_points.txt": f"[scarbook.rules]\n{entry}\n",
    }
    files = {f"{name}/__init__.py": source, **under(f"{name}-1.0.dist-info", info), **(more or {})}
    path = folder / f"{name}-1.0-{tag}.whl"
    path.write_bytes(zipped({name: text.encode() for name, text in files.items()}))
    return path
