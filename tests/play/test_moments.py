"""The moments of a finished game, and their exercises."""

import random

import chess
import pytest

from tests.play.games import SCHOLARS_MATE
from tests.support import english, marked, play, position
from tutor.course.activity import Tone, Try
from tutor.course.outline import Kind, Link
from tutor.course.tasks import task_for
from tutor.play.moments import THEMES, find_moments, thawed_moments
from tutor.play.opponent import choose_move
from tutor.play.revisits import MomentRun
from tutor.practice.standing import TOPICS
from tutor.rules.marks import Shape
from tutor.text import Prose

CASES = [
    ("missed-mate", "Kb6 Rh1 / Ka8", "h1h2", "h1h8"),
    ("missed-gift", "Ke1 Nc3 a2 / Ke8 Rd5 h7", "a2a3", "c3d5"),
    ("hung", "Ke1 Bc4 a2 / Ke8 d5 e6", "a2a3", "c4d3"),
    ("hung", "Ke1 Qd1 / Ke8 e6", "d1d5", "d1d4"),
    ("mate", "Kb6 Rh1 / Ka8", "h1h8", "h1h8"),
    ("castling", "Ke1 Rh1 / Ke8", "e1g1", "e1g1"),
    ("en-passant", "Ke1 e5 / Ke8 d7 / b", "d7d5 e5d6", "e5d6"),
    ("promotion", "Ke1 a7 / Kh7", "a7a8q", "a7a8q"),
    ("capture", "Ke1 Nc3 a2 / Ke8 Rd5 h7", "c3d5", "c3d5"),
]


def moments_of(pieces, moves):
    return find_moments(position(pieces, moves), chess.BLACK)


def test_every_theme_has_a_case_and_a_practice():
    assert {case[0] for case in CASES} == THEMES.keys()
    assert {it.topic for it in THEMES.values()} <= set(TOPICS)


@pytest.mark.parametrize(("name", "pieces", "moves", "answer"), CASES)
def test_each_is_found_kept_and_played_again(name, pieces, moves, answer):
    (moment,) = thawed_moments([it.frozen() for it in moments_of(pieces, moves)])
    assert (moment.name, moment.move.uci()) == (name, moves.split()[-1])
    run = MomentRun(moment, Prose("a lesson"))
    run.start()
    if not moment.theme.is_proud:
        assert run.act(Try(moment.move)).feedback.tone is Tone.MISS
    view = play(run, answer)
    assert (view.feedback.tone, view.feedback.stars, view.suggested.to) == (Tone.SUCCESS, 0, None)
    assert [it.to for it in view.buttons] == [Link(Kind.PRACTICE, THEMES[name].topic)]


def test_a_piece_that_walked_into_danger_is_the_one_to_move():
    view = task_for(moments_of("Ke1 Qd1 / Ke8 e6", "d1d5")[0].step()).start()
    assert (view.movers, marked(view.scenes[-1], Shape.CIRCLE)) == ({chess.D1}, "d1")
    assert "safe square" in english(view.prompt)


@pytest.mark.parametrize(
    ("pieces", "moves"),
    [
        pytest.param("Ke1 Nc3 a2 / Ke8 e6 Bd5", "c3d5", id="an even trade"),
        pytest.param("Ke1 e4 / Ke8 d6", "e4e5", id="only a pawn"),
        pytest.param("Ke1 Ra1 h2 / Ke8 Nc2", "e1d2", id="lost anyway"),
        pytest.param("Kg1 Rd1 f2 g2 h2 / Kh8 Re8 Nd5 f7 g7 h7", "h2h3", id="taking the knight allows mate"),
        pytest.param("Kh1 Re8 Nh6 Qc4 f2 g2 h2 / Kh8 g7 h7 Rf8 / b", "f8e8", id="the computer's moves"),
    ],
)
def test_nothing_is_made_of_what_was_no_mistake_and_no_feat(pieces, moves):
    assert moments_of(pieces, moves) == []


def test_three_at_most_in_the_games_order_and_one_of_them_proud():
    board = chess.Board()
    for move in (SCHOLARS_MATE.removesuffix("h5f7") + "a2a3 a7a6 h5g5 h7h6 h2h3 b7b6 c4f7 e8f7 g5f6").split():
        board.push_uci(move)
    found = find_moments(board, None)
    assert len(found) == 3 and [it.board.ply() for it in found] == sorted(it.board.ply() for it in found)
    assert sum(it.theme.is_proud for it in found) == 1 and found[0].name == "missed-mate"


@pytest.mark.parametrize("seed", range(3))
def test_in_a_beginners_game_each_exercise_is_solved_by_its_own_solution(seed):
    board, chance = chess.Board(), random.Random(seed)
    while not board.is_game_over() and board.ply() < 60:
        board.push(choose_move(board, 1, chance))
    found = find_moments(board, bool(seed % 2))
    assert found
    for moment in found:
        task = task_for(moment.step())
        assert task.start().facing != bool(seed % 2)
        assert play(task, *task.solution()).feedback.tone is Tone.SUCCESS


@pytest.mark.parametrize(
    "kept", [None, "x", [7], [["mate"]], [["new", chess.STARTING_FEN, "e2e4"]], [["mate", "8/8", "e2e4"]], [[[], 1, 2]]]
)
def test_kept_moments_that_make_no_sense_are_left_out(kept):
    assert thawed_moments(kept) == []
