"""Dead positions in words: too few pieces, a wall of pawns, or play that can only end in a draw."""

import chess

from tutor.rules.dead import locked
from tutor.rules.describe import describe_move
from tutor.rules.marks import Explanation, Mark, Shape, each, path
from tutor.rules.pieces import own_rank
from tutor.rules.positions import after
from tutor.rules.reach import Reach, way_through
from tutor.text import Noun, Text, msg, nmsg, noun, squares

_DRAWN = msg("No checkmate is possible, so the game ends at once in a draw.")
_LISTED = 8
"""The most squares that are named one by one."""


def why_dead(board: chess.Board) -> Explanation:
    """The position must be dead, and have a legal move."""
    if board.is_insufficient_material():
        return Explanation((why_insufficient(board),))
    moves = list(board.generate_legal_moves())
    if (found := locked(board)) and not all(after(board, move).is_stalemate() for move in moves):
        return _explain_wall(board, found)
    only = (msg("There is only one legal move."), describe_move(board, moves[0])) if len(moves) == 1 else ()
    return Explanation((*only, _what_follows(board, moves), _DRAWN), (path(moves[0]),) if only else ())


def why_insufficient(board: chess.Board) -> Text:
    if board.occupied == board.kings:
        return msg("Only the two kings are left. No checkmate is possible, so the game ends at once in a draw.")
    if board.knights:
        return msg("A king and one knight can never checkmate a lone king, so the game ends at once in a draw.")
    if chess.popcount(board.bishops) == 1:
        return msg("A king and one bishop can never checkmate a lone king, so the game ends at once in a draw.")
    return msg("The bishops are all on squares of one colour. No checkmate is possible, so the game ends in a draw.")


def why_alive(board: chess.Board) -> Explanation:
    """For someone who took a live position for a dead one."""
    if (found := way_through(board)) is None:
        return Explanation((msg("There is still enough material for a checkmate."),))
    start, *way, victim = found
    text = msg("{piece.Coloured} can still get through, and capture a pawn.", piece=noun(board, start))
    return Explanation((text,), (*each(Shape.DOT, *way), Mark(Shape.CIRCLE, victim)))


def _what_follows(board: chess.Board, moves: list[chess.Move]) -> Text:
    ends = [after(board, move) for move in moves]
    if all(end.is_stalemate() for end in ends):
        return nmsg("It gives stalemate.", "Every legal move gives stalemate.", len(ends))
    if all(end.is_insufficient_material() for end in ends):
        return nmsg(
            "It leaves too few pieces to give mate.", "Every legal move leaves too few pieces to give mate.", len(ends)
        )
    if all(end.is_stalemate() or end.is_insufficient_material() for end in ends):
        return msg("Every legal move gives stalemate or leaves too few pieces to give mate.")
    return msg("However play goes on, neither side can win, even with the other's help.")


def _explain_wall(board: chess.Board, found: Reach) -> Explanation:
    wall = chess.SquareSet(found.fixed & board.pawns)
    if len(wall) < 2:
        opening = msg("No pawn can ever reach the last rank.")
    elif wall == board.pawns and len(wall) > _LISTED:
        opening = msg("The pawns form a **wall**: none of them can ever move or be captured.")
    else:
        opening = msg(
            "The pawns on {squares} form a **wall**: they can never move or be captured.", squares=squares(*wall)
        )
    has_more = board.occupied & ~board.kings & ~board.pawns
    others = (msg("No other piece can change that."),) if has_more else ()
    kings = [_how_far(color, chess.SquareSet(found.of_king(color))) for color in chess.COLORS]
    walks = chess.SquareSet((found.of_king(chess.WHITE) | found.of_king(chess.BLACK)) & ~board.occupied)
    return Explanation((opening, *kings, *others, _DRAWN), each(Shape.LIT, *wall) + each(Shape.DOT, *walks))


def _how_far(color: chess.Color, region: chess.SquareSet) -> Text:
    """The region may be larger than the truth, so it is worded as a bound."""
    king = Noun(chess.Piece(chess.KING, color))
    if len(region) == 1:
        return msg("{piece.Coloured} can never move.", piece=king)
    if len(region) <= _LISTED:
        return msg("{piece.Coloured} can never leave the squares {squares}.", piece=king, squares=squares(*region))
    furthest = max(region, key=lambda square: own_rank(color, square))
    if own_rank(color, furthest) < 8:
        return msg(
            "{piece.Coloured} can never get past rank **{rank}**.", piece=king, rank=chess.square_rank(furthest) + 1
        )
    return msg(
        "{piece.Coloured} can reach {count} squares at most, and cannot be mated on any.", piece=king, count=len(region)
    )
