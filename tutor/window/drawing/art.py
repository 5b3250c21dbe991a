"""Pictures, rendered from SVG at the size at which they are shown."""

import io
from collections.abc import Iterator, Sequence
from itertools import pairwise

import pygame

from tutor.resources import ASSETS, piece_svg
from tutor.window.drawing.keeping import kept


def render(body: str, width: int, height: int) -> pygame.Surface:
    return _load(f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">{body}</svg>')


def _load(svg: str) -> pygame.Surface:
    picture = pygame.image.load(io.BytesIO(svg.encode()), "picture.svg")
    return picture if pygame.display.get_surface() is None else picture.convert_alpha()


@kept
def icon(name: str, size: int, color: str, folder: str = "icons") -> pygame.Surface:
    svg = (ASSETS / folder / f"{name}.svg").read_text(encoding="utf-8").replace("currentColor", color)
    return _load(svg.replace("<svg ", f'<svg width="{size}" height="{size}" ', 1))


@kept
def figure(name: str, height: int, folder: str = "figures") -> pygame.Surface:
    """A drawing in its own colours and proportions, such as the guide in one of its moods, or an opponent."""
    svg = (ASSETS / folder / f"{name}.svg").read_text(encoding="utf-8")
    wide, high = map(float, svg.partition('viewBox="')[2].partition('"')[0].split()[2:])
    return _load(svg.replace("<svg ", f'<svg width="{round(height * wide / high)}" height="{height}" ', 1))


@kept
def piece(symbol: str, size: int) -> pygame.Surface:
    """By its FEN letter."""
    return _load(piece_svg(symbol).replace("<svg ", f'<svg width="{size}" height="{size}" ', 1))


@kept
def rimmed(symbol: str, size: int) -> pygame.Surface:
    """A piece with a light rim, for a black one on a dark ground."""
    rim, picture = piece(symbol, size).copy(), pygame.Surface((size, size), pygame.SRCALPHA)
    rim.fill("#C5CDC3", special_flags=pygame.BLEND_RGB_MAX)
    width = max(1, size // 30)
    picture.blits([(rim, (x * width, y * width)) for x in (-1, 0, 1) for y in (-1, 0, 1)])
    picture.blit(piece(symbol, size), (0, 0))
    return picture


def strips(body: str, way: Sequence[tuple[int, int]], margin: int) -> Iterator[tuple[pygame.Surface, pygame.Rect]]:
    """A picture that keeps within ``margin`` of a way through those points. Only that much is rendered, in strips,
    which for a long diagonal takes a fraction of the time and the memory."""
    left, right = min(x for x, _ in way) - margin, max(x for x, _ in way) + margin
    for top in range(min(y for _, y in way) - margin, max(y for _, y in way) + margin, 2 * margin):
        near = pygame.Rect(left, top - margin, right - left, 4 * margin + 1)
        ends = [x for leg in pairwise(way) for x, _ in near.clipline(*leg)]
        place = pygame.Rect(min(ends) - margin, top, max(ends) - min(ends) + 2 * margin, 2 * margin)
        yield _strip(body, *place), place


@kept
def _strip(body: str, left: int, top: int, width: int, height: int) -> pygame.Surface:
    return render(f'<g transform="translate({-left} {-top})">{body}</g>', width, height)


@kept
def disc(radius: int, color: str, outside: bool = False) -> pygame.Surface:
    size = 2 * radius
    circle = f"M0 {radius}a{radius} {radius} 0 1 0 {size} 0a{radius} {radius} 0 1 0 -{size} 0z"
    frame = f"M-1 -1h{size + 2}v{size + 2}h-{size + 2}z" if outside else ""
    return render(f'<path d="{frame}{circle}" fill="{color}" fill-rule="evenodd"/>', size, size)


def _plain(size: tuple[int, int], color: str) -> pygame.Surface:
    """Its rows lie an odd number of pixels apart. SDL copies aligned rows past the processor's cache, which for short
    ones can take fifteen times as long."""
    surface = pygame.Surface((size[0] | 1, size[1])).convert().subsurface((0, 0), size)
    surface.fill(color)
    return surface


@kept
def swatch(color: str) -> pygame.Surface:
    return _plain((256, 32), color)


@kept
def chequer(side: int, first: str, second: str) -> pygame.Surface:
    """Two squares by two, with the first colour at the top left."""
    surface = _plain((2 * side, 2 * side), first)
    for corner in ((side, 0), (0, side)):
        surface.fill(second, (*corner, side, side))
    return surface


@kept
def pill(size: tuple[int, int], color: str, radius: int) -> pygame.Surface:
    """A small rounded rectangle that is drawn many times over."""
    radius = min(radius, min(size) // 2)
    return render(f'<rect width="{size[0]}" height="{size[1]}" rx="{radius}" fill="{color}"/>', *size)
