"""A lesson from its first step to its end, and what it records on the way."""

import pytest

from tests.support import lesson_of, play
from tutor.course.activity import Command, GoTo
from tutor.course.attempt import Attempt, Mistake, Result
from tutor.course.run import LessonRun


class Journal:
    def __init__(self):
        self.attempts, self.place = [], None

    def done(self, lesson):
        return {attempt.step: attempt.stars for attempt in self.attempts if attempt.result is not Result.LEFT}

    def record(self, attempt):
        self.attempts.append(attempt)

    def bookmark(self, lesson, step):
        self.place = step


@pytest.fixture
def journal():
    return Journal()


@pytest.fixture
def run(journal):
    lesson = lesson_of(
        "id: watch | say: Watch.",
        "id: up | white: Ra1 | goal: stars | stars: a8",
        "id: check | white: Ke1 Ra1 | black: Kh8 | goal: check",
    )
    run = LessonRun(lesson, journal)
    run.start()
    return run


def test_a_success_is_recorded_at_once_with_its_mistakes(run, journal):
    view = play(run, Command.NEXT, Command.HINT, "a1b2 a1a8")
    assert journal.attempts == [
        Attempt("mine", "watch", Result.SEEN),
        Attempt("mine", "up", Result.SOLVED, 3, 1, (Mistake("wrong-shape", "rook"),)),
    ]
    assert (journal.place, view.progress) == ("check", (1, (True, True, False), True))


def test_leaving_is_recorded_only_after_a_mistake(run, journal):
    play(run, GoTo(1), GoTo(2), "a1a2")
    run.leave()
    assert journal.attempts == [Attempt("mine", "check", Result.LEFT, 0, 0, (Mistake("no-check", "mine"),))]


def test_the_end_gives_the_rounded_mean_of_the_stars(run, journal):
    summary = play(run, GoTo(1), "a1a2 a2a3 a3a4 a4a8", Command.NEXT, "a1a8", Command.NEXT).summary
    assert (summary.stars, summary.celebrates, journal.place) == (2, True, None)


def test_a_skipped_exercise_is_waiting_at_the_end(run):
    summary = play(run, GoTo(2), "a1a8", Command.NEXT).summary
    assert (summary.stars, summary.note[0].args, summary.exits[-1].to) == (0, (("n", 1),), GoTo(1))
    assert play(run, Command.RESTART).progress.step == 0
