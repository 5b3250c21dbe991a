"""Material once the captures have been played out."""

from typing import NamedTuple

import chess

from tutor.course.solver.budget import Budget
from tutor.course.solver.mates import checks
from tutor.rules.pieces import SEVENTH_RANK, VALUES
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


def as_defence(board: chess.Board, move: chess.Move, *, may_mend: bool = False) -> Exchange:
    """Like `after_move`, but a check that only delays a loss earns nothing.

    After the answer to the check, the mover must capture or face the threat again; the line shows that as a pass.
    With ``may_mend`` it may also parry what is left of the threat, as a forked piece that escapes with check does.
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
            quiet = (it for it in later.generate_legal_moves() if may_mend and not later.gives_check(it))
            if any(after_move(later, it).gain >= 0 for it in quiet):
                gain, line = 0, ()
        outcomes.append(Exchange(_net(taken(board, move), _net(taken(played, answer), gain)), (answer, *line)))
    return min(outcomes, key=lambda outcome: outcome.gain)


def loses_nothing(board: chess.Board, move: chess.Move, *, may_mend: bool = False) -> bool:
    """Whether `as_defence` is not below zero. Most moves that lose are ruled out without working out how much."""
    played, won = board.copy(stack=False), taken(board, move)
    played.push(move)
    return (
        _search(played, won, won + 1, Budget(NODES))[0] <= won and as_defence(board, move, may_mend=may_mend).gain >= 0
    )


def defence(board: chess.Board, move: chess.Move) -> chess.Move | None:
    """A reply, quiet or not, after which ``move`` has won no more than it took itself. Captures are tried first."""
    played = after(board, move)
    replies = sorted(played.generate_legal_moves(), key=lambda reply: -taken(played, reply))
    return next((reply for reply in replies if loses_nothing(played, reply, may_mend=True)), None)


def _best_for(board: chess.Board) -> Exchange:
    """The most that the side to move can win. A quiet mate in one counts too."""
    for move in checks(board):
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
        moves = list(board.generate_legal_captures())
        if promoting := board.pawns & board.occupied_co[board.turn] & SEVENTH_RANK[board.turn]:
            moves += board.generate_legal_moves(promoting, chess.BB_BACKRANKS & ~board.occupied)
    line: tuple[chess.Move, ...] = ()
    # Of equal captures the recapture goes first, so that a line explains a trade where it happens.
    last = board.peek().to_square if board.move_stack else None
    moves.sort(key=lambda move: (-taken(board, move), move.to_square != last, board.piece_type_at(move.from_square)))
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
