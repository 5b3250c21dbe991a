"""The names of the files and the ranks."""

from tutor.app.boards import FILES, RANKS
from tutor.window.board.geometry import Geometry
from tutor.window.drawing.canvas import Canvas
from tutor.window.drawing.theme import Color
from tutor.window.drawing.typeset import rendered

RIM = 0.62
"""The room for the coordinates, left of the board and under it, in squares."""


def draw_coordinates(canvas: Canvas, geometry: Geometry) -> None:
    """In the corners of the squares at the left and at the bottom."""
    board, side, ink = geometry.rect, geometry.side, canvas.color(Color.INK)
    size, inset = round(max(13, side // 5) * canvas.text_scale**0.5), side // 36
    files, ranks = (FILES[::-1], RANKS) if geometry.black_below else (FILES, RANKS[::-1])
    for index in range(8):
        letter = rendered(files[index], size, True, ink)
        right = board.x + (index + 1) * side - inset * (3 if index == 7 else 1)
        canvas.put(letter, (right - letter.get_width(), board.bottom + inset // 2 - letter.get_height()))
        canvas.put(rendered(ranks[index], size, True, ink), (board.x + 2 * inset, board.y + index * side + inset))


def draw_rim(canvas: Canvas, geometry: Geometry) -> None:
    """Round a projected board, where a whole room can read them."""
    board, size, ink = geometry.rect, round(geometry.side * 0.6), canvas.color(Color.TEXT)
    for file, rank in zip(FILES, RANKS, strict=True):
        (x, y), away = geometry.square_rect(file + rank).center, geometry.side * RIM * 0.56
        canvas.centered(rendered(file, size, True, ink), (x, board.bottom + away * 0.9))
        canvas.centered(rendered(rank, size, True, ink), (board.left - away, y))
