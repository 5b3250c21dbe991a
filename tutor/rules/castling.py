"""Castling: what counts as trying it, and why it is refused.

It is diagnosed on its own, because python-chess does not find a forbidden castling even pseudo-legal.
"""

import chess

from tutor.rules.king_safety import guards
from tutor.rules.marks import Refusal, Shape, attack, each, path
from tutor.rules.pieces import in_the_way
from tutor.rules.reasons import Reason
from tutor.text import Text, msg, noun, squares


def king_home(color: chess.Color) -> chess.Square:
    return chess.E1 if color == chess.WHITE else chess.E8


def castling_move(color: chess.Color, *, short: bool) -> chess.Move:
    home = king_home(color)
    return chess.Move(home, home + 2 if short else home - 2)


def is_attempt(board: chess.Board, move: chess.Move) -> bool:
    """Whether the king goes from home two squares along his rank, or onto his own rook in its corner."""
    home = king_home(board.turn)
    if move.from_square != home or board.king(board.turn) != home:
        return False
    onto_rook = board.piece_at(move.to_square) == chess.Piece(chess.ROOK, board.turn)
    return move.to_square in (home - 2, home + 2) or (onto_rook and move.to_square in (home - 4, home + 3))


def one_spelling(board: chess.Board, move: chess.Move) -> chess.Move:
    """The move, with castling as the king's two squares: python-chess finds e1h1 legal but unequal to e1g1."""
    if is_attempt(board, move) and move.promotion is None:
        return castling_move(board.turn, short=move.to_square > move.from_square)
    return move


def refuse(board: chess.Board, move: chess.Move) -> Refusal | None:
    """``move`` must be an attempt to castle."""
    king = move.from_square
    corner, crossed, landing = (
        (king + 3, king + 1, king + 2) if move.to_square > king else (king - 4, king - 1, king - 2)
    )
    forbidden = each(Shape.CROSS, landing)
    if board.piece_at(corner) != chess.Piece(chess.ROOK, board.turn):
        text = msg(
            "The king goes two squares only when he castles, and for that he needs your rook on {square}.",
            square=squares(corner),
        )
        return Refusal(Reason.CASTLE_NO_ROOK, text, each(Shape.RING, corner) + forbidden)
    if not board.clean_castling_rights() & chess.BB_SQUARES[corner]:
        text, moved = _who_moved(board, king, corner)
        return Refusal(Reason.CASTLE_RIGHT_LOST, text, each(Shape.RING, *moved) + forbidden)
    if blockers := in_the_way(board, king, corner):
        text = msg(
            "{blocker.The} on {blocker.square} is in the way. To castle, every square between king and rook must be "
            "empty.",
            blocker=noun(board, blockers[0]),
        )
        return Refusal(Reason.CASTLE_BLOCKED, text, each(Shape.RING, *blockers) + forbidden)
    if attackers := guards(board, king):
        text = msg(
            "Your king is in check from {attacker.the} on {attacker.square}. You may not castle out of check.",
            attacker=noun(board, attackers[0]),
        )
        return Refusal(Reason.CASTLE_IN_CHECK, text, attack(attackers[0], king) + forbidden)
    if attackers := guards(board, crossed):
        text = msg(
            "The king would cross {square}, and {attacker.the} on {attacker.square} attacks that square. "
            "In castling he may not cross an attacked square.",
            square=squares(crossed),
            attacker=noun(board, attackers[0]),
        )
        return Refusal(Reason.CASTLE_THROUGH_CHECK, text, attack(attackers[0], crossed) + each(Shape.CROSS, crossed))
    if attackers := guards(board, landing):
        text = msg(
            "The king would land on {square}, and {attacker.the} on {attacker.square} attacks that square. "
            "You may not castle into check.",
            square=squares(landing),
            attacker=noun(board, attackers[0]),
        )
        return Refusal(Reason.CASTLE_INTO_CHECK, text, attack(attackers[0], landing) + forbidden)
    return None


def refuse_rook_first(board: chess.Board, move: chess.Move) -> Refusal | None:
    """For a rook that may castle, and is taken onto its king or just over him."""
    king, corner, target = king_home(board.turn), move.from_square, move.to_square
    meant = castling_move(board.turn, short=corner > king)
    beyond = king - 1 if corner > king else king + 1
    if target not in (king, beyond) or not any(board.generate_castling_moves(to_mask=chess.BB_SQUARES[corner])):
        return None
    text = msg(
        "The rook cannot land on its king or jump over him. To castle, move the king first, to {square}, and the rook "
        "follows.",
        square=squares(meant.to_square),
    )
    marks = (*each(Shape.RING, king), *each(Shape.CROSS, target), path(meant))
    return Refusal(Reason.OWN_PIECE if target == king else Reason.PATH_BLOCKED, text, marks)


def _who_moved(board: chess.Board, king: chess.Square, corner: chess.Square) -> tuple[Text, tuple[chess.Square, ...]]:
    arrivals = {move.to_square for move in board.move_stack if move}
    rook = squares(corner)
    if king in arrivals:
        return msg("Your king has already moved. Even back on his square, he can never castle in this game."), (king,)
    # A right that is left on the other side shows that the king has not moved.
    if corner in arrivals or board.has_castling_rights(board.turn):
        text = msg("The rook on {square} has already moved. You can never castle with it in this game.", square=rook)
        return text, (corner,)
    text = msg(
        "Your king or the rook on {square} has already moved, so you can no longer castle on this side.", square=rook
    )
    return text, (king, corner)
