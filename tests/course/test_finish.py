"""The goal finish, as a learner and an author meet it."""

import random

import chess
import pytest

from tests.support import english, names, play, said, scattered, started, step_of
from tutor.course.activity import Command, Tone, Try
from tutor.course.solver.endgames import distance_to_mate
from tutor.rules.marks import Shape

CORNER = "white: Kc6 Rb3 | black: Ka8 | goal: finish"
# The lone king can only go to and fro, and each round wastes two moves.
ROUND = "b3b2 b2b3 "


@pytest.mark.parametrize("symbol", "QRqr")
def test_following_the_hints_mates_in_exactly_par(symbol):
    chance, played = random.Random(symbol), 0
    while played < 12:
        board = scattered(chance, f"Kk{symbol}")
        board.turn = symbol.isupper()
        if not board.is_valid():
            continue
        played += 1
        task = started(f"fen: {board.fen()} | goal: finish")
        assert task.par == distance_to_mate(board)
        for _ in range(task.par):
            assert not task.solved
            marks = play(task, *[Command.HINT] * 3).scenes[-1].marks
            (arrow,) = (mark for mark in marks if mark.shape is Shape.PATH)
            play(task, Try(chess.Move(arrow.origin, arrow.square)))
        assert task.solved and not task.mistakes


def test_of_the_fastest_moves_a_hint_shows_one_that_shrinks_the_box():
    task = started("white: Kg1 Qb1 | black: Kd5 | goal: finish")
    assert said(play(task, *[Command.HINT] * 3)).startswith("Move your queen")


def test_an_ordinary_move_is_answered_without_a_word():
    view = play(started(CORNER), "c6c7")
    assert (view.feedback, names(view.scenes[-1].pieces)) == (None, "a7 b3 c7")
    assert (view.pace, english(view.status)) == ((1, 2), "You can do it in 2 moves.")


@pytest.mark.parametrize(
    ("move", "shown", "reason", "words"),
    [
        ("b3b7", "a8 b7 c6", "stalemated", "Black has no legal move, and the king is not in check."),
        ("b3b8", "b8 c6", "loses-material", "The black king captures the rook on b8. Only the two kings are left."),
    ],
)
def test_a_draw_is_shown_explained_and_taken_back(move, shown, reason, words):
    task = started(CORNER)
    view = play(task, move)
    assert view.feedback.tone is Tone.MISS and words in said(view)
    assert [names(scene.pieces) for scene in view.scenes[-2:]] == [shown, "a8 b3 c6"]
    assert [mistake.reason for mistake in task.mistakes] == [reason]
    assert play(task, "c6c7 b3a3").feedback.stars == 2


@pytest.mark.parametrize(("rounds", "stars"), [(0, 3), (1, 3), (2, 2), (5, 2), (6, 1), (40, 1)])
def test_extra_moves_cost_little_and_never_draw(rounds, stars):
    task = started(CORNER)
    view = play(task, ROUND * rounds, "c6c7 b3a3")
    assert (english(view.feedback.title), task.stars, task.mistakes) == ("Checkmate!", stars, [])


@pytest.mark.parametrize(("piece", "words"), [("Q", "a knight's move away"), ("R", "the kings face each other")])
def test_the_first_hint_is_the_method_for_the_piece(piece, words):
    assert words in said(play(started(f"white: Ka1 {piece}b1 | black: Ke5 | goal: finish"), Command.HINT))


@pytest.mark.parametrize(
    ("step", "remedy"),
    [
        ("white: Ka1 Bb1 | black: Ke5", "Change the pieces"),
        ("white: Ka1 Rb1 Rc1 | black: Ke5", "Change the pieces"),
        ("white: Ka1 Qb1 | black: Ke5 a7", "Change the pieces"),
        ("white: Qb1 | black: Ke5", "Change the pieces"),
        ("white: Ka1 Qb1 | black: Ke5 | turn: black", "change “turn”"),
        ("white: Ka1 Qb1 | black: Ke5 | piece: queen", "Remove “piece”"),
    ],
)
def test_a_step_that_cannot_be_finished_is_a_flaw_with_a_remedy(step, remedy):
    step = step_of(f"{step} | goal: finish")
    (flaw,) = step.goal.flaws(step)
    assert remedy in english(flaw)
