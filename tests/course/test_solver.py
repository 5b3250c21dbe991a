"""The searches against plain ones that are too slow for use and too simple to be wrong."""

import random

import chess
import pytest

from tests.support import position, scattered
from tutor.course.goals.mate import Mate
from tutor.course.goals.solo import CaptureAll, Stars
from tutor.course.lesson import Step
from tutor.course.solver import material
from tutor.rules.positions import after


def men(board):
    return board.pawns, board.knights, board.bishops, board.rooks, board.queens, board.kings, *board.occupied_co


def plain_route(board, targets, piece, safe):
    """Breadth first. Gives the fewest moves and every first move that achieves it."""
    level, seen, moves = {(men(board), targets): (board, set())}, set(), 0
    while level:
        seen |= level.keys()
        following, moves = {}, moves + 1
        for (_, left), (now, firsts) in level.items():
            for move in now.generate_legal_moves(now.pieces_mask(piece, chess.WHITE)):
                if move.promotion:
                    continue
                then = now.copy(stack=False)
                then.push(move)
                own = chess.SquareSet(then.occupied_co[chess.WHITE])
                if safe and any(then.is_attacked_by(chess.BLACK, square) for square in own):
                    continue
                then.push(chess.Move.null())
                key = men(then), left - {move.to_square}
                if key not in seen:
                    following.setdefault(key, (then, set()))[1].update(firsts or {move})
        if best := {move for (_, left), (_, firsts) in following.items() if not left for move in firsts}:
            return moves, best
        level = following
    return None, set()


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("safe", [False, True])
@pytest.mark.parametrize(
    ("symbols", "stars"),
    [("RPP", 3), ("Bp", 2), ("Q", 3), ("Nb", 2), ("Kn", 2), ("Rpn", 0), ("Nrp", 0), ("Qpb", 0), ("PPpp", 0)],
)
def test_par_and_best_moves_match_a_breadth_first_search(symbols, stars, safe, seed):
    chance = random.Random(f"{symbols} {seed}")
    board = scattered(chance, symbols)
    piece = chess.Piece.from_symbol(symbols[0]).piece_type
    targets = frozenset(chance.sample(list(~chess.SquareSet(board.occupied)), stars))
    goal = Stars(targets, safe=safe) if stars else CaptureAll(safe=safe)
    step = Step("route", board, chess.WHITE, goal, piece=piece, special_moves=False)
    targets = targets or frozenset(chess.SquareSet(board.occupied_co[chess.BLACK]))
    state = goal.start(step)
    assert (goal.distance(step, state), set(goal.best(step, state))) == plain_route(board, targets, piece, safe)


@pytest.mark.parametrize(("pieces", "stars"), [("Ra1 Rh8 /", "a5 d8"), ("Nb1 Ng1 /", "c3 e5"), ("b2 g2 / a3", "a4 g5")])
def test_par_with_two_movers_matches_a_breadth_first_search(pieces, stars):
    board, targets = position(pieces), frozenset(map(chess.parse_square, stars.split()))
    goal = Stars(targets)
    step = Step("route", board, chess.WHITE, goal, special_moves=False)
    piece = board.piece_type_at(min(chess.SquareSet(board.occupied_co[chess.WHITE])))
    state = goal.start(step)
    assert (goal.distance(step, state), set(goal.best(step, state))) == plain_route(board, targets, piece, False)


def forces_mate(board, move, moves):
    board = after(board, move)
    if board.is_checkmate() or moves == 1:
        return board.is_checkmate()
    replies = [after(board, reply) for reply in board.generate_legal_moves()]
    return bool(replies) and all(
        any(forces_mate(then, again, moves - 1) for again in then.generate_legal_moves()) for then in replies
    )


def cornered(chance, symbols):
    """Both kings near a corner, where short mates are common."""
    while True:
        board = scattered(chance, symbols)
        white, black = board.king(chess.WHITE), board.king(chess.BLACK)
        if (
            chess.square_distance(black, chess.H8) <= 1
            and chess.square_distance(white, black) <= 3
            and board.is_valid()
        ):
            return board


@pytest.mark.parametrize(
    ("symbols", "within", "count"), [("KQk", 2, 12), ("KRRk", 2, 8), ("KRkp", 2, 16), ("KQkn", 2, 12), ("KRk", 3, 4)]
)
def test_mates_match_a_plain_minimax(symbols, within, count):
    chance, lengths = random.Random(symbols), set()
    for _ in range(count):
        board, goal = cornered(chance, symbols), Mate(within)
        step = Step("mate", board, chess.WHITE, goal)
        expected = None, set()
        for moves in range(1, within + 1):
            if found := {move for move in board.generate_legal_moves() if forces_mate(board, move, moves)}:
                expected = moves, found
                break
        state = goal.start(step)
        assert (goal.distance(step, state), set(goal.best(step, state))) == expected, board.fen()
        lengths.add(expected[0])
    assert within in lengths, "the seed gives no mate of full length"


@pytest.mark.parametrize(
    ("pieces", "move", "gain"),
    [
        ("Kg1 Rd1 h3 / Kg8 Nd5 h6", "d1d5", 3),
        ("Kg1 Rd1 h3 / Kg8 Nd5 e6 h6", "d1d5", -2),
        ("Kg1 Rd1 Rd2 h3 / Kg8 Nd5 Rd8 h6", "d2d5", 3),
        ("Kg1 a7 / Kg6", "a7a8q", 8),
        ("Kg1 Rd1 f2 g2 h2 / Kg8 Re8 Nd5", "d1d5", -material.MATE),
    ],
)
def test_material_is_counted_once_the_captures_are_played_out(pieces, move, gain):
    assert material.after_move(position(pieces), chess.Move.from_uci(move)).gain == gain
