"""An exercise that is answered by choosing."""

from collections.abc import Sequence
from typing import Never

from tutor.course.activity import Action, Answer, Choose, Command, Feedback, Pause, Scene, Tone, View
from tutor.course.diagnosis import fitting
from tutor.course.goals.questions import Question
from tutor.course.lesson import Step
from tutor.course.scenes import marked, still
from tutor.course.tasks.base import NOT_QUITE, TAKE_NOTE, Exercise, Hint
from tutor.text import Words, msg


class QuestionTask(Exercise[Question, Never]):
    """An answer cannot be taken back; a restart asks the question again."""

    is_telling = True

    def __init__(self, step: Step, goal: Question) -> None:
        super().__init__(step, goal)
        self._reasoning = goal.reasoning(step)
        self._chosen: list[str] = []

    def solution(self) -> list[Action]:
        return [Choose(self._reasoning.answer)]

    def _scene(self) -> Scene:
        return still(self.step.board, self.step.marks + self.goal.marks(self.step), display=self.step.display)

    def _command(self, command: Command) -> View | None:
        if command is Command.RESTART:
            self._chosen.clear()
        return super()._command(command)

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
        (right, sentences, _, mistake), scenes = self._reasoning, self._shown()
        rule = mistake.rule if scenes[-1].refused else None
        if answer.choice == right:
            return self._view(scenes, self._win(sentences))
        foreseen, correction = self._fault(answer, mistake), self._suspect(fitting(self.step, answer.choice))
        # An author who foresaw the answer has set the idea right already.
        words = (*foreseen, *self.goal.rebuttal(self.step, answer.choice, sentences, () if foreseen else correction))
        words = words or (msg("That is not the answer, so try another."),)
        if scenes[-1].pieces != self._scene().pieces:
            scenes = (*scenes[:-1], scenes[-1]._replace(pause=Pause.STUDY), self._scene())
        return self._view(scenes, Feedback(Tone.MISS, NOT_QUITE, words, rule=rule))

    def _shown(self) -> tuple[Scene, ...]:
        """What shows the answer. What the question points at stays, as long as the position does."""
        asked = self._scene()
        return tuple(marked(it, asked.marks) if it.pieces == asked.pieces else it for it in self._reasoning.scenes)

    def _hints(self) -> Sequence[Hint]:
        clue = self.goal.clue(self.step)
        look = [Hint(msg("Look at the marks on the board."), clue)] if clue else []
        return [self._idea(), *look, Hint(msg("Choose “{answer}”.", answer=self._label()), clue)]

    def _label(self) -> Words:
        return next(choice.label for choice in self.goal.choices(self.step) if choice.id == self._reasoning.answer)

    def _right_answer(self) -> Hint:
        return Hint(msg("The answer is “{answer}”.", answer=self._label()))

    def reveal(self) -> View:
        answer, sentences, *_ = self._reasoning
        was_answered = bool(self._chosen)
        self._chosen.append(answer)
        if was_answered:
            return super().reveal()
        return self._view(self._shown(), Feedback(Tone.NOTE, TAKE_NOTE, sentences, help=self._right_answer().sentence))
