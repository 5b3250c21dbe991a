"""A lesson being played."""

from typing import Protocol

from tutor.course.activity import Action, Command, GoTo, Progress, Summary, View
from tutor.course.attempt import Attempt, Result
from tutor.course.lesson import Lesson
from tutor.course.outline import Done, lesson_stars
from tutor.course.tasks import task_for
from tutor.course.tasks.base import Task


class Journal(Protocol):
    """Where a learner's progress is kept."""

    def done(self, lesson: str) -> Done: ...

    def record(self, attempt: Attempt) -> None: ...

    def bookmark(self, lesson: str, step: str | None) -> None:
        """Remembers the step to come back to; None at the lesson's end."""


class LessonRun:
    """The steps in order. Any step may be skipped or revisited, and a success is recorded before it is shown."""

    def __init__(self, lesson: Lesson, journal: Journal, first: int = 0) -> None:
        self._lesson, self._journal, self._index = lesson, journal, first
        self._task: Task | None = None

    def start(self) -> View:
        return self._open(self._index)

    def act(self, action: Action) -> View:
        task = self._task
        if isinstance(action, GoTo):
            return self._open(action.step)
        if task is None:
            return self._open(0 if action is Command.RESTART else self._index)
        if action is Command.NEXT:
            if task.step.goal is None:
                self._record(task, Result.SEEN)
            return self._open(self._index + 1)
        was_solved = task.solved
        view = task.act(action)
        if task.solved and not was_solved:
            self._record(task, Result.SOLVED)
            self._bookmark(self._index + 1)
        return self._frame(view)

    def leave(self) -> None:
        if self._task is not None and self._task.mistakes:
            self._record(self._task, Result.LEFT)
        self._task = None

    def _open(self, index: int) -> View:
        self.leave()
        steps = self._lesson.steps
        self._index = max(0, min(index, len(steps)))
        self._bookmark(self._index)
        if self._index == len(steps):
            return self._frame(
                View((), self._lesson.title, offers=frozenset({Command.RESTART}), summary=self._summary())
            )
        self._task = task_for(steps[self._index])
        return self._frame(self._task.start())

    def _bookmark(self, index: int) -> None:
        steps = self._lesson.steps
        self._journal.bookmark(self._lesson.id, steps[index].id if index < len(steps) else None)

    def _record(self, task: Task, result: Result) -> None:
        stars = task.stars if result is Result.SOLVED else 0
        mistakes = tuple(mistake._replace(rule=mistake.rule or self._lesson.id) for mistake in task.mistakes)
        self._journal.record(Attempt(self._lesson.id, task.step.id, result, stars, task.hints, mistakes))
        task.mistakes, task.hints = [], 0

    def _frame(self, view: View) -> View:
        done = self._journal.done(self._lesson.id)
        progress = Progress(self._index, tuple(step.id in done for step in self._lesson.steps))
        return view._replace(title=self._lesson.title, progress=progress, offers=view.offers | {Command.NEXT})

    def _summary(self) -> Summary:
        done, steps = self._journal.done(self._lesson.id), self._lesson.steps
        exercises = tuple(step.id for step in steps if step.goal is not None)
        unsolved = [index for index, step in enumerate(steps) if step.goal is not None and step.id not in done]
        return Summary(
            lesson_stars(exercises, done),
            len(exercises) - len(unsolved),
            len(exercises),
            self._lesson.recap,
            next(iter(unsolved), None),
        )
