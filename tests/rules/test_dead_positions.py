"""Positions in which nobody can mate: they are found and explained, and a live one is never taken for one."""

import json
import os
import random
from contextlib import suppress
from pathlib import Path

import chess
import pytest

from tests.play.games import TWO, Notebook, title
from tests.support import EXHAUSTIVE, english, marked, names, play, position, random_game, said, started, step_of
from tutor.authoring.games import read_games
from tutor.course.activity import Choose, Mode, Paste, Tone
from tutor.language.language import Language
from tutor.play.free_board import FreeBoard
from tutor.play.game import Game
from tutor.practice.drills import walls
from tutor.practice.trying import UnfitError
from tutor.rules.dead import cannot_mate, is_dead
from tutor.rules.endings import Verdict, explain, verdict
from tutor.rules.marks import Shape
from tutor.rules.reach import reach

WALL = "4k3/8/8/1p2p2p/1P2P2P/8/8/4K3 w"
WALLED = "white: Ke1 b4 e4 h4 | black: Ke8 b5 e5 h5"
DRAWN = " No checkmate is possible, so the game ends at once in a draw."


@pytest.mark.parametrize(
    ("pieces", "why"),
    [
        (
            "Ke1 b4 e4 h4 / Ke8 b5 e5 h5",
            "The pawns on b4, e4, h4, b5, e5 and h5 form a wall: they can never move or be captured. "
            "The white king can never get past rank 3. The black king can never get past rank 6.",
        ),
        ("Ke2 Bd1 a4 c4 e4 g4 / Kd7 a5 c5 e5 g5", "No other piece can change that."),
        ("Ke2 a4 b3 c4 d3 e4 f3 g4 h3 / Kd6 a5 b4 c5 d4 e5 f4 g5 h4", "The pawns form a wall: none of them"),
        ("Ke1 a4 c4 c2 e4 g4 / Ke8 a5 c5 e5 g5", "The pawns on a4, c4, e4, g4, a5, c5, e5 and g5 form a wall"),
        (
            "Kh1 / Kc5 Qg2",
            "There is only one legal move. The white king captures the queen on g2. "
            "It leaves too few pieces to give mate.",
        ),
        ("Kg3 Bh3 / Kg1 Qg4", "Every legal move leaves too few pieces to give mate."),
        ("Kh6 Be6 / Kh8 Qg6", "The white king captures the queen on g6. It gives stalemate."),
    ],
)
def test_a_dead_position_explains_itself(pieces, why):
    board = position(pieces)
    assert verdict(board) is verdict(board.mirror()) is Verdict.DEAD
    text = english(*explain(board).sentences)
    assert why in text
    assert text.endswith(DRAWN)


def helpmate(board, chance, games=300):
    """The side that mates first in some random game, in which captures and queens are welcome and draws put off."""
    for _ in range(games):
        game = board.copy(stack=False)
        while game.ply() < board.ply() + 500 and not game.is_insufficient_material():
            moves = list(game.generate_legal_moves())
            if not moves:
                break
            if game.queens and any(map(game.gives_checkmate, moves)):
                return game.turn
            game.push(chance.choices(moves, [1 + 30 * (move.promotion == chess.QUEEN) for move in moves])[0])
    return None


@pytest.mark.parametrize(
    ("pieces", "moves"),
    [
        ("Kd2 a4 c4 e4 / Kd7 a5 c5 e5", ""),  # A king goes round.
        ("Ke2 Bc1 a4 c4 e4 g4 / Kd7 a5 c5 e5 g5", ""),  # The bishop takes a pawn.
        ("Ke2 Nb1 a4 c4 e4 g4 / Kd7 a5 c5 e5 g5", ""),
        ("Kd6 a4 c4 e4 g4 / Kh8 a5 c5 e5 g5", ""),  # A king is behind the wall already.
        ("Ke1 a4 c4 e4 g4 h2 / Ke8 a5 c5 e5 g5", ""),  # A pawn can still be offered.
        ("Ke1 a3 b4 d4 f4 g3 h2 / Ke8 a4 b5 d5 f5 g4 h5", "h2h4"),  # Only en passant opens it.
    ],
)
def test_a_wall_with_a_way_through_is_alive(pieces, moves):
    board = position(pieces, moves)
    assert verdict(board) is Verdict.NOTHING
    assert helpmate(board, random.Random(1)) is not None


def test_the_wall_closes_once_en_passant_is_declined():
    assert is_dead(position("Ke1 a3 b4 d4 f4 g3 h2 / Ke8 a4 b5 d5 f5 g4 h5", "h2h4 e8e7"))


def nearly_locked(chance):
    """A wall with faults: ragged, with loose pawns and with pieces on either side."""
    board, rank = chess.Board.empty(), chance.randint(1, 5)
    for file in range(8):
        if chance.random() < 0.65:
            rank = min(5, max(1, rank + chance.choice((-1, 0, 0, 0, 1))))
            board.set_piece_at(chess.square(file, rank), chess.Piece.from_symbol("P"))
            board.set_piece_at(chess.square(file, rank + 1), chess.Piece.from_symbol("p"))
    for symbol in ["K", "k", *chance.sample("PPppBBbbNnRr", chance.randint(0, 3))]:
        free = chess.SquareSet(~board.occupied & ~(chess.BB_BACKRANKS if symbol in "Pp" else 0) & chess.BB_ALL)
        board.set_piece_at(chance.choice(list(free)), chess.Piece.from_symbol(symbol))
    board.turn = chance.random() < 0.5
    return board


@pytest.mark.parametrize("count", [100 if EXHAUSTIVE else 20])
def test_no_game_leaves_the_reach_or_mates_from_a_dead_position(count):
    chance = random.Random(count)
    while count:
        start = nearly_locked(chance)
        if not start.is_valid() or (found := reach(start)) is None:
            continue
        count -= 1
        board, barred = start.copy(), [color for color in chess.COLORS if cannot_mate(start, color)]
        for _ in range(300):
            if not (moves := list(board.generate_legal_moves())):
                break
            board.push(chance.choice(moves))
            for square, piece in board.piece_map().items():
                regions = [it.region for it in found.ranges if (it.kind, it.color) == (piece.piece_type, piece.color)]
                assert any(region >> square & 1 for region in regions), (start.fen(), board.fen())
            assert all(board.piece_at(it) == start.piece_at(it) for it in chess.SquareSet(found.fixed)), start.fen()
        assert not (board.is_checkmate() and (not board.turn) in barred), start.fen()


@pytest.mark.parametrize("games", [200 if EXHAUSTIVE else 30])
def test_no_position_of_a_random_game_that_ends_in_mate_is_dead(games):
    mated = [board for seed in range(games) if (board := random_game(seed, 300)).is_checkmate()]
    assert len(mated) >= games / 10
    for board in mated:
        winner = not board.turn
        while board.move_stack:
            board.pop()
            assert not is_dead(board), board.fen()
            assert not cannot_mate(board, winner), board.fen()


@pytest.mark.outside_data
def test_most_labelled_dead_positions_are_found_with_no_false_alarm():
    lines = (Path(os.environ["TUTOR_TEST_DATA"]) / "who-can-mate.txt").read_text().splitlines()
    found = []
    for label, board in ((line[:2], chess.Board(line[3:])) for line in lines):
        state = verdict(board)
        is_over = state in (Verdict.DEAD, Verdict.INSUFFICIENT, Verdict.STALEMATE)
        assert label == "--" or not is_over, board.fen()
        for color, letter in zip(chess.COLORS, label, strict=True):
            assert letter == "-" or not cannot_mate(board, color), board.fen()
        if label == "--":
            found.append(is_over)
            assert not is_over or Language("pt").say(*explain(board).sentences)
    assert sum(found) >= 0.8 * len(found) > 300


@pytest.mark.parametrize("make", [walls.with_a_gap, walls.with_a_raider])
@pytest.mark.parametrize("count", [25 if EXHAUSTIVE else 2])
def test_a_drills_open_wall_can_end_in_mate(make, count):
    chance = random.Random(count)
    while count:
        with suppress(UnfitError):
            board = make(chance, 5)
            count -= 1
            assert helpmate(board, chance) is not None, board.fen()


def test_a_game_ends_when_the_wall_closes_and_shows_it():
    game = Game(Notebook(), 1, setup=TWO, fen="4k3/8/8/1p2p2p/1P2P3/7P/8/4K3 w")
    assert game.start().mode is Mode.MOVE
    view = play(game, "h3h4")
    assert (title(view), view.feedback.rule, view.legal) == ("Draw: no mate is possible", "dead-position", ())
    assert marked(view.scenes[-1], Shape.LIT) == "b4 b5 e4 e5 h4 h5"
    barred = chess.SquareSet(chess.BB_RANK_4 | chess.BB_RANK_5 | chess.BB_E1 | chess.BB_E8)
    assert marked(view.scenes[-1], Shape.DOT) == names(~barred)


def test_a_mini_game_is_drawn_by_a_wall_but_not_by_the_lack_of_a_mate():
    mini = read_games()["kings-and-pawns"]
    assert english(Game(Notebook(), 1, mini, TWO, WALL).start().prompt) == "The game is a draw."
    race = position("Kf8 f7 h6 / Kh8 h7")
    assert is_dead(race)
    assert Game(Notebook(), 1, mini, TWO, race.fen()).start().mode is Mode.MOVE


def test_the_free_board_names_a_wall():
    view = play(FreeBoard(), Paste(WALL), Choose("ask"))
    assert (title(view), marked(view.scenes[-1], Shape.LIT)) == ("Draw: no mate is possible", "b4 b5 e4 e5 h4 h5")


@pytest.mark.parametrize(("code", "wall"), [("pt", "muralha"), ("pt_BR", "muralha"), ("es", "muro")])
def test_why_names_a_wall_and_each_kings_squares(tutor, code, wall):
    answer = json.loads(tutor("why", WALL, "--json", "--lang", code).out)
    assert (answer["verdict"], answer["squares"]) == ("dead-position", ["b4", "e4", "h4", "b5", "e5", "h5"])
    assert answer["reach"] == {"white": chess.SQUARE_NAMES[:24], "black": chess.SQUARE_NAMES[40:]}
    assert wall in answer["text"]
    assert tutor("why", WALL, "--lang", code).out.splitlines()[1] == answer["text"]


@pytest.mark.parametrize(
    ("step", "offered", "answer"),
    [
        (WALLED, "nothing check mate stalemate dead-position", "dead-position"),
        (WALLED + " | options: nothing dead-position", "nothing dead-position", "dead-position"),
        (WALLED + " | options: insufficient-material dead-position", None, "dead-position"),
        ("white: Ke1 | black: Ke8 | options: nothing dead-position", None, "dead-position"),
        ("white: Ke1 | black: Ke8 | options: dead-position insufficient-material", None, "insufficient-material"),
        # Lessons from before dead positions were recognised.
        (WALLED + " | options: nothing insufficient-material", None, "insufficient-material"),
        (WALLED + " | options: nothing stalemate", "nothing stalemate dead-position", "dead-position"),
        ("white: Kh1 | black: Kc5 Qg2 | options: check mate", None, "check"),
        ("white: Kh1 | black: Kc5 Qg2", "nothing mate stalemate dead-position", "dead-position"),
    ],
)
def test_a_verdict_has_one_true_answer_among_choices_that_differ(step, offered, answer):
    text = step + " | goal: verdict"
    made = step_of(text)
    choices = made.goal.choices(made)
    assert " ".join(choice.id for choice in choices) == (offered or step.partition("options: ")[2])
    assert len({english(choice.label) for choice in choices}) == len(choices)
    assert play(started(text), Choose(answer)).feedback.tone is Tone.SUCCESS


def test_a_wall_that_is_taken_for_dead_shows_the_way_round():
    task = started("white: Kd2 a4 c4 e4 | black: Kd7 a5 c5 e5 | goal: verdict | options: nothing dead-position")
    view = play(task, Choose("dead-position"))
    assert said(view) == "The white king can still get through, and capture a pawn."
    assert marked(view.scenes[-1], Shape.CIRCLE) == "e5"


@pytest.mark.parametrize(("move", "piece"), [("f7f8n", "knight"), ("f7f8b", "bishop")])
@pytest.mark.parametrize("pieces", ["white: Kf6 f7 | black: Kh7 | in: 2", "white: Kc6 f7 | black: Kc8"])
def test_a_promotion_that_leaves_no_mate_is_called_a_draw(pieces, move, piece):
    view = play(started(pieces + " | goal: mate"), move)
    assert title(view) == "Draw: no mate is possible"
    assert said(view).startswith(
        f"Too few pieces are left to give checkmate. A king and one {piece} can never checkmate"
    )
