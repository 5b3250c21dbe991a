"""What a projector adds to the board: coordinates that a whole room can read, and what the teacher draws."""

from tutor.app.boards import FILES, RANKS, Glyph
from tutor.window.board.geometry import Geometry
from tutor.window.board.squares import draw_arrow
from tutor.window.drawing import art
from tutor.window.drawing.canvas import Canvas
from tutor.window.drawing.theme import Color
from tutor.window.drawing.typeset import rendered

RIM = 0.62
"""The room for the coordinates, left of the board and under it, in squares."""
_GIRTH = 1.35


def draw_rim(canvas: Canvas, geometry: Geometry) -> None:
    board, size, ink = geometry.rect, round(geometry.side * 0.6), canvas.color(Color.TEXT)
    for file, rank in zip(FILES, RANKS, strict=True):
        (x, y), away = geometry.square_rect(file + rank).center, geometry.side * RIM * 0.56
        art.centered(canvas.surface, rendered(file, size, True, ink), (x, board.bottom + away * 0.9))
        art.centered(canvas.surface, rendered(rank, size, True, ink), (board.left - away, y))


def draw_strokes(canvas: Canvas, geometry: Geometry, strokes: tuple[Glyph, ...], pieces: dict[str, str]) -> None:
    for it in strokes:
        if it.origin in (None, it.square):
            canvas.icon("chalk", geometry.square_rect(it.square).center, geometry.side, Color.CHALK_MARK, "marks")
        else:
            draw_arrow(canvas, geometry, it, stops_short=it.square in pieces, girth=_GIRTH)
