"""The refusals against python-chess, and against a table of attempts computed apart from them."""

import json
import random

import chess
import pytest

from tests.support import DATA, position, random_game, scattered
from tutor import Reason, refuse
from tutor.rules.refusals import lesson_for

CASES = [json.loads(line) for line in (DATA / "refusals.jsonl").read_text(encoding="utf-8").splitlines()]


def endgame(seed):
    chance = random.Random(seed)
    while not (board := scattered(chance, "KkQqRrBbNnPPPppp")).is_valid():
        pass
    return board.mirror() if seed % 2 else board


BOARDS = {
    **{f"game-{seed}": random_game(seed, 11 + 5 * seed) for seed in range(24)},
    **{f"scattered-{seed}": endgame(seed) for seed in range(16)},
    "castling": position("Ke1 Ra1 Rh1 b7 / Ke8 Ra8 Rh8 Bc4"),
    "castling-black": position("Ke1 Ra1 Rh1 Bg5 / Ke8 Ra8 Rh8 g2 / b"),
    "en-passant": position("Ke1 c5 e5 / Ke8 Re7 d7 / b", "d7d5"),
    "en-passant-on-the-rank": position("Ka5 b5 / Ke8 Rh5 c7 / b", "c7c5"),
    "en-passant-of-the-checker": position("Ke4 e5 / Ke8 d7 / b", "d7d5"),
    "no-kings": position("Ra1 Nb1 e7 / Qd8 a4"),
}


def attempts(board):
    for origin in chess.SQUARES:
        for target in chess.SQUARES:
            yield chess.Move(origin, target)
            near = chess.square_distance(origin, target) <= 2
            if near and board.piece_type_at(origin) in (chess.PAWN, chess.KING):
                yield from (chess.Move(origin, target, piece) for piece in chess.PIECE_TYPES)


@pytest.mark.parametrize("name", BOARDS)
def test_every_attempt_is_refused_exactly_when_python_chess_finds_it_illegal(name):
    board = BOARDS[name]
    before = board.fen(), list(board.move_stack)
    for move in attempts(board):
        refusal = refuse(board, move)
        assert (refusal is None) == board.is_legal(move), (board.fen(), move)
        if refusal is not None:
            assert refusal.squares, (board.fen(), move)
            # This reason is what is left when no other is found, so it could hide a missing diagnosis.
            if refusal.reason is Reason.PROMOTION_PIECE:
                others = (chess.Move(move.from_square, move.to_square, piece) for piece in (None, chess.QUEEN))
                assert any(map(board.is_legal, others)), (board.fen(), move)
    assert (board.fen(), board.move_stack) == before


@pytest.mark.parametrize("reason", [None, *Reason])
def test_the_computed_table_holds(reason):
    cases = [case for case in CASES if (reason in case["reasons"] if reason else not case["reasons"])]
    assert cases
    for case in cases:
        refusal = refuse(chess.Board(case["fen"]), chess.Move.from_uci(case["move"]))
        if reason is None:
            assert refusal is None, case
        else:
            assert refusal.reason in case["reasons"], case
            culprits = set(case["reasons"][refusal.reason])
            assert not culprits or culprits & set(map(chess.square_name, refusal.squares)), case


def test_the_table_names_no_reason_that_the_rules_lack():
    assert {reason for case in CASES for reason in case["reasons"]} == set(Reason)


@pytest.mark.parametrize(
    ("reason", "moved", "lesson"),
    [
        (Reason.WRONG_SHAPE, chess.KNIGHT, "knight"),
        (Reason.PATH_BLOCKED, chess.BISHOP, "bishop"),
        (Reason.EMPTY_SQUARE, None, "board"),
        (Reason.PINNED, chess.ROOK, "pin"),
        (Reason.CASTLE_BLOCKED, chess.KING, "castling"),
        (Reason.EN_PASSANT_EXPOSES_KING, chess.PAWN, "en-passant"),
    ],
)
def test_a_mistake_is_filed_under_the_lesson_of_its_rule(reason, moved, lesson):
    assert lesson_for(reason, moved) == lesson
