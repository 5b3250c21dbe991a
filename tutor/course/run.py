"""A lesson being played."""

from collections.abc import Callable
from dataclasses import replace
from typing import Protocol

from tutor.course.activity import Action, Activity, Command, Feedback, GoTo, Offer, Progress, Summary, View
from tutor.course.attempt import Attempt, Result
from tutor.course.lesson import Lesson, Step
from tutor.course.outline import Done, lesson_stars
from tutor.course.tasks import task_for
from tutor.course.tasks.base import Task
from tutor.text import msg, nmsg

REPEAT = Offer("again", msg("Repeat"), "restart", Command.RESTART)


class Journal(Protocol):
    """Where a learner's progress is kept."""

    def done(self, lesson: str) -> Done: ...

    def record(self, attempt: Attempt) -> None: ...

    def bookmark(self, lesson: str, step: str | None) -> None:
        """Remembers the step to come back to; None at the lesson's end."""


class LessonRun(Activity):
    """The steps in order. Any step may be skipped or revisited, and a success is recorded before it is shown."""

    def __init__(
        self,
        lesson: Lesson,
        journal: Journal,
        first: int = 0,
        onward: tuple[Offer, ...] = (),
        vet: Callable[[Step], Feedback | None] = lambda _: None,
    ) -> None:
        """``onward`` is what the lesson's end offers, once every exercise is solved.

        A step that ``vet`` objects to is shown with the objection, and is not set as an exercise.
        """
        self._vet = vet
        self._lesson, self._journal, self._index, self._onward = lesson, journal, first, onward
        self._task: Task | None = None

    def start(self) -> View:
        return self._open(self._index)

    def act(self, action: Action) -> View:
        task = self._task
        if isinstance(action, GoTo):
            return self._open(action.step)
        if task is None:
            return self._open(0 if action is Command.RESTART else self._index + (action is Command.NEXT))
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

    def example(self) -> Action | None:
        return None if self._task is None else self._task.example()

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
        step = steps[self._index]
        if (objection := self._vet(step)) is not None:
            view = task_for(replace(step, goal=None)).start()
            return self._frame(view._replace(feedback=objection))
        self._task = task_for(step)
        return self._frame(self._task.start())

    def _bookmark(self, index: int) -> None:
        steps = self._lesson.steps
        self._journal.bookmark(self._lesson.id, steps[index].id if index < len(steps) else None)

    def _record(self, task: Task, result: Result) -> None:
        self._journal.record(task.attempt(self._lesson.id, result))

    def _frame(self, view: View) -> View:
        done = self._journal.done(self._lesson.id)
        progress = Progress(self._index, tuple(step.id in done for step in self._lesson.steps))
        return view._replace(title=self._lesson.title, progress=progress, offers=view.offers | {Command.NEXT})

    def _summary(self) -> Summary:
        done, steps = self._journal.done(self._lesson.id), self._lesson.steps
        exercises = tuple(step.id for step in steps if step.goal is not None)
        unsolved = [index for index, step in enumerate(steps) if step.goal is not None and step.id not in done]
        stars, exits = lesson_stars(exercises, done), (REPEAT, Offer("map", msg("All lessons"), "map", None))
        if unsolved:
            waiting = nmsg(
                "One exercise is still waiting for you.", "{n} exercises are still waiting for you.", len(unsolved)
            )
            finish = Offer("finish", msg("Finish it"), "next", GoTo(unsolved[0]))
            return Summary(msg("Not finished yet"), (waiting,), (*exits, finish), stars, False, self._lesson.recap)
        if stars < 3:
            note = msg("You solved every exercise. Go through it again whenever you like, to win more stars.")
        else:
            note = msg("You solved every exercise.")
        return Summary(msg("Lesson complete!"), (note,), exits + self._onward, stars, True, self._lesson.recap)
