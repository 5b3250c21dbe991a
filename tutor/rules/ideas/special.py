"""Wrong ideas about castling, promotion, en passant and the start of a game."""

from collections.abc import Callable, Iterator
from enum import Enum, auto

import chess

from tutor.rules.castling import castling_move, king_home
from tutor.rules.ideas.variant import Variant, also, history
from tutor.rules.pieces import forward, home_squares, own_rank
from tutor.rules.positions import passed


class Ban(Enum):
    """What forbids castling."""

    KING_MOVED = auto()
    ROOK_MOVED = auto()
    PIECE_BETWEEN = auto()
    IN_CHECK = auto()
    THROUGH_CHECK = auto()
    INTO_CHECK = auto()


def castles_despite(ban: Ban) -> Variant:
    def adds(board: chess.Board, origin: chess.Square) -> Iterator[chess.Move]:
        if origin == king_home(board.turn) == board.king(board.turn):
            for move in (castling_move(board.turn, short=short) for short in (True, False)):
                has_rook = board.piece_at(_corner(move)) == chess.Piece(chess.ROOK, board.turn)
                if has_rook and all(ban in it for it in _bans(board, move)):
                    yield move

    return Variant(adds)


def _corner(move: chess.Move) -> chess.Square:
    return move.from_square + (3 if move.to_square > move.from_square else -4)


def _bans(board: chess.Board, move: chess.Move) -> Iterator[set[Ban]]:
    """Each thing that forbids it. Where the moves shown do not tell who has moved, it may be either."""
    king, corner = move.from_square, _corner(move)
    if not board.clean_castling_rights() & chess.BB_SQUARES[corner]:
        arrivals = {it.to_square for it in board.move_stack if it}
        moved = [{ban} for square, ban in ((king, Ban.KING_MOVED), (corner, Ban.ROOK_MOVED)) if square in arrivals]
        unknown = {Ban.ROOK_MOVED} if board.has_castling_rights(board.turn) else {Ban.KING_MOVED, Ban.ROOK_MOVED}
        yield from moved or [unknown]
    if chess.between(king, corner) & board.occupied:
        yield {Ban.PIECE_BETWEEN}
    squares = {Ban.IN_CHECK: king, Ban.THROUGH_CHECK: (king + move.to_square) // 2, Ban.INTO_CHECK: move.to_square}
    yield from ({ban} for ban, square in squares.items() if board.is_attacked_by(not board.turn, square))


def _no_castling(scare: Callable[[chess.Board, chess.Move], bool]) -> Variant:
    return Variant(bans=lambda board, move: board.is_castling(move) and scare(board, move))


def _is_long(board: chess.Board, move: chess.Move) -> bool:
    return move.to_square < move.from_square


def _crossing_is_attacked(board: chess.Board, move: chess.Move) -> bool:
    return _is_long(board, move) and board.is_attacked_by(not board.turn, _corner(move) + 1)


def _was_checked(board: chess.Board, move: chess.Move) -> bool:
    return any(then.turn == board.turn and then.is_check() for then, _ in history(board))


def _one_square_further(board: chess.Board, origin: chess.Square) -> Iterator[chess.Move]:
    moves = board.generate_castling_moves(chess.BB_SQUARES[origin])
    return (chess.Move(origin, move.to_square - 1) for move in moves if _is_long(board, move))


def promotes_to(kind: chess.PieceType | None) -> Variant:
    def adds(board: chess.Board, origin: chess.Square) -> Iterator[chess.Move]:
        moves = board.generate_legal_moves(chess.BB_SQUARES[origin] & board.pawns, chess.BB_BACKRANKS)
        return (chess.Move(origin, move.to_square, kind) for move in moves if move.promotion)

    return Variant(adds)


def _needs_a_second_set(board: chess.Board, move: chess.Move) -> bool:
    if move.promotion is None:
        return False
    return len(board.pieces(move.promotion, board.turn)) >= len(home_squares(chess.Piece(move.promotion, board.turn)))


def _in_passing(
    takers: tuple[chess.PieceType, ...], victims: tuple[chess.PieceType, ...], steps: int, *, at_once: bool = True
) -> Variant:
    """An enemy that has come to the taker's side by so many steps down its file is taken on the square behind it."""

    def reach(board: chess.Board, origin: chess.Square) -> chess.Bitboard:
        if own_rank(board.turn, origin) != 5:
            return chess.BB_EMPTY
        targets, ahead = chess.BB_EMPTY, forward(board.turn)
        beside = chess.BB_KING_ATTACKS[origin] & chess.BB_RANKS[chess.square_rank(origin)]
        for victim in chess.scan_forward(beside & board.occupied_co[not board.turn]):
            arrival, shown = chess.Move(victim + steps * ahead, victim), [it for it in board.move_stack if it]
            # With no move of that piece in view, nothing says that it did not come so, some time ago.
            is_untold = not at_once and all(it.to_square != victim for it in shown)
            if board.piece_type_at(victim) in victims and (is_untold or arrival in (shown[-1:] if at_once else shown)):
                targets |= chess.BB_SQUARES[victim + ahead] & ~board.occupied
        return targets

    return also(takers, reach)


def _changed_places(piece: chess.Piece) -> chess.SquareSet:
    kind = {chess.KING: chess.QUEEN, chess.QUEEN: chess.KING}.get(piece.piece_type, piece.piece_type)
    return home_squares(chess.Piece(kind, piece.color))


def _first_moves_of_black(board: chess.Board, origin: chess.Square) -> Iterator[chess.Move]:
    if board.turn == chess.WHITE and board.piece_count() == 32 and board.board_fen() == chess.STARTING_BOARD_FEN:
        yield from passed(board).generate_legal_moves(chess.BB_SQUARES[origin])


_PAWN, _OTHERS = (chess.PAWN,), (chess.KNIGHT, chess.BISHOP, chess.ROOK, chess.QUEEN, chess.KING)

ROOK_ATTACKED = _no_castling(lambda board, move: board.is_attacked_by(not board.turn, _corner(move)))
B_FILE_ATTACKED = _no_castling(_crossing_is_attacked)
CHECKED_EARLIER = _no_castling(_was_checked)
KING_TO_B_FILE = _no_castling(_is_long)._replace(adds=_one_square_further)

ONLY_A_QUEEN = Variant(bans=lambda board, move: move.promotion not in (None, chess.QUEEN))
ONLY_A_CAPTURED_PIECE = Variant(bans=_needs_a_second_set)

NO_EN_PASSANT = Variant(bans=chess.Board.is_en_passant)
EN_PASSANT_LATER = _in_passing(_PAWN, _PAWN, 2, at_once=False)
EN_PASSANT_AFTER_ONE_STEP = _in_passing(_PAWN, _PAWN, 1)
EN_PASSANT_BY_ANY = _in_passing(_OTHERS, _PAWN, 2)
EN_PASSANT_OF_ANY = _in_passing(_PAWN, _OTHERS[:-1], 2)
MUST_TAKE_EN_PASSANT = Variant(bans=lambda board, move: board.has_legal_en_passant() and not board.is_en_passant(move))

DARK_CORNER = Variant(is_turned=True)
KING_AND_QUEEN_CHANGED = Variant(homes=_changed_places)
BLACK_STARTS = Variant(_first_moves_of_black)
