"""Levels, review dates and rounds, with simulated learners."""

import random
import statistics
from contextlib import closing

import pytest

from tests.app.headless import application
from tutor.authoring.course import read_course
from tutor.course.activity import Command, Tone
from tutor.course.attempt import Attempt, Mistake, Result
from tutor.practice.drills.makers import DRILLS
from tutor.practice.rounds import ROUND, Practice, Review
from tutor.practice.standing import DRILLED, Standing, due, updated
from tutor.records.learner import Learner
from tutor.records.store import Store
from tutor.records.summaries import replay

COURSE = read_course()
TITLES = {lesson.id: lesson.title for lesson in COURSE.lessons.values()}
DAY, NOON = 86_400, 1_800_014_400


def right(rule, level=1):
    return Attempt(rule, "x", Result.SOLVED, 3, level=level)


def wrong(rule, broken=None, level=1):
    return right(rule, level)._replace(mistakes=(Mistake("oops", broken or rule),))


def after_days(*days):
    """Each day is a list of attempts."""
    standings = {}
    for day, attempts in enumerate(days):
        for attempt in attempts:
            standings |= updated(standings, attempt, NOON + day * DAY)
    return standings


@pytest.fixture
def learner(tmp_path):
    with closing(Store(tmp_path)) as store:
        learner = Learner(store, lambda: learner.now)
        learner.now, learner.store = NOON, store
        yield learner


def current(series):
    return series._made[series._index]


def solve(series):
    for action in current(series).task.solution():
        view = series.act(action)
    assert view.feedback.tone is Tone.SUCCESS
    series.prepare()
    return series.act(Command.NEXT)


def test_the_menus_name_exactly_the_rules_that_have_drills():
    assert tuple(DRILLS) == DRILLED
    assert set(DRILLED) <= set(TITLES)


@pytest.mark.parametrize(("chances", "level"), [((0.9, 0.7, 0.5, 0.3, 0.2), 1.5), ((1, 1, 0.95, 0.85, 0.6), 4.2)])
def test_weak_and_strong_learners_settle_where_they_get_four_in_five(chances, level):
    chance, standings, levels, results = random.Random(1), {"rook": Standing()}, [], []
    for _ in range(1500):
        levels.append(standings["rook"].level)
        results.append(chance.random() < chances[levels[-1] - 1])
        standings |= updated(standings, (right if results[-1] else wrong)("rook"), NOON)
    assert statistics.mean(levels[50:]) == pytest.approx(level, abs=0.35)
    assert statistics.mean(results[50:]) == pytest.approx(0.8, abs=0.04)


def test_a_missed_rule_comes_back_sooner_and_a_known_one_ever_later():
    standings = after_days([right("rook"), wrong("pawn")])
    assert [due(standings, NOON + days * DAY) for days in (0, 1, 2)] == [[], ["pawn"], ["pawn", "rook"]]
    again = after_days([right("rook")], [], [right("rook")])["rook"]
    assert again.due - again.day > 7


def test_a_day_is_one_review_however_many_tries_it_has():
    assert after_days([right("rook")] * 9)["rook"].due == after_days([right("rook")])["rook"].due


def test_a_mistake_is_filed_under_the_rule_that_it_broke():
    standings = after_days([right("castling"), wrong("castling", broken="pin")])
    assert (standings["pin"].recent, standings["castling"].recent) == ("0", "1")


def test_a_clock_in_another_time_zone_adds_to_the_last_day():
    standings = after_days([right("rook")])
    late = updated(standings, wrong("rook"), NOON - DAY)["rook"]
    assert (late.day, late.right, late.wrong, late.due) == (standings["rook"].day, 1, 1, late.day + 1)


@pytest.mark.parametrize("years", [1, 5, -26])
def test_one_try_under_a_wrong_clock_does_not_put_the_review_off(years):
    standings = after_days([right("rook")])
    standings |= updated(standings, right("rook"), NOON + years * 365 * DAY)
    assert due(standings, NOON + 2 * DAY) == ["rook"]
    standings |= updated(standings, right("rook"), NOON + 2 * DAY)
    assert (due(standings, NOON + 3 * DAY), due(standings, NOON + 20 * DAY)) == ([], ["rook"])


def test_standings_survive_a_restart_and_a_rebuild_and_puzzles_earn_no_lesson_stars(learner):
    for day, attempt in enumerate([right("rook"), wrong("rook"), right("pin"), right("rook")]):
        learner.now = NOON + day * DAY
        learner.record(attempt)
    assert Learner(learner.store).standings == learner.standings
    learner.store.write(replay)
    assert Learner(learner.store).standings == learner.standings
    assert Learner(learner.store).done("rook") == learner.done("rook") == {}


def test_a_round_climbs_and_keeps_to_what_the_learner_has_met(learner):
    series = Practice("rook", TITLES, learner, 1)
    series.start()
    for _ in range(ROUND):
        view = solve(series)
    assert {made.kind for made in series._made} == {"mark", "stars", "capture-all", "legal", "rook-moves"}
    assert (series._made[0].level, series._made[-1].level, learner.standings["rook"].level) == (1, 2, 3)
    assert (view.summary.stars, dict(view.summary.note[0].args)) == (3, {"right": 8, "count": 8})

    learner.record(right("checkmate"))
    series.act(Command.RESTART)
    for _ in range(ROUND):
        solve(series)
    assert "mate" in {made.kind for made in series._made}


def test_the_next_puzzle_is_made_while_the_learner_thinks(learner, monkeypatch):
    series = Practice("knight", TITLES, learner, 2)
    series.start()
    series.prepare()
    monkeypatch.setattr("tutor.practice.rounds.Ask.step", None)
    assert series.act(Command.SKIP).progress.step == 1
    assert learner.standings["knight"].recent == "0"


def test_what_is_due_shows_at_home_and_comes_back_as_fresh_positions(learner, tmp_path):
    def offered():
        today = application(tmp_path, learner=learner).start().page.today
        return [it.id for it in (today.button, *today.others)]

    learner.bookmark("castling", None)
    learner.record(wrong("castling"))
    assert offered() == ["continue"]
    learner.now += DAY
    assert offered() == ["continue", "review"]
    series = Review(TITLES, learner, 3)
    view = series.start()
    while view.summary is None:
        view = solve(series)
    assert {made.topic for made in series._made} == {"castling"}
    assert len({made.task.step.board.fen() for made in series._made}) == len(series._made) > 1
    assert learner.due() == []
