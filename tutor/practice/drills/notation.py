"""Drills of writing a move down."""

import random
from collections.abc import Callable
from functools import partial

import chess

from tutor.course.goals.writing import Write
from tutor.course.lesson import Step
from tutor.practice import scenery
from tutor.practice.drills import king_states, staging
from tutor.practice.drills.cases import Case, Drill, drill
from tutor.practice.drills.staging import black, mask, white
from tutor.practice.trying import need
from tutor.rules.castling import castling_move
from tutor.rules.positions import after

_Plot = Callable[[random.Random, chess.Board], chess.Move]
"""Puts down the pieces of a move."""

_PAWN, _PIECES = (chess.PAWN,), (*scenery.OFFICERS, chess.KING)


def _move(
    kinds: tuple[chess.PieceType, ...],
    chance: random.Random,
    board: chess.Board,
    *,
    captures: bool = False,
    promotes: bool = False,
) -> chess.Move:
    among = chess.BB_RANK_7 if promotes else ~chess.BB_RANK_7
    origin = scenery.put(chance, board, white(chance.choice(kinds)), among)
    if captures:
        victim = black(chance.choice(scenery.KINDS))
        scenery.put(chance, board, victim, board.attacks_mask(origin))
    return staging.any_move(chance, board.generate_legal_captures() if captures else board.generate_legal_moves())


def _check(chance: random.Random, board: chess.Board) -> chess.Move:
    move = _move(scenery.OFFICERS, chance, board, captures=chance.random() < 0.4)
    scenery.put(chance, board, black(chess.KING), after(board, move).attacks_mask(move.to_square))
    return move


def _castling(chance: random.Random, board: chess.Board) -> chess.Move:
    corner = chance.choice((chess.A1, chess.H1))
    board.set_piece_at(chess.E1, white(chess.KING))
    board.set_piece_at(corner, white(chess.ROOK))
    board.castling_rights = mask(corner)
    return castling_move(chess.WHITE, short=corner == chess.H1)


def _one_of_two(chance: random.Random, board: chess.Board) -> chess.Move:
    kind = chance.choice((chess.KNIGHT, chess.ROOK))
    move = _move((kind,), chance, board)
    scenery.aim(chance, board, white(kind), move.to_square)
    return move


def _written(plot: _Plot, chance: random.Random, level: int) -> Step:
    board = scenery.empty(chess.WHITE)
    move = plot(chance, board)
    need(board.is_legal(move))
    san = board.san(move)

    def reads_the_same(board: chess.Board) -> bool:
        return board.is_legal(move) and board.san(move) == san

    staging.dress(chance, board, level, mask(move.to_square), reads_the_same)
    need(staging.is_calm(played := after(board, move)))
    return Step("", played, chess.WHITE, Write(), dots=False)


def _mate(chance: random.Random, level: int) -> Step:
    return Step("", king_states.mated(chance, level), chess.BLACK, Write(), dots=False)


_MOVES = [
    Case(partial(_written, partial(_move, _PAWN)), 0.5),
    Case(partial(_written, partial(_move, _PIECES))),
    Case(partial(_written, partial(_move, _PIECES, captures=True)), 1.5, since=2),
    Case(partial(_written, _check), 1.5, since=2),
    Case(partial(_written, partial(_move, _PAWN, captures=True)), 2, since=3),
    Case(partial(_written, _castling), 1.5, since=3),
    Case(partial(_written, partial(_move, _PAWN, promotes=True)), 2, since=4),
    Case(_mate, 2, since=4),
    Case(partial(_written, _one_of_two), 3, since=5),
]

NOTATION: dict[str, Drill] = {"write": drill(_MOVES)}
