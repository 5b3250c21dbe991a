"""Mate in one, two or three, against the best defence."""

from collections.abc import Iterator
from functools import lru_cache

import chess

from tutor.course.attempt import Miss
from tutor.course.goals.base import MoveGoal, Outcome, Ruling, TaskState, drawn, mated, missed, need_kings
from tutor.course.goals.single import why_no_check
from tutor.course.lesson import Step
from tutor.course.solver.budget import LimitReachedError
from tutor.course.solver.material import taken
from tutor.course.solver.mates import MateSolver
from tutor.rules.briefs import brief_way_out
from tutor.rules.checks import describe_answer
from tutor.rules.describe import describe_move
from tutor.rules.marks import path
from tutor.rules.positions import after
from tutor.text import Text, msg, nmsg

LONGEST = 3


@lru_cache(maxsize=2)
def _solver(step: Step) -> MateSolver:
    return MateSolver(step.moves)


class Mate(MoveGoal):
    name = "mate"
    within: int = 1

    def prompt(self, step: Step) -> Text:
        return nmsg("Give **checkmate** in one move.", "Give **checkmate** in {n} moves.", self.within)

    def idea(self, step: Step) -> Text:
        if self.within == 1:
            return msg("Look for a check that leaves no answer: no flight, no block and no capture.")
        return msg("Look first at checks, and at moves that take away the king's last squares.")

    def flaws(self, step: Step) -> Iterator[Text]:
        return need_kings(self, step)

    def distance(self, step: Step, state: TaskState) -> int | None:
        return _solver(step).distance(state.board, self.within - state.moves)

    def best(self, step: Step, state: TaskState) -> Iterator[chess.Move]:
        """The moves of a piece that is under attack come first: a task that has one is mostly about it."""
        board, distance = state.board, self.distance(step, state)
        moves = _solver(step).forcing(board, distance) if distance else []
        return iter(sorted(moves, key=lambda move: not board.is_attacked_by(not board.turn, move.from_square)))

    def unreachable(self, step: Step) -> Text:
        try:
            longer = _solver(step).distance(step.board, min(LONGEST, self.within + 1))
        except LimitReachedError:
            longer = None
        if longer is None:
            return msg("There is no mate in {moves} here. Change the position.", moves=self.within)
        return msg(
            "There is no mate in {moves} here; there is one in {longer}. Write “in: {longer}”, or change the position.",
            moves=self.within,
            longer=longer,
        )

    def judge(self, step: Step, state: TaskState, move: chess.Move) -> Ruling:
        board = after(state.board, move)
        if ruling := mated(board) or drawn(board):
            return ruling
        left = self.within - state.moves - 1
        if not left and not board.is_check():
            sentences, marks = why_no_check(board, move.to_square)
            return missed(Miss.NO_CHECK, *sentences, msg("Every checkmate is a check."), marks=marks)
        defence, escapes = self._defend(step, board, left)
        named = describe_answer(board, defence) if board.is_check() else describe_move(board, defence)
        if not escapes:
            return Ruling(Outcome.ONWARD, (named,), (defence,))
        if left:
            late = msg("The other side has a defence, and the mate does not come in time.")
            return missed(Miss.MATE_NOT_FORCED, late, named, replies=(defence,), marks=(path(defence),))
        ruling = missed(
            Miss.ONLY_CHECK, brief_way_out(board, defence), named, replies=(defence,), marks=(path(defence),)
        )
        return ruling._replace(title=msg("Check, but not mate"))

    def _defend(self, step: Step, board: chess.Board, left: int) -> tuple[chess.Move, bool]:
        """The defence that lasts longest, a capture if that is as good, and whether it outlasts ``left`` moves."""
        lasts = {}
        for reply in sorted(board.generate_legal_moves(), key=lambda reply: -taken(board, reply)):
            distance = _solver(step).distance(after(board, reply), left)
            if distance is None:
                return reply, True
            lasts[reply] = distance
        return max(lasts, key=lasts.__getitem__), False
