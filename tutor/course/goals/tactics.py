"""Goals of one move that are about material: win-material, protect and fork."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

import chess

from tutor.course.goals.base import Outcome, Ruling, mated, missed, stalemated
from tutor.course.goals.single import OneMoveGoal, loses, told
from tutor.course.lesson import Step
from tutor.course.solver import material
from tutor.rules.describe import describe_move
from tutor.rules.endings import Verdict, verdict
from tutor.rules.marks import Mark, Shape, each
from tutor.rules.positions import after, passed
from tutor.text import Text, msg, nmsg, noun, squares


def _won(gain: int) -> Text:
    if gain >= material.MATE:
        return msg("It leads to checkmate.")
    return nmsg("You come out one point ahead.", "You come out {n} points ahead.", gain)


@lru_cache(maxsize=2)
def _exchanges(step: Step) -> dict[chess.Move, material.Exchange]:
    moves = (move for move in step.moves(step.board) if not stalemated(after(step.board, move)))
    return {move: material.after_move(step.board, move) for move in moves}


@dataclass(frozen=True)
class WinMaterial(OneMoveGoal):
    name = "win-material"

    def prompt(self, step: Step) -> Text:
        return msg("**Win** as much material as you can.")

    def idea(self, step: Step) -> Text:
        return msg("Look at each capture, and ask whether the other side can capture back.")

    def rule(self, step: Step, move: chess.Move) -> Ruling:
        board, exchanges = step.board, _exchanges(step)
        exchange, most = exchanges[move], max(exchange.gain for exchange in exchanges.values())
        if verdict(after(board, move)) is Verdict.MATE:
            return mated(after(board, move))
        if 0 < exchange.gain == most:
            sentences, replies = told(after(board, move), exchange.line)
            return Ruling(Outcome.MET, (describe_move(board, move), *sentences, _won(most)), replies)
        if exchange.gain < 0 and exchange.line:
            return loses(board, move, exchange, msg("That is legal, but see what it costs."))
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

    def rule(self, step: Step, move: chess.Move) -> Ruling:
        board = step.board
        if verdict(after(board, move)) is Verdict.MATE:
            return mated(after(board, move))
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
        return loses(board, move, exchange, msg("That is legal, but see what it costs."))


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
            text = (
                msg("From {piece.square}, {piece.your} attacks only one piece.", piece=piece)
                if attacks and attacks[0].origin == move.to_square
                else msg("From {piece.square}, {piece.your} attacks no piece.", piece=piece)
            )
            reach = after(board, move).attacks(move.to_square) - board.occupied
            return missed("no-fork", text, marks=attacks + each(Shape.DOT, *reach))
        targets = squares(*(attack.square for attack in attacks))
        defence = material.against_best_defence(board, move)
        # What the move itself captures is not won by the fork.
        if defence.gain > material.taken(board, move):
            text = msg("You attack {squares} at once, and the other side cannot save everything.", squares=targets)
            return Ruling(Outcome.MET, (text,), marks=attacks, title=msg("A fork!"))
        opening = msg("You attack {squares}, but the other side has an answer.", squares=targets)
        sentences, replies = told(after(board, move), defence.line[:1])
        return missed("fork-fails", opening, *sentences, replies=replies)
