"""The terminal for screen readers, and for consoles that know few letters."""

import os
import re
import subprocess
import sys

import pytest

from tests.terminal.typist import lines_for
from tutor.authoring.course import read_course
from tutor.languages import LOCALES


@pytest.mark.parametrize(("number", "lesson"), list(enumerate(read_course().lessons))[::3])
def test_a_lesson_is_finished_in_sentences_alone(tutor, number, lesson):
    code = LOCALES[number // 3 % 3]
    ran = tutor("--plain", "--lesson", lesson, "--lang", code, typed=lines_for(lesson, code))
    assert (ran.status, ran.err) == (0, "")
    assert ("3 estrellas" if code == "es" else "3 estrelas") in ran.out
    assert [sign for sign in ("*", "==", ">>", " . ", "\x1b") if sign in ran.out] == []


def test_the_position_the_moves_and_the_marks_are_told(tutor):
    typed = ["e1g1", "e1c1", "position"]
    ran = tutor(
        "play", "--plain", "--lang", "en", "--two-players", "--fen", "4k3/8/8/8/2b5/8/8/R3K2R w KQ", typed=typed
    )
    opening, refused, castled, asked = ran.out.split("\n> ")[:4]
    assert (
        "The pieces of White: King on e1. Rooks on a1 and h1. The pieces of Black: King on e8. Bishop on c4." in opening
    )
    assert "The cause: c4. Forbidden: f1. An attack from c4 on f1." in refused
    assert "The king castles to c1, and the rook lands on d1." in castled
    assert "King on c1. Rooks on d1 and h1." in asked


def test_a_board_that_is_shown_again_is_told_with_all_its_marks(tutor):
    again = tutor("--plain", "--lang", "en", typed=["rules", "knight", "es"]).out.split("\n> ")[-2]
    assert "c3, e3, b4" in again


@pytest.mark.parametrize("mode", ["--text", "--plain"])
@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (["practise", "1", "hint", *["skip"] * 8], "Round finished"),
        (["practise", "exam", "", *["next"] * 60], "Not passed yet"),
        (["placement", "", *["skip", ""] * 3, ""], "The rook · step 1 of"),
        (["rules", "castling", "", "lesson"], "Promotion · step 1 of"),
        (["play", "pawn-war", "e4"], "It is your move."),
        (["play", "free board", "e2e5", "the rule", "", "e4"], "That move is allowed"),
    ],
)
def test_every_activity_is_reached_from_the_menu(tutor, mode, typed, shown):
    ran = tutor(mode, "--lang", "en", typed=typed)
    assert (ran.status, ran.err) == (0, "")
    assert shown in ran.words


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        (["rook"], "hint, undo, restart, next, again, best, previous"),
        (["placement", "", "menu", "rook"], "hint, undo, restart, next, again, best, previous"),
        (["practise", "1"], "hint, undo, restart, next, again, best"),
        (["placement", ""], "next, again"),
        (["practise", "exam", ""], "next, again"),
        (["rules", "castling"], "next, again, previous"),
        (["play", "pawn-war", "e4"], "hint, undo"),
        (["play", "free board"], "undo, next, previous"),
    ],
)
def test_the_help_lists_just_the_words_that_the_activity_takes(tutor, typed, words):
    out = tutor("--plain", "--lang", "en", typed=typed).out
    told = re.findall(r"You can also type: (.*), language, position", out)
    assert told == (["next, again", words] if "menu" in typed else [words])


@pytest.mark.parametrize(("mode", "told"), [("--plain", "You have marked"), ("--text", "< > marked by you")])
def test_a_mark_that_is_not_judged_yet_is_not_called_within_reach(tutor, mode, told):
    marked = tutor(mode, "--lang", "en", typed=["placement", "", "a1 b2"]).out.split("\n> ")[-2]
    assert told in marked
    assert "within reach" not in marked.lower()


@pytest.mark.parametrize(("page", "word"), [("cp850", "peão"), ("cp437", "peao"), ("ascii", "peao")])
def test_a_legacy_code_page_gets_the_nearest_letters_and_no_colour(tmp_path, page, word):
    command = [sys.executable, "-m", "tutor", "--text", "--lang", "pt_BR", "--lesson", "pawn", "--data-dir", tmp_path]
    typed, names = b"\nxyz\n\xff\xfe\n", os.environ | {"PYTHONIOENCODING": page, "NO_COLOR": "1"}
    ran = subprocess.run(command, input=typed, env=names, capture_output=True, check=True)
    out = ran.stdout.decode(page)
    assert (word in out, '"xyz"' in out, "\x1b" in out, ran.stderr) == (True, True, False, b"")
