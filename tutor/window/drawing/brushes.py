"""What puts pixels on a surface. Each paints one kind of daub, in its place and within the surface's clip."""

import pygame

from tutor.window.drawing import art
from tutor.window.drawing.typeset import Block, font, headroom, rendered


def picture(surface: pygame.Surface, place: pygame.Rect, source: pygame.Surface, alpha: int) -> None:
    if alpha < 255:
        source = source.copy()
        source.set_alpha(alpha)
    surface.blit(source, place)


def fill(surface: pygame.Surface, place: pygame.Rect, color: str) -> None:
    """By copying a swatch, which is several times as fast as SDL's own filling."""
    left, top, width, height = place.clip(surface.get_clip())
    if width and height:
        swatch = art.swatch(color)
        for y in range(0, height, swatch.get_height()):
            for x in range(0, width, swatch.get_width()):
                surface.blit(swatch, (left + x, top + y), (0, 0, width - x, height - y))


def dim(surface: pygame.Surface, place: pygame.Rect) -> None:
    surface.fill((150, 155, 160), place.clip(surface.get_clip()), pygame.BLEND_RGB_MULT)


def corners(surface: pygame.Surface, place: pygame.Rect, source: pygame.Surface) -> None:
    """The quarters of a square picture, each in its corner."""
    radius = source.get_width() // 2
    for left, x in ((0, place.x), (radius, place.right - radius)):
        for top, y in ((0, place.y), (radius, place.bottom - radius)):
            surface.blit(source, (x, y), (left, top, radius, radius))


def box(surface: pygame.Surface, place: pygame.Rect, color: str, radius: int) -> None:
    """A rounded rectangle. pygame's own has jagged corners."""
    radius = min(radius, place.width // 2, place.height // 2)
    fill(surface, place.inflate(0, -2 * radius), color)
    if radius > 0:
        for y in (place.y, place.bottom - radius):
            fill(surface, pygame.Rect(place.x + radius, y, place.width - 2 * radius, radius), color)
        corners(surface, place, art.disc(radius, color))


def words(surface: pygame.Surface, place: pygame.Rect, block: Block, color: str, center: bool) -> None:
    """The place has half the size to spare above and below the lines, for letters that reach out of them."""
    lift = block.size // 2 + (block.line_height - font(block.size, False).get_height()) // 2
    for number, (line, width) in enumerate(zip(block.lines, block.widths, strict=True)):
        left, top = place.centerx - width // 2 if center else place.x, place.y + number * block.line_height + lift
        for run in line:
            corner = left + run.x, top - headroom(run.text, block.size)
            surface.blit(rendered(run.text, block.size, run.bold, color), corner)
