"""Where the parts of the activity screen go."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import chess
import pygame

from tutor.course.activity import Action, GoTo, Progress
from tutor.text import msg
from tutor.ui.canvas import Canvas
from tutor.ui.geometry import Geometry
from tutor.ui.screen import header_height
from tutor.ui.theme import Color


class Layout(NamedTuple):
    geometry: Geometry
    column: pygame.Rect
    tools: list[pygame.Rect]
    """Rows under the board, where the column is too narrow for the tools."""


def arrange(canvas: Canvas, facing: chess.Color, tool_rows: int) -> Layout:
    """The board is the largest that fits."""
    top, gap, bottom = header_height(canvas), canvas.margin, min(canvas.margin, canvas.px(20))
    width, height = canvas.width - 2 * canvas.margin - gap, canvas.height - top - bottom
    rows_below, stride = tool_rows if width - height < canvas.tx(480) else 0, canvas.row + canvas.px(10)
    least = (canvas.px(366) + canvas.tx(366)) // 2
    side = min(height - rows_below * stride, width - least) // 8
    column = min(width - 8 * side, canvas.tx(680))
    geometry = Geometry((canvas.width - 8 * side - gap - column) // 2, top, side, facing)
    board = geometry.rect
    first = pygame.Rect(board.x, board.bottom + stride - canvas.row, board.width, canvas.row)
    tools = [first.move(0, number * stride) for number in range(rows_below)]
    end = board.bottom + rows_below * stride if canvas.text_scale == 1 else top + height
    return Layout(geometry, pygame.Rect(board.right + gap, top, column, end - top), tools)


def draw_progress(
    canvas: Canvas, free: pygame.Rect, edge: int, progress: Progress, act: Callable[[Action], None]
) -> None:
    """A pip for each step, ending at ``edge`` if there is room."""
    stride = max(1, min(canvas.px(30), free.width // len(progress.done)))
    left = max(free.x, min(edge, free.right) - stride * len(progress.done))
    for index, done in enumerate(progress.done):
        place, name = pygame.Rect(left + index * stride, free.y, stride, free.height), f"step-{index}"
        if progress.jumps:
            canvas.control(name, place, partial(act, GoTo(index)), spoken=(msg("Step {number}", number=index + 1),))
        tall = index == progress.step or name == canvas.attention.hovered
        pip = pygame.Rect(0, 0, max(1, stride - min(canvas.px(4), stride // 3)), canvas.px(18 if tall else 10))
        pip.center = place.center
        canvas.box(pip, Color.STAR if index == progress.step else Color.ACTION if done else Color.EMPTY, 5)
