"""Pictures, rendered from SVG at the size at which they are shown."""

import io
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import pygame

from tutor.resources import ASSETS, piece_svg

Strips = list[tuple[pygame.Surface, pygame.Rect]]
_SWATCH = 256, 64


def render(body: str, width: int, height: int) -> pygame.Surface:
    return _load(f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">{body}</svg>')


def _load(svg: str) -> pygame.Surface:
    picture = pygame.image.load(io.BytesIO(svg.encode()), "picture.svg")
    return picture if pygame.display.get_surface() is None else picture.convert_alpha()


@lru_cache(maxsize=96)
def icon(name: str, size: int, color: str, folder: str = "icons") -> pygame.Surface:
    svg = (ASSETS / folder / f"{name}.svg").read_text(encoding="utf-8").replace("currentColor", color)
    return _load(svg.replace("<svg ", f'<svg width="{size}" height="{size}" ', 1))


@lru_cache(maxsize=16)
def figure(name: str, height: int, folder: str = "figures") -> pygame.Surface:
    """A drawing in its own colours and proportions, such as the guide in one of its moods, or an opponent."""
    svg = (ASSETS / folder / f"{name}.svg").read_text(encoding="utf-8")
    wide, high = map(float, svg.partition('viewBox="')[2].partition('"')[0].split()[2:])
    return _load(svg.replace("<svg ", f'<svg width="{round(height * wide / high)}" height="{height}" ', 1))


@lru_cache(maxsize=48)
def piece(symbol: str, size: int) -> pygame.Surface:
    """By its FEN letter."""
    return _load(piece_svg(symbol).replace("<svg ", f'<svg width="{size}" height="{size}" ', 1))


@lru_cache(maxsize=4)
def rimmed(symbol: str, size: int) -> pygame.Surface:
    """A piece with a light rim, for a black one on a dark ground."""
    rim, picture = piece(symbol, size).copy(), pygame.Surface((size, size), pygame.SRCALPHA)
    rim.fill("#C5CDC3", special_flags=pygame.BLEND_RGB_MAX)
    width = max(1, size // 30)
    picture.blits([(rim, (x * width, y * width)) for x in (-1, 0, 1) for y in (-1, 0, 1)])
    picture.blit(piece(symbol, size), (0, 0))
    return picture


def faded(picture: pygame.Surface, opacity: float) -> pygame.Surface:
    copy = picture.copy()
    copy.set_alpha(round(255 * opacity))
    return copy


def strips(body: str, way: Sequence[tuple[int, int]], margin: int) -> Strips:
    """A picture that keeps within ``margin`` of a way through those points. Only that much is rendered, in strips,
    which for a long diagonal takes a fraction of the time and the memory."""
    left, right = min(x for x, _ in way) - margin, max(x for x, _ in way) + margin
    found = []
    for top in range(min(y for _, y in way) - margin, max(y for _, y in way) + margin, 2 * margin):
        near = pygame.Rect(left, top - margin, right - left, 4 * margin + 1)
        ends = [x for leg in pairwise(way) for x, _ in near.clipline(*leg)]
        place = pygame.Rect(min(ends) - margin, top, max(ends) - min(ends) + 2 * margin, 2 * margin)
        found.append((render(f'<g transform="translate({-place.x} {-place.y})">{body}</g>', *place.size), place))
    return found


def centered(surface: pygame.Surface, picture: pygame.Surface, center: tuple[float, float]) -> None:
    surface.blit(picture, picture.get_rect(center=(round(center[0]), round(center[1]))))


@lru_cache(maxsize=96)
def _disc(radius: int, color: str, outside: bool = False) -> pygame.Surface:
    size = 2 * radius
    circle = f"M0 {radius}a{radius} {radius} 0 1 0 {size} 0a{radius} {radius} 0 1 0 -{size} 0z"
    frame = f"M-1 -1h{size + 2}v{size + 2}h-{size + 2}z" if outside else ""
    return render(f'<path d="{frame}{circle}" fill="{color}" fill-rule="evenodd"/>', size, size)


def corners(surface: pygame.Surface, rect: pygame.Rect, picture: pygame.Surface) -> None:
    """The quarters of a square picture, each in its corner of ``rect``."""
    radius = picture.get_width() // 2
    for left, x in ((0, rect.x), (radius, rect.right - radius)):
        for top, y in ((0, rect.y), (radius, rect.bottom - radius)):
            surface.blit(picture, (x, y), (left, top, radius, radius))


def fill(surface: pygame.Surface, rect: pygame.Rect, color: str) -> None:
    """By copying a swatch, which is several times as fast as SDL's own filling."""
    (left, top, width, height), swatch = rect.clip(surface.get_clip()), _swatch(color)
    for y in range(0, height, _SWATCH[1]):
        for x in range(0, width, _SWATCH[0]):
            surface.blit(swatch, (left + x, top + y), (0, 0, width - x, height - y))


def _plain(size: tuple[int, int], color: str) -> pygame.Surface:
    """Its rows lie an odd number of pixels apart. SDL copies aligned rows past the processor's cache, which for short
    ones can take fifteen times as long."""
    surface = pygame.Surface((size[0] | 1, size[1])).convert().subsurface((0, 0), size)
    surface.fill(color)
    return surface


@lru_cache(maxsize=20)
def _swatch(color: str) -> pygame.Surface:
    return _plain(_SWATCH, color)


@lru_cache(maxsize=2)
def chequer(side: int, first: str, second: str) -> pygame.Surface:
    """Two squares by two, with the first colour at the top left."""
    surface = _plain((2 * side, 2 * side), first)
    for corner in ((side, 0), (0, side)):
        surface.fill(second, (*corner, side, side))
    return surface


def box(surface: pygame.Surface, rect: pygame.Rect, color: str, radius: int) -> None:
    """A rounded rectangle. pygame's own has jagged corners."""
    radius = min(radius, rect.width // 2, rect.height // 2)
    fill(surface, pygame.Rect(rect.x, rect.y + radius, rect.width, rect.height - 2 * radius), color)
    for y in (rect.y, rect.bottom - radius):
        fill(surface, pygame.Rect(rect.x + radius, y, rect.width - 2 * radius, radius), color)
    if radius > 0:
        corners(surface, rect, _disc(radius, color))


@lru_cache(maxsize=16)
def pill(size: tuple[int, int], color: str, radius: int) -> pygame.Surface:
    """A small `box` that is drawn many times over."""
    radius = min(radius, min(size) // 2)
    return render(f'<rect width="{size[0]}" height="{size[1]}" rx="{radius}" fill="{color}"/>', *size)


def round_off(surface: pygame.Surface, rect: pygame.Rect, ground: str, radius: int) -> None:
    """Rounds the corners of what is already drawn."""
    corners(surface, rect, _disc(radius, ground, True))
