"""Wrong ways for the pieces to move."""

import chess

from tutor.rules.ideas.variant import Variant, also
from tutor.rules.pieces import forward, open_board_mask, own_rank

_SLIDERS = (chess.BISHOP, chess.ROOK, chess.QUEEN)


def jumps(kind: chess.PieceType) -> Variant:
    return also([kind], lambda board, origin: open_board_mask(kind, origin))


def moves_like(kind: chess.PieceType, other: chess.PieceType) -> Variant:
    return also([kind], lambda board, origin: _reach(board, other, origin))


def _reach(board: chess.Board, kind: chess.PieceType, origin: chess.Square) -> chess.Bitboard:
    targets = chess.scan_forward(open_board_mask(kind, origin))
    return chess.SquareSet(it for it in targets if not chess.between(origin, it) & board.occupied).mask


def _round_a_corner(board: chess.Board, origin: chess.Square) -> chess.Bitboard:
    kind, targets = board.piece_type_at(origin) or chess.ROOK, chess.BB_EMPTY
    for corner in chess.scan_forward(board.attacks_mask(origin) & ~board.occupied):
        targets |= _reach(board, kind, corner)
    return targets


def _leaps(*legs: tuple[int, int]) -> Variant:
    """The knight also goes that many squares one way, and that many the other."""

    def reach(board: chess.Board, origin: chess.Square) -> chess.Bitboard:
        return chess.SquareSet(it for it in chess.SQUARES if _legs(origin, it) in legs).mask

    return also([chess.KNIGHT], reach)


def _legs(origin: chess.Square, target: chess.Square) -> tuple[int, int]:
    files = abs(chess.square_file(origin) - chess.square_file(target))
    ranks = abs(chess.square_rank(origin) - chess.square_rank(target))
    return max(files, ranks), min(files, ranks)


def knight_ways(move: chess.Move) -> list[chess.Bitboard]:
    """The squares that each of the two Ls passes over, the one with its long leg first coming first."""
    origin, target = move.from_square, move.to_square
    ends = (origin, target), (target, origin)
    corners = [chess.square(chess.square_file(one), chess.square_rank(other)) for one, other in ends]
    corners.sort(key=lambda it: -_legs(origin, it)[0])
    return [chess.between(origin, it) | chess.BB_SQUARES[it] | chess.between(it, target) for it in corners]


def _is_a(board: chess.Board, move: chess.Move, kind: chess.PieceType) -> bool:
    return board.piece_type_at(move.from_square) == kind


def _goes_back(board: chess.Board, move: chess.Move) -> bool:
    return own_rank(board.turn, move.to_square) < own_rank(board.turn, move.from_square)


def _knight_is_stopped(board: chess.Board, move: chess.Move) -> bool:
    return _is_a(board, move, chess.KNIGHT) and all(way & board.occupied for way in knight_ways(move))


def _jumped(board: chess.Board, move: chess.Move) -> chess.Bitboard:
    if not _is_a(board, move, chess.KNIGHT):
        return chess.BB_EMPTY
    long_first, short_first = (way & board.occupied_co[not board.turn] & ~board.kings for way in knight_ways(move))
    return long_first or short_first


def _ahead(board: chess.Board, origin: chess.Square, steps: int = 1) -> chess.Bitboard:
    target = origin + steps * forward(board.turn)
    return chess.BB_SQUARES[target] if target in range(64) else chess.BB_EMPTY


def _not_ahead(board: chess.Board, origin: chess.Square) -> chess.Bitboard:
    return chess.BB_KING_ATTACKS[origin] & ~_ahead(board, origin) & ~board.attacks_mask(origin)


def _two_ahead(board: chess.Board, origin: chess.Square, *, over_a_piece: bool) -> chess.Bitboard:
    is_blocked, is_at_home = bool(_ahead(board, origin) & board.occupied), own_rank(board.turn, origin) == 2
    applies = is_blocked and is_at_home if over_a_piece else not is_blocked
    return _ahead(board, origin, 2) & ~board.occupied if applies else chess.BB_EMPTY


def _is_late_double_step(board: chess.Board, move: chess.Move) -> bool:
    has_begun = board.occupied_co[board.turn] != chess.BaseBoard().occupied_co[board.turn]
    return _is_a(board, move, chess.PAWN) and abs(move.to_square - move.from_square) == 16 and has_begun


LANDS_ON_OWN = also((chess.KNIGHT, *_SLIDERS, chess.KING), chess.Board.attacks_mask, onto_own=True)
MUST_CAPTURE = Variant(bans=lambda board, move: not board.is_capture(move) and any(board.generate_legal_captures()))
TURNS_A_CORNER = also(_SLIDERS, _round_a_corner)
NEVER_BACK = Variant(bans=_goes_back)

KNIGHT_IS_BLOCKED = Variant(bans=_knight_is_stopped)
KNIGHT_TAKES_JUMPED = Variant(takes=_jumped)
KNIGHT_TWO_IN_LINE = _leaps((2, 0), (2, 2))
KNIGHT_THREE_AND_ONE = _leaps((3, 1))

PAWN_TAKES_AHEAD = also([chess.PAWN], lambda board, origin: _ahead(board, origin) & board.occupied)
PAWN_STEPS_ASLANT = also([chess.PAWN], lambda board, origin: board.attacks_mask(origin) & ~board.occupied)
PAWN_NEVER_TAKES = Variant(bans=lambda board, move: _is_a(board, move, chess.PAWN) and board.is_capture(move))
PAWN_GOES_BACK = also([chess.PAWN], lambda board, origin: _not_ahead(board, origin) & ~board.occupied)
PAWN_TAKES_BACK = also([chess.PAWN], lambda board, origin: _not_ahead(board, origin) & board.occupied)
PAWN_ALWAYS_TWO = also([chess.PAWN], lambda board, origin: _two_ahead(board, origin, over_a_piece=False))
PAWN_TWO_AT_FIRST = Variant(bans=_is_late_double_step)
PAWN_JUMPS = also([chess.PAWN], lambda board, origin: _two_ahead(board, origin, over_a_piece=True))
