"""Where the parts of the board page go."""

from typing import NamedTuple

import pygame

from tutor.window.board.coordinates import RIM
from tutor.window.board.geometry import Geometry
from tutor.window.drawing.canvas import Canvas
from tutor.window.widgets.guide import SLENDERNESS


class Arrangement(NamedTuple):
    geometry: Geometry
    column: pygame.Rect
    """Beside the board, down to the row of the obvious action, with that row."""
    tools: list[pygame.Rect]
    """Under the column, or under the board where the column is too narrow for them. Larger text has two rows."""


def arrange(canvas: Canvas, black_below: bool = False) -> Arrangement:
    """The board is the largest that fits. It goes by the window and the size of text alone, so it never moves."""
    top, gap, bottom = canvas.top, canvas.margin, min(canvas.margin, canvas.px(20))
    width, height = canvas.width - 2 * canvas.margin - gap, canvas.height - top - bottom
    if getattr(canvas.frame.page, "chalk", None) is not None:
        return _for_a_room(canvas, pygame.Rect(gap, top, width + gap, height), black_below)
    is_narrow, stride = width - height < canvas.tx(480), canvas.row + canvas.px(10)
    rows_below = 0 if not is_narrow else 1 if canvas.text_scale == 1 else 2
    least = (canvas.px(366) + canvas.tx(366)) // 2
    side = min(height - rows_below * stride, width - least) // 8
    wide = min(width - 8 * side, canvas.tx(680))
    geometry = Geometry((canvas.width - 8 * side - gap - wide) // 2, top, side, black_below)
    board = geometry.rect
    column = pygame.Rect(board.right + gap, top, wide, board.height - stride)
    if not rows_below:
        return Arrangement(geometry, column, [pygame.Rect(column.x, board.bottom - canvas.row, wide, canvas.row)])
    column.height = board.height + rows_below * stride if canvas.text_scale == 1 else height
    first = pygame.Rect(board.x, board.bottom + stride - canvas.row, board.width, canvas.row)
    return Arrangement(geometry, column, [first.move(0, number * stride) for number in range(rows_below)])


def _for_a_room(canvas: Canvas, room: pygame.Rect, black_below: bool) -> Arrangement:
    """On a projector the coordinates stand round the board, the tools take one row, and the words get more width."""
    gap, stride, across = canvas.margin, canvas.row + canvas.px(10), 8 + RIM
    is_narrow = room.width - room.height < canvas.tx(400)
    side = int(min(room.height - stride * is_narrow, room.width * 0.6) / across)
    geometry = Geometry(room.x + round(side * RIM), room.y, side, black_below)
    board = geometry.rect
    column = pygame.Rect(board.right + gap, room.y, room.right - board.right - gap, room.height)
    left, right = (room.x, board.right) if is_narrow else (column.x, column.right)
    column.height -= 0 if is_narrow else stride
    return Arrangement(geometry, column, [pygame.Rect(left, room.bottom - canvas.row, right - left, canvas.row)])


def onward_place(canvas: Canvas) -> pygame.Rect:
    """The place of the obvious next action. It goes by the window alone, and on the pages of an activity no other
    button ever takes it, so a press too many does no harm. The guide stands to its left."""
    column, height = arrange(canvas).column, max(canvas.row, canvas.px(62))
    nook = min(canvas.px(180), column.width * 3 // 10)
    return pygame.Rect(column.x + nook, column.bottom - height, column.width - nook, height)


def guide_height(canvas: Canvas) -> int:
    """One for each window, at which it fits beside the obvious action."""
    return min(canvas.px(144), int((onward_place(canvas).x - arrange(canvas).column.x) / SLENDERNESS))
