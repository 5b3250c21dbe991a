"""The author's own line of moves, for what no search can name."""

from collections.abc import Iterator

import chess

from tutor.course.attempt import Miss
from tutor.course.goals.base import MoveGoal, Outcome, Ruling, TaskState, mated, missed, stalemated
from tutor.course.goals.weighing import cost, loses, not_asked
from tutor.course.lesson import Step
from tutor.course.tallies import Display
from tutor.rules.briefs import brief_reply, brief_state
from tutor.rules.endings import AUTOMATIC, Verdict, king_state, verdict
from tutor.rules.marks import path
from tutor.rules.positions import after
from tutor.text import Notation, Text, msg


class Line(MoveGoal):
    name = "line"
    moves: tuple[chess.Move, ...]
    """The learner's moves and the replies, in turn. A reply is a pass where the opponent does not move."""

    def prompt(self, step: Step) -> Text:
        return msg("Find the best move.")

    def idea(self, step: Step) -> Text:
        if not any(self.moves[1::2]):
            return msg("Read the task again, and look at where each of your pieces can go.")
        return msg("Think what the other side will answer to each of your moves.")

    def best(self, step: Step, state: TaskState) -> Iterator[chess.Move]:
        wanted, allowed = self.moves[2 * state.moves], list(step.moves(state.board))
        yield from (move for move in allowed if move == wanted)
        yield from (move for move in allowed if move != wanted and king_state(after(state.board, move)) is Verdict.MATE)

    def distance(self, step: Step, state: TaskState) -> int | None:
        return (len(self.moves) + 1) // 2 - state.moves

    def judge(self, step: Step, state: TaskState, move: chess.Move) -> Ruling:
        board = after(state.board, move)
        if ruling := mated(board):
            return ruling
        wanted, *rest = self.moves[2 * state.moves :]
        if move != wanted:
            return stalemated(board) or self._refute(step, state.board, move, wanted)
        replies = tuple(rest[:1])
        sentences = tuple(brief_reply(board, reply) for reply in replies if reply)
        if len(rest) > 1:
            return Ruling(Outcome.ONWARD, sentences, replies)
        end = after(board, *replies)
        if verdict(end) in AUTOMATIC:
            title = msg("Stalemate!") if verdict(end) is Verdict.STALEMATE else None
            return Ruling(Outcome.MET, brief_state(end).sentences, replies, title=title)
        return Ruling(Outcome.MET, sentences, replies)

    def _refute(self, step: Step, board: chess.Board, move: chess.Move, wanted: chess.Move) -> Ruling:
        if step.display is Display.NOTATION:
            text = msg("The move that you made is written **{move}**.", move=Notation(board.san(move)))
            return missed(Miss.OTHER_MOVE, text, marks=(path(move),))
        if path(wanted) in step.marks:  # The task is to follow an arrow, perhaps before captures have been taught.
            text = msg("That is legal, but it does not follow the arrow.")
            return missed(Miss.OTHER_MOVE, text, marks=(path(wanted),))
        if exchange := cost(board, move):
            return loses(board, move, exchange)
        return not_asked()._replace(marks=(path(move),))
