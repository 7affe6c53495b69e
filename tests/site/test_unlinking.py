import pytest

from scarbook_site.errors import BuildError
from scarbook_site.unlinking import unlinked

HEAD = b"\0asm\1\0\0\0" + b"\1\4\1\x60\0\0"
CODE = b"\x0a\4\1\2\0\x0b"
LINKING = b"updateTableMap(0,wasmTable.length);if(entry.value==0){}"


def exporting(*entries):
    content = bytes([len(entries)]) + b"".join(entries)
    return HEAD + bytes([7, len(content)]) + content + CODE


def declared(name):
    return b'var _%s=Module["_%s"]=wasmExports["%s"];' % (name, name, name)


def test_an_export_stays_only_if_a_script_uses_it():
    # Function 300 takes two bytes to write.
    free, idle, main, bare = b"\4free\0\xac\2", b"\4idle\0\1", b"\4main\0\2", b"\4bare\3\0"
    made = unlinked(
        {
            "pyodide.js": b"Module._main()",
            "pyodide.asm.js": LINKING
            + declared(b"free")
            + declared(b"idle")
            + declared(b"main")
            + b"_free(1)",
            "pyodide.asm.wasm": exporting(free, idle, main, bare),
        }
    )
    assert made["pyodide.asm.wasm"] == exporting(free, main)
    assert made["pyodide.asm.js"].endswith(b"{}" + declared(b"free") + declared(b"main") + b"_free(1)")


@pytest.mark.parametrize("script", [LINKING, declared(b"free"), 2 * LINKING + declared(b"free")])
def test_another_layout_of_the_script_stops_the_build(script):
    with pytest.raises(BuildError, match="not laid out"):
        unlinked({"pyodide.js": b"", "pyodide.asm.js": script, "pyodide.asm.wasm": exporting()})
