"""What a step's text points at stays through a mistake, and goes once it is no longer true."""

import chess
import pytest

from tests.support import marked, play, started
from tutor.course.activity import Choose, Command, Put, Tap
from tutor.rules.marks import Shape


def over_time(text, shape):
    return [marked(scene, shape) for scene in started(f"say: Look. | {text}").start().scenes]


@pytest.mark.parametrize(
    ("text", "mistake"),
    [
        ("white: Ra1 | goal: stars | stars: a5", "a1b2"),
        ("white: Ke1 Ra1 | black: Kh8 | goal: check", "e1e2"),
        ("white: a4 h2 | goal: stars | stars: h3 | special-moves: no", "h2h4"),
        ("white: Ra1 a2 | goal: legal | move: a1a8", Choose("yes")),
        ("white: Ra1 | goal: legal | move: a1a8", Choose("no")),
        ("white: Kh1 | black: Kh8 Ra1 | goal: verdict", Choose("mate")),
        ("white: Na1 | goal: mark | moves-of: a1", Tap(chess.H8)),
        ("goal: place | pieces: R", Put(chess.Piece.from_symbol("R"), chess.B1)),
    ],
)
def test_a_mistake_wipes_neither_an_arrow_nor_a_lit_square(text, mistake):
    task = started(f"{text} | arrows: c5c7 | lit: d6")
    scene = play(task, mistake).scenes[-1]
    assert task.mistakes
    assert "c7" in marked(scene, Shape.PATH) and "d6" in marked(scene, Shape.LIT)


def test_the_arrow_of_a_question_stays_with_its_refusal():
    scene = play(started("white: Ra1 a2 | goal: legal | move: a1a8"), Choose("yes")).scenes[-1]
    assert (marked(scene, Shape.PATH), marked(scene, Shape.RING)) == ("a8", "a2")


def test_what_a_miss_points_at_stays_when_the_move_is_taken_back():
    view = play(started("white: Ke1 e5 | black: Ke8 d7 | after: d7d5 | goal: en-passant"), "e5e6")
    assert marked(view.scenes[-1], Shape.CIRCLE) == "d5"


def test_a_pieces_lit_squares_go_when_it_leaves_and_return_with_it():
    assert over_time("white: Rd4 | lit: d5 d8 a4 | show: d4d8 d8d4", Shape.LIT) == ["a4 d5 d8", "", "a4 d5 d8"]


def test_squares_stay_while_they_are_still_on_its_way_or_are_about_the_board():
    assert over_time("white: Rf1 f6 | crosses: f7 f8 | show: f1f5", Shape.CROSS) == ["f7 f8"] * 2
    assert over_time("white: Ra1 | lit: d4 e5 | show: a1a2", Shape.LIT) == ["d4 e5"] * 2


def test_a_circle_and_an_arrow_go_with_their_piece_but_a_trail_stays():
    text = "white: Ra1 | circles: a1 | arrows: a1a8 a1h1 | show: a1a8"
    assert (over_time(text, Shape.CIRCLE), over_time(text, Shape.PATH)) == (["a1", ""], ["a8 h1", "a8"])


def test_marks_wait_for_the_position_that_they_are_about():
    assert over_time("white: e2 | black: Kh8 | after: e2e4 | circles: e4", Shape.CIRCLE) == ["", "e4"]


def test_in_an_exercise_each_arrow_stays_until_it_is_followed():
    task = started("white: Ra1 | goal: stars | stars: a5 e5 | arrows: a1a5 a5e5")
    views = [play(task, "a1a5"), play(task, Command.UNDO), play(task, "a1a5 a5e5")]
    assert [marked(view.scenes[-1], Shape.PATH) for view in views] == ["e5", "a5 e5", ""]


def test_no_circle_invites_a_tap_that_would_be_wrong():
    scene = started("white: Ra1 | black: Nb3 Kh8 | goal: mark | squares: b3 | circles: a1 b3").start().scenes[-1]
    assert (marked(scene, Shape.CIRCLE), marked(scene, Shape.LIT)) == ("b3", "a1")
