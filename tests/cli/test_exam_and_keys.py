"""`tutor puzzles --exam`, and the keys that tell a program what a step asks."""

import json

import chess
import pytest

from tests.app.headless import course
from tests.support import lesson_text
from tutor.rules.ideas.table import IDEAS

KEYS = ("part", "text", "move", "moves-of", "ideas")


def rows(ran):
    assert ran.status == 0
    return [json.loads(line) for line in ran.out.splitlines()]


def test_the_exam_follows_its_seed_and_names_what_each_question_catches(tutor):
    exam = rows(tutor("puzzles", "--exam", "--seed", 7, "--json"))
    assert exam == rows(tutor("puzzles", "--exam", "--seed", 7, "--json"))
    other = rows(tutor("puzzles", "--exam", "--seed", 8, "--json"))
    assert len({row["fen"] for row in exam} & {row["fen"] for row in other}) <= 3
    assert {idea for row in exam for idea in row["ideas"]} >= {it.id for it in IDEAS.values() if it.is_essential}
    for row in exam:
        assert (row["move"] is not None) == (row["goal"] == "legal")
        assert row["moves-of"] is None or chess.Board(row["fen"]).piece_at(chess.parse_square(row["moves-of"]))
        assert row["text"] and "*" not in row["text"]


def test_the_exam_is_a_lesson_file_that_passes_the_check(tutor, tmp_path):
    path = tmp_path / "examen.yaml"
    assert tutor("puzzles", "--exam", "--seed", 7, "--lang", "es", "-o", path).status == 0
    written, made = rows(tutor("check", path, "--json")), rows(tutor("puzzles", "--exam", "--seed", 7, "--json"))
    assert [(row["fen"], row["ideas"]) for row in written] == [(row["fen"], row["ideas"]) for row in made]


@pytest.mark.parametrize("option", [("--count", 3), ("--level", 2), ("--kind", "mate")])
def test_the_exam_refuses_an_option_that_it_would_ignore(tutor, option):
    status, out, err = tutor("puzzles", "--exam", *option, "--lang", "en")
    assert (status, out, err.strip()) == (2, "", f"The exam chooses its own questions. Leave out {option[0]}.")


def test_the_keys_of_a_teachers_lesson(tutor, tmp_path):
    steps = (
        "say: Look at the **pawn**. | white: e4",
        "white: e4 | black: e5 | goal: legal | move: e4e5",
        "white: Kh1 Nb1 | black: Kh8 | goal: mark | moves-of: b1 | say: Where?",
    )
    (path := tmp_path / "mine.yaml").write_text(lesson_text(*steps), encoding="utf-8")
    shown, legal, mark = (tuple(map(row.get, KEYS)) for row in rows(tutor("check", path, "--json", "--lang", "en")))
    assert shown == (None, "Look at the pawn.", None, None, None)
    assert legal[2:] == ("e4e5", None, ["pawn-takes-ahead"])
    assert mark == (None, "Where?", None, "b1", ["knight-two-in-line", "knight-three-and-one"])


@pytest.mark.slow
def test_the_course_is_printed_in_its_order_and_in_the_language_asked_for(tutor):
    found = rows(tutor("check", "--json", "--lang", "es"))
    steps = [(lesson.id, step) for lesson in course().lessons.values() for step in lesson.steps]
    assert [(row["lesson"], row["step"]) for row in found] == steps
    assert found[0]["text"] == "Toca la torre y luego la estrella."
