"""Records of a learner who has come some way along the path, written as the lessons and checks write them."""

from tests.app.headless import course
from tutor.course.attempt import Attempt, Result
from tutor.course.outline import EDITION, UNIT_CHECK, unit_record


def solve(learner, *lessons, stars=3, parts=None):
    """Every step of each lesson, or of its first ``parts``."""
    with learner.together():
        for lesson in map(course().lessons.get, lessons):
            learner.record(Attempt(lesson.id, EDITION, Result.SEEN))
            for step in (step for part in lesson.parts[:parts] for step in part.steps):
                is_exercise = step in lesson.exercises
                result = Result.SOLVED if is_exercise else Result.SEEN
                learner.record(Attempt(lesson.id, step, result, stars * is_exercise))
            learner.bookmark(lesson.id, None if parts is None else lesson.parts[parts].steps[0])


def lessons_of(unit):
    """By its number, from 1."""
    return [it.id for it in course().units[unit - 1].lessons]


def take_check(learner, unit, stars):
    learner.record(Attempt(unit_record(lessons_of(unit)[-1]), UNIT_CHECK, Result.SEEN, stars))
