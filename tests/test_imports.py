"""Imports run one way, and games keep to themselves."""

import ast
from pathlib import Path

import scarbook

PACKAGE = Path(scarbook.__file__).parent
LAYERS = ["words", "widgets", "play", "pack", "rules", "saves", "script", "screens", "app"]


def imports():
    for path in PACKAGE.rglob("*.py"):
        module = path.relative_to(PACKAGE).with_suffix("").parts
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom):
                yield from ((module, f"{node.module}.{alias.name}".split(".")) for alias in node.names)
            elif isinstance(node, ast.Import):
                yield from ((module, alias.name.split(".")) for alias in node.names)


def test_no_layer_imports_one_above_it():
    own = [(module, name) for module, name in imports() if name[0] == "scarbook"]
    assert len(own) > 100
    assert [(module, name) for module, name in own if LAYERS.index(name[1]) > LAYERS.index(module[0])] == []


def test_only_a_game_imports_its_own_modules():
    games = {folder.name for folder in (PACKAGE / "rules").iterdir() if (folder / "ruleset.py").exists()}
    into_games = [
        (module, name) for module, name in imports() if name[:2] == ["scarbook", "rules"] and name[2] in games
    ]
    assert into_games
    assert [(module, name) for module, name in into_games if module[:2] != ("rules", name[2])] == []


def test_the_rules_know_nothing_of_the_browser_or_the_build():
    assert [name for _module, name in imports() if name[0] in {"js", "pyodide", "scarbook_site"}] == []
