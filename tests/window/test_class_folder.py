"""The class folder's pages in the window, at its smallest and with the largest text."""

from contextlib import closing

import pygame
import pytest

from tests.app.headless import Stick
from tests.app.room import Computer
from tutor.app.classroom.gate import open_room
from tutor.app.intents import Go, Press
from tutor.languages import LOCALES
from tutor.records.preferences import Preferences

QUIT = pygame.event.Event(pygame.QUIT)


@pytest.fixture
def stick(tmp_path, monkeypatch):
    (path := tmp_path / "PEN").mkdir()
    with closing(Computer(tmp_path / "teacher", path)) as teacher:
        teacher.teach().add_list("Ana Sá;5A", "Rui Luz;5A")
        teacher.choose_folder()
    monkeypatch.setattr("tutor.records.store.Store.usual", Preferences(text="largest"))
    return path


@pytest.mark.parametrize("locale", LOCALES)
def test_a_period_from_the_offer_to_the_warning(window, unseen, stick, locale):
    driver = window(locale, desk=Stick(stick))
    driver.press("enter-0")
    assert driver.frame.name == "who"
    open_room(driver.session)
    driver.intend(Press("folder"))
    driver.intend(Press("folder"))
    driver.send()
    driver.press("now")
    driver.intend(Go.BACK)
    driver.intend(Go.BACK)
    driver.send()
    driver.press(driver.frame.page.numbered()[0].id)
    away = stick.rename(stick.with_name("away"))
    driver.press("lesson-rook")
    driver.tap("d2", "d6")
    driver.send(QUIT)
    assert (driver.window.running, driver.frame.name) == (True, "unsaved")
    driver.intend(Go.BACK)
    driver.send(QUIT)
    assert driver.window.running
    away.rename(stick)
    driver.press("retry")
    assert not driver.window.running


def test_the_window_closes_at_once_when_all_is_saved_and_at_the_second_try_when_not(window, stick):
    driver = window(desk=Stick(stick))
    driver.press("enter-0")
    driver.send(QUIT)
    assert not driver.window.running
    driver = window(desk=Stick(stick))
    driver.press(driver.frame.page.numbered()[0].id)
    stick.rename(stick.with_name("away"))
    driver.press("lesson-rook")
    driver.tap("d2", "d6")
    for is_running in (True, False):
        driver.send(QUIT)
        assert driver.window.running == is_running


def test_a_file_that_only_has_the_name_of_a_class_is_not_offered(window, tmp_path):
    (tmp_path / "turma.xadrez").write_text("Nome")
    assert window(desk=Stick(tmp_path)).frame.name == "home"
