"""An exercise that is answered by choosing."""

from collections.abc import Sequence

from tutor.course.activity import Action, Answer, Choose, Feedback, Pause, Scene, Tone, View
from tutor.course.goals.questions import Question
from tutor.course.lesson import Step
from tutor.course.scenes import still
from tutor.course.tasks.base import NOT_QUITE, Exercise, Hint
from tutor.text import msg


class QuestionTask(Exercise):
    def __init__(self, step: Step, goal: Question) -> None:
        super().__init__(step, goal)
        self.goal = goal
        self._reasoning = goal.reasoning(step)
        self._chosen: list[str] = []

    def solution(self) -> list[Action]:
        return [Choose(self._reasoning.answer)]

    def _scene(self) -> Scene:
        return still(self.step.board, self.step.marks + self.goal.marks(self.step), display=self.step.display)

    def _can_undo(self) -> bool:
        return False

    def _undo(self) -> None:
        """An answer cannot be taken back; a restart asks the question again."""

    def _reset(self) -> None:
        self._chosen.clear()

    def _fill(self, view: View) -> View:
        choices = (
            choice._replace(right=choice.id == self._reasoning.answer) if choice.id in self._chosen else choice
            for choice in self.goal.choices(self.step)
        )
        return view._replace(choices=tuple(choices))

    def _answer(self, answer: Answer) -> View | None:
        unchosen = {choice.id for choice in self.goal.choices(self.step)} - set(self._chosen)
        if not isinstance(answer, Choose) or answer.choice not in unchosen:
            return None
        self._chosen.append(answer.choice)
        right, sentences, scenes, mistake = self._reasoning
        rule = mistake.rule if scenes[-1].refused else None
        if answer.choice == right:
            return self._view(scenes, self._win(sentences))
        words = (*sentences, *self._fault(answer, mistake)) or (msg("That is not the answer. Try another."),)
        if scenes[-1].pieces != self._scene().pieces:
            scenes = (*scenes[:-1], scenes[-1]._replace(pause=Pause.STUDY), self._scene())
        return self._view(scenes, Feedback(Tone.MISS, NOT_QUITE, words, rule=rule))

    def _hints(self) -> Sequence[Hint]:
        label = next(choice.label for choice in self.goal.choices(self.step) if choice.id == self._reasoning.answer)
        clue = self.goal.clue(self.step)
        look = [Hint(msg("Look at the marks on the board."), clue)] if clue else []
        return [self._idea(), *look, Hint(msg("Choose “{answer}”.", answer=label), clue, gives_away=True)]
