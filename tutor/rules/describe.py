"""Legal moves in words."""

import chess

from tutor.rules.castling import one_spelling
from tutor.rules.checks import describe_answer
from tutor.rules.pieces import HOW_IT_MOVES, victim_square
from tutor.text import Text, kind, msg, noun, squares


def describe_move(board: chess.Board, move: chess.Move) -> Text:
    """What a legal move does."""
    move = one_spelling(board, move)
    mover, target = noun(board, move.from_square), squares(move.to_square)
    if board.is_castling(move):
        rook = (move.from_square + move.to_square) // 2
        return msg("The king castles to {square}, and the rook lands on {rook}.", square=target, rook=squares(rook))
    if board.is_en_passant(move):
        return msg(
            "The pawn lands on {square} and takes the pawn on {victim} en passant.",
            square=target,
            victim=squares(victim_square(board, move)),
        )
    if move.promotion is not None and board.is_capture(move):
        return msg(
            "The pawn captures {victim.the} on {victim.square} and becomes {piece.a}.",
            victim=noun(board, move.to_square),
            piece=kind(move.promotion),
        )
    if move.promotion is not None:
        return msg("The pawn reaches {square} and becomes {piece.a}.", square=target, piece=kind(move.promotion))
    if board.is_capture(move):
        return msg(
            "{piece.Coloured} captures {victim.the} on {victim.square}.",
            piece=mover,
            victim=noun(board, move.to_square),
        )
    return msg("{piece.Coloured} goes from {piece.square} to {square}.", piece=mover, square=target)


def why_legal(board: chess.Board, move: chess.Move) -> tuple[Text, ...]:
    """The rule that allows a legal move, for someone who thought it forbidden. The first sentence can stand alone."""
    if board.is_castling(move):
        return (
            msg("King and rook have not moved, and the king's way is clear and safe."),
            msg("No enemy piece attacks the king, the square that he crosses or the square where he lands."),
        )
    if board.is_en_passant(move):
        return (msg("The enemy pawn has just gone two squares, so it may be taken en passant."),)
    if move.promotion is not None:
        rule = (
            msg("The pawn may become a queen, rook, bishop or knight."),
            msg("It does not matter which pieces have been captured."),
        )
        if board.is_check():
            return describe_answer(board, move), *rule
        return (*rule, describe_move(board, move)) if board.is_capture(move) else rule
    mover = noun(board, move.from_square)
    piece = mover.piece.piece_type
    if piece == chess.KING and board.is_capture(move):
        return (msg("Nothing defends {victim.the}, so the king may capture.", victim=noun(board, move.to_square)),)
    if piece == chess.KING:
        return (msg("The king may go there: no enemy piece attacks that square."),)
    is_pinned = board.is_pinned(board.turn, move.from_square)
    if board.is_capture(move) and (is_pinned or move.to_square in board.checkers()):
        return (msg("The piece captures the attacker, so its king stays safe."),)
    if board.is_check():
        return (msg("The piece comes between its king and the attacker, so the king is safe."),)
    if is_pinned:
        return (msg("The piece stays between its king and the attacker, so the king is safe."),)
    if piece == chess.KNIGHT:
        return msg("The knight may go there: it makes an L, and jumps over any piece."), HOW_IT_MOVES[piece]
    if piece != chess.PAWN:
        return msg("{piece.The} may go there: nothing stands in the way.", piece=mover), HOW_IT_MOVES[piece]
    if board.is_capture(move):
        return (msg("That is how a pawn captures: one step diagonally forward."),)
    if abs(move.to_square - move.from_square) == 16:
        return (msg("From its starting square, a pawn may go two squares if both are empty."),)
    return (msg("The pawn may step ahead, since that square is empty."),)
