import pygame
import pytest

from tests.window.monkey import unleash
from tutor.course.outline import EDITION
from tutor.window.loop import run
from tutor.window.pages.path.painter import PathPainter


def test_a_monkey_raises_nothing_and_always_finds_the_way_out(tmp_path):
    seen = unleash(tmp_path, 3000, 1)
    assert seen.keys() >= {"Practice", "Exam", "Game", "FreeBoard", "RuleBook", "settings", "gate"}


def test_an_unexpected_error_keeps_the_progress_apologises_and_is_logged(exercise, monkeypatch, tmp_path):
    driver = exercise("id: a, white: Ra1, goal: stars, stars: a5", locale="es")
    driver.tap("a5")
    notices = []
    monkeypatch.setattr("tutor.window.board.painter.draw_board", lambda *_, **__: 1 / 0)
    monkeypatch.setattr(
        PathPainter,
        "draw",
        lambda *_: (notices.append(driver.window.notice), pygame.event.post(pygame.event.Event(pygame.QUIT))),
    )
    monkeypatch.setattr("pygame.quit", lambda: None)
    pygame.event.clear()
    pygame.event.post(pygame.event.Event(pygame.WINDOWEXPOSED))
    run(driver.window)
    assert "error.log" in notices[0]
    assert "Sorry" not in notices[0]
    assert "ZeroDivisionError" in (tmp_path / "data/error.log").read_text(encoding="utf-8")
    assert driver.learner.done("rook") == {EDITION: 0, "a": 3}


def test_an_error_that_comes_straight_back_ends_the_program(window, monkeypatch):
    driver = window()
    monkeypatch.setattr(PathPainter, "draw", lambda *_: 1 / 0)
    monkeypatch.setattr("pygame.quit", lambda: None)
    pygame.event.clear()
    pygame.event.post(pygame.event.Event(pygame.WINDOWEXPOSED))
    with pytest.raises(ZeroDivisionError):
        run(driver.window)
