"""All that stands beside the board: the panel, a notice, the foot and the tools."""

import pygame

from tutor.app.boards import Board, Meter
from tutor.window.board.foot import Foot
from tutor.window.board.layout import arrange
from tutor.window.board.panel import Panel
from tutor.window.drawing.canvas import Canvas
from tutor.window.pages.painter import Shell
from tutor.window.widgets.buttons import draw_row
from tutor.window.widgets.notice import slip_in
from tutor.window.widgets.scrolling import Scroller


class Column:
    def __init__(self, shell: Shell, scroller: Scroller) -> None:
        self._shell, self._scroller = shell, scroller
        self.is_new = False
        """Whether the next frame is to scroll to the feedback."""
        self.tray: dict[str, pygame.Rect] = {}
        """Where the pieces on offer were last drawn."""

    def draw(self, canvas: Canvas, page: Board, meter: Meter | None, tray_piece: str | None, reacting: float) -> None:
        """The guide has been ``reacting`` for that many seconds."""
        (_, column, places), tools, notice, gap = arrange(canvas), page.tools, self._shell.notice, canvas.px(12)
        rows = [tools[:2], tools[2:]] if tools[3:] and places[1:] else [tools] if tools else []
        if canvas.frame.obvious == "undo":  # The coach asks, and the opponent's face would claim the question.
            page = page._replace(figure=None)
        foot = Foot(canvas, page, column, places[len(rows) :])
        room = pygame.Rect(column.topleft, (column.width, foot.rect.top - gap - column.y))
        nook = pygame.Rect(column.x, room.bottom, foot.rect.x - column.x, column.bottom - room.bottom)
        if notice:
            slip = slip_in(canvas, room, notice)
            slip.draw(canvas)
            room.height, page = max(0, slip.rect.top - gap - room.y), page._replace(guide=None)
        slack = column.bottom - room.bottom if foot.is_empty and not notice else 0
        panel = Panel(canvas, page, room, nook if nook else pygame.Rect(0, 0, 0, 0), slack, tray_piece)
        is_long = bool(notice or (page.remark and page.remark.more))
        panel.draw(self._scroller, meter, reacting, is_new=self.is_new, may_scroll=is_long)
        self.tray, self.is_new = panel.tray, False
        foot.draw()
        for place, row in zip(places, rows, strict=False):
            draw_row(canvas, place, row, 19)
