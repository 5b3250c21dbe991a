"""Boards drawn for a photocopier: black lines, pale squares, and a shape for each meaning."""

import cmath
from collections.abc import Mapping
from functools import cache, partial
from itertools import product
from typing import NamedTuple

import chess
import chess.svg
from fpdf.drawing import GraphicsContext
from fpdf.svg import SVGObject

from tutor.paper.document import MARGIN, Document
from tutor.rules.arrows import elbow
from tutor.rules.marks import Mark, Shape, path

_DARK_SQUARE = 212
_PIECE_BOX = 45
_EDGE = 0.055
"""The share of a diagram's side that the coordinates take."""


class Diagram(NamedTuple):
    pieces: Mapping[chess.Square, chess.Piece]
    facing: chess.Color
    marks: tuple[Mark, ...] = ()
    stars: frozenset[chess.Square] = frozenset()
    last: chess.Move | None = None
    """The move that has just been played, drawn as a dashed arrow."""
    turned: bool = False


def draw_diagram(pdf: Document, diagram: Diagram, x: float, y: float, side: float) -> None:
    """Fills a square of that side, coordinates included."""
    edge = side * _EDGE
    cell = (side - edge) / 8

    def centre(square: chess.Square) -> complex:
        file, rank = chess.square_file(square), chess.square_rank(square)
        column, row = (file, 7 - rank) if diagram.facing == chess.WHITE else (7 - file, rank)
        return complex(x + edge + (column + 0.5) * cell, y + (row + 0.5) * cell)

    def way(arrow: Mark) -> list[complex]:
        stops = arrow.origin, elbow(arrow, diagram.pieces, diagram.marks), arrow.square
        return [centre(square) for square in stops if square is not None]

    ground = diagram.facing, diagram.turned, side
    pdf.repeat(ground, partial(_empty_board, pdf, *ground), x - MARGIN, y - MARGIN)
    arrows = [(path(diagram.last), True)] if diagram.last else []
    arrows += [(mark, False) for mark in diagram.marks if mark.origin not in (None, mark.square)]
    # Shafts pass behind the pieces and heads stop at their edge, so that even a small piece can be told.
    heads = [_shaft(pdf, way(it), cell, dashed=dashed, short=it.square in diagram.pieces) for it, dashed in arrows]
    for square, piece in diagram.pieces.items():
        draw_piece(pdf, piece, centre(square).real - cell / 2, centre(square).imag - cell / 2, cell)
    for square in diagram.stars:
        corner = complex(0.28, -0.28) * cell if square in diagram.pieces else 0
        draw_star(pdf, centre(square) + corner, cell * (0.24 if corner else 0.42))
    for head in heads:
        _head(pdf, head, cell)
    for mark in diagram.marks:
        if mark.origin is None:
            _mark(pdf, mark.shape, centre(mark.square), cell)


def _empty_board(pdf: Document, facing: chess.Color, turned: bool, side: float) -> None:
    """In the corner of the page's margins."""
    edge = side * _EDGE
    left, top, cell = MARGIN + edge, MARGIN, (side - edge) / 8
    with pdf.pen(cell * 0.055, fill=_DARK_SQUARE):
        for column, row in product(range(8), repeat=2):
            if (column + row) % 2 != turned:
                pdf.rect(left + column * cell, top + row * cell, cell, cell, "F")
        pdf.rect(left, top, 8 * cell, 8 * cell)
    size = max(4.5, cell * 1.15)
    for index in range(8):
        place = (index + 0.5 if facing == chess.WHITE else 7.5 - index) * cell
        pdf.label(chess.FILE_NAMES[index], left + place, top + side - edge * 0.4, size)
        pdf.label(chess.RANK_NAMES[index], left - edge * 0.6, top + 8 * cell - place, size)


@cache
def _outline(piece: chess.Piece) -> GraphicsContext:
    return SVGObject(chess.svg.piece(piece)).base_group


def draw_piece(pdf: Document, piece: chess.Piece, x: float, y: float, side: float) -> None:
    pdf.repeat(piece, lambda: pdf.draw_path(_outline(piece), copy=False), x, y, side / _PIECE_BOX)


def draw_star(pdf: Document, centre: complex, radius: float, fill: int | tuple[int, int, int] = 255) -> None:

    def draw() -> None:
        points = [-1j * cmath.rect(0.45 if n % 2 else 1, n * cmath.pi / 5) * _PIECE_BOX for n in range(10)]
        with pdf.local_context(fill_color=fill, line_width=_PIECE_BOX * 0.12, stroke_join_style="round"):
            _polygon(pdf, points, "DF")

    pdf.repeat(("star", fill), draw, centre.real, centre.imag, radius / _PIECE_BOX)


def _polygon(pdf: Document, points: list[complex], style: str) -> None:
    pdf.polygon([(point.real, point.imag) for point in points], style=style)


def _mark(pdf: Document, shape: Shape, at: complex, cell: float) -> None:
    with pdf.pen(cell * (0.045 if shape is Shape.LIT else 0.07)):
        if shape in (Shape.CROSS, Shape.GONE):
            arm = 0.27 * cell
            for rise in (arm, -arm):
                pdf.line(at.real - arm, at.imag - rise, at.real + arm, at.imag + rise)
        elif shape is Shape.LIT:
            pdf.rect(at.real - 0.42 * cell, at.imag - 0.42 * cell, 0.84 * cell, 0.84 * cell)
        elif shape is Shape.DOT:
            pdf.circle(at.real, at.imag, cell * 0.13, "F")
        else:
            pdf.circle(at.real, at.imag, cell * 0.46)


def _shaft(pdf: Document, way: list[complex], cell: float, *, dashed: bool, short: bool) -> list[complex]:
    """Draws an arrow but for its head, and returns the corners of that."""
    first, along = ((end - start) / abs(end - start) * cell for start, end in (way[:2], way[-2:]))
    tip = way[-1] - along * (0.28 if short else 0.12)
    neck = tip - along * 0.34
    points = way[0] + first * (0 if dashed else 0.25), *way[1:-1], neck
    with pdf.pen(cell * 0.08, dashes=(cell * 0.14, cell * 0.1) if dashed else ()):
        pdf.polyline([(point.real, point.imag) for point in points])
    return [tip, neck + along * 0.18j, neck - along * 0.18j]


def _head(pdf: Document, corners: list[complex], cell: float) -> None:
    """Its tip has a white rim, to show against a black piece."""
    tip, left, right = ((point.real, point.imag) for point in corners)
    with pdf.pen(cell * 0.06, ink=255):
        pdf.polyline([left, tip, right])
    with pdf.pen(0):
        _polygon(pdf, corners, "F")
