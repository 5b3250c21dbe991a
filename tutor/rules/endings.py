"""The state of a position, and why a king that is mated or stalemated cannot move."""

from enum import StrEnum
from typing import NamedTuple

import chess

from tutor.rules.checks import describe_check
from tutor.rules.king_safety import guards
from tutor.rules.marks import Mark, Shape, check_marks, each
from tutor.rules.positions import has_both_kings
from tutor.text import Side, Text, msg, nmsg, noun, pmsg, squares


class Verdict(StrEnum):
    NOTHING = "nothing"
    CHECK = "check"
    MATE = "mate"
    STALEMATE = "stalemate"


NAMES = {
    Verdict.NOTHING: pmsg("verdict", "Not in check"),
    Verdict.CHECK: pmsg("verdict", "Check"),
    Verdict.MATE: pmsg("verdict", "Checkmate"),
    Verdict.STALEMATE: pmsg("verdict", "Stalemate"),
}


class Explanation(NamedTuple):
    sentences: tuple[Text, ...]
    marks: tuple[Mark, ...] = ()


def verdict(board: chess.Board) -> Verdict:
    """The state of the side to move. Endings need both kings: python-chess calls an empty side stalemated."""
    if has_both_kings(board) and not any(board.generate_legal_moves()):
        return Verdict.MATE if board.is_check() else Verdict.STALEMATE
    return Verdict.CHECK if board.is_check() else Verdict.NOTHING


def explain_mate(board: chess.Board) -> Explanation:
    cage, (checker, *others) = explain_cage(board), board.checkers()
    king = board.king(board.turn)
    assert king is not None
    pins = _explain_pins(board, chess.BB_EMPTY if others else chess.between(king, checker) | chess.BB_SQUARES[checker])
    closing = pins.sentences
    if others and board.occupied_co[board.turn] & ~board.kings:
        closing = (msg("No capture or block answers two checks at once."),)
    elif not closing and board.occupied_co[board.turn] & ~board.kings:
        closing = (msg("No piece can capture the attacker or block."),)
    return Explanation((describe_check(board), *cage.sentences, *closing), check_marks(board) + cage.marks + pins.marks)


def explain_stalemate(board: chess.Board) -> Explanation:
    cage, pins = explain_cage(board), _explain_pins(board, chess.BB_ALL)
    opening = msg("{side.The} has no legal move, and the king is not in check.", side=Side(board.turn))
    stuck = chess.SquareSet(board.occupied_co[board.turn] & ~board.kings)
    closing = (msg("No other piece can move."),) if len(stuck) > len(pins.sentences) else ()
    marks = cage.marks + pins.marks + each(Shape.RING, *stuck)
    return Explanation((opening, *cage.sentences, *pins.sentences, *closing), marks)


def _explain_pins(board: chess.Board, targets: chess.Bitboard) -> Explanation:
    """For a side with no legal move: the pieces that only seem able to reach the targets."""
    moves = board.generate_pseudo_legal_moves(chess.BB_ALL & ~board.kings, targets)
    pinned = sorted({move.from_square for move in moves if board.is_pinned(board.turn, move.from_square)})
    sentences = (
        msg("{piece.The} on {piece.square} cannot move without exposing the king.", piece=noun(board, square))
        for square in pinned
    )
    return Explanation(tuple(sentences), each(Shape.RING, *pinned))


def explain_cage(board: chess.Board) -> Explanation:
    """Why each square round the king of the side to move fails him, blaming as few pieces as it can."""
    king = board.king(board.turn)
    assert king is not None
    around = board.attacks(king)
    own = around & board.occupied_co[board.turn]
    guarded = {square: found for square in around - own if (found := guards(board, square))}
    marks = each(Shape.CROSS, *own, *guarded)
    sentences = []
    while guarded:
        suspects = [guard for found in guarded.values() for guard in found]
        guard = max(sorted(set(suspects)), key=suspects.count)
        covered = [square for square, found in guarded.items() if guard in found]
        guarded = {square: found for square, found in guarded.items() if square not in covered}
        sentences.append(
            msg("{piece.The} on {piece.square} guards {squares}.", piece=noun(board, guard), squares=squares(*covered))
        )
        # One arrow along a line, to its far end, stands for every square on the way.
        ends = (end for end in covered if not any(end in chess.SquareSet.between(guard, other) for other in covered))
        marks += tuple(Mark(Shape.ATTACK, end, guard) for end in ends)
    if own:
        sentences.append(
            nmsg("His own piece fills {squares}.", "His own pieces fill {squares}.", len(own), squares=squares(*own))
        )
    return Explanation(tuple(sentences), marks)
