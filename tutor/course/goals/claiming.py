"""The goal of claiming a draw, after playing the author's moves if there are any."""

from collections.abc import Iterator

import chess

from tutor.course.attempt import Miss
from tutor.course.goals.base import Outcome, Ruling, TaskState, missed, need_kings
from tutor.course.goals.line import Line
from tutor.course.lesson import Step
from tutor.rules.draws import claim
from tutor.rules.positions import after
from tutor.text import Text, msg


class ClaimDraw(Line):
    name = "claim"

    def prompt(self, step: Step) -> Text:
        return msg("**Claim a draw** as soon as the rules allow it.")

    def idea(self, step: Step) -> Text:
        return msg("Claim at a position's third appearance, or when the counter reaches fifty.")

    def flaws(self, step: Step) -> Iterator[Text]:
        yield from need_kings(self, step)
        if len(self.moves) % 2 or not claim(after(step.board, *self.moves)).granted:
            yield msg("After these moves the learner cannot claim a draw. End them with the reply that allows it.")

    def is_due(self, state: TaskState) -> bool:
        return 2 * state.moves >= len(self.moves)

    def best(self, step: Step, state: TaskState) -> Iterator[chess.Move]:
        return iter(()) if self.is_due(state) else super().best(step, state)

    def judge(self, step: Step, state: TaskState, move: chess.Move) -> Ruling:
        if self.is_due(state):
            return missed(Miss.PLAYED_ON, msg("If you move, the game goes on: this draw has to be claimed."))
        ruling = super().judge(step, state, move)
        on_the_line = ruling.outcome is Outcome.MET and move == self.moves[2 * state.moves]
        return ruling._replace(outcome=Outcome.ONWARD) if on_the_line else ruling
