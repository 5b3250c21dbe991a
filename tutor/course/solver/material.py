"""Material once the captures have been played out."""

from typing import NamedTuple

import chess

from tutor.course.solver.budget import Budget
from tutor.rules.pieces import VALUES
from tutor.rules.positions import after, passed

MATE = 1000
NODES = 60_000


class Exchange(NamedTuple):
    gain: int
    """What the mover has won at the end, in pawns; `MATE` for a mate."""
    line: tuple[chess.Move, ...]


def after_move(board: chess.Board, move: chess.Move) -> Exchange:
    """What ``move`` wins or loses, and the best replies that show it."""
    played = board.copy(stack=False)
    played.push(move)
    reply = _best_for(played)
    return Exchange(_net(taken(board, move), reply.gain), reply.line)


def threat(board: chess.Board) -> Exchange:
    """What the opponent would win if the side to move passed, which it must be able to do."""
    return _best_for(passed(board))


def as_defence(board: chess.Board, move: chess.Move) -> Exchange:
    """Like `after_move`, but a check that only delays a loss earns nothing.

    After the answer to the check, the mover must capture or face the threat again; the line shows that as a pass.
    """
    played = after(board, move)
    if not played.is_check() or played.is_checkmate():
        return after_move(board, move)
    outcomes = []
    for answer in played.generate_legal_moves():
        later = after(played, answer)
        gain, line = _search(later, -MATE - 1, MATE + 1, Budget(NODES))
        if not line and not later.is_check() and (again := threat(later)).gain > 0:
            gain, line = -again.gain, (chess.Move.null(), *again.line)
        outcomes.append(Exchange(_net(taken(board, move), _net(taken(played, answer), gain)), (answer, *line)))
    return min(outcomes, key=lambda outcome: outcome.gain)


def against_best_defence(board: chess.Board, move: chess.Move) -> Exchange:
    """What ``move`` wins when the opponent may also answer with a quiet move.

    It stops at the first defence that gives up no more than the move itself took.
    """
    played, worst = after(board, move), Exchange(MATE, ())
    for reply in sorted(played.generate_legal_moves(), key=lambda reply: -taken(played, reply)):
        gain, line = as_defence(played, reply)
        if _net(taken(board, move), gain) < worst.gain or not worst.line:
            worst = Exchange(_net(taken(board, move), gain), (reply, *line))
            if worst.gain <= taken(board, move):
                break
    return worst


def _best_for(board: chess.Board) -> Exchange:
    """The most that the side to move can win. A quiet mate in one counts too."""
    for move in board.generate_legal_moves() if board.king(not board.turn) is not None else ():
        if board.gives_checkmate(move):
            return Exchange(MATE, (move,))
    return Exchange(*_search(board, -MATE - 1, MATE + 1, Budget(NODES)))


def _net(won: int, then_lost: int) -> int:
    return -then_lost if abs(then_lost) >= MATE else won - then_lost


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
        loss, rest = _search(board, _window(gain, beta), _window(gain, max(alpha, best)), budget)
        board.pop()
        score = _net(gain, loss)
        if score > best or (not line and best == -MATE):
            best, line = score, (move, *rest)
            if best >= beta:
                break
    return best, line


def _window(gain: int, bound: int) -> int:
    """A bound as the other side sees it. A mate's score does not depend on what was captured."""
    return -bound if abs(bound) >= MATE else gain - bound
