"""What all tasks share: the opening moves, the ladder of hints, the count of mistakes, the score."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from typing import ClassVar, Generic, NamedTuple, TypeVar

import chess

from tutor.course.activity import Action, Answer, Command, Feedback, Pause, Scene, Tap, Tone, View
from tutor.course.attempt import Attempt, Mistake, Result, stars_for
from tutor.course.diagnosis import caught
from tutor.course.lasting import lasting
from tutor.course.lesson import Goal, Step, mistake_key
from tutor.course.scenes import marked, played, still
from tutor.course.solver.budget import LimitReachedError
from tutor.rules.ideas.table import Idea
from tutor.rules.marks import Mark, check_marks, path
from tutor.text import Prose, Text, Words, msg

NOT_QUITE = msg("Not quite")
WELL_DONE = msg("Well done!")
TAKE_NOTE = msg("Take note")
_USE_BUTTONS = Feedback(Tone.NOTE, TAKE_NOTE, (msg("Here you answer with the buttons, without moving the pieces."),))
_MISSES_BEFORE_HELP = 2
_Goal = TypeVar("_Goal", bound=Goal)
_Part = TypeVar("_Part")


class Hint(NamedTuple):
    sentence: Words
    marks: tuple[Mark, ...] = ()


class Task(ABC):
    is_telling: ClassVar[bool] = False
    """Whether a right answer at the first try shows that the learner does not hold the ideas that it catches."""

    def __init__(self, step: Step) -> None:
        self.step = step
        self.solved = False
        self.stars = 0
        self.hints = 0
        self.mistakes: list[Mistake] = []
        self.fits: list[Idea] = []
        """The ideas that the last wrong answer fits, the likeliest first."""
        self.is_unaided = True
        """Until a hint, or until it is solved with fewer than three stars. Nothing sets it back."""
        self._suspected: list[str] = []
        self._misses = 0

    @property
    def is_clean(self) -> bool:
        """Whether three stars can still be had."""
        return self.is_unaided and not self._misses

    @abstractmethod
    def start(self) -> View: ...

    @abstractmethod
    def act(self, action: Action) -> View:
        """An action that does not apply changes nothing."""

    @abstractmethod
    def solution(self) -> list[Action]:
        """Actions that finish the task in the best way from where it stands; none if there is no way."""

    def example(self) -> Action | None:
        with suppress(LimitReachedError):
            return None if self.solved else next(iter(self.solution()), None)
        return None

    def attempt(self, lesson: str, result: Result, level: int = 0) -> Attempt:
        """What has happened since the last call, to be recorded."""
        mistakes = tuple(mistake._replace(rule=mistake.rule or lesson) for mistake in self.mistakes)
        stars, fits = self.stars if result is Result.SOLVED else 0, tuple(dict.fromkeys(self._suspected))
        refutes = tuple(idea.id for idea in caught(self.step)) if stars == 3 and self.is_telling else ()
        hints, self.mistakes, self.hints, self._suspected = self.hints, [], 0, []
        return Attempt(lesson, self.step.id, result, stars, hints, mistakes, level, fits, refutes)

    def reveal(self) -> View:
        """The view as it stands, with the right answer, for when there is no second try."""
        return self.start()

    def _opening(self, arrival: Scene) -> tuple[Scene, ...]:
        """The moves that are played in view, and then ``arrival``."""
        board, display = self.step.board, self.step.display
        if not board.move_stack:
            return (arrival._replace(cut=True),)
        first = still(board.root(), display=display)._replace(cut=True, pause=Pause.BEAT)
        *earlier, last = played(board.root(), board.move_stack, display=display)
        return first, *earlier, arrival._replace(told=last.told)


class Demonstration(Task):
    def start(self) -> View:
        step = self.step
        first = still(
            step.board, check_marks(step.board) if step.board.move_stack else (), display=step.display
        )._replace(pause=Pause.BEAT)
        # The arrow of a move that is shown stays, as its trail.
        trail = tuple(mark for mark in step.marks if mark in map(path, step.show))
        later = (
            marked(scene, lasting(step.marks, first.pieces, scene.pieces) + trail)
            for scene in played(step.board, step.show, display=step.display)
        )
        scenes = (*self._opening(marked(first, step.marks)), *later)
        moves = len(scenes) > 1
        return View(
            scenes,
            step.say or Prose(""),
            step.learner,
            offers=frozenset({Command.REPLAY} if moves else ()),
            suggested=Command.NEXT,
            turned=step.turned,
            balance=step.balance,
        )

    def act(self, action: Action) -> View:
        view = self.start()
        return view if action in (Command.REPLAY, Command.RESTART) else view._replace(scenes=view.scenes[-1:])

    def solution(self) -> list[Action]:
        return []


class Exercise(Task, Generic[_Goal, _Part]):
    """A step with a goal. Each subclass is one way of answering: by moves, taps, choices, placing or writing."""

    def __init__(self, step: Step, goal: _Goal) -> None:
        super().__init__(step)
        self.goal = goal
        self._given: list[_Part] = []
        """The parts of the answer that stand, such as squares or moves. Undo takes back the last."""
        self._rung = 0
        self._slips = 0
        """Every mistake at this step, the free ones included."""
        self._last: View | None = None
        self._replay: tuple[Scene, ...] = ()

    @abstractmethod
    def _scene(self) -> Scene:
        """The position as it stands."""

    @abstractmethod
    def _fill(self, view: View) -> View:
        """Adds what can be done now."""

    @abstractmethod
    def _answer(self, answer: Answer) -> View | None:
        """None if that kind of answer does not apply."""

    @abstractmethod
    def _hints(self) -> Sequence[Hint]:
        """The rungs, from the idea to the answer, for where the learner stands."""

    @abstractmethod
    def _right_answer(self) -> Hint: ...

    def start(self) -> View:
        return self._view(self._opening(self._scene()))

    def reveal(self) -> View:
        last, (sentence, marks) = self._last or self.start(), self._right_answer()
        missed = last.feedback if self.mistakes else None
        scenes = last.scenes if missed else (self._scene(),)
        feedback = missed._replace(help=sentence) if missed else Feedback(Tone.NOTE, TAKE_NOTE, (sentence,))
        scenes = (*scenes[:-1], marked(scenes[-1], marks))
        return self._view(scenes, feedback)

    def act(self, action: Action) -> View:
        view, slips = None, self._slips
        if isinstance(action, Command):
            view = self._command(action)
        elif not self.solved and isinstance(action, Answer):
            view = self._answer(action)
        if view is not None:
            return self._helped(view) if self._slips > slips and self._slips >= _MISSES_BEFORE_HELP else view
        last = self._last or self.start()
        feedback = last.feedback and last.feedback.left_standing()
        if isinstance(action, Tap) and last.choices and last.feedback is None:
            feedback = _USE_BUTTONS
        return last._replace(scenes=(last.scenes[-1]._replace(refused=None),), feedback=feedback)

    def _command(self, command: Command) -> View | None:
        if command is Command.HINT and not self.solved:
            return self._hint()
        if command is Command.UNDO and self._given:
            self._given.pop()
            self.solved, self._rung = False, 0
            return self._view([self._scene()])
        if command is Command.RESTART:
            self._given.clear()
            self.solved, self._rung = False, 0
            return self.start()
        if command is Command.REPLAY and self._last is not None and self._replay:
            feedback = self._last.feedback and self._last.feedback.left_standing()
            return self._last._replace(scenes=self._replay, feedback=feedback)
        return None

    def _hint(self) -> View:
        hint = self._climb(self._hints(), self._rung)
        return self._view([marked(self._scene(), hint.marks)], Feedback(Tone.HINT, msg("Hint"), (hint.sentence,)))

    def _helped(self, view: View) -> View:
        """Adds the next hint beyond the idea. It costs what any hint does, so missing on purpose gains nothing."""
        feedback = view.feedback
        if feedback is None or feedback.help is not None:
            return view
        self._rung = max(1, self._rung)
        hints = self._hints()
        rung, shown = hints[min(self._rung, len(hints) - 1)], set(view.scenes[-1].marks)
        is_told = rung.sentence in feedback.sentences or (bool(rung.marks) and shown.issuperset(rung.marks))
        sentence, marks = self._climb(hints, self._rung + 1 if is_told else self._rung)
        return self._view((*view.scenes[:-1], marked(view.scenes[-1], marks)), feedback._replace(help=sentence))

    def _climb(self, hints: Sequence[Hint], rung: int) -> Hint:
        self._rung = rung + 1
        self.hints += 1
        self.is_unaided = False
        return hints[min(rung, len(hints) - 1)]

    def _idea(self) -> Hint:
        """The first hint: the author's while the position is as it began, else the goal's."""
        return Hint((None if self._given else self.step.hint) or self.goal.idea(self.step))

    def _view(self, scenes: Sequence[Scene], feedback: Feedback | None = None) -> View:
        step = self.step
        offers = {Command.RESTART} if self._given or self.solved or feedback else set()
        if self._given:
            offers.add(Command.UNDO)
        if not self.solved:
            offers.add(Command.HINT)
        # What has come and gone can be seen again: the opening moves, or a refutation.
        passing = scenes[0].cut if feedback is None else feedback.tone is Tone.MISS
        self._replay = tuple(scenes) if passing and len(scenes) > 1 and not self.solved else ()
        if self._replay:
            offers.add(Command.REPLAY)
        view = View(
            tuple(scenes),
            step.say or self.goal.prompt(step),
            step.learner,
            feedback=feedback,
            offers=frozenset(offers),
            goal=self.goal.name,
            tools=(Command.RESTART,) if self.solved else (Command.HINT, Command.UNDO, Command.RESTART),
            suggested=Command.NEXT if self.solved else None,
            turned=step.turned,
            balance=step.balance and step.balance._replace(released=self.solved or self._misses > 0),
        )
        self._last = self._fill(view)
        return self._last

    def moves_so_far(self) -> list[chess.Move]:
        """The learner's moves that stand, and the replies."""
        return []

    def _fault(self, answer: Answer, mistake: Mistake, *, costs: bool = True) -> tuple[Words, ...]:
        """Notes a mistake, and gives the author's words for that answer in this position."""
        self._note_mistake(mistake, costs=costs)
        words = self.step.mistakes.get(mistake_key(answer, self.moves_so_far()))
        return () if words is None else (words,)

    def _note_mistake(self, mistake: Mistake, *, costs: bool = True) -> None:
        self.mistakes.append(mistake)
        self._slips += 1
        if costs:
            self._misses += 1

    def _suspect(self, fits: Sequence[Idea | None]) -> tuple[Text, ...]:
        """Notes the likeliest of the ideas that a wrong answer fits, and gives its correction."""
        self.fits = list(filter(None, fits))
        self._suspected += (idea.id for idea in self.fits[:1])
        return tuple(idea.correction for idea in self.fits[:1])

    def _accept(self, part: _Part) -> View:
        """Adds a right part to the answer, and wins if it was the last."""
        self._given.append(part)
        self._rung = 0
        feedback = None if self.solution() else self._win()
        return self._view([self._scene()], feedback)

    def _win(self, sentences: Sequence[Words] = (), title: Text | None = None, extra_moves: int = 0) -> Feedback:
        """Marks the task solved. A miss costs as much as a move too many."""
        self.solved = True
        self.stars = stars_for(extra_moves + self._misses, is_unaided=self.is_unaided)
        self.is_unaided = self.stars == 3
        praise = () if self.step.praise is None else (self.step.praise,)
        return Feedback(Tone.SUCCESS, title or WELL_DONE, (*praise, *sentences), self.stars)
