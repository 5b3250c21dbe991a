import pygame

from tutor.app.intents import Jump
from tutor.course.activity import Tone
from tutor.text import msg, pmsg

CASTLE = "white: Ke1 Ra1 Rh1, black: Ke8 Bc4, goal: castle"


def test_the_first_run_offers_the_system_language_and_remembers_the_choice(window):
    driver = window("es", language_is_fixed=False)
    assert "Aprende Ajedrez" in driver.text
    assert driver.learner.language is None
    driver.press("language-pt_BR")
    assert "Aprenda Xadrez" in driver.text
    driver.press("start")
    assert driver.frame.name == "home"
    assert window().learner.language == "pt_BR"


def test_one_click_switches_everything_in_mid_exercise_and_back_to_the_same_portuguese(exercise):
    driver = exercise(CASTLE)
    driver.press("settings")
    driver.press("language-pt_BR")
    driver.press("back")
    driver.tap("e1", "g1")
    portuguese, pieces = driver.text, driver.painter.stage.shot.pieces
    assert "bispo" in portuguese
    driver.press("to-es")
    assert "alfil" in driver.text
    assert set(portuguese.splitlines()) & set(driver.text.splitlines()) == {"Português", "Español", "Test"}
    assert (driver.painter.stage.shot.pieces, driver.view.feedback.tone) == (pieces, Tone.REFUSAL)
    assert pygame.display.get_caption()[0] == "Aprende Ajedrez"
    driver.press("to-pt")
    assert (driver.session.language.code, driver.text) == ("pt_BR", portuguese)


def test_continue_finds_the_place_again_after_a_restart(window):
    driver = window()
    driver.press("lesson-castling")
    driver.press("step-2")
    driver.tap("e1", "g1")
    driver.press("step-1")
    driver = window("es")
    castling = driver.session.library.course.lessons["castling"]
    assert driver.says(castling.title) and driver.control("lesson-castling")
    driver.press("continue")
    assert (driver.view.title, driver.view.progress.step) == (castling.title, 1)


def test_a_lesson_with_skipped_exercises_leads_back_to_the_first_of_them(window):
    driver = window()
    outline = driver.session.library.course.lessons["rook"]
    driver.press("lesson-rook")
    driver.intend(Jump(len(outline.steps)))
    driver.send()
    assert (driver.view.summary.stars, driver.control("onward")) == (None, None)
    driver.press("finish")
    assert outline.steps[driver.view.progress.step] == outline.exercises[0]


def test_the_end_of_a_lesson_gives_its_place_to_what_it_leads_to(exercise):
    driver = exercise(CASTLE)
    driver.tap("e1", "c1")
    driver.key(pygame.K_RETURN)
    driver.wait(1)
    assert driver.view.summary.stars == 3
    first = driver.frame.trail
    driver.press("rook-and-pawns")
    assert (len(driver.frame.trail), driver.frame.trail == first) == (2, False)


def test_muting_is_obeyed_and_remembered(exercise, monkeypatch):
    heard = []
    monkeypatch.setattr("tutor.window.system.audio.Audio.play", lambda _, sound: heard.append(sound))
    driver = exercise(CASTLE)
    driver.tap("e1", "g1", "e1", "c1")
    assert sorted(heard) == ["move", "success", "wrong"]
    driver.press("settings")
    driver.press("sound-off")
    exercise(CASTLE).tap("e1", "c1")
    assert len(heard) == 3


def test_tab_reaches_a_lesson_that_is_out_of_sight(window):
    driver = window(text="largest")
    assert driver.control("lesson-king").visible != driver.control("lesson-king").rect
    while driver.canvas.attention.focused != "lesson-king":
        driver.key(pygame.K_TAB, pygame.KMOD_SHIFT)
    assert driver.control("lesson-king").visible == driver.control("lesson-king").rect
    driver.key(pygame.K_RETURN)
    assert driver.view.title == driver.session.library.course.lessons["king"].title
    driver.key(pygame.K_ESCAPE)
    assert driver.frame.name == "home"


def test_a_lesson_that_cannot_be_read_is_reported_on_the_map(window, tmp_path, monkeypatch):
    (tmp_path / "rook.yaml").touch()
    monkeypatch.setattr("tutor.app.activities.lesson_path", lambda _: tmp_path / "rook.yaml")
    driver = window("en")
    driver.press("lesson-rook")
    assert driver.frame.name == "home"
    assert "This file is empty." in driver.text
    driver.press("dismiss")
    assert "This file is empty." not in driver.text


def test_a_window_below_the_smallest_size_still_takes_clicks(window):
    driver = window(size=(400, 300))
    assert driver.says(pmsg("tab", "Path"))
    x, y = driver.control("to-es").rect.center
    driver.click((x // 2, y // 2))
    assert driver.session.language.code == "es"


def test_a_notice_breaks_a_long_path_rather_than_shrink(window):
    driver = window("en")
    driver.session.tell(msg("The game is in {file}.", file="/very-long-folder" * 12))
    driver.press("tab-rules")
    text, rect = next(written for written in driver.canvas.texts if written[0].startswith("The game"))
    assert (text.replace(" ", "").count("/very-long-folder"), rect.right < 800) == (12, True)
