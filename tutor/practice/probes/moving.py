"""Probes of how the pieces other than the king move. The boards have no kings, and White is to move."""

import random

import chess

from tutor.course.goals.marking import MarkMoves
from tutor.course.goals.telling import Captures
from tutor.course.lesson import Step
from tutor.practice import scenery
from tutor.practice.drills.staging import black, mask, white
from tutor.practice.trying import need, pick_square
from tutor.rules.ideas.moving import knight_ways
from tutor.rules.pieces import open_board_mask

_MOST_MARKS = 7
_MOST_MARKS_OF_A_QUEEN = 8
_MOST_PAWNS = {chess.ROOK: 4, chess.BISHOP: 3, chess.QUEEN: 5}
_LONGEST_WAY = 3
_MIDDLE = chess.BB_RANK_3 | chess.BB_RANK_4 | chess.BB_RANK_5 | chess.BB_RANK_6
_PAWN_SQUARES = {chess.WHITE: _MIDDLE | chess.BB_RANK_2, chess.BLACK: _MIDDLE | chess.BB_RANK_7}
"""A pawn that is about to promote would draw the eye."""
_KNOWN_OFFICERS = (chess.KNIGHT, chess.BISHOP, chess.ROOK)


def marking(board: chess.Board, origin: chess.Square, *, fewest: int = 1, special_moves: bool = False) -> Step:
    """Asks for the moves of a piece, which must be few enough for none to be overlooked."""
    goal = MarkMoves(origin)
    step = Step("", board, chess.WHITE, goal, dots=False, special_moves=special_moves)
    most = _MOST_MARKS_OF_A_QUEEN if board.queens & mask(origin) else _MOST_MARKS
    need(fewest <= len(goal.wanted(step)) <= most)
    return step


def _alone(chance: random.Random, kind: chess.PieceType, among: chess.Bitboard) -> tuple[chess.Board, chess.Square]:
    board, origin = scenery.empty(chess.WHITE), pick_square(chance, among)
    board.set_piece_at(origin, white(kind))
    return board, origin


def _add_pawn(chance: random.Random, board: chess.Board, color: chess.Color, among: chess.Bitboard) -> None:
    square = pick_square(chance, among & _PAWN_SQUARES[color] & ~board.occupied)
    board.set_piece_at(square, chess.Piece(chess.PAWN, color))


def _add_any_pawn(chance: random.Random, board: chess.Board, among: chess.Bitboard) -> None:
    _add_pawn(chance, board, chance.choice(chess.COLORS), among)


def _need_no_other_capture(board: chess.Board, origin: chess.Square) -> None:
    need(not any(board.generate_legal_captures(chess.BB_ALL & ~mask(origin))))


def _rays(kind: chess.PieceType, origin: chess.Square) -> list[list[chess.Square]]:
    """Each of a slider's ways to the edge, from the nearest square on."""
    reach = open_board_mask(kind, origin)
    squares = sorted(chess.scan_forward(reach), key=lambda it: chess.square_distance(origin, it))
    return [
        [it for it in squares if mask(first) & (chess.between(origin, it) | mask(it))]
        for first in chess.scan_forward(reach & chess.BB_KING_ATTACKS[origin])
    ]


def slider(kind: chess.PieceType, chance: random.Random) -> Step:
    """Pawns cut the long ways short. One of each side has an empty square behind it, to tempt a jump."""
    board, origin = _alone(chance, kind, chess.BB_ALL)
    rays = [ray for ray in _rays(kind, origin) if len(ray) > chance.randint(1, _LONGEST_WAY)]
    need(2 <= len(rays) <= _MOST_PAWNS[kind])
    chance.shuffle(rays)
    for number, ray in enumerate(rays):
        _add_pawn(chance, board, number % 2 == 0, mask(*ray[:-1][:_LONGEST_WAY]))
    _need_no_other_capture(board, origin)
    # The moves of a king, or for the queen those of a rook or a bishop, must not pass for the answer.
    targets = board.attacks_mask(origin) & ~board.occupied_co[chess.WHITE]
    straight = open_board_mask(chess.ROOK, origin)
    need(targets & ~chess.BB_KING_ATTACKS[origin])
    need(kind != chess.QUEEN or (targets & straight and targets & ~straight))
    return marking(board, origin, fewest=4)


def knight_moves(chance: random.Random) -> Step:
    """Pawns crowd the knight, and leave free the squares where it lands."""
    board, origin = _alone(chance, chess.KNIGHT, chess.BB_ALL)
    target, ring = pick_square(chance, board.attacks_mask(origin)), chess.BB_KING_ATTACKS[origin]
    for way in knight_ways(chess.Move(origin, target)):
        _add_any_pawn(chance, board, way & ring & chess.BB_KING_ATTACKS[target])
    for _ in range(chance.randint(1, 2)):
        _add_any_pawn(chance, board, ring)
    _need_no_other_capture(board, origin)
    return marking(board, origin, fewest=3)


def knight_captures(chance: random.Random) -> Step:
    """One or two enemies stand under the arrow, and half of the time there is one at its end."""
    board, origin = _alone(chance, chess.KNIGHT, chess.BB_ALL)
    move = chess.Move(origin, pick_square(chance, board.attacks_mask(origin) & _PAWN_SQUARES[chess.BLACK]))
    way = knight_ways(move)[0]
    for _ in range(chance.randint(1, 2)):
        _add_pawn(chance, board, chess.BLACK, way)
    _add_pawn(chance, board, chess.WHITE, ~chess.BB_KING_ATTACKS[origin] & ~board.attacks_mask(origin) & ~way)
    if chance.random() < 0.5:
        _add_pawn(chance, board, chess.BLACK, mask(move.to_square))
    return Step("", board, chess.WHITE, Captures(move), dots=False, special_moves=False)


def _add_enemy(
    chance: random.Random, board: chess.Board, among: chess.Bitboard, kinds: tuple[chess.PieceType, ...]
) -> None:
    board.set_piece_at(pick_square(chance, among & ~board.occupied), black(chance.choice(kinds)))


def _add_prey(chance: random.Random, board: chess.Board, among: chess.Bitboard) -> None:
    _add_enemy(chance, board, among, (chess.PAWN, *_KNOWN_OFFICERS))


def _among_comrades(chance: random.Random, board: chess.Board, origin: chess.Square, count: int) -> Step:
    """Pawns that have plainly moved are added, away from the one that is asked about."""
    near = chess.BB_KING_ATTACKS[origin] | chess.BB_KING_ATTACKS[origin + 8] | chess.BB_FILES[chess.square_file(origin)]
    for _ in range(count):
        scenery.put(chance, board, white(chess.PAWN), (chess.BB_RANK_4 | chess.BB_RANK_5) & ~near)
    _need_no_other_capture(board, origin)
    return marking(board, origin)


def pawn_at_home(chance: random.Random) -> Step:
    """The way ahead is free. One diagonal has an enemy, and the other is empty."""
    board, origin = _alone(chance, chess.PAWN, chess.BB_RANK_2 & ~scenery.EDGE)
    _add_prey(chance, board, board.attacks_mask(origin))
    return _among_comrades(chance, board, origin, 2)


def pawn_blocked(chance: random.Random) -> Step:
    board, origin = _alone(chance, chess.PAWN, chess.BB_RANK_2)
    _add_prey(chance, board, mask(origin + 8))
    _add_prey(chance, board, board.attacks_mask(origin))
    return _among_comrades(chance, board, origin, 1)


def pawn_on_its_way(chance: random.Random) -> Step:
    """Enemies stand beside it and diagonally behind. Neither is a pawn, which would suggest en passant."""
    board, origin = _alone(chance, chess.PAWN, (chess.BB_RANK_3 | chess.BB_RANK_4) & ~scenery.EDGE)
    _add_enemy(chance, board, mask(origin - 1, origin + 1), _KNOWN_OFFICERS)
    _add_enemy(chance, board, mask(origin - 7, origin - 9), _KNOWN_OFFICERS)
    if chance.random() < 0.5:
        _add_enemy(chance, board, board.attacks_mask(origin), (chess.PAWN,))
    return _among_comrades(chance, board, origin, 1)
