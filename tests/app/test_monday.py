"""A teacher who has read nothing, ten minutes before the bell."""

from contextlib import closing

import pytest

from tests.app.room import Computer
from tests.app.travels import solve
from tests.app.walk import buttons
from tutor.app.device import Folder
from tutor.app.intents import Clipboard, Go
from tutor.records.learner import Learner
from tutor.records.pupils import pupils
from tutor.text import Prose, unmarked


@pytest.fixture
def app(tmp_path):
    (tmp_path / "pen").mkdir()
    with closing(Computer(tmp_path / "data", tmp_path / "pen")) as app:
        yield app.teach()


def gold(app):
    return [it.id for it in buttons(app.page) if it.emphasis in ("gold", "primary")]


def read_again(app):
    app.send(Go.BACK)
    app.teach()


def test_one_gold_button_leads_from_the_list_to_the_grid(app):
    assert gold(app) == ["list"]
    app.add_list("Ana;4B", "Rui;4B")
    assert gold(app) == ["today"]
    app.send("today", "lesson-bishop")
    app.send(app.frame.header.buttons[0].id)
    assert gold(app) == ["folder"]
    app.choose_folder()
    assert gold(app) == ["print"]
    solve(Learner(app.store, who=pupils(app.store)[0].id), "bishop", parts=1)
    read_again(app)
    assert gold(app) == ["grid"]


def test_the_projector_leads_with_todays_lesson(app):
    app.send("projector")
    assert gold(app) == ["free-board"]
    app.send(Go.BACK, "today", "lesson-bishop", "chosen", "projector")
    assert gold(app) == ["begin"]
    app.send("begin")
    assert (app.frame.header.title, app.view.progress.step, app.page.chalk is not None) == ("O bispo", 0, True)


@pytest.mark.parametrize(("holders", "lesson"), [(1, "A torre"), (3, "O peão")])
def test_the_commonest_wrong_idea_is_told_once_with_who_holds_it(app, holders, lesson):
    app.add_list(*(f"{name};4B" for name in ("Ana", "Bia", "Eva", "Ivo", "Rui", "Zé")))
    for pupil in pupils(app.store)[:holders]:
        app.store.set(pupil.id, "idea/pawn-takes-ahead", [2, 2])
    read_again(app)
    told = unmarked(" ".join(note for group in app.page.groups for note in group.notes))
    assert (told.count("captura a direito"), f"a seguir: {lesson}" in told, "(Ana" in told) == (1, True, True)


def test_looking_for_a_stick_says_where_it_looked(app):
    app.send("list", "look")
    assert app.notice == "O programa procurou em: PEN."


def test_pasting_before_copying_says_so(app):
    app.send("list", Clipboard(""))
    assert (app.frame.name, app.notice.startswith("Ainda não copiaste nada.")) == ("lists", True)


def test_a_pupils_page_has_their_name_and_starts_with_what_they_need(app):
    app.add_list("Ana;4B", "Rui;4B")
    app.store.set(pupils(app.store)[0].id, "idea/pawn-takes-ahead", [2, 2])
    read_again(app)
    app.send("grid")
    app.send(app.page.rows[0].pupil.button.id)
    assert (app.frame.header.title, app.page.groups[0].title) == ("Ana", "Ideias erradas")


def test_a_place_that_is_no_stick_is_not_offered_for_the_class_without_a_warning(app, tmp_path, monkeypatch):
    places = [*app.session.desk.shared_places(), Folder(Prose("Desktop"), tmp_path, [])]
    monkeypatch.setattr(app.session.desk, "folders", lambda *_: places)
    app.send("folder")
    assert [it.title for it in app.page.groups if "não costumam" in it.notes[-1]] == ["Desktop"]
