"""Goals of one move that are about check: giving it, leaving it, and stalemate."""

from collections.abc import Iterator
from contextlib import suppress

import chess

from tutor.course.attempt import Miss
from tutor.course.goals.base import Outcome, Ruling, TaskState, missed, need_kings
from tutor.course.goals.weighing import IS_MATE, MaterialGoal, OneMoveGoal, cost, loses, not_asked, plainest_first
from tutor.course.lesson import Step
from tutor.course.solver import material
from tutor.course.solver.budget import LimitReachedError
from tutor.course.solver.node import SearchNode
from tutor.course.solver.sequences import Foresight
from tutor.rules.checks import WayOut, answer_of, describe_answer, describe_check
from tutor.rules.describe import describe_move
from tutor.rules.endings import explain_stalemate
from tutor.rules.marks import Explanation, Shape, each
from tutor.rules.pieces import in_the_way, open_board_reach
from tutor.rules.positions import after
from tutor.text import Side, Text, msg, noun


def why_no_check(board: chess.Board, moved: chess.Square) -> Explanation:
    """Why the piece that has just reached ``moved`` does not attack the enemy king."""
    king, piece = board.king(board.turn), noun(board, moved)
    assert king is not None
    if piece.piece.piece_type == chess.KING:
        return Explanation((msg("No piece attacks the enemy king, and your king can never do it himself."),))
    if king in open_board_reach(piece.piece, moved):
        blocker = in_the_way(board, moved, king)[0]
        text = msg(
            "There is no check: {blocker.the} stands between {piece.your} and the king.",
            blocker=noun(board, blocker),
            piece=piece,
        )
        if board.piece_type_at(blocker) == piece.piece.piece_type:
            text = msg("There is no check: another piece stands between {piece.your} and the king.", piece=piece)
        return Explanation((text,), each(Shape.RING, blocker))
    text = msg("From there, {piece.your} does not attack the king.", piece=piece)
    return Explanation((text,), each(Shape.DOT, *board.attacks(moved) - board.occupied) + each(Shape.CIRCLE, king))


class Check(MaterialGoal):
    name = "check"
    safe: bool = False

    def prompt(self, step: Step) -> Text:
        return msg("Give **check** without losing a piece.") if self.safe else msg("Give **check**.")

    def idea(self, step: Step) -> Text:
        board, moves = step.board, self._checks(step)
        with suppress(LimitReachedError):
            moves = self.weighing(step).accepted
        direct = [move for move in moves if move.to_square in after(board, move).checkers() or board.is_castling(move)]
        if moves and not direct:
            return msg("Move one piece aside, so that the one behind it gives check.")
        if self.safe and any(not after(board, it).is_attacked_by(not board.turn, it.to_square) for it in direct):
            return msg("Attack the king from a square where your piece cannot be taken.")
        if self.safe:
            return msg("For each check, count what you would lose and what you would win.")
        return msg("Look for a move after which one of your pieces attacks the enemy king.")

    def flaws(self, step: Step) -> Iterator[Text]:
        return need_kings(self, step, own=False)

    def _checks(self, step: Step) -> list[chess.Move]:
        return list(filter(SearchNode.of(step.board).gives_check, plainest_first(step)))

    def at_a_glance(self, step: Step) -> Iterator[chess.Move]:
        board, budget = step.board, material.budget_for(step.board)
        return (it for it in self._checks(step) if not self.safe or material.gains(board, it, 0, budget))

    def in_depth(self, step: Step, sight: Foresight) -> Iterator[chess.Move]:
        return (move for move in self._checks(step) if not self.safe or sight.gains(step.board, move, 0))

    def is_beyond_doubt(self, step: Step) -> bool:
        return not self.safe or super().is_beyond_doubt(step)

    def rule(self, step: Step, move: chess.Move) -> Ruling:
        board = step.board
        played = after(board, move)
        if not played.is_check():
            sentences, marks = why_no_check(played, move.to_square)
            return missed(Miss.NO_CHECK, *sentences, marks=marks)
        met = Ruling(Outcome.MET, (describe_check(played),), title=msg("Check!"))
        if played.is_checkmate():
            return met
        if move in self.weighing(step).accepted:
            return self.imperfect(step, move) or met
        if exchange := cost(board, move):
            return loses(board, move, exchange, msg("That is check, but it costs you too much."))
        return not_asked()


_WANTED = {
    WayOut.FLEE: msg("That answers the check too, but here the king is to flee."),
    WayOut.BLOCK: msg("That answers the check too, but here you are to block it with a piece."),
    WayOut.CAPTURE: msg("That answers the check too, but here you are to capture the attacker."),
}


class Escape(OneMoveGoal):
    name = "escape"
    asks_legality = True
    by: WayOut | None = None

    def prompt(self, step: Step) -> Text:
        return {
            None: msg("Your king is in check. **Get out of check**."),
            WayOut.FLEE: msg("Get out of check by **moving the king away**."),
            WayOut.BLOCK: msg("Get out of check by **blocking** it."),
            WayOut.CAPTURE: msg("Get out of check by **capturing** the attacker."),
        }[self.by]

    def idea(self, step: Step) -> Text:
        return {
            None: msg("Find the attacker, and try the three answers: flee, block or capture."),
            WayOut.FLEE: msg("Look for a square next to your king that no enemy piece attacks."),
            WayOut.BLOCK: msg("Which piece reaches a square between the attacker and your king?"),
            WayOut.CAPTURE: msg("Which of your pieces can take the one that gives check?"),
        }[self.by]

    def flaws(self, step: Step) -> Iterator[Text]:
        if not step.board.is_check():
            yield msg("The learner is not in check, so there is nothing to escape. Add a check, or change turn.")

    def rule(self, step: Step, move: chess.Move) -> Ruling:
        board = step.board
        if self.by is not None and answer_of(board, move) is not self.by:
            return missed(Miss.OTHER_ANSWER, _WANTED[self.by], describe_answer(board, move))
        return Ruling(Outcome.MET, (describe_answer(board, move),))


class Stalemate(OneMoveGoal):
    name = "stalemate"

    def prompt(self, step: Step) -> Text:
        return msg("Find a move that gives **stalemate**.")

    def idea(self, step: Step) -> Text:
        return msg("Take away every move that the other side has left, without giving check.")

    def flaws(self, step: Step) -> Iterator[Text]:
        return need_kings(self, step)

    def judge(self, step: Step, state: TaskState, move: chess.Move) -> Ruling:
        """For every other goal of one move, stalemate is a miss."""
        return self.rule(step, move)

    def rule(self, step: Step, move: chess.Move) -> Ruling:
        board = step.board
        played = after(board, move)
        if played.is_check():
            detail = IS_MATE if played.is_checkmate() else describe_check(played)
            return missed(Miss.GAVE_CHECK, msg("That attacks the king, and in a stalemate he is not in check."), detail)
        reply = next(played.generate_legal_moves(), None)
        if reply is None:
            return Ruling(Outcome.MET, explain_stalemate(played).sentences, title=msg("Stalemate!"))
        opening = msg("{side.The} still has a legal move.", side=Side(played.turn))
        return missed(Miss.MOVE_LEFT, opening, describe_move(played, reply), replies=(reply,))
