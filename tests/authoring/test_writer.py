"""What is written reads back as the same step."""

from dataclasses import replace

import pytest

from tests.authoring.lesson_files import as_shown
from tests.practice.puzzle_measures import written
from tests.support import step_of
from tutor.authoring.course import lesson_path, read_course
from tutor.authoring.lessons import load_lesson
from tutor.practice.catalogue import kinds, puzzle
from tutor.practice.standing import DRILLED
from tutor.text import Prose


def assert_read_back(steps, code):
    file = written(steps, code)
    assert file.faults == ()
    assert [as_shown(step, code) for step in file.lesson.steps] == [as_shown(step, code) for step in steps]


@pytest.mark.parametrize("lesson", read_course().lessons)
def test_the_course_reads_back(lesson):
    assert_read_back(load_lesson(lesson_path(lesson)).steps, "pt")


@pytest.mark.parametrize("rule", DRILLED)
def test_drills_read_back(rule):
    assert_read_back([puzzle(rule, kind, level, 0) for level in (1, 4) for kind in kinds(rule, level)], "es")


@pytest.mark.parametrize(
    "text",
    [
        "fen: r3k2r/8/8/8/8/8/8/R3K2R b Kq - 3 20 | goal: castle | side: long",
        "fen: 4k3/8/8/3pP3/8/8/8/4K3 w - d6 | goal: en-passant",
        "white: Ke1 Rh1 | goal: stars | stars: h8",
        "white: Ra1 | goal: mark | moves-of: a1 | paper: no",
        "white: Ke1 b7 | black: Kh8 | goal: legal | move: b7b8k | mistakes: {yes: Never.}",
        "white: Ke1 b7 | black: Kh8 | goal: promote | to: R | mistakes: {b7b8q: Not that.}",
        "turn: black | goal: place | pieces: Q Qd1 P | mistakes: {Qe8: Her own colour.}",
        "white: Ra1 | after: a1a4 a4d4 | goal: stars | stars: d8",
        "white: Ke1 Ra1 | black: Ke8 | clock: 99 | after: a1a2 | turn: black | goal: verdict",
    ],
)
@pytest.mark.parametrize("code", ["en", "pt_BR"])
def test_odd_steps_read_back(text, code):
    assert_read_back([step_of(text)], code)


@pytest.mark.parametrize(
    "words", ["**Bold** first", "Look: here", "Number #1", '"Quoted" \\', "¿Sí?", "No", "- a", "[a]"]
)
def test_any_words_read_back(words):
    assert_read_back([replace(step_of("say: Words"), say=Prose(words))], "en")
