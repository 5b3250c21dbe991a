"""What a position is worth at a glance, in hundredths of a pawn, to the side to move."""

from functools import lru_cache

import chess

from tutor.rules.pieces import VALUES, own_rank

WORTH = {piece: 100 * value for piece, value in VALUES.items()}

_RIM = chess.BB_FILE_A | chess.BB_FILE_H | chess.BB_BACKRANKS
_MIDDLE = (chess.BB_FILE_C | chess.BB_FILE_D | chess.BB_FILE_E | chess.BB_FILE_F) & (
    chess.BB_RANK_3 | chess.BB_RANK_4 | chess.BB_RANK_5 | chess.BB_RANK_6
)
_HOME = {chess.WHITE: chess.BB_RANK_1, chess.BLACK: chess.BB_RANK_8}
_FIRST_THREE = {
    chess.WHITE: chess.BB_RANK_1 | chess.BB_RANK_2 | chess.BB_RANK_3,
    chess.BLACK: chess.BB_RANK_8 | chess.BB_RANK_7 | chess.BB_RANK_6,
}
_SHELTER = chess.BB_FILE_B | chess.BB_FILE_C | chess.BB_FILE_G | chess.BB_FILE_H
OFF_CENTRE = [
    min(chess.square_manhattan_distance(square, centre) for centre in chess.SquareSet(chess.BB_CENTER))
    for square in chess.SQUARES
]
_PASSED = (0, 0, 10, 15, 30, 55, 95, 160, 160)
"""By the pawn's own rank."""


def material(board: chess.Board, color: chess.Color) -> int:
    return _officers(board, color) + WORTH[chess.PAWN] * (board.pawns & board.occupied_co[color]).bit_count()


def is_middlegame(board: chess.Board, color: chess.Color) -> bool:
    """Whether that side's king still has reason to hide."""
    return _officers(board, not color) > WORTH[chess.QUEEN] + WORTH[chess.BISHOP]


def full_game(board: chess.Board) -> int:
    """For a position with both kings."""
    return _side(board, board.turn) - _side(board, not board.turn)


def mini_game(board: chess.Board) -> int:
    """For any position. Pawns count for more the further they are, and far more once no pawn can stop them."""
    return _racer(board, board.turn) - _racer(board, not board.turn)


def _officers(board: chess.Board, color: chess.Color) -> int:
    own = board.occupied_co[color]
    return (
        WORTH[chess.KNIGHT] * ((board.knights | board.bishops) & own).bit_count()
        + WORTH[chess.ROOK] * (board.rooks & own).bit_count()
        + WORTH[chess.QUEEN] * (board.queens & own).bit_count()
    )


def _side(board: chess.Board, color: chess.Color) -> int:
    own = board.occupied_co[color]
    pawns, minors, king = board.pawns & own, (board.knights | board.bishops) & own, chess.msb(board.kings & own)
    score = (
        material(board, color)
        + 20 * minors.bit_count()
        + 12 * (minors & _MIDDLE).bit_count()
        - 18 * (minors & _HOME[color]).bit_count()
        - 18 * (board.knights & own & _RIM).bit_count()
    )
    for rook in chess.scan_reversed(board.rooks & own):
        score += 0 if pawns & chess.BB_FILES[rook & 7] else 15
    passed, _, _ = _pawns(pawns, board.pawns ^ pawns, color)
    if is_middlegame(board, color):
        score += passed // 2 + 20 * (pawns & chess.BB_CENTER).bit_count() + 4 * (pawns & _MIDDLE).bit_count()
        score += (25 if chess.BB_SQUARES[king] & _SHELTER else 0) - 30 * min(own_rank(color, king) - 1, 3)
        return score + 8 * (pawns & chess.BB_KING_ATTACKS[king]).bit_count() - 30
    score += passed + 8 * (pawns & ~_FIRST_THREE[color]).bit_count() - 8 * OFF_CENTRE[king]
    return score + _hunt(board, color, king)


def _hunt(board: chess.Board, color: chess.Color, king: chess.Square) -> int:
    """With pieces enough to mate: the other king belongs on the edge, and ours next to him."""
    if _officers(board, color) - _officers(board, not color) < WORTH[chess.ROOK]:
        return 0
    prey = chess.msb(board.kings & board.occupied_co[not color])
    closeness = 14 - chess.square_manhattan_distance(king, prey)
    # Our own king is let off what he loses by leaving the centre.
    return 12 * OFF_CENTRE[prey] + 10 * closeness + 8 * OFF_CENTRE[king]


@lru_cache(maxsize=512)
def _pawns(own: chess.Bitboard, others: chess.Bitboard, color: chess.Color) -> tuple[int, int, int]:
    """What the passed pawns add, the rank of the furthest of them, and how far all the pawns have come.

    The positions of one search have few formations among them.
    """
    guarded = others | (others & ~chess.BB_FILE_A) >> 1 | (others & ~chess.BB_FILE_H) << 1
    for shift in (8, 16, 32):
        guarded |= guarded >> shift if color == chess.WHITE else guarded << shift
    ahead_of_them = guarded >> 8 if color == chess.WHITE else guarded << 8
    bonus = leader = advance = 0
    for pawn in chess.scan_reversed(own):
        rank = own_rank(color, pawn)
        advance += rank * rank
        if not ahead_of_them & chess.BB_SQUARES[pawn]:
            bonus, leader = bonus + _PASSED[rank], max(leader, rank)
    return bonus, leader, advance


def _racer(board: chess.Board, color: chess.Color) -> int:
    own = board.occupied_co[color]
    _, leader, advance = _pawns(board.pawns & own, board.pawns & ~own, color)
    score = material(board, color) + 10 * (own & ~board.pawns & _MIDDLE).bit_count() + advance
    is_unopposed = not board.occupied_co[not color] & ~board.pawns
    score += _PASSED[leader] * (6 if is_unopposed else 1)
    for king in chess.scan_reversed(board.kings & own):
        score -= 8 * OFF_CENTRE[king]
    return score
