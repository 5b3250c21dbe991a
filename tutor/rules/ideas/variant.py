"""A variant of the rules. It differs from python-chess only in what it is given."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, TypeAlias

import chess

from tutor.rules.endings import KING_STATES, Verdict, verdict
from tutor.rules.pawns import reaches_last_rank
from tutor.rules.pieces import PROMOTIONS, home_squares, victim_square
from tutor.rules.positions import has_both_kings

Adds: TypeAlias = Callable[[chess.Board, chess.Square], Iterable[chess.Move]]
Reach: TypeAlias = Callable[[chess.Board, chess.Square], chess.Bitboard]


class Variant(NamedTuple):
    """With no argument, it is the real rules."""

    adds: Adds = lambda board, origin: ()
    """The further moves of the piece on a square."""
    bans: Callable[[chess.Board, chess.Move], object] = lambda board, move: False
    """Whether a legal move is taken to be forbidden."""
    calls: Callable[[chess.Board, Verdict], Verdict] = lambda board, state: state
    """What a position in that state is taken to be."""
    takes: Callable[[chess.Board, chess.Move], chess.Bitboard] = lambda board, move: chess.BB_EMPTY
    """The further pieces that a move captures."""
    homes: Callable[[chess.Piece], chess.SquareSet] = home_squares
    is_turned: bool = False
    """Whether the board is set with a dark corner on the right."""

    def moves(self, board: chess.Board, origin: chess.Square) -> set[chess.Move]:
        legal = board.generate_legal_moves(chess.BB_SQUARES[origin], ~board.kings & chess.BB_ALL)
        return {*(move for move in legal if not self.bans(board, move)), *self.adds(board, origin)}

    def allows(self, board: chess.Board, move: chess.Move) -> bool:
        return move in self.moves(board, move.from_square)

    def victims(self, board: chess.Board, move: chess.Move) -> chess.SquareSet:
        real = chess.BB_SQUARES[victim_square(board, move)] if board.is_capture(move) else chess.BB_EMPTY
        return chess.SquareSet(real | self.takes(board, move))

    def verdict(self, board: chess.Board, real: Verdict | None = None) -> Verdict:
        """``real`` is the position's own verdict, if that is known already."""
        state = real or verdict(board)
        if state in KING_STATES and has_both_kings(board):
            can_move = any(self.moves(board, it) for it in chess.scan_forward(board.occupied_co[board.turn]))
            if board.is_check():
                state = Verdict.CHECK if can_move else Verdict.MATE
            else:
                state = Verdict.NOTHING if can_move else Verdict.STALEMATE
        return self.calls(board, state)


def also(kinds: Iterable[chess.PieceType], reach: Reach, *, onto_own: bool = False) -> Variant:
    """Pieces of those kinds reach further squares, as long as their king stays safe."""
    movers = frozenset(kinds)

    def adds(board: chess.Board, origin: chess.Square) -> Iterator[chess.Move]:
        if board.color_at(origin) != board.turn or board.piece_type_at(origin) not in movers:
            return
        barred = board.kings | (chess.BB_EMPTY if onto_own else board.occupied_co[board.turn])
        for target in chess.scan_forward(reach(board, origin) & ~barred & chess.BB_ALL):
            move = chess.Move(origin, target)
            if not threats_after(board, move):
                promotions = PROMOTIONS if reaches_last_rank(board, move) else (None,)
                yield from (chess.Move(origin, target, it) for it in promotions)

    return Variant(adds)


def threats_after(board: chess.Board, move: chess.Move) -> chess.Bitboard:
    """The pieces that attack the mover's king once the piece has been lifted and put down, whatever the rules say."""
    origin, target = chess.BB_SQUARES[move.from_square], chess.BB_SQUARES[move.to_square]
    if (king := board.king(board.turn)) is None:
        return chess.BB_EMPTY
    king = move.to_square if king == move.from_square else king
    return board.attackers_mask(not board.turn, king, board.occupied & ~origin | target) & ~target


def history(board: chess.Board) -> Iterator[tuple[chess.Board, chess.Move]]:
    """The moves on the stack, the last first, each with the position before it, which is good until the next."""
    earlier = board.copy()
    while earlier.move_stack:
        move = earlier.pop()
        yield earlier, move
