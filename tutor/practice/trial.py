"""Questions with one try and no help: what the checks, the placement test and the exam share."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from tutor.course.activity import AIDS, Action, Activity, Command, Finding, Mode, Offer, Progress, Summary, Tone, View
from tutor.course.attempt import Result
from tutor.course.logbook import Logbook
from tutor.course.outline import Kind, Link
from tutor.course.tasks.base import Task
from tutor.practice.asking import Ask
from tutor.text import Words, msg


class Answered(NamedTuple):
    ask: Ask
    is_right: bool
    fits: tuple[str, ...] = ()
    """The ideas that a wrong answer fits, the likeliest first."""
    was_tried: bool = True


class Trial(Activity):
    """It opens on `_cover`, if it has one, from which `Command.NEXT` leads to the questions."""

    lacks = AIDS

    def __init__(self, title: Words, titles: Mapping[str, Words], logbook: Logbook, seed: int) -> None:
        self._title, self._titles, self._logbook, self._seed = title, titles, logbook, seed
        self._answers: list[Answered] = []
        self._task: Task | None = None
        self._verdict: View | None = None
        """The view of a question that is over."""

    @abstractmethod
    def _upcoming(self) -> Sequence[Ask]:
        """What is still to be asked, if every answer from here on is right."""

    @abstractmethod
    def _summary(self) -> Summary: ...

    def _cover(self) -> Summary | None:
        return None

    def _take_in(self, answer: Answered) -> None:
        """What follows from an answer is stored here, before it is shown."""
        self._answers.append(answer)

    def _begin_again(self) -> View:
        self._seed, self._answers = self._seed + 1, []
        return self.start()

    def start(self) -> View:
        cover = self._cover()
        return self._open() if cover is None else View((), self._title, title=self._title, summary=cover)

    def act(self, action: Action) -> View:
        task = self._task
        if task is None:
            return self._begin_again() if action is Command.RESTART else self._open()
        if self._verdict is not None:
            if action in (Command.NEXT, Command.SKIP):
                return self._open()
            scenes, feedback = self._verdict.scenes, self._verdict.feedback
            still = (scenes[-1]._replace(refused=None),)
            scenes = scenes if action is Command.REPLAY else still
            return self._frame(self._verdict._replace(scenes=scenes, feedback=feedback and feedback.left_standing()))
        # An action that does nothing gives the view as it stands.
        view = task.act(Command.PROCEED if action in AIDS else action)
        if task.solved or task.mistakes or action is Command.SKIP:
            self._verdict = view = view if task.solved else task.reveal()
            ask, fits = self._upcoming()[0], tuple(idea.id for idea in task.fits)
            answer = Answered(ask, task.solved, fits, task.solved or bool(task.mistakes))
            with self._logbook.together():
                self._logbook.record(task.attempt(ask.topic, Result.SOLVED if task.solved else Result.LEFT, ask.level))
                self._take_in(answer)
        return self._frame(view)

    def _open(self) -> View:
        self._task = self._verdict = None
        if not (upcoming := self._upcoming()):
            return View((), self._title, title=self._title, summary=self._summary())
        self._task = upcoming[0].task(f"{self._seed}-{len(self._answers)}", uncounted=True)
        return self._frame(self._task.start())

    def _frame(self, view: View) -> View:
        is_over = self._verdict is not None
        pips = (*(it.is_right for it in self._answers), *(False for _ in self._upcoming()))
        step = len(self._answers) - 1 if is_over else len(self._answers)
        view = view._replace(
            title=self._title,
            progress=Progress(step, pips, jumps=False),
            dots=False,
            # In the place of Next, a double click would throw a question away.
            tools=(Offer("skip", msg("I don't know"), "skip", Command.SKIP, not is_over),),
            offers=view.offers - AIDS | {Command.NEXT if is_over else Command.SKIP},
        )
        if not is_over:
            return view
        if view.feedback is not None and view.feedback.tone is Tone.SUCCESS:
            view = view._replace(feedback=view.feedback._replace(stars=0))
        chosen = tuple(choice for choice in view.choices if choice.right is not None)
        return view._replace(
            mode=Mode.WATCH,
            movers=frozenset(),
            choices=chosen,
            tray=(),
            buttons=(),
            status=None,
            suggested=Command.NEXT,
        )

    def _findings(self, lessons: Iterable[str], *, known: bool) -> tuple[Finding, ...]:
        """In the order of the course."""
        chosen = set(lessons)
        return tuple(Finding(title, known, Link(Kind.LESSON, it)) for it, title in self._titles.items() if it in chosen)
