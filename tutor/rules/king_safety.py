"""Refusals of a move that would leave the mover's own king attacked.

The king's own steps are worded without "check", because he is taught before it.
"""

import chess

from tutor.rules.marks import Refusal, Shape, attack, each
from tutor.rules.pieces import victim_square
from tutor.rules.positions import after
from tutor.rules.reasons import Reason
from tutor.text import msg, noun, squares


def guards(board: chess.Board, square: chess.Square) -> list[chess.Square]:
    """The enemy pieces that would attack the king of the side to move on ``square``, nearest first."""
    without_king = board.occupied & ~(board.kings & board.occupied_co[board.turn])
    attackers = board.attackers(not board.turn, square, without_king)
    return sorted(attackers, key=lambda attacker: chess.square_distance(attacker, square))


def refuse(board: chess.Board, move: chess.Move) -> Refusal | None:
    """``move`` must be right in shape, path and target."""
    king = board.king(board.turn)
    if king is None:
        return None
    if move.from_square == king:
        return _refuse_king_step(board, move.to_square)
    attackers = after(board, chess.Move(move.from_square, move.to_square)).attackers(not board.turn, king)
    if not attackers:
        return None
    checkers = list(board.checkers())
    if len(checkers) > 1:
        text = msg(
            "This is a double check, from {first.the} on {first.square} and {second.the} on {second.square}. "
            "Only a king move answers both.",
            first=noun(board, checkers[0]),
            second=noun(board, checkers[1]),
        )
        return Refusal(Reason.DOUBLE_CHECK, text, attack(checkers[0], king) + attack(checkers[1], king))
    culprit = checkers[0] if checkers and checkers[0] in attackers else min(attackers)
    attacker = noun(board, culprit)
    marks = attack(culprit, king) + each(Shape.CROSS, move.to_square)
    if culprit in checkers:
        if board.piece_type_at(culprit) == chess.KNIGHT:
            text = msg(
                "Your king is in check from the knight on {square}, and that move does not save him. "
                "A knight's check cannot be blocked.",
                square=squares(culprit),
            )
        else:
            text = msg(
                "Your king is in check from {attacker.the} on {attacker.square}, and that move does not save him. "
                "A check must be answered at once.",
                attacker=attacker,
            )
        return Refusal(Reason.STILL_IN_CHECK, text, marks)
    if board.is_en_passant(move) and move.to_square in board.pin(board.turn, move.from_square):
        text = msg(
            "Taking en passant would clear {square}, and then {attacker.the} on {attacker.square} would attack your "
            "king.",
            square=squares(victim_square(board, move)),
            attacker=attacker,
        )
        return Refusal(Reason.EN_PASSANT_EXPOSES_KING, text, marks)
    text = msg(
        "{piece.Your} on {piece.square} shields your king from {attacker.the} on {attacker.square}. "
        "No move may leave your own king under attack.",
        piece=noun(board, move.from_square),
        attacker=attacker,
    )
    return Refusal(Reason.PINNED, text, marks)


def _refuse_king_step(board: chess.Board, target: chess.Square) -> Refusal | None:
    attackers = guards(board, target)
    if not attackers:
        return None
    other_king = board.king(not board.turn)
    culprit = other_king if other_king is not None and other_king in attackers else attackers[0]
    attacker, square = noun(board, culprit), squares(target)
    marks = attack(culprit, target) + each(Shape.CROSS, target)
    behind_the_king = target not in board.attacks(culprit)
    still_in_line = msg(
        "On {square} your king would still be on the line {attacker.of} on {attacker.square}. "
        "Stepping back along that line does not save him.",
        attacker=attacker,
        square=square,
    )
    if board.piece_at(target) is not None:
        text = msg(
            "{defender.The} on {defender.square} defends {piece.the} on {piece.square}. "
            "The king captures only undefended pieces.",
            defender=attacker,
            piece=noun(board, target),
        )
        return Refusal(Reason.KING_TAKES_DEFENDED, still_in_line if behind_the_king else text, marks)
    if culprit == other_king:
        text = msg(
            "On {square} your king would touch the king on {other}. The two kings never touch, not even at a corner.",
            square=square,
            other=squares(culprit),
        )
        return Refusal(Reason.KINGS_ADJACENT, text, marks)
    text = msg(
        "{attacker.The} on {attacker.square} attacks {square}. The king never steps onto an attacked square.",
        attacker=attacker,
        square=square,
    )
    return Refusal(Reason.KING_INTO_CHECK, still_in_line if behind_the_king else text, marks)
