"""Probes of the draws besides stalemate. A tally would give the answer away, so the words tell what is needed."""

import random
from dataclasses import replace
from functools import partial

import chess

from tutor.course.lesson import Step
from tutor.practice import scenery
from tutor.practice.drills import draws, staging
from tutor.practice.drills.cases import Position, judged
from tutor.practice.drills.staging import black, white
from tutor.practice.trying import need
from tutor.rules.draws import occurrences, quiet_moves
from tutor.rules.endings import Verdict
from tutor.text import Text, msg

_REPETITIONS = (Verdict.NOTHING, Verdict.REPETITION, Verdict.FIVEFOLD)
_COUNTS = (Verdict.NOTHING, Verdict.FIFTY, Verdict.SEVENTY_FIVE)
_LONE_MOVES = 25
"""It is enough for either shorter count. As it makes fifty single moves, the believer's answer is on offer too."""


def _asked(
    options: tuple[Verdict, ...], answer: Verdict, position: Position, chance: random.Random, say: Text | None = None
) -> Step:
    return replace(judged(options, None, answer, position).attempt(chance, 1), say=say)


def by_other_moves(chance: random.Random) -> Step:
    say = msg("This position is here for the third time, though not by the same moves. What is true now?")
    return _asked(_REPETITIONS, Verdict.REPETITION, draws.repeated_by_any_moves, chance, say)


def _chased(chance: random.Random, level: int) -> chess.Board:
    """White's queen gives three checks, and no position comes back."""
    board = scenery.empty(chess.WHITE)
    scenery.put(chance, board, white(chess.QUEEN))
    staging.dress(chance, board, level)
    need(not board.is_check() and staging.is_calm(board))
    for _ in range(3):
        board = draws.wait(chance, draws.queen_check(chance, board), board.kings)
        need(occurrences(board) == 1)
    return board


def three_checks(chance: random.Random) -> Step:
    say = msg("You have given check three times in a row, each time in a new position. What is true now?")
    return _asked(_REPETITIONS, Verdict.NOTHING, _chased, chance, say)


def count_starts_again(chance: random.Random) -> Step:
    step = _asked(_COUNTS, Verdict.NOTHING, chance.choice((draws.late_pawn_move, draws.late_capture)), chance)
    say = msg(
        "Before these moves, each side had made {count} moves with no capture and no pawn move. What is true now?",
        count=quiet_moves(step.board.root()),
    )
    return replace(step, say=say)


def _hunted(chance: random.Random, level: int) -> chess.Board:
    board = scenery.empty(chess.WHITE)
    for piece in (white(chess.KING), black(chess.KING), black(chance.choice((chess.ROOK, chess.QUEEN)))):
        scenery.put(chance, board, piece, men=0)
    need(scenery.is_possible(board) and not board.is_check() and staging.is_calm(board))
    return draws.with_clock(board, 2 * _LONE_MOVES)


def lone_king(chance: random.Random) -> Step:
    say = msg("Since your king was left alone, each side has made {count} moves. What is true now?", count=_LONE_MOVES)
    return _asked(_COUNTS, Verdict.NOTHING, _hunted, chance, say)


def one_minor_piece(chance: random.Random) -> Step:
    return _asked((Verdict.NOTHING, Verdict.DEAD), Verdict.INSUFFICIENT, partial(draws.ending, ("B", "N")), chance)
