"""Where each piece can ever go, however long the game lasts, and whether that leaves room for a mate.

It is the static analysis of Miguel Ambrona's "A Practical Algorithm for Chess Unwinnability" (FUN 2022). Every piece
starts as fixed, and is freed once it could move or be captured, until nothing changes. Turns, pins and checks are
ignored, so a region may be too large but is never too small: what it rules out is truly impossible.
"""

from collections.abc import Callable
from functools import reduce
from operator import or_
from typing import NamedTuple, TypeAlias

import chess
from chess import BB_ALL, BB_FILE_A, BB_FILE_H, BB_KING_ATTACKS, BB_KNIGHT_ATTACKS, Bitboard, scan_forward

_Step: TypeAlias = Callable[[Bitboard], Bitboard]


def _union(sets: list[Bitboard]) -> Bitboard:
    return reduce(or_, sets, chess.BB_EMPTY)


def _beside(squares: Bitboard) -> Bitboard:
    return (squares & ~BB_FILE_H) << 1 | (squares & ~BB_FILE_A) >> 1


def _up_and_down(squares: Bitboard) -> Bitboard:
    return (squares << 8 | squares >> 8) & BB_ALL


def _ahead(squares: Bitboard, color: chess.Color) -> Bitboard:
    return squares << 8 & BB_ALL if color == chess.WHITE else squares >> 8


def _around(squares: Bitboard) -> Bitboard:
    return _beside(squares) | _up_and_down(squares | _beside(squares))


def _jumps(squares: Bitboard) -> Bitboard:
    return _union([BB_KNIGHT_ATTACKS[square] for square in scan_forward(squares)])


# A long move is a row of single steps, so single steps reach the same squares.
_STEPS: dict[chess.PieceType, _Step] = {
    chess.KNIGHT: _jumps,
    chess.BISHOP: lambda squares: _up_and_down(_beside(squares)),
    chess.ROOK: lambda squares: _up_and_down(squares) | _beside(squares),
    chess.QUEEN: _around,
    chess.KING: _around,
}


class Range(NamedTuple):
    """A piece, with every square on which it might ever stand."""

    kind: chess.PieceType
    color: chess.Color
    start: Bitboard
    region: Bitboard

    @property
    def attacks(self) -> Bitboard:
        if self.kind == chess.PAWN:
            return _beside(_ahead(self.region, self.color))
        return _STEPS[self.kind](self.region)


class Reach(NamedTuple):
    ranges: tuple[Range, ...]
    fixed: Bitboard
    """The pieces that can never move or be captured."""

    def of_king(self, color: chess.Color) -> Bitboard:
        return next(piece.region for piece in self.ranges if piece.kind == chess.KING and piece.color == color)

    def might_mate(self, winner: chess.Color) -> bool:
        """Whether the enemy king has a square where he could be checked with each flight guarded or filled."""
        men = [piece for piece in self.ranges if piece.kind != chess.KING]
        attacked = _union([piece.attacks for piece in men if piece.color == winner])
        blockers = [piece.region for piece in men if piece.color != winner]
        posts = self.of_king(winner)
        for square in scan_forward(self.of_king(not winner) & attacked):
            flights = BB_KING_ATTACKS[square] & ~attacked
            apart = posts & ~BB_KING_ATTACKS[square] & ~chess.BB_SQUARES[square]
            left = {flights & ~BB_KING_ATTACKS[post] for post in scan_forward(apart)}
            if any(_can_fill(squares, blockers) for squares in left):
                return True
        return False


def _can_fill(squares: Bitboard, regions: list[Bitboard]) -> bool:
    """Each square needs a piece of its own."""
    useful = [region for region in regions if region & squares]
    return len(useful) >= squares.bit_count() and not squares & ~_union(useful)


def reach(board: chess.Board) -> Reach | None:
    """None if a pawn might promote, after which anything can happen, or can be taken en passant just now."""
    if board.has_legal_en_passant():
        return None
    ranges = [Range(it.piece_type, it.color, 1 << square, 1 << square) for square, it in board.piece_map().items()]
    fixed = board.occupied
    barriers = board.pawns
    """The pawns that never leave their file, even by being captured. No pawn of that file gets past one."""
    while True:
        before = ranges, fixed, barriers
        guarded = {
            color: _union([it.attacks for it in ranges if it.color == color and it.start & fixed])
            for color in chess.COLORS
        }
        prey = {
            color: _union([it.region for it in ranges if it.color == color and it.kind != chess.KING])
            for color in chess.COLORS
        }
        threats = dict.fromkeys(chess.COLORS, chess.BB_EMPTY)
        grown = []
        for piece in ranges:
            color = piece.color
            if piece.kind == chess.PAWN:
                opposed = barriers & board.occupied_co[not color] if piece.start & barriers else chess.BB_EMPTY
                piece = _advanced(piece, fixed | opposed, prey[not color])
                if piece.region & chess.BB_BACKRANKS:
                    return None
                captures = piece.attacks & prey[not color]
                if captures:
                    barriers &= ~piece.start
            else:
                closed = fixed & (board.occupied_co[color] | board.kings)
                piece = _spread(piece, closed | guarded[not color] if piece.kind == chess.KING else closed)
                captures = piece.region
            threats[not color] |= captures
            grown.append(piece)
        ranges = grown
        for piece in ranges:
            is_capturable = piece.kind != chess.KING and piece.region & threats[piece.color]
            if is_capturable:
                barriers &= ~piece.start
            if is_capturable or piece.region != piece.start:
                fixed &= ~piece.start
        if (ranges, fixed, barriers) == before:
            return Reach(tuple(ranges), fixed)


def way_through(board: chess.Board) -> list[chess.Square] | None:
    """Where every pawn is blocked by another: the squares by which a piece can go and take one, step by step."""
    white, black = (board.pawns & board.occupied_co[color] for color in (chess.WHITE, chess.BLACK))
    if not white or _ahead(white, chess.WHITE) != black:
        return None
    for square in scan_forward(board.occupied & ~board.pawns):
        color, kind = board.color_at(square), board.piece_type_at(square)
        assert color is not None and kind is not None
        pawns = black if color == chess.WHITE else white
        guarded = _beside(_ahead(pawns, not color)) if kind == chess.KING else chess.BB_EMPTY
        if route := _route(_STEPS[kind], square, board.occupied | guarded, pawns & ~guarded):
            return route
    return None


def _route(step: _Step, start: chess.Square, closed: Bitboard, goals: Bitboard) -> list[chess.Square] | None:
    routes, seen = [[start]], closed
    for route in routes:
        around = step(chess.BB_SQUARES[route[-1]])
        if around & goals:
            return [*route, chess.lsb(around & goals)]
        routes += ([*route, square] for square in scan_forward(around & ~seen))
        seen |= around
    return None


def _spread(piece: Range, closed: Bitboard) -> Range:
    step, region, edge = _STEPS[piece.kind], piece.region, piece.region
    while edge := step(edge) & ~closed & ~region:
        region |= edge
    return piece._replace(region=region)


def _advanced(pawn: Range, closed: Bitboard, prey: Bitboard) -> Range:
    """En passant needs no case of its own: the square that the victim skips is in its region."""
    region, edge = pawn.region, pawn.region
    while edge:
        ahead = _ahead(edge, pawn.color)
        edge = (ahead & ~closed | _beside(ahead) & prey) & ~region
        region |= edge
    return pawn._replace(region=region)
