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
from tutor.course.lesson_ends import FINISH, MEND, contents, lesson_end, part_end
from tutor.course.logbook import Logbook
from tutor.course.outline import EDITION, Done
from tutor.course.tasks import task_for
from tutor.course.tasks.base import Task
from tutor.text import msg

Another: TypeAlias = Callable[[Step], Callable[[], Task] | None]
"""What makes fresh positions like a step, if anything does."""

_FRESH = Offer("fresh", msg("Win 3 stars"), "prize", Choose("/fresh"))
_ONWARD = Offer("next", msg("Next"), "next", Command.NEXT)
_CONTENTS = Choose("/parts")
_MOST_TRIES = 4
"""In a day, at one step and its fresh positions. With no limit, guessing would win the stars in the end."""


class LessonRun(Activity):
    """The steps in order, with a pause after each part. Any step may be skipped or revisited.

    A success is recorded before it is shown. A step at which the learner has had help, or has missed, gives two stars
    at most until the next day.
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
        self._outline = lesson.outline()._replace(added=added)
        self._task: Task | None = None
        self._shown: Summary | None = None
        """The page between steps that is in view. `_index` is then the step that it goes on to."""
        self._wanted: int | None = None
        """If it is set, Next passes over all but the exercises with fewer stars than this."""
        self._stop = len(lesson.steps)
        """The step at which that passing over ends."""
        self._may_review = True

    def start(self) -> View:
        return self._open(self._index)

    def act(self, action: Action) -> View:
        task = self._task
        if isinstance(action, GoTo):
            self._wanted = None
            return self._open(action.step)
        if action == _CONTENTS and len(self._outline.parts) > 1:
            parts = contents(self._outline, self._done)  # The button that opens them closes them too.
            return self._open(self._index) if self._shown == parts else self._pause(self._index, parts)
        if self._shown is not None:
            return self._go_from(self._shown, action)
        if task is None:
            return self._onward_from(self._index) if action is Command.NEXT else self._open(self._index)
        if action is Command.NEXT:
            if task.step.goal is None:
                self._record(task, Result.SEEN)
            return self._onward_from(self._index)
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

    def _go_from(self, summary: Summary, action: Action) -> View:
        is_last = self._index == len(self._lesson.steps)
        if action in (FINISH.to, MEND.to) and action in (it.to for it in summary.exits):
            self._wanted, self._stop = 1 if action == FINISH.to else 3, self._index
            return self._onward_from((0 if is_last else self._span(self._stop - 1)[0]) - 1)
        if action is Command.RESTART and is_last:
            return self._open(0)
        return self._open(self._index) if action is Command.NEXT else self._pause(self._index, summary)

    def _onward_from(self, index: int) -> View:
        steps, done, to = self._lesson.steps, self._done, index + 1
        if (wanted := self._wanted) is not None:
            short = (at for at in range(to, self._stop) if steps[at].goal and done.get(steps[at].id, 0) < wanted)
            if (to := next(short, self._stop)) < self._stop:
                return self._open(to)
            self._wanted = None
        if to == len(steps) or to != self._span(to)[0]:
            return self._open(to)
        summary = part_end(self._outline, self._outline.part_at(to) - 1, done, review=self._has_review())
        if summary.celebrates:  # Only then is the review offered, and whoever passes it by is not asked again.
            self._may_review = False
        return self._pause(to, summary)

    def _has_review(self) -> bool:
        return self._may_review and bool(self._logbook.due())

    def _span(self, index: int) -> range:
        """The steps of the part that has this one."""
        steps = self._outline.parts[self._outline.part_at(index)].steps
        return range(first := self._outline.steps.index(steps[0]), first + len(steps))

    def _pause(self, index: int, summary: Summary) -> View:
        self.leave()
        self._index, self._shown = index, summary
        self._bookmark(index)
        offers = frozenset({Command.RESTART} if index == len(self._lesson.steps) else ())
        return self._frame(View((), self._lesson.title, offers=offers, summary=summary))

    def _open(self, index: int) -> View:
        self.leave()
        steps = self._lesson.steps
        if index >= len(steps):
            end = lesson_end(self._outline, self._done, self._lesson.recap, self._onward, review=self._has_review())
            return self._pause(len(steps), end)
        self._index, self._shown = max(0, index), None
        self._bookmark(self._index)
        step = steps[self._index]
        if (objection := self._vet(step)) is not None:
            view = task_for(replace(step, goal=None)).start()
            return self._frame(view._replace(feedback=objection))
        self._task = task_for(step)
        self._task.is_unaided = not self._logbook.tries_today(self._lesson.id, step.id)
        if self._wanted == 3 and (make := self._fresh()):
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
        """A look into a lesson, with nothing solved, does not take the learner's place on the path to it."""
        steps = self._lesson.steps
        if any(self._done.values()) or not self._outline.exercises:
            self._logbook.bookmark(self._lesson.id, steps[index].id if index < len(steps) else None)

    def _record(self, task: Task, result: Result) -> None:
        if result is Result.SOLVED and EDITION not in self._done and self._outline.left(self._done):
            self._logbook.record(Attempt(self._lesson.id, EDITION, Result.SEEN))
        attempt = task.attempt(self._lesson.id, result)._replace(step=self._lesson.steps[self._index].id)
        self._logbook.record(attempt._replace(stars=3) if result is Result.LEFT and task.is_clean else attempt)

    def _frame(self, view: View) -> View:
        task, feedback = self._task, view.feedback
        if task is not None and not task.solved:
            step = self._lesson.steps[self._index]
            # A step that has been solved once never holds the learner up.
            if self._done.get(step.id) and not (task.step is step and task.is_clean):
                view = view._replace(buttons=(*view.buttons, _ONWARD))
        if task is not None and (task.solved or not task.is_clean) and self._fresh():
            view = view._replace(buttons=(*view.buttons, _FRESH))
        elif feedback and feedback.tone is Tone.SUCCESS and self._done.get(self._lesson.steps[self._index].id, 3) < 3:
            later = msg("Another day, you can win all three stars here.")
            view = view._replace(feedback=feedback._replace(sentences=(*feedback.sentences, later)))
        # The end of a part shows that part's steps, and not the next one's.
        at = self._index - 1 if self._shown is not None and not self._shown.findings else self._index
        span, count, steps = self._span(at), len(self._outline.parts), self._outline.steps
        progress = Progress(self._index - span[0], tuple(steps[it] in self._done for it in span), first=span[0])
        name = msg("part {number} of {count}", number=self._outline.part_at(at) + 1, count=count)
        return view._replace(
            title=self._lesson.title,
            subtitle=Offer("parts", name, "more", _CONTENTS) if count > 1 else None,
            progress=progress,
            offers=view.offers | {Command.NEXT},
        )
