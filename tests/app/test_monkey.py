"""A short run of the monkey, faults planted for it to find, and those that it has found."""

import io
import random
from contextlib import closing

import chess
import pytest

from tests.app.headless import Headless, application
from tests.app.monkey.lives import Tally, lives, stocked
from tests.app.monkey.supplies import LINES, MOVES, any_text
from tests.app.walk import buttons
from tests.support import play, position, said
from tutor.app.intents import Clipboard, Jump, Submit, TouchSquare
from tutor.app.playing import Playing
from tutor.app.session import Session
from tutor.app.words import Word, read_word
from tutor.course.goals.winning import WinMaterial
from tutor.course.lesson import Step
from tutor.course.tasks import task_for
from tutor.play.game import Game
from tutor.play.match import Match
from tutor.play.setup import Setup
from tutor.terminal.terminal import Terminal
from tutor.text import msg

_BACK = Session.back


@pytest.fixture(scope="module")
def supplies(tmp_path_factory):
    return stocked(tmp_path_factory.mktemp("supplies"))


@pytest.fixture
def app(tmp_path):
    with closing(Headless(tmp_path, "pt")) as it:
        yield it


def is_enabled(app, *names):
    found = {it.id: it.enabled for it in buttons(app.page)}
    return [found[it] for it in names]


def test_a_monkey_finds_nothing_on_any_kind_of_computer(tmp_path, supplies):
    tally = Tally()
    assert [fault for _, fault in lives(tmp_path, supplies, 1000, 1, tally, each=250) if fault] == []
    assert tally.pages.keys() >= {"home", "teacher", "Game"} and len(tally.endings) >= 3


@pytest.mark.parametrize(
    ("owner", "name", "planted", "complaint"),
    [
        (Match, "claim", lambda _: 1 / 0, "ZeroDivisionError"),
        (Session, "back", lambda it, n=1: it.visits[-1].name == "board" or _BACK(it, n), "Back does not lead out of"),
        (Playing, "_take", lambda *_: None, "does nothing"),
        (Session, "say", lambda *_: "{name}", "{name} is shown"),
        (Session, "play", lambda session, sound: session.cues.append([sound, 1]), "JSON"),
        (Session, "play", lambda session, _: session.tell(msg("See error.log")), "an apology"),
    ],
)
def test_a_planted_fault_is_found_and_its_seed_replays_it(
    tmp_path, supplies, monkeypatch, owner, name, planted, complaint
):
    monkeypatch.setattr(owner, name, planted)
    seed, account = next(it for it in lives(tmp_path, supplies, 2000, 1, Tally()) if it[1])
    assert complaint in account
    assert next(lives(tmp_path, supplies, int(account.split()[-2]), seed, Tally())) == (seed, account)


def test_the_terminals_own_loop_survives_random_lines(tmp_path, monkeypatch, capsys):
    chance = random.Random(1)
    lines = [any_text(chance, LINES, MOVES, *["123456", [""]] * 2) for _ in range(150)]
    typed = io.StringIO("".join(f"{it}\n" for it in lines if read_word(it) is not Word.QUIT))
    monkeypatch.setattr("sys.stdin", typed)
    monkeypatch.setattr("tutor.app.activities.new_seed", lambda: 1)
    with closing((app := application(tmp_path, "es")).session.learner.store):
        Terminal(app).run()
    assert typed.read() == "" and "== " in capsys.readouterr().out


def test_enter_does_not_stand_for_a_button_that_is_grey(app):
    app.teach().send("own", "new", Submit("Torre"), "add", Clipboard("8/8/8/3R4/8/8/8/8"), "compose", "choice-stars")
    assert (is_enabled(app, "keep"), app.frame.obvious) == ([False], None)
    app.send(TouchSquare("d8"))
    assert app.frame.obvious == "keep"


def test_a_lesson_with_no_exercise_has_no_more_stars_to_offer(app):
    app.teach().send("own", "new", Submit("Torre"), "add", Clipboard("8/8/8/3R4/8/8/8/8"), "compose", "choice-look")
    app.send("cancel", "try", Jump(1))
    assert (app.page.exits[0].label, app.page.note) == ("Repetir", "")
    app.send("again")
    assert app.page.shots[-1].pieces == {"d5": "R"}


def test_material_can_be_won_en_passant():
    task = task_for(Step("", position("Ke1 Pe5 / Ke8 Pd7 / b", after="d7d5"), chess.WHITE, WinMaterial()))
    task.start()
    assert (said(play(task, "e5d6")), task.solved) == ("You capture the pawn, and nothing can capture back.", True)


def test_a_game_that_was_given_as_over_is_played_again_from_the_usual_start(tmp_path):
    mated = "R5k1/5ppp/8/8/8/8/8/4K3 b - - 0 1"
    with closing(Headless(tmp_path, opening=lambda learner: Game(learner, 1, None, Setup(), mated))) as app:
        app.send("rematch")
        assert (len(app.page.shots[-1].pieces), len(app.page.grips)) == (32, 16)


def test_restart_is_grey_until_there_is_something_to_start_again(app):
    app.send("lesson-rook")
    assert is_enabled(app, "restart") == [False]
    app.send("hint")
    assert is_enabled(app, "restart") == [True]
    app.send("restart")
    assert (is_enabled(app, "restart"), app.page.remark) == ([False], None)


def test_the_button_that_opens_a_lessons_parts_closes_them(app):
    app.send("lesson-rook")
    prompt = app.page.prompt
    app.send("parts", "parts")
    assert app.page.prompt == prompt


def test_clear_and_initial_are_grey_where_they_would_change_nothing(app):
    app.send("tab-play", "free-board", "edit")
    assert is_enabled(app, "clear", "initial") == [True, False]
    app.send("clear")
    assert is_enabled(app, "clear", "initial") == [False, True]


def test_tick_all_and_untick_all_are_grey_where_they_would_change_nothing(app):
    app.teach().send(Clipboard("Nome;Turma\nAna Sá;5A\nRui Sá;5B"))
    assert is_enabled(app, "all", "none") == [False, True]
    app.send("none")
    assert is_enabled(app, "all", "none") == [True, False]
    app.send("all", Submit(""), Clipboard("Nome;Turma\nAna Sá;6A\nRui Sá;6B"), Submit(""), "all")
    assert (app.frame.name, is_enabled(app, "all", "none")) == ("same_pupils", [False, True])
    app.send("none")
    assert is_enabled(app, "all", "none") == [True, False]
