"""Wrong ideas about how a game ends."""

from collections.abc import Callable
from itertools import islice

import chess

from tutor.rules.draws import quiet_moves
from tutor.rules.endings import Verdict
from tutor.rules.ideas.variant import Variant, history

_PLAYING = (Verdict.NOTHING, Verdict.CHECK)


def _confuses(
    real: tuple[Verdict, ...], taken_for: Verdict, when: Callable[[chess.Board], object] = lambda board: True
) -> Variant:
    return Variant(calls=lambda board, state: taken_for if state in real and when(board) else state)


def _king_is_stuck(board: chess.Board) -> bool:
    return board.king(board.turn) is not None and not any(board.generate_legal_moves(board.kings))


def _came_by_other_moves(board: chess.Board) -> bool:
    return board.move_stack[-4:] != board.move_stack[-8:-4]


def _after_three_checks(board: chess.Board) -> bool:
    """The third in a row is on the board, or has just been answered."""
    checks = [board.is_check(), *(then.is_check() for then, _ in islice(history(board), 5))]
    return [True] * 3 in (checks[::2], checks[1::2])


def _would_be_fifty(board: chess.Board) -> bool:
    return board.root().halfmove_clock + len(board.move_stack) >= 100


def _lone_king_has_lasted(board: chess.Board) -> bool:
    return any(side.bit_count() == 1 for side in board.occupied_co) and quiet_moves(board) >= 16


EVERY_CHECK_IS_MATE = _confuses((Verdict.CHECK,), Verdict.MATE)
MATE_IF_NO_FLIGHT = _confuses((Verdict.CHECK,), Verdict.MATE, _king_is_stuck)
STALEMATE_WINS = _confuses((Verdict.STALEMATE,), Verdict.MATE)
STALEMATE_IF_KING_IS_STUCK = _confuses((Verdict.NOTHING,), Verdict.STALEMATE, _king_is_stuck)

REPETITION_IN_A_ROW = _confuses((Verdict.REPETITION,), Verdict.NOTHING, _came_by_other_moves)
THREE_CHECKS_DRAW = _confuses(_PLAYING, Verdict.REPETITION, _after_three_checks)
COUNT_GOES_ON = _confuses(_PLAYING, Verdict.FIFTY, _would_be_fifty)
LONE_KING_DRAWS = _confuses(_PLAYING, Verdict.FIFTY, _lone_king_has_lasted)
MINOR_PIECE_MATES = _confuses((Verdict.INSUFFICIENT,), Verdict.NOTHING, lambda board: board.occupied.bit_count() == 3)
