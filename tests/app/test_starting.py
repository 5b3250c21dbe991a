"""What comes first: the language, who is there, and the activity that was asked for."""

from contextlib import closing

import pytest

from tests.app.headless import application
from tests.records.enrolling import enrol
from tutor.app.intents import Go
from tutor.play.free_board import FreeBoard
from tutor.records.pupils import Entry
from tutor.records.store import Store
from tutor.text import InputError, msg


@pytest.fixture
def with_class(data_dir):
    with closing(Store(data_dir)) as store:
        enrol(store, [Entry("Ana"), Entry("Rui")])


def test_the_language_is_asked_once_for_a_class_and_the_activity_opens_for_whoever_signs_in(with_class, headless):
    app = headless("pt", language_is_fixed=False, opening=lambda _: FreeBoard())
    app.send(Go.BACK, "language-es", "start")
    app.type("Rui")
    app.send(Go.BACK, "switch")
    app.type("1")
    names = [frame.name for frame in app.frames]
    assert [it for it, before in zip(names, ["", *names], strict=False) if it != before] == [
        *("welcome", "who", "board", "home", "who", "home")
    ]
    assert (app.frame.header.learner.button.label, app.frame.language) == ("Ana", "es")


def test_a_script_is_not_asked_the_language_before_who_is_there(with_class, data_dir):
    app = application(data_dir, language_is_fixed=False)
    with closing(app.session.learner.store):
        assert app.start(scripted=True).name == "who"


def test_a_faulty_opening_is_told_at_home_but_ends_a_script(headless, data_dir):
    def faulty(_):
        raise InputError(msg("This file is empty."))

    first = headless(opening=faulty).frame
    assert (first.name, first.cues[-1]) == ("home", ("This file is empty.", "trouble"))
    app = application(data_dir, opening=faulty)
    with closing(app.session.learner.store), pytest.raises(InputError):
        app.start(scripted=True)
