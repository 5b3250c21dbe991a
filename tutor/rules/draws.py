"""Draws by repetition and by the fifty-move rule: counting towards them, and claiming them."""

from typing import NamedTuple

import chess

from tutor.rules.positions import after, plies_in_position
from tutor.text import Side, Text, msg, nmsg

_GRANTED = msg("So your claim makes it a draw.")


def occurrences(board: chess.Board) -> int:
    """How many times the position has stood on the board, this time included."""
    return len(plies_in_position(board))


def quiet_moves(board: chess.Board) -> int:
    """The moves that each player has made since the last capture or pawn move."""
    return board.halfmove_clock // 2


def how_long(board: chess.Board) -> Text:
    return msg("Each side has made {count} moves with no capture and no pawn move.", count=quiet_moves(board))


def how_often(board: chess.Board) -> tuple[Text, Text]:
    return msg("The same position has appeared {count} times.", count=occurrences(board)), when_it_stood(board)


def when_it_stood(board: chess.Board, *, this_time: bool = True) -> Text:
    """The moves, numbered as on a score sheet, after which a repeated position stood on the board."""
    lengths = plies_in_position(board)
    if not this_time:
        lengths.pop()
    first_ply = board.ply() - len(board.move_stack)
    *most, last = (str((first_ply + length + 1) // 2) for length in lengths if length)
    moves = msg("{most} and {last}", most=", ".join(most), last=last) if most else last
    side = Side(not board.turn)
    if lengths[0]:
        return msg("That position stood after moves {moves} {side.of}.", moves=moves, side=side)
    return nmsg(
        "That position stood at the start, and after move {moves} {side.of}.",
        "That position stood at the start, and after moves {moves} {side.of}.",
        len(most) + 1,
        moves=moves,
        side=side,
    )


class Claim(NamedTuple):
    """The answer to a player who claims a draw."""

    granted: bool
    sentences: tuple[Text, ...]
    by_repetition: bool = False
    move: chess.Move | None = None
    """The move that completes the count, if the claim rests on one that can be played."""


def claim(board: chess.Board) -> Claim:
    """A claim by the side to move, who may also claim by naming the move that would complete the count."""
    if board.is_repetition(3):
        return Claim(True, (*how_often(board), _GRANTED), True)
    if board.is_fifty_moves():
        return Claim(True, (how_long(board), _GRANTED))
    if board.can_claim_threefold_repetition():
        text = msg("You get the draw by announcing the move that brings a position for the third time.")
        for move in board.generate_legal_moves():
            if (then := after(board, move)).is_repetition(3):
                return Claim(True, (text, when_it_stood(then, this_time=False)), True, move)
    if board.can_claim_fifty_moves():
        text = msg("You get the draw by announcing the move that completes the fifty moves.")
        quiet = [move for move in board.generate_legal_moves() if not board.is_zeroing(move)]
        # A move that would mate or stalemate may be announced too (FIDE 9.3), but is not to be played.
        return Claim(True, (text,), move=next((move for move in quiet if after(board, move).is_fifty_moves()), None))
    repeated, counted = why_no_draw(board)
    is_count_nearer = quiet_moves(board) / 50 > occurrences(board) / 3
    return Claim(False, (counted, repeated) if is_count_nearer else (repeated, counted))


def why_no_draw(board: chess.Board) -> tuple[Text, Text]:
    return (
        nmsg(
            "This position has appeared once, and a claim needs three times.",
            "This position has appeared {n} times, and a claim needs three.",
            occurrences(board),
        ),
        msg("The count of moves with no capture and no pawn move is at {count} of 50.", count=quiet_moves(board)),
    )
