"""Material at a glance: once the captures have been played out. `sequences` looks further.

A function that is given no budget makes its own, and each may raise `LimitReachedError`.
"""

from typing import NamedTuple

import chess

from tutor.course.solver.budget import Budget, budget_on
from tutor.course.solver.node import SearchNode
from tutor.rules.pieces import VALUES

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
    reply = _best_for(SearchNode.of(board).after(move), budget or budget_for(board))
    return Exchange(net(taken(board, move), reply.gain), reply.line)


def gains(board: chess.Board, move: chess.Move, least: int, budget: Budget | None = None) -> bool:
    """Whether `after_move` is at least that much. This is quicker than working out how much."""
    played, won = SearchNode.of(board).after(move), taken(board, move)
    reply = _best_for(played, budget or budget_for(board), window(won, least), window(won, least - 1))
    return net(won, reply.gain) >= least


def threat(board: chess.Board, budget: Budget | None = None) -> Exchange:
    """What the opponent would win if the side to move passed, which it must be able to do."""
    return _best_for(SearchNode.of(board).passed(), budget or budget_for(board))


def loses_nothing(
    board: chess.Board, move: chess.Move, budget: Budget | None = None, *, may_mend: bool = False
) -> bool:
    """Whether `after_move` is not below zero, where a check that only delays a loss earns nothing.

    After the answer to the check, the mover must capture or face the threat again. With ``may_mend`` it may also
    parry what is left of the threat, as a forked piece that escapes with check does.
    """
    played, won, budget = SearchNode.of(board).after(move), taken(board, move), budget or budget_for(board)
    if play_out(played, won, won + 1, budget)[0] > won:
        return False
    if not played.in_check:
        return not any(map(played.gives_checkmate, played.checks()))
    for answer in played.generate_legal_moves():
        later = played.after(answer)
        gain, line = play_out(later, -MATE - 1, MATE + 1, budget)
        if not line and not later.in_check and (again := threat(later, budget)).gain > 0:
            quiet = (it for it in later.generate_legal_moves() if may_mend and not later.gives_check(it))
            gain = 0 if any(gains(later, it, 0, budget) for it in quiet) else -again.gain
        if net(won, net(played.taken(answer), gain)) < 0:
            return False
    return True


def defence(board: chess.Board, move: chess.Move, budget: Budget | None = None) -> chess.Move | None:
    """A reply after which ``move`` has won no more than it took itself. Captures are tried first, then flights."""
    played, budget = SearchNode.of(board).after(move), budget or budget_for(board)
    prey = played.attacks_mask(move.to_square)
    replies = sorted(played.generate_legal_moves(), key=lambda it: (-played.taken(it), not prey >> it.from_square & 1))
    return next((reply for reply in replies if loses_nothing(played, reply, budget, may_mend=True)), None)


def _best_for(node: SearchNode, budget: Budget, alpha: int = -MATE - 1, beta: int = MATE + 1) -> Exchange:
    """The most that the side to move can win. A quiet mate in one counts too."""
    for move in node.checks():
        budget.spend()
        if node.gives_checkmate(move):
            return Exchange(MATE, (move,))
    return Exchange(*play_out(node, alpha, beta, budget))


def net(won: int, then_lost: int) -> int:
    return -then_lost if abs(then_lost) >= MATE else won - then_lost


def taken(board: chess.Board, move: chess.Move) -> int:
    """What the move itself adds to the mover's material."""
    victim = chess.PAWN if board.is_en_passant(move) else board.piece_type_at(move.to_square)
    return (VALUES[victim] if victim else 0) + (VALUES[move.promotion] - 1 if move.promotion else 0)


def is_bargain(board: chess.Board, move: chess.Move) -> bool:
    """Whether a capture wins more than can be taken back on its square."""
    played = SearchNode.of(board).after(move)
    recaptures = played.generate_legal_captures(to_mask=chess.BB_SQUARES[move.to_square])
    return board.is_capture(move) and all(taken(played, it) < taken(board, move) for it in recaptures)


def takings(board: chess.Board) -> list[chess.Move]:
    """The captures and promotions."""
    return SearchNode.of(board).takings()


def play_out(node: SearchNode, alpha: int, beta: int, budget: Budget) -> tuple[int, tuple[chess.Move, ...]]:
    """Alpha-beta over captures, promotions and answers to check, relative to the material now on the board."""
    if node.in_check:
        best, moves = -MATE, list(node.generate_legal_moves())
    else:
        best, moves = 0, node.takings() if beta > 0 else []
    budget.spend(1 + len(moves) // 4)
    if len(moves) > 1:
        # Of equal captures the recapture goes first, so that a line explains a trade where it happens.
        moves.sort(key=lambda move: (-node.taken(move), move.to_square != node.last, node.kinds[move.from_square]))
    line: tuple[chess.Move, ...] = ()
    for move in moves:
        gain, played = node.taken(move), node.after(move)
        # The opponent may stop after a move that gives no check. So one that is too small needs no looking into.
        if 0 < gain <= alpha and not played.in_check:
            best = max(best, gain)
            continue
        loss, rest = play_out(played, window(gain, beta), window(gain, max(alpha, best)), budget)
        score = net(gain, loss)
        if score > best or (not line and best == -MATE):
            best, line = score, (move, *rest)
            if best >= beta:
                break
    return best, line


def window(gain: int, bound: int) -> int:
    """A bound as the other side sees it. A mate's score does not depend on what was captured."""
    return -bound if abs(bound) >= MATE - 1 else gain - bound
