"""Material after a short forced sequence: checks that fork or skewer, double threats, promotions and short mates.

An alpha-beta search of a few plies, after which `material` plays out the captures. The first reply may be any move.
After it a side wins only by captures, promotions, checks and pawns that reach the seventh rank. It may stop where
nothing threatens it; else it must find a move that holds.
"""

from collections.abc import Iterator

import chess

from tutor.course.solver import material
from tutor.course.solver.budget import budget_on
from tutor.course.solver.material import MATE, Exchange, net, taken, window
from tutor.course.solver.node import WORTH, SearchNode
from tutor.rules.pieces import SEVENTH_RANK
from tutor.rules.positions import after, placement_key

NODES = 60_000
_CROWDED_NODES = 4_000
PLIES = 3
"""An answer to check is not counted, so this takes in a mate in two that follows a capture."""

_CHECKS = 2, 2
"""How many checks, or pawn moves to the seventh rank, each side may try in one line. A mate is always tried."""
_PLAINEST = 6
_Line = tuple[chess.Move, ...]
_Found = tuple[int, _Line]


class Foresight:
    """Answers that share one budget, and remember what they have found. Each may raise `LimitReachedError`."""

    def __init__(self, board: chess.Board, nodes: int = NODES, *, wary: bool = False) -> None:
        """``wary`` errs against the side to move: it gives no checks, and each early reply to it may be any move."""
        self._prober = not board.turn if wary else None
        self._checks = (_CHECKS[0], 0) if wary else _CHECKS
        self._budget = budget_on(board, nodes, _CROWDED_NODES)
        self._exact: dict[tuple[object, ...], _Found] = {}
        self._bounds: dict[tuple[object, ...], tuple[int, int]] = {}
        self._killers: dict[tuple[int, bool], chess.Move] = {}
        self._threats: dict[tuple[object, ...], chess.Move | None] = {}

    def gains(self, board: chess.Board, move: chess.Move, least: int, plies: int = PLIES) -> bool:
        """Whether ``move`` comes out at least that far ahead. This is much quicker than working out how far."""
        return self.after_move(board, move, plies, least - 1, least).gain >= least

    def after_move(
        self, board: chess.Board, move: chess.Move, plies: int = PLIES, low: int = -MATE - 1, high: int = MATE + 1
    ) -> Exchange:
        """What ``move`` wins or loses, and the replies that show it. Beyond ``low`` or ``high`` it is only a bound."""
        played, won = SearchNode.of(board).after(move), taken(board, move)
        loss, line = self._search(played, plies, self._checks, window(won, high), window(won, low), wide=plies >= PLIES)
        return Exchange(net(won, loss), line)

    def outcome(self, board: chess.Board, move: chess.Move) -> Exchange:
        """Like `after_move`, with the plainest line that comes to the same."""
        deep = self.after_move(board, move)
        return next((it for it in self._glances(board, move) if it.gain == deep.gain), deep)

    def refutation(self, board: chess.Board, move: chess.Move, least: int) -> Exchange | None:
        """The plainest line that keeps ``move`` below ``least``, or None if it `gains` that much."""
        if self.gains(board, move, least):
            return None
        plain = (it for it in self._glances(board, move) if it.gain < least)
        if found := next(plain, None):
            return found
        self._bounds.clear()  # A bound has no line, so it would cut this one short.
        return self.after_move(board, move, high=least + 1)

    def _glances(self, board: chess.Board, move: chess.Move) -> Iterator[Exchange]:
        """What ever deeper searches find, but for lines in which the opponent walks into a trap."""
        for plies in range(PLIES):
            found = self.after_move(board, move, plies) if plies else material.after_move(board, move, self._budget)
            now, score = after(board, move), taken(board, move)
            for reply in found.line:
                is_theirs = now.turn != board.turn
                if is_theirs and not self.gains(now, reply, net(score, found.gain), PLIES - 1):
                    break
                score += -taken(now, reply) if is_theirs else taken(now, reply)
                now.push(reply)
            else:
                yield found

    def _search(
        self, node: SearchNode, plies: int, allowed: tuple[int, int], alpha: int, beta: int, *, wide: bool = False
    ) -> _Found:
        if not plies:
            return material.play_out(node, alpha, beta, self._budget)
        self._budget.spend()
        if plies == 1 and beta <= 0 and not node.in_check:
            return 0, ()
        wide = wide or (node.turn == self._prober and plies >= PLIES)
        key = placement_key(node), plies, allowed, wide
        if known := self._exact.get(key):
            return known
        low, high = self._bounds.get(key, (-MATE, MATE))
        if low >= beta or high <= alpha:
            return low if low >= beta else high, ()
        score, line = self._best(node, plies, allowed, alpha, beta, wide=wide)
        if alpha < score < beta:
            self._exact[key] = score, line
        else:
            self._bounds[key] = (score, high) if score >= beta else (low, score)
        return score, line

    def _best(
        self, node: SearchNode, plies: int, allowed: tuple[int, int], alpha: int, beta: int, *, wide: bool
    ) -> _Found:
        (mine, theirs), in_check = allowed, node.in_check
        danger = None if in_check or plies == 1 else self._threat(node, theirs)
        if danger is not None and beta <= 0 and self._is_idle(node, danger, plies, theirs, -beta):
            danger = None
        best, line = -MATE if in_check or danger is not None else 0, _Line()
        if best >= beta:
            return best, line
        checking, running = ([], []) if in_check else (node.checks(), _runs(node))
        if in_check or wide or (danger is not None and alpha < 0):
            moves = list(node.generate_legal_moves())
            if not moves and not in_check:
                return 0, ()
        else:
            moves = node.takings()
            forcing = checking + running if mine else filter(node.gives_checkmate, checking)
            moves += sorted({move for move in forcing if not node.taken(move)}, key=_squares)
            best = 0  # If that is too much for a side in danger, it is still no more than alpha.
        self._budget.spend(1 + len(moves) // 4)
        if len(moves) > 1:
            moves = _ordered(node, moves, checking, danger, self._killers.get((plies, in_check)))
            if checking and not mine:  # A check beyond the allowance is the last resort against mate.
                moves.sort(key=lambda move: move in checking and not node.taken(move))
        for move in moves:
            gain, floor, most, left, deeper = node.taken(move), max(alpha, best), MATE, mine, plies - 1
            played = node.after(move)
            is_quiet = not (in_check or gain or played.in_check)
            if in_check:
                deeper = plies
            elif mine and (played.in_check or move in running):
                # A runner must be stopped, and a danger must still be faced after the check has been answered.
                left, deeper = mine - 1, 2 if move in running or danger is not None else deeper
            elif played.in_check:
                if not gain and best > -MATE and not played.is_checkmate():
                    continue
            elif not wide:
                most = gain if plies < PLIES or not gain else MATE
            if most <= floor:
                best = max(best, most)
                continue
            # A pawn that is won by a quiet move is beyond a beginner, and does not count.
            ceiling = min(2 if is_quiet and beta == 1 else beta, most)
            loss, rest = self._search(played, deeper, (theirs, left), window(gain, ceiling), window(gain, floor))
            score = 0 if is_quiet and loss == -1 else min(net(gain, loss), most)
            if score > best or (not line and best == -MATE):
                best, line = score, (move, *rest)
                if best >= min(beta, MATE):
                    self._killers[plies, in_check] = move
                    break
        return best, line

    def _threat(self, node: SearchNode, checks_left: int) -> chess.Move | None:
        """How the opponent would start to win something after a pass.

        A king with only pawns may be lost just for having to move, so he gets a null move, and must show a real one.
        """
        key = placement_key(node), checks_left
        if key not in self._threats:
            gain, line = self._search(node.passed(), 1, (checks_left, 0), 0, 1)
            officers = node.occupied_co[node.turn] & ~node.pawns
            if gain > 0 and line:
                self._threats[key] = line[0]
            else:
                self._threats[key] = (
                    chess.Move.null() if gain > 0 or (officers and not officers & ~node.kings) else None
                )
        return self._threats[key]

    def _is_idle(self, node: SearchNode, danger: chess.Move, plies: int, checks_left: int, spare: int) -> bool:
        """Whether the threat may count as none, for a side that can ``spare`` so much."""
        return False


class QuickForesight(Foresight):
    """A longer look with few nodes, for a caller who may throw away whatever is not soon proved.

    Where it is wary, it follows no threat that one of the plainest moves ends outright, since that gains no time.
    """

    def __init__(self, board: chess.Board, nodes: int, beside: Foresight, *, wary: bool) -> None:
        """The threats that it finds are half the work of a shorter search too, so it shares them with ``beside``."""
        super().__init__(board, nodes, wary=wary)
        self._threats = beside._threats

    def _is_idle(self, node: SearchNode, danger: chess.Move, plies: int, checks_left: int, spare: int) -> bool:
        if plies <= PLIES or self._prober != (not node.turn):
            return False
        # What is left of a trade is no threat. The last pawn to spare is kept for what the search cannot see.
        if danger and spare > 1 and self._search(node.passed(), 1, (checks_left, 0), spare - 1, spare)[0] < spare:
            return True
        moves = list(node.generate_legal_moves())
        self._budget.spend(1 + len(moves) // 4)
        for move in _ordered(node, moves, [], danger, None)[:_PLAINEST]:
            played, won = node.after(move), node.taken(move)
            if not played.in_check and self._search(played, 1, (checks_left, 0), won, won + 1)[0] <= won:
                return True
        return False


def _ordered(
    node: SearchNode,
    moves: list[chess.Move],
    checking: list[chess.Move],
    danger: chess.Move | None,
    killer: chess.Move | None,
) -> list[chess.Move]:
    """Sound captures, what worked nearby, the flight of a piece in danger, and at last what seems to lose."""
    guarded, checks = node.passed().attacked(), set(map(_squares, checking))
    favourite = None if killer is None else _squares(killer)

    def promise(move: chess.Move) -> tuple[int, bool, int]:
        squares = origin, target = move.from_square, move.to_square
        won, worth = node.taken(move), WORTH[node.kinds[origin]]
        kept = won - worth if guarded >> target & 1 else won
        if won and kept >= 0:
            return 4 + kept, target == node.last, -worth
        if squares == favourite:
            return 3, False, 0
        if kept < 0:
            return kept, False, 0
        if danger is None:
            return squares in checks, False, 0
        return 2 if origin == danger.to_square else squares not in checks, False, 0

    return sorted(moves, key=promise, reverse=True)


def _runs(node: SearchNode) -> list[chess.Move]:
    """The pawn moves to the seventh rank."""
    pawns = node.pawns & node.occupied_co[node.turn] & (chess.BB_RANK_6 if node.turn else chess.BB_RANK_3)
    return list(node.generate_legal_moves(pawns, SEVENTH_RANK[node.turn])) if pawns else []


def _squares(move: chess.Move) -> tuple[chess.Square, chess.Square]:
    return move.from_square, move.to_square
