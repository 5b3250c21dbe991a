"""Questions in a row that count as one exercise, since a single one could be won by a guess."""

from collections.abc import Sequence

from tutor.course.activity import Action, Answer, Choose, Feedback, Pause, Tone, View
from tutor.course.goals.questions import Question
from tutor.course.lesson import Step
from tutor.course.tasks.answering import QuestionTask
from tutor.text import msg


class SeriesTask(QuestionTask):
    """After a hint or a miss three stars are gone, so it ends with the question in view."""

    def __init__(self, steps: Sequence[Step]) -> None:
        first, *self._rest = steps
        super().__init__(first, _question(first))

    def solution(self) -> list[Action]:
        rest = self._rest if self.is_clean else ()
        return [*super().solution(), *(Choose(_question(it).reasoning(it).answer) for it in rest)]

    def _answer(self, answer: Answer) -> View | None:
        is_right = isinstance(answer, Choose) and answer.choice == self._reasoning.answer
        if not (is_right and self._rest and self.is_clean):
            return super()._answer(answer)
        *scenes, last = self._shown()
        self.step = self._rest.pop(0)
        self.goal = _question(self.step)
        self._reasoning = self.goal.reasoning(self.step)
        more = Feedback(Tone.NOTE, msg("Good. Go on!"), (msg("Here is another question."),))
        return self._view((*scenes, last._replace(pause=Pause.BEAT), *self._opening(self._scene())), more)


def _question(step: Step) -> Question:
    assert isinstance(step.goal, Question)
    return step.goal
