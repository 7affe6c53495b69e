"""The app's icon, a stitched scar across a condition box: one set of strokes, drawn as SVG and as PNG."""

import math
import struct
import zlib
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from scarbook_site.cache import cached_files
from scarbook_site.files import Files

GROUND = "#121317"
GOLD = "#e3c567"

Point = tuple[float, float]
Stroke = tuple[float, list[Point]]
"""A width and a line through points, on a square from -50 to 50."""

# Launchers may crop a maskable icon to a circle of radius 40.
MASKABLE_SCALE = 0.8


def _box() -> Stroke:
    corners = [(26, 26), (-26, 26), (-26, -26), (26, -26)]
    points = [
        (x + 9 * math.cos(angle), y + 9 * math.sin(angle))
        for quarter, (x, y) in enumerate(corners)
        for angle in (math.radians(90 * quarter + step) for step in range(0, 91, 6))
    ]
    return 5, [*points, points[0]]


def _scar(along: float, across: float = 0) -> Point:
    """A point near the scar, which runs up to the right in a slight S."""
    across += 2 * math.sin(along / 9)
    return (along + across) / math.sqrt(2), (across - along) / math.sqrt(2)


STROKES: list[Stroke] = [
    _box(),
    (5, [_scar(along) for along in range(-30, 31, 3)]),
    *((4, [_scar(along - 1, -9), _scar(along + 1, 9)]) for along in (-16, 0, 16)),
]


def app_icons() -> Files:
    def draw() -> Files:
        return {
            "icon.svg": _svg().encode(),
            "icon-192.png": _png(192),
            "icon-512.png": _png(512),
            "maskable-512.png": _png(512, MASKABLE_SCALE),
            "apple-touch-icon.png": _png(180, 0.9),
        }

    return cached_files("icons", {"drawing": Path(__file__).read_bytes()}, draw)


def _svg() -> str:
    lines = "".join(
        f'<polyline stroke-width="{width}" points="{" ".join(f"{x:.1f},{y:.1f}" for x, y in points)}"/>'
        for width, points in STROKES
    )
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100">'
        f'<rect x="-50" y="-50" width="100" height="100" rx="18" fill="{GROUND}"/>'
        f'<g fill="none" stroke="{GOLD}" stroke-linecap="round" stroke-linejoin="round">{lines}</g></svg>\n'
    )


def _png(size: int, scale: float = 1) -> bytes:
    """Each pixel indexes a palette that fades from the ground to gold."""
    rows = [bytearray(size) for _ in range(size)]
    zoom = size / 100 * scale
    for width, points in STROKES:
        placed = [complex(size / 2 + x * zoom, size / 2 + y * zoom) for x, y in points]
        for start, end in pairwise(placed):
            for x, y, cover in _covered(start, end, width * zoom / 2):
                rows[y][x] = max(rows[y][x], round(255 * cover))
    channels = list(zip(bytes.fromhex(GROUND[1:]), bytes.fromhex(GOLD[1:]), strict=True))
    palette = bytes(low + (high - low) * step // 255 for step in range(256) for low, high in channels)
    chunks = [
        b"IHDR" + struct.pack(">IIBBBBB", size, size, 8, 3, 0, 0, 0),
        b"PLTE" + palette,
        b"IDAT" + zlib.compress(b"".join(b"\0" + row for row in rows), 9),
        b"IEND",
    ]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks
    )


def _covered(start: complex, end: complex, radius: float) -> Iterator[tuple[int, int, float]]:
    """The pixels under a line with round ends, and how much of each it covers."""

    def span(a: float, b: float) -> range:
        return range(int(min(a, b) - radius) - 1, int(max(a, b) + radius) + 2)

    for y in span(start.imag, end.imag):
        for x in span(start.real, end.real):
            offset = complex(x + 0.5, y + 0.5) - start
            along = min(1, max(0, (offset / (end - start)).real))
            cover = radius + 0.5 - abs(offset - along * (end - start))
            if cover > 0:
                yield x, y, min(1, cover)
