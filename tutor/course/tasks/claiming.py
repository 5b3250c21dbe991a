"""An exercise that ends with the learner claiming a draw."""

from collections.abc import Sequence

from tutor.course.activity import Action, Command, Feedback, Tone, View
from tutor.course.attempt import Miss, Mistake
from tutor.course.goals.claiming import ClaimDraw
from tutor.course.tasks.base import Hint
from tutor.course.tasks.moving import MoveTask
from tutor.rules.draws import claim
from tutor.text import msg


class ClaimTask(MoveTask):
    goal: ClaimDraw

    def solution(self) -> list[Action]:
        return [*super().solution(), Command.CLAIM]

    def _fill(self, view: View) -> View:
        return super()._fill(view if self.solved else view._replace(offers=view.offers | {Command.CLAIM}))

    def _command(self, command: Command) -> View | None:
        if command is not Command.CLAIM or self.solved:
            return super()._command(command)
        granted, sentences, *_ = claim(self._state.board)
        if granted:
            return self._view([self._scene()], self._win(sentences, msg("Draw!")))
        self._note_mistake(Mistake(Miss.EARLY_CLAIM))
        return self._view([self._scene()], Feedback(Tone.MISS, msg("No draw yet"), sentences))

    def _hints(self) -> Sequence[Hint]:
        if self.goal.is_due(self._state):
            return [self._idea(), Hint(msg("The moment has come: claim the draw."))]
        return super()._hints()
