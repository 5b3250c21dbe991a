"""Forced mates of a few moves."""

from collections.abc import Callable, Iterable, Iterator

import chess

from tutor.course.solver.budget import Budget, budget_on
from tutor.rules.pieces import SEVENTH_RANK
from tutor.rules.positions import placement_key

NODES = 1_500_000


def checks(board: chess.Board) -> Iterator[chess.Move]:
    """The legal moves that give check. Most moves are ruled out by their squares, without being played."""
    king = board.king(not board.turn)
    if king is None:
        return
    own = board.occupied_co[board.turn]
    straight, diagonal = _lines(king, board.occupied)
    # These may check from anywhere: by uncovering a line, by castling, by promoting or by taking en passant.
    free = board.kings if board.castling_rights else chess.BB_EMPTY
    free |= board.pawns if board.ep_square is not None else board.pawns & SEVENTH_RANK[board.turn]
    behind_straight, behind_diagonal = _lines(king, board.occupied & ~((straight | diagonal) & own))
    aimed = behind_straight & (board.rooks | board.queens) | behind_diagonal & (board.bishops | board.queens)
    for slider in chess.scan_forward(aimed & own):
        free |= chess.between(king, slider)
    if free & own:
        yield from filter(board.gives_check, board.generate_legal_moves(free))
    for movers, targets in (
        (board.queens, straight | diagonal),
        (board.rooks, straight),
        (board.bishops, diagonal),
        (board.knights, chess.BB_KNIGHT_ATTACKS[king]),
    ):
        for origin in chess.scan_reversed(movers & own & ~free):
            if reached := board.attacks_mask(origin) & targets & ~own:
                yield from board.generate_legal_moves(chess.BB_SQUARES[origin], reached)
    if pawns := board.pawns & own & ~free:
        yield from board.generate_legal_moves(pawns, chess.BB_PAWN_ATTACKS[not board.turn][king])


def _lines(square: chess.Square, occupied: chess.Bitboard) -> tuple[chess.Bitboard, chess.Bitboard]:
    """What a rook and a bishop would attack from the square."""
    return (
        chess.BB_RANK_ATTACKS[square][chess.BB_RANK_MASKS[square] & occupied]
        | chess.BB_FILE_ATTACKS[square][chess.BB_FILE_MASKS[square] & occupied],
        chess.BB_DIAG_ATTACKS[square][chess.BB_DIAG_MASKS[square] & occupied],
    )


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
        board, budget = board.copy(stack=False), budget_on(board, NODES)
        return next((moves for moves in range(1, limit + 1) if self._wins(board, moves, budget)), None)

    def forcing(self, board: chess.Board, moves: int) -> list[chess.Move]:
        """Every first move that forces mate within ``moves``."""
        board, budget = board.copy(stack=False), budget_on(board, NODES)
        return [move for move in list(self._moves(board)) if self._forces(board, move, moves, budget)]

    def _wins(self, board: chess.Board, moves: int, budget: Budget) -> bool:
        key = placement_key(board), moves
        if key not in self._known:
            # Only a check can mate at once, and checks are the likeliest start of a longer mate.
            tries = list(checks(board))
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

    def _forces(self, board: chess.Board, move: chess.Move, moves: int, budget: Budget) -> bool:
        budget.spend()
        board.push(move)
        try:
            if moves == 1:
                return board.is_checkmate()
            replies = _first(self._defences.get(moves), board.generate_legal_moves())
            for reply in replies:
                board.push(reply)
                lost = self._wins(board, moves - 1, budget)
                board.pop()
                if not lost:
                    self._defences[moves] = reply
                    return False
            return bool(replies) or board.is_check()
        finally:
            board.pop()


def _first(favourite: chess.Move | None, moves: Iterable[chess.Move]) -> list[chess.Move]:
    return sorted(moves, key=lambda move: move != favourite)
