"""A refused piece stays in the hand. These tests go by taps alone, since `Driver.answer` picks the piece up again."""

import pygame
import pytest

from tutor.window.board.geometry import spot_of

CASTLE = "white: Ke1 Ra1 Rh1, black: Ke8 Bc4, goal: castle"
NO_DOTS = "white: Ne6, goal: stars, stars: g5 f3, dots: no"


def by_mouse(driver, square):
    driver.tap(square)


def by_finger(driver, square):
    (x, y), (width, height) = driver.point(square), driver.canvas.size
    kinds = pygame.FINGERDOWN, pygame.FINGERUP
    driver.send(*(pygame.event.Event(it, x=x / width, y=y / height, finger_id=1) for it in kinds))


def by_keys(driver, square):
    if driver.window.attention.focused != "board":
        driver.key(pygame.K_UP)
    (x, y), (to_x, to_y) = spot_of(driver.painter.cursor), spot_of(square)
    across = [pygame.K_RIGHT if to_x > x else pygame.K_LEFT] * int(abs(to_x - x))
    along = [pygame.K_UP if to_y > y else pygame.K_DOWN] * int(abs(to_y - y))
    driver.keys(*across, *along, pygame.K_RETURN)


def by_typing(driver, square):
    driver.type(square)


@pytest.mark.parametrize("waits", [True, False], ids=["at rest", "while it slides back"])
@pytest.mark.parametrize("tap", [by_mouse, by_finger, by_keys, by_typing])
@pytest.mark.parametrize(
    ("step", "squares", "piece"),
    [(CASTLE, "e1 g1 c1", "K"), (CASTLE, "e1 g1 e1 c1", "K"), (NO_DOTS, "e6 e4 e3 g5", "N")],
)
def test_the_right_square_is_enough_after_a_refusal(exercise, step, squares, piece, tap, waits):
    driver = exercise(step)
    origin, *between, target = squares.split()
    tap(driver, origin)
    for square in between:
        tap(driver, square)
        if waits:
            driver.settle()
        assert (driver.painter.hand.selected, driver.painter.page.remark.tone) == (origin, "refusal")
        assert square == origin or driver.painter.stage.shot.refused == (origin, square)
    tap(driver, target)
    assert driver.piece_at(target) == piece


def test_a_dragged_piece_stays_too_and_a_tap_on_the_words_does_not_put_it_down(exercise):
    driver = exercise(CASTLE)
    driver.drag(driver.point("e1"), driver.point("g1"))
    driver.click((driver.painter.geometry.rect.right + 40, driver.painter.geometry.rect.top + 20))
    assert driver.painter.page.remark.tone == "refusal"
    driver.tap("c1")
    assert driver.piece_at("c1") == "K"


@pytest.mark.parametrize("way", ["escape", "taps"])
def test_its_dots_go_when_it_is_put_down(exercise, way):
    driver = exercise("white: Ne6 Nb1, goal: stars, stars: g5")
    driver.tap("e6", "e4")
    assert "dot" in {it.shape for it in driver.painter.stage.shot.glyphs}
    if way == "escape":
        driver.key(pygame.K_ESCAPE)
    else:
        driver.tap("e6", "e6")
    assert (driver.painter.hand.selected, driver.painter.stage.shot.glyphs) == (None, ())
