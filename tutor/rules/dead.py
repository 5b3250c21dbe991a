"""Proofs that a side can never give mate, by any series of legal moves (FIDE 5.1.2 and 5.2.2).

A proof is never wrong, but one is not always found. The counts towards 75 moves and five repetitions are left out.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain, islice
from typing import NamedTuple

import chess

from tutor.rules.positions import placement_key
from tutor.rules.reach import Reach, reach

_BOTH = (chess.WHITE, chess.BLACK)
_WORK = 1000
"""The most that a search does. A move costs 1, and an analysis of reach `_ANALYSIS` more."""
_ANALYSIS = 8
_FEW_MOVES = 2
_SLACK = 2
"""How many open positions one line may have. That ends the search of an ordinary position within a few moves."""


def is_dead(board: chess.Board) -> bool:
    """Whether it is proved that neither side can ever mate. The board must have both kings."""
    return _is_proved(_Position(placement_key(board), board), _BOTH)


def cannot_mate(board: chess.Board, color: chess.Color) -> bool:
    """Whether it is proved that this side can never mate, even with the other's help."""
    return _is_proved(_Position(placement_key(board), board), (color,))


def locked(board: chess.Board, winners: tuple[chess.Color, ...] = _BOTH) -> Reach | None:
    """Where the pieces can ever go, if that alone shows that none of the ``winners`` can mate."""
    found = reach(board) if _may_be_locked(board) else None
    return None if found is None or any(map(found.might_mate, winners)) else found


def _has_a_free_piece(board: chess.Board) -> bool:
    """A free bishop does not count, since it may have nothing to attack on its colour."""
    pieces = chess.scan_forward(board.knights | board.rooks | board.queens)
    return any((board.attacks_mask(square) & ~board.occupied).bit_count() > 3 for square in pieces)


def _may_be_locked(board: chess.Board) -> bool:
    """A quick look, which spares nearly every position of a real game the analysis."""
    return bool(board.pawns) and not _has_a_free_piece(board)


@dataclass(frozen=True)
class _Position:
    """A board as the key of a cache: one view of a game asks about its position several times."""

    key: tuple[int, ...]
    board: chess.Board = field(compare=False)


class _Node(NamedTuple):
    """A position on the line that is being followed."""

    untried: Iterator[chess.Move]
    slack: int
    has_choice: bool
    is_check: bool


@lru_cache(maxsize=16)
def _is_proved(start: _Position, winners: tuple[chess.Color, ...]) -> bool:
    """Visits every position that can arise. It gives up at a mate, and where there is too much room to play."""
    if start.board.was_into_check():
        return False
    board, work, has_changed = start.board.copy(stack=False), 0, True
    seen: set[tuple[int, ...]] = set()
    line = [_Node(iter(()), _SLACK, False, False)]
    while work < _WORK:
        is_settled = (key := placement_key(board)) in seen
        seen.add(key)
        if has_changed and not is_settled:
            work += _ANALYSIS if _may_be_locked(board) else 0
            is_settled = all(map(board.has_insufficient_material, winners)) or locked(board, winners) is not None
        moves = iter(()) if is_settled else board.generate_legal_moves()
        first = list(islice(moves, _FEW_MOVES + 1))
        is_check = not is_settled and board.is_check()
        if is_check and not first and (not board.turn) in winners:
            return False
        has_choice = len(first) > _FEW_MOVES
        is_open = has_choice and (line[-1].has_choice or _has_a_free_piece(board))
        slack = line[-1].slack - 1 if is_open else line[-1].slack
        if slack < 0:
            return False
        line.append(_Node(chain(first, moves), slack, has_choice, is_check))
        while (move := next(line[-1].untried, None)) is None:
            if not board.move_stack:
                return True
            line.pop()
            board.pop()
        has_changed = line[-1].is_check or board.is_zeroing(move)
        board.push(move)
        work += 1
    return False
