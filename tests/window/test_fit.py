"""In the smallest window the task and its feedback are in view together, at every size of text."""

import itertools
from functools import cache

import chess
import pygame
import pytest

from tests.app.headless import course
from tests.support import EXHAUSTIVE
from tests.window.driver import arrive
from tests.window.scripts import can_be_made_by_mouse, first_answers, script, tried
from tutor.app.intents import Press
from tutor.app.remarks import split
from tutor.course.activity import Try
from tutor.course.tasks import task_for
from tutor.language.language import Language
from tutor.languages import LOCALES
from tutor.records.preferences import TEXT_SIZES
from tutor.text import BOLD

pytestmark = pytest.mark.usefixtures("unseen")

CASES = [("knight", "pt_BR"), ("castling", "pt_BR"), ("values", "es")]
if EXHAUSTIVE:
    CASES = list(itertools.product(course().lessons, LOCALES))


@cache
def wordiest(lesson):
    """For each step, the first answers that bring the longest sentence: for each tone, in any locale."""
    languages, found = [Language(it) for it in LOCALES], []
    for step, *_ in script(lesson):
        task, longest = task_for(step), {}
        view = task.start()
        anywhere = (Try(chess.Move(at, to)) for at in view.movers for to in chess.SQUARES if to not in view.movers)
        for answer, feedback in tried(task, (*first_answers(view), *anywhere)):
            for language in languages:
                kind, length = (feedback.tone, language.code), len(split(language, feedback)[0])
                longest[kind] = max(longest.get(kind, (-1, None)), (length, answer), key=lambda it: it[0])
        found.append(list(dict.fromkeys(answer for _, answer in longest.values())))
    return found


def states(driver, lesson):
    """Plays the lesson, and names each state: the task, mistakes, the wordiest again with help, a hint, success."""
    driver.press(f"lesson-{lesson}")
    for index, (step, mistakes, _, solution) in enumerate(script(lesson)):
        wordy = wordiest(lesson)[index]
        if index and step.part:
            yield step.id, "part"
            driver.press("next")
        yield step.id, "task"
        for answer in [*wordy, *mistakes, *wordy]:
            if can_be_made_by_mouse(driver, answer):
                driver.answer(answer)
                yield step.id, "mistake"
                driver.intend(Press("restart"))
                driver.send()
        if step.goal is not None:
            driver.press("hint")
            yield step.id, "hint"
        for answer in solution:
            driver.answer(answer)
            yield step.id, "answer"
        driver.press("next")
    yield lesson, "end"


def misfits(driver):
    """The sizes of text at which the page in view scrolls or overflows. It is left at the last of them."""
    window = driver.window
    for text in TEXT_SIZES:
        window.frame = window.frame._replace(preferences=window.frame.preferences._replace(text=text))
        window._draw()
        if driver.control("scrollbar") or driver.canvas.overflows:
            yield text


@pytest.mark.parametrize(("lesson", "locale"), CASES)
def test_nothing_scrolls_while_why_is_closed(window, lesson, locale):
    driver = window(locale, text="largest", motion=False)
    assert [(*state, text) for state in states(driver, lesson) for text in misfits(driver)] == []


def test_a_long_reasoning_scrolls_under_the_task(exercise):
    driver = exercise("white: Ke1 Ra1 Rh1, black: Ke8 Bc4, goal: castle", text="largest")
    driver.tap("e1", "g1")
    arrive(driver, remark=driver.frame.page.remark._replace(more="palavra " * 80))
    prompt, places = driver.frame.page.prompt.replace(BOLD, ""), []
    for _ in range(2):
        places.append(dict(driver.canvas.texts)[prompt])
        driver.key(pygame.K_PAGEDOWN)
    assert driver.painter.scroller.offset > 0
    assert places[0] == places[1]
    assert driver.canvas.top < places[0].top < places[0].bottom < driver.control("scrollbar").rect.top


@pytest.mark.parametrize(("size", "least"), [((1280, 720), 300), ((800, 600), 120)])
def test_a_part_and_a_lesson_end_with_a_cheering_guide(window, size, least):
    driver = window(size=size, motion=False)
    ends = [driver.canvas.figures for _, state in states(driver, "rook") if state in ("part", "end")]
    assert len(ends) == len(course().lessons["rook"].parts)
    assert all(name == "guide-cheering" and rect.height >= least * 5 // 6 for [(name, rect)] in ends)


@pytest.mark.parametrize(("text", "columns"), [("normal", 1), ("largest", 2)])
def test_the_parts_are_listed_one_under_another(window, text, columns):
    driver = window(text=text)
    driver.press("lesson-castling")
    driver.press(driver.frame.header.subtitle.id)
    corners = [driver.control(it.id).rect.topleft for it in driver.frame.page.findings]
    assert (corners, len({x for x, _ in corners}), driver.control("scrollbar")) == (sorted(corners), columns, None)
