"""Refusals that only a pawn meets."""

import chess

from tutor.rules.marks import Refusal, Shape, each, path
from tutor.rules.pieces import HOW_IN_FULL, forward, own_rank
from tutor.rules.reasons import Reason
from tutor.text import Text, msg, noun, squares


def refuse_step(board: chess.Board, move: chess.Move, special_moves: bool) -> Refusal | None:
    """Faults in the shape and path of a pawn's move."""
    origin, target = move.from_square, move.to_square
    ahead = own_rank(board.turn, target) - own_rank(board.turn, origin)
    aside = abs(chess.square_file(target) - chess.square_file(origin))
    reach = dict.fromkeys(legal.to_square for legal in board.generate_legal_moves(chess.BB_SQUARES[origin]))
    marks = each(Shape.CROSS, target) + each(Shape.DOT, *reach)
    if ahead <= 0:
        skipped = chess.Move(origin, target + forward(board.turn))
        if special_moves and skipped in board.generate_legal_ep():
            text = msg(
                "You may take the pawn on {victim} en passant, but your pawn lands on {square}, the square that it "
                "skipped.",
                victim=squares(target),
                square=squares(skipped.to_square),
            )
            return Refusal(Reason.PAWN_DIRECTION, text, (*each(Shape.CROSS, target), path(skipped)))
        text = (
            msg("A pawn never moves back or sideways. White's pawns go towards rank 8.")
            if board.turn == chess.WHITE
            else msg("A pawn never moves back or sideways. Black's pawns go towards rank 1.")
        )
        return Refusal(Reason.PAWN_DIRECTION, text, marks)
    if (ahead, aside) == (1, 1):
        if board.piece_at(target) is not None or (target == board.ep_square and board.has_pseudo_legal_en_passant()):
            return None
        beside = target - forward(board.turn)
        if special_moves and board.piece_at(beside) == chess.Piece(chess.PAWN, not board.turn):
            text = _why_no_en_passant(board, beside)
            return Refusal(Reason.EN_PASSANT_UNAVAILABLE, text, each(Shape.RING, beside) + each(Shape.CROSS, target))
        text = msg(
            "A pawn goes diagonally only to capture, and there is nothing to capture on {square}.",
            square=squares(target),
        )
        return Refusal(Reason.PAWN_NOTHING_TO_CAPTURE, text, marks)
    if aside or ahead > 2:
        return Refusal(Reason.WRONG_SHAPE, HOW_IN_FULL[chess.PAWN], marks)
    if ahead == 2 and own_rank(board.turn, origin) != 2:
        text = msg(
            "A pawn may go two squares only from its starting square. The pawn on {square} has already left it.",
            square=squares(origin),
        )
        return Refusal(Reason.PAWN_DOUBLE_STEP, text, each(Shape.RING, origin) + marks)
    for square in (origin + forward(board.turn), target):
        if board.piece_at(square) is not None:
            text = msg(
                "{blocker.The} on {blocker.square} blocks the way. A pawn neither jumps nor captures straight ahead.",
                blocker=noun(board, square),
            )
            return Refusal(Reason.PAWN_BLOCKED, text, each(Shape.RING, square) + each(Shape.CROSS, target))
    return None


def _why_no_en_passant(board: chess.Board, victim: chess.Square) -> Text:
    pawn = squares(victim)
    if own_rank(board.turn, victim) != 5:
        return msg(
            "The pawn on {square} cannot be taken en passant. To do that, your pawn must stand on rank {rank}.",
            square=pawn,
            rank=5 if board.turn == chess.WHITE else 4,
        )
    arrival = next((move for move in reversed(board.move_stack) if move and move.to_square == victim), None)
    if arrival is None and not board.move_stack:
        return msg(
            "The pawn on {square} can be taken en passant only right after it goes two squares, and it has not just "
            "done so.",
            square=pawn,
        )
    if arrival is None:
        return msg(
            "The pawn on {square} did not make the last move. En passant is allowed only right after a double step.",
            square=pawn,
        )
    if abs(arrival.from_square - victim) == 16:
        return msg(
            "It is too late to take the pawn on {square} en passant. That is allowed only right after its double step.",
            square=pawn,
        )
    if chess.square_file(arrival.from_square) != chess.square_file(victim):
        return msg(
            "The pawn reached {square} by a capture. En passant is allowed only against a double step.", square=pawn
        )
    return msg(
        "The pawn reached {square} with a step of one square. En passant is allowed only against a double step.",
        square=pawn,
    )


def reaches_last_rank(board: chess.Board, move: chess.Move) -> bool:
    return board.piece_type_at(move.from_square) == chess.PAWN and own_rank(board.turn, move.to_square) == 8


def refuse_promotion(board: chess.Board, move: chess.Move) -> Refusal:
    """The refusal of a move whose only fault is the piece that it names, or fails to name."""
    target = squares(move.to_square)
    if not reaches_last_rank(board, move):
        text = msg("Only a pawn that reaches the last rank is promoted. Move to {square} without that.", square=target)
    elif move.promotion == chess.KING:
        text = msg("A pawn never becomes a king. On {square}, choose a queen, rook, bishop or knight.", square=target)
    else:
        text = msg("On {square} the pawn cannot stay a pawn. Choose a queen, rook, bishop or knight.", square=target)
    return Refusal(Reason.PROMOTION_PIECE, text, each(Shape.RING, move.to_square))
