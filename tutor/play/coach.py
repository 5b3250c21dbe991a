"""The coach: it names special moves, praises a good capture, and stops a move that throws something away."""

from collections.abc import Container
from contextlib import suppress
from typing import NamedTuple

import chess

from tutor.course.activity import Feedback, Tone
from tutor.course.goals.weighing import told
from tutor.course.solver.budget import LimitReachedError
from tutor.course.solver.material import MATE, Exchange, taken
from tutor.course.solver.sequences import PLIES, Foresight
from tutor.play import gifts, runners
from tutor.play.gifts import SERIOUS, WARY_NODES
from tutor.play.minigames import MiniGame
from tutor.rules.briefs import brief_loss, brief_special
from tutor.rules.describe import describe_move
from tutor.rules.endings import explain_stalemate
from tutor.rules.marks import Mark, Shape, attack, each
from tutor.rules.positions import after, passed
from tutor.text import Text, msg, noun, squares

_CAREFUL = msg("Careful!")
_GOOD_CAPTURE = msg("Good capture!")
_WATCH_YOUR_KING = msg("Watch your king!")
_WATCH_THAT_PAWN = msg("Watch that pawn!")
_NODES = 30_000
"""For one move. Where they run out the coach keeps quiet, rather than guess."""


class Caution(NamedTuple):
    feedback: Feedback
    marks: tuple[Mark, ...]
    """For the position after the move."""
    better: chess.Move
    gift: chess.Square | None = None
    """Where the free piece stands, if that is what it asks about."""


def objection(
    board: chess.Board, move: chess.Move, mini: MiniGame | None, asked: Container[chess.Square] = ()
) -> Caution | None:
    """Why the game should stop for a take-back. ``asked`` are the free pieces that have been asked about already."""
    if mini is not None:
        return _lets_a_pawn_win(board, move, mini)
    return caution(board, move) or _missed_gift(board, move, asked)


def praise(board: chess.Board, move: chess.Move) -> Feedback | None:
    if not gifts.is_good_capture(board, move):
        return None
    if not gifts.just_lost(board) and gifts.is_free(board, move):
        text = msg("You captured {victim.a} for free.", victim=noun(board, move.to_square))
    else:
        text = msg("That capture wins more than it costs.")
    return Feedback(Tone.SUCCESS, _GOOD_CAPTURE, (text,))


def mini_praise(board: chess.Board, move: chess.Move) -> Feedback | None:
    """In a mini-game every safe capture is a good one. The sentences take turns as the other side's pieces go."""
    if board.piece_at(move.to_square) is None or gifts.recaptures(board, move):
        return None
    texts = (
        msg("You captured {victim.a} for free.", victim=noun(board, move.to_square)),
        msg("You saw your chance, and took it."),
        msg("And nothing can capture {piece.your} there.", piece=noun(board, move.from_square)),
    )
    return Feedback(Tone.SUCCESS, _GOOD_CAPTURE, (texts[board.occupied_co[not board.turn].bit_count() % len(texts)],))


def pawn_warning(board: chess.Board, mini: MiniGame) -> tuple[Feedback, chess.Square] | None:
    """For the side to move: a pawn that wins unless it is stopped now, as it still can be, and where it stands."""
    run = runners.threatened_run(board, mini)
    if run is None or any(mini.winner(after(board, it)) == board.turn for it in board.legal_moves):
        return None
    if not any(runners.stops(board, it, mini) for it in board.legal_moves):
        return None
    if run.promotion is None and mini.winner(after(passed(board), run)) is not None:
        text = msg("That pawn can capture {piece.your}, and win.", piece=noun(board, run.to_square))
    else:
        text = msg("That pawn is close to winning: can you stop it?")
    return Feedback(Tone.NOTE, _WATCH_THAT_PAWN, (text,)), run.from_square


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
    return Feedback(Tone.NOTE, title, (brief_special(board, move), describe_move(board, move)), rule=rule)


def caution(board: chess.Board, move: chess.Move) -> Caution | None:
    """What is wrong with a legal move, if another would have done clearly better."""
    played = after(board, move)
    others = [other for other in board.legal_moves if other != move]
    if played.is_checkmate():
        return None
    if played.is_stalemate():
        better = next((it for it in others if not after(board, it).is_stalemate()), None)
        if better is None or board.has_insufficient_material(board.turn):
            return None
        sentences, marks = explain_stalemate(played)
        return _caution(msg("Stalemate: that is a draw"), marks, "stalemate", better, *sentences)
    if mate := next((other for other in others if board.gives_checkmate(other)), None):
        text = msg(
            "{piece.Your} could have gone from {piece.square} to {square}, with checkmate.",
            piece=noun(board, mate.from_square),
            square=squares(mate.to_square),
        )
        # The squares alone do not tell one promotion from another.
        which = (describe_move(board, mate),) if mate.promotion else ()
        question = msg("One of your moves would have won the game: can you find it?")
        king = each(Shape.CIRCLE, *board.pieces(chess.KING, played.turn))
        return _caution(msg("You had a checkmate"), king, "checkmate", mate, question, text, *which)
    with suppress(LimitReachedError):
        if found := _loss(board, move, others):
            loss, better = found
            feedback, marks, *_ = _threat(played, loss, better)
            missed = _missed_capture(board, better, loss)
            return Caution(feedback._replace(sentences=(*feedback.sentences, *missed)), marks, better)
    return None


def _missed_gift(board: chess.Board, move: chess.Move, asked: Container[chess.Square]) -> Caution | None:
    if board.gives_checkmate(move) or all(it.to_square in asked for it in gifts.free_captures(board)):
        return None
    gift = next((it for it in gifts.missed_gifts(board, move) if it.to_square not in asked), None)
    if gift is None:
        return None
    question = msg("Did you see that you could capture {victim.the} for free?", victim=noun(board, gift.to_square))
    feedback = Feedback(Tone.NOTE, msg("A free piece"), (question, _instead(board, gift)), rule="capture")
    return Caution(feedback, each(Shape.CIRCLE, gift.to_square), gift, gift.to_square)


def _lets_a_pawn_win(board: chess.Board, move: chess.Move, mini: MiniGame) -> Caution | None:
    if runners.stops(board, move, mini):
        return None
    better = next((it for it in board.legal_moves if runners.stops(board, it, mini)), None)
    run = runners.winning_run(played := after(board, move), mini)
    if better is None or run is None:
        return None
    if run.promotion is None and mini.winner(after(played, run)) is not None:
        text = msg("That pawn can capture {piece.your}, and win.", piece=noun(played, run.to_square))
        marks = attack(run.from_square, run.to_square)
    else:
        text, marks = msg("Now nothing can stop that pawn from winning."), each(Shape.CIRCLE, run.from_square)
    return Caution(Feedback(Tone.MISS, _WATCH_THAT_PAWN, (text,)), marks, better)


def _loss(board: chess.Board, move: chess.Move, others: list[chess.Move]) -> tuple[Exchange, chess.Move] | None:
    """How the move allows mate or loses something serious, and another that would have done clearly better."""
    sight = Foresight(board, _NODES)
    if sight.gains(board, move, 1 - SERIOUS):
        return None
    loss = sight.refutation(board, move, 1 - MATE) or sight.refutation(board, move, 1 - SERIOUS)
    if loss is None or not loss.line:
        return None
    is_mate = loss.gain <= -MATE
    # The reply that is named must stand up to every answer, a quiet one too.
    if not is_mate and not sight.gains(after(board, move), loss.line[0], taken(board, move) + SERIOUS):
        return None
    if not is_mate and _has_counterplay(board, move, loss.line[0]):
        return None
    better = 1 - MATE if is_mate else loss.gain + SERIOUS
    others = sorted(others, key=lambda other: -taken(board, other))
    return next(((loss, other) for other in others if sight.gains(board, other, better)), None)


def _has_counterplay(board: chess.Board, move: chess.Move, reply: chess.Move) -> bool:
    """Whether a quick look further on finds a way for the mover to get level again."""
    played = after(board, move)
    with suppress(LimitReachedError):
        return not Foresight(played, WARY_NODES, wary=True).gains(played, reply, taken(board, move) + 1, PLIES + 2)
    return False


def _missed_capture(board: chess.Board, better: chess.Move, loss: Exchange) -> tuple[Text, ...]:
    """Where the better move takes a piece and leaves the reply as it is, the fault was not to take."""
    is_prize = board.is_capture(better) and taken(board, better) >= SERIOUS
    return (_instead(board, better),) if is_prize and after(board, better).is_legal(loss.line[0]) else ()


def _instead(board: chess.Board, capture: chess.Move) -> Text:
    return msg(
        "Instead, {piece.your} could have captured {victim.the} on {victim.square}.",
        piece=noun(board, capture.from_square),
        victim=noun(board, capture.to_square),
    )


def _caution(title: Text, marks: tuple[Mark, ...], rule: str, better: chess.Move, *sentences: Text) -> Caution:
    return Caution(Feedback(Tone.MISS, title, sentences, rule=rule), marks, better)


def _threat(board: chess.Board, loss: Exchange, better: chess.Move) -> Caution:
    """The marks show the reply, and the reasoning names its squares. If the harm comes later, it tells the sequel."""
    reply = loss.line[0]
    attacker, target = noun(board, reply.from_square), squares(reply.to_square)
    marks = attack(reply.from_square, reply.to_square)
    # The squares alone do not tell what a special move does.
    special = (describe_move(board, reply),) if remark(board, reply) else ()
    if board.gives_checkmate(reply):
        text = msg(
            "Now {piece.the} on {piece.square} can go to {square} and give checkmate.", piece=attacker, square=target
        )
        brief = msg("Now {piece.coloured} can give checkmate.", piece=attacker)
        return _caution(_WATCH_YOUR_KING, marks, "checkmate", better, brief, text, *special)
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
        brief = msg("If {piece.coloured} follows the arrow, you cannot stop checkmate.", piece=attacker)
        return _caution(_WATCH_YOUR_KING, marks, "checkmate", better, brief, text, *sequel)
    if board.piece_at(reply.to_square) is None:
        text = msg(
            "Now {piece.the} on {piece.square} can go to {square}, and that costs you dearly.",
            piece=attacker,
            square=target,
        )
        brief = msg("If {piece.coloured} follows the arrow, that costs you dearly.", piece=attacker)
        return _caution(_CAREFUL, marks, "protection", better, brief, text, *sequel)
    text = msg(
        "Now {piece.the} on {piece.square} can capture {victim.your} on {victim.square}, and you come out worse.",
        piece=attacker,
        victim=noun(board, reply.to_square),
    )
    brief = brief_loss(board, reply)
    is_plain = all(later.to_square == reply.to_square for later in loss.line)
    marks += each(Shape.CIRCLE, reply.to_square)
    return _caution(_CAREFUL, marks, "protection", better, brief, text, *(special if is_plain else sequel))
