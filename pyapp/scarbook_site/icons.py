"""Lucide's icons, each as one path. A browser draws that much sooner than a reference to several shapes."""

from collections.abc import Iterable
from xml.etree.ElementTree import Element, fromstring

from scarbook_site import toolchain
from scarbook_site.errors import BuildError

# Either one stands for both.
_RADII = ("rx", "ry"), ("ry", "rx")


def outlines(names: Iterable[str]) -> dict[str, str]:
    """By name, the path's ``d`` on a square of 24. The class `icon` gives it its pen."""
    known = toolchain.npm_packages() / "lucide-static" / "icons"
    found = {}
    for name in names:
        if not (file := known / f"{name}.svg").is_file():
            raise BuildError(f"scarbook.widgets.icons.ICONS names {name!r}, which lucide-static lacks.")
        found[name] = "".join(map(_as_path, fromstring(file.read_bytes())))
    return found


def _as_path(shape: Element) -> str:
    def numbers(*names: str) -> list[float]:
        return [float(shape.get(name, 0)) for name in names]

    rx, ry = (float(shape.get(own) or shape.get(other) or shape.get("r", 0)) for own, other in _RADII)
    match shape.tag.rpartition("}")[2]:
        case "path":
            # A path that begins with a relative move counts from the origin.
            return "M0 0" * shape.attrib["d"].startswith("m") + shape.attrib["d"]
        case "polyline":
            return f"M{shape.attrib['points']}"
        case "line":
            return "M{:g} {:g} {:g} {:g}".format(*numbers("x1", "y1", "x2", "y2"))
        case "rect":
            x, y, width, height = numbers("x", "y", "width", "height")
            return _rounded_box(x, y, width, height, min(rx, width / 2), min(ry, height / 2))
        case _:
            x, y = numbers("cx", "cy")
            return f"M{x - rx:g} {y:g}" + "".join(f"a{rx:g} {ry:g} 0 0 1 {way * rx:g} 0" for way in (2, -2))


def _rounded_box(x: float, y: float, width: float, height: float, rx: float, ry: float) -> str:
    across, down, corner = width - 2 * rx, height - 2 * ry, f"a{rx:g} {ry:g} 0 0 1"
    return (
        f"M{x + rx:g} {y:g}h{across:g}{corner} {rx:g} {ry:g}v{down:g}{corner} {-rx:g} {ry:g}"
        f"h{-across:g}{corner} {-rx:g} {-ry:g}v{-down:g}{corner} {rx:g} {-ry:g}z"
    )
