"""Goals of one move that are about material: win-material, protect and fork."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

import chess

from tutor.course.goals.base import Outcome, Ruling, State, mated, missed, stalemated
from tutor.course.goals.single import SEE_THE_COST, OneMoveGoal, loses, plainest_first, told
from tutor.course.lesson import Step
from tutor.course.solver import material
from tutor.rules.describe import describe_move
from tutor.rules.marks import Mark, Shape, each
from tutor.rules.positions import after, passed
from tutor.text import Text, msg, nmsg, noun, squares


def _won(gain: int) -> Text:
    if gain >= material.MATE:
        return msg("It leads to checkmate.")
    return nmsg("You come out one point ahead.", "You come out {n} points ahead.", gain)


@lru_cache(maxsize=2)
def _winnings(step: Step) -> dict[chess.Move, int]:
    """The moves that win something. After any but a capture, a promotion or a check, the opponent may just stop."""
    board = step.board
    forcing = (move for move in plainest_first(step) if material.taken(board, move) or board.gives_check(move))
    gains = {move: material.after_move(board, move).gain for move in forcing if not stalemated(after(board, move))}
    return {move: gain for move, gain in gains.items() if gain > 0}


@dataclass(frozen=True)
class WinMaterial(OneMoveGoal):
    name = "win-material"

    def prompt(self, step: Step) -> Text:
        return msg("**Win** as much material as you can.")

    def idea(self, step: Step) -> Text:
        return msg("Look at each capture, and ask whether the other side can capture back.")

    def best(self, step: Step, state: State) -> Iterator[chess.Move]:
        winnings = _winnings(step)
        return (move for move, gain in winnings.items() if gain == max(winnings.values()))

    def rule(self, step: Step, move: chess.Move) -> Ruling:
        board = step.board
        exchange, most = material.after_move(board, move), max(_winnings(step).values(), default=0)
        if ruling := mated(after(board, move)):
            return ruling
        if 0 < exchange.gain == most:
            sentences, replies = told(after(board, move), exchange.line)
            # A free piece needs no counting, and comes before the learner has met the values.
            is_free = board.is_capture(move) and not after(board, move).is_attacked_by(not board.turn, move.to_square)
            closing = msg("Nothing can capture back.") if is_free and not replies else _won(most)
            return Ruling(Outcome.MET, (describe_move(board, move), *sentences, closing), replies)
        if exchange.gain < 0 and exchange.line:
            return loses(board, move, exchange, SEE_THE_COST)
        if exchange.gain > 0:
            more = msg("There is even a way to checkmate.") if most >= material.MATE else msg("Another move wins more.")
            return missed("wins-less", _won(exchange.gain), more)
        if board.is_capture(move):
            return loses(board, move, exchange, msg("That is only an even trade."))
        return missed("wins-nothing", msg("That move captures nothing, and gives the other side time to defend."))


@dataclass(frozen=True)
class Protect(OneMoveGoal):
    name = "protect"

    def prompt(self, step: Step) -> Text:
        return msg("One of your pieces is in danger. Find a move that **loses nothing**.")

    def idea(self, step: Step) -> Text:
        return msg("Find what is attacked. You can move it away, defend it, block the attack or take the attacker.")

    def flaws(self, step: Step) -> Iterator[Text]:
        if step.board.is_check():
            yield msg("The learner is in check here. Use the goal escape, or change the position.")
        elif material.threat(step.board).gain <= 0:
            yield msg("The opponent threatens nothing, so the goal is already met. Put a piece in danger.")

    def best(self, step: Step, state: State) -> Iterator[chess.Move]:
        board = step.board
        sound = (move for move in step.moves(board) if material.loses_nothing(board, move))
        return (move for move in sound if not stalemated(after(board, move)))

    def rule(self, step: Step, move: chess.Move) -> Ruling:
        board = step.board
        if ruling := mated(after(board, move)):
            return ruling
        exchange = material.as_defence(board, move)
        if exchange.gain >= 0:
            return Ruling(Outcome.MET, (describe_move(board, move), msg("Now the other side wins nothing.")))
        if chess.Move.null() in exchange.line:
            answer, _, capture, *_ = exchange.line
            later = passed(after(board, move, answer))
            text = msg(
                "That check only delays things. After the answer, {attacker.the} on {attacker.square} still threatens "
                "{square}.",
                attacker=noun(later, capture.from_square),
                square=squares(capture.to_square),
            )
            marks = (Mark(Shape.ATTACK, capture.to_square, capture.from_square),)
            return missed("only-delays", text, replies=(answer,), marks=marks)
        return loses(board, move, exchange, SEE_THE_COST)


def forked(board: chess.Board, move: chess.Move) -> list[Mark]:
    """An arrow to each enemy piece that the move attacks, by the moved piece or by one that it uncovers."""
    played, color = after(board, move), board.turn
    return [
        Mark(Shape.ATTACK, target, min(attackers, key=lambda attacker: attacker != move.to_square))
        for target in chess.SquareSet(played.occupied_co[not color])
        if (attackers := played.attackers(color, target) - board.attackers(color, target))
    ]


@dataclass(frozen=True)
class Fork(OneMoveGoal):
    name = "fork"

    def prompt(self, step: Step) -> Text:
        return msg("Attack **two pieces at once**, so that you win material.")

    def idea(self, step: Step) -> Text:
        return msg("Look for two enemy pieces that are valuable or undefended, and a safe square that attacks both.")

    def rule(self, step: Step, move: chess.Move) -> Ruling:
        board, attacks = step.board, tuple(forked(step.board, move))
        if len(attacks) < 2:
            piece = noun(after(board, move), move.to_square)
            text = msg("From {piece.square}, {piece.your} does not make two new attacks.", piece=piece)
            reach = after(board, move).attacks(move.to_square) - board.occupied
            return missed("no-fork", text, marks=attacks + each(Shape.DOT, *reach))
        targets = squares(*(attack.square for attack in attacks))
        defence = material.defence(board, move)
        if defence is None:
            text = msg("You attack {squares} at once, and the other side cannot save everything.", squares=targets)
            return Ruling(Outcome.MET, (text,), marks=attacks, title=msg("A fork!"))
        opening = msg("You attack {squares}, but the other side has an answer.", squares=targets)
        sentences, replies = told(after(board, move), (defence,))
        return missed("fork-fails", opening, *sentences, replies=replies)
