"""Material once the captures have been played out."""

from typing import NamedTuple

import chess

from tutor.course.solver.budget import Budget
from tutor.rules.pieces import VALUES
from tutor.rules.positions import after

MATE = 1000
NODES = 60_000


class Exchange(NamedTuple):
    gain: int
    """What the mover has won at the end, in pawns; `MATE` for a mate."""
    line: tuple[chess.Move, ...]


def after_move(board: chess.Board, move: chess.Move) -> Exchange:
    """What ``move`` wins or loses, and the best replies that show it."""
    played = after(board, move)
    for reply in played.generate_legal_moves():
        if played.gives_checkmate(reply):
            return Exchange(-MATE, (reply,))
    loss, line = _search(played, -MATE - 1, MATE + 1, Budget(NODES))
    return Exchange(-loss if abs(loss) > MATE // 2 else taken(board, move) - loss, line)


def taken(board: chess.Board, move: chess.Move) -> int:
    """What the move itself adds to the mover's material."""
    victim = chess.PAWN if board.is_en_passant(move) else board.piece_type_at(move.to_square)
    return (VALUES[victim] if victim else 0) + (VALUES[move.promotion] - 1 if move.promotion else 0)


def _search(board: chess.Board, alpha: int, beta: int, budget: Budget) -> tuple[int, tuple[chess.Move, ...]]:
    """Alpha-beta over captures, promotions and answers to check, relative to the material now on the board."""
    budget.spend()
    if board.is_check():
        best, moves = -MATE, list(board.generate_legal_moves())
    else:
        best = 0
        if best >= beta:
            return best, ()
        promotions = board.generate_legal_moves(board.pawns, chess.BB_BACKRANKS & ~board.occupied)
        moves = [*board.generate_legal_captures(), *promotions]
    line: tuple[chess.Move, ...] = ()
    moves.sort(key=lambda move: (-taken(board, move), board.piece_type_at(move.from_square)))
    for move in moves:
        gain = taken(board, move)
        board.push(move)
        loss, rest = _search(board, gain - beta, gain - max(alpha, best), budget)
        board.pop()
        score = -loss if abs(loss) > MATE // 2 else gain - loss
        if score > best or (not line and best == -MATE):
            best, line = score, (move, *rest)
            if best >= beta:
                break
    return best, line
