"""Positions that look as if they came from a game.

`put` down the pieces that a puzzle or a drill is about, and `dress` the board. The functions that add pieces change
the board that they are given, and raise `UnfitError` if they cannot, unless they return None for that.
"""

import random
from collections.abc import Callable, Iterator
from operator import mul

import chess

from tutor.course.solver.node import SearchNode, attacks
from tutor.practice.haunts import HAUNTS, KING_IN_AN_ENDING, pawn_fit, pawn_room
from tutor.practice.trying import found, need, squares_of
from tutor.rules.pieces import SEVENTH_RANK, VALUES, forward, own_rank

MEN = {1: (4, 6), 2: (7, 9), 3: (10, 12), 4: (13, 16), 5: (17, 20)}
"""The fewest and the most pieces on the board at each level, kings and pawns included."""
OFFICERS = (chess.KNIGHT, chess.BISHOP, chess.ROOK, chess.QUEEN)
SLIDERS = OFFICERS[1:]
KINDS = (chess.PAWN, *OFFICERS)
"""All but the king."""
EDGE = chess.BB_BACKRANKS | chess.BB_FILE_A | chess.BB_FILE_H

_SET = {chess.PAWN: 8, chess.KNIGHT: 2, chess.BISHOP: 2, chess.ROOK: 2, chess.QUEEN: 1, chess.KING: 1}
_LIKELIHOOD = {**_SET, chess.ROOK: 3}
"""Rooks are the last pieces to be exchanged."""
_HALF = {chess.WHITE: (1 << chess.A5) - 1, chess.BLACK: chess.BB_ALL & -(1 << chess.A5)}
_MOST_FAILURES = 5
_MOST_MEN_IN_AN_ENDING = 9


def men(chance: random.Random, level: int) -> int:
    """How many pieces a position of that level is to have."""
    return chance.randint(*MEN[level])


def empty(turn: chess.Color) -> chess.Board:
    board = chess.Board.empty()
    board.turn = turn
    return board


def has_spare(board: chess.Board, piece: chess.Piece) -> bool:
    """Whether a set has one more such piece than the board."""
    return board.pieces_mask(piece.piece_type, piece.color).bit_count() < _SET[piece.piece_type]


def has_room(board: chess.Board, level: int) -> bool:
    """Whether the pieces so far, with both kings, are few enough for the level."""
    return (board.occupied & ~board.kings).bit_count() + 2 <= MEN[level][1]


def spot(
    chance: random.Random,
    board: chess.Board,
    piece: chess.Piece,
    among: chess.Bitboard = chess.BB_ALL,
    *,
    men: int = 32,
) -> chess.Square | None:
    """A likely empty square for one more such piece, or None. ``men`` tells a king whether this is an ending."""
    kind, color = piece.piece_type, piece.color
    among &= ~board.occupied & chess.BB_ALL
    if not among or not has_spare(board, piece):
        return None
    same, haunts = board.pieces_mask(kind, color), HAUNTS[kind]
    if kind == chess.BISHOP and same:
        among &= chess.BB_DARK_SQUARES if same & chess.BB_LIGHT_SQUARES else chess.BB_LIGHT_SQUARES
    elif kind == chess.KING:
        if (rival := board.king(not color)) is not None:
            among &= ~chess.BB_KING_ATTACKS[rival]
        if men <= _MOST_MEN_IN_AN_ENDING and not board.pieces_mask(chess.QUEEN, not color):
            haunts = KING_IN_AN_ENDING
    flip = 0 if color == chess.WHITE else 56
    if kind == chess.PAWN:
        among &= pawn_room(board, color)
    squares = squares_of(among)
    weights = [haunts[square ^ flip] for square in squares]
    if kind == chess.PAWN:
        weights = list(map(mul, weights, pawn_fit(board, color, squares)))
    elif kind == chess.ROOK and (king := board.king(color)) is not None and own_rank(color, king) == 1:
        # A king who has left his square has nearly always castled, so the rook is seldom shut in behind him.
        side = chess.square_file(king) - chess.square_file(chess.E1)
        shut_in = [square for square in squares if square >> 3 == king >> 3 and (square - king) * side > 0]
        weights = [1 if square in shut_in else weight for square, weight in zip(squares, weights, strict=True)]
    return chance.choices(squares, weights)[0] if any(weights) else None


def place(
    chance: random.Random,
    board: chess.Board,
    piece: chess.Piece,
    among: chess.Bitboard = chess.BB_ALL,
    *,
    men: int = 32,
) -> chess.Square | None:
    """Puts the piece on a `spot`, if there is one."""
    square = spot(chance, board, piece, among, men=men)
    if square is not None:
        board.set_piece_at(square, piece)
    return square


def put(
    chance: random.Random,
    board: chess.Board,
    piece: chess.Piece,
    among: chess.Bitboard = chess.BB_ALL,
    *,
    men: int = 32,
) -> chess.Square:
    """As `place`, for a piece that the position cannot do without."""
    return found(place(chance, board, piece, among, men=men))


def aim(
    chance: random.Random,
    board: chess.Board,
    piece: chess.Piece,
    target: chess.Square,
    among: chess.Bitboard = chess.BB_ALL,
) -> chess.Square:
    """Puts the piece where it attacks ``target``."""
    return put(chance, board, piece, among & posts(board, piece, target))


def material(board: chess.Board, color: chess.Color) -> int:
    side, masks = board.occupied_co[color], (board.pawns, board.knights, board.bishops, board.rooks, board.queens)
    return sum([VALUES[kind] * (mask & side).bit_count() for kind, mask in zip(KINDS, masks, strict=True)])


def white_lead(board: chess.Board) -> int:
    return material(board, chess.WHITE) - material(board, chess.BLACK)


def need_no_check(board: chess.Board) -> None:
    need(not board.is_check() and not board.was_into_check())


def about_to_promote(board: chess.Board) -> chess.Bitboard:
    whites, blacks = board.occupied_co[chess.WHITE], board.occupied_co[chess.BLACK]
    return board.pawns & (whites & SEVENTH_RANK[chess.WHITE] | blacks & SEVENTH_RANK[chess.BLACK])


def flights(board: chess.Board) -> chess.Bitboard:
    """The squares to which the king of the side to move can go."""
    return chess.SquareSet(move.to_square for move in board.generate_legal_moves(board.kings)).mask


def is_loose(board: chess.Board, square: chess.Square) -> bool:
    """Whether the piece is attacked while undefended, or by a cheaper piece. For a king: whether he is in check."""
    color, kind = board.color_at(square), board.piece_type_at(square)
    assert color is not None and kind is not None
    attackers = board.attackers_mask(not color, square)
    if not attackers:
        return False
    if kind == chess.KING or not board.attackers_mask(color, square):
        return True
    return any(
        VALUES[board.piece_type_at(attacker) or chess.PAWN] < VALUES[kind]
        for attacker in chess.scan_forward(attackers & ~board.kings)
    )


def loose(board: chess.Board, color: chess.Color) -> chess.Bitboard:
    """The pieces of that side that are loose."""
    node = SearchNode.of(board)
    attacked = (node.passed() if node.turn == color else node).attacked() & node.occupied_co[color]
    return sum(1 << square for square in chess.scan_forward(attacked) if is_loose(node, square))


def is_quiet(board: chess.Board, square: chess.Square) -> bool:
    """Whether the piece is not loose, and attacks nothing that is."""
    targets = board.attacks_mask(square) & board.occupied_co[not board.color_at(square)]
    return not is_loose(board, square) and not any(is_loose(board, target) for target in chess.scan_forward(targets))


def is_aloof(board: chess.Board, square: chess.Square) -> bool:
    """Whether the piece attacks nothing and nothing attacks it. A search tries each capture in every line."""
    enemy = not board.color_at(square)
    return not board.attacks_mask(square) & board.occupied_co[enemy] and not board.attackers_mask(enemy, square)


def dress(
    chance: random.Random,
    board: chess.Board,
    men: int,
    clear: chess.Bitboard,
    holds: Callable[[chess.Board], bool],
    *,
    plain: bool = False,
) -> None:
    """Adds the missing kings, then quiet pieces that even out the material, until the board has about ``men``.

    Nothing is put on ``clear``, and a piece stays only if the board still ``holds``, which should be cheap.
    ``plain`` scenery is pawns in their own half, but for what evens out the material, and touches no enemy.
    """

    def add(piece: chess.Piece, tries: int) -> bool:
        among = ~clear & (_HALF[piece.color] if plain and piece.piece_type == chess.PAWN else chess.BB_ALL)
        for _ in range(tries):
            square = place(chance, board, piece, among, men=men)
            if square is None:
                return False
            if (is_aloof if plain else is_quiet)(board, square) and holds(board):
                return True
            board.remove_piece_at(square)
            among &= ~chess.BB_SQUARES[square]
        return False

    for color in (not board.turn, board.turn):
        need(board.king(color) is not None or add(chess.Piece(chess.KING, color), 12))
    failures = 0
    while failures < _MOST_FAILURES and (room := men - board.occupied.bit_count()) > 0:
        piece = _next_piece(chance, board, 0 if plain else room)
        stand_in = chess.Piece(chess.PAWN, not piece.color if piece.piece_type == chess.PAWN else piece.color)
        if not (add(piece, 6) or add(stand_in, 2)):
            failures += 1


def _next_piece(chance: random.Random, board: chess.Board, room: int) -> chess.Piece:
    """A piece for the side that is behind. Games keep about three pawns for every two other pieces."""
    lead = white_lead(board)
    behind = chess.WHITE if lead < 0 else chess.BLACK
    color = behind if lead else chance.random() < 0.5
    officers = (board.occupied & ~board.pawns & ~board.kings).bit_count()
    spare = [kind for kind in OFFICERS if has_spare(board, chess.Piece(kind, color))]
    if fitting := [kind for kind in spare if abs(lead) >= 3 and VALUES[kind] <= abs(lead) + 1]:
        return chess.Piece(max(fitting, key=lambda kind: VALUES[kind] + chance.random()), color)
    if spare and room >= 2 and officers + 2 <= 0.45 * (board.occupied.bit_count() + room - 2):
        weights = [_LIKELIHOOD[kind] - board.pieces_mask(kind, color).bit_count() for kind in spare]
        return chess.Piece(chance.choices(spare, weights)[0], color)
    pawns = board.pieces_mask(chess.PAWN, color).bit_count() - board.pieces_mask(chess.PAWN, not color).bit_count()
    return chess.Piece(chess.PAWN, color if pawns < 2 else not color)


def is_possible(board: chess.Board) -> bool:
    """Whether the position is valid chess, and some legal move can have led to it."""
    return board.is_valid() and not _has_trapped_bishop(board) and next(last_moves(board), None) is not None


def _has_trapped_bishop(board: chess.Board) -> bool:
    """A bishop cannot have got behind pawns that have never moved, unless it started there."""
    for color, rank, homes in (
        (chess.WHITE, 0, chess.BB_C1 | chess.BB_F1),
        (chess.BLACK, 7, chess.BB_C8 | chess.BB_F8),
    ):
        pawns = board.pieces_mask(chess.PAWN, color)
        for bishop in chess.scan_forward(board.bishops & chess.BB_RANKS[rank]):
            at_home = board.color_at(bishop) == color and homes >> bishop & 1
            if not at_home and not chess.BB_PAWN_ATTACKS[color][bishop] & ~pawns:
                return True
    return False


def last_moves(board: chess.Board) -> Iterator[tuple[chess.Board, chess.Move]]:
    """Valid earlier positions, each with the move that leads here. Only moves that capture nothing are tried."""
    color = not board.turn
    for target in chess.scan_forward(board.occupied_co[color]):
        piece = board.piece_at(target)
        assert piece is not None
        for origin in chess.scan_forward(origins(board, piece, target)):
            before = board.copy(stack=False)
            before.remove_piece_at(target)
            before.set_piece_at(origin, piece)
            before.turn, before.ep_square = color, None
            if before.is_valid():
                yield before, chess.Move(origin, target)


def origins(board: chess.Board, piece: chess.Piece, target: chess.Square) -> chess.Bitboard:
    """The empty squares from which the piece can have come to ``target`` without capturing."""
    if piece.piece_type != chess.PAWN:
        return reach(piece, target, board.occupied) & ~board.occupied
    back, rank = -forward(piece.color), own_rank(piece.color, target)
    one = chess.BB_SQUARES[target + back] & ~board.occupied if rank > 2 else 0
    return one | (chess.BB_SQUARES[target + 2 * back] & ~board.occupied if one and rank == 4 else 0)


def reach(piece: chess.Piece, square: chess.Square, occupied: chess.Bitboard) -> chess.Bitboard:
    """The squares that the piece would attack from ``square``, among pieces on ``occupied``."""
    kind = piece.piece_type
    return chess.BB_PAWN_ATTACKS[piece.color][square] if kind == chess.PAWN else attacks(kind, square, occupied)


def posts(board: chess.Board, piece: chess.Piece, target: chess.Square) -> chess.Bitboard:
    """The squares from which the piece would attack ``target``."""
    return reach(chess.Piece(piece.piece_type, not piece.color), target, board.occupied)
