"""A lesson from its first step to its end, and what it records on the way."""

from contextlib import nullcontext

import pytest

from tests.support import lesson_of, play
from tutor.course.activity import Command, GoTo
from tutor.course.attempt import Attempt, Mistake, Result
from tutor.course.outline import EDITION
from tutor.course.run import LessonRun


class Notebook:
    together = nullcontext

    def __init__(self):
        self.attempts, self.place = [], None

    def done(self, lesson):
        return {attempt.step: attempt.stars for attempt in self.attempts if attempt.result is not Result.LEFT}

    def tries_today(self, lesson, step):
        return sum(attempt.step == step and attempt.stars < 3 for attempt in self.attempts)

    def record(self, attempt):
        self.attempts.append(attempt)

    def bookmark(self, lesson, step):
        self.place = step


@pytest.fixture
def logbook():
    return Notebook()


@pytest.fixture
def run(logbook):
    lesson = lesson_of(
        "id: watch | say: Watch.",
        "id: up | white: Ra1 | goal: stars | stars: a8",
        "id: check | white: Ke1 Ra1 | black: Kh8 | goal: check",
    )
    run = LessonRun(lesson, logbook)
    run.start()
    return run


def test_a_success_is_recorded_at_once_with_its_mistakes(run, logbook):
    view = play(run, Command.NEXT, Command.HINT, "a1b2 a1a8")
    assert logbook.attempts == [
        Attempt("mine", "watch", Result.SEEN),
        Attempt("mine", EDITION, Result.SEEN),
        Attempt("mine", "up", Result.SOLVED, 2, 1, (Mistake("wrong-shape", "rook"),), fits=("rook-aslant",)),
    ]
    assert (logbook.place, view.progress) == ("check", (1, (True, True, False), True))


def test_leaving_is_recorded_only_after_a_mistake_or_a_hint(run, logbook):
    play(run, GoTo(1), GoTo(2), "a1a2")
    run.leave()
    assert logbook.attempts == [Attempt("mine", "check", Result.LEFT, 0, 0, (Mistake("no-check", "mine"),))]
    play(run, GoTo(1), Command.HINT, GoTo(2))
    assert logbook.attempts[1:] == [Attempt("mine", "up", Result.LEFT, 0, 1)]


def test_the_end_gives_the_rounded_mean_of_the_stars(run, logbook):
    summary = play(run, GoTo(1), "a1a2 a2a3 a3a4 a4a8", Command.NEXT, "a1a8", Command.NEXT).summary
    assert (summary.stars, summary.celebrates, logbook.place) == (2, True, None)


def test_a_skipped_exercise_is_waiting_at_the_end(run):
    summary = play(run, GoTo(2), "a1a8", Command.NEXT).summary
    assert (summary.stars, summary.note[0].args, summary.exits[-1].to) == (0, (("n", 1),), GoTo(1))
    assert play(run, Command.RESTART).progress.step == 0
