"""Shortest routes in solo steps, where only the learner moves.

An A* search over (position, targets left). The moves of a position are generated once, whatever
stars are left, and a move is played only when the search follows it. The estimate comes from the
distances between targets on an open board.
"""

import heapq
from collections.abc import Callable, Iterable
from functools import cache

import chess

from tutor.course.solver.budget import Budget, budget_on
from tutor.rules.pieces import open_board_mask
from tutor.rules.positions import after, passed

NODES = 400_000
FAR = 99

_Pieces = tuple[tuple[chess.Square, chess.PieceType], ...]
_Key = tuple[_Pieces, chess.Bitboard, chess.Bitboard, chess.Square]
"""The pieces that may move, the occupied squares, the castling rights and the en passant square."""
_Edge = tuple[chess.Move, _Key, chess.Bitboard]


@cache
def _distances(piece_type: chess.PieceType, origin: chess.Square) -> tuple[int, ...]:
    """Moves from ``origin`` to each square of an open board. A pawn may promote, so it counts as a queen or knight."""
    if piece_type == chess.PAWN:
        return tuple(map(min, _distances(chess.QUEEN, origin), _distances(chess.KNIGHT, origin)))
    distances = [FAR] * 64
    seen = frontier = chess.BB_SQUARES[origin]
    moves = 0
    while frontier:
        reached = 0
        for square in chess.scan_forward(frontier):
            distances[square] = moves
            reached |= open_board_mask(piece_type, square)
        frontier, seen, moves = reached & ~seen, seen | reached, moves + 1
    # A piece that starts on a star must leave and land on it.
    distances[origin] = 1
    return tuple(distances)


def takers(board: chess.Board) -> list[chess.Move]:
    """The captures of the side to move. En passant is left out: it takes no piece that is under attack."""
    return list(board.generate_legal_moves(to_mask=board.occupied_co[not board.turn] & ~board.kings))


class RouteSolver:
    """Answers for one step, remembering what it has found.

    A target is met by landing on its square, which serves for stars and for pieces to capture alike.
    With ``safe``, no move may leave a piece where the opponent can take it.
    """

    def __init__(
        self,
        moves: Callable[[chess.Board], Iterable[chess.Move]],
        movers: Callable[[chess.Board], chess.Bitboard],
        *,
        safe: bool,
    ) -> None:
        self._moves, self._movers, self._safe = moves, movers, safe
        self._boards: dict[_Key, chess.Board] = {}
        self._arrivals: dict[_Key, tuple[chess.Board, chess.Move]] = {}
        self._allowed: dict[_Key, bool] = {}
        self._edges: dict[_Key, list[_Edge]] = {}
        self._estimates: dict[tuple[_Pieces, chess.Bitboard], int] = {}
        self._chains: dict[tuple[frozenset[chess.PieceType], chess.Bitboard], list[tuple[chess.Square, int]]] = {}
        self._known: dict[tuple[_Key, chess.Bitboard], int | None] = {}

    def distance(self, board: chess.Board, targets: chess.Bitboard) -> int | None:
        """The fewest moves that land on every target, or None if there is no way."""
        start = self._remember(board), targets
        if start not in self._known:
            self._known[start] = self._search(*start, FAR - 1, budget_on(board, NODES))
        return self._known[start]

    def best(self, board: chess.Board, targets: chess.Bitboard) -> Iterable[chess.Move]:
        """The first moves of the shortest routes, found one at a time."""
        distance = self.distance(board, targets)
        if not distance:
            return
        for move, key, landing in self._expand(self._remember(board), budget_on(board, NODES)):
            left = targets & ~landing
            is_open = self._estimate(key, left) < distance and self._may_stop(key)
            if is_open and self._search(key, left, distance - 1, budget_on(board, NODES)) is not None:
                self._known[key, left] = distance - 1
                yield move

    def _remember(self, board: chess.Board) -> _Key:
        movers = chess.scan_forward(self._movers(board))
        pieces = tuple((square, board.piece_type_at(square) or chess.PAWN) for square in movers)
        key = pieces, board.occupied, board.castling_rights, board.ep_square or 0
        if key not in self._boards:
            self._boards[key] = board.copy(stack=False)
        return key

    def _may_stop(self, key: _Key) -> bool:
        """Whether a move may lead to the position. Its board is made here, when it is first needed."""
        if key not in self._allowed:
            board, move = self._arrivals[key]
            board = board.copy(stack=False)
            board.push(move)
            self._allowed[key] = not (self._safe and takers(board))
            board.push(chess.Move.null())
            self._boards.setdefault(key, board)
        return self._allowed[key]

    def _expand(self, key: _Key, budget: Budget) -> list[_Edge]:
        if key not in self._edges:
            board, edges = self._boards[key], []
            for move in self._moves(board):
                reached = self._reached(key, move)
                self._arrivals.setdefault(reached, (board, move))
                edges.append((move, reached, chess.BB_SQUARES[move.to_square]))
            self._edges[key] = edges
            # Generating a move and playing it cost about as much as following eight known ones.
            budget.spend(8 * len(edges))
        return self._edges[key]

    def _reached(self, key: _Key, move: chess.Move) -> _Key:
        """Only castling and en passant change more than the move's two squares, so only they need a board."""
        pieces, occupied, castling_rights, en_passant = key
        if castling_rights or en_passant:
            return self._remember(passed(after(self._boards[key], move)))
        origin, target = move.from_square, move.to_square
        moved = sorted((target, move.promotion or kind) if at == origin else (at, kind) for at, kind in pieces)
        return tuple(moved), occupied & ~chess.BB_SQUARES[origin] | chess.BB_SQUARES[target], chess.BB_EMPTY, 0

    def _estimate(self, key: _Key, targets: chess.Bitboard) -> int:
        known = key[0], targets
        if known not in self._estimates:
            self._estimates[known] = self._bound(*known)
        return self._estimates[known]

    def _bound(self, pieces: _Pieces, targets: chess.Bitboard) -> int:
        """Never too high: each target must be entered from a piece or from another target."""
        if not targets or not pieces:
            return FAR if targets else 0
        kinds = frozenset(piece_type for _, piece_type in pieces)
        if (kinds, targets) not in self._chains:
            squares = list(chess.scan_forward(targets))
            self._chains[kinds, targets] = [
                (to, min((_distances(kind, at)[to] for kind in kinds for at in squares if at != to), default=FAR))
                for to in squares
            ]
        total, first = 0, FAR
        for target, from_target in self._chains[kinds, targets]:
            from_piece = min(_distances(piece_type, square)[target] for square, piece_type in pieces)
            if from_piece == FAR:
                return FAR
            total += min(from_piece, from_target)
            first = min(first, max(0, from_piece - from_target))
        return total + first

    def _search(self, key: _Key, targets: chess.Bitboard, limit: int, budget: Budget) -> int | None:
        fewest = {(key, targets): 0}
        queue = [(self._estimate(key, targets), 0, key, targets)]
        while queue:
            bound, behind, key, targets = heapq.heappop(queue)
            if bound > limit:
                return None
            if behind and not self._may_stop(key):
                continue
            if not targets:
                return -behind
            moves = 1 - behind
            edges = self._expand(key, budget)
            budget.spend(len(edges))
            for _, reached, landing in edges:
                left = targets & ~landing
                if moves < fewest.get((reached, left), FAR):
                    fewest[reached, left] = moves
                    # Among equals the deepest goes first, which heads straight for the end.
                    heapq.heappush(queue, (moves + self._estimate(reached, left), -moves, reached, left))
        return None
