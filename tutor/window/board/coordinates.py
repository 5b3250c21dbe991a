"""The coordinates round a projected board, which a whole room can read."""

from tutor.app.boards import FILES, RANKS
from tutor.window.board.geometry import Geometry
from tutor.window.drawing.canvas import Canvas
from tutor.window.drawing.theme import Color
from tutor.window.drawing.typeset import rendered

RIM = 0.62
"""The room for the coordinates, left of the board and under it, in squares."""


def draw_rim(canvas: Canvas, geometry: Geometry) -> None:
    board, size, ink = geometry.rect, round(geometry.side * 0.6), canvas.color(Color.TEXT)
    for file, rank in zip(FILES, RANKS, strict=True):
        (x, y), away = geometry.square_rect(file + rank).center, geometry.side * RIM * 0.56
        canvas.centered(rendered(file, size, True, ink), (x, board.bottom + away * 0.9))
        canvas.centered(rendered(rank, size, True, ink), (board.left - away, y))
