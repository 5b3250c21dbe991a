"""An exercise that is answered by tapping squares. Each tap is judged at once."""

from collections.abc import Sequence

import chess

from tutor.course.activity import Action, Answer, Feedback, Mode, Scene, Tap, Tone, View
from tutor.course.goals.marking import Marking
from tutor.course.lesson import Step
from tutor.course.scenes import marked, still
from tutor.course.tasks.base import NOT_QUITE, Exercise, Hint
from tutor.rules.marks import Mark, Shape, each
from tutor.text import msg, nmsg


class TapTask(Exercise[Marking, chess.Square]):
    def __init__(self, step: Step, goal: Marking) -> None:
        super().__init__(step, goal)
        self._wanted = goal.wanted(step)
        self._missed_file: int | None = None

    def solution(self) -> list[Action]:
        return [Tap(square) for square in self._missing()]

    def _missing(self) -> list[chess.Square]:
        return sorted(self._wanted.difference(self._given))

    def _scene(self) -> Scene:
        return self._with(each(Shape.FOUND, *self._given))

    def _with(self, marks: tuple[Mark, ...]) -> Scene:
        subject = self.goal.subject()
        about = () if subject is None else each(Shape.LIT, subject)
        # A circle invites a tap, so a square that would be a wrong answer is lit instead.
        own = (
            it._replace(shape=Shape.LIT) if it.shape is Shape.CIRCLE and it.square not in self._wanted else it
            for it in self.step.marks
        )
        return marked(still(self.step.board), (*own, *about, *marks))

    def _fill(self, view: View) -> View:
        status = msg("Found: {found} of {all}", found=len(self._given), all=len(self._wanted))
        return view._replace(mode=Mode.WATCH if self.solved else Mode.TAP, status=status)

    def _answer(self, answer: Answer) -> View | None:
        if not isinstance(answer, Tap):
            return None
        square = self.goal.meant(self.step, answer.square)
        if square in self._given or square == self.goal.subject():
            return None
        if square not in self._wanted:
            sentences, marks, mistake, idea = self.goal.objection(self.step, square)
            self._suspect([idea])
            self._missed_file = chess.square_file(square)
            feedback = Feedback(Tone.MISS, NOT_QUITE, (*self._fault(answer, mistake), *sentences), rule=mistake.rule)
            return self._view([marked(self._scene(), marks)], feedback)
        return self._accept(square)

    def _hints(self) -> Sequence[Hint]:
        square = self._missing()[0]
        file = chess.square_file(square)
        lit = each(Shape.LIT, *chess.SquareSet(chess.BB_FILES[file]))
        along = Hint(msg("Look along file {file}.", file=chess.file_name(file)), lit)
        # In any other task, a lit file would seem to be the answer.
        near = [along] if self.goal.is_about_names(self.step) and file != self._missed_file else []
        return [self._idea(), *near, Hint(msg("Tap here."), each(Shape.TOUCH, square))]

    def _right_answer(self) -> Hint:
        text = nmsg(
            "The right square is marked on the board.", "The right squares are marked on the board.", len(self._wanted)
        )
        return Hint(text, each(Shape.FOUND, *sorted(self._wanted)))
