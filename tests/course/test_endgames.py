"""The tables of king and queen, and king and rook, against a lone king."""

import random

import chess
import pytest

from tests.support import position, scattered
from tutor.course.solver.endgames import MATING_PIECES, distance_to_mate, longest_defence, table_path
from tutor.course.solver.retrograde import build


@pytest.mark.parametrize("piece", MATING_PIECES)
def test_the_shipped_table_equals_a_rebuild(piece):
    assert table_path(piece).read_bytes() == build(piece)


@pytest.mark.parametrize(("piece", "longest"), [(chess.QUEEN, 10), (chess.ROOK, 16)])
def test_the_longest_mates_are_the_known_ones(piece, longest):
    assert max(table_path(piece).read_bytes()) - 1 == longest


def by_the_rules(board, stronger):
    """The distance that follows from python-chess's legal moves and the distances after them."""
    if not board.is_valid() or board.is_stalemate():
        return None
    if board.is_checkmate():
        return 0
    distances = []
    for move in list(board.generate_legal_moves()):
        board.push(move)
        distances.append(distance_to_mate(board))
        board.pop()
    if board.turn == stronger:
        return 1 + min(distance for distance in distances if distance is not None)
    return None if None in distances else max(distances)


@pytest.mark.parametrize("symbol", "QRqr")
@pytest.mark.parametrize("turn", chess.COLORS)
def test_entries_follow_from_the_legal_moves(symbol, turn):
    chance = random.Random(f"{symbol}{turn}")
    for _ in range(2500):
        board = scattered(chance, f"Kk{symbol}")
        board.turn = turn
        # A check that no move can have given is still a position that can be played from.
        if board.status() != chess.Status.IMPOSSIBLE_CHECK:
            assert distance_to_mate(board) == by_the_rules(board, symbol.isupper()), board.fen()


@pytest.mark.parametrize(
    ("pieces", "distance"),
    [
        ("Kf6 Qg7 / Kh8 / b", 0),
        ("Kd1 / Kd3 Rh1", 0),
        ("Kf6 Qg1 / Kh8", 1),
        ("Kd3 / Kh8 Qg7 / b", 10),
        ("Kf6 Qg6 / Kh8 / b", None),  # stalemate
        ("Ka1 Rg7 / Kh8 / b", None),  # the rook is lost
        ("Ka1 Rh1 / Kh8", None),  # the side that has moved is in check
        ("Kg7 Ra1 / Kh8", None),
        ("Ka1 / Kh8", None),
        ("Ka1 Bb1 / Kh8", None),
        ("Ka1 b2 / Kh8", None),
        ("Ka1 Rb1 Rc1 / Kh8", None),
        ("Ka1 Qb1 / Kh8 h7", None),
        ("Qb1 Rc1 / Kh8", None),
    ],
)
def test_distances(pieces, distance):
    assert distance_to_mate(position(pieces)) == distance


def test_castling_counts_where_it_is_quicker():
    gains = set()
    for lone in chess.SquareSet(chess.BB_ALL & ~chess.BB_RANK_1):
        for turn in ("", "/ b"):
            board = position(f"Ke1 Rh1 / K{chess.square_name(lone)} {turn}")
            distance = distance_to_mate(board)
            if distance is not None:
                assert distance == by_the_rules(board, chess.WHITE)
                board.castling_rights = chess.BB_EMPTY
                gains.add(distance_to_mate(board) - distance)
    assert min(gains) == 0 < max(gains)


@pytest.mark.parametrize(
    ("pieces", "move"),
    [
        ("Ka1 Rd5 / Ke5 / b", "e5d5"),
        ("Kf6 Ra7 / Kg8 / b", "g8h8"),  # f8 is nearer the centre, but is mated at once
    ],
)
def test_the_longest_defence(pieces, move):
    assert longest_defence(position(pieces)).uci() == move
