"""Drawing on a projected board with a mouse, a finger and the keys, and the size of its words."""

import pygame
import pytest

from tests.window.driver import motion
from tutor.app.intents import Press, Submit


@pytest.fixture
def driver(window):
    driver = window("pt", (1024, 768))
    for intent in (Press("settings"), Press("teachers")):
        driver.intend(intent)
    for intent in (Submit(driver.gate_answer), Press("projector"), Press("free-board")):
        driver.intend(intent)
    driver.send()
    return driver


def strokes(driver):
    return [(it.origin, it.square) for it in driver.frame.page.chalk.strokes]


def right_drag(driver, start, end):
    press, release = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
    driver.send(
        pygame.event.Event(press, pos=start, button=3), motion(end), pygame.event.Event(release, pos=end, button=3)
    )


def test_the_right_button_draws_and_the_left_still_moves(driver):
    before = driver.screen.get_at(driver.point("e3"))
    right_drag(driver, driver.point("e2"), driver.point("e4"))
    right_drag(driver, driver.point("d5"), driver.point("d5"))
    right_drag(driver, driver.point("a2"), (1000, 400))
    assert strokes(driver) == [("e2", "e4"), (None, "d5")]
    assert driver.screen.get_at(driver.point("e3")) != before
    driver.drag(driver.point("e2"), driver.point("e4"))
    assert (driver.piece_at("e4"), strokes(driver)) == ("P", [])


def test_with_the_pen_a_finger_and_the_cursor_draw_and_move_nothing(driver):
    driver.press("pen")
    for kind, square in ((pygame.FINGERDOWN, "e2"), (pygame.FINGERMOTION, "e3"), (pygame.FINGERUP, "e4")):
        x, y = driver.point(square)
        driver.send(pygame.event.Event(kind, finger_id=1, x=x / 1024, y=y / 768))
    driver.keys(pygame.K_UP, pygame.K_RETURN)
    driver.type("g1>f3")
    assert strokes(driver) == [("e2", "e4"), (None, driver.painter.cursor), ("g1", "f3")]
    assert driver.piece_at("e2") == "P"
    driver.press("wipe")
    assert strokes(driver) == []
