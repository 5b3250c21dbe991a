"""Where the squares are on the screen."""

from typing import NamedTuple

import chess
import pygame

from tutor.ui.canvas import Point

Spot = tuple[float, float]
"""A place on the board as (file, rank), whole at a square's middle. It outlives a resize."""


def spot_of(square: chess.Square) -> Spot:
    return chess.square_file(square), chess.square_rank(square)


class Geometry(NamedTuple):
    left: int
    top: int
    side: int
    """Of one square, in pixels."""
    facing: chess.Color

    @property
    def rect(self) -> pygame.Rect:
        return pygame.Rect(self.left, self.top, 8 * self.side, 8 * self.side)

    def center(self, spot: Spot) -> tuple[float, float]:
        column, row = (spot[0], 7 - spot[1]) if self.facing == chess.WHITE else (7 - spot[0], spot[1])
        return self.left + (column + 0.5) * self.side, self.top + (row + 0.5) * self.side

    def square_rect(self, square: chess.Square) -> pygame.Rect:
        x, y = self.center(spot_of(square))
        return pygame.Rect(round(x - self.side / 2), round(y - self.side / 2), self.side, self.side)

    def spot_at(self, point: Point) -> Spot:
        column, row = (point[0] + 0.5 - self.left) / self.side - 0.5, (point[1] + 0.5 - self.top) / self.side - 0.5
        return (column, 7 - row) if self.facing == chess.WHITE else (7 - column, row)

    def square_at(self, point: Point) -> chess.Square | None:
        file, rank = self.spot_at(point)
        return chess.square(round(file), round(rank)) if self.rect.collidepoint(point) else None
