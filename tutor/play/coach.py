"""The coach: it names special moves, and warns of a move that throws something away."""

from contextlib import suppress
from typing import NamedTuple

import chess

from tutor.course.activity import Feedback, Tone
from tutor.course.solver import material
from tutor.course.solver.budget import LimitReachedError
from tutor.rules.describe import describe_move
from tutor.rules.endings import explain_stalemate
from tutor.rules.marks import Mark, Shape, attack, each, path
from tutor.rules.positions import after
from tutor.text import Text, msg, noun, squares

_CAREFUL = msg("Careful!")
# A lost pawn is not worth stopping a beginner's game for; a piece given for a pawn is.
_SERIOUS = 2


class Caution(NamedTuple):
    feedback: Feedback
    marks: tuple[Mark, ...]
    """For the position after the move."""


def remark(board: chess.Board, move: chess.Move) -> Feedback | None:
    """Names castling, en passant and promotion."""
    if board.is_castling(move):
        title, rule = msg("Castling"), "castling"
    elif board.is_en_passant(move):
        title, rule = msg("En passant"), "en-passant"
    elif move.promotion is not None:
        title, rule = msg("Promotion"), "promotion"
    else:
        return None
    return Feedback(Tone.NOTE, title, (describe_move(board, move),), rule=rule)


def caution(board: chess.Board, move: chess.Move) -> Caution | None:
    """What is wrong with a legal move, if another would have done clearly better."""
    played = after(board, move)
    others = [other for other in board.legal_moves if other != move]
    if played.is_checkmate():
        return None
    if played.is_stalemate():
        if board.has_insufficient_material(board.turn) or all(after(board, it).is_stalemate() for it in others):
            return None
        sentences, marks = explain_stalemate(played)
        return _caution(msg("Stalemate: that is a draw"), marks, "stalemate", *sentences)
    if mate := next((other for other in others if board.gives_checkmate(other)), None):
        text = msg(
            "{piece.Your} could have gone from {piece.square} to {square}, with checkmate.",
            piece=noun(board, mate.from_square),
            square=squares(mate.to_square),
        )
        # The squares alone do not tell one promotion from another.
        which = (describe_move(board, mate),) if mate.promotion else ()
        return _caution(msg("You had a checkmate"), (path(mate),), "checkmate", text, *which)
    with suppress(LimitReachedError):
        gain, line = material.after_move(board, move)
        if gain <= -_SERIOUS and line and any(_saves(board, other, gain) for other in others):
            return _threat(played, line[0], mates=gain <= -material.MATE)
    return None


def _saves(board: chess.Board, move: chess.Move, gain: int) -> bool:
    """A check that only puts off a loss of material does not, but anything is better than mate."""
    judge = material.after_move if gain <= -material.MATE else material.as_defence
    return judge(board, move).gain >= gain + _SERIOUS


def _caution(title: Text, marks: tuple[Mark, ...], rule: str, *sentences: Text) -> Caution:
    return Caution(Feedback(Tone.MISS, title, sentences, rule=rule), marks)


def _threat(board: chess.Board, reply: chess.Move, *, mates: bool) -> Caution:
    attacker, target = noun(board, reply.from_square), squares(reply.to_square)
    marks = attack(reply.from_square, reply.to_square)
    if board.gives_checkmate(reply):
        text = msg(
            "Now {piece.the} on {piece.square} can go to {square} and give checkmate.", piece=attacker, square=target
        )
        return _caution(msg("Watch your king!"), marks, "checkmate", text)
    if mates or board.piece_at(reply.to_square) is None:
        text = msg(
            "Now {piece.the} on {piece.square} can go to {square}, and that costs you dearly.",
            piece=attacker,
            square=target,
        )
        return _caution(_CAREFUL, marks, "protection", text)
    text = msg(
        "Now {piece.the} on {piece.square} can capture {victim.your} on {victim.square}, and you come out worse.",
        piece=attacker,
        victim=noun(board, reply.to_square),
    )
    return _caution(_CAREFUL, marks + each(Shape.CIRCLE, reply.to_square), "protection", text)
