"""The Python names that docs/compatibility.md lists, and whether a signature still serves older callers."""

import importlib
import inspect
import re
from inspect import Parameter

from scarbook import pack, script
from scarbook_site import paths

# Only Scarbook calls these classes, so their arguments are private.
MADE_BY_SCARBOOK = {
    "Asked",
    "Campaign",
    "Character",
    "Done",
    "Form",
    "Given",
    "Party",
    "Refused",
    "Roll",
    "Table",
    "Text",
    "UnreadableSaveError",
}


def table(heading):
    """The rows under a heading of the page's tables. A cell is the list of its words in backticks."""
    page = (paths.ROOT / "docs/compatibility.md").read_text("utf-8")
    rows = page.split(f"\n| {heading} |")[1].split("\n\n")[0].splitlines()[2:]
    return [[re.findall(r"`(.+?)`", cell) for cell in row.split("|")[1:-1]] for row in rows]


def listed():
    """Every listed object by its dotted name. Raises ``AttributeError`` for one that is gone."""
    found = {}
    for (module,), names in table("Module"):
        found |= {f"{module}.{name}": getattr(importlib.import_module(module), name) for name in names}
    for (name,), members in table("Class"):
        kind = getattr(pack, name, None) or getattr(script, name)
        found |= {f"{name}.{member}": _member(kind, member) for member in members}
    return found


def _member(kind, name):
    if any(name in inspect.get_annotations(base) for base in kind.__mro__):
        return None
    set_in_init = {pack.Form: lambda: pack.Form({}), pack.Table: lambda: pack.Table(None, None)}
    return getattr(kind, name) if hasattr(kind, name) else getattr(set_in_init[kind](), name)


def arguments(name, thing):
    """A function's or class's arguments without their types, such as ``(low, high=...)``; else nothing."""
    is_callable = inspect.isfunction(thing) or inspect.isclass(thing)
    is_exempt = name.rpartition(".")[2] in MADE_BY_SCARBOOK or getattr(thing, "__module__", "") == "builtins"
    if not is_callable or is_exempt:
        return ""
    bare = [
        Parameter(one.name, one.kind, default=one.empty if one.default is one.empty else 0)
        for one in inspect.signature(thing).parameters.values()
    ]
    return str(inspect.Signature(bare)).replace("=0", "=...")


def still_serves(old, new):
    """Whether every call that suited the old arguments suits the new ones."""
    if not (old and new):
        return not old
    before, after = (
        [*inspect.signature(eval(f"lambda {one[1:-1]}: 0")).parameters.values()] for one in (old, new)
    )
    unmatched = {one.name: one for one in after}
    for place, was in enumerate(before):
        by_place = was.kind <= Parameter.VAR_POSITIONAL
        now = next(iter(after[place:]), None) if by_place else unmatched.get(was.name)
        if now is None or (was.default is not was.empty and now.default is now.empty):
            return False
        widened = now.kind == Parameter.POSITIONAL_OR_KEYWORD and not _is_variadic(was)
        if not (now.kind == was.kind or widened):
            return False
        if was.kind == Parameter.POSITIONAL_OR_KEYWORD and now.name != was.name:
            return False
        del unmatched[now.name]
    return all(one.default is not one.empty or _is_variadic(one) for one in unmatched.values())


def _is_variadic(parameter):
    return parameter.kind in (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)
