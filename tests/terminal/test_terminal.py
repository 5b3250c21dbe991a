"""The terminal front end, driven by typed lines."""

import itertools
from contextlib import closing

import pytest

from tests.support import lesson_text, started
from tests.terminal.typist import lines_for
from tutor.app.typed import read_actions
from tutor.authoring.course import read_course
from tutor.course.outline import EDITION, Course, Outline, Unit
from tutor.language.labels import PRODUCT
from tutor.language.language import Language
from tutor.languages import LOCALES
from tutor.records.learner import Learner
from tutor.records.store import Store
from tutor.text import Prose

COURSE = read_course()
ROUTE = "white: Ra1 | goal: stars | stars: a5 e5"


@pytest.fixture
def terminal(tutor, tmp_path, monkeypatch):
    """Runs the terminal on a course of one lesson, made of the given steps."""

    def run(steps, typed, *options):
        path, ids = tmp_path / "mine.yaml", tuple(f"s{number}" for number in range(len(steps)))
        path.write_text(lesson_text(*(f"id: {name} | {step}" for name, step in zip(ids, steps, strict=True))), "utf-8")
        course = Course((Unit(Prose("A unit"), (Outline("mine", Prose("A lesson"), (), ids, ids),)),))
        monkeypatch.setattr("tutor.cli.lessons_option.read_course", lambda: course)
        monkeypatch.setattr("tutor.app.activities.lesson_path", lambda _: path)
        ran = tutor("--text", *(options or ("--lesson", "mine", "--lang", "en")), typed=typed)
        assert (ran.status, ran.err) == (0, "")
        return ran

    return run


@pytest.mark.parametrize(("lesson", "code"), list(itertools.product(COURSE.lessons, LOCALES)))
def test_every_lesson_can_be_typed_to_its_end(tutor, data_dir, lesson, code):
    ran = tutor("--text", "--lesson", lesson, "--lang", code, typed=lines_for(lesson, code))
    assert (ran.status, ran.err) == (0, "")
    assert "{" not in ran.out
    assert [line for line in ran.out.splitlines() if len(line.removeprefix("> ")) > 79] == []
    outline = COURSE.lessons[lesson]
    with closing(Store(data_dir)) as store:
        done = Learner(store).done(lesson)
    assert done == {step: 3 * (step in outline.exercises) for step in (EDITION, *outline.steps)}


def test_the_board_faces_the_learner_and_uses_their_letters(terminal):
    ran = terminal(
        ["turn: black | white: Qh1 | black: Bg2 | goal: stars | stars: f1"], [], "--lesson", "mine", "--lang", "es"
    )
    assert "    h  g  f  e  d  c  b  a\n 1  D  :  *  :  .  :  .  :  1\n 2  :  a  :  .  :  .  :  .  2\n" in ran.out


def test_typing_a_square_picks_a_piece_up_and_a_second_square_moves_it(terminal):
    ran = terminal(["white: Na1 Nh1 | goal: stars | stars: b3"], ["a1", "b3"])
    assert " 3  : o*o :  .  :  .  :  .  3\n 2  .  :  o  :" in ran.out
    assert "You have picked up the knight on a1." in ran.words
    assert ">> Well done! ***" in ran.out


def test_a_step_without_dots_shows_none_for_a_picked_piece(terminal):
    assert "within reach" not in terminal([f"{ROUTE} | dots: no"], ["a1"]).out


def test_the_moves_of_a_demonstration_are_named_and_stand_side_by_side(terminal):
    ran = terminal(["say: Watch. | white: Ra1 | show: Ra4"], [])
    assert " 4  .  :  .  :  .  :  .  :  4        4  R  :  .  :  .  :  .  :  4\n" in ran.out
    assert "last move: a1>a4" in ran.out


def test_a_refutation_is_drawn_and_explained_before_the_move_is_taken_back(terminal):
    out = terminal(["white: Kf7 Qg1 | black: Kh8 | goal: mate"], ["Qa1"]).words
    parts = (
        "last move: h8>h7",
        "Check, but not mate",
        "The king still has a square to flee to.",
        "The move is taken back.",
    )
    places = [out.index(part) for part in parts]
    assert places == sorted(places)


@pytest.mark.parametrize(
    ("step", "typed", "shown"),
    [
        (ROUTE, ["a1b2"], ">> That move is not allowed The rook never goes diagonally"),
        (ROUTE, ["hint"] * 3, "Move your rook along the arrow."),
        (ROUTE, ["undo"], "There is nothing for “undo” to do just now."),
        (ROUTE, ["a1h1", "undo", "a5", "e5"], "Well done! ***"),
        (ROUTE, ["e1", "e5", "a5", "best"], "This way takes 2 moves."),
        (ROUTE, ["next"], "One exercise is still waiting for you."),
        (ROUTE, ["a5", "e5", "", "what?", "previous", "a1b2"], "That move is not allowed"),
        (ROUTE, ["a5", "e5", "", "path", "A unit"], "1. A lesson ***"),
        (ROUTE, ["menu", "99"], "Type a number from 1 to 6."),
        ("white: e7 | goal: promote", ["e8"], "To promote, add the new piece's letter, as in h7h8Q."),
        ("white: e2 | goal: stars | stars: e3 | special-moves: no", ["e4"], "You can also type: undo, restart."),
        ("white: Ra1 Rb1 | goal: stars | stars: a5", ["a5"], "Choose your piece first, and then where it goes."),
    ],
)
def test_the_terminal_answers(terminal, step, typed, shown):
    assert shown in terminal([step], typed).words


@pytest.mark.parametrize("typed", [[], ["1"], ["1", ""], ["1", "", "next"], ["1", "", "sair", "a5"]], ids=str)
def test_the_end_of_input_or_a_word_quits_cleanly_anywhere(terminal, typed):
    ran = terminal([ROUTE], typed, "--text")
    assert ran.out.endswith("> \n")
    assert "a1>a5" not in ran.out


def test_the_language_changes_in_mid_exercise_with_the_feedback_and_is_remembered(terminal):
    out = terminal([ROUTE], ["2", "", "a5", "a5b6", "idioma"], "--text").out
    before, after = (" ".join(screen.split()) for screen in out.split("\n> ")[-3:-1])
    view = started(ROUTE).act(read_actions("a1b2", started(ROUTE).start(), Language("en"))[0])
    assert Language("pt_BR").plain(view.feedback.sentences[0]) in before
    assert Language("es").plain(view.feedback.sentences[0]) in after
    assert " 5 T o o o o*o o o o 5 " in after

    spanish, portuguese = terminal([ROUTE], ["idioma"], "--text").out.split("\n> ")[:2]
    assert Language("es").plain(PRODUCT) in spanish
    assert Language("pt_BR").plain(PRODUCT) in portuguese


def test_the_first_run_preselects_the_systems_language(terminal, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "es_MX")
    out = terminal([ROUTE], [""], "--text").out
    assert " * 3. Español" in out
    assert Language("es").plain(PRODUCT) in out


def test_lang_is_for_one_run(terminal):
    terminal([ROUTE], ["3"], "--text")
    assert Language("pt").plain(PRODUCT) in terminal([ROUTE], [], "--lang", "pt").out
    assert Language("es").plain(PRODUCT) in terminal([ROUTE], [], "--text").out


def test_enter_continues_where_the_last_run_stopped(terminal):
    steps = [ROUTE, "white: Bc1 | goal: stars | stars: h6"]
    terminal(steps, ["a5", "e5"])
    ran = terminal(steps, ["", "h6"], "--lang", "en")
    assert "press Enter for: A lesson." in ran.words and "A lesson · step 2 of 2" in ran.words
    assert "Well done!" in ran.out
