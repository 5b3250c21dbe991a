"""One fault hides no other and brings on no other, and a file past a limit is refused."""

# A case to a line keeps the tables readable.
# ruff: noqa: E501

import pytest

from tests.authoring.lesson_files import LIMITS
from tests.support import english, lesson_text
from tutor.authoring.checker import check_lesson
from tutor.authoring.lessons import MOST_FAULTS, read_lesson

STAR = "white: Ra1 | goal: stars | stars: a4"
NO_MATE = "white: Ke1 Ra1 | black: Kh8 | goal: mate"


@pytest.fixture
def read(tmp_path):
    return lambda text: read_lesson(tmp_path / "mine.yaml", text.encode())


def faults(file):
    return [f"{fault.line} {english(fault.problem)}" for fault in check_lesson(file)[1]]


# The first step starts on line 4.
CASES = {
    "in one step": (lesson_text("say: **A | white: Xa1 Ra9 | black: i2 | goal: stars | stars: a0 j1 | arrows: e2 e3 | dots: maybe"), ["4 A text that starts", "5 “X”", "5 “a9”", "6 “i2”", "8 “a0”", "8 “j1”", "9 “e2”", "9 “e3”", "10 “maybe”"]),
    "wording and proof": (lesson_text(f"sya: A **b | hint: Rule #1 | {NO_MATE}"), ["4 “sya”", "5 “#1”", "8 There is no mate"]),
    "a misspelt key serves": (lesson_text("whte: Bc1 | gaol: stars | stras: c2"), ["4 “whte”", "5 “gaol”", "5 This bishop", "6 “stras”"]),
    "a strange key leaves doubt": (lesson_text("schwarz: Kh8 | white: Ke1 Ra1 | goal: mate | arrows: e2"), ["4 “schwarz”", "7 “e2”"]),
    "goal and position": (lesson_text("white: Ra9 | goal: castel | side: short"), ["4 “a9”", "5 “castel”"]),
    "moves wait for the position": (lesson_text("white: Ra9 | goal: line | moves: Ra7"), ["4 “a9”"]),
    "two flaws": (lesson_text("say: A. | white: Ka1 Kc1 a8", "white: Ra1 | black: Kh8 | goal: stars | stars: a1"), ["5 One side", "5 A pawn", "8 In the goal", "8 One of the"]),
    "mistakes": (lesson_text(f"{STAR} | mistakes: |   zz: A. |   a1a4: B. |   a1b2: C **d"), ["8 “zz”", "9 a1a4 is listed", "10 The bold"]),
    "keys twice": (lesson_text("say: A. | hint: B. | say: C. | hint: D."), ["6 The key “say”", "7 The key “hint”"]),
    "ids": (lesson_text("id: a | say: A. | white: a9", "id: a | say: B."), ["6 “a9”", "7 Two steps"]),
    "the heading": (lesson_text(NO_MATE).replace("title: A lesson", "titel: A **b\nrecap: [C **d, E **f]"), ["1 “titel”", "1 The bold", "2 The bold", "7 There is no mate"]),
    "no language": (lesson_text("white: Re1 Ta1 | black: Rh8 | goal: mate").replace("language: en", ""), ["1 The lesson does not say", "6 There is no mate"]),
    "colons": (lesson_text("say: A: b.", f"say: C: d. | {NO_MATE}").replace("A lesson", "Unit: 1"), ["1 The text on", "4 The text on", "5 The text on", "8 There is no mate"]),
    "a colon in a text of two lines": (lesson_text("say: A: b |   c.", "sya: D."), ["4 The text on", "6 “sya”"]),
    "layout": (lesson_text("say: A.\n\twhite: Ra1", "say:B. | white: Ra1", "say: C.\n   white: Ra1", NO_MATE), ["5 This line is indented", "6 This line does not fit", "9 This line does not fit", "12 There is no mate"]),
}  # fmt: skip


@pytest.mark.parametrize("name", CASES)
def test_every_fault_is_reported_once(read, name):
    text, expected = CASES[name]
    found = faults(read(text))
    assert len(found) == len(expected), found
    assert [fault[: len(start)] for fault, start in zip(found, expected, strict=True)] == expected


def test_a_step_with_any_fault_is_neither_in_the_lesson_nor_proved(read):
    file = read(lesson_text(f"say: A: b. | {STAR}", f"sya: A. | {STAR}", f"id: good | {STAR}"))
    assert [step.id for step in file.lesson.steps] == [proof.step for proof in check_lesson(file)[0]] == ["good"]


@pytest.mark.parametrize("name", LIMITS)
def test_a_file_past_a_limit_is_refused(read, name):
    text, why = LIMITS[name]
    assert why in faults(read(text()))[0]


def test_faults_without_end_are_cut_short(read):
    found = faults(read(lesson_text(*["sya: A."] * 1000)))
    assert (len(found), "too many faults" in found[-1]) == (MOST_FAULTS + 1, True)


@pytest.mark.parametrize("value", ["!!python/object/apply:os.mkdir [{path}]", "!include {path}"])
def test_a_tag_is_refused_and_never_acted_on(read, tmp_path, value):
    file = read(lesson_text("say: " + value.format(path=tmp_path / "made")))
    assert (file.lesson.steps, len(file.faults), list(tmp_path.iterdir())) == ((), 1, [])


def test_braces_and_percent_signs_stay_text_in_steps_and_in_faults(read):
    words = "A {0} {piece.the} %s %(n)d 100%"
    file = read(lesson_text(f"say: {words}", f"goal: {words}"))
    assert english(file.lesson.steps[0].say) == words
    assert f"“{words}” is not known" in faults(file)[0]
