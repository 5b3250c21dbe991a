"""The goals about material."""

import pytest

from tests.support import play, said, started, step_of
from tutor.course.activity import Tone, key

FORK_AT_RISK = "white: Kg1 c4 d4 g2 h3 | black: Kg8 Rb6 Nd6 f7 g7 h6 | goal: fork"
KNIGHT_ATTACKED = "white: Kg1 Na4 Bh3 g2 | black: Kg8 b5 g7 | goal: protect"


@pytest.mark.parametrize(
    ("step", "move", "tone", "words"),
    [
        (
            "white: Kg1 Nd5 | black: Ke8 Ra8 | goal: fork",
            "d5c7",
            Tone.SUCCESS,
            "cannot save everything that you attack",
        ),
        ("white: Kg1 Nd5 | black: Ke8 Ra8 | goal: fork", "d5b6", Tone.MISS, "does not make two new attacks"),
        ("white: Kg1 Nd5 | black: Ke8 Ra8 Ba5 | goal: fork", "d5c7", Tone.MISS, "bishop captures the knight on c7"),
        (FORK_AT_RISK, "c4c5", Tone.MISS, "The black rook goes from b6 to b1"),
        (KNIGHT_ATTACKED, "a4c3", Tone.SUCCESS, "your pieces are safe"),
        (KNIGHT_ATTACKED, "h3e6", Tone.MISS, "That check only delays things"),
        (KNIGHT_ATTACKED, "g2g3", Tone.MISS, "That lets the pawn capture your knight"),
        ("white: Rd1 | black: Nd5 | goal: win-material", "d1d5", Tone.SUCCESS, "nothing can capture back"),
        ("white: Nc3 | black: Rd5 e6 | goal: win-material", "c3d5", Tone.SUCCESS, "2 points ahead"),
        ("white: Rd1 | black: Nd5 Ra1 | goal: win-material", "d1d5", Tone.MISS, "another move wins more"),
    ],
)
def test_a_move_is_judged_and_explained(step, move, tone, words):
    view = play(started(step), move)
    assert view.feedback.tone is tone
    assert words in said(view)


def test_the_solution_is_the_plain_capture_even_where_a_check_first_would_do():
    text = "white: Kg3 Rc1 Nb4 | black: Kf7 Ra8 Bf8 | turn: black | goal: win-material"
    step = step_of(text)
    assert len(list(step.goal.best(step, step.goal.start(step)))) > 1
    assert list(map(key, started(text).solution())) == ["f8b4"]


@pytest.mark.parametrize(
    ("options", "label"),
    [
        ("nothing check", "Not in check"),
        ("nothing mate stalemate", "The game goes on"),
        ("nothing check stalemate", "None of these"),
        ("nothing repetition", "No right to a draw"),
    ],
)
def test_the_answer_nothing_is_never_also_true_of_another_option(options, label):
    assert started(f"fen: start | goal: verdict | options: {options}").start().choices[0].label.id == label
