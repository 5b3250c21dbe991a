"""The foot of the column: the obvious action in its own place, and the page's other buttons over it."""

import pygame

from tutor.app.boards import Board
from tutor.window.board.layout import onward_place
from tutor.window.drawing.canvas import Canvas
from tutor.window.widgets.buttons import button_width, draw_button, draw_row, in_rows

ONWARD_SIZE = 23
_SIZE = 18


class Foot:
    """Laid out for one frame."""

    def __init__(self, canvas: Canvas, board: Board, column: pygame.Rect, spare: list[pygame.Rect]) -> None:
        """``spare`` has the rows that the tools leave free, which the other buttons take first."""
        self._canvas, self._place, gap = canvas, onward_place(canvas), canvas.px(10)
        # An answer stays out of that place, even when Enter gives it: a press too many would give it unmeant.
        obvious = (it for it in board.buttons if it.id == canvas.frame.obvious and not it.id.startswith("choice-"))
        # On a projector Next is always there, and always in that place.
        self._onward = next(obvious, None) or next(
            (it for it in board.buttons if board.chalk and it.id == "next"), None
        )
        others = [it for it in board.buttons if it is not self._onward]
        rows = in_rows(canvas, others, spare[0].width, _SIZE) if spare else []
        self._in_tools = list(zip(spare, rows, strict=False))
        others = others[sum(len(row) for _, row in self._in_tools) :]
        self.is_empty = self._onward is None and not others
        self._rows, beside = (in_rows(canvas, others, it.width, _SIZE) for it in (column, self._place))
        spare_rows = 1 if column.width >= canvas.tx(440) else 0
        leaves_nook = (
            board.guide is not None
            and len(beside) <= len(self._rows) + spare_rows
            and all(button_width(canvas, it, _SIZE) <= self._place.width for it in board.buttons)
        )
        self._rows = beside if leaves_nook else self._rows
        left, top = self._place.x if leaves_nook else column.x, self._place.y - len(self._rows) * (canvas.row + gap)
        self.rect = pygame.Rect(left, top, column.right - left, column.bottom - top)
        """It leaves the guide a nook on its left, if the buttons allow."""
        self._place = self._place.union(pygame.Rect(left, self._place.y, self.rect.width, self._place.height))

    def draw(self) -> None:
        canvas = self._canvas
        for number, row in enumerate(self._rows):
            top = self.rect.y + number * (canvas.row + canvas.px(10))
            draw_row(canvas, pygame.Rect(self.rect.x, top, self.rect.width, canvas.row), row, _SIZE)
        for place, row in self._in_tools:
            draw_row(canvas, place, row, _SIZE)
        if self._onward is not None:
            draw_button(canvas, self._place, self._onward, ONWARD_SIZE)
