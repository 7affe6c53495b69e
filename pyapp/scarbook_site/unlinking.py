"""Pyodide without what only a compiled extension would link to.

It exports nearly 10,000 functions and variables for those, and every start makes a table of them all.
"""

import re
from collections.abc import Container
from io import BytesIO

from scarbook_site.errors import BuildError
from scarbook_site.files import Files

_SCRIPT, _WASM = "pyodide.asm.js", "pyodide.asm.wasm"
_DECLARATION = re.compile(rb'var (\w+)=Module\["\1"\]=wasmExports\["(\w+)"\];')
_REPLACED = {
    # This gives a function one address in all linked modules.
    b"updateTableMap(0,wasmTable.length)": b"",
    # Each of WebGL's 280 functions would be wrapped in a module of its own.
    b"if(entry.value==0){": b'if(entry.value==0&&!symName.startsWith("emscripten_gl")){',
}
_MAGIC_AND_VERSION, _EXPORTS = 8, 7


def unlinked(interpreter: Files) -> Files:
    """An export stays if the scripts name it anywhere but in its own declaration."""
    script = interpreter[_SCRIPT]
    if any(script.count(old) != 1 for old in _REPLACED) or not _DECLARATION.search(script):
        raise BuildError(f"{_SCRIPT} is not laid out as unlinking.py expects.")
    for old, new in _REPLACED.items():
        script = script.replace(old, new)
    words = set(re.findall(rb"\w+", interpreter["pyodide.js"] + _DECLARATION.sub(b"", script)))
    named = words | {word.removeprefix(b"_") for word in words}
    script = _DECLARATION.sub(lambda found: found[0] if found[2] in named else b"", script)
    return interpreter | {_SCRIPT: script, _WASM: _exporting_only(named, interpreter[_WASM])}


def _exporting_only(names: Container[bytes], wasm: bytes) -> bytes:
    module = BytesIO(wasm)
    module.seek(_MAGIC_AND_VERSION)
    while _read_number(module) != _EXPORTS:
        module.read(_read_number(module))
    before = wasm[: module.tell()]
    section, kept = BytesIO(module.read(_read_number(module))), []
    for _export in range(_read_number(section)):
        name, kind, index = section.read(_read_number(section)), section.read(1), _read_number(section)
        if name in names:
            kept.append(_sized(name) + kind + _number(index))
    return before + _sized(_number(len(kept)) + b"".join(kept)) + module.read()


def _read_number(stream: BytesIO) -> int:
    """Seven bits to a byte, the lowest first."""
    (byte,) = stream.read(1)
    return byte if byte < 128 else byte - 128 + 128 * _read_number(stream)


def _number(value: int) -> bytes:
    return bytes([value]) if value < 128 else bytes([128 + value % 128]) + _number(value // 128)


def _sized(content: bytes) -> bytes:
    return _number(len(content)) + content
