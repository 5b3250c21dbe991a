"""The arrows on the board."""

import cmath
import math
from collections.abc import Iterator
from itertools import pairwise

import pygame

from tutor.app.boards import Glyph
from tutor.window.board.geometry import Geometry, spot_of
from tutor.window.drawing import art
from tutor.window.drawing.canvas import Canvas
from tutor.window.drawing.theme import Color

_HALF_WIDTH = 0.07
"""Of an arrow's shaft, in squares."""
_SOLID = {"attack": Color.FAULT_MARK, "chalk": Color.CHALK_MARK}


def lies_along(mark: Glyph, other: Glyph) -> bool:
    """Whether it is an attack that a longer one, by the same piece, draws already."""
    if mark.origin is None or mark.origin != other.origin or {mark.shape, other.shape} != {"attack"}:
        return False
    way, longer = (complex(*spot_of(it.square)) - complex(*spot_of(mark.origin)) for it in (mark, other))
    turn = way * longer.conjugate()
    return not mark.turn and turn.imag == 0 and turn.real > 0 and abs(way) < abs(longer)


def draw_arrow(canvas: Canvas, geometry: Geometry, mark: Glyph, *, stops_short: bool, girth: float) -> None:
    if mark.origin is None or mark.origin == mark.square:
        return
    way = [geometry.square_rect(square) for square in (mark.origin, mark.turn, mark.square) if square is not None]
    area = way[0].union(way[-1])
    points = tuple(complex(rect.centerx - area.x, rect.centery - area.y) for rect in way)
    color = canvas.color(_SOLID.get(mark.shape, Color.GUIDE_MARK))
    for strip, place in _arrow(points, geometry.side, mark.shape, color, stops_short, girth):
        canvas.put(strip, place.move(area.topleft))


def _arrow(
    points: tuple[complex, ...], side: int, shape: str, color: str, stops_short: bool, girth: float
) -> Iterator[tuple[pygame.Surface, pygame.Rect]]:
    """A move's is dashed, and the others solid. It ``stops_short`` of what stands on its target."""
    body = ""
    for number, (origin, target) in enumerate(pairwise(points), 1):
        length, is_last = abs(target - origin) / side, number == len(points) - 1
        # Two legs meet edge to edge at the turn, so that their colour does not add up there.
        start = _HALF_WIDTH * girth if number > 1 else 0.36 if length > 1.2 else 0.2
        tip = length - (0.32 if length > 1.2 else 0.28) if stops_short else length + 0.05
        end = tip - 0.3 * girth if is_last else length + _HALF_WIDTH * girth
        count = 1 if shape in _SOLID else max(1, round((end - start) / 0.36))
        stride = (end - start + 0.11) / count
        *dashes, (last, _) = [(start + n * stride, start + (n + 1) * stride - 0.11) for n in range(count)]
        head = f"V-.21L{tip} 0L{end} .21" if is_last else ""
        outline = "".join(f"M{left} -{_HALF_WIDTH}H{right}V{_HALF_WIDTH}H{left}z" for left, right in dashes)
        outline += f"M{last} -{_HALF_WIDTH}H{end}{head}V{_HALF_WIDTH}H{last}z"
        angle = math.degrees(cmath.phase(target - origin))
        body += (
            f'<path transform="translate({origin.real} {origin.imag}) rotate({angle}) scale({side} {side * girth})" '
            f'd="{outline}" '
            f'fill="{color}" fill-opacity=".9" stroke="#FFFFFF" stroke-opacity=".6" stroke-width=".016"/>'
        )
    return art.strips(body, [(int(it.real), int(it.imag)) for it in points], round(side * max(1, girth)) // 4 + 1)
