"""Drills of writing a move down."""

import random
from collections.abc import Callable
from functools import partial

import chess

from tutor.course.goals.writing import Write
from tutor.course.lesson import Step
from tutor.practice.drills import king_states, staging
from tutor.practice.drills.cases import Case, Drill, drill
from tutor.practice.drills.staging import black, mask, white
from tutor.practice.puzzles import scenery
from tutor.rules.castling import castling_move
from tutor.rules.positions import after

_Plot = Callable[[random.Random, chess.Board], chess.Move | None]
"""Puts down the pieces of a move."""

_PAWN, _PIECES = (chess.PAWN,), (*scenery.OFFICERS, chess.KING)


def _move(
    kinds: tuple[chess.PieceType, ...],
    chance: random.Random,
    board: chess.Board,
    *,
    captures: bool = False,
    promotes: bool = False,
) -> chess.Move | None:
    among = chess.BB_RANK_7 if promotes else ~chess.BB_RANK_7
    origin = scenery.place(chance, board, white(chance.choice(kinds)), among)
    if origin is None:
        return None
    if captures:
        victim = black(chance.choice((chess.PAWN, *scenery.OFFICERS)))
        scenery.place(chance, board, victim, board.attacks_mask(origin))
    moves = board.generate_legal_captures() if captures else board.generate_legal_moves()
    return next(iter(staging.shuffled(chance, moves)), None)


def _check(chance: random.Random, board: chess.Board) -> chess.Move | None:
    move = _move(scenery.OFFICERS, chance, board, captures=chance.random() < 0.4)
    if move is None:
        return None
    king = scenery.place(chance, board, black(chess.KING), after(board, move).attacks_mask(move.to_square))
    return None if king is None else move


def _castling(chance: random.Random, board: chess.Board) -> chess.Move:
    corner = chance.choice((chess.A1, chess.H1))
    board.set_piece_at(chess.E1, white(chess.KING))
    board.set_piece_at(corner, white(chess.ROOK))
    board.castling_rights = mask(corner)
    return castling_move(chess.WHITE, short=corner == chess.H1)


def _one_of_two(chance: random.Random, board: chess.Board) -> chess.Move | None:
    kind = chance.choice((chess.KNIGHT, chess.ROOK))
    move = _move((kind,), chance, board)
    return None if move is None or staging.aim(chance, board, white(kind), move.to_square) is None else move


def _written(plot: _Plot, chance: random.Random, level: int) -> Step | None:
    board = scenery.empty(chess.WHITE)
    move = plot(chance, board)
    if move is None or not board.is_legal(move):
        return None
    san = board.san(move)

    def reads_the_same(board: chess.Board) -> bool:
        return board.is_legal(move) and board.san(move) == san

    if not staging.dressed(chance, board, level, mask(move.to_square), reads_the_same):
        return None
    played = after(board, move)
    return Step("", played, chess.WHITE, Write(), dots=False) if staging.is_calm(played) else None


def _mate(chance: random.Random, level: int) -> Step | None:
    board = king_states.mated(chance, level)
    return None if board is None else Step("", board, chess.BLACK, Write(), dots=False)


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
