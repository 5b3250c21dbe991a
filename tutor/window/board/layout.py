"""Where the parts of the board page go."""

from typing import NamedTuple

import pygame

from tutor.window.board.geometry import Geometry
from tutor.window.drawing.canvas import Canvas


class Arrangement(NamedTuple):
    geometry: Geometry
    column: pygame.Rect
    tools: list[pygame.Rect]
    """Rows under the board, where the column is too narrow for the tools."""


def arrange(canvas: Canvas, black_below: bool, tool_rows: int) -> Arrangement:
    """The board is the largest that fits."""
    top, gap, bottom = canvas.top, canvas.margin, min(canvas.margin, canvas.px(20))
    width, height = canvas.width - 2 * canvas.margin - gap, canvas.height - top - bottom
    rows_below, stride = tool_rows if width - height < canvas.tx(480) else 0, canvas.row + canvas.px(10)
    least = (canvas.px(366) + canvas.tx(366)) // 2
    side = min(height - rows_below * stride, width - least) // 8
    column = min(width - 8 * side, canvas.tx(680))
    geometry = Geometry((canvas.width - 8 * side - gap - column) // 2, top, side, black_below)
    board = geometry.rect
    first = pygame.Rect(board.x, board.bottom + stride - canvas.row, board.width, canvas.row)
    tools = [first.move(0, number * stride) for number in range(rows_below)]
    end = board.bottom + rows_below * stride if canvas.text_scale == 1 else top + height
    return Arrangement(geometry, pygame.Rect(board.right + gap, top, column, end - top), tools)
