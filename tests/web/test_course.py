"""The course, a round and a game, by touch, on a phone's screen."""

import random

import chess.pgn
import pytest

from tests.app.headless import Headless, as_intent, course, solutions
from tests.support import EXHAUSTIVE
from tests.web.fingers import answer, play_steps, replay, shows
from tutor.authoring.course import lesson_path
from tutor.authoring.lessons import load_lesson
from tutor.course.activity import Try
from tutor.language.language import Language

pytestmark = pytest.mark.browser

# The tutor takes a seed of eight random bytes. All of them being 7, the desktop can be given the same.
SEED = int.from_bytes(bytes([7] * 8))
SEEDED = """{
  const real = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (bytes) => (bytes.byteLength === 8 ? bytes.fill(7) : real(bytes));
  0;
}"""


@pytest.fixture
def twins(visit, tmp_path, monkeypatch):
    """A tab, and the application on this machine's Python, which are to give the same puzzles and moves."""
    monkeypatch.setattr("tutor.app.activities.new_seed", lambda: SEED)
    tab, twin = visit("#lang=es"), Headless(tmp_path, "es")
    tab.page.workers[0].evaluate(SEEDED)
    yield tab, twin
    twin.close()


def steps_with_news():
    """How many steps of each lesson to play: its first exercise, and any that is drawn or answered in a new way."""
    counts, met = {}, set()
    for lesson in course().lessons:
        steps = load_lesson(lesson_path(lesson)).steps
        for count, (step, solution) in enumerate(zip(steps, solutions(lesson), strict=True), 1):
            promotes = any(isinstance(it, Try) and it.move.promotion for it in solution)
            looks = step.display, step.turned, step.balance is None, step.touched is None, promotes
            ways = {(type(step.goal), looks), step.learner, lesson if solution else None}
            if not ways <= met:
                counts[lesson], met = count, met | ways
    return counts


def test_the_whole_course(visit):
    tab, whole = visit("#lang=pt"), course().lessons if EXHAUSTIVE else ["rook"]
    ranks = {it.id: f"rank-{rank}" for rank, unit in enumerate(course().units, 2) for it in unit.lessons}
    for lesson, count in steps_with_news().items():
        tab.press(ranks[lesson], f"lesson-{lesson}")
        if lesson in whole:
            replay(tab, lesson)
        else:
            play_steps(tab, lesson, count)
        tab.press("back")
    tab.reload()
    for lesson in whole:
        tab.press(ranks[lesson])
        assert [it["stars"] for it in tab.frame["page"]["stops"] if it["button"]["id"] == f"lesson-{lesson}"] == [3]


@pytest.mark.parametrize(("locale", "tag", "lesson"), [("pt_BR", "pt-BR", "en-passant"), ("es", "es", "knight")])
def test_a_lesson_from_a_link_with_the_pieces_gliding(visit, locale, tag, lesson):
    tab = visit(f"#lesson={lesson}&lang={locale}", reduced_motion="no-preference")
    assert Language(locale).plain(course().lessons[lesson].title) in tab.page.title()
    assert tab.page.get_attribute("html", "lang") == tag
    replay(tab, lesson)


def test_a_round(twins):
    tab, twin = twins
    for one in (tab.press, twin.send):
        one("tab-practice", "practice-castling")
    while tab.frame["page"]["type"] == "Board":
        assert tab.frame["page"]["names"] == twin.page.names
        for action in twin.puzzle.solution():
            answer(tab, action)
            twin.send(as_intent(action))
        tab.press("next")
        twin.send("next")
    assert (tab.frame["page"]["stars"], twin.page.stars) == (3, 3)


def test_a_game_to_its_end_and_its_file(twins, tmp_path):
    (tab, twin), chance = twins, random.Random(0)
    for one in (tab.press, twin.send):
        one("tab-play", "game-chess", "choice-level-2", "choice-coach-off", "begin")
    while twin.page.grips:
        answer(tab, action := Try(chance.choice(twin.view.legal)))
        twin.send(as_intent(action))
        assert tab.frame["page"]["names"] == twin.page.names
    board = twin.playing.activity._match.board
    assert board.is_checkmate() and shows(tab, twin.page.remark.title)
    tab.press("more")
    saved = tab.download(tmp_path, lambda: tab.press("save"))
    assert chess.pgn.read_game(saved.open(encoding="utf-8")).end().board() == board


def test_the_exam_goes_on_after_a_reload_and_the_rule_book_and_free_board_open(visit):
    tab = visit("#exam&lang=pt")
    tab.press("begin", "skip", "next")
    question = tab.frame["page"]["names"]
    tab.reload()
    tab.press(tab.frame["obvious"])
    assert tab.frame["page"]["names"] == question
    tab.follow("#play=free-board")
    tab.touch("b1", "b3")
    assert tab.frame["page"]["remark"]["tone"] == "refusal"
    tab.press("back", "tab-rules", "rule-castling")
    assert shows(tab, tab.frame["page"]["prompt"])
