"""A lesson being played."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeAlias

from tutor.course.activity import (
    Action,
    Activity,
    Choose,
    Command,
    Feedback,
    GoTo,
    Offer,
    Progress,
    Summary,
    Tone,
    View,
)
from tutor.course.attempt import Attempt, Result
from tutor.course.lesson import Lesson, Step
from tutor.course.logbook import Logbook
from tutor.course.outline import EDITION, Done, Outline
from tutor.course.tasks import task_for
from tutor.course.tasks.base import Task
from tutor.text import msg, nmsg

Another: TypeAlias = Callable[[Step], Callable[[], Task] | None]
"""What makes fresh positions like a step, if anything does."""

_FRESH = Offer("fresh", msg("Win 3 stars"), "prize", Choose("/fresh"))
_MEND = Offer("again", msg("More stars"), "prize", Choose("/mend"))
_MOST_TRIES = 4
"""In a day, at one step and its fresh positions. With no limit, guessing would win the stars in the end."""


class LessonRun(Activity):
    """The steps in order. Any step may be skipped or revisited, and a success is recorded before it is shown.

    A step at which the learner has had help, or has missed, gives two stars at most until the next day.
    """

    def __init__(
        self,
        lesson: Lesson,
        logbook: Logbook,
        first: int = 0,
        onward: tuple[Offer, ...] = (),
        vet: Callable[[Step], Feedback | None] = lambda _: None,
        another: Another = lambda _: None,
        added: tuple[str, ...] = (),
    ) -> None:
        """``onward`` is what the lesson's end offers, once every exercise is solved. ``added`` is as in `Outline`.

        A step that ``vet`` objects to is shown with the objection, and is not set as an exercise.
        """
        self._vet, self._another = vet, another
        self._lesson, self._logbook, self._index, self._onward = lesson, logbook, first, onward
        exercises = tuple(step.id for step in lesson.steps if step.goal is not None)
        self._outline = Outline(lesson.id, lesson.title, (), (), exercises, added=added)
        self._task: Task | None = None
        self._is_mending = False
        """Whether Next passes over the steps that have all their stars."""

    def start(self) -> View:
        return self._open(self._index)

    def act(self, action: Action) -> View:
        task = self._task
        if isinstance(action, GoTo):
            self._is_mending = False
            return self._open(action.step)
        if task is None:
            self._is_mending = action == _MEND.to
            is_new_go = self._is_mending or action is Command.RESTART
            return self._open(0 if is_new_go else self._index + (action is Command.NEXT))
        if action is Command.NEXT:
            if task.step.goal is None:
                self._record(task, Result.SEEN)
            return self._open(self._index + 1)
        if action == _FRESH.to and (make := self._fresh()):
            self.leave()
            self._task = make()
            return self._frame(self._task.start())
        was_solved = task.solved
        view = task.act(action)
        if task.solved and not was_solved:
            with self._logbook.together():
                self._record(task, Result.SOLVED)
                self._bookmark(self._index + 1)
        return self._frame(view)

    def example(self) -> Action | None:
        is_own = self._task is not None and self._task.step is self._lesson.steps[self._index]
        return self._task.example() if self._task is not None and is_own else None

    def leave(self) -> None:
        if self._task is not None and (self._task.mistakes or self._task.hints):
            self._record(self._task, Result.LEFT)
        self._task = None

    @property
    def _done(self) -> Done:
        return self._logbook.done(self._lesson.id)

    def _open(self, index: int) -> View:
        self.leave()
        steps = self._lesson.steps
        self._index = max(0, min(index, len(steps)))
        if self._is_mending:
            short = (at for at, step in enumerate(steps) if at >= index and step.goal and self._done.get(step.id) != 3)
            self._index = next(short, len(steps))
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
        self._task.is_unaided = not self._logbook.tries_today(self._lesson.id, step.id)
        if self._is_mending and (make := self._fresh()):
            self._task = make()
        return self._frame(self._task.start())

    def _fresh(self) -> Callable[[], Task] | None:
        """For a step that has been solved, and today can no longer give the stars that it lacks."""
        step = self._lesson.steps[self._index]
        is_short = step.goal is not None and self._done.get(step.id, 3) < 3
        return self._another(step) if is_short and 0 < self._tries() < _MOST_TRIES else None

    def _tries(self) -> int:
        return self._logbook.tries_today(self._lesson.id, self._lesson.steps[self._index].id)

    def _bookmark(self, index: int) -> None:
        steps = self._lesson.steps
        self._logbook.bookmark(self._lesson.id, steps[index].id if index < len(steps) else None)

    def _record(self, task: Task, result: Result) -> None:
        if result is Result.SOLVED and EDITION not in self._done and self._outline.left(self._done):
            self._logbook.record(Attempt(self._lesson.id, EDITION, Result.SEEN))
        attempt = task.attempt(self._lesson.id, result)._replace(step=self._lesson.steps[self._index].id)
        self._logbook.record(attempt._replace(stars=3) if result is Result.LEFT and task.is_clean else attempt)

    def _frame(self, view: View) -> View:
        task, feedback = self._task, view.feedback
        if task is not None and (task.solved or not task.is_clean) and self._fresh():
            view = view._replace(buttons=(*view.buttons, _FRESH))
        elif feedback and feedback.tone is Tone.SUCCESS and self._done.get(self._lesson.steps[self._index].id, 3) < 3:
            later = msg("Another day, you can win all three stars here.")
            view = view._replace(feedback=feedback._replace(sentences=(*feedback.sentences, later)))
        progress = Progress(self._index, tuple(step.id in self._done for step in self._lesson.steps))
        return view._replace(title=self._lesson.title, progress=progress, offers=view.offers | {Command.NEXT})

    def _summary(self) -> Summary:
        done, steps, recap = self._done, self._lesson.steps, self._lesson.recap
        stars, back = self._outline.stars(done), Offer("map", msg("All lessons"), "map", None)
        repeat = Offer("again", msg("Repeat"), "restart", Command.RESTART)
        if left := self._outline.left(done):
            waiting = nmsg("One exercise is still waiting for you.", "{n} exercises are still waiting for you.", left)
            first = next(index for index, step in enumerate(steps) if step.goal is not None and step.id not in done)
            finish = Offer("finish", msg("Finish it"), "next", GoTo(first))
            return Summary(msg("Not finished yet"), (waiting,), (repeat, back, finish), stars, False, recap)
        note = [msg("You solved every exercise.")]
        if stars < 3:
            note.append(msg("Three stars are for solving each one at the first try, with no hint."))
        exits = (_MEND if stars < 3 else repeat, back, *self._onward)
        return Summary(msg("Lesson complete!"), tuple(note), exits, stars, True, recap)
