"""Material at a glance: once the captures have been played out. `sequences` looks further.

A function that is given no budget makes its own, and each may raise `LimitReachedError`.
"""

from typing import NamedTuple

import chess

from tutor.course.solver.budget import Budget, budget_on
from tutor.course.solver.mates import checks
from tutor.rules.pieces import SEVENTH_RANK, VALUES
from tutor.rules.positions import after, passed

MATE = 1000
NODES = 400_000


class Exchange(NamedTuple):
    gain: int
    """What the mover has won at the end, in pawns; `MATE` for a mate."""
    line: tuple[chess.Move, ...]


def budget_for(board: chess.Board) -> Budget:
    return budget_on(board, NODES)


def after_move(board: chess.Board, move: chess.Move, budget: Budget | None = None) -> Exchange:
    """What ``move`` wins or loses, and the best replies that show it."""
    played = board.copy(stack=False)
    played.push(move)
    reply = _best_for(played, budget or budget_for(board))
    return Exchange(net(taken(board, move), reply.gain), reply.line)


def threat(board: chess.Board, budget: Budget | None = None) -> Exchange:
    """What the opponent would win if the side to move passed, which it must be able to do."""
    return _best_for(passed(board), budget or budget_for(board))


def loses_nothing(
    board: chess.Board, move: chess.Move, budget: Budget | None = None, *, may_mend: bool = False
) -> bool:
    """Whether `after_move` is not below zero, where a check that only delays a loss earns nothing.

    After the answer to the check, the mover must capture or face the threat again. With ``may_mend`` it may also
    parry what is left of the threat, as a forked piece that escapes with check does.
    """
    played, won, budget = board.copy(stack=False), taken(board, move), budget or budget_for(board)
    played.push(move)
    if play_out(played, won, won + 1, budget)[0] > won:
        return False
    if not played.is_check():
        return not any(map(played.gives_checkmate, checks(played)))
    for answer in played.generate_legal_moves():
        later = after(played, answer)
        gain, line = play_out(later, -MATE - 1, MATE + 1, budget)
        if not line and not later.is_check() and (again := threat(later, budget)).gain > 0:
            quiet = (it for it in later.generate_legal_moves() if may_mend and not later.gives_check(it))
            gain = 0 if any(after_move(later, it, budget).gain >= 0 for it in quiet) else -again.gain
        if net(won, net(taken(played, answer), gain)) < 0:
            return False
    return True


def defence(board: chess.Board, move: chess.Move, budget: Budget | None = None) -> chess.Move | None:
    """A reply, quiet or not, after which ``move`` has won no more than it took itself. Captures are tried first."""
    played, budget = after(board, move), budget or budget_for(board)
    replies = sorted(played.generate_legal_moves(), key=lambda reply: -taken(played, reply))
    return next((reply for reply in replies if loses_nothing(played, reply, budget, may_mend=True)), None)


def _best_for(board: chess.Board, budget: Budget) -> Exchange:
    """The most that the side to move can win. A quiet mate in one counts too."""
    for move in checks(board):
        budget.spend()
        if board.gives_checkmate(move):
            return Exchange(MATE, (move,))
    return Exchange(*play_out(board, -MATE - 1, MATE + 1, budget))


def net(won: int, then_lost: int) -> int:
    return -then_lost if abs(then_lost) >= MATE else won - then_lost


def taken(board: chess.Board, move: chess.Move) -> int:
    """What the move itself adds to the mover's material."""
    victim = chess.PAWN if board.is_en_passant(move) else board.piece_type_at(move.to_square)
    return (VALUES[victim] if victim else 0) + (VALUES[move.promotion] - 1 if move.promotion else 0)


def is_bargain(board: chess.Board, move: chess.Move) -> bool:
    """Whether a capture wins more than can be taken back on its square."""
    played = after(board, move)
    recaptures = played.generate_legal_captures(to_mask=chess.BB_SQUARES[move.to_square])
    return board.is_capture(move) and all(taken(played, it) < taken(board, move) for it in recaptures)


def takings(board: chess.Board) -> list[chess.Move]:
    """The captures and promotions."""
    moves = list(board.generate_legal_captures())
    if promoting := board.pawns & board.occupied_co[board.turn] & SEVENTH_RANK[board.turn]:
        moves += board.generate_legal_moves(promoting, chess.BB_BACKRANKS & ~board.occupied)
    return moves


def play_out(board: chess.Board, alpha: int, beta: int, budget: Budget) -> tuple[int, tuple[chess.Move, ...]]:
    """Alpha-beta over captures, promotions and answers to check, relative to the material now on the board."""
    budget.spend()
    if board.is_check():
        best, moves = -MATE, list(board.generate_legal_moves())
    else:
        best = 0
        if best >= beta:
            return best, ()
        moves = takings(board)
        # The opponent may stop after a capture, unless it gives check. So one that is too small needs no playing.
        if alpha > 0 and (small := {move: gain for move in moves if (gain := taken(board, move)) <= alpha}):
            checking = set(checks(board))
            best, moves = max(small.values()), [move for move in moves if move not in small or move in checking]
    budget.spend(len(moves) // 4)
    line: tuple[chess.Move, ...] = ()
    # Of equal captures the recapture goes first, so that a line explains a trade where it happens.
    last = board.peek().to_square if board.move_stack else None
    moves.sort(key=lambda move: (-taken(board, move), move.to_square != last, board.piece_type_at(move.from_square)))
    for move in moves:
        gain = taken(board, move)
        board.push(move)
        loss, rest = play_out(board, window(gain, beta), window(gain, max(alpha, best)), budget)
        board.pop()
        score = net(gain, loss)
        if score > best or (not line and best == -MATE):
            best, line = score, (move, *rest)
            if best >= beta:
                break
    return best, line


def window(gain: int, bound: int) -> int:
    """A bound as the other side sees it. A mate's score does not depend on what was captured."""
    return -bound if abs(bound) >= MATE - 1 else gain - bound
