"""The course at a glance, with a learner's standing in it. None of this needs a position to be set up."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from tutor.text import Words

OWN = "own/"
"""What the id of a teacher's lesson starts with, so that their rook.yaml never touches ours."""

Done = Mapping[str, int]
"""The best stars of each finished step of one lesson, by step id. A demonstration that was seen has 0."""


class Outline(NamedTuple):
    id: str
    title: Words
    picture: tuple[str, ...]
    steps: tuple[str, ...]
    exercises: tuple[str, ...]
    path: Path | None = None
    """The file of a teacher's own lesson."""

    def left(self, done: Done) -> int:
        """How many exercises are still to be solved."""
        return sum(step not in done for step in self.exercises)

    def stars(self, done: Done) -> int:
        return lesson_stars(self.exercises, done)

    def resume(self, done: Done, last: str | None = None) -> int:
        """The index of the step to open: the one that was ``last`` in view, else the first that is not done."""
        if last in self.steps:
            return self.steps.index(last)
        return next((index for index, step in enumerate(self.steps) if step not in done), 0) if self.left(done) else 0


def lesson_stars(exercises: tuple[str, ...], done: Done) -> int:
    """The rounded mean of the exercises' stars, or 0 until all are solved."""
    if any(step not in done for step in exercises) or not done:
        return 0
    return max(1, int(sum(done[step] for step in exercises) / len(exercises) + 0.5)) if exercises else 3


class Unit(NamedTuple):
    title: Words
    lessons: tuple[Outline, ...]


class Course(NamedTuple):
    units: tuple[Unit, ...]

    @property
    def lessons(self) -> dict[str, Outline]:
        """Every lesson by id, in the order of the course."""
        return {lesson.id: lesson for unit in self.units for lesson in unit.lessons}

    @property
    def built_in(self) -> "Course":
        return Course(tuple(unit for unit in self.units if all(lesson.path is None for lesson in unit.lessons)))

    def following(self, lesson: str) -> Outline | None:
        lessons = self.lessons
        return next(iter(list(lessons.values())[list(lessons).index(lesson) + 1 :]), None)
