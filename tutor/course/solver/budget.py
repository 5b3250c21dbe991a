"""The most work that a search may do."""

import chess

_MOST_QUEENS = 3


class LimitReachedError(Exception):
    """A search ran out of nodes. That does not mean that the goal is impossible."""


class Budget:
    def __init__(self, nodes: int) -> None:
        self._left = nodes

    def spend(self, nodes: int = 1) -> None:
        self._left -= nodes
        if self._left < 0:
            raise LimitReachedError


def budget_on(board: chess.BaseBoard, nodes: int, crowded: int = 8_000) -> Budget:
    """Only ``crowded`` nodes if both sides have so many queens that a search will end soon or hardly at all."""
    is_crowded = all((board.queens & side).bit_count() > _MOST_QUEENS for side in board.occupied_co)
    return Budget(crowded if is_crowded else nodes)
