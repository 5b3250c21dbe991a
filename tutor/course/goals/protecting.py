"""The goal protect: a move after which the other side wins nothing."""

from collections.abc import Iterator
from contextlib import suppress

import chess

from tutor.course.attempt import Miss
from tutor.course.goals.base import Outcome, Ruling, mated, missed
from tutor.course.goals.weighing import MaterialGoal, cost, loses, not_asked, playable
from tutor.course.lesson import Step
from tutor.course.solver import material
from tutor.course.solver.budget import LimitReachedError
from tutor.course.solver.material import MATE, taken
from tutor.course.solver.mates import checks
from tutor.course.solver.node import SearchNode
from tutor.course.solver.sequences import PLIES, Foresight
from tutor.rules.marks import Mark, Shape
from tutor.rules.positions import after, passed
from tutor.text import Text, msg, noun


def _threats(board: chess.Board, least: int) -> list[chess.Move]:
    """The opponent's captures, promotions and checks that would plainly win that much, the worst first."""
    turned, budget = passed(board), material.budget_for(board)
    moves = (*material.takings(turned), *checks(turned))
    gains = {move: material.after_move(turned, move, budget).gain for move in moves}
    return sorted((move for move in gains if gains[move] >= least), key=lambda move: -gains[move])


def _delay(board: chess.Board, move: chess.Move, sight: Foresight) -> tuple[chess.Move, chess.Move] | None:
    """For a check that wins nothing: a sound answer, and the threat from before the check that is still there."""
    played, won = after(board, move), taken(board, move)
    if not played.is_check() or sight.gains(board, move, won + 1):
        return None
    threats = _threats(board, won + 1)
    for answer in played.generate_legal_moves():
        later = after(played, answer)
        if later.is_check() or later.piece_at(move.to_square) != played.piece_at(move.to_square):
            continue
        left = _threats(later, won + 1)
        for threat in threats:
            is_same = threat in left and threat.to_square != move.to_square
            if is_same and sight.gains(played, answer, 0, PLIES - 1):
                return answer, threat
    return None


class Protect(MaterialGoal):
    name = "protect"

    def prompt(self, step: Step) -> Text:
        if self.is_imperfect(step):
            return msg("One of your pieces is in danger. Find a move that **loses as little as possible**.")
        return msg("One of your pieces is in danger. Find a move that **loses nothing**.")

    def idea(self, step: Step) -> Text:
        return msg("Move the attacked piece, defend it, block the attack or take the attacker.")

    def flaws(self, step: Step) -> Iterator[Text]:
        if step.board.is_check():
            yield msg("The learner is in check here. Use the goal escape, or change the position.")
        elif material.threat(step.board).gain <= 0 and not self._is_threatened(step.board):
            yield msg("The opponent threatens nothing, so the goal is already met. Put a piece in danger.")

    def _is_threatened(self, board: chess.Board) -> bool:
        return not Foresight(board).gains(board, chess.Move.null(), 0, PLIES - 1)

    def at_a_glance(self, step: Step) -> Iterator[chess.Move]:
        node, budget = SearchNode.of(step.board), material.budget_for(step.board)
        return playable(step, (move for move in step.moves(step.board) if material.loses_nothing(node, move, budget)))

    def in_depth(self, step: Step, sight: Foresight) -> Iterator[chess.Move]:
        board, node = step.board, SearchNode.of(step.board)
        sound = (move for move in step.moves(board) if sight.gains(node, move, 0))
        return playable(step, (move for move in sound if _delay(board, move, sight) is None))

    def second_best(self, step: Step, plain: list[chess.Move]) -> list[chess.Move]:
        """The moves that lose least."""
        sight, gains, least = Foresight(step.board), dict[chess.Move, int](), -MATE
        for move in playable(step, (it for it in step.moves(step.board) if it.uci() not in step.mistakes)):
            gains[move] = sight.after_move(step.board, move, low=least - 1).gain
            least = max(least, gains[move])
        return [move for move, gain in gains.items() if gain == least]

    def _praise(self, step: Step, played: chess.Board) -> Text:
        if self.is_imperfect(step):
            return msg("No move saves everything here, so that one will do.")
        if any(material.is_bargain(played, move) for move in material.takings(played)):
            return msg("The other side can still capture, but in all you lose nothing.")
        return msg("Now your pieces are safe.")

    def rule(self, step: Step, move: chess.Move) -> Ruling:
        board = step.board
        if ruling := mated(after(board, move)):
            return ruling
        if move in self.weighing(step).accepted:
            return Ruling(Outcome.MET, (self._praise(step, after(board, move)),))
        with suppress(LimitReachedError):
            if material.after_move(board, move).gain >= 0 and (delay := _delay(board, move, Foresight(board))):
                answer, threat = delay
                attacker = noun(board, threat.from_square)
                text = msg("That check only delays things: the threat {piece.of} is still there.", piece=attacker)
                marks = (Mark(Shape.ATTACK, threat.to_square, threat.from_square),)
                return missed(Miss.ONLY_DELAYS, text, replies=(answer,), marks=marks)
        exchange = cost(board, move)
        return loses(board, move, exchange) if exchange else not_asked()
