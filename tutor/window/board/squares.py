"""Paints the board: squares, marks, stars and pieces."""

from collections.abc import Container

import pygame

from tutor.app.boards import Glyph
from tutor.window.board.arrows import draw_arrow, lies_along
from tutor.window.board.coordinates import draw_coordinates, draw_rim
from tutor.window.board.geometry import Geometry, spot_of
from tutor.window.board.hand import Hand
from tutor.window.board.stage import GLIDE, Stage
from tutor.window.drawing import art
from tutor.window.drawing.canvas import Canvas
from tutor.window.drawing.theme import Color
from tutor.window.widgets.pictures import draw_hand

_CHALK_GIRTH = 1.35
# These go round a piece, and under it. No mark hides a piece's face, or the colour of its square.
_FRAMES = {
    "check": Color.FAULT_MARK,
    "ring": Color.FAULT_MARK,
    "gone": Color.FAULT_MARK,
    "circle": Color.GUIDE_MARK,
    "touch": Color.TOUCH_MARK,
}
# These stand in the middle of an empty square, and in the corner of one that is not.
_BADGES = {"cross": Color.FAULT_MARK, "chosen": Color.GUIDE_MARK, "found": Color.GOOD_MARK}


def draw_board(
    canvas: Canvas, geometry: Geometry, stage: Stage, hand: Hand, strokes: tuple[Glyph, ...] | None, *, turned: bool
) -> None:
    """Only a projected board has ``strokes``."""
    shot, side = stage.shot, geometry.side
    marks = shot.glyphs if stage.shows_marks else ()
    # The hand belongs to the last shot, so it stays out of those before.
    selected, targets = (None, ()) if stage.has_more else (hand.selected, hand.targets)
    dots = {*targets, *(mark.square for mark in marks if mark.shape == "dot")}

    def stamp(name: str, square: str, color: Color) -> None:
        canvas.icon(name, geometry.square_rect(square).center, side, color, "marks")

    colors = (Color.DARK_SQUARE, Color.LIGHT_SQUARE) if turned else (Color.LIGHT_SQUARE, Color.DARK_SQUARE)
    canvas.tile(art.chequer(side, *map(canvas.color, colors)), geometry.rect)
    for square in _squares_with(marks, "lit"):  # Stripes, since a frame would look like something to tap.
        stamp("lit", square, Color.LIT_MARK)
    canvas.round_off(geometry.rect, Color.PAGE, side // 7)
    if shot.move is not None:
        if shot.move[0] not in {*dots, *shot.pieces, *shot.stars, *(mark.square for mark in marks)}:
            stamp("left", shot.move[0], Color.INK)
        if shot.move[1] not in stage.glides:
            stamp("landed", shot.move[1], Color.SELECTED)
    if selected is not None:
        stamp("picked", selected, Color.STAR)
    for shape, color in _FRAMES.items():
        for square in _squares_with(marks, shape):
            stamp(shape, square, color)
    if not turned:
        (draw_coordinates if strokes is None else draw_rim)(canvas, geometry)
    for square in shot.stars:
        canvas.icon("prize", geometry.square_rect(square).center, round(side * 0.76), Color.STAR)
    for square in sorted(dots):
        stamp("take" if square in shot.pieces or square in shot.stars else "dot", square, Color.INK)
    filled = {*shot.pieces, *shot.stars, *_squares_with(marks, "cross")}
    # Round a king in check, the check itself is the loudest mark, and the squares that are closed to it are quieter.
    closed = _squares_with(marks, "cross") if _squares_with(marks, "check") and shot.refused is None else []
    for mark in marks:
        if not any(lies_along(mark, other) for other in marks):
            draw_arrow(
                canvas, geometry, mark, stops_short=mark.square in filled, girth=0.5 if mark.square in closed else 1
            )
    for mark in strokes or ():
        if mark.origin in (None, mark.square):
            stamp("chalk", mark.square, Color.CHALK_MARK)
        draw_arrow(canvas, geometry, mark, stops_short=mark.square in filled, girth=_CHALK_GIRTH)
    _draw_pieces(canvas, geometry, stage, marks, selected if hand.held is not None else None)
    _draw_badges(canvas, geometry, marks, shot.pieces, closed)
    for square in stage.popping:
        star = art.icon("prize", round(side * 0.76), canvas.color(Color.STAR))
        grown = pygame.transform.smoothscale(star, [round(star.get_width() * (1 + stage.pop))] * 2)
        canvas.centered(grown, geometry.square_rect(square).center, 1 - stage.pop)
    _draw_picker(canvas, geometry, hand)


def draw_held(canvas: Canvas, geometry: Geometry, stage: Stage, hand: Hand) -> None:
    """The dragged piece, which goes over everything else."""
    piece = hand.tray_piece if hand.selected is None else stage.shot.pieces.get(hand.selected)
    if hand.held is not None and piece is not None:
        canvas.centered(_figure(piece, geometry), geometry.center(hand.held))


def _figure(piece: str, geometry: Geometry) -> pygame.Surface:
    """A little smaller than its square, to leave the coordinates clear."""
    return art.piece(piece, round(geometry.side * 0.9))


def _squares_with(marks: tuple[Glyph, ...], shape: str) -> list[str]:
    return [mark.square for mark in marks if mark.shape == shape]


def _draw_pieces(
    canvas: Canvas, geometry: Geometry, stage: Stage, marks: tuple[Glyph, ...], lifted: str | None
) -> None:
    ghosts = {square: (piece, 1 - stage.elapsed / GLIDE) for square, piece in stage.fading.items()}
    for mark in marks:
        if mark.shape == "gone":
            ghosts[mark.square] = "P" if mark.square[1] == "4" else "p", 0.35
    if lifted is not None and lifted in stage.shot.pieces:
        ghosts[lifted] = stage.shot.pieces[lifted], 0.3
    for square, (piece, opacity) in ghosts.items():
        canvas.centered(_figure(piece, geometry), geometry.center(spot_of(square)), max(0.0, opacity))
    for square in sorted(stage.shot.pieces, key=lambda square: square in stage.glides):
        if square != lifted:
            spot = stage.glides[square].at(stage.elapsed) if square in stage.glides else spot_of(square)
            canvas.centered(_figure(stage.shot.pieces[square], geometry), geometry.center(spot))


def _draw_badges(
    canvas: Canvas, geometry: Geometry, marks: tuple[Glyph, ...], occupied: Container[str], small: Container[str]
) -> None:
    side = geometry.side
    for shape, color in _BADGES.items():
        for square in _squares_with(marks, shape):
            x, y = geometry.square_rect(square).center
            if square in occupied:
                canvas.icon(shape, (x + side * 0.34, y - side * 0.34), side * 11 // 20, color, "marks")
            else:
                canvas.icon(shape, (x, y), side * 3 // 5 if square in small else side, color, "marks")
    for square in _squares_with(marks, "touch"):  # A small hand says what the brackets are for.
        x, y = geometry.square_rect(square).center
        draw_hand(canvas, (x + side * 0.26, y + side * 0.12), side // 2)


def _draw_picker(canvas: Canvas, geometry: Geometry, hand: Hand) -> None:
    if not hand.offered:
        return
    canvas.dim(geometry.rect)
    canvas.round_off(geometry.rect, Color.PAGE, geometry.side // 7)
    for square, piece in hand.offered.items():
        rect = geometry.square_rect(square)
        canvas.box(rect.inflate(-2, -2), Color.PIECE_GROUND, edge=Color.GOOD_MARK)
        canvas.centered(_figure(piece, geometry), rect.center)
