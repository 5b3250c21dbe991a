"""The state of a position, and why a king that is mated or stalemated cannot move."""

from enum import StrEnum

import chess

from tutor.rules.checks import describe_answer, describe_check
from tutor.rules.dead import is_dead
from tutor.rules.describe import describe_move
from tutor.rules.draws import how_long, how_often
from tutor.rules.king_safety import guards
from tutor.rules.marks import Explanation, Mark, Shape, check_marks, each, path
from tutor.rules.no_mate import why_dead
from tutor.rules.positions import has_both_kings
from tutor.text import Noun, Side, Text, msg, nmsg, noun, pmsg, squares


class Verdict(StrEnum):
    NOTHING = "nothing"
    CHECK = "check"
    MATE = "mate"
    STALEMATE = "stalemate"
    INSUFFICIENT = "insufficient-material"
    DEAD = "dead-position"
    """No mate is possible, although the material would be enough."""
    REPETITION = "repetition"
    FIVEFOLD = "fivefold-repetition"
    FIFTY = "fifty-moves"
    SEVENTY_FIVE = "seventy-five-moves"


KING_STATES = (Verdict.NOTHING, Verdict.CHECK, Verdict.MATE, Verdict.STALEMATE)
DRAWS = tuple(state for state in Verdict if state not in KING_STATES)
"""The draws besides stalemate."""
NO_MATE = (Verdict.INSUFFICIENT, Verdict.DEAD)
"""The Laws call both a dead position."""
AUTOMATIC = (Verdict.MATE, Verdict.STALEMATE, *NO_MATE, Verdict.FIVEFOLD, Verdict.SEVENTY_FIVE)
"""What ends a game without anyone claiming it."""

HAS_A_MOVE = msg("There is a legal move, so the game goes on.")
LABELS = {
    Verdict.NOTHING: pmsg("verdict", "Not in check"),
    Verdict.CHECK: pmsg("verdict", "Check"),
    Verdict.MATE: pmsg("verdict", "Checkmate"),
    Verdict.STALEMATE: pmsg("verdict", "Stalemate"),
    **dict.fromkeys(NO_MATE, pmsg("verdict", "Draw: no mate is possible")),
    Verdict.REPETITION: pmsg("verdict", "Repetition: may claim a draw"),
    Verdict.FIVEFOLD: pmsg("verdict", "Draw: five repetitions"),
    Verdict.FIFTY: pmsg("verdict", "50 moves: may claim a draw"),
    Verdict.SEVENTY_FIVE: pmsg("verdict", "Draw: 75 moves"),
}


def king_state(board: chess.Board) -> Verdict:
    """Which of the `KING_STATES` the side to move is in.

    Endings need both kings: python-chess calls an empty side stalemated, and a lone knight a draw.
    """
    if has_both_kings(board) and not any(board.generate_legal_moves()):
        return Verdict.MATE if board.is_check() else Verdict.STALEMATE
    return Verdict.CHECK if board.is_check() else Verdict.NOTHING


def verdict(board: chess.Board) -> Verdict:
    """The state of the side to move. An automatic ending comes before a draw that can be claimed."""
    state = king_state(board)
    if state not in AUTOMATIC and has_both_kings(board):
        for draw, holds in (
            (Verdict.INSUFFICIENT, board.is_insufficient_material),
            (Verdict.FIVEFOLD, board.is_fivefold_repetition),
            (Verdict.SEVENTY_FIVE, board.is_seventyfive_moves),
            (Verdict.DEAD, lambda: is_dead(board)),
            (Verdict.REPETITION, board.is_repetition),
            (Verdict.FIFTY, board.is_fifty_moves),
        ):
            if holds():
                return draw
    return state


_LIMITS = {
    Verdict.REPETITION: msg("From three times on, the player to move may claim a draw."),
    Verdict.FIVEFOLD: msg("At five times the game ends in a draw, with no need to claim."),
    Verdict.FIFTY: msg("From fifty moves on, the player to move may claim a draw."),
    Verdict.SEVENTY_FIVE: msg("At 75 moves the game ends in a draw, with no need to claim."),
}


def explain(board: chess.Board, state: Verdict | None = None) -> Explanation:
    """Why the position is in that state, by default its `verdict`. Where play goes on, a legal move proves it."""
    state = state or verdict(board)
    if state is Verdict.MATE:
        return explain_mate(board)
    if state is Verdict.STALEMATE:
        return explain_stalemate(board)
    if state in NO_MATE:
        return why_dead(board)
    if state in (Verdict.REPETITION, Verdict.FIVEFOLD):
        return Explanation((*how_often(board), _LIMITS[state]))
    if state in DRAWS:
        return Explanation((how_long(board), _LIMITS[state]))
    move = next(board.generate_legal_moves(), None)
    if state is Verdict.CHECK:
        answer = () if move is None else (msg("There is an answer."), describe_answer(board, move))
        return Explanation((describe_check(board), *answer), check_marks(board) + ((path(move),) if move else ()))
    safe = msg("No piece attacks {piece.coloured}.", piece=Noun(chess.Piece(chess.KING, board.turn)))
    if move is None:
        return Explanation((safe,))
    return Explanation((safe, HAS_A_MOVE, describe_move(board, move)), (path(move),))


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
    return Explanation(tuple(_why_pinned(board, square) for square in pinned), each(Shape.RING, *pinned))


def _why_pinned(board: chess.Board, square: chess.Square) -> Text:
    piece, line = noun(board, square), board.pin_mask(board.turn, square)
    if not any(board.generate_pseudo_legal_moves(chess.BB_SQUARES[square], line)):
        return msg("{piece.The} on {piece.square} cannot move without exposing the king.", piece=piece)
    if line in chess.BB_FILES:
        return msg("{piece.The} on {piece.square} cannot leave its file without exposing the king.", piece=piece)
    if line in chess.BB_RANKS:
        return msg("{piece.The} on {piece.square} cannot leave its rank without exposing the king.", piece=piece)
    return msg("{piece.The} on {piece.square} cannot leave its diagonal without exposing the king.", piece=piece)


def explain_cage(board: chess.Board) -> Explanation:
    """Why each square round the king of the side to move fails him, blaming as few pieces as it can."""
    king = board.king(board.turn)
    assert king is not None
    around = board.attacks(king)
    own = around & board.occupied_co[board.turn]
    guarded = {square: found for square in around - own if (found := guards(board, square))}
    marks = each(Shape.CROSS, *own, *guarded)
    sentences: list[Text] = []
    while guarded:
        suspects = [guard for found in guarded.values() for guard in found]
        guard = max(sorted(set(suspects)), key=suspects.count)
        covered = [square for square, found in guarded.items() if guard in found]
        guarded = {square: found for square, found in guarded.items() if square not in covered}
        piece, held = noun(board, guard), squares(*covered)
        if board.checkers() == chess.BB_SQUARES[guard]:
            sentences.insert(0, msg("That piece also guards {squares}.", squares=held))
        else:
            sentences.append(msg("{piece.The} on {piece.square} guards {squares}.", piece=piece, squares=held))
        # One arrow along a line, to its far end, stands for every square on the way.
        ends = (end for end in covered if not any(end in chess.SquareSet.between(guard, other) for other in covered))
        marks += tuple(Mark(Shape.ATTACK, end, guard) for end in ends)
    if own:
        sentences.append(
            nmsg("His own piece fills {squares}.", "His own pieces fill {squares}.", len(own), squares=squares(*own))
        )
    return Explanation(tuple(sentences), marks)
