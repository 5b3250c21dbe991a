"""Every lesson, by mouse, in every locale, at the smallest size. The driver checks each frame for overflow."""

import pytest

from tests.app.headless import course
from tests.window.scripts import can_be_made_by_mouse, script
from tutor.course.activity import Tone, key
from tutor.language.language import Language
from tutor.languages import LOCALES


@pytest.mark.parametrize("locale", LOCALES)
@pytest.mark.parametrize("lesson", course().lessons)
def test_lesson(window, lesson, locale):
    driver = window(locale)
    driver.press(f"lesson-{lesson}")
    for index, (step, mistakes, wordy, solution) in enumerate(script(lesson)):
        if index and step.part:
            assert driver.says(step.part) and driver.view.summary.celebrates
            driver.press("next")
        assert driver.view.progress.first + driver.view.progress.step == index
        assert driver.says(driver.view.prompt)
        assert Language("en").plain(driver.view.prompt) not in driver.text
        for answer in [*mistakes, *wordy]:
            if not can_be_made_by_mouse(driver, answer):
                continue
            driver.answer(answer)
            if answer in mistakes:
                assert driver.says(step.mistakes[key(answer)]), (step.id, key(answer))
            driver.press("restart")
        if step.goal is not None:
            driver.press("hint")
            assert driver.view.feedback.tone is Tone.HINT
        for answer in solution:
            driver.answer(answer, dragging=index % 2)
        if step.goal is not None:
            stars = 2 if driver.puzzle._misses <= 2 else 1  # The hint has cost the third.
            assert (driver.view.feedback.tone, driver.view.feedback.stars) == (Tone.SUCCESS, stars), step.id
        driver.press("next")
    assert driver.view.summary.stars == 2
    assert all(driver.says(words) for words in driver.view.summary.recap)
    assert driver.control("scrollbar") is None
