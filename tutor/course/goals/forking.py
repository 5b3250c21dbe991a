"""The goal fork: a double attack that wins material against any reply."""

from collections.abc import Iterator

import chess

from tutor.course.attempt import Miss
from tutor.course.goals.base import Outcome, Ruling, mated, missed
from tutor.course.goals.weighing import MaterialGoal, cost, not_asked, plainest_first, playable, told
from tutor.course.lesson import Step
from tutor.course.solver import material
from tutor.course.solver.budget import LimitReachedError
from tutor.course.solver.material import MATE, taken
from tutor.course.solver.node import SearchNode
from tutor.course.solver.sequences import PLIES, Foresight
from tutor.rules.marks import Mark, Shape, each
from tutor.rules.pieces import VALUES
from tutor.rules.positions import after, passed
from tutor.text import Text, msg, noun


def forked(board: chess.Board, move: chess.Move) -> list[Mark]:
    """An arrow to each enemy piece that the move attacks, by the moved piece or by one that it uncovers."""
    played, color = SearchNode.of(board).after(move), board.turn
    return [
        Mark(Shape.ATTACK, target, move.to_square if new >> move.to_square & 1 else chess.lsb(new))
        for target in chess.scan_forward(played.occupied_co[not color] & played.passed().attacked())
        if (new := played.attackers_mask(color, target) & ~board.attackers_mask(color, target))
    ]


def _to_hand(board: chess.Board) -> int:
    """What the side to move could win at a glance, with no fork."""
    return 0 if board.is_check() else material.threat(passed(board)).gain


class Fork(MaterialGoal):
    name = "fork"

    def prompt(self, step: Step) -> Text:
        return msg("Attack **two pieces at once**, so that you win material.")

    def idea(self, step: Step) -> Text:
        return msg("Look for a safe square that attacks two valuable or undefended pieces.")

    def _double_attacks(self, step: Step) -> Iterator[chess.Move]:
        node = SearchNode.of(step.board)
        return playable(step, (move for move in plainest_first(step) if len(forked(node, move)) > 1))

    def at_a_glance(self, step: Step) -> Iterator[chess.Move]:
        budget = material.budget_for(step.board)
        return (move for move in self._double_attacks(step) if material.defence(step.board, move, budget) is None)

    def in_depth(self, step: Step, sight: Foresight) -> Iterator[chess.Move]:
        board = step.board
        to_hand = _to_hand(board)
        for move in self._double_attacks(step):
            # A piece that is given away forks nothing, unless that wins more than was there for the taking.
            played = after(board, move)
            captures = played.generate_legal_captures(to_mask=chess.BB_SQUARES[move.to_square])
            is_given = any(material.is_bargain(played, it) for it in captures)
            if sight.gains(board, move, min(self.promise(board, move) + (to_hand if is_given else 0), MATE)):
                yield move

    def promise(self, board: chess.Board, move: chess.Move) -> int:
        return taken(board, move) + 1

    def rule(self, step: Step, move: chess.Move) -> Ruling:
        board, attacks = step.board, tuple(forked(step.board, move))
        if len(attacks) < 2:
            piece = noun(after(board, move), move.to_square)
            text = msg("From there, {piece.your} does not make two new attacks.", piece=piece)
            reach = after(board, move).attacks(move.to_square) - board.occupied
            return missed(Miss.NO_FORK, text, marks=attacks + each(Shape.DOT, *reach))
        if ruling := mated(after(board, move)):
            return ruling
        if move in self.weighing(step).accepted:
            text = msg("The other side cannot save everything that you attack.")
            if _to_hand(board) > 0:  # The gain may not be on a prong.
                text = msg("With this double attack you win material, whatever the answer.")
            ruling = self.imperfect(step, move) or Ruling(Outcome.MET, (text,))
            return ruling._replace(marks=attacks, title=msg("A fork!"))
        if not (line := self.catch(board, move)):
            return not_asked()
        opening = msg("That is a double attack, but the other side has an answer.")
        sentences, replies = told(after(board, move), line)
        return missed(Miss.FORK_FAILS, opening, *sentences, replies=replies)

    def catch(self, board: chess.Board, move: chess.Move) -> tuple[chess.Move, ...]:
        """The line that wins a piece, or else a reply after which the double attack wins nothing, and why."""
        played, sight, plain = after(board, move), Foresight(board), material.defence(board, move)
        try:
            if (loss := cost(board, move)) and -loss.gain >= VALUES[chess.KNIGHT]:
                return loss.line
            replies = sorted(played.generate_legal_moves(), key=lambda it: (it != plain, -taken(played, it)))
            reply = next((it for it in replies if sight.gains(played, it, 0, PLIES - 1)), None)
            if reply is None or reply == plain:
                return (reply,) if reply else ()
            # The learner will want to know why the piece that is left cannot be taken.
            later = after(played, reply)
            prongs = {mark.square for mark in forked(board, move)}
            grabs = (
                it for it in material.takings(later) if it.from_square == move.to_square and it.to_square in prongs
            )
            grab = max(grabs, key=lambda it: taken(later, it), default=None)
            trap = sight.refutation(later, grab, taken(played, reply) + 1) if grab else None
            return (reply, grab, *trap.line) if grab and trap else (reply,)
        except LimitReachedError:
            return (plain,) if plain else ()
