"""A whole class in view at once, and two on the first screen."""

from collections import Counter

import pytest

from tests.app.walk import LONG
from tutor.app.intents import Go, Press, Submit
from tutor.language.language import Language
from tutor.practice.standing import PIECES
from tutor.records.pupils import add
from tutor.rules.ideas.table import IDEAS

# A screen's size, less what the window leaves for its title bar.
SIZES = [(1280, 680), (1280, 720), (1366, 728), (1024, 728)]


def pupils_in_view(driver):
    return sum(it.id.startswith("pupil-") and it.visible == it.rect for it in driver.canvas.controls)


@pytest.mark.parametrize("locale", ["pt", "es"])
def test_the_grid_shows_25_pupils_under_the_longest_ideas_and_the_first_screen_50(window, locale):
    driver, say = window(locale), Language(locale).plain
    ids = [add(driver.store, f"{LONG} {number}", number, "56"[number // 25]) for number in range(50)]
    longest = sorted(IDEAS.values(), key=lambda it: len(say(it.belief)))[-3:]
    for idea in longest:
        driver.store.set(ids[0], f"idea/{idea.id}", [2, 2])
    driver.press("settings")
    driver.press("teachers")
    driver.intend(Submit(driver.gate_answer))
    driver.send()
    driver.press("class-5")
    driver.press("grid")
    for size in SIZES:
        driver.resize(*size)
        assert (pupils_in_view(driver), driver.control("scrollbar")) == (25, None), size
        assert all(say(it.belief) in driver.text for it in longest)
    for size in (800, 600), (800, 560):
        driver.resize(*size)
        assert pupils_in_view(driver) == 25, size
    driver.press("ideas")
    assert all(say(it.belief) in driver.text for it in longest)
    for _ in range(3):
        driver.intend(Go.BACK)
    for size in SIZES:
        driver.resize(*size)
        assert (driver.frame.name, pupils_in_view(driver)) == ("who", 50), size


def test_no_lesson_has_a_row_to_itself_among_those_for_today(window):
    driver = window(size=(1280, 680))
    for intent in (Press("settings"), Press("teachers")):
        driver.intend(intent)
    driver.intend(Submit(driver.gate_answer))
    driver.intend(Press("today"))
    driver.send()
    assert list(Counter(driver.control(f"lesson-{it}").rect.y for it in PIECES).values()) == [3, 3]
