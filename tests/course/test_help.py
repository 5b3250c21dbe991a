"""The hint that a second miss brings, and what it costs."""

import chess
import pytest

from tests.support import english, marked, play, said, started
from tutor.course.activity import Choose, Command, Put, Tap, Tone
from tutor.course.attempt import Result
from tutor.rules.marks import Shape

ROUTE = "white: Ra1 | goal: stars | stars: a5 e5"
CHECK = "white: Ke1 Ra1 Nb1 | black: Kh8 | goal: check"
QUEEN = chess.Piece.from_symbol("Q")


def test_the_first_miss_is_only_explained():
    task = started(ROUTE)
    view = play(task, "a1b2")
    assert (view.feedback.help, marked(view.scenes[-1], Shape.PATH), task.is_clean) == (None, "", True)


def test_the_second_comes_with_its_explanation_and_a_hint_on_the_board():
    view = play(started(ROUTE), "a1b2 a1c3")
    assert (view.feedback.tone, english(view.feedback.help)) == (Tone.REFUSAL, "Move your rook along the arrow.")
    assert said(view).startswith("The rook never goes diagonally")
    assert (marked(view.scenes[-1], Shape.CROSS), marked(view.scenes[-1], Shape.PATH)) == ("c3", "a5")


def test_each_further_miss_climbs_a_rung_and_the_hint_is_on_the_position_that_stays():
    task = started(CHECK)
    which, move = play(task, "b1c3 b1d2"), play(task, "e1e2")
    assert (marked(which.scenes[-1], Shape.TOUCH), marked(which.scenes[-1], Shape.PATH)) == ("a1", "")
    assert [marked(scene, Shape.PATH) for scene in move.scenes] == ["", "a8"]


def test_it_goes_on_from_the_hints_that_were_asked_for():
    assert marked(play(started(CHECK), Command.HINT, Command.HINT, "a1a2 a1a3").scenes[-1], Shape.PATH) == "a8"


def test_a_restart_does_not_forget_the_first_miss():
    assert play(started(ROUTE), "a1b2", Command.RESTART, "a1b2").feedback.help is not None


@pytest.mark.parametrize(
    ("text", "misses", "words", "shape", "squares"),
    [
        ("white: Na1 | goal: mark | moves-of: a1", [Tap(chess.H8)] * 2, "Tap here.", Shape.TOUCH, "c2"),
        ("goal: mark | squares: c2", [Tap(chess.H8)] * 2, "Look along file c.", Shape.LIT, "c1 c2 c3 c4 c5 c6 c7 c8"),
        ("goal: place | pieces: R Q", [Put(QUEEN, chess.E1)] * 3, "Put the white queen here.", Shape.TOUCH, "d1"),
        (
            "white: Kh1 | black: Kh8 Ra1 | goal: verdict",
            [Choose("mate"), Choose("nothing")],
            "Choose “Check”.",  # The first wrong answer has shown the marks already.
            Shape.CHECK,
            "h1",
        ),
    ],
)
def test_every_way_of_answering_has_it(text, misses, words, shape, squares):
    view = play(started(text), *misses)
    assert (english(view.feedback.help), marked(view.scenes[-1], shape)) == (words, squares)


def test_it_does_not_repeat_the_explanation():
    view = play(started("fen: start | after: g1f3 | goal: write"), Choose("x"), Choose("+"))
    assert english(view.feedback.help) == "Choose “N”."


@pytest.mark.parametrize("misses", [2, 6])
def test_trying_illegal_moves_costs_exactly_what_hints_do(misses):
    helped, hinted = started(ROUTE), started(ROUTE)
    play(helped, "a1b2 " * misses)
    play(hinted, *[Command.HINT] * misses)
    assert (helped.is_clean, hinted.is_clean) == (False, False)
    assert [play(task, "a1a5 a5e5").feedback.stars for task in (helped, hinted)] == [2, 2]
    attempt = helped.attempt("rook", Result.SOLVED)
    assert (attempt.hints, attempt.first_try) == (misses - 1, False)


def test_picking_up_the_wrong_piece_is_no_miss():
    task = started("white: Ra1 a3 | black: h7 | piece: rook | goal: stars | stars: a5")
    assert play(task, "a1b2", Tap(chess.A3), Tap(chess.H7)).feedback.help is None
    assert task.is_clean
