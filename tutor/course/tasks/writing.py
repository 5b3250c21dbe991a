"""An exercise that is answered by putting the parts of a move in order."""

from collections.abc import Sequence

from tutor.course.activity import Action, Answer, Choice, Choose, Feedback, Mode, Scene, Tally, Tone, View
from tutor.course.attempt import Miss, Mistake
from tutor.course.goals.writing import Write
from tutor.course.lesson import Step
from tutor.course.scenes import still
from tutor.course.tasks.base import NOT_QUITE, Exercise, Hint
from tutor.rules.marks import check_marks, path
from tutor.text import Notation, msg


class WriteTask(Exercise[Write, str]):
    def __init__(self, step: Step, goal: Write) -> None:
        super().__init__(step, goal)
        self._parts = goal.parts(step)

    def solution(self) -> list[Action]:
        return [Choose(part) for part in self._parts[len(self._given) :]]

    def _scene(self) -> Scene:
        scene = still(self.step.board)
        arrow = () if scene.move is None else (path(scene.move),)
        so_far = "".join(self._given) + ("" if self.solved else "_")
        # Whether the move gives check is part of the question.
        marks = self.step.marks + arrow + (check_marks(self.step.board) if self.solved else ())
        return scene._replace(marks=marks, tally=Tally(Notation(so_far)))

    def _fill(self, view: View) -> View:
        tiles = () if self.solved else tuple(Choice(tile, Notation(tile)) for tile in self.goal.tiles(self.step))
        return view._replace(choices=tiles, mode=Mode.WRITE)

    def _answer(self, answer: Answer) -> View | None:
        if not isinstance(answer, Choose):
            return None
        if answer.choice != self._parts[len(self._given)]:
            self._note_mistake(Mistake(Miss.WRONG_NOTATION))
            feedback = Feedback(Tone.MISS, NOT_QUITE, (self.goal.explain(self.step, len(self._given)),))
            return self._view([self._scene()], feedback)
        return self._accept(answer.choice)

    def _hints(self) -> Sequence[Hint]:
        answer = msg("Choose “{answer}”.", answer=Notation(self._parts[len(self._given)]))
        return [self._idea(), Hint(self.goal.explain(self.step, len(self._given))), Hint(answer)]

    def _right_answer(self) -> Hint:
        return Hint(msg("The answer is “{answer}”.", answer=Notation("".join(self._parts))))
