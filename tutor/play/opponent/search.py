"""Alpha-beta over python-chess's moves, deepened until the level's plies or nodes run out."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

import chess

from tutor.course.solver.budget import Budget, LimitReachedError
from tutor.course.solver.node import WORTH, SearchNode
from tutor.rules.pieces import SEVENTH_RANK
from tutor.rules.positions import placement_key

WIN = 1_000_000
PLY = 1000
"""What a win loses by coming a ply later: more than any liking, so the quickest is always chosen."""
FREE_CAPTURES = 4
"""Plies of captures anywhere at the end of a line. After them only recaptures are tried."""
MOVES_A_NODE = 10
CAPTURES_A_NODE = 4

Sight = Callable[[chess.Board, list[chess.Move]], list[chess.Move]]
"""Those of a position's moves that the player notices."""


class Rules(NamedTuple):
    result: Callable[[chess.Board], int | None]
    """1, 0 or -1 if the side to move has won, drawn or lost; None while the game goes on."""
    score: Callable[[chess.Board], int]


class Search:
    """The choice of one move."""

    def __init__(self, board: chess.Board, rules: Rules, seen: Sight, nodes: int) -> None:
        self._root, self._rules, self._seen = SearchNode.of(board), rules, seen
        self._root.halfmove_clock, self._root.promoted = board.halfmove_clock, board.promoted
        self._budget = Budget(nodes)
        self._history = history(board)
        self._refutations: dict[int, chess.Move] = {}

    def best(self, likings: dict[chess.Move, int], plies: int) -> chess.Move:
        """The move whose score and liking add up to the most."""
        moves = sorted(likings, key=lambda move: self._glance(move) + likings[move], reverse=True)
        with suppress(LimitReachedError):
            for depth in range(plies if len(moves) > 1 else 0):
                best = -2 * WIN
                # The best so far is kept in front, so a pass that is cut short still counts.
                for move in moves.copy():
                    score = self._try(move, depth, best - likings[move]) + likings[move]
                    if score > best:
                        best = score
                        moves.remove(move)
                        moves.insert(0, move)
                if abs(best) > WIN // 2:
                    break
        return moves[0]

    def worth(self, plies: int) -> int:
        """What the position is worth to the side to move."""
        score = self._rules.score(self._root)
        with suppress(LimitReachedError):
            for depth in range(plies + 1):
                score = self._score(self._root, depth, 0, -2 * WIN, 2 * WIN)
        return score

    def _glance(self, move: chess.Move) -> int:
        node = _after(self._root, move)
        result = self._rules.result(node)
        return -self._rules.score(node) if result is None else -result * WIN

    def _try(self, move: chess.Move, depth: int, floor: int) -> int:
        node = _after(self._root, move)
        repeats = self._history[placement_key(node)]
        score = 0 if repeats > 1 else -self._score(node, depth, 1, -2 * WIN, -floor)
        # Coming back to a position wins nothing, but neither is it yet a draw that would save a lost game.
        return min(score, 0) if repeats else score

    def _score(self, node: SearchNode, depth: int, ply: int, alpha: int, beta: int) -> int:
        """The position's worth to the side to move. Past ``depth``, only captures and answers to check are played."""
        self._budget.spend()
        result = self._rules.result(node)
        if result is not None:
            return result * (WIN - ply * PLY)
        if ply > 1 and node.halfmove_clock > 1 and placement_key(node) in self._history:
            return 0
        if depth > 0 or node.in_check:
            legal = list(node.generate_legal_moves())
            best, moves = -2 * WIN if legal else 0, self._seen(node, legal) or legal
        else:
            best = self._rules.score(node)
            if best >= beta:
                return best
            moves = self._seen(node, self._captures(node, depth))
        # Listing and sorting moves is most of the work on a board full of queens.
        self._budget.spend(len(moves) // MOVES_A_NODE)
        refutation = self._refutations.get(ply)
        moves.sort(key=lambda move: _promise(node, move) + (move == refutation), reverse=True)
        for move in moves:
            score = -self._score(_after(node, move), depth - 1, ply + 1, -beta, -max(alpha, best))
            if score > best:
                best = score
                if best >= beta:
                    if not node.is_capture(move):
                        self._refutations[ply] = move
                    break
        return best

    def _captures(self, node: SearchNode, depth: int) -> list[chess.Move]:
        """The captures that do not plainly lose material, and promotions to a queen."""
        targets = chess.BB_ALL if depth > -FREE_CAPTURES or node.last is None else chess.BB_SQUARES[node.last]
        can_take = node.ep_square or node.attacked() & node.occupied_co[not node.turn] & targets
        captures = list(node.generate_legal_captures(to_mask=targets)) if can_take else []
        self._budget.spend(len(captures) // CAPTURES_A_NODE)
        moves = [
            move
            for move in captures
            if node.taken(move) >= WORTH[node.kinds[move.from_square]]
            or not node.attackers_mask(
                not node.turn, move.to_square, node.occupied ^ chess.BB_SQUARES[move.from_square]
            )
        ]
        if runners := node.pawns & node.occupied_co[node.turn] & SEVENTH_RANK[node.turn]:
            moves += node.generate_legal_moves(runners, targets & ~node.occupied)
        return [move for move in moves if move.promotion in (None, chess.QUEEN)]


def _after(node: SearchNode, move: chess.Move) -> SearchNode:
    """With what only a game needs: the count towards fifty moves, and the promoted pieces, which win a mini-game."""
    child, left, entered = node.after(move), chess.BB_SQUARES[move.from_square], chess.BB_SQUARES[move.to_square]
    child.halfmove_clock = 0 if node.pawns & left or node.occupied & entered else node.halfmove_clock + 1
    child.promoted = node.promoted & ~(left | entered)
    if move.promotion or node.promoted & left:
        child.promoted |= entered
    return child


def _promise(node: SearchNode, move: chess.Move) -> int:
    """Above 1 for a capture or a promotion: the biggest gain first, by the smallest piece."""
    gain = node.taken(move)
    return 10 * gain - node.kinds[move.from_square] if gain else 0


def history(board: chess.Board) -> Counter[tuple[int, ...]]:
    """How often each position that can still come again has been on the board."""
    past = board.copy(stack=board.halfmove_clock)
    seen: Counter[tuple[int, ...]] = Counter()
    while True:
        # A double step that nothing can take en passant does not make the position a different one.
        if not past.has_legal_en_passant():
            past.ep_square = None
        seen[placement_key(past)] += 1
        if not past.move_stack:
            return seen
        past.pop()
