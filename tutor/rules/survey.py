"""What there is to say of a position to someone who asks what it is. It gives no advice."""

from collections.abc import Iterator

import chess

from tutor.rules.checks import describe_check
from tutor.rules.draws import claim
from tutor.rules.endings import LABELS, Verdict, explain, verdict
from tutor.rules.marks import Explanation, Shape, check_marks, each
from tutor.rules.pieces import victim_square
from tutor.text import Side, Text, msg, nmsg, pmsg, squares


def name_of(state: Verdict) -> Text:
    return pmsg("verdict", "The game goes on") if state is Verdict.NOTHING else LABELS[state]


def survey(board: chess.Board) -> Explanation:
    """The verdict, the special moves and any claim, in words. The board must have both kings."""
    state, side = verdict(board), Side(board.turn)
    if state is Verdict.NOTHING:
        sentences = [msg("{side.The} is not in check, and has a legal move.", side=side)]
    elif state is Verdict.CHECK:
        sentences = [describe_check(board), msg("There is a way out, so it is not checkmate.")]
    else:
        check = (describe_check(board),) if board.is_check() and state in (Verdict.REPETITION, Verdict.FIFTY) else ()
        why = explain(board, state)
        return Explanation((*check, *why.sentences), why.marks or check_marks(board))
    sentences += _special_moves(board)
    if (claimed := claim(board)).granted:
        sentences += claimed.sentences
    victims = {victim_square(board, move) for move in board.generate_legal_ep()}
    return Explanation(tuple(sentences), check_marks(board) + each(Shape.CIRCLE, *victims))


def _special_moves(board: chess.Board) -> Iterator[Text]:
    """The special moves that are legal now, which the pieces alone do not show or a beginner overlooks."""
    side = Side(board.turn)
    if move := next(board.generate_legal_ep(), None):
        yield msg(
            "The pawn on {square} may be captured **en passant**, on this move only.",
            square=squares(victim_square(board, move)),
        )
    wings = {board.is_kingside_castling(move) for move in board.generate_castling_moves()}
    if len(wings) == 2:
        yield msg("{side.The} may **castle** on either side.", side=side)
    elif True in wings:
        yield msg("{side.The} may **castle short**.", side=side)
    elif wings:
        yield msg("{side.The} may **castle long**.", side=side)
    if pawns := sorted({move.from_square for move in board.generate_legal_moves(board.pawns) if move.promotion}):
        yield nmsg(
            "The pawn on {squares} may **promote**.",
            "The pawns on {squares} may **promote**.",
            len(pawns),
            squares=squares(*pawns),
        )
