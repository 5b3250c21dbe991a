"""A fresh position is like its step, and is not won by a guess."""

import random
from math import prod

import chess
import pytest

from tests.support import built_in
from tutor.authoring.course import lesson_path, read_course
from tutor.authoring.lessons import load_lesson
from tutor.course.activity import Choose, Command, Tone
from tutor.course.goals.finish import Finish
from tutor.course.goals.questions import Question
from tutor.course.tasks import task_for
from tutor.course.ways import answered_like
from tutor.practice.asking import for_variety
from tutor.practice.fresh import another
from tutor.practice.standing import PIECES


def fresh(lesson, step, seed=0):
    return another(random.Random(seed), lesson, built_in(lesson, step))()


def stations(task):
    """Each view of a faultless solution."""
    return [task.start(), *map(task.act, task.solution())]


@pytest.mark.parametrize("lesson", read_course().lessons)
def test_it_has_the_steps_way_of_answering_and_its_side_and_gives_three_stars(lesson):
    tried = set()
    for number, step in enumerate(load_lesson(lesson_path(lesson)).steps):
        if step.goal is None or (make := another(random.Random(number), lesson, step)) is None:
            continue
        own = task_for(step).start()
        # Only these are made from the step's own position. The rest come from a drill that goes by the goal.
        source = step.id if lesson in PIECES or isinstance(step.goal, Finish) else step.goal.name
        if (kind := (source, step.touched, own.mode, own.facing)) in tried:
            continue
        tried.add(kind)
        views = stations(task := make())
        assert (views[0].mode, task.stars) == (own.mode, 3), step.id
        assert all(it.facing == own.facing and it.goal in answered_like(own.goal) for it in views), step.id
        if isinstance(step.goal, Question):
            assert prod(len(it.choices) for it in views[:-1]) >= 16, step.id


@pytest.mark.parametrize("lesson", PIECES[:4])
def test_it_has_no_piece_of_a_later_lesson(lesson):
    taught = {chess.PAWN, *map(chess.PIECE_NAMES.index, PIECES[: PIECES.index(lesson) + 1])}
    for step in load_lesson(lesson_path(lesson)).steps:
        make = step.goal and another(random.Random(0), lesson, step)
        for view in (it for _ in range(3 if make else 0) for it in stations(make())):
            assert {it.piece_type for it in view.scenes[-1].pieces.values()} <= taught, step.id


def test_a_pawn_is_asked_about_no_capture_before_that_is_taught():
    moves = [fresh("pawn", "no-jumping", seed).step.goal.move for seed in range(30)]
    assert all(chess.square_file(it.from_square) == chess.square_file(it.to_square) for it in moves)


def test_yes_and_no_are_both_common():
    answers = [it.choice for seed in range(25) for it in fresh("rook", "behind-an-enemy", seed).solution()]
    assert len(answers) == 100 and 35 <= answers.count("yes") <= 65


@pytest.mark.parametrize("slip", ["hint", "miss"])
def test_a_run_of_questions_ends_where_its_stars_are_lost(slip):
    task = fresh("rook", "behind-an-enemy")
    first, second, *_ = task.solution()
    assert (task.act(first).feedback.tone, task.solved) == (Tone.NOTE, False)
    task.act(Command.HINT if slip == "hint" else Choose("no" if second.choice == "yes" else "yes"))
    assert (task.solution(), task.act(second).feedback.stars) == ([second], 2)


def test_a_step_that_has_no_like_offers_none():
    assert another(random.Random(0), "rook", built_in("rook", "corners")) is None


def test_only_the_pieces_need_variety_in_their_check():
    asks = for_variety(random.Random(0), PIECES)
    assert len({it.topic for it in asks}) == 4 and {it.step(0).goal.name for it in asks} == {
        "stars",
        "legal",
        "capture-all",
    }
    assert for_variety(random.Random(0), ("board", "setup")) == []
