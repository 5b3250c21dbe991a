"""A fresh position like one of a lesson's own, on which to earn the stars that help has cost."""

import random
from collections.abc import Callable
from functools import partial

import chess

from tutor.course.goals.base import MoveGoal
from tutor.course.goals.finish import Finish
from tutor.course.goals.marking import Marking
from tutor.course.goals.questions import Question
from tutor.course.lesson import Step
from tutor.course.tasks import task_for
from tutor.course.tasks.base import Task
from tutor.practice import scenery
from tutor.practice.asking import Ask, probes_of
from tutor.practice.catalogue import kinds
from tutor.practice.drills import staging
from tutor.practice.standing import DRILLED, PIECES
from tutor.practice.trying import first_fit, need

_SAFE_LEVEL = 3


def another(chance: random.Random, lesson: str, step: Step) -> Callable[[], Task] | None:
    """None for what nothing can generate, such as a question of etiquette."""
    if isinstance(step.goal, Finish):
        return lambda: task_for(first_fit(partial(_ending, chance, step)))
    asks = _like(lesson, step)
    return (lambda: chance.choice(asks).task(chance.getrandbits(48))) if asks else None


def _like(lesson: str, step: Step) -> list[Ask]:
    """The same goal in the same lesson; else in the lesson that teaches that goal; else anything of the lesson's."""
    goal = step.goal
    assert goal is not None
    if lesson in PIECES:  # Their puzzles of other kinds have kings, who may not have been taught.
        is_walk = isinstance(goal, MoveGoal) and goal.solo
        level = _SAFE_LEVEL if getattr(goal, "safe", False) else 1
        return [Ask(lesson, goal.name, level)] if is_walk else probes_of(lesson)
    own = [Ask(lesson, kind) for kind in kinds(lesson, 1)] if lesson in DRILLED else []
    others = (Ask(topic, goal.name) for topic in DRILLED if goal.name in kinds(topic, 1))
    taught = [] if isinstance(goal, Question | Marking) or step.touched is not None else list(others)[:1]
    return [ask for ask in own if ask.kind == goal.name] or taught or own


def _ending(chance: random.Random, step: Step) -> Step:
    """The same pieces, on other squares."""
    board = scenery.empty(step.learner)
    for piece in sorted(step.board.piece_map().values(), key=lambda piece: (-piece.piece_type, piece.color)):
        scenery.put(chance, board, piece, ~scenery.EDGE & chess.BB_ALL, men=0)
    need(scenery.is_possible(board) and staging.is_calm(board))
    return Step("", board, step.learner, step.goal)
