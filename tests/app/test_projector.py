"""The projector: any step of any lesson and the free board, what is drawn on them, and the record that is not left."""

from contextlib import closing

import pytest

from tests.app.headless import Headless, as_intent, course, solutions
from tests.gate import fix_gate
from tutor.app.frames import Guide
from tutor.app.intents import Draw, Go, MovePiece
from tutor.app.pages import Finale

OWN = """title: Da turma
language: pt
steps:
  - {say: Olha para a torre., white: Ta1}
  - {say: Leva a torre à estrela., white: Tb2, goal: stars, stars: b7}
"""


@pytest.fixture
def app(tmp_path):
    (tmp_path / "lessons").mkdir()
    (tmp_path / "lessons/turma.yaml").write_text(OWN, encoding="utf-8")
    with closing(Headless(tmp_path, "pt")) as app:
        app.teach().send("projector")
        yield app


def strokes(app):
    return [(it.origin, it.square) for it in app.page.chalk.strokes]


def test_a_whole_lesson_a_mistake_and_the_rule_book_leave_the_progress_file_as_it_was(app):
    before = app.session.learner.path.read_bytes()
    app.send("lesson-rook", "slide-0", MovePiece("d4", "e5"), "hint")
    for answers in solutions("rook"):
        app.send("restart", *map(as_intent, answers))
        assert (app.frame.preferences.text, app.page.remark and app.page.remark.stars) in {
            ("largest", 0),
            ("largest", None),
        }
        app.send("next")
    assert (type(app.page), app.page.heading, app.page.stars) == (Finale, "Fim da lição", None)
    app.send("done", Go.BACK, "free-board", MovePiece("e2", "e5"))
    app.send(app.page.remark.buttons[-1].id)
    assert (type(app.playing.activity).__name__, app.page.chalk is not None) == ("RuleBook", True)
    app.send(Go.BACK, Go.BACK)
    assert (app.frame.name, app.frame.preferences.text) == ("projector", "normal")
    assert app.session.learner.path.read_bytes() == before
    assert [cue for frame in app.frames for cue in frame.cues if isinstance(cue, Guide)] == []


def test_every_lesson_is_on_offer_and_opens_at_any_step(app):
    assert {f"lesson-{it}" for it in course().lessons} < {it.id for it in app.page.numbered()}
    app.send("lesson-pawn")
    cards = [card for it in app.page.sections for card in it.cards]
    assert len(cards) == len(course().lessons["pawn"].steps)
    app.send(cards[9].button.id)
    assert app.view.progress.first + app.view.progress.step == 9


def test_next_passes_an_unsolved_step_and_the_ends_of_parts(app):
    app.send("lesson-bishop", "slide-0")
    for _ in course().lessons["bishop"].steps:
        assert [it.id for it in app.page.buttons].count("next") == 1
        app.send("next")
    assert isinstance(app.page, Finale)


def test_a_lesson_of_the_teachers_own_is_shown_too(app):
    app.type("Da turma", "2")
    app.send(MovePiece("b2", "b7"))
    assert (app.page.remark.tone, app.session.learner.store.pupils()) == ("success", [])


def test_what_is_drawn_stays_until_it_is_drawn_again_erased_or_the_position_changes(app):
    app.send("free-board", Draw("g1", "f3"), Draw("e4", "e4"), Draw("a2", "a4"), Draw("a2", "a4"), "to-es", "to-pt")
    app.send(MovePiece("e2", "e5"))
    assert (strokes(app), app.page.chalk.strokes[0].turn) == ([("g1", "f3"), (None, "e4")], "g3")
    app.send("wipe")
    assert strokes(app) == []
    app.send(Draw("e2", "e4"), MovePiece("e2", "e4"))
    assert strokes(app) == []


def test_arrows_and_circles_can_be_typed(app):
    app.send("free-board")
    app.type("desenhar e2 e4", "Seta G1F3", "d2>d4", "desenhar h5", "desenhar", "a2 a3", "c6")
    assert strokes(app) == [("e2", "e4"), ("g1", "f3"), ("d2", "d4"), (None, "h5"), ("a2", "a3"), (None, "c6")]
    app.type("desenhar e2 e9")
    assert ("«Desenhar e2 e4»" in app.notice, len(strokes(app))) == (True, 6)
    app.type("apagar", "apagar", "a2 a3")
    assert (strokes(app), app.page.shots[-1].move) == ([], ("a2", "a3"))


@pytest.mark.parametrize(("flag", "drawn"), [("--text", "arrow: e2>e4"), ("--plain", "from e2 to e4")])
def test_the_terminal_shows_what_is_drawn(tutor, monkeypatch, flag, drawn):
    typed = ["settings", "teachers", fix_gate(monkeypatch), "projector", "free board", "draw e2 e4"]
    assert drawn in tutor(flag, "--lang", "en", typed=typed).words
