"""What the upper levels know about mating a king that has nothing left."""

import chess

from tutor.course.solver.endgames import distance_to_mate, room_of
from tutor.play.opponent.scoring import OFF_CENTRE, material
from tutor.rules.pieces import forward, own_rank

_NEVER = 20
"""More moves than any mate in the tables takes."""


def faces_bare_king(board: chess.Board) -> bool:
    return board.occupied_co[not board.turn].bit_count() == 1


def progress(board: chess.Board, move: chess.Move) -> int:
    """Higher the sooner the best queen or rook would mate after the move, were it the only piece."""
    played = board.copy(stack=False)
    played.push(move)
    distances = [_NEVER]
    for square in chess.scan_forward(played.queens | played.rooks):
        alone = chess.Board.empty()
        alone.set_piece_map(played.piece_map(mask=played.kings | chess.BB_SQUARES[square]))
        alone.turn = played.turn
        if (distance := distance_to_mate(alone)) is not None:
            distances.append(distance)
    return -20 * min(distances)


def bare_king_score(board: chess.Board) -> int:
    """What the position is worth to the side to move. With a queen or a rook, `progress` does the steering."""
    color = board.turn if faces_bare_king(board) else not board.turn
    own = board.occupied_co[color]
    king, lone = chess.msb(board.kings & own), chess.msb(board.kings & ~own)
    worth = 10 * material(board, color)
    pawns = list(chess.scan_forward(board.pawns))
    if board.queens | board.rooks:
        worth += 5 * sum(own_rank(color, pawn) for pawn in pawns)
    elif pawns:
        worth += max(_escort(board, color, pawn, king, lone) for pawn in pawns)
    else:
        worth += _net(board, king, lone)
    return worth if color == board.turn else -worth


def _escort(board: chess.Board, color: chess.Color, pawn: chess.Square, king: chess.Square, lone: chess.Square) -> int:
    """A pawn should run only once it cannot be caught, or its king holds a key square ahead of it."""
    rank, file = own_rank(color, pawn), chess.square_file(pawn)
    goal = pawn + (8 - rank) * forward(color)
    head_start = 0 if board.turn == color else 1
    outruns = chess.square_distance(lone, goal) - head_start > 8 - rank
    if file in (0, 7):
        keys = chess.BB_KING_ATTACKS[goal] & ~chess.BB_FILES[file]
    else:
        fronts = chess.BB_SQUARES[pawn + min(2, 8 - rank) * forward(color)]
        fronts |= chess.BB_SQUARES[pawn + forward(color)] if rank >= 5 else 0
        fronts |= chess.BB_SQUARES[pawn] if rank == 7 else 0
        keys = fronts | chess.shift_left(fronts) | chess.shift_right(fronts)
    steps = min(chess.square_distance(king, key) for key in chess.scan_forward(keys))
    if outruns or not steps:
        return 300 + 40 * rank
    return 5 * chess.square_distance(lone, goal) - 20 * steps - chess.square_manhattan_distance(king, goal)


def _net(board: chess.Board, king: chess.Square, lone: chess.Square) -> int:
    """Bishops and knights drive him to a corner that a bishop can attack, leaving him ever less room."""
    corners = chess.BB_CORNERS
    for shade in (chess.BB_LIGHT_SQUARES, chess.BB_DARK_SQUARES):
        if board.bishops and not board.bishops & shade:
            corners &= ~shade
    to_corner = min(chess.square_manhattan_distance(lone, corner) for corner in chess.scan_forward(corners))
    strays = sum(chess.square_distance(knight, lone) for knight in chess.scan_forward(board.knights))
    apart = chess.square_manhattan_distance(king, lone)
    return 10 * OFF_CENTRE[lone] - 30 * to_corner - 10 * apart - 4 * strays - 3 * room_of(board, lone)
