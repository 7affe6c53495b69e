"""Install /in/wheels with micropip, as a browser would, and write them out as bytecode."""

import ast
import marshal
import site
import sys
import zipfile
from importlib.util import MAGIC_NUMBER, source_hash
from pathlib import Path

OURS = ("scarbook", "dacite", "chardet", "xlsx2csv", "tomlkit")
_UNCHECKED_HASH = (1).to_bytes(4, "little")


def drop_types(node: ast.AST) -> None:
    """Looks only at statements, which are a small part of the tree."""
    if isinstance(node, ast.FunctionDef):
        node.returns, takes = None, node.args
        for one in filter(
            None, [*takes.posonlyargs, *takes.args, takes.vararg, *takes.kwonlyargs, takes.kwarg]
        ):
            one.annotation = None
    for block in ("body", "orelse", "handlers", "finalbody", "cases"):
        for child in getattr(node, block, ()):
            drop_types(child)


def bytecode(source: bytes, name: Path) -> bytes:
    """Docstrings and the types of functions only take up room, but a pack may rely on its own."""
    tree, is_ours = ast.parse(source, name), name.parts[0].removesuffix(".py") in OURS
    if name.parts[0] == "scarbook":
        drop_types(tree)
    code = compile(tree, name, "exec", dont_inherit=True, optimize=2 if is_ours else 0)
    return MAGIC_NUMBER + _UNCHECKED_HASH + source_hash(source) + marshal.dumps(code)


async def main() -> None:
    with zipfile.ZipFile(next(Path().glob("micropip-*.whl"))) as archive:
        archive.extractall("/installer")
    sys.path.append("/installer")
    import micropip

    await micropip.install([f"emfs:{wheel}" for wheel in sorted(Path("/in/wheels").iterdir())], deps=False)

    installed = Path(site.getsitepackages()[0])
    for path in sorted(installed.rglob("*")):
        name = path.relative_to(installed)
        if path.is_dir() or name.parts[0].endswith(".dist-info"):
            continue
        target = "/out" / name
        target.parent.mkdir(parents=True, exist_ok=True)
        if path.suffix == ".py":
            Path(f"{target}c").write_bytes(bytecode(path.read_bytes(), name))
        else:
            target.write_bytes(path.read_bytes())
