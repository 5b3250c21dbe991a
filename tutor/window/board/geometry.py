"""Where the squares are on the screen."""

from functools import cache
from typing import NamedTuple

import pygame

from tutor.app.boards import FILES, RANKS
from tutor.window.drawing.canvas import Point

Spot = tuple[float, float]
"""A place on the board as (file, rank), whole at a square's middle. It outlives a resize."""


@cache
def spot_of(square: str) -> tuple[int, int]:
    return FILES.index(square[0]), RANKS.index(square[1])


def square_of(file: int, rank: int) -> str | None:
    return FILES[file] + RANKS[rank] if 0 <= file < 8 and 0 <= rank < 8 else None


class Geometry(NamedTuple):
    left: int
    top: int
    side: int
    """Of one square, in pixels."""
    black_below: bool

    @property
    def rect(self) -> pygame.Rect:
        return pygame.Rect(self.left, self.top, 8 * self.side, 8 * self.side)

    def _column_and_row(self, spot: Spot) -> tuple[float, float]:
        return (7 - spot[0], spot[1]) if self.black_below else (spot[0], 7 - spot[1])

    def center(self, spot: Spot) -> tuple[float, float]:
        column, row = self._column_and_row(spot)
        return self.left + (column + 0.5) * self.side, self.top + (row + 0.5) * self.side

    def square_rect(self, square: str) -> pygame.Rect:
        (column, row), side = self._column_and_row(spot_of(square)), self.side
        return pygame.Rect(self.left + column * side, self.top + row * side, side, side)

    def spot_at(self, point: Point) -> Spot:
        column, row = (point[0] + 0.5 - self.left) / self.side - 0.5, (point[1] + 0.5 - self.top) / self.side - 0.5
        return (7 - column, row) if self.black_below else (column, 7 - row)

    def square_at(self, point: Point) -> str | None:
        file, rank = self.spot_at(point)
        return square_of(round(file), round(rank)) if self.rect.collidepoint(point) else None
