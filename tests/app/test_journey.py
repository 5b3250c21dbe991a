"""The path, as the application gives it."""

import shutil
from contextlib import closing

import pytest

from tests.app.headless import Headless, course
from tests.app.learners import HintFollower
from tests.app.travels import lessons_of, solve, take_check
from tests.support import RELEASE
from tutor.app.frames import Play, Signal
from tutor.app.intents import Go, Jump
from tutor.app.journey import LANDSCAPES, Journey
from tutor.authoring.course import mini_games
from tutor.authoring.games import read_games
from tutor.course.attempt import Attempt, Result
from tutor.course.logbook import FULL_GAME
from tutor.records.events import HOST
from tutor.records.learner import Learner
from tutor.records.store import Store

DAY = 86_400


@pytest.fixture
def learner(data_dir):
    with closing(Store(data_dir)) as store:
        learner = Learner(store, lambda: learner.now)
        learner.now = 1.8e9
        yield learner


@pytest.fixture
def home(learner, data_dir):
    """Starts the tutor on the learner's records as they are now."""
    return lambda: Headless(data_dir, learner=Learner(learner.store, lambda: learner.now))


def stops(app):
    return {it.button.id: it for it in app.page.stops}


def next_stops(app):
    return [name for name, it in stops(app).items() if it.button.emphasis == "gold"]


def rank(learner):
    return Journey(course(), Learner(learner.store)).rank


def test_the_quick_reading_of_the_mini_games_is_that_of_the_real_reader():
    assert [tuple(it) for it in mini_games()] == [
        (it.id, it.title, it.picture, it.lesson) for it in read_games().values()
    ]


def test_every_lesson_game_and_check_has_one_stop_and_each_unit_a_landscape(home):
    app, found, landscapes = home(), [], []
    for rung in app.page.ladder.rungs:
        app.send(rung.button.id)
        found += stops(app)
        landscapes.append(app.page.landscape)
    assert landscapes == [*LANDSCAPES, "castle"]
    assert [it[7:] for it in found if it.startswith("lesson-")] == list(course().lessons)
    assert [it[5:] for it in found if it.startswith("unit-")] == [it.lessons[-1].id for it in course().units]
    assert [found[found.index(f"game-{it.id}") - 1] for it in mini_games()] == [
        f"lesson-{it.lesson}" for it in mini_games()
    ]


def test_nothing_is_locked_and_each_stop_leads_back_to_its_landscape(home):
    app = home()
    for name in ("rank-2", "rank-7", "rank-8"):
        app.send(name)
        title = app.page.title
        for stop in stops(app):
            app.send(stop)
            assert app.frame.name != "home", stop
            app.send(Go.BACK)
            assert app.page.title == title or stop in next_stops(app), stop
            app.send(name)


@pytest.mark.parametrize("typed", ["castling", "Castling", "lesson-castling"])
def test_a_lesson_of_another_landscape_is_opened_by_its_name(home, typed):
    app = home()
    app.type(typed)
    assert app.frame.header.title == "Castling"


def test_the_button_names_the_next_part_and_opens_it(learner, home):
    solve(learner, "rook")
    solve(learner, "bishop", parts=1)
    app, parts = home(), course().lessons["bishop"].parts
    today, done = app.page.today, (True, *[False] * len(parts[1:]))
    assert (today.lead, today.line) == ("Today · The bishop", parts[1].title.words)
    assert (today.parts, today.part, today.others) == (done, 1, ())
    assert (next_stops(app), stops(app)["lesson-bishop"].parts) == (["lesson-bishop"], done)
    app.send("continue")
    assert app.puzzle.step.id == parts[1].steps[0]


def test_a_finished_lesson_shows_its_stars_and_is_played_again_from_its_start(learner, home):
    solve(learner, "rook", stars=2)
    app, rook = home(), course().lessons["rook"]
    assert (stops(app)["lesson-rook"].stars, stops(app)["lesson-rook"].spoken) == (2, ("The rook", "2 stars"))
    assert app.frame.header.trophies.stars == 2 * len(rook.exercises)
    app.send("lesson-rook")
    assert app.puzzle.step.id == rook.steps[0]
    app.send(Jump(1), Go.BACK)
    assert next_stops(app) == ["lesson-bishop"]


def test_a_due_review_follows_the_part_and_is_the_button_once_no_lesson_is_left(learner, home):
    solve(learner, "rook")
    learner.now += 400 * DAY
    assert [(it.id, it.label) for it in home().page.today.others] == [("review", "Then review: The rook")]
    solve(learner, *list(course().lessons)[1:])
    app = home()
    assert (app.page.today.line, app.page.today.others) == ("The rook", ())
    app.send("continue")
    assert type(app.playing.activity).__name__ == "Review"


def test_after_the_exam_the_button_goes_on_to_mixed_practice_and_the_opponents(learner, home):
    learner.bookmark("rook", None)
    learner.record_exam(24, 24, passed=True)
    app = home()
    assert (app.page.landscape, app.page.ladder.rank, app.page.ladder.is_queen) == ("castle", 8, True)
    assert (app.page.today.line, [it.id for it in app.page.today.others]) == ("Mixed practice", ["opponent"])
    learner.record(Attempt("rook", "a", Result.SOLVED, 3, level=1))
    learner.games.win("a", FULL_GAME, 1)
    assert (home().page.today.line, next_stops(home())) == ("Against the Rabbit", ["opponent-2"])
    for level in (2, 3, 4):
        learner.games.win("a", FULL_GAME, level)
    assert (home().page.today.line, home().page.today.others) == ("Mixed practice", ())


def test_a_unit_solved_with_help_waits_for_its_check_which_is_offered_once(learner, home):
    solve(learner, *lessons_of(1), stars=2)
    app = home()
    assert (rank(learner), app.page.today.line, next_stops(app)) == (2, "Challenge", ["unit-king"])
    take_check(learner, 1, 0)
    app = home()
    assert (rank(learner), next_stops(app)) == (2, ["lesson-board"])
    app.send("rank-2")
    assert stops(app)["unit-king"].note == "To move up"
    take_check(learner, 1, 2)
    take_check(learner, 1, 0)
    assert rank(learner) == 3


def test_neither_hints_nor_skipping_nor_the_check_alone_move_the_pawn(simulated):
    it = simulated(HintFollower)
    for lesson in lessons_of(4):
        it.take_lesson(lesson)
    for lesson in lessons_of(5):
        it.send(f"lesson-{lesson}", Jump(99), Go.BACK)
    take_check(it.learner, 5, 3)
    assert Journey(course(), it.learner).waits_for_check(course().units[3])
    assert it.send("tab-lessons").page.ladder.rank == 2


def test_the_real_check_finishes_a_unit(simulated):
    it = simulated()
    solve(it.learner, *lessons_of(1), stars=2)
    assert it.send("tab-lessons", "continue").sit().send(Go.BACK).page.ladder.rank == 3
    assert stops(it.send("rank-2"))["unit-king"].stars == 3


def test_known_lessons_count_in_any_order_and_the_pawn_never_goes_back(learner, home):
    solve(learner, lessons_of(4)[0])
    for lesson in lessons_of(4)[1:]:
        learner.know(lesson, is_known=True)
    assert [it.rank for it in home().page.ladder.rungs if it.is_finished] == [5]
    learner.know(lessons_of(4)[1], is_known=False)
    assert (rank(learner), Journey(course(), learner).rank) == (3, 3)


def test_what_the_first_release_finished_counts(learner):
    for lesson in map(course().lessons.get, lessons_of(1)):
        for step in set(lesson.exercises) - set(lesson.added):
            learner.record(Attempt(lesson.id, step, Result.SOLVED, 1))
    assert rank(learner) == 3


def test_whoever_did_only_the_release_s_first_lesson_goes_on_with_the_rook(learner, home):
    solve(learner, "board")
    assert next_stops(home()) == ["lesson-rook"]


def test_the_rise_is_celebrated_once_and_turns_to_the_new_landscape(learner, home):
    app = home()
    app.send("rank-2", "lesson-king")
    solve(app.session.learner, *lessons_of(1))
    cues = app.send(Go.BACK)
    assert Signal.CELEBRATE in cues and Play("finish") in cues
    assert (app.page.landscape, app.page.ladder.rose_from, app.page.ladder.rank) == ("fields", 2, 3)
    assert app.page.news.note == "Your pawn moves up!"
    assert Signal.CELEBRATE not in app.send("to-es") and app.page.news is not None
    app.send("continue", Go.BACK)
    for again in (app, home()):
        assert (again.page.news, again.page.ladder.rose_from) == (None, None)
        assert Signal.CELEBRATE not in again.frame.cues


def test_a_teacher_s_lessons_are_in_view_until_they_are_finished(learner, home, data_dir):
    learner.store.set(HOST, "today", ["castling", "gone", "pawn"])
    app = home()
    assert (app.page.title, list(stops(app))) == ("Today's lessons", ["lesson-pawn", "lesson-castling"])
    assert (app.page.today.line, app.page.today.others) == ("The pawn", ())
    solve(learner, "pawn", "castling")
    assert (home().page.landscape, home().page.ladder.rungs[0].button.label) == ("coast", "Today's lessons")
    shutil.copytree(RELEASE / "folder/lessons", data_dir / "lessons")
    app = home()
    app.send("nothing")  # The folder is read once the first frame is out.
    assert list(stops(app)) == ["lesson-pawn", "lesson-castling", "lesson-own/licao"]


def test_a_hidden_guide_stands_nowhere(home):
    app = home()
    assert app.page.guide == "guide-pointing"
    app.session.learner.prefer("guide", False)
    app.send("rank-2")
    assert app.page.guide is None


@pytest.mark.parametrize("mode", ["--text", "--plain"])
def test_the_terminal_has_the_path_the_ladder_and_the_shelf(tutor, learner, mode):
    solve(learner, *lessons_of(1))
    first, moves, shelf, *_ = tutor(mode, "--lang", "en", typed=["special moves", "trophies"]).words.split(" > ")
    assert "New trophy: Your pawn moves up!" in first and "Unit 2 of 6" in first
    assert "The pieces Finished" in first and "Your pawn is here." in first
    assert "Unit 4 of 6 · Special moves 1. Castling" in moves
    assert "The pieces: New!" in shelf and "A safe king: Castle " in shelf


def test_the_button_goes_back_to_the_exercises_that_were_skipped(learner, home):
    solve(learner, "castling", parts=1)
    learner.bookmark("castling", None)
    app = home()
    assert next_stops(app) == ["lesson-castling"]
    assert app.send("continue") and app.frame.header.subtitle.label.startswith("part 2 ")


def test_a_check_leads_to_the_mini_game_until_it_is_won(simulated):
    it = simulated()
    solve(it.learner, "rook")
    assert it.send("lesson-rook", Jump(99), "check").sit().frame.obvious == "rook-and-pawns"
    it.learner.games.win("a", "rook-and-pawns", 1)
    assert it.send(Go.BACK, "lesson-rook", Jump(99)).page.exits[-1].label == "Next lesson"
