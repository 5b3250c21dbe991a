"""Alpha-beta over python-chess's moves, deepened until the level's plies or nodes run out."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

import chess

from tutor.course.solver.budget import Budget, LimitReachedError
from tutor.course.solver.material import taken
from tutor.rules.pieces import SEVENTH_RANK, VALUES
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
        self._board, self._rules, self._seen = board.copy(stack=1), rules, seen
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
        score = self._rules.score(self._board)
        with suppress(LimitReachedError):
            for depth in range(plies + 1):
                score = self._score(depth, 0, -2 * WIN, 2 * WIN)
        return score

    def _glance(self, move: chess.Move) -> int:
        board = self._board
        board.push(move)
        result = self._rules.result(board)
        score = -self._rules.score(board) if result is None else -result * WIN
        board.pop()
        return score

    def _try(self, move: chess.Move, depth: int, floor: int) -> int:
        board = self._board
        board.push(move)
        repeats = self._history[placement_key(board)]
        score = 0 if repeats > 1 else -self._score(depth, 1, -2 * WIN, -floor)
        board.pop()
        # Coming back to a position wins nothing, but neither is it yet a draw that would save a lost game.
        return min(score, 0) if repeats else score

    def _score(self, depth: int, ply: int, alpha: int, beta: int) -> int:
        """The position's worth to the side to move. Past ``depth``, only captures and answers to check are played."""
        self._budget.spend()
        board = self._board
        result = self._rules.result(board)
        if result is not None:
            return result * (WIN - ply * PLY)
        if ply > 1 and board.halfmove_clock > 1 and placement_key(board) in self._history:
            return 0
        if depth > 0 or board.is_check():
            legal = list(board.generate_legal_moves())
            best, moves = -2 * WIN if legal else 0, self._seen(board, legal) or legal
        else:
            best = self._rules.score(board)
            if best >= beta:
                return best
            moves = self._seen(board, self._captures(depth))
        # Listing and sorting moves is most of the work on a board full of queens.
        self._budget.spend(len(moves) // MOVES_A_NODE)
        refutation = self._refutations.get(ply)
        moves.sort(key=lambda move: self._promise(move) + (move == refutation), reverse=True)
        for move in moves:
            board.push(move)
            score = -self._score(depth - 1, ply + 1, -beta, -max(alpha, best))
            board.pop()
            if score > best:
                best = score
                if best >= beta:
                    if not board.is_capture(move):
                        self._refutations[ply] = move
                    break
        return best

    def _promise(self, move: chess.Move) -> int:
        """Above 1 for a capture or a promotion: the biggest gain first, by the smallest piece."""
        gain = taken(self._board, move)
        return 10 * gain - (self._board.piece_type_at(move.from_square) or 0) if gain else 0

    def _captures(self, depth: int) -> list[chess.Move]:
        """The captures that do not plainly lose material, and promotions to a queen."""
        board = self._board
        targets = chess.BB_ALL if depth > -FREE_CAPTURES else chess.BB_SQUARES[board.peek().to_square]
        captures = list(board.generate_legal_captures(to_mask=targets))
        self._budget.spend(len(captures) // CAPTURES_A_NODE)
        moves = [
            move
            for move in captures
            if taken(board, move) >= VALUES[board.piece_type_at(move.from_square) or chess.PAWN]
            or not board.is_attacked_by(
                not board.turn, move.to_square, board.occupied ^ chess.BB_SQUARES[move.from_square]
            )
        ]
        if runners := board.pawns & board.occupied_co[board.turn] & SEVENTH_RANK[board.turn]:
            moves += board.generate_legal_moves(runners, targets & ~board.occupied)
        return [move for move in moves if move.promotion in (None, chess.QUEEN)]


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
