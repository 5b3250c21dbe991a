"""The guide, and the bubble in which it speaks."""

import math

import pygame

from tutor.window.drawing import art
from tutor.window.drawing.canvas import Canvas, Point
from tutor.window.drawing.keeping import kept
from tutor.window.drawing.theme import Color

REACTION = 0.7
"""Seconds, after which the guide stands still again."""
SLENDERNESS = 120 / 138
"""Its width for its height."""


def draw_guide(canvas: Canvas, name: str, feet: Point, height: int, elapsed: float = REACTION) -> None:
    """``elapsed`` seconds into its reaction, which goes by its mood: it tilts to think, and else it hops."""
    picture = art.figure(name, height)
    place = picture.get_rect(midbottom=feet)
    if canvas.preferences.motion and elapsed < REACTION:
        phase = elapsed / REACTION
        if name == "guide-thinking":
            angle = 9 * math.sin(phase * math.pi)
            picture = pygame.transform.rotozoom(picture, angle, 1)
            place = picture.get_rect(center=feet + pygame.Vector2(0, -height / 2).rotate(-angle))
        else:
            hops = 2 if name == "guide-cheering" else 1
            place.y -= round(height * 0.05 * hops * (1 - phase / 2) * abs(math.sin(phase * hops * math.pi)))
    canvas.put(picture, place)
    canvas.figures.append((name, place))


def tail_length(canvas: Canvas) -> int:
    return canvas.px(16)


def draw_tail(canvas: Canvas, root: Point, ground: Color, edge: Color, *, sideways: bool = False) -> None:
    """It leaves a bubble at ``root``: down from its bottom, or ``sideways`` from its left."""
    line = canvas.px(2)
    tail = _tail(tail_length(canvas), line, canvas.color(ground), canvas.color(edge), sideways)
    place = tail.get_rect(midright=(root[0] + line, root[1])) if sideways else tail.get_rect(midtop=root).move(0, -line)
    canvas.put(tail, place)


@kept
def _tail(length: int, line: int, ground: str, edge: str, sideways: bool) -> pygame.Surface:
    inset = line * 1.4
    picture = art.render(
        f'<path d="M0 0H{2 * length}L{length} {length}z" fill="{edge}"/>'
        f'<path d="M{inset - 1} -1H{2 * length - inset + 1}L{length} {length - inset}z" fill="{ground}"/>',
        2 * length,
        length,
    )
    return pygame.transform.rotate(picture, -90) if sideways else picture
