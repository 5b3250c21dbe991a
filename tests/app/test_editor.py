"""A teacher makes and changes lessons, with no YAML."""

from contextlib import closing

import pytest

from tests.app.headless import Headless
from tests.support import lesson_text
from tutor.app.intents import Clipboard, File, Go, MovePiece, PlacePiece, Submit, TouchSquare
from tutor.authoring.checker import check_lesson
from tutor.authoring.lessons import read_lesson

BACK_RANK = Clipboard("6k1/5ppp/8/8/8/8/8/R5K1 w")
WORDS = 'Dá "mate": {já} #1 ♖'


@pytest.fixture
def app(tmp_path):
    with closing(Headless(tmp_path).teach()) as teacher:
        teacher.send("own", "new", Submit("Mates: {1}"))
        yield teacher


def only_file(app):
    (path,) = app.session.library.home.glob("*.yaml")
    return path


def lesson(app):
    """As the checker has it."""
    file = read_lesson(only_file(app))
    assert check_lesson(file)[1] == []
    return file.lesson


def add_mate(app, words=WORDS):
    app.send("add", BACK_RANK, "compose", "choice-mate-1", Submit(words))


def add_stars(app):
    app.send("add", PlacePiece("B", "c1"), "compose", "choice-stars", TouchSquare("e3"), "keep", Submit(""))


def events(app):
    return app.session.learner.store.read(lambda db: db.execute("SELECT count(*) FROM events").fetchone()[0], None)


def test_a_lesson_is_made_and_a_pupil_plays_it_after_a_restart(app, tmp_path):
    assert app.session.library.course == app.session.library.course.built_in
    add_mate(app)
    app.send("hint_words", Submit("Última linha"), Go.BACK)
    add_stars(app)
    with closing(Headless(tmp_path)) as pupil:
        (stop,) = pupil.page.stops
        pupil.send(stop.button.id)
        assert (pupil.frame.header.title, pupil.page.prompt) == ("Mates: {1}", WORDS)
        pupil.send("hint")
        assert pupil.page.remark.text == "Última linha"
        pupil.send(MovePiece("a1", "a8"), "next", MovePiece("c1", "e3"), "next")
        assert pupil.page.heading == "Lesson complete!"


def test_a_pupil_keeps_their_stars_through_new_words_a_new_title_and_a_new_order(app, tmp_path):
    add_mate(app)
    with closing(Headless(tmp_path)) as pupil:
        pupil.send(pupil.page.stops[0].button.id, MovePiece("a1", "a8"))
    app.send("say_words", Submit("Outro"), Go.BACK)
    add_stars(app)
    app.send("earlier", Go.BACK, "rename", Submit("Novo"))
    assert [card.button.label for card in app.page.sections[0].cards] == ["1. Collect stars", "2. Mate in 1"]
    app.send("step-1", "delete", "yes")
    with closing(Headless(tmp_path)) as pupil:
        pupil.send("rank-1")
        assert [(it.button.label, it.stars) for it in pupil.page.stops] == [("Novo", 3)]


def test_trying_a_step_or_the_lesson_leaves_no_record(app):
    add_mate(app)
    before = events(app)
    for page in ("step_page", "lesson_page"):
        app.send("try", MovePiece("a1", "a2"), "undo", "hint", MovePiece("a1", "a8"), "next")
        assert app.page.exits[-1].label == "Back"
        app.send("map")
        assert (app.frame.name, events(app)) == (page, before)
        app.send(Go.BACK)


def test_a_step_that_fails_its_proof_says_why_and_nothing_is_lost(app):
    app.send("add", PlacePiece("B", "c1"), "compose", "choice-stars", TouchSquare("c2"), TouchSquare("e3"), "keep")
    assert "can never reach" in app.page.remark.text
    app.send(TouchSquare("c2"), "keep", Submit("x" * 301))
    assert "too long" in app.notice
    app.send(Submit("5 ** 2"))
    assert ("asterisks" in app.notice, app.frame.name) == (True, "wording")
    assert lesson(app).steps[0].goal.stars == {20}


@pytest.mark.parametrize("fen", ["7k/8/8/8/8/8/R7/1R4K1 w", "R5k1/5ppp/8/8/8/8/8/6K1 b", "8/8/8/8/8/8/8/2B5 b"])
def test_each_goal_that_cannot_be_met_says_why_with_no_keyword_of_a_file(app, fen):
    app.send("add", Clipboard(fen), "compose", "more")
    told = []
    while app.page.prompt.startswith("These do not work"):
        for button in [it for row in app.page.switches for it in row.buttons]:
            app.send(button.id)
            told.append(f"{app.page.remark.text} {app.view.feedback.sentences[0].id}")
            app.send("cancel")
        app.send("more")
    assert len(told) > 8
    assert [
        it for it in told if any(word in it for word in ("“turn”", "“in", "goal escape", "goal finish", "capture-all"))
    ] == []


def test_a_position_is_changed_and_its_words_stay(app):
    add_mate(app)
    (before,) = lesson(app).steps
    app.send("position", "edit", PlacePiece("R", "h7"), "compose", "choice-same")
    assert "no mate in 1" in app.page.remark.text
    app.send("cancel", "cancel", PlacePiece("p", "h7"), PlacePiece("p", "b5"), "compose", "choice-same")
    (after,) = lesson(app).steps
    assert (app.frame.name, after.id, after.say, len(after.board.piece_map())) == (
        "step_page",
        before.id,
        before.say,
        7,
    )
    app.send("position", "compose", "choice-check", "cancel", "say_usual")
    assert [(it.goal.name, it.say) for it in lesson(app).steps] == [("check", None)]


def test_going_back_from_the_goals_leads_to_where_the_teacher_was(app):
    app.send("add", "compose", "cancel", PlacePiece("R", "a1"), "done", "compose", "cancel", MovePiece("a1", "a5"))
    app.send("compose", "choice-show")
    assert [it.uci() for it in lesson(app).steps[0].show] == ["a1a5"]


def test_words_that_were_written_for_another_goal_are_put_to_the_teacher(app):
    app.send("add", BACK_RANK, "compose", "choice-look", "cancel", "position", "compose", "choice-mate-1")
    assert (app.frame.name, app.page.field.text) == ("wording", "Look at this position.")
    app.send(Submit(""))
    assert [(it.goal.name, it.say) for it in lesson(app).steps] == [("mate", None)]


def test_moves_played_on_the_board_are_shown_or_asked_for(app):
    for choice in ("show", "line"):
        app.send("add", "initial", "done", MovePiece("e2", "e4"), MovePiece("e7", "e5"), "compose", f"choice-{choice}")
        app.send(Submit(""))
        assert ("needs words" in app.notice) == (choice == "show")
        app.send(*["cancel"] * (choice == "show"), Go.BACK)
    app.send("step-1", "position", MovePiece("g1", "f3"), "compose", "choice-show")
    shown, asked = lesson(app).steps
    assert (len(shown.show), len(asked.goal.moves), asked.board.fullmove_number) == (3, 2, 1)


def test_an_imported_game_is_edited_too(app):
    app.send(Go.BACK)
    app.send(f"remove-{only_file(app).name}", "yes", File("mate.pgn", b"1. f3 e5 2. g4 Qh4# 0-1"))
    before = lesson(app).steps
    app.send("open-mate.yaml", "step-1", "say_words", Submit(WORDS))
    assert [(it.id, it.show) for it in lesson(app).steps] == [(it.id, it.show) for it in before]
    assert lesson(app).steps[0].say.words == WORDS


def test_the_pages_follow_a_file_that_changes_breaks_or_goes(app):
    add_mate(app)
    path = only_file(app)
    path.write_text(lesson_text("white: Ra1 | goal: mate"), encoding="utf-8")
    app.send(Go.PROCEED)
    app.send("step-1")
    assert "both kings" in repr(app.page)
    path.write_text(lesson_text("goal: casle"), encoding="utf-8")
    app.send(Go.PROCEED)
    assert (app.frame.name, "Did you mean" in repr(app.page)) == ("lesson_page", True)
    path.unlink()
    app.send(Go.BACK)
    assert len(app.page.groups) == 1


def test_the_teachers_other_pages_have_a_new_lesson_at_once(app):
    add_mate(app)
    app.send(Go.BACK, Go.BACK, Go.BACK, "today")
    assert "Mates: {1}" in repr(app.page)


def test_a_pupil_on_the_free_board_cannot_write_a_lesson(tmp_path):
    with closing(Headless(tmp_path)) as pupil:
        pupil.send("tab-play", "free-board", BACK_RANK, "compose", "choice-mate-1")
        assert (pupil.page.switches, (tmp_path / "lessons").exists()) == ((), False)


def test_it_can_all_be_typed(app):
    app.type("Add a step", "Kg1 Ra1 kg8 pf7 pg7 ph7", "", "Mate in 1", "12", "Back", "1", "Move later")
    assert [(it.goal.name, it.say.words) for it in lesson(app).steps] == [("mate", "12")]
