"""The goal win-material: the move that wins the most."""

from collections.abc import Iterator
from contextlib import suppress

import chess

from tutor.course.attempt import Miss
from tutor.course.goals.base import Outcome, Ruling, mated, missed
from tutor.course.goals.forking import forked
from tutor.course.goals.weighing import (
    PUZZLE_NODES,
    MaterialGoal,
    cost,
    loses,
    not_asked,
    plainest_first,
    playable,
    told,
)
from tutor.course.lesson import Step
from tutor.course.solver import material
from tutor.course.solver.budget import LimitReachedError
from tutor.course.solver.material import MATE, Exchange, taken
from tutor.course.solver.mates import MateSolver
from tutor.course.solver.node import SearchNode
from tutor.course.solver.sequences import PLIES, Foresight
from tutor.rules.describe import describe_move
from tutor.rules.pieces import victim_square
from tutor.rules.positions import after
from tutor.text import Text, msg, nmsg, noun


def _won(gain: int) -> Text:
    if gain >= MATE:
        return msg("It leads to checkmate.")
    return nmsg("You come out one point ahead.", "You come out {n} points ahead.", gain)


def _is_forcing(board: chess.Board, move: chess.Move) -> bool:
    return taken(board, move) > 0 or board.gives_check(move)


def _forcing(step: Step) -> list[chess.Move]:
    node = SearchNode.of(step.board)
    forcing = {*node.takings(), *node.checks()}
    return list(playable(step, (move for move in plainest_first(step) if move in forcing)))


def _mates_in_two(step: Step) -> list[chess.Move]:
    return MateSolver(step.moves).forcing(step.board, 2)


def _winning_most(gains: dict[chess.Move, int]) -> list[chess.Move]:
    return [move for move, gain in gains.items() if 0 < gain == max(gains.values())]


class WinMaterial(MaterialGoal):
    name = "win-material"

    def prompt(self, step: Step) -> Text:
        return msg("**Win** as much material as you can.")

    def idea(self, step: Step) -> Text:
        return msg("Look at each capture, and ask whether the other side can capture back.")

    def at_a_glance(self, step: Step) -> Iterator[chess.Move]:
        board, budget = SearchNode.of(step.board), material.budget_for(step.board)
        gains, most = dict[chess.Move, int](), 1
        for move in _forcing(step):
            if material.gains(board, move, most, budget):
                gains[move] = most = material.after_move(board, move, budget).gain
        return iter(_winning_most(gains))

    def in_depth(self, step: Step, sight: Foresight) -> Iterator[chess.Move]:
        """A move that is no capture, promotion or check counts only as a mate in two that none of those gives."""
        board, gains, most = step.board, dict[chess.Move, int](), 1
        for move in _forcing(step):
            gains[move] = sight.after_move(board, move, low=most - 1).gain
            most = max(most, gains[move])
        return iter((most < MATE and _mates_in_two(step)) or _winning_most(gains))

    def is_beyond_doubt(self, step: Step) -> bool:
        """Whether each answer is calm and wins just what it seems to, and no other move or threat would win more."""
        board, sight, forcing = SearchNode.of(step.board), Foresight(step.board, PUZZLE_NODES), _forcing(step)
        with suppress(LimitReachedError):
            answers = self.plain(step)
            most = material.after_move(board, answers[0]).gain
            quiet = (move for move in step.moves(step.board) if move not in forcing and forked(board, move))
            return (
                not any(sight.gains(board, move, most + 1 if move in answers else most) for move in forcing)
                and self.are_calm(step, answers, sight)
                and all(sight.gains(board, move, most) for move in answers)
                and not any(sight.gains(board, move, most + 1, PLIES - 1) for move in quiet)
                and not _mates_in_two(step)
            )
        return False

    def promise(self, board: chess.Board, move: chess.Move) -> int:
        return material.after_move(board, move).gain - 1

    def catch(self, board: chess.Board, move: chess.Move) -> tuple[chess.Move, ...]:
        return Foresight(board).outcome(board, move).line

    def _outcome(self, step: Step, move: chess.Move) -> Exchange:
        with suppress(LimitReachedError):
            if self.weighing(step).sound is not None:
                return Foresight(step.board).outcome(step.board, move)
        return material.after_move(step.board, move)

    def rule(self, step: Step, move: chess.Move) -> Ruling:
        board = step.board
        played = after(board, move)
        if ruling := mated(played):
            return ruling
        accepted = self.weighing(step).accepted
        if move in accepted:
            if ruling := self.imperfect(step, move):
                return ruling
            gain, line = self._outcome(step, move)
            sentences, replies = told(played, line)
            # A free piece needs no counting, and comes before the learner has met the values.
            is_plain = not replies or gain == taken(board, move)
            if is_plain and board.is_capture(move) and not played.is_attacked_by(played.turn, move.to_square):
                victim = noun(board, victim_square(board, move))
                free = msg("You capture {piece.the}, and nothing can capture back.", piece=victim)
                return Ruling(Outcome.MET, (free,))
            result = (_won(gain),) if gain > 0 else ()
            return Ruling(Outcome.MET, (*result, describe_move(board, move), *sentences), replies)
        exchange = self._outcome(step, move)
        if exchange.gain < 0 and exchange.line:
            return loses(board, move, cost(board, move) or exchange)
        if exchange.gain <= 0 and board.is_capture(move):
            return loses(board, move, exchange, msg("That wins nothing, because the other side captures too."))
        if exchange.gain <= 0:
            text = msg("That move captures nothing, and gives the other side time to defend.")
            return missed(Miss.WINS_NOTHING, text)
        most = self._outcome(step, accepted[0]).gain if accepted else 0
        sentences, replies = told(played, exchange.line)
        sentences += (_won(exchange.gain),)
        if most >= MATE > exchange.gain:
            text = msg("That wins something, but another move leads to checkmate.")
            return missed(Miss.WINS_LESS, text, *sentences, replies=replies)
        if not _is_forcing(board, move) and any(map(board.is_capture, accepted)):
            return missed(Miss.WINS_NOTHING, msg("That captures nothing yet, so look for a capture."))
        if not _is_forcing(board, move):
            return missed(Miss.WINS_NOTHING, msg("That captures nothing yet, so look for a capture or a check."))
        if most > exchange.gain:
            return missed(
                Miss.WINS_LESS, msg("That wins something, but another move wins more."), *sentences, replies=replies
            )
        return not_asked()
