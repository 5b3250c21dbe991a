"""Letters drawn by the browser. It hands no font over to embed, but it will draw with any that the device has."""

import sys
from functools import cache
from importlib import import_module
from math import ceil
from typing import Any, NamedTuple

EM = 192
"""Dots to the size of the type, which is over 300 to the inch on a diploma."""
SPARE, ABOVE, HEIGHT = EM // 4, 5 * EM // 4, 2 * EM
"""The room on each side, that above the baseline, and all of it from top to bottom."""
_UNASSIGNED = "\u0378\U000effff"  # No font has them, so they show what a missing letter looks like.
_BITS = bytes(b"01"[shade >= 128] for shade in range(256))


class Stencil(NamedTuple):
    advance: float
    columns: int
    """A whole number of bytes."""
    dots: bytes
    """One bit each, row by row from the top."""


@cache
def stencil(letters: str, bold: bool) -> Stencil | None:
    """None outside a browser, and where that lacks a letter or will not show what it has drawn."""
    if (pen := _pen(1, bold)) is None:
        return None
    boxes = {_bounds(pen, it) for it in _UNASSIGNED}
    if any(_bounds(pen, it) in boxes for it in letters):
        return None
    advance = pen.measureText(letters).width
    columns = 8 * ceil((advance + 2 * SPARE) / 8)
    pen = _pen(columns, bold)
    pen.fillText(letters, SPARE, ABOVE)
    bits = pen.getImageData(0, 0, columns, HEIGHT).data.to_bytes()[3::4].translate(_BITS)
    # A browser that guards against being recognised gives a blank, or noise, which reaches the edge too.
    if b"1" not in bits or b"1" in bits[-columns:]:
        return None
    return Stencil(advance, columns, int(bits, 2).to_bytes(len(bits) // 8))


def _pen(columns: int, bold: bool) -> Any:
    canvas = getattr(import_module("js"), "OffscreenCanvas", None) if sys.platform == "emscripten" else None
    if canvas is None or not (pen := canvas.new(columns, HEIGHT).getContext("2d")):
        return None
    pen.font = f"{'bold ' if bold else ''}{EM}px sans-serif"
    return pen


def _bounds(pen: Any, letter: str) -> tuple[float, ...]:
    it = pen.measureText(letter)
    return it.width, *(getattr(it, f"actualBoundingBox{side}") for side in ("Left", "Right", "Ascent", "Descent"))
