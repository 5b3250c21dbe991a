"""Distance to mate with king and queen, or king and rook, against a lone king, looked up in prebuilt tables.

``python -m tutor.course.solver.retrograde`` rebuilds them. A table has a byte for every side to move (the stronger
first), square of `TRIANGLE`, square of the piece and square of the lone king, the last varying fastest. The byte is the
moves to mate plus one, or 0 for a draw or an impossible position. Colour makes no difference.
"""

from functools import cache
from pathlib import Path

import chess

from tutor.resources import ASSETS
from tutor.rules.positions import after, has_both_kings

MATING_PIECES = (chess.QUEEN, chess.ROOK)
TRIANGLE = (chess.A1, chess.B1, chess.C1, chess.D1, chess.B2, chess.C2, chess.D2, chess.C3, chess.D3, chess.D4)
"""Every position is a reflection of one with the stronger king here, so the tables hold no others."""

Placement = tuple[chess.Square, chess.Square, chess.Square]
"""The squares of the stronger king, of his queen or rook, and of the lone king."""


def mating_piece(board: chess.BaseBoard) -> chess.Piece | None:
    """The queen or rook, if the board holds just that and the two kings."""
    if board.occupied.bit_count() != 3 or not has_both_kings(board):
        return None
    heavy = board.queens | board.rooks
    return board.piece_at(chess.lsb(heavy)) if heavy else None


def distance_to_mate(board: chess.Board) -> int | None:
    """How many moves the owner of the `mating_piece` needs against the longest defence, whoever is to move.

    It is 0 once the lone king is mated. It is None for any other material, for an impossible position, and for a
    draw: stalemate, or a lone king that can take the piece now. Repetition and the fifty-move count are ignored.
    """
    piece = mating_piece(board)
    if piece is None:
        return None
    ours = board.occupied_co[piece.color]
    placement = chess.lsb(ours & board.kings), chess.lsb(ours & ~board.kings), chess.lsb(board.kings & ~ours)
    entry = _table(piece.piece_type)[_index(placement, lone_to_move=board.turn != piece.color)]
    if not entry:
        return None
    if entry == 1 or not board.clean_castling_rights():
        return entry - 1
    # The tables know nothing of castling, which can be quicker. The right is gone after the stronger side's next move.
    found = (distance_to_mate(after(board, move)) for move in board.generate_legal_moves())
    wins = [distance for distance in found if distance is not None]
    return 1 + min(wins) if board.turn == piece.color else max(wins)


def longest_defence(board: chess.Board) -> chess.Move:
    """The best move of a lone king that has one: a capture, else what lasts longest, else the nearest to the centre."""

    def merit(move: chess.Move) -> tuple[bool, int, int, chess.Square]:
        target = move.to_square
        off_centre = (2 * chess.square_file(target) - 7) ** 2 + (2 * chess.square_rank(target) - 7) ** 2
        return board.is_capture(move), distance_to_mate(after(board, move)) or 0, -off_centre, target

    return max(board.generate_legal_moves(), key=merit)


def room_of(board: chess.Board, lone: chess.Square) -> int:
    """How many squares the lone king could walk to if nothing else moved."""
    free = chess.BB_ALL
    for square in chess.scan_forward(board.occupied ^ chess.BB_SQUARES[lone]):
        free &= ~board.attacks_mask(square)
    room, grown = chess.BB_EMPTY, chess.BB_SQUARES[lone]
    while grown != room:
        room = grown
        row = room | chess.shift_left(room) | chess.shift_right(room)
        grown |= (row | row << 8 | row >> 8) & free
    return room.bit_count()


def folded(king: chess.Square, piece: chess.Square, lone: chess.Square) -> Placement:
    """The placement mirrored so that the stronger king is in the quarter from a1 to d4."""
    flip = (0o07 if chess.square_file(king) > 3 else 0) | (0o70 if chess.square_rank(king) > 3 else 0)
    return king ^ flip, piece ^ flip, lone ^ flip


def table_path(piece_type: chess.PieceType) -> Path:
    return ASSETS / "tables" / f"{chess.piece_name(piece_type)}.bin"


@cache
def _table(piece_type: chess.PieceType) -> bytes:
    return table_path(piece_type).read_bytes()


def _index(placement: Placement, *, lone_to_move: bool) -> int:
    king, piece, lone = placement = folded(*placement)
    if king not in TRIANGLE:
        king, piece, lone = (chess.square(chess.square_rank(at), chess.square_file(at)) for at in placement)
    return ((lone_to_move * len(TRIANGLE) + TRIANGLE.index(king)) * 64 + piece) * 64 + lone
