"""The whole application with no front end. `Headless` holds that each frame and intent survives JSON unchanged."""

import random
from contextlib import closing
from itertools import cycle

import pytest

from tests.app.headless import Headless, as_intent, course, solutions, through_json
from tutor.app.frames import Describe, Guide, HandOver, PickUp, Play, Say, Signal
from tutor.app.intents import Clipboard, File, Go, MovePiece, Shortcut, Submit, Typed
from tutor.app.pages import Button, Finale
from tutor.course.activity import Try
from tutor.languages import LOCALES
from tutor.records.pupils import pupils


@pytest.mark.parametrize(("lesson", "locale"), list(zip(course().lessons, cycle(LOCALES))))
def test_a_lesson(headless, lesson, locale):
    app = headless(locale)
    app.send(Shortcut.VOICE.value, f"lesson-{lesson}")
    for solution in solutions(lesson):
        if isinstance(app.page, Finale):
            assert app.page.celebrates
            app.send("next")
        app.send(Shortcut.POSITION.value, "hint", *map(as_intent, solution))
        assert not solution or app.page.remark.tone == "success"
        app.send("next")
    assert (type(app.page), app.page.stars) == (Finale, 2)  # Each hint has cost the third star.
    assert {Say, Play, Describe, Guide} <= {type(cue) for frame in app.frames for cue in frame.cues}


def test_a_round(headless):
    app = headless("es")
    app.send("tab-practice", "practice-castling")
    while not isinstance(app.page, Finale):
        app.send(*map(as_intent, app.puzzle.solution()), "next")
    assert (app.page.stars, app.session.learner.standings["castling"].recent) == (3, "1" * 8)


def test_a_game(headless, monkeypatch):
    monkeypatch.setattr("tutor.app.activities.new_seed", lambda: 3)
    app, chance = headless("pt_BR"), random.Random(3)
    app.send("tab-play", "game-chess", "choice-level-3", "choice-coach-off", "begin")
    assert PickUp in map(type, app.type("e2"))
    while app.page.grips:
        app.send(as_intent(Try(chance.choice(app.view.legal))))
    assert app.playing.activity._match.board.is_checkmate()
    assert any(frame.page.pending for frame in app.frames if frame.name == "board")


def test_what_json_would_change_is_noticed():
    for value in (Button("a", "b", ["a list"]), Button("a", {1: "a key that is a number"})):
        with pytest.raises(AssertionError):
            through_json(value)


def test_with_no_desk_a_class_goes_out_and_comes_in_as_bytes(headless, tmp_path):
    app = headless().teach()
    app.send(Clipboard("Ana Sá\nRui Peña"), Submit("5A"))
    (file,) = (cue for cue in app.send("export") if isinstance(cue, HandOver))
    with closing(Headless(tmp_path / "other")) as other:
        other.teach().send(File("turma.xadrez", b"Not a class"))
        assert other.notice.startswith("One moment… turma.xadrez is not a class file")
        other.send(File(*file))
        assert [it[1:3] for it in pupils(other.session.learner.store)] == [("Ana Sá", "5A"), ("Rui Peña", "5A")]
    (sheet,) = (cue for cue in app.send("print", "summary") if isinstance(cue, HandOver))
    assert (sheet.name, sheet.data[:4]) == ("rules-of-chess.pdf", b"%PDF")


def test_what_the_page_does_not_offer_does_nothing(exercise):
    app = exercise("white: Ra1 | goal: stars | stars: a5")
    page = app.page
    for intent in ("undo", "teachers", "continue", Submit("a5"), Clipboard("a5"), Go.PROCEED):
        assert (app.send(intent), app.page) == ([], page), intent
    app.send(Go.BACK)
    assert (app.send(MovePiece("a1", "a5"), Go.BACK), app.frame.name) == ([], "home")


def test_feedback_is_sounded_and_said_once(exercise):
    def told(cues):
        return [cue for cue in cues if isinstance(cue, Play | Say)]

    app = exercise("white: Kg1 Ra1 | black: Kg8 f7 g7 h6 | goal: mate")
    app.send(Shortcut.VOICE.value)
    say, play = told(app.send(MovePiece("a1", "a8")))
    assert (say.sentences[0], play) == ("Check, but not mate", Play("wrong"))
    assert (told(cues := app.send("replay")), Signal.PERFORM in cues) == ([], True)
    again, sound = told(app.send(MovePiece("a1", "a8")))
    assert (again.sentences, sound) == ((*say.sentences, app.page.remark.help), play)
    assert Signal.PERFORM not in app.send(Typed("es"))
