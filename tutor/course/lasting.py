"""Which of a step's marks are still true once pieces have moved."""

from collections.abc import Iterable, Mapping
from typing import TypeAlias

import chess

from tutor.rules.marks import Mark, Shape
from tutor.rules.pieces import forward, open_board_reach

_Pieces: TypeAlias = Mapping[chess.Square, chess.Piece]
_AREAS = (Shape.LIT, Shape.DOT, Shape.CROSS)


def lasting(marks: tuple[Mark, ...], then: _Pieces, now: _Pieces) -> tuple[Mark, ...]:
    """Those of the marks, made for the pieces ``then``, that still make sense ``now``.

    An arrow or a circle goes with the piece that it was on. Squares that lie along a piece's ways are about that
    piece, and go when they no longer do. Any others are about the board, and stay.
    """

    def is_true(mark: Mark) -> bool:
        if mark.shape in _AREAS:
            return mark.shape in areas
        anchor = mark.square if mark.origin is None else mark.origin
        return anchor not in then or now.get(anchor) == then[anchor]

    areas = {shape for shape in _AREAS if _lasts(shape, (it.square for it in marks if it.shape is shape), then, now)}
    return tuple(filter(is_true, marks))


def _lasts(shape: Shape, squares: Iterable[chess.Square], then: _Pieces, now: _Pieces) -> bool:
    if not (area := chess.SquareSet(squares)):
        return False
    owners = {piece for square, piece in then.items() if area.issubset(_ways(shape, piece, square))}
    return not owners or any(area.issubset(_ways(shape, it, square)) for square, it in now.items() if it in owners)


def _ways(shape: Shape, piece: chess.Piece, square: chess.Square) -> chess.SquareSet:
    """Crosses also show the steps that a piece cannot make."""
    ways = open_board_reach(piece, square) | chess.BB_SQUARES[square]
    if piece.piece_type == chess.PAWN:
        ahead = (square + steps * forward(piece.color) for steps in (1, 2))
        ways |= chess.SquareSet(it for it in ahead if 0 <= it < 64)
    return ways | chess.BB_KING_ATTACKS[square] if shape is Shape.CROSS else ways
