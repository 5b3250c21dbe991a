"""What puts pixels on a surface. Each paints one kind of daub, in its place and within the surface's clip."""

import pygame

from tutor.window.drawing import art
from tutor.window.drawing.typeset import Block, font, headroom, rendered


def picture(surface: pygame.Surface, place: pygame.Rect, source: pygame.Surface, alpha: int) -> None:
    if alpha < 255:
        source = source.copy()
        source.set_alpha(alpha)
    surface.blit(source, place)


def tiles(surface: pygame.Surface, place: pygame.Rect, source: pygame.Surface) -> None:
    """The picture side by side and row by row, from the top left."""
    (width, height), seen = source.get_size(), place.clip(surface.get_clip())
    for y in range(seen.y - (seen.y - place.y) % height, seen.bottom, height):
        for x in range(seen.x - (seen.x - place.x) % width, seen.right, width):
            surface.blit(source, (x, y), (0, 0, seen.right - x, seen.bottom - y))


def fill(surface: pygame.Surface, place: pygame.Rect, color: str) -> None:
    """By copying a swatch, which is several times as fast as SDL's own filling."""
    if seen := place.clip(surface.get_clip()):
        tiles(surface, seen, art.swatch(color))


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
    size = block.size
    for number, (line, width) in enumerate(zip(block.lines, block.widths, strict=True)):
        left, top = place.centerx - width // 2 if center else place.x, place.y + number * block.line_height
        for run in line:
            lift = size // 2 + (block.line_height - font(size, run.bold).get_height()) // 2 - headroom(run.text, size)
            surface.blit(rendered(run.text, size, run.bold, color), (left + run.x, top + lift))
