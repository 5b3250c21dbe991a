"""Where each piece tends to stand in a game, as weights by square."""

import chess

from tutor.rules.pieces import own_rank


def _heat(diagram: str, base: int = 2) -> tuple[int, ...]:
    """Weights by square from a diagram as White sees it. Each digit is ``base`` times the one before."""
    return tuple(base ** int(digit) // base for rank in reversed(diagram.split()) for digit in rank)


HAUNTS = {
    chess.PAWN: _heat("00000000 11111111 22222222 44455444 66677666 77667677 88755898 00000000"),
    chess.KNIGHT: _heat("11111111 12222221 13444431 25566552 45677654 45866864 13477431 15233351"),
    chess.BISHOP: _heat("11111111 22222222 23333334 36455463 44755744 46577654 37577573 12722721"),
    chess.ROOK: _heat("33333333 55555555 33333333 33333333 33444433 33444443 33555533 86888857"),
    chess.QUEEN: _heat("22222222 33333333 33333333 44444445 54555555 36566653 23777532 22475321"),
    chess.KING: _heat("00000000 00000000 11111111 11111111 22222233 33333455 55556677 67766798", 3),
}
KING_IN_AN_ENDING = _heat("11111111 11111111 22222222 33444433 45566554 45666665 45566776 45555675")


def pawn_room(board: chess.Board, color: chess.Color) -> chess.Bitboard:
    """Where one more pawn may stand. At most one file has two, and not before there are three."""
    own, enemy = board.pieces_mask(chess.PAWN, color), board.pieces_mask(chess.PAWN, not color)
    taken = _files(own)
    is_doubled = 8 * own.bit_count() > taken.bit_count()
    shut = taken if is_doubled or own.bit_count() < 3 else taken & (chess.BB_FILE_A | chess.BB_FILE_H)
    # Pawns that have passed each other on a file need captures to explain them.
    for ranks in (8, 16, 32):
        enemy |= enemy << ranks if color == chess.WHITE else enemy >> ranks
    return ~shut & ~enemy


def pawn_fit(board: chess.Board, color: chess.Color, squares: list[chess.Square]) -> list[int]:
    """Their weights. Pawns stand side by side, before their king and opposite the enemy's, and seldom doubled."""
    own, king = board.pieces_mask(chess.PAWN, color), board.king(color)
    shelter = 0 if king is None or own_rank(color, king) > 2 else chess.BB_KING_ATTACKS[king] & ~chess.BB_BACKRANKS
    shelter |= shelter << 8 if color == chess.WHITE else shelter >> 8
    doubled, opposite = _files(own), _files(board.pawns ^ own)
    return [
        (1 if doubled >> square & 1 else 150 if opposite >> square & 1 else 40)
        * (3 if chess.BB_KING_ATTACKS[square] & own else 1)
        * (6 if shelter >> square & 1 else 1)
        for square in squares
    ]


def _files(pieces: chess.Bitboard) -> chess.Bitboard:
    """The whole of each file that one of them stands on."""
    for ranks in (8, 16, 32):
        pieces |= pieces >> ranks
    return (pieces & chess.BB_RANK_1) * chess.BB_FILE_A
