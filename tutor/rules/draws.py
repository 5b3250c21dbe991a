"""Draws by repetition, by the fifty-move rule and for lack of material: counting towards them, and claiming them."""

from typing import NamedTuple

import chess

from tutor.text import Text, msg, nmsg


def occurrences(board: chess.Board) -> int:
    """How many times the position has stood on the board, this time included."""
    count = 1
    while board.is_repetition(count + 1):
        count += 1
    return count


def quiet_moves(board: chess.Board) -> int:
    """The moves that each player has made since the last capture or pawn move."""
    return board.halfmove_clock // 2


def why_insufficient(board: chess.Board) -> Text:
    if board.occupied == board.kings:
        return msg("Only the two kings are left. No checkmate is possible, so the game ends at once in a draw.")
    if board.knights:
        return msg("A king and one knight can never checkmate a lone king, so the game ends at once in a draw.")
    if chess.popcount(board.bishops) == 1:
        return msg("A king and one bishop can never checkmate a lone king, so the game ends at once in a draw.")
    return msg("The bishops are all on squares of one colour. No checkmate is possible, so the game ends in a draw.")


class Claim(NamedTuple):
    """The answer to a player who claims a draw."""

    granted: bool
    sentences: tuple[Text, ...]
    by_repetition: bool = False


def claim(board: chess.Board) -> Claim:
    """A claim by the side to move, who may also claim by naming the move that would complete the count."""
    if board.is_repetition(3):
        return Claim(True, (msg("The same position has appeared three times, so your claim makes it a draw."),), True)
    if board.is_fifty_moves():
        text = msg("Each side has made fifty moves with no capture and no pawn move, so your claim makes it a draw.")
        return Claim(True, (text,))
    if board.can_claim_threefold_repetition():
        text = msg(
            "With your next move, a position would appear for the third time. By announcing it, you get the draw."
        )
        return Claim(True, (text,), True)
    if board.can_claim_fifty_moves():
        return Claim(True, (msg("Your next move would complete the fifty moves. By announcing it, you get the draw."),))
    return Claim(False, why_no_draw(board))


def why_no_draw(board: chess.Board) -> tuple[Text, Text]:
    return (
        nmsg(
            "This position has appeared once, and a claim needs three times.",
            "This position has appeared {n} times, and a claim needs three.",
            occurrences(board),
        ),
        msg("The count of moves with no capture and no pawn move is at {count} of 50.", count=quiet_moves(board)),
    )
