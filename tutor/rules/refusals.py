"""Why an attempt is not a legal move, and which lesson teaches that.

Where several reasons are true, whose piece it is comes first, then its shape, its path, what
stands on the target, and the king's safety.
"""

import chess

from tutor.rules import castling, king_safety, pawns
from tutor.rules.marks import Refusal, Shape, each
from tutor.rules.pieces import HOW_IN_FULL, in_the_way, open_board_reach
from tutor.rules.reasons import Reason
from tutor.text import Side, msg, noun, squares

_LESSONS = {
    "board": (Reason.EMPTY_SQUARE, Reason.NOT_YOUR_TURN),
    "pawn": (Reason.PAWN_DIRECTION, Reason.PAWN_BLOCKED, Reason.PAWN_DOUBLE_STEP, Reason.PAWN_NOTHING_TO_CAPTURE),
    "king": (Reason.KING_CAPTURE, Reason.KING_INTO_CHECK, Reason.KING_TAKES_DEFENDED, Reason.KINGS_ADJACENT),
    "check": (Reason.STILL_IN_CHECK,),
    "escape-check": (Reason.DOUBLE_CHECK,),
    "pin": (Reason.PINNED,),
    "castling": tuple(reason for reason in Reason if reason.startswith("castle-")),
    "promotion": (Reason.PROMOTION_PIECE,),
    "en-passant": (Reason.EN_PASSANT_UNAVAILABLE, Reason.EN_PASSANT_EXPOSES_KING),
}


def refuse(board: chess.Board, move: chess.Move, *, special_moves: bool = True) -> Refusal | None:
    """Why ``move`` is not legal, or None if it is. The board is left as it was.

    The moves on the board's stack make some sentences more exact. Without ``special_moves``, no
    sentence speaks of castling or en passant, for a learner who has not met them. Capturing the
    king is always refused, even in an impossible position where python-chess would allow it.
    """
    if board.is_legal(move) and board.piece_type_at(move.to_square) != chess.KING:
        return None
    refusal = refuse_touch(board, move.from_square)
    if refusal is not None:
        return refusal
    if special_moves and castling.is_attempt(board, move):
        refusal = castling.refuse(board, move)
    elif board.piece_type_at(move.from_square) == chess.PAWN:
        refusal = pawns.refuse_step(board, move, special_moves) or _refuse_landing(board, move)
    else:
        refusal = castling.refuse_rook_first(board, move) if special_moves else None
        refusal = refusal or _refuse_path(board, move, special_moves) or _refuse_landing(board, move)
    return refusal or pawns.refuse_promotion(board, move)


def refuse_touch(board: chess.Board, square: chess.Square) -> Refusal | None:
    """Why no move can start from ``square``, or None if it holds a piece of the side to move."""
    color = board.color_at(square)
    if color is None:
        text = msg("There is no piece on {square}. Start with one of your pieces.", square=squares(square))
        return Refusal(Reason.EMPTY_SQUARE, text, each(Shape.RING, square))
    if color != board.turn:
        text = msg(
            "{piece.The} on {piece.square} belongs to the other side. Now {side.the} is to move.",
            piece=noun(board, square),
            side=Side(board.turn),
        )
        return Refusal(Reason.NOT_YOUR_TURN, text, each(Shape.RING, square))
    return None


def lesson_for(reason: Reason, moved: chess.PieceType | None) -> str:
    """The id of the lesson under which a mistake is filed. Shape, path and landing go to the piece that ``moved``."""
    if reason in (Reason.WRONG_SHAPE, Reason.PATH_BLOCKED, Reason.OWN_PIECE) and moved is not None:
        return chess.piece_name(moved)
    return next(lesson for lesson, reasons in _LESSONS.items() if reason in reasons)


def lesson_of(refusal: Refusal, moved: chess.PieceType | None) -> str:
    """Like `lesson_for`, but a refusal that draws the special move that was meant goes to that move's lesson."""
    if refusal.shows_what_was_meant:
        return "en-passant" if moved == chess.PAWN else "castling"
    return lesson_for(refusal.reason, moved)


def _refuse_path(board: chess.Board, move: chess.Move, special_moves: bool) -> Refusal | None:
    origin, target = move.from_square, move.to_square
    mover = noun(board, origin)
    if target not in open_board_reach(mover.piece, origin):
        reach = (legal.to_square for legal in board.generate_legal_moves(chess.BB_SQUARES[origin]))
        marks = each(Shape.CROSS, target) + each(Shape.DOT, *reach)
        text = HOW_IN_FULL[mover.piece.piece_type]
        overshoots = mover.piece.piece_type == chess.KING and origin == castling.king_home(board.turn) == target + 3
        if special_moves and overshoots and board.has_queenside_castling_rights(board.turn):
            text = msg("The king moves one square, or exactly two when he castles, even on the long side.")
        return Refusal(Reason.WRONG_SHAPE, text, marks)
    if blockers := in_the_way(board, origin, target):
        text = msg(
            "{blocker.The} on {blocker.square} is in the way, and {piece.the} cannot jump over pieces.",
            blocker=noun(board, blockers[0]),
            piece=mover,
        )
        return Refusal(Reason.PATH_BLOCKED, text, each(Shape.RING, blockers[0]) + each(Shape.CROSS, target))
    return None


def _refuse_landing(board: chess.Board, move: chess.Move) -> Refusal | None:
    target = move.to_square
    marks = each(Shape.RING, target) + each(Shape.CROSS, target)
    if board.color_at(target) == board.turn:
        text = msg(
            "{piece.Your} is already on {piece.square}. A square holds one piece, and you never capture your own.",
            piece=noun(board, target),
        )
        return Refusal(Reason.OWN_PIECE, text, marks)
    if board.piece_type_at(target) == chess.KING:
        text = msg(
            "The king on {square} cannot be captured. You win by attacking him so that he has no defence.",
            square=squares(target),
        )
        return Refusal(Reason.KING_CAPTURE, text, marks)
    return king_safety.refuse(board, move)
