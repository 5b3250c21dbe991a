"""A teacher's lessons in the window: found, dropped, edited, and given their words."""

import os

import pygame
import pytest

from tests.support import lesson_text
from tutor.app.intents import Press, Submit
from tutor.authoring.lessons import load_lesson
from tutor.course.activity import Mode, Tone
from tutor.course.outline import EDITION

ROUTE = "id: a | say: Vai {0} a 100%. | white: Ta1 | goal: stars | stars: a5"
MATE = "id: b | white: Rg1 Ta1 | black: Rg8 f7 g7 h7 | goal: mate"


@pytest.fixture
def save(tmp_path):
    def save_lesson(name, *steps, folder="data/lessons"):
        path = tmp_path / folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        later = path.stat().st_mtime + 5 if path.exists() else None
        path.write_text(lesson_text(*steps, language="pt"), encoding="utf-8")
        if later:
            os.utime(path, (later, later))
        return path

    return save_lesson


def drop(driver, path):
    driver.send(pygame.event.Event(pygame.DROPFILE, file=str(path)))


def test_a_teacher_s_rook_is_a_lesson_of_its_own_and_a_broken_file_hides_no_other(window, save):
    save("broken.yaml", "goal: casle")
    save("Rook.YML", ROUTE)
    driver = window("en")
    assert "broken.yaml:4:" in driver.text
    driver.press("lesson-own/rook")
    assert "Vai {0} a 100%." in driver.text
    driver.press("hint")
    driver.tap("a5")
    assert (driver.learner.done("own/rook"), driver.learner.done("rook")) == ({EDITION: 0, "a": 2}, {})
    driver.press("back")
    driver.press("lesson-own/broken")
    assert "Did you mean “castle”?" in driver.text


def test_saving_reloads_the_step_in_view_and_a_fault_leaves_it_there(window, save):
    save("mine.yaml", ROUTE, MATE)
    driver = window("en")
    driver.press("lesson-own/mine")
    driver.press("step-1")
    save("mine.yaml", "say: Novo", ROUTE, MATE.replace("Ta1", "Tb1"))
    driver.wait(2)
    assert (driver.view.progress.step, driver.piece_at("b1")) == (2, "R")
    save("mine.yaml", ROUTE, MATE.replace("Ta1", "Tz1"))
    driver.wait(2)
    assert (driver.piece_at("b1"), driver.view.feedback.tone) == ("R", Tone.MISS)
    assert "“z1” is not a square" in driver.text


def test_a_step_that_cannot_be_solved_is_never_set(window, save):
    save("mine.yaml", MATE.replace(" h7", ""), ROUTE)
    driver = window("en")
    driver.press("lesson-own/mine")
    assert driver.view.mode is Mode.WATCH
    assert "There is no mate in 1 here" in driver.text
    driver.press("next")
    assert driver.view.mode is Mode.MOVE


def test_a_lesson_that_is_removed_leaves_the_map_and_keeps_its_progress(window, save):
    path = save("mine.yaml", ROUTE, MATE)
    driver = window()
    driver.press("lesson-own/mine")
    driver.tap("a5")
    path.unlink()
    driver.wait(2)
    driver.press("next")
    driver.press("back")
    driver.wait(2)
    assert driver.control("lesson-own/mine") is None
    driver.press("continue")
    assert window().learner.done("own/mine") == {EDITION: 0, "a": 3}


def test_dropped_files_join_the_map_and_overwrite_nothing(window, save, tmp_path):
    kept = save("mine.yaml", ROUTE).read_bytes()
    driver = window("en")
    for _ in range(2):
        drop(driver, save("mine.yaml", MATE, folder="stick"))
    (tmp_path / "jogo.pgn").write_text('[Event "Pastor"]\n\n1. e4 e5 2. Bc4 Cc6 3. Dh5 Cf6 4. Dxf7# 1-0\n')
    drop(driver, tmp_path / "jogo.pgn")
    own = [lesson.path.name for lesson in driver.session.library.course.lessons.values() if lesson.path]
    assert (len(own), {"mine.yaml", "mine-2.yaml"} < set(own)) == (3, True)
    assert (tmp_path / "data/lessons/mine.yaml").read_bytes() == kept


@pytest.mark.parametrize(
    ("name", "content"), [("a.yaml", b"title: x"), ("b.png", b"\x89PNG\0\0\xff"), ("c.pgn", b""), ("gone.pgn", None)]
)
def test_a_file_that_cannot_be_used_is_explained_and_adds_nothing(window, tmp_path, name, content):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    driver = window("en")
    drop(driver, tmp_path / name)
    assert name in driver.window.notice
    assert driver.session.library.course == driver.session.library.course.built_in


def test_long_words_are_shown_whole_and_changed_in_the_middle(window, save):
    words = " ".join(["Leva a torre à estrela, sem pressa."] * 8)
    path = save("mine.yaml", ROUTE.replace("Vai {0} a 100%.", words))
    driver = window("pt", (800, 600))
    for intent in (Press("settings"), Press("teachers")):
        driver.intend(intent)
    for intent in (Submit(driver.gate_answer), *map(Press, ("own", "open-mine.yaml", "step-1", "say_words"))):
        driver.intend(intent)
    driver.send()
    assert words in " ".join(text for text, _ in driver.canvas.texts)
    field = driver.control("field").rect
    driver.click((field.x + 2, field.y + 20))
    for key in (pygame.K_DOWN, pygame.K_UP, pygame.K_END, pygame.K_HOME, *[pygame.K_RIGHT] * 2, pygame.K_DELETE):
        driver.key(key)
    driver.send(pygame.event.Event(pygame.TEXTINPUT, text="i"))
    driver.key(pygame.K_RETURN)
    assert load_lesson(path).steps[0].say.words == f"Lei{words[3:]}"
