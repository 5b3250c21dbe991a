"""An exercise that is answered by marking squares and then saying that they are all.

Nothing tells how many there are, and no tap is judged alone. So the answer is what the learner believes.
"""

from collections.abc import Sequence

from tutor.course.activity import Action, Answer, Choose, Feedback, Mode, Offer, Scene, Tap, Tone, View
from tutor.course.attempt import Miss, Mistake
from tutor.course.diagnosis import fitting
from tutor.course.goals.marking import MarkMoves
from tutor.course.scenes import marked
from tutor.course.tasks.base import NOT_QUITE, Hint
from tutor.course.tasks.tapping import TapTask
from tutor.rules.marks import Mark, Shape, each
from tutor.text import msg, nmsg, pmsg

DONE = Choose("done")


class ChartTask(TapTask):
    is_telling = True

    def solution(self) -> list[Action]:
        return [*map(Tap, sorted(self._wanted.symmetric_difference(self._given))), DONE]

    def _scene(self) -> Scene:
        return self._with(each(Shape.FOUND if self.solved else Shape.CHOSEN, *self._given))

    def _fill(self, view: View) -> View:
        if self.solved:
            return view
        view = view._replace(mode=Mode.TAP, status=msg("Tap a square again to take its mark off."))
        if self._given:
            return view._replace(suggested=Offer("choice-done", pmsg("squares", "That is all"), "yes", DONE))
        label = msg("It cannot move") if isinstance(self.goal, MarkMoves) else pmsg("pieces", "None")
        return view._replace(buttons=(Offer("choice-done", label, "no", DONE),))

    def _answer(self, answer: Answer) -> View | None:
        if answer == DONE and isinstance(answer, Choose):
            return self._judge()
        if not isinstance(answer, Tap) or (square := self.goal.meant(self.step, answer.square)) == self.goal.subject():
            return None
        self._given = [it for it in self._given if it != square] if square in self._given else [*self._given, square]
        return self._view([self._scene()])

    def _judge(self) -> View:
        given = frozenset(self._given)
        if given == self._wanted:
            feedback = self._win()
            return self._view([self._scene()], feedback)
        wrong, fits = [it for it in self._given if it not in self._wanted], fitting(self.step, given)
        missing = nmsg("One square is missing.", "{n} squares are missing.", len(self._wanted - given))
        sentences = (missing, *self._suspect(fits))
        marks: tuple[Mark, ...] = ()
        mistake = Mistake(Miss.THOUGHT_ILLEGAL if isinstance(self.goal, MarkMoves) else Miss.WRONG_SQUARE)
        if wrong:
            sentences, marks, mistake, _ = self.goal.objection(self.step, wrong[0])
        self._note_mistake(mistake)
        self._given = [it for it in self._given if it in self._wanted]
        scene = marked(self._scene(), marks + each(Shape.CROSS, *wrong))
        return self._view([scene], Feedback(Tone.MISS, NOT_QUITE, sentences, rule=mistake.rule))

    def _hints(self) -> Sequence[Hint]:
        if wrong := [it for it in self._given if it not in self._wanted]:
            return [self._idea(), Hint(msg("Tap here to take your mark off."), each(Shape.TOUCH, wrong[0]))]
        return super()._hints() if self._missing() else [Hint(msg("You have marked every square."))]
