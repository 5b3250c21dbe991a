"""Practice, the exam and the rule book, by mouse."""

import pytest

from tests.app.headless import course
from tutor.course.activity import Tone
from tutor.language.language import Language
from tutor.languages import LOCALES
from tutor.practice.standing import TOPICS

pytestmark = pytest.mark.usefixtures("unseen")


@pytest.fixture(autouse=True)
def same_puzzles(monkeypatch):
    monkeypatch.setattr("tutor.app.activities.new_seed", lambda: 7)


def solve(driver):
    for action in driver.puzzle.solution():
        driver.answer(action)
    assert driver.view.feedback.tone is Tone.SUCCESS
    driver.press("next")


@pytest.mark.parametrize(("index", "topic"), list(enumerate(TOPICS)))
def test_a_round_of_each_rule(window, index, topic):
    driver = window(LOCALES[index % 3])
    driver.press("tab-practice")
    driver.press(f"practice-{topic}")
    while driver.view.summary is None:
        driver.press("hint")
        solve(driver)
    driver.press("map")
    assert driver.frame.name == "home"
    assert len(driver.learner.standings[topic].recent) == 8


@pytest.mark.parametrize("locale", LOCALES)
def test_the_exam_links_the_lessons_that_are_not_known_and_keeps_its_result(window, locale):
    driver = window(locale)
    driver.press("tab-practice")
    driver.press("exam")
    driver.press("begin")
    while driver.view.summary is None:
        assert driver.control("hint") is None
        if driver.puzzle.step.id.startswith("bishop-moves"):
            driver.press("skip")
            driver.press("next")
        else:
            solve(driver)
    summary = driver.view.summary
    assert [finding.link.target for finding in summary.findings if not finding.known] == ["bishop"]
    driver.press("finding-bishop")
    assert driver.view.title == course().lessons["bishop"].title
    driver.press("back")
    assert driver.view.summary is summary


def test_the_lesson_of_a_piece_ends_with_its_check_and_then_offers_its_practice(exercise):
    driver = exercise("white: Ra1, goal: stars, stars: a5")
    driver.tap("a5")
    driver.press("next")
    driver.press("check")
    while driver.view.summary is None:
        solve(driver)
    driver.press("practise")
    assert len(driver.view.progress.done) == 8


@pytest.mark.parametrize("locale", LOCALES)
def test_every_page_of_the_rule_book_has_its_rule_and_both_names(window, locale):
    driver = window(locale)
    driver.press("tab-rules")
    driver.press(f"rule-{next(iter(course().lessons))}")
    for lesson in course().lessons.values():
        assert len(driver.view.points) >= 2
        assert all(driver.says(point) for point in driver.view.points)
        assert driver.view.scenes[-1].pieces or driver.view.scenes[-1].marks
        for code in ("pt" if locale == "es" else locale, "es"):
            assert Language(code).plain(lesson.title) in driver.text
        driver.press("next" if driver.control("next") else "map")
    assert driver.frame.name == "home"


@pytest.mark.parametrize(("piece", "rule"), [("pawn", "promotion"), ("pawn", "en-passant"), ("king", "castling")])
def test_the_page_of_a_piece_leads_to_its_special_moves(window, piece, rule):
    driver = window()
    driver.press("tab-rules")
    driver.press(f"rule-{piece}")
    driver.press(rule)
    assert driver.view.prompt == course().lessons[rule].title


def test_a_refusal_leads_to_its_page_and_back_to_the_exercise(window):
    driver = window()
    driver.press("lesson-rook")
    driver.tap("c3")
    refused = driver.view
    driver.press("rule")
    assert driver.view.prompt == course().lessons["rook"].title
    driver.press("return")
    assert driver.view is refused


@pytest.mark.parametrize("size", [(800, 600), (1280, 720)])
@pytest.mark.parametrize("way", ["practice-rook", "exam begin"])
def test_a_double_click_on_next_skips_nothing(window, size, way):
    driver = window(size=size)
    for name in ("tab-practice", *way.split()):
        driver.press(name)
    for action in driver.puzzle.solution():
        driver.answer(action)
    place = driver.control("next").rect
    driver.click(place.center)
    assert not driver.control("skip").rect.colliderect(place)


def test_a_double_click_in_the_exam_neither_hides_the_answer_nor_answers_the_next_question(window):
    driver = window()
    for name in ("tab-practice", "exam", "begin"):
        driver.press(name)
    driver.double_click("choice-done")
    assert (driver.view.progress.step, driver.view.feedback.tone) == (0, Tone.MISS)
    driver.double_click("next")
    assert (driver.view.progress.step, driver.view.feedback) == (1, None)
