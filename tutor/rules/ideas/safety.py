"""Wrong ideas about the king's safety: where he may step, check and the pin."""

from collections.abc import Callable, Iterator

import chess

from tutor.rules.endings import Verdict
from tutor.rules.ideas.variant import Variant, threats_after


def _overlooks(danger: Callable[[chess.Board, chess.Move, chess.Bitboard], object]) -> Variant:
    """A move that leaves its king attacked is allowed, if that holds of it and of the attackers."""

    def adds(board: chess.Board, origin: chess.Square) -> Iterator[chess.Move]:
        if not _may_expose_king(board, origin):
            return
        legal = set(board.generate_legal_moves(chess.BB_SQUARES[origin]))
        for move in board.generate_pseudo_legal_moves(chess.BB_SQUARES[origin]):
            is_unsafe = move not in legal and not board.is_castling(move)
            if is_unsafe and danger(board, move, threats_after(board, move)):
                yield move

    return Variant(adds)


def _may_expose_king(board: chess.Board, origin: chess.Square) -> bool:
    """Most pieces cannot, which spares listing their moves."""
    if (king := board.king(board.turn)) is None:
        return False
    return bool(origin == king or chess.ray(king, origin) or board.ep_square or board.is_check())


def _by_king(board: chess.Board, move: chess.Move) -> bool:
    return move.from_square == board.king(board.turn)


def _steps_into_attack(board: chess.Board, move: chess.Move, threats: chess.Bitboard) -> bool:
    return _by_king(board, move) and not board.is_capture(move) and not threats & board.kings


def _takes_defended(board: chess.Board, move: chess.Move, threats: chess.Bitboard) -> bool:
    return _by_king(board, move) and board.is_capture(move)


def _touches(board: chess.Board, move: chess.Move, threats: chess.Bitboard) -> bool:
    return _by_king(board, move) and not threats & ~board.kings


def _ignores_check(board: chess.Board, move: chess.Move, threats: chess.Bitboard) -> bool:
    return not _by_king(board, move) and board.is_check() and not threats & ~board.checkers_mask()


def _retreats(board: chess.Board, move: chess.Move, threats: chess.Bitboard) -> bool:
    """The square looks safe only because the king himself shades it."""
    return _by_king(board, move) and not board.is_attacked_by(not board.turn, move.to_square)


def _leaves_pin(board: chess.Board, move: chess.Move, threats: chess.Bitboard) -> bool:
    return not _by_king(board, move) and bool(threats) and not threats & board.checkers_mask()


def _dares_the_pinned(board: chess.Board, move: chess.Move, threats: chess.Bitboard) -> bool:
    return _by_king(board, move) and all(board.is_pinned(not board.turn, it) for it in chess.scan_forward(threats))


def _is_pinned(board: chess.Board, move: chess.Move) -> bool:
    return not _by_king(board, move) and board.is_pinned(board.turn, move.from_square)


def _regardless(board: chess.Board, origin: chess.Square) -> Iterator[chess.Move]:
    return (move for move in board.generate_pseudo_legal_moves(chess.BB_SQUARES[origin]) if not board.is_castling(move))


KING_IS_TAKEN = Variant(_regardless, calls=lambda board, state: Verdict.CHECK if state is Verdict.MATE else state)
KING_INTO_ATTACK = _overlooks(_steps_into_attack)
KING_TAKES_DEFENDED = _overlooks(_takes_defended)
KINGS_TOUCH = _overlooks(_touches)
KING_NEVER_TAKES = Variant(bans=lambda board, move: _by_king(board, move) and board.is_capture(move))

CHECK_IGNORED = _overlooks(_ignores_check)
ONLY_KING_ANSWERS = Variant(bans=lambda board, move: board.is_check() and not _by_king(board, move))
RETREAT_ON_LINE = _overlooks(_retreats)

PINNED_LEAVES = _overlooks(_leaves_pin)
PINNED_NEVER_MOVES = Variant(bans=_is_pinned)
PINNED_GUARDS_NOTHING = _overlooks(_dares_the_pinned)
