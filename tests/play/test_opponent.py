"""The computer opponent: its contract, what each level sees and misses, and how it ends a game."""

import random
from collections import Counter

import chess
import pytest

from tests.benchmarks.opponent import CROWDED, beginner, match
from tests.support import position, random_game
from tutor.course.solver.endgames import distance_to_mate, longest_defence
from tutor.course.solver.node import SearchNode
from tutor.play.opponent import COMPUTER_LEVELS, accepts_draw, choose_by_rules, choose_move
from tutor.play.opponent.search import _after
from tutor.rules.endings import Verdict, verdict
from tutor.rules.positions import after

PAWN_WAR = "a2 b2 c2 d2 e2 f2 g2 h2 / a7 b7 c7 d7 e7 f7 g7 h7"
SHUFFLE = "g1f3 g8f6 f3g1 f6g8"


def opened(moves):
    return after(chess.Board(), *map(chess.Move.from_uci, moves.split()))


def choices(board, level, seeds=2):
    return Counter(choose_move(board, level, random.Random(seed)).uci() for seed in range(seeds))


def player(level):
    return lambda board, chance: choose_move(board, level, chance)


def race_winner(board):
    """The last rank or the last capture wins, and a side that cannot move loses."""
    if board.promoted or not any(board.generate_legal_moves()):
        return not board.turn
    return None


@pytest.mark.parametrize("level", COMPUTER_LEVELS)
@pytest.mark.parametrize("board", [opened(f"{SHUFFLE} e2e4 a7a6 e4e5 d7d5"), chess.Board(CROWDED[2])])
def test_a_seed_gives_one_legal_move_and_leaves_the_board_alone(board, level):
    before = board.copy()
    first, second = (choose_move(board, level, random.Random(7)) for _ in range(2))
    accepts_draw(board, board.turn, level)
    assert first == second
    assert board.is_legal(first)
    assert (board.fen(), board.move_stack) == (before.fen(), before.move_stack)


@pytest.mark.parametrize("level", COMPUTER_LEVELS)
def test_the_only_move_is_never_overlooked(level):
    assert set(choices(position("Kh1 g2 h2 Ba6 / Kh8 Rf1"), level, 30)) == {"a6f1"}


def test_the_search_keeps_the_count_and_the_promoted_pieces_as_a_board_does():
    for seed in range(4):
        board = chess.Board()
        node = SearchNode.of(board)
        for move in random_game(seed, 200).move_stack:
            node = _after(node, move)
            board.push(move)
            assert (node.halfmove_clock, node.promoted) == (board.halfmove_clock, board.promoted)


def test_a_finished_game_has_no_move():
    with pytest.raises(ValueError, match="no legal move"):
        choose_move(opened("f2f3 e7e5 g2g4 d8h4"), 1, random.Random(0))


@pytest.mark.parametrize("level", COMPUTER_LEVELS)
def test_openings_vary_and_are_sensible(level):
    first = set(choices(chess.Board(), level, 12))
    assert len(first) >= 3
    assert not first & {"a2a4", "h2h4", "g1h3", "b1a3", "f2f3", "g2g4"}


@pytest.mark.parametrize("level", [1, 2])
def test_the_lower_levels_neither_walk_the_king_nor_shuffle(level):
    board = opened("e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 d2d3 d7d6 b1c3 g8f6 c1d2 c8d7")
    assert not set(choices(board, level, 60)) & {"e1e2", "e1f1", "h1g1", "h1f1", "f3g1", "c3b1", "d2c1"}


@pytest.mark.parametrize(
    ("board", "best"),
    [
        (opened("e2e4 e7e5 g1f3 d8h4"), "f3h4"),
        (opened("e2e4 e7e5 d2d4 f8a3"), "b1a3 b2a3"),
        (opened("e2e4 e7e5 f1c4 b8c6 d1h5 g8f6"), "h5f7"),
        (position("Kg1 Nd5 f2 g2 h2 / Ke8 Ra8 f7 g7 h7"), "d5c7"),
        (position("Kg1 Rd1 Rd2 f2 g2 h2 / Kg8 Rc8 Qa4 f7 g7 h7"), "d2d8"),
        (position("Kh1 Qc4 Nh6 g2 h2 / Kh8 Re8 Qb6 Nc5 a7 g7 h7"), "c4g8"),
    ],
    ids=["loose queen", "loose bishop", "mate in one", "fork", "back rank in two", "smothered in two"],
)
def test_level_4_punishes(board, best):
    assert set(choices(board, 4)) <= set(best.split())


def test_level_4_stops_a_mate_in_one():
    board = opened("e2e4 e7e5 f1c4 b8c6 d1h5")
    for move in choices(board, 4):
        played = after(board, chess.Move.from_uci(move))
        assert not any(map(played.gives_checkmate, played.legal_moves))


def test_a_recapture_is_overlooked_less_at_each_level_and_more_from_afar():
    near = position("Kg1 Qd1 f2 g2 h2 / Kg8 Nd5 e6 f7 g7 h7")
    far = position("Kg1 Qd1 f2 g2 h2 / Kg8 Nd5 Ba2 f7 g7 h7")
    grabs = [choices(near, level, seeds)["d1d5"] / seeds for level, seeds in ((1, 100), (2, 100), (3, 30), (4, 2))]
    assert 0.6 > grabs[0] > grabs[1] > grabs[2] >= grabs[3] == 0
    assert choices(far, 1, 100)["d1d5"] / 100 > grabs[0]


@pytest.mark.parametrize("level", COMPUTER_LEVELS)
def test_a_third_repetition_is_taken_when_lost(level):
    board = position("Kg1 Nf3 g2 h2 / Kg8 Qb8 Ra8 g7 h7", "g1h1 g8h8 h1g1 h8g8 g1h1 g8h8 h1g1 h8g8")
    assert verdict(after(board, chess.Move.from_uci("g1h1"))) is Verdict.REPETITION
    assert set(choices(board, level)) == {"g1h1"}


@pytest.mark.parametrize("level", COMPUTER_LEVELS)
def test_a_favourite_move_is_given_up_when_it_would_repeat_a_won_position(level):
    pieces = "Kh1 Nb1 Nd1 Bc1 / Kh8 h7"
    [favourite] = choices(position(pieces), level, 1)
    there_and_back = f"{favourite} h8g8 {favourite[2:]}{favourite[:2]} g8h8"
    assert favourite not in choices(position(pieces, there_and_back), level, 1)


@pytest.mark.parametrize("level", COMPUTER_LEVELS)
def test_a_won_game_is_not_stalemated(level):
    board = position("Kf2 Qg5 a4 / Kh8 a5")
    assert not any(after(board, chess.Move.from_uci(move)).is_stalemate() for move in choices(board, level, 5))


def finish(board, level, defence=longest_defence):
    attacker, chance = board.turn, random.Random(0)
    while verdict(board) in (Verdict.NOTHING, Verdict.CHECK):
        board = after(board, choose_move(board, level, chance) if board.turn == attacker else defence(board))
    return board


@pytest.mark.parametrize("level", [3, 4])
@pytest.mark.parametrize("pieces", ["Ka1 Qb1 / Ke5", "Kd4 / Kh8 Ra8 / b"])
def test_a_queen_or_a_rook_mates_in_the_fewest_moves(pieces, level):
    board = position(pieces)
    end = finish(board, level)
    assert (verdict(end), len(end.move_stack)) == (Verdict.MATE, 2 * distance_to_mate(board) - 1)


@pytest.mark.parametrize(
    ("pieces", "level"),
    [
        ("Ke1 Ra1 Rh1 / Ke5", 4),
        ("Ke1 Qd1 Qa1 Rh1 Bc1 Nb1 a2 h2 / Kf5", 3),
        ("Ka1 Rb1 a2 b2 c2 / Kd4", 4),
        ("Ke7 / Kc5 Nd8 Rg1 / b", 3),
        ("Kc6 b6 Bh2 / Ka8", 3),
        ("Ke1 Bc1 Bf1 / Ke5", 3),
        ("Ke1 a2 h2 / Ke5", 4),
        ("Ke1 Nb1 e2 / Ke5", 3),
    ],
)
def test_more_material_mates_too(pieces, level):
    assert verdict(finish(position(pieces), level)) is Verdict.MATE


@pytest.mark.parametrize("pieces", ["Ke1 e2 / Ke8", "Kd1 / Kd8 b7 / b"])
def test_a_lone_pawn_is_escorted_home(pieces):
    end = finish(position(pieces), 3, lambda board: choose_move(board, 3, random.Random(0)))
    assert verdict(end) is Verdict.MATE


def test_level_1_loses_to_a_beginner_and_to_level_2():
    assert match("beginner", beginner, player(1), 10) >= 0.7
    assert match("level 2", player(2), player(1), 6) >= 0.7


@pytest.mark.parametrize(
    ("board", "color", "level", "accepted"),
    [
        (chess.Board(), chess.BLACK, 1, False),
        (position("Ke1 Qd1 e2 / Ke8 e7"), chess.BLACK, 4, True),
        (position("Ke1 Qd1 e2 / Ke8 e7"), chess.WHITE, 1, False),
        (position("Ke1 Ra1 e2 / Ke8 Rh8 e7"), chess.BLACK, 3, True),
        (position("Ke1 Nb1 / Ke8"), chess.WHITE, 4, True),
        (opened("e2e4 e7e5 d1h5 d8h4 h5e5 h4e7 e5e7"), chess.BLACK, 2, False),
        (position("Kg1 Re1 / Kg8 Qa2 f7 g7 h7"), chess.WHITE, 2, False),
        (chess.Board(chess.STARTING_FEN.replace(" 0 1", " 0 25")), chess.BLACK, 2, True),
        (chess.Board(chess.STARTING_FEN.replace(" 0 1", " 0 25")), chess.BLACK, 4, False),
    ],
    ids=["too soon", "lost", "won", "level ending", "cannot mate", "will recapture", "has a mate", "late", "plays on"],
)
def test_draw_offers(board, color, level, accepted):
    assert accepts_draw(board, color, level) is accepted


@pytest.mark.parametrize(
    ("pieces", "levels", "best"),
    [
        ("a7 h2 / b2 h7", COMPUTER_LEVELS, "a7a8q"),
        ("a4 h2 / a5 h4", COMPUTER_LEVELS, "h2h3"),
        ("a5 h2 / e5 h7", COMPUTER_LEVELS, "a5a6"),
        ("Rh2 / b2 h7", [3, 4], "h2b2"),
        ("a5 b5 c5 / a7 b7 c7 h6", [4], "b5b6"),
    ],
    ids=["queens", "leaves no move", "runs", "stops the runner", "breaks through"],
)
def test_mini_game_moves(pieces, levels, best):
    board = position(pieces)
    for level in levels:
        assert choose_by_rules(board, level, random.Random(level), race_winner).uci() == best


def test_a_mini_game_is_played_by_the_rules_given():
    def blocked_is_drawn(board):
        return race_winner(board) if any(board.generate_legal_moves()) else "draw"

    board = position("c2 h2 / h4")
    assert choose_by_rules(board, 4, random.Random(0), race_winner).uci() == "h2h3"
    assert choose_by_rules(board, 4, random.Random(0), blocked_is_drawn).uci() != "h2h3"


@pytest.mark.parametrize("color", chess.COLORS)
def test_level_4_wins_a_pawn_war_against_level_1(color):
    board, chance = position(PAWN_WAR), random.Random(0)
    while race_winner(board) is None:
        move = choose_by_rules(board, 4 if board.turn == color else 1, chance, race_winner)
        assert board.is_legal(move)
        board.push(move)
    assert race_winner(board) == color
