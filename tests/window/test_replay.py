"""Every lesson, by mouse, at the smallest size. Each state is drawn in every locale, and checked for overflow."""

import pytest

from tests.app.headless import course
from tests.window.scripts import can_be_made_by_mouse, script
from tutor.app.intents import Press
from tutor.course.activity import Tone, key
from tutor.language.language import Language
from tutor.languages import LOCALES

pytestmark = pytest.mark.usefixtures("unseen")


def in_each_locale(driver):
    """What is written, from the locale in use onwards. The last stays, so the clicks fall to each in turn."""
    yield driver.text
    at = LOCALES.index(driver.frame.language)
    for code in (*LOCALES[at + 1 :], *LOCALES[:at]):
        driver.session.language = Language(code)
        driver.intend(Press("nothing"))
        driver.send()
        assert driver.frame.language == code
        yield driver.text


def look(driver, *words):
    for text in in_each_locale(driver):
        assert all(map(driver.says, words)), text


@pytest.mark.parametrize("lesson", course().lessons)
def test_lesson(window, lesson):
    driver = window()
    driver.press(f"lesson-{lesson}")
    for index, (step, mistakes, wordy, solution) in enumerate(script(lesson)):
        if index and step.part:
            look(driver, step.part)
            assert driver.view.summary.celebrates
            driver.press("next")
        assert driver.view.progress.first + driver.view.progress.step == index
        for text in in_each_locale(driver):
            assert driver.says(driver.view.prompt)
            assert Language("en").plain(driver.view.prompt) not in text
        for answer in [*mistakes, *wordy]:
            if can_be_made_by_mouse(driver, answer):
                if driver.painter.stage.has_more:  # A click on the board would only cut the opening short.
                    driver.settle()
                driver.answer(answer)
                look(driver, *(step.mistakes[key(it)] for it in mistakes if it == answer))
                driver.press("restart")
        if step.goal is not None:
            driver.press("hint")
            assert driver.view.feedback.tone is Tone.HINT
            look(driver)
        for answer in solution:
            driver.answer(answer, dragging=index % 2)
            look(driver)
        if step.goal is not None:
            stars = 2 if driver.puzzle._misses <= 2 else 1  # The hint has cost the third.
            assert (driver.view.feedback.tone, driver.view.feedback.stars) == (Tone.SUCCESS, stars), step.id
        driver.press("next")
    assert driver.view.summary.stars == 2
    for _ in in_each_locale(driver):
        assert all(map(driver.says, driver.view.summary.recap))
        assert driver.control("scrollbar") is None
