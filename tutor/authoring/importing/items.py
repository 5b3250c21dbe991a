"""What the readers of all three formats give, and the goal that they give to a line of moves."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

import chess

from tutor.course.goals.base import Outcome
from tutor.course.goals.line import Line
from tutor.course.goals.mate import LONGEST, Mate
from tutor.course.lesson import Step
from tutor.course.solver.budget import LimitReachedError
from tutor.rules.positions import after, has_both_kings
from tutor.text import Text


class Item(NamedTuple):
    """A chapter, a position or a puzzle."""

    line: int
    steps: tuple[Step, ...] = ()
    left_out: tuple[tuple[int, Text], ...] = ()
    """What of it cannot be read, by line."""
    remark: Text | None = None
    """What of it is sound, but has no place in a lesson."""


def refused(line: int, why: Text) -> Item:
    return Item(line, (), ((line, why),))


def exercise(board: chess.Board, moves: tuple[chess.Move, ...]) -> Step:
    """A mate, where the line ends in one that its first move forces; else the line itself."""
    step = Step("", board, board.turn, Line(moves))
    within = (len(moves) + 1) // 2
    if len(moves) % 2 and within <= LONGEST and has_both_kings(board) and after(board, *moves).is_checkmate():
        goal = Mate(within)
        mate = replace(step, goal=goal)
        with suppress(LimitReachedError):
            if goal.judge(mate, goal.start(mate), moves[0]).outcome is not Outcome.MISSED:
                return mate
    return step


def shortest_mate(board: chess.Board, limit: int) -> Step | None:
    goal = Mate(limit)
    step = Step("", board, board.turn, goal)
    with suppress(LimitReachedError):
        if has_both_kings(board) and (within := goal.distance(step, goal.start(step))):
            return replace(step, goal=Mate(within))
    return None
