"""Kings with nowhere to go, built square by square, since chance almost never places one.

The pieces' puzzles hem in a king who is in check, and give up the draft at a misfit. These also serve for stalemate.
"""

import random

import chess

from tutor.practice import scenery
from tutor.practice.drills.staging import mask
from tutor.practice.trying import found, need, pick_square

_GUARDS = (chess.KING, chess.PAWN, *scenery.OFFICERS)
_MOST_ADDED = 5
_LARGEST_LEAD = 14


def king_square(board: chess.Board) -> chess.Square:
    """Where the king of the side to move stands."""
    return found(board.king(board.turn))


def close_in(chance: random.Random, board: chess.Board, *, walls: bool, ending: bool, left: int = 0) -> None:
    """Takes all but ``left`` flights from the king of the side to move, and neither gives nor blocks a check.

    With ``walls``, his own pieces may fill some. In an ``ending``, the other king may guard some.
    """
    king, checkers = king_square(board), board.checkers_mask()
    lines = chess.BB_EMPTY
    for checker in chess.scan_forward(checkers):
        lines |= chess.between(king, checker)
    for _ in range(_MOST_ADDED):
        free = scenery.flights(board)
        if free.bit_count() <= left:
            break
        target = pick_square(chance, free)
        if walls and not mask(target) & (board.occupied | lines) and chance.random() < 0.5:
            kinds = (chess.ROOK, chess.ROOK, chess.BISHOP) if mask(target) & chess.BB_BACKRANKS else (chess.PAWN,)
            scenery.place(chance, board, chess.Piece(chance.choice(kinds), board.turn), mask(target))
        else:
            _guard(chance, board, target, ~lines & ~chess.BB_KING_ATTACKS[king], ending)
    need(scenery.flights(board).bit_count() == left and board.checkers_mask() == checkers)
    need(not board.was_into_check())


def _guard(
    chance: random.Random, board: chess.Board, target: chess.Square, among: chess.Bitboard, ending: bool
) -> None:
    """Of a few enemy pieces that would guard ``target``, adds the one that guards most flights."""
    offers, free = [], scenery.flights(board)
    for kind in chance.sample(_GUARDS, 4):
        piece = chess.Piece(kind, not board.turn)
        posts = scenery.posts(board, piece, target) & ~scenery.posts(board, piece, king_square(board)) & among
        if kind == chess.KING:
            # The scenery would keep him at home, but in an ending he joins the hunt.
            is_wanted = ending and board.king(piece.color) is None and posts & ~board.occupied
            square = pick_square(chance, posts & ~board.occupied) if is_wanted else None
        else:
            square = scenery.spot(chance, board, piece, posts)
        if square is not None:
            offers.append(((scenery.reach(piece, square, board.occupied) & free).bit_count(), square, piece))
    if offers:
        _, square, piece = max(offers, key=lambda offer: offer[0])
        board.set_piece_at(square, piece)


def fits(board: chess.Board, level: int) -> bool:
    """Whether the level has room for the pieces so far, and no side has an absurd lead."""
    return scenery.has_room(board, level) and abs(scenery.white_lead(board)) <= _LARGEST_LEAD
