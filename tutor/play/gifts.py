"""Captures that win something, and pieces that could have been had for nothing. What is not proved is not claimed."""

from collections.abc import Iterator
from contextlib import suppress

import chess

from tutor.course.solver.budget import Budget, LimitReachedError
from tutor.course.solver.material import after_move, taken
from tutor.course.solver.sequences import PLIES, Foresight
from tutor.rules.positions import after

SERIOUS = 2
"""A pawn is not worth a word in a beginner's game; a piece given for a pawn is."""
WARY_NODES = 4_000
_NODES = 10_000


def free_captures(board: chess.Board) -> list[chess.Move]:
    """At a glance: the captures of more than a pawn that cannot be answered on their square, the largest first."""
    prey = board.occupied_co[not board.turn] & ~board.pawns
    captures = (it for it in board.generate_legal_moves(to_mask=prey) if it.promotion in (None, chess.QUEEN))
    return sorted((it for it in captures if not recaptures(board, it)), key=lambda it: -taken(board, it))


def is_free(board: chess.Board, move: chess.Move) -> bool:
    """Whether the capture keeps all that it takes."""
    return not recaptures(board, move) and _keeps(board, move, taken(board, move))


def is_good_capture(board: chess.Board, move: chess.Move) -> bool:
    """Whether it wins something serious, beyond making up for the last move, and no other capture wins much more."""
    if board.piece_type_at(move.to_square) in (None, chess.PAWN):
        return False
    owed = just_lost(board)
    if taken(board, move) - owed < SERIOUS:
        return False
    try:
        budget = Budget(WARY_NODES)
        gains = {it: after_move(board, it, budget).gain for it in board.generate_legal_captures()}
    except LimitReachedError:
        return False
    return max(gains.values()) < gains[move] + SERIOUS and _keeps(board, move, SERIOUS + owed)


def missed_gifts(board: chess.Board, move: chess.Move) -> Iterator[chess.Move]:
    """The free captures that would have done clearly better than ``move``."""
    for other in free_captures(board):
        least = taken(board, other) - SERIOUS + 1
        if other.to_square == move.to_square or taken(board, move) >= least:
            continue
        with suppress(LimitReachedError):
            if not Foresight(board, _NODES).gains(board, move, least) and is_free(board, other):
                yield other


def recaptures(board: chess.Board, move: chess.Move) -> bool:
    return any(after(board, move).generate_legal_moves(to_mask=chess.BB_SQUARES[move.to_square]))


def just_lost(board: chess.Board) -> int:
    """What the last move captured."""
    if not board.move_stack:
        return 0
    before = board.copy(stack=1)
    last = before.pop()
    return taken(before, last) if before.is_capture(last) else 0


def _keeps(board: chess.Board, move: chess.Move, least: int) -> bool:
    """A quick look further on must not find the catch either."""
    try:
        if after(board, move).is_game_over() or not Foresight(board, _NODES).gains(board, move, least):
            return False
    except LimitReachedError:
        return False
    with suppress(LimitReachedError):
        return Foresight(board, WARY_NODES, wary=True).gains(board, move, least, PLIES + 2)
    return True
