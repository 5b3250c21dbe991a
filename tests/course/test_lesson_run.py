"""A lesson from its first step to its end, and what it records on the way."""

from contextlib import nullcontext

import pytest

from tests.support import lesson_of, play
from tutor.course.activity import Command, GoTo
from tutor.course.attempt import Attempt, Mistake, Result
from tutor.course.outline import EDITION, Kind, Link
from tutor.course.run import LessonRun
from tutor.language.language import Language


class Notebook:
    together = nullcontext

    def __init__(self):
        self.attempts, self.place, self.to_review = [], None, []

    def due(self):
        return self.to_review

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
    assert (logbook.place, view.progress[:2]) == ("check", (1, (True, True, False)))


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
    assert (summary.stars, summary.note[0].args, summary.is_finished) == (None, (("n", 1),), False)
    assert play(run, Command.RESTART).progress.step == 0


def test_finishing_a_lesson_replays_no_step_that_is_solved(run):
    finish = play(run, GoTo(2), "a1a8", Command.NEXT).summary.exits[-1]
    assert run.act(finish.to).progress.step == 1
    assert play(run, "a1a8", Command.NEXT).summary.stars == 3


@pytest.fixture
def parted(logbook):
    lesson = lesson_of(
        "id: a | part: Up | white: Ra1 | goal: stars | stars: a8",
        "id: b | white: Ra1 | goal: stars | stars: a7",
        "id: c | part: Watch | say: Watch.",
        "id: d | part: Across | white: Ra1 | goal: stars | stars: h1",
    )
    run = LessonRun(lesson, logbook)
    run.start()
    return run


def test_a_part_ends_in_a_pause_with_its_own_stars(parted, logbook):
    view = play(parted, "a1a8", Command.NEXT, Command.HINT, "a1a7", Command.NEXT)
    assert (view.summary.stars, view.summary.celebrates, view.progress.done) == (2, True, (True, True))
    assert (dict(view.summary.note[0].args)["part"].words, logbook.place) == ("Watch", "c")
    view = play(parted, Command.NEXT)
    assert (view.progress.first, view.progress.done, view.subtitle.label.args[0]) == (2, (False,), ("number", 2))
    assert play(parted, Command.NEXT).summary.stars is None


def test_a_part_that_is_skipped_through_is_not_celebrated_and_can_be_finished(parted):
    summary = play(parted, Command.NEXT, "a1a7", Command.NEXT).summary
    assert (summary.celebrates, summary.stars, summary.is_finished) == (False, None, False)
    assert parted.act(summary.exits[-1].to).progress.step == 0
    assert play(parted, "a1a8", Command.NEXT).summary.celebrates


def test_a_review_that_is_due_is_the_obvious_way_on_once(parted, logbook):
    logbook.to_review = ["bishop"]
    assert play(parted, "a1a8", Command.NEXT, "a1a7", Command.NEXT).summary.exits[-1].to == Link(Kind.REVIEW)
    assert play(parted, Command.NEXT, Command.NEXT).summary.exits[-1].to is Command.NEXT


def test_the_list_of_parts_leads_to_any_of_them_and_back(parted):
    view = play(parted, "a1a8", Command.NEXT)
    parts = parted.act(view.subtitle.to).summary.findings
    assert [(Language("en").say(it.title), it.link.step) for it in parts] == [
        ("1. Up", 0),
        ("2. Watch", 2),
        ("3. Across", 3),
    ]
    assert play(parted, Command.NEXT).progress == view.progress
    assert parted.act(parts[2].link).progress.first == 3
