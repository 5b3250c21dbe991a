"""Every lesson, by mouse, in every locale, at the smallest size. The driver checks each frame for overflow."""

from functools import cache

import chess
import pytest

from tests.app.headless import course, solutions
from tutor.authoring.course import lesson_path
from tutor.authoring.lessons import read_lesson
from tutor.course.activity import Choose, Command, Mode, Tap, Tone, Try, key
from tutor.course.tasks import task_for
from tutor.language.language import Language
from tutor.languages import LOCALES
from tutor.rules.pieces import open_board_reach


def first_answers(view):
    pieces = view.scenes[-1].pieces
    yield from (Choose(choice.id) for choice in view.choices)
    yield from (Tap(square) for square in chess.SQUARES if view.mode is Mode.TAP)
    yield from (Try(move) for move in view.legal)
    for square in view.movers:
        reach = open_board_reach(pieces[square], square)
        yield from (Try(chess.Move(square, target)) for target in reach if target not in view.movers)


def wordiest(step):
    """The first answer that brings the most text."""
    lengths = {}
    task = task_for(step)
    for answer in dict.fromkeys(first_answers(task.start())):
        feedback = task.act(answer).feedback
        if feedback is not None:
            lengths[answer] = len(Language("es").plain(*feedback.sentences))
        task.act(Command.RESTART)
    return [max(lengths, key=lengths.get)] if lengths else []


@cache
def script(lesson):
    steps = read_lesson(lesson_path(lesson)).steps
    return [
        (it.step, [answer for _, answer, before in it.mistakes if not before], wordiest(it.step), solution)
        for it, solution in zip(steps, solutions(lesson), strict=True)
    ]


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


def can_be_made_by_mouse(driver, answer):
    """An enemy piece cannot be picked up, and the picker offers no king."""
    if not isinstance(answer, Try):
        return True
    move, view = answer.move, driver.view
    promotes = chess.Move(move.from_square, move.to_square, chess.QUEEN) in view.legal
    return move.from_square in view.movers and (move in view.legal or not (promotes or move.promotion))
