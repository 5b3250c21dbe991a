"""No button takes the place of Next, and a notice covers no control. test_every_page.py tries both everywhere."""

import pygame
import pytest

from tests.app.headless import course, solutions
from tests.app.walk import buttons
from tests.window.driver import down, up
from tests.window.places import LAYOUTS, in_the_place
from tutor.course.activity import Command
from tutor.window.board.layout import onward_place

pytestmark = pytest.mark.usefixtures("unseen")


def check_the_place(driver):
    obvious = driver.frame.obvious
    is_onward = obvious is not None and obvious not in ("undo", "choice-done")
    assert in_the_place(driver) == ([obvious] if is_onward else []), driver.view.prompt
    assert not is_onward or driver.control(obvious).rect.contains(onward_place(driver.canvas))


def solve(driver, solution):
    """And goes on by a click in the place, whatever is there."""
    for answer in solution:
        check_the_place(driver)
        driver.answer(answer)
    check_the_place(driver)
    assert driver.frame.obvious == "next"
    driver.click(onward_place(driver.canvas).center)


@pytest.mark.parametrize(("number", "lesson"), list(enumerate(course().lessons)))
def test_through_the_course_only_the_obvious_action_is_where_next_was(window, number, lesson):
    size, text = LAYOUTS[number % len(LAYOUTS)]
    driver = window(size=size, text=text, guide=number % 3 > 0, motion=False)
    driver.press(f"lesson-{lesson}")
    for solution in solutions(lesson):
        if driver.view.summary is not None:  # The end of a part.
            check_the_place(driver)
            driver.click(onward_place(driver.canvas).center)
        check_the_place(driver)
        if Command.HINT in driver.view.offers:
            driver.press("hint")
        solve(driver, solution)
    assert driver.view.summary is not None
    check_the_place(driver)


@pytest.mark.parametrize(("size", "text"), LAYOUTS)
def test_in_a_round_of_practice_too(window, monkeypatch, size, text):
    monkeypatch.setattr("tutor.app.activities.new_seed", lambda: 1)
    driver = window(size=size, text=text)
    driver.press("tab-practice")
    driver.press("practice-rook")
    while driver.view.summary is None:
        solve(driver, driver.puzzle.solution())
    check_the_place(driver)


def test_the_click_that_closes_a_notice_still_presses_its_button(exercise):
    driver = exercise("white: Ra1, goal: stars, stars: a5")
    driver.tap("a5")
    driver.press("next")
    driver.type("xyz")
    point, trail = driver.control(driver.frame.obvious).rect.midtop, driver.frame.trail
    driver.time += 1
    driver.send(down(point))
    assert driver.window.notice
    driver.send(up(point))
    assert (driver.window.notice, driver.frame.trail != trail) == ("", True)


@pytest.mark.parametrize("text", ["normal", "largest"])
def test_a_whole_position_in_words_fits_beside_the_board(window, text):
    driver = window(text=text)
    driver.press("tab-play")
    driver.press("free-board")
    board = driver.painter.geometry
    driver.key(pygame.K_F3)
    assert (driver.painter.geometry, driver.control("notice").rect.left > board.rect.right) == (board, True)


def test_one_button_is_gold_when_a_star_can_still_be_won(exercise):
    driver = exercise("white: Ra1, goal: stars, stars: a5")
    driver.tap("a2", "a5")
    assert driver.view.feedback.stars < 3
    for _ in range(2):
        gold = [it.id for it in buttons(driver.frame.page) if it.emphasis in ("gold", "primary")]
        assert gold == [driver.frame.obvious]
        driver.key(pygame.K_RETURN)
