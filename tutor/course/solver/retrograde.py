"""Builds the tables of `endgames` by working back from the mates: ``python -m tutor.course.solver.retrograde``."""

from collections.abc import Iterator
from functools import cache
from itertools import product

import chess

from tutor.course.solver.endgames import MATING_PIECES, TRIANGLE, Placement, folded, table_path
from tutor.files import write


def build(piece_type: chess.PieceType) -> bytes:
    """The contents of the table for that piece."""
    sides = _solve(piece_type)
    placements = list(product(TRIANGLE, chess.SQUARES, chess.SQUARES))
    return bytes(side.get(placement, -1) + 1 for side in sides for placement in placements)


def _solve(piece_type: chess.PieceType) -> tuple[dict[Placement, int], dict[Placement, int]]:
    """The distances of the `folded` placements: with the stronger side to move, and with the lone king to move."""
    flights = dict(_count_flights(piece_type))
    frontier = [placement for placement, count in flights.items() if not count and _in_check(piece_type, *placement)]
    won: dict[Placement, int] = {}
    lost = dict.fromkeys(frontier, 0)
    distance = 0
    while frontier:
        distance += 1
        fresh = {earlier for placement in frontier for earlier in _origins(piece_type, *placement)} - won.keys()
        won |= dict.fromkeys(fresh, distance)
        frontier = []
        for king, piece, lone in fresh:
            for origin in _steps(lone, king, piece):
                earlier = king, piece, origin
                # A capture is never struck off, so a king that can take the piece is never lost.
                flights[earlier] -= 1
                if not flights[earlier]:
                    frontier.append(earlier)
        lost |= dict.fromkeys(frontier, distance)
    return won, lost


def _count_flights(piece_type: chess.PieceType) -> Iterator[tuple[Placement, int]]:
    """Every possible `folded` placement with the lone king to move, and how many moves he has."""
    for placement in product(chess.SQUARES, repeat=3):
        king, piece, lone = placement
        if piece not in (king, lone) and folded(*placement) == placement and chess.square_distance(king, lone) > 1:
            guarded = chess.BB_KING_ATTACKS[king] | _reach(piece_type, piece, king)
            yield placement, (chess.BB_KING_ATTACKS[lone] & ~guarded).bit_count()


def _origins(
    piece_type: chess.PieceType, king: chess.Square, piece: chess.Square, lone: chess.Square
) -> Iterator[Placement]:
    """The placements from which a move of the stronger side leads to this one."""
    # A slide through the lone king needs no care: it would start from a check, which is ruled out below.
    slides = _reach(piece_type, piece, king) & ~chess.BB_SQUARES[king] & ~chess.BB_SQUARES[lone]
    earlier = [(king, origin, lone) for origin in chess.scan_forward(slides)]
    earlier += (folded(origin, piece, lone) for origin in _steps(king, lone, piece))
    return (placement for placement in earlier if not _in_check(piece_type, *placement))


def _steps(king: chess.Square, other_king: chess.Square, piece: chess.Square) -> Iterator[chess.Square]:
    """The squares from which a king can have come."""
    barred = chess.BB_KING_ATTACKS[other_king] | chess.BB_SQUARES[piece]
    return chess.scan_forward(chess.BB_KING_ATTACKS[king] & ~barred)


def _in_check(piece_type: chess.PieceType, king: chess.Square, piece: chess.Square, lone: chess.Square) -> bool:
    return bool(_reach(piece_type, piece, king) & chess.BB_SQUARES[lone])


@cache
def _reach(piece_type: chess.PieceType, piece: chess.Square, king: chess.Square) -> chess.Bitboard:
    """What the piece attacks. The lone king is left off the board, as he cannot shelter behind himself."""
    board = chess.BaseBoard.empty()
    board.set_piece_at(piece, chess.Piece(piece_type, chess.WHITE))
    board.set_piece_at(king, chess.Piece(chess.KING, chess.WHITE))
    return board.attacks_mask(piece)


def main() -> None:
    for piece_type in MATING_PIECES:
        path = table_path(piece_type)
        write(path, build(piece_type), make_folder=True)
        print(path)


if __name__ == "__main__":
    main()
