"""Draws stacks of rounded rectangles as PNG, because the Canvas cannot anti-alias."""

from __future__ import annotations

import zlib
from collections.abc import Sequence
from typing import NamedTuple

from wordclass.ui.theme import channels


class Layer(NamedTuple):
    """One rounded rectangle, by its distances in pixels from the picture's edges."""

    colour: str
    top: int
    side: int
    bottom: int
    radius: int
    opacity: float = 1.0


def rounded_png(width: int, height: int, layers: Sequence[Layer], on: str = "") -> bytes:
    """The layers, lowest first, on a clear background or on the colour `on`."""
    reach = min(max(layer.side + layer.radius for layer in layers), width // 2)
    drawn: dict[tuple[float | None, ...], bytes] = {}
    rows = []
    for y in range(height):
        # Rows that cut every layer alike, as all the straight ones do, are worked out once.
        depths = tuple(_depth_into_corner(layer, y, height) for layer in layers)
        if depths not in drawn:
            cut = [
                (channels(layer.colour), layer, depth)
                for layer, depth in zip(layers, depths, strict=True)
                if depth is not None
            ]
            left = [_pixel(x, cut, on) for x in range(reach)]
            middle = _pixel(reach, cut, on) * (width - 2 * reach)
            drawn[depths] = b"".join([b"\0", *left, middle, *reversed(left)])
        rows.append(drawn[depths])
    header = width.to_bytes(4, "big") + height.to_bytes(4, "big") + b"\x08\x06\0\0\0"
    chunks = (b"IHDR", header), (b"IDAT", zlib.compress(b"".join(rows), 1)), (b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + b"".join(_chunk(kind, body) for kind, body in chunks)


def _depth_into_corner(layer: Layer, y: int, height: int) -> float | None:
    """0 along the straight sides, and None above or below the layer."""
    from_edge = min(y - layer.top, height - 1 - layer.bottom - y)
    return None if from_edge < 0 else max(0, layer.radius - from_edge - 0.5)


def _pixel(x: int, cut: list[tuple[bytes, Layer, float]], on: str) -> bytes:
    red = green = blue = 0.0
    clear = 1.0  # how much of what lies below still shows
    for (r, g, b), (_, _, side, _, radius, opacity), depth in reversed(cut):
        across = side + radius - x - 0.5
        if x < side:
            continue
        cover = 1.0
        if across > 0 and depth > 0:
            cover = min(1.0, max(0.0, radius + 0.5 - (across * across + depth * depth) ** 0.5))
        share = cover * opacity * clear
        red, green, blue, clear = (
            red + r * share,
            green + g * share,
            blue + b * share,
            clear - share,
        )
        if clear == 0:
            break
    if on and clear:
        r, g, b = channels(on)
        red, green, blue, clear = red + r * clear, green + g * clear, blue + b * clear, 0
    solid = 1 - clear
    if solid == 0:
        return b"\0\0\0\0"
    return bytes(
        (round(red / solid), round(green / solid), round(blue / solid), round(solid * 255))
    )


def _chunk(kind: bytes, body: bytes) -> bytes:
    return len(body).to_bytes(4, "big") + kind + body + zlib.crc32(kind + body).to_bytes(4, "big")
