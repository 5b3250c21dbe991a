"""A stop: a disc in a ring of its parts, over its name and its stars."""

import math
from typing import NamedTuple

import pygame

from tutor.app.paths import Stop
from tutor.window.drawing import art
from tutor.window.drawing.canvas import Canvas, Point
from tutor.window.drawing.keeping import kept
from tutor.window.drawing.theme import Color
from tutor.window.drawing.typeset import Block
from tutor.window.widgets.pictures import draw_picture, draw_stars

_STAR = 22


class Signpost(NamedTuple):
    """A stop, measured."""

    stop: Stop
    radius: int
    name: Block
    note: Block
    depth: int
    """From the middle of its disc to the end of what stands under it."""

    def rect(self, center: Point) -> pygame.Rect:
        half = max(self.radius, self.name.width // 2 + 2, self.note.width // 2 + 2)
        return pygame.Rect(center[0] - half, center[1] - self.radius, 2 * half, self.radius + self.depth)


def measure(canvas: Canvas, stop: Stop, radius: int, width: int, *, is_small: bool) -> Signpost:
    """A game by the wayside is smaller than a lesson."""
    radius, size = (radius, 17 if is_small else 19) if stop.parts else (max(canvas.px(26), radius * 2 // 3), 16)
    name = canvas.fitted(stop.button.label, size, (width, 2 * round(canvas.type_size(size) * 1.3)), bold=True)
    note = canvas.block("" if stop.stars else stop.note, 16, width)
    return Signpost(stop, radius, name, note, radius + name.height + (canvas.px(_STAR) if stop.stars else note.height))


def draw_stop(canvas: Canvas, center: Point, post: Signpost) -> None:
    stop, radius, px, (x, y) = post.stop, post.radius, canvas.px, center
    name, emphasis = stop.button.id, stop.button.emphasis
    # Its words go out of sight with its disc, and do not stay behind without it.
    view = canvas.clip
    is_gone = y < view.top
    canvas.control(name, rect := post.rect(center), *stop.spoken, keys_only=is_gone)
    if is_gone or not rect.colliderect(view):
        return
    if stop.parts:
        ring = _ring(stop.parts, radius, canvas.color(Color.ACTION), canvas.color(Color.TEXT))
        canvas.centered(ring, center)
    disc = pygame.Rect(0, 0, *[2 * (round(radius * 0.74) if stop.parts else radius - px(3))] * 2)
    disc.center = x, y - px(2)
    face = _draw_disc(canvas, disc, name, is_next=emphasis == "gold")
    if stop.figure is not None:
        canvas.centered(art.figure(stop.figure, round(face.height * 0.8)), face.center)
    else:
        side = round(face.width * 0.8)
        draw_picture(canvas, face.inflate(side - face.width, side - face.width), stop.picture, None)
    if emphasis == "known" and not stop.stars:
        draw_tick(canvas, (face.right - px(5), face.top + px(5)))
    y = canvas.write(post.name, (x, y + radius), center=True).bottom
    if stop.stars:
        draw_stars(canvas, (x - round(px(_STAR) * 1.56), y - px(1)), px(_STAR), stop.stars)
    elif stop.note:
        canvas.write(post.note, (x, y), center=True)


def draw_tick(canvas: Canvas, center: Point) -> None:
    badge = pygame.Rect(0, 0, *[2 * canvas.px(12)] * 2)
    badge.center = center
    canvas.box(badge, Color.GOOD_MARK, 99, Color.ON_BANNER)
    canvas.icon("yes", badge.center, canvas.px(14), Color.ON_BANNER)


def _draw_disc(canvas: Canvas, disc: pygame.Rect, name: str, *, is_next: bool) -> pygame.Rect:
    """It stands on a lip, and sinks when pressed. It is light in every theme, as pieces need. Gives its face."""
    lip = disc.move(0, canvas.px(4))
    face = lip if canvas.attention.hovered == canvas.attention.pressed == name else disc
    if is_next:
        edge, ground = Color.STAR_EDGE, canvas.shade(name, Color.STAR, Color.STAR_HOVER, Color.STAR_PRESSED)
    else:
        edge = canvas.shade(name, Color.EDGE, Color.ACTION, Color.ACTION)
        ground = canvas.shade(name, Color.PIECE_GROUND, Color.LIGHT_SQUARE, Color.LIGHT_SQUARE)
    is_edged = canvas.preferences.theme == "contrast" or name == canvas.attention.hovered
    canvas.box(lip, edge, 99)
    canvas.box(face, ground, 99, edge if is_edged else None)
    return face


@kept
def _ring(parts: tuple[bool, ...], radius: int, done: str, to_do: str) -> pygame.Surface:
    """An arc for each part, clockwise from the top. One still to do is thin, and lets the ground show."""
    middle, turn, arcs = radius * 0.92, math.tau / len(parts), []
    for index, is_done in enumerate(parts):
        gap = min(0.12, turn / 4) if parts[1:] else 0.001
        start, end = (
            f"{radius + middle * math.sin(it):.2f} {radius - middle * math.cos(it):.2f}"
            for it in (index * turn + gap, (index + 1) * turn - gap)
        )
        color, width, opacity = (done, 0.14, 1) if is_done else (to_do, 0.085, 0.17)
        pen = f'stroke="{color}" stroke-width="{radius * width}" opacity="{opacity}"'
        arcs.append(f'<path d="M{start}A{middle} {middle} 0 {int(turn - 2 * gap > math.pi)} 1 {end}" {pen}/>')
    return art.render(f'<g fill="none" stroke-linecap="round">{"".join(arcs)}</g>', 2 * radius, 2 * radius)
