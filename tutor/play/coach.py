"""The coach: it names special moves, and warns of a move that throws something away."""

from contextlib import suppress
from typing import NamedTuple

import chess

from tutor.course.activity import Feedback, Tone
from tutor.course.goals.weighing import told
from tutor.course.solver.budget import LimitReachedError
from tutor.course.solver.material import MATE, Exchange, taken
from tutor.course.solver.sequences import PLIES, Foresight
from tutor.rules.describe import describe_move
from tutor.rules.endings import explain_stalemate
from tutor.rules.marks import Mark, Shape, attack, each, path
from tutor.rules.positions import after
from tutor.text import Text, msg, noun, squares

_CAREFUL = msg("Careful!")
_WATCH_YOUR_KING = msg("Watch your king!")
# A lost pawn is not worth stopping a beginner's game for; a piece given for a pawn is.
_SERIOUS = 2
_WARY_NODES = 4_000
_NODES = 30_000
"""For one move. Where they run out the coach keeps quiet, rather than guess."""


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
        if found := _loss(board, move, others):
            loss, better = found
            feedback, marks = _threat(played, loss)
            missed = _missed_capture(board, better, loss)
            return Caution(feedback._replace(sentences=(*feedback.sentences, *missed)), marks)
    return None


def _loss(board: chess.Board, move: chess.Move, others: list[chess.Move]) -> tuple[Exchange, chess.Move] | None:
    """How the move allows mate or loses something serious, and another that would have done clearly better."""
    sight = Foresight(board, _NODES)
    if sight.gains(board, move, 1 - _SERIOUS):
        return None
    loss = sight.refutation(board, move, 1 - MATE) or sight.refutation(board, move, 1 - _SERIOUS)
    if loss is None or not loss.line:
        return None
    is_mate = loss.gain <= -MATE
    # The reply that is named must stand up to every answer, a quiet one too.
    if not is_mate and not sight.gains(after(board, move), loss.line[0], taken(board, move) + _SERIOUS):
        return None
    if not is_mate and _has_counterplay(board, move, loss.line[0]):
        return None
    better = 1 - MATE if is_mate else loss.gain + _SERIOUS
    others = sorted(others, key=lambda other: -taken(board, other))
    return next(((loss, other) for other in others if sight.gains(board, other, better)), None)


def _has_counterplay(board: chess.Board, move: chess.Move, reply: chess.Move) -> bool:
    """Whether a quick look further on finds a way for the mover to get level again."""
    played = after(board, move)
    with suppress(LimitReachedError):
        return not Foresight(played, _WARY_NODES, wary=True).gains(played, reply, taken(board, move) + 1, PLIES + 2)
    return False


def _missed_capture(board: chess.Board, better: chess.Move, loss: Exchange) -> tuple[Text, ...]:
    """Where the better move takes a piece and leaves the reply as it is, the fault was not to take."""
    if (
        not board.is_capture(better)
        or taken(board, better) < _SERIOUS
        or not after(board, better).is_legal(loss.line[0])
    ):
        return ()
    text = msg(
        "Instead, {piece.your} could have captured {victim.the} on {victim.square}.",
        piece=noun(board, better.from_square),
        victim=noun(board, better.to_square),
    )
    return (text,)


def _caution(title: Text, marks: tuple[Mark, ...], rule: str, *sentences: Text) -> Caution:
    return Caution(Feedback(Tone.MISS, title, sentences, rule=rule), marks)


def _threat(board: chess.Board, loss: Exchange) -> Caution:
    """One sentence, where the reply itself does the harm. Otherwise the moves that follow are told too."""
    reply = loss.line[0]
    attacker, target = noun(board, reply.from_square), squares(reply.to_square)
    marks = attack(reply.from_square, reply.to_square)
    # The squares alone do not tell what a special move does.
    special = (describe_move(board, reply),) if remark(board, reply) else ()
    if board.gives_checkmate(reply):
        text = msg(
            "Now {piece.the} on {piece.square} can go to {square} and give checkmate.", piece=attacker, square=target
        )
        return _caution(_WATCH_YOUR_KING, marks, "checkmate", text, *special)
    sentences = told(board, loss.line)[0]
    is_mate = loss.gain <= -MATE
    # The warning itself tells the reply, but of a mate it does not say what the reply captures.
    rest = sentences if special or (is_mate and board.is_capture(reply)) else sentences[1:]
    sequel = (msg("See what may follow."), *rest) if len(loss.line) > 1 else special
    if is_mate:
        text = msg(
            "Now {piece.the} on {piece.square} can go to {square}, and then you cannot stop checkmate.",
            piece=attacker,
            square=target,
        )
        return _caution(_WATCH_YOUR_KING, marks, "checkmate", text, *sequel)
    if board.piece_at(reply.to_square) is None:
        text = msg(
            "Now {piece.the} on {piece.square} can go to {square}, and that costs you dearly.",
            piece=attacker,
            square=target,
        )
        return _caution(_CAREFUL, marks, "protection", text, *sequel)
    text = msg(
        "Now {piece.the} on {piece.square} can capture {victim.your} on {victim.square}, and you come out worse.",
        piece=attacker,
        victim=noun(board, reply.to_square),
    )
    is_plain = all(later.to_square == reply.to_square for later in loss.line)
    return _caution(
        _CAREFUL, marks + each(Shape.CIRCLE, reply.to_square), "protection", text, *(special if is_plain else sequel)
    )
