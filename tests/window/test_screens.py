import pygame
import pytest

from tutor.course.activity import Command, Tone
from tutor.language.labels import PRODUCT
from tutor.language.locales import LOCALES
from tutor.text import msg
from tutor.ui.canvas import SMALLEST_TARGET
from tutor.ui.home import Home

CASTLE = "white: Ke1 Ra1 Rh1, black: Ke8 Bc4, goal: castle"


def test_the_first_run_offers_the_system_language_and_remembers_the_choice(window):
    driver = window("es")
    driver.app.ask_language()
    driver.send()
    assert "Aprende Ajedrez" in driver.text
    assert driver.learner.language is None
    driver.press("language-pt_BR")
    assert "Aprenda Xadrez" in driver.text
    driver.press("start")
    assert isinstance(driver.screen, Home)
    assert window().learner.language == "pt_BR"


def test_one_click_switches_everything_in_mid_exercise_and_back_to_the_same_portuguese(exercise):
    driver = exercise(CASTLE)
    driver.press("settings")
    driver.press("language-pt_BR")
    driver.press("back")
    driver.tap("e1", "g1")
    portuguese, pieces = driver.text, driver.screen.stage.scene.pieces
    assert "bispo" in portuguese
    driver.press("to-es")
    assert "alfil" in driver.text
    assert set(portuguese.splitlines()) & set(driver.text.splitlines()) == {"Português", "Español", "Test"}
    assert (driver.screen.stage.scene.pieces, driver.view.feedback.tone) == (pieces, Tone.REFUSAL)
    assert pygame.display.get_caption()[0] == "Aprende Ajedrez"
    driver.press("to-pt")
    assert (driver.app.language.code, driver.text) == ("pt_BR", portuguese)


def test_continue_finds_the_place_again_after_a_restart(window):
    driver = window()
    driver.press("lesson-castling")
    driver.press("step-4")
    driver = window("es")
    assert "paso 5 de" in driver.text
    driver.press("continue")
    assert (driver.view.title, driver.view.progress.step) == (driver.app.course.lessons["castling"].title, 4)


def test_a_lesson_with_skipped_exercises_leads_back_to_the_first_of_them(window):
    driver = window()
    outline = driver.app.course.lessons["rook"]
    driver.press("lesson-rook")
    driver.press(f"step-{len(outline.steps) - 1}")
    driver.screen.act(Command.NEXT)
    driver.send()
    assert (driver.view.summary.stars, driver.control("onward")) == (0, None)
    driver.press("finish")
    assert outline.steps[driver.view.progress.step] == outline.exercises[0]


def test_the_end_of_a_lesson_leads_to_the_next(exercise):
    driver = exercise(CASTLE)
    driver.tap("e1", "c1")
    driver.key(pygame.K_RETURN)
    driver.wait(1)
    assert driver.view.summary.stars == 3
    first = driver.screen
    driver.press("onward")
    assert driver.app.screens[1:] == [driver.screen] != [first]


def test_muting_is_obeyed_and_remembered(exercise, monkeypatch):
    heard = []
    monkeypatch.setattr("tutor.ui.sound.Speaker.play", lambda _, sound: heard.append(sound))
    driver = exercise(CASTLE)
    driver.tap("e1", "g1", "e1", "c1")
    assert sorted(sound.name for sound in heard) == ["MOVE", "SUCCESS", "WRONG"]
    driver.press("settings")
    driver.press("sound-off")
    exercise(CASTLE).tap("e1", "c1")
    assert len(heard) == 3


def test_tab_reaches_a_lesson_that_is_out_of_sight(window):
    driver = window()
    driver.key(pygame.K_TAB, pygame.KMOD_SHIFT)
    last = list(driver.app.course.lessons.values())[-1]
    control = driver.control(f"lesson-{last.id}")
    assert control.visible == control.rect
    driver.key(pygame.K_RETURN)
    assert driver.view.title == last.title
    driver.key(pygame.K_ESCAPE)
    assert isinstance(driver.screen, Home)


def test_a_lesson_that_cannot_be_read_is_reported_on_the_map(window, tmp_path, monkeypatch):
    (tmp_path / "rook.yaml").touch()
    monkeypatch.setattr("tutor.menus.activities.lesson_path", lambda _: tmp_path / "rook.yaml")
    driver = window("en")
    driver.press("lesson-rook")
    assert isinstance(driver.screen, Home)
    assert "This file is empty." in driver.text
    driver.press("dismiss")
    assert "This file is empty." not in driver.text


@pytest.mark.parametrize("locale", LOCALES)
@pytest.mark.parametrize("size", [(800, 600), (1024, 600), (1024, 768), (800, 1200), (1366, 700), (3840, 2160)])
def test_every_screen_fits_and_no_controls_overlap(window, size, locale):
    driver = window(locale)
    driver.resize(*size)
    driver.app.ask_language()
    for name in ("start", "settings", "back", "lesson-castling", "step-1", "hint"):
        driver.send()
        driver.press(name)
        shown = [it for it in driver.app.canvas.controls if it.visible and it.id != "scrollbar"]
        for control in shown:
            assert driver.app.canvas.surface.get_rect().contains(control.visible)
            assert control.rect.height >= SMALLEST_TARGET
            assert control.visible.collidelistall([other.visible for other in shown]) == [shown.index(control)]
    assert driver.screen.geometry.rect.width >= 0.55 * min(size)


def test_a_window_below_the_smallest_size_still_takes_clicks(window):
    driver = window(size=(400, 300))
    assert driver.says(PRODUCT)
    x, y = driver.control("to-es").rect.center
    driver.click((x // 2, y // 2))
    assert driver.app.language.code == "es"


def test_a_notice_breaks_a_long_path_rather_than_shrink(window):
    driver = window("en")
    driver.app.tell(msg("The game is in {file}.", file="/very-long-folder" * 12))
    driver.send()
    text, rect = next(written for written in driver.app.canvas.texts if written[0].startswith("The game"))
    assert (text.replace(" ", "").count("/very-long-folder"), rect.right < 800) == (12, True)
