"""A fresh position like one of a lesson's own, on which to earn the stars that help has cost."""

import random
from collections.abc import Callable
from functools import partial

import chess

from tutor.course.goals.finish import Finish
from tutor.course.goals.marking import Marking
from tutor.course.goals.questions import Question
from tutor.course.lesson import Step
from tutor.course.tasks import task_for
from tutor.course.tasks.base import Task
from tutor.course.tasks.series import SeriesTask
from tutor.course.ways import answered_like
from tutor.practice import scenery
from tutor.practice.asking import Ask
from tutor.practice.catalogue import kinds
from tutor.practice.drills import staging
from tutor.practice.standing import DRILLED, PIECES
from tutor.practice.trying import first_fit, need
from tutor.practice.twins import twin

_GUESSES = 16
"""A guesser wins a run of questions once in so many times, at best."""


def another(chance: random.Random, lesson: str, step: Step) -> Callable[[], Task] | None:
    """It is answered in the step's own way, and by the step's own side.

    None for what nothing can generate, such as a question of etiquette.
    """
    if (make := _maker(chance, lesson, step)) is None:
        return None

    def for_its_side() -> Step:
        need((made := make()).learner == step.learner)
        return made

    def task() -> Task:
        steps, odds = [], 1
        while odds < _GUESSES:
            steps.append(made := first_fit(for_its_side))
            if not isinstance(made.goal, Question):
                return task_for(made)
            odds *= len(made.goal.choices(made))
        return SeriesTask(steps)

    return task


def _maker(chance: random.Random, lesson: str, step: Step) -> Callable[[], Step] | None:
    if isinstance(step.goal, Finish):
        return partial(_ending, chance, step)
    if lesson in PIECES:
        return twin(chance, lesson, step)
    asks = _like(lesson, step)
    return (lambda: chance.choice(asks).step(chance.getrandbits(48))) if asks else None


def _like(lesson: str, step: Step) -> list[Ask]:
    """The same goal in the same lesson; else in the lesson that teaches that goal; else one answered like it."""
    goal = step.goal
    assert goal is not None
    alike = answered_like(goal.name)
    own = [Ask(lesson, kind) for kind in kinds(lesson, 1) if kind in alike] if lesson in DRILLED else []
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
