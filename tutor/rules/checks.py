"""Checks in words: who gives one, and how a move answers one."""

from enum import StrEnum

import chess

from tutor.rules.pieces import victim_square
from tutor.text import Text, kind, msg, noun, squares


class WayOut(StrEnum):
    """The three ways out of check."""

    CAPTURE = "capture"
    FLEE = "flee"
    BLOCK = "block"


def answer_of(board: chess.Board, move: chess.Move) -> WayOut:
    """How a legal move answers the check. A king that takes the checking piece captures; he does not flee."""
    if victim_square(board, move) in board.checkers():
        return WayOut.CAPTURE
    return WayOut.FLEE if move.from_square == board.king(board.turn) else WayOut.BLOCK


def describe_check(board: chess.Board) -> Text:
    """Who gives check. The side to move must be in check."""
    king = board.king(board.turn)
    assert king is not None
    first, *others = (noun(board, checker) for checker in board.checkers())
    if others:
        return msg(
            "{first.The} on {first.square} and {second.the} on {second.square} both attack the king on {square}.",
            first=first,
            second=others[0],
            square=squares(king),
        )
    return msg("{piece.The} on {piece.square} attacks the king on {square}.", piece=first, square=squares(king))


def describe_answer(board: chess.Board, move: chess.Move) -> Text:
    """Names a legal answer to the check."""
    mover, target = noun(board, move.from_square), squares(move.to_square)
    match answer_of(board, move):
        case WayOut.CAPTURE if board.is_en_passant(move):
            return msg("The pawn lands on {square} and takes the checking pawn en passant.", square=target)
        case WayOut.CAPTURE if move.promotion is not None:
            return msg(
                "The pawn captures the attacker, {victim.the} on {victim.square}, and becomes {piece.a}.",
                victim=noun(board, move.to_square),
                piece=kind(move.promotion),
            )
        case WayOut.CAPTURE if len(board.checkers()) > 1:
            return msg(
                "The king captures one attacker, {victim.the} on {victim.square}, and escapes the other.",
                victim=noun(board, move.to_square),
            )
        case WayOut.CAPTURE:
            victim = noun(board, victim_square(board, move))
            return msg(
                "{piece.The} captures the attacker, {victim.the} on {victim.square}.", piece=mover, victim=victim
            )
        case WayOut.FLEE if board.is_capture(move):
            return msg("The king flees to {piece.square}, capturing {piece.the}.", piece=noun(board, move.to_square))
        case WayOut.FLEE:
            return msg("The king flees to {square}.", square=target)
        case WayOut.BLOCK if move.promotion is not None:
            return msg(
                "The pawn blocks the check on {square} and becomes {piece.a}.",
                square=target,
                piece=kind(move.promotion),
            )
        case WayOut.BLOCK:
            return msg("{piece.The} blocks the check on {square}.", piece=mover, square=target)
