"""How far a learner has come. All of it is derived from the records, and none of it can be lost again."""

from tutor.course.outline import EDITION, UNIT_CHECK, Course, Outline, Unit, unit_record
from tutor.records.learner import Learner

FIRST_RANK, LAST_RANK = 2, 8
LANDSCAPES = ("meadow", "fields", "forest", "coast", "mountains", "town")
"""Of the units, in order."""
_PASS = 2
"""The stars with which a unit's check is passed."""


class Journey:
    """As the records stand now."""

    def __init__(self, course: Course, learner: Learner) -> None:
        self.learner, self.units = learner, course.built_in.units
        self.finished = tuple(map(self._is_finished, self.units))
        self.has_passed = learner.passed_on() is not None
        self.rank = LAST_RANK if self.has_passed else FIRST_RANK + sum(self.finished)
        """Of the learner's pawn. The units count in any order, and the exam can be passed without them."""
        self.stars = sum(learner.done(it.id).get(step, 0) for it in course.lessons.values() for step in it.exercises)

    def is_solved(self, lesson: Outline) -> bool:
        done = self.learner.done(lesson.id)
        return bool(done) and not lesson.left(done)

    def check(self, unit: Unit) -> int | None:
        """The best stars of the unit's check, if it has been taken."""
        return self.learner.done(unit_record(unit.lessons[-1].id)).get(UNIT_CHECK)

    def has_passed_check(self, unit: Unit) -> bool:
        return (self.check(unit) or 0) >= _PASS

    def waits_for_check(self, unit: Unit) -> bool:
        return self._is_walked(unit) and not self._is_finished(unit)

    def _is_walked(self, unit: Unit) -> bool:
        return all(it.id in self.learner.once_known or self.is_solved(it) for it in unit.lessons)

    def _is_finished(self, unit: Unit) -> bool:
        """Hints can solve any lesson, so the unit must also have been shown without help."""
        return self._is_walked(unit) and (self.has_passed_check(unit) or all(map(self._is_shown, unit.lessons)))

    def _is_shown(self, lesson: Outline) -> bool:
        """Of a lesson that is known or solved. What the first release finished stands."""
        done = self.learner.done(lesson.id)
        return lesson.id in self.learner.once_known or EDITION not in done or lesson.stars(done) == 3
