"""The course at a glance, with a learner's standing in it. None of this needs a position to be set up."""

from collections.abc import Mapping
from enum import Enum
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from tutor.text import Words

LESSON_SUFFIXES = (".yaml", ".yml")
OWN = "own/"
"""What the id of a teacher's lesson starts with, so that their rook.yaml never touches ours."""
PART_SIGN = "#"
MOST_STEPS_IN_A_PART = 7

EDITION = "/2"
"""Stands among a lesson's finished steps unless the first release finished it. Such a lesson stays as it was left: it
needs none of the exercises added since, and its stars are a plain mean."""

UNIT_CHECK = "check"
"""The one step of a unit's record, which goes by `unit_record`. Its stars are 3 for no miss, 2 for one, or else 0."""

Done = Mapping[str, int]
"""The best stars of each finished step of one lesson, by step id. A demonstration that was seen has 0."""


def unit_record(last_lesson: str) -> str:
    return f"unit/{last_lesson}"


class Kind(Enum):
    LESSON = "lesson"
    RULE = "rule"
    RULE_ASIDE = "rule-aside"  # a page of the rule book, looked up in the middle of something else
    PRACTICE = "practice"
    REVIEW = "review"
    MIXED = "mixed"
    CHECK = "check"  # of a lesson
    UNIT_CHECK = "unit"  # of the unit that has a lesson
    PLACEMENT = "placement"
    EXAM = "exam"
    TO_WORK_ON = "ideas"
    DIPLOMA = "diploma"
    GAME = "game"
    OPPONENT = "opponent"  # a full game against the character of a level
    PLAYED = "played"  # a finished game, with its moments
    FREE_BOARD = "free-board"


class Link(NamedTuple):
    """The address of an activity."""

    kind: Kind
    target: str = ""
    """What it is of. A lesson's may end in a `PART_SIGN` and the number of a part, to open at that part."""


class Wayside(NamedTuple):
    """A mini-game, as far as its stop on the path needs it."""

    id: str
    title: Words
    picture: tuple[str, ...]
    lesson: str


class Part(NamedTuple):
    """A few steps with one idea. A lesson that names no parts is one part with no title."""

    title: Words | None
    steps: tuple[str, ...]


class Outline(NamedTuple):
    id: str
    title: Words
    picture: tuple[str, ...]
    steps: tuple[str, ...]
    exercises: tuple[str, ...]
    path: Path | None = None
    """The file of a teacher's own lesson."""
    added: tuple[str, ...] = ()
    """The exercises that the first release lacked."""
    openings: tuple[tuple[str, Words], ...] = ()
    """The first step of each named part, with the part's name."""

    @property
    def parts(self) -> tuple[Part, ...]:
        titles = {self.steps.index(step): title for step, title in self.openings}
        starts = sorted({0, *titles})
        return tuple(Part(titles.get(at), self.steps[at:end]) for at, end in pairwise((*starts, len(self.steps))))

    def part_at(self, index: int) -> int:
        """Which of `parts` has the step at ``index``. The lesson's end goes with the last."""
        return sum(0 < self.steps.index(step) <= index for step, _ in self.openings)

    def parts_done(self, done: Done) -> tuple[bool, ...]:
        """A part is done when its exercises are solved, or, if it has none, when its steps have been seen."""
        if done and not self.left(done):
            return (True,) * len(self.parts)
        asked = ([step for step in part.steps if step in self.exercises] or part.steps for part in self.parts)
        return tuple(all(step in done for step in steps) for steps in asked)

    def left(self, done: Done) -> int:
        """How many exercises are still to be solved."""
        return sum(step not in done for step in self._asked(done))

    def stars(self, done: Done) -> int:
        """The rounded mean of the exercises' stars, but three only if each has three. 0 until all are solved."""
        if self.left(done) or not done:
            return 0
        earned = [done[step] for step in self._asked(done)] or [3]
        most = 2 if EDITION in done and min(earned) < 3 else 3
        return max(1, min(most, int(sum(earned) / len(earned) + 0.5)))

    def _asked(self, done: Done) -> tuple[str, ...]:
        if EDITION in done or not self.added:
            return self.exercises
        first = tuple(step for step in self.exercises if step not in self.added)
        return first if all(step in done for step in first) else self.exercises

    def resume(self, done: Done, last: str | None = None) -> int:
        """The index of the step to open: the one that was ``last`` in view, else the first that is not done."""
        if last in self.steps:
            return self.steps.index(last)
        return next((index for index, step in enumerate(self.steps) if step not in done), 0) if self.left(done) else 0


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

    def unit_of(self, lesson: str) -> Unit:
        return next(unit for unit in self.units if any(it.id == lesson for it in unit.lessons))

    def following(self, lesson: str) -> Outline | None:
        return next((after for it, after in pairwise(self.lessons.values()) if it.id == lesson), None)
