"""A drill is a weighted list of cases. Each is built for White, and turned round half of the time."""

import random
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeAlias

import chess

from tutor.course.goals.base import MoveGoal
from tutor.course.goals.marking import MarkAttackers, MarkMoves
from tutor.course.goals.questions import Judge, Legal
from tutor.course.goals.telling import Captures
from tutor.course.lesson import Step
from tutor.course.tallies import Display
from tutor.practice.trying import first_fit, need
from tutor.rules.draws import claim
from tutor.rules.endings import Verdict, verdict
from tutor.rules.positions import after
from tutor.rules.reasons import Reason
from tutor.rules.refusals import refuse
from tutor.text import Argument, Squares, Text, squares

Drill: TypeAlias = Callable[[random.Random, int], Step]
"""Makes a step of level 1 to 5, with an empty id."""
Position: TypeAlias = Callable[[random.Random, int], chess.Board]
"""One try at a position of that level with White to move, and the last moves in view."""


class Case(NamedTuple):
    attempt: Drill
    """One try, which may raise `UnfitError`."""
    weight: float = 1
    since: int = 1
    """The first level at which it occurs."""


def drill(*groups: list[Case]) -> Drill:
    """The groups, one for each answer, are equally likely.

    The case is drawn before any position is tried, so one that is hard to build is not made rarer by that.
    """

    def make(chance: random.Random, level: int) -> Step:
        cases = [case for case in chance.choice(groups) if case.since <= level]
        (case,) = chance.choices(cases, [case.weight for case in cases])
        step = first_fit(partial(case.attempt, chance, level))
        return for_either_side(chance, step)

    return make


def may_i(
    board: chess.Board,
    move: chess.Move,
    reason: Reason | None,
    *,
    say: Text | None = None,
    remark: Text | None = None,
    special_moves: bool = True,
) -> Step:
    """Asks whether the move is legal. The rules must refuse it for that reason, or allow it where there is none.

    The ``remark`` follows the explanation, whichever answer is given.
    """
    refusal = refuse(board, move, special_moves=special_moves)
    need((refusal.reason if refusal else None) is reason)
    mistakes = {"yes" if refusal else "no": remark} if remark else {}
    step = Step("", board, board.turn, Legal(move), say, dots=False, special_moves=special_moves)
    return replace(step, praise=remark, mistakes=mistakes)


def judged(
    options: tuple[Verdict, ...],
    display: Display | None,
    answer: Verdict,
    position: Position,
    *,
    since: int = 1,
    remark: Text | None = None,
    special_moves: bool = True,
) -> Case:
    """Asks which of the ``options`` holds, in a position whose verdict is ``answer``."""
    mistakes = {option.value: remark for option in options if option is not answer and remark}

    def attempt(chance: random.Random, level: int) -> Step:
        board = position(chance, level)
        need(verdict(board) is answer)
        # One move short of a draw a player may already claim, so that "the game goes on" would be half true.
        need(answer is not Verdict.NOTHING or not claim(board).granted)
        step = Step("", board, chess.WHITE, Judge(options), dots=False, special_moves=special_moves)
        return replace(step, praise=remark, mistakes=mistakes, display=display)

    return Case(attempt, since=since)


def solutions(step: Step) -> list[chess.Move]:
    """The first moves that the judge accepts."""
    assert isinstance(step.goal, MoveGoal)
    return list(step.goal.best(step, step.goal.start(step)))


def for_either_side(chance: random.Random, step: Step) -> Step:
    return for_black(step) if chance.random() < 0.5 else step


def for_black(step: Step) -> Step:
    """The same step with the colours and ranks swapped. Its words may name squares, but no piece and no side."""
    goal = step.goal
    match goal:
        case Legal(move=move) | Captures(move=move):
            goal = type(goal)(_mirrored(move))
        case MarkMoves(origin=square) | MarkAttackers(target=square):
            goal = type(goal)(chess.square_flip_vertical(square))
    board = after(step.board.root().mirror(), *map(_mirrored, step.board.move_stack))
    say = step.say
    if isinstance(say, Text):
        say = say._replace(args=tuple((name, _mirrored_squares(value)) for name, value in say.args))
    return replace(step, board=board, learner=not step.learner, goal=goal, say=say)


def _mirrored_squares(value: Argument) -> Argument:
    return squares(*map(chess.square_flip_vertical, value.squares)) if isinstance(value, Squares) else value


def _mirrored(move: chess.Move) -> chess.Move:
    flip = chess.square_flip_vertical
    return chess.Move(flip(move.from_square), flip(move.to_square), move.promotion)
