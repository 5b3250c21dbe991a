"""Steps that stand for a real board: a touched piece, and a check that nobody announces."""

import chess
import pytest

from tests.support import built_in, in_each, lesson_text, marked, play, said, started
from tutor.course.activity import Tap, Tone, Try
from tutor.course.tasks import task_for
from tutor.rules.marks import Shape


@pytest.mark.parametrize(
    ("name", "allowed"),
    [
        ("touched-an-enemy", lambda move: move.uci() == "f6g4"),
        ("touched-the-knight", lambda move: move.from_square == chess.C3),
        ("taken-back", lambda move: move.uci() == "c8d7"),
        ("no-legal-move", lambda move: True),
    ],
)
def test_touch_move_refuses_every_other_move(name, allowed):
    step = built_in("etiquette", name)
    for move in step.board.legal_moves:
        task = task_for(step)
        refused = task.act(Try(move)).feedback.tone is Tone.REFUSAL
        assert refused == (not allowed(move)) == (task.mistakes == [("touch-move", "etiquette")]), move


def test_the_refusal_names_the_touched_piece():
    view = play(task_for(built_in("etiquette", "touched-an-enemy")), "g7g6")
    assert (view.feedback.rule, marked(view.scenes[-1], Shape.RING)) == ("etiquette", "g4")
    assert in_each(*view.feedback.sentences) == [
        "Tens de capturar o bispo branco, porque foi nessa peça que tocaste.",
        "Você precisa capturar o bispo branco, porque tocou nessa peça.",
        "Tocaste el alfil blanco, así que debes capturar esa pieza.",
    ]


def test_a_touched_pawn_must_be_taken_en_passant():
    task = started("white: Ke1 e5 | black: Ke8 d7 | after: d7d5 | touched: d5 | goal: en-passant")
    assert said(play(task, "e5e6")) == "You touched the black pawn, so that is the piece to capture."
    assert play(task, "e5d6").feedback.tone is Tone.SUCCESS


def test_only_the_first_move_is_bound():
    task = started("fen: start | touched: g1 | goal: line | moves: g1f3 d7d5 d2d4")
    assert said(play(task, "d2d4")) == "You touched your knight, so that is the piece to move."
    assert play(task, "g1f3 d2d4").feedback.tone is Tone.SUCCESS


def test_an_empty_square_cannot_be_touched(tutor, tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text(lesson_text("fen: start | goal: line | moves: e2e4 | touched: e5"), encoding="utf-8")
    ran = tutor("check", path, "--lang", "en")
    assert ran.status == 1
    assert "There is no piece on e5." in ran.out + ran.err


@pytest.mark.parametrize(
    ("lesson", "name"),
    [("etiquette", "silent-check"), ("escape-check", "the-real-attacker"), ("escape-check", "two-at-once")],
)
def test_a_check_that_is_to_be_noticed_is_not_marked(lesson, name):
    step = built_in(lesson, name)
    assert step.board.is_check()
    assert [scene.marks for scene in task_for(step).start().scenes] == [(), ()]


def test_a_missed_check_is_shown_by_the_refusal():
    view = play(task_for(built_in("etiquette", "silent-check")), "a2a3")
    assert (marked(view.scenes[-1], Shape.RING), marked(view.scenes[-1], Shape.ATTACK)) == ("e8", "e1")


def test_two_pieces_that_may_move_are_named_in_the_plural():
    view = play(started("turn: black | black: Nb8 Ng8 a7 | piece: knight | goal: stars | stars: c6"), Tap(chess.A7))
    assert in_each(*view.feedback.sentences) == [
        "Neste exercício só se movem os cavalos pretos.",
        "Neste exercício só os cavalos pretos se movem.",
        "En este ejercicio solo se mueven los caballos negros.",
    ]
