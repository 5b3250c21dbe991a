"""The teacher's gate: where it is, and whom it lets through."""

from contextlib import closing

import pytest

from tests.app.headless import Headless
from tests.app.walk import buttons
from tests.records.enrolling import enrol
from tutor.app.intents import Go, Submit
from tutor.records.pupils import Entry
from tutor.records.store import Store


def labelled(*parts):
    return [it.id for it in buttons(parts) if not it.bare]


def test_a_teacher_goes_in_from_the_welcome_page_and_leaves_no_pupil(tmp_path):
    with closing(Headless(tmp_path, "pt", language_is_fixed=False)) as app:
        assert (app.frame.name, "teachers" in labelled(app.page)) == ("welcome", True)
        app.send("language-es")
        app.type("para docentes")
        app.type(", ".join(app.gate_answer))
        assert (app.frame.name, app.frame.language) == ("teacher", "es")
        app.send(Go.BACK)
        assert (app.frame.name, app.frame.language) == ("home", "es")
    with closing(Store(tmp_path)) as store:
        assert store.pupils() == []


def test_it_is_named_over_the_pupils_and_comes_first_in_the_settings(tmp_path):
    with closing(Store(tmp_path)) as store:
        enrol(store, [Entry("Ana", ""), Entry("Rui", "")])
    with closing(Headless(tmp_path)) as app:
        assert (app.frame.name, labelled(app.frame.header.buttons)) == ("who", ["teachers"])
        app.send("teachers")
        assert app.frame.name == "gate"
        app.send(Go.BACK, "settings")
        assert labelled(app.page)[0] == "teachers"


@pytest.mark.parametrize("spoil", [lambda it: "", lambda it: it[:2], lambda it: it[::-1], lambda it: f"{it}1"])
def test_only_the_three_roots_in_order_open_it(tmp_path, spoil):
    with closing(Headless(tmp_path)) as app:
        app.send("settings", "teachers")
        app.send(Submit(spoil(app.gate_answer)))
        assert (app.frame.name, "not the answer" in app.notice) == ("gate", True)


def test_a_wrong_answer_brings_another_question(tmp_path):
    with closing(Headless(tmp_path)) as app:
        app.send("settings", "teachers")
        assert len({(app.send(Submit("111")), app.gate_answer)[1] for _ in range(30)}) > 15
