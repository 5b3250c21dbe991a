"""Forced mates of a few moves."""

from collections.abc import Callable, Iterable

import chess

from tutor.course.solver.budget import Budget, budget_on
from tutor.course.solver.node import SearchNode
from tutor.rules.positions import placement_key

NODES = 1_500_000


def checks(board: chess.Board) -> list[chess.Move]:
    """The legal moves that give check."""
    return SearchNode.of(board).checks()


class MateSolver:
    """Answers for one step, remembering what it has found. ``moves`` gives the moves that the attacker may make."""

    def __init__(self, moves: Callable[[chess.Board], Iterable[chess.Move]]) -> None:
        self._moves = moves
        self._known: dict[tuple[tuple[int, ...], int], bool] = {}
        # What worked at a depth is tried first at that depth, which refutes most siblings at once.
        self._attacks: dict[int, chess.Move] = {}
        self._defences: dict[int, chess.Move] = {}

    def distance(self, board: chess.Board, limit: int) -> int | None:
        """The fewest moves in which the side to move forces mate, or None if ``limit`` are not enough."""
        node, budget = SearchNode.of(board), budget_on(board, NODES)
        return next((moves for moves in range(1, limit + 1) if self._wins(node, moves, budget)), None)

    def forcing(self, board: chess.Board, moves: int) -> list[chess.Move]:
        """Every first move that forces mate within ``moves``."""
        node, budget = SearchNode.of(board), budget_on(board, NODES)
        return [move for move in self._moves(board) if self._forces(node, move, moves, budget)]

    def _wins(self, board: SearchNode, moves: int, budget: Budget) -> bool:
        key = placement_key(board), moves
        if key not in self._known:
            # Only a check can mate at once, and checks are the likeliest start of a longer mate.
            tries = board.checks()
            if moves > 1:
                tries += (move for move in self._moves(board) if move not in tries)
            budget.spend(1 + len(tries) // 4)
            tries = _first(self._attacks.get(moves), tries)
            forcing = (move for move in tries if self._forces(board, move, moves, budget))
            found = next((move for move in forcing if move in self._moves(board)), None)
            if found is not None:
                self._attacks[moves] = found
            self._known[key] = found is not None
        return self._known[key]

    def _forces(self, board: SearchNode, move: chess.Move, moves: int, budget: Budget) -> bool:
        budget.spend()
        played = board.after(move)
        if moves == 1:
            return played.is_checkmate()
        replies = _first(self._defences.get(moves), played.generate_legal_moves())
        for reply in replies:
            if not self._wins(played.after(reply), moves - 1, budget):
                self._defences[moves] = reply
                return False
        return bool(replies) or played.in_check


def _first(favourite: chess.Move | None, moves: Iterable[chess.Move]) -> list[chess.Move]:
    return sorted(moves, key=lambda move: move != favourite)
