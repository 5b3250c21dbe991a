"""An exercise that is answered by tapping squares. Each tap is judged at once."""

from collections.abc import Sequence

import chess

from tutor.course.activity import Action, Answer, Feedback, Mode, Scene, Tap, Tone, View
from tutor.course.goals.marking import Marking
from tutor.course.lesson import Step
from tutor.course.scenes import marked, still
from tutor.course.tasks.base import NOT_QUITE, Exercise, Hint
from tutor.rules.marks import Mark, Shape, each
from tutor.text import msg, nmsg, squares


class TapTask(Exercise[Marking, chess.Square]):
    def __init__(self, step: Step, goal: Marking) -> None:
        super().__init__(step, goal)
        self._wanted = goal.wanted(step)

    def solution(self) -> list[Action]:
        return [Tap(square) for square in self._missing()]

    def _missing(self) -> list[chess.Square]:
        return sorted(self._wanted.difference(self._given))

    def _scene(self) -> Scene:
        return self._with(each(Shape.FOUND, *self._given))

    def _with(self, marks: tuple[Mark, ...]) -> Scene:
        subject = self.goal.subject()
        about = () if subject is None else each(Shape.LIT, subject)
        return still(self.step.board, self.step.marks + about + marks)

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
            text, marks, mistake, idea = self.goal.objection(self.step, square)
            words = (*self._fault(answer, mistake), *self._suspect([idea]))
            return self._view(
                [marked(self._scene(), marks)], Feedback(Tone.MISS, NOT_QUITE, (text, *words), rule=mistake.rule)
            )
        return self._accept(square)

    def _hints(self) -> Sequence[Hint]:
        square = self._missing()[0]
        file = chess.square_file(square)
        return [
            self._idea(),
            Hint(
                msg("Look along file {file}.", file=chess.file_name(file)),
                each(Shape.LIT, *chess.SquareSet(chess.BB_FILES[file])),
            ),
            Hint(msg("Tap {square}.", square=squares(square)), each(Shape.CIRCLE, square)),
        ]

    def _right_answer(self) -> Hint:
        wanted = sorted(self._wanted)
        text = nmsg(
            "The right square is {squares}.", "The right squares are {squares}.", len(wanted), squares=squares(*wanted)
        )
        return Hint(text, each(Shape.FOUND, *wanted))
