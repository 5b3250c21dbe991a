"""`tutor check` on faulty and sound files."""

# A case to a line keeps the tables readable.
# ruff: noqa: E501

import json
import re

import pytest

from tests.support import REPOSITORY, english, lesson_text
from tutor.authoring.checker import check_lesson
from tutor.authoring.lessons import read_lesson
from tutor.course.solver import mates, routes

STAR = "white: Ra1 | goal: stars | stars: a4"
KINGS = "white: Ke1 Ra1 | black: Kh8"


@pytest.fixture
def file(tmp_path):
    return tmp_path / "mine.yaml"


def faults(file, text):
    file.write_text(text, encoding="utf-8")
    return [(fault.line, english(fault.problem)) for fault in check_lesson(read_lesson(file))[1]]


# The step starts on line 4.
STEPS = [
    ("sya: Hello.", 4, "“sya” is not known here. Did you mean “say”?"),
    ("white: Ra1 | goal: star", 5, "“star” is not known here. Did you mean “stars”?"),
    ("say: A. | turn: red", 5, "“red” is not known here. Use one of these: white, black."),
    ("say: A. | say: B.", 5, "The key “say” is already on line 4. Remove one, or start a new step with a hyphen."),
    ("white: Ra1", 4, "This step has neither a text nor a goal. Add “say” or “goal”."),
    ("white: Ra1 | goal: stars", 4, "The key “stars” is missing here. Add it."),
    ("say: A. | hint: B.", 5, "“hint” belongs to an exercise, and this step has no goal. Add a goal, or remove it."),
    (f"{STAR} | in: 2", 7, "“in” is not an option of this goal. Remove it, or change the goal."),
    ("say: A. | fen: start | white: Ra1", 6, "“fen” and “white” cannot go together. Remove one of them."),
    ("say:", 4, "This key has no value. Write one after the colon, in quotes if it starts with #."),
    ("say: Rule #1 is this.", 4, "“#1 is this.” is read as a comment, which cuts the text short. Put the whole text in quotes, or the comment on a line of its own."),
    ("say: Look: a rook.", 4, "The text on this line has a colon, which YAML takes for a new key. Put the text in quotes."),
    ("say: **Bold** start.", 4, "A text that starts with a sign such as * or ! must be in quotes. Put quotes round it."),
    ("say: &co come too.", 4, "A text that starts with a sign such as * or ! must be in quotes. Put quotes round it."),
    ("say: A **bold end.", 4, "The bold text here has no end. Put two asterisks before it and two after it."),
    ('say: "Half" quoted.', 4, "The quotes on this line do not close round the whole text. Put one pair round all of it."),
    ("say:Hello. | white: Ra1", 4, "This line does not fit with the one above. Line up the keys of a step, and write a colon and a space after each key."),
    ("say: " + "[" * 20, 4, "The lists are nested far deeper here than a lesson needs. Check the brackets."),
    ("say: A. | white: Ra9", 5, "“a9” is not a square. A square is a letter from a to h and a number from 1 to 8, as in e4."),
    ("say: A. | white: Ra1 | black: Na1", 6, "Two pieces are on a1. Move one of them."),
    ("say: A. | white: a8", 5, "A pawn can never stand on the first or last rank. Clear a8."),
    ("say: A. | white: Ka1 Kc1", 5, "One side has more than one king. Leave it just one."),
    ("white: Ke1 Ra8 | black: Kh8 | goal: check", 4, "The black king is in check, but it is the other side's turn. Move a piece, or change who moves."),
    ("say: A. | fen: 8/8 w", 5, "“8/8 w” is not a FEN. A FEN has eight ranks in English letters and then who moves, as in 4k3/8/8/8/8/8/8/R3K3 w."),
    ("say: A. | arrows: e2", 5, "“e2” is not an arrow. Write two different squares, as in e2e4."),
    ("say: A. | white: Ra1 | show: a1b2", 6, "a1b2 is not legal here. The rook moves only in straight lines, along its rank or its file. Change the move or the position."),
    ("white: Bc1 | goal: stars | stars: c2", 5, "This bishop can never reach c2, a square of the other colour. Move the bishop or the target."),
    ("white: Ra1 a2 Nb1 | piece: rook | goal: stars | stars: h8", 6, "No piece can ever reach h8. Move the target or clear a way to it."),
    ("white: Ra1 | goal: stars | stars: a1", 5, "One of the learner's pieces hides the star on a1. Move the star."),
    (f"{KINGS} | goal: stars | stars: a4", 6, "In the goal stars the opponent does not move, and has no king. Remove that king."),
    ("white: Ra1 | goal: capture-all", 5, "There is nothing to capture, so the goal is already met. Add an enemy piece."),
    (f"{STAR} | piece: queen", 5, "The learner has no queen. Add one, or change “piece”."),
    ("white: Ra1 | goal: mate", 5, "The goal mate needs both kings on the board. Add the one that is missing."),
    (f"{KINGS} | goal: mate", 6, "There is no mate in 1 here. Change the position."),
    (f"{KINGS} | goal: mate | in: 4", 7, "“4” is not known here. Use one of these: 1, 2, 3."),
    ("white: Ke1 Ra2 Rb1 | black: Kh8 | goal: mate", 6, "There is no mate in 1 here; there is one in 2. Write “in: 2”, or change the position."),
    ("white: Kh1 | black: Kh3 Ra1 | goal: escape", 6, "The game is already over here, so the learner has no move. Change the position or “turn”."),
    (f"{KINGS} | goal: escape", 6, "The learner is not in check, so there is nothing to escape. Add a check, or change turn."),
    ("white: Ke1 e5 | black: Ke8 d5 | goal: en-passant", 6, "No move meets the goal en-passant here. Change the position or the goal."),
    ("white: e7 | goal: promote | to: king", 6, "A pawn can become only a queen, rook, bishop or knight. Name one of those."),
    (f"{KINGS} | piece: king | goal: line | moves: Ra7", 7, "The solution does not finish this step. Check that “piece” allows each of the learner's moves."),
    ("goal: mark", 4, "The goal mark needs one of moves-of, attackers-of and squares. Add one."),
    ("goal: mark | moves-of: a1", 4, "There is no piece on a1. Put one there, or name another square."),
    ("goal: mark | attackers-of: a1", 4, "There is no square to tap, so the goal is already met. Change the position."),
    (f"{KINGS} | goal: verdict | options: check mate", 6, "The rules give the answer nothing. Add it to the options."),
    ("white: Qd1 | goal: place | pieces: Q", 5, "There is no free starting square left for the white queen. Clear one, or take it off the tray."),
    ("goal: choice | options: [A, a] | answer: A", 5, "A question needs a list of 2 to 6 different options. Add or remove some."),
    ("goal: choice | options: [A, B] | answer: C", 6, "“C” is not one of the options. Copy one of them, or give its number."),
    (f"{STAR} | mistakes: |   a1a4: No.", 8, "a1a4 is listed as a mistake, but the tutor does not find it wrong here. Remove it, or change the position."),
    (f"{STAR} | mistakes: |   a1b2: No. |   Rb2: No.", 9, "The mistake Rb2 is listed twice. Remove one."),
]  # fmt: skip
FILES = [
    ("", None, "This file is empty. A lesson needs a title and steps."),
    ("\x89PNG\x00\x01", None, "This is not a text file. Save the lesson as plain text, in UTF-8."),
    ("Just words.", 1, "Lines of the form “key: value” are expected here, with a space after the colon."),
    ("language: en\nsteps:\n  - say: A.", 1, "The key “title” is missing here. Add it."),
    ("title: T\nsteps:\n  - say: A.", 1, "The lesson does not say which piece letters it uses. Add “language: pt”, or pt_BR, es or en."),
    (lesson_text(), 3, "The lesson has no steps. Start each one on a new line with a hyphen."),
    (lesson_text() + "\t- say: A.", 4, "This line is indented with a tab. Use spaces instead."),
    (lesson_text("id: a | say: A.", "id: a | say: B."), 6, "Two steps have the id “a”. Rename one."),
    (lesson_text("say: A.") + "---\ntitle: U", 6, "A second document starts here. Remove the line of three hyphens above it."),
    (lesson_text("say: A. | white: Ke1", language="es"), 5, "“K” is not the letter of a piece. Use R (king), D (queen), T (rook), A (bishop), C (knight) or P (pawn)."),
]  # fmt: skip


@pytest.mark.parametrize(("step", "line", "message"), STEPS, ids=[step for step, *_ in STEPS])
def test_a_faulty_step_is_named_with_its_line_and_a_remedy(file, step, line, message):
    assert faults(file, lesson_text(step)) == [(line, message)]


@pytest.mark.parametrize(("text", "line", "message"), FILES, ids=[message[:30] for *_, message in FILES])
def test_a_faulty_file_is_named_with_its_line_and_a_remedy(file, text, line, message):
    assert faults(file, text) == [(line, message)]


@pytest.mark.parametrize(
    ("solver", "step"), [(routes, STAR), (mates, "white: Ke1 Ra2 | goal: mate | black: Kh8 | in: 3")]
)
def test_running_out_of_nodes_is_too_large_and_not_impossible(file, monkeypatch, solver, step):
    monkeypatch.setattr(solver, "NODES", 5)
    assert faults(file, lesson_text(step)) == [
        (5, "This step is too large to prove, though it may be possible. Use fewer pieces or targets.")
    ]


def test_every_fault_is_reported_in_order_and_the_sound_steps_are_still_proved(file, tutor):
    file.write_text(lesson_text(f"{KINGS} | goal: mate", STAR, "sya: A."), encoding="utf-8")
    status, out, err = tutor("check", file, "--json", "--lang", "en")
    assert status == 1
    assert [json.loads(line)["goal"] for line in out.splitlines()] == ["stars"]
    first, second, summary = err.splitlines()
    assert first.startswith(f"{file}:6: There is no mate")
    assert second.startswith(f"{file}:10: “sya”")
    assert summary == "Lessons: 1. Steps proved: 1, of which exercises: 1. Faults: 2."


def test_json_has_the_same_fields_for_every_step(file, tutor):
    steps = (
        "id: see | say: Look.",
        "id: go | white: Ra1 h2 | piece: rook | goal: stars | stars: c3 | safe: yes",
        "id: take | white: Ke1 e5 | black: Ke8 d7 | after: d7d5 | goal: en-passant",
    )
    file.write_text(lesson_text(*steps), encoding="utf-8")
    status, out, _ = tutor("check", file, "--json", "--lang", "en")
    see, go, take = map(json.loads, out.splitlines())
    nothing = dict.fromkeys(["goal", "stars", "safe", "piece", "par", "solution", "accepted"]) | {"lesson": "mine"}
    nothing |= dict.fromkeys(["part", "move", "moves-of", "ideas"])
    assert status == 0
    assert see == nothing | {"step": "see", "text": "Look.", "fen": "8/8/8/8/8/8/8/8 w - - 0 1"}
    assert go["solution"] in (["a1a3", "a3c3"], ["a1c1", "c1c3"])
    assert go | {"solution": None} == nothing | {
        "step": "go",
        "goal": "stars",
        "fen": "8/8/8/8/8/8/7P/R7 w - - 0 1",
        "stars": ["c3"],
        "safe": True,
        "piece": "rook",
        "par": 2,
        "accepted": ["a1a3", "a1c1"],
        "text": "Collect the star, and never stop on an attacked square.",
        "ideas": ["turns-corner", "rook-aslant"],
    }
    assert take == nothing | {
        "step": "take",
        "goal": "en-passant",
        "fen": "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2",
        "par": 1,
        "solution": ["e5d6"],
        "accepted": ["e5d6"],
        "text": "Capture en passant.",
        "ideas": ["pawn-never-takes", "no-en-passant"],
    }


def test_a_folder_is_searched_for_lessons(tmp_path, tutor):
    assert "This folder has no lesson." in tutor("check", tmp_path, "--lang", "en").err
    for name in ("a.yaml", "b.YML", "course.yaml", ".hidden.yaml", "notes.txt"):
        (tmp_path / name).write_text(lesson_text(STAR), encoding="utf-8")
    assert [json.loads(line)["lesson"] for line in tutor("check", tmp_path, "--json").out.splitlines()] == ["a", "b"]


def test_a_missing_file_is_a_fault(file, tutor):
    status, _, err = tutor("check", file, "--lang", "en")
    assert (status, err.splitlines()[0]) == (1, f"{file}: This file or folder does not exist. Check its name.")


def test_the_list_of_lessons_is_passed_over_when_a_shell_pattern_takes_it_in(tutor):
    status, out, _ = tutor(
        "check", *(REPOSITORY / "lessons" / name for name in ("course.yaml", "rook.yaml")), "--lang", "en"
    )
    assert (status, out[:11]) == (0, "Lessons: 1.")


def test_the_lessons_in_the_documentation_are_sound(file):
    page = (REPOSITORY / "docs" / "lesson-format.md").read_text(encoding="utf-8")
    examples = re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)
    assert examples
    for example in examples:
        assert faults(file, example) == []
