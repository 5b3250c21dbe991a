"""The landscapes, by day, by night and in outline.

Rendering SVG is paid for by the pixel, and the first frame has no time for a whole landscape. So the sky and the ground
are plain fills, and only the skyline, one slope, a few props and two stretches of road are rendered.
"""

import re

import pygame

from tutor.resources import ASSETS
from tutor.window.drawing import art
from tutor.window.drawing.canvas import Canvas
from tutor.window.drawing.keeping import kept
from tutor.window.drawing.tones import ON_PROPS, Palette, palette, toned

_SKYLINE = 1500, 170


def _drawing(name: str, theme: str, light: int = 100) -> tuple[str, int, int]:
    """Its shapes in the theme's colours, and its size."""
    head, _, body = (ASSETS / "landscapes" / f"{name}.svg").read_text(encoding="utf-8").partition(">")
    width, height = map(int, head.rstrip('"').split()[-2:])
    body = body.rpartition("</svg>")[0]
    if theme != "light":
        body = re.sub("#[0-9A-F]{6}", lambda found: toned(found[0], theme, light), body)
    if theme == "dark":
        body = body.replace(' display="none"', "")  # The stars come out.
    elif theme == "contrast":
        body = re.sub('stroke="#[0-9a-f]{6}"', 'stroke="#000000"', body)
        body = f'<g stroke="#000000" stroke-width="1.2" stroke-linejoin="round">{body}</g>'
    return body, width, height


def draw_sky(canvas: Canvas, rect: pygame.Rect, name: str, theme: str) -> None:
    canvas.fill(rect, palette(name, theme).sky)
    canvas.put(_skyline(name, theme, *rect.size), rect)


@kept
def _skyline(name: str, theme: str, width: int, height: int) -> pygame.Surface:
    """Its landmark stays at the right, and what does not fit is cut from the left or from the sky."""
    scale = max(width / _SKYLINE[0], height / _SKYLINE[1])
    place = f"translate({width - _SKYLINE[0] * scale} {height - _SKYLINE[1] * scale}) scale({scale})"
    return art.render(f'<g transform="{place}">{_drawing(name, theme)[0]}</g>', width, height)


@kept
def prop(name: str, number: int, theme: str, scale: float) -> pygame.Surface:
    """A landscape has three, from the largest to the smallest."""
    body, width, height = _drawing(f"{name}-{number}", theme, ON_PROPS)
    return art.render(f'<g transform="scale({scale})">{body}</g>', round(width * scale), round(height * scale))


@kept
def slope(color: str, width: int, height: int) -> pygame.Surface:
    """The upper edge of the nearer ground."""
    curve = f"M0 {height * 0.8}C{width * 0.3} {-height * 0.9} {width * 0.6} {height * 2} {width} {height * 0.1}"
    return art.render(f'<path d="{curve}V{height}H0z" fill="{color}"/>', width, height)


def _road(line: str, size: tuple[int, int], width: int, colors: Palette) -> pygame.Surface:
    def stroke(color: str, wide: float, more: str = "") -> str:
        return f'<path d="{line}" fill="none" stroke="{color}" stroke-width="{wide}" {more}/>'

    dots = stroke(colors.dots, width / 7, f'stroke-dasharray="1 {width / 2}" stroke-linecap="round"')
    edge = stroke(colors.dots, width + 4) if colors.dots == "#000000" else ""
    return art.render(edge + stroke(colors.road, width) + dots, *size)


@kept
def stretch(length: int, width: int, colors: Palette, is_down: bool) -> pygame.Surface:
    """Road from one stop to the next, bending up or down. Both ends are at half its height."""
    if is_down:
        return pygame.transform.flip(stretch(length, width, colors, False), False, True)
    lead, lift = length * 0.35, width * 0.55
    curve = f"C{lead} {width - lift} {length - lead} {width - lift} {length} {width}"
    line = (
        f"M{-lead} {width + lift}L0 {width}{curve}l{lead} {lift}"  # Beyond both edges, so that two meet with no seam.
    )
    return _road(line, (length, 2 * width), width, colors)


@kept
def bend(reach: int, rise: int, width: int, colors: Palette, is_left: bool) -> pygame.Surface:
    """Road from one row to the next, out to the right or to the left. Its ends are ``width`` from the corners."""
    if is_left:
        return pygame.transform.flip(bend(reach, rise, width, colors, False), True, False)
    turn = min(rise / 2, width * 1.5)  # Tight corners leave room for the name that stands inside.
    arc = f"a{turn} {turn} 0 0 1"
    line = f"M0 {width}H{reach - turn}{arc} {turn} {turn}v{rise - 2 * turn}{arc} {-turn} {turn}H0"
    return _road(line, (reach + width, rise + 2 * width), width, colors)
