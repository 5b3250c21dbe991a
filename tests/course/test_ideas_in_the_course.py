"""Each wrong idea is caught, and set right, in the lesson where it belongs."""

from functools import cache

import chess
import pytest

from tests.support import english, play
from tutor.authoring.course import lesson_path
from tutor.authoring.lessons import load_lesson
from tutor.course.activity import Choose, Put, Tap, Try
from tutor.course.diagnosis import caught, reply
from tutor.course.goals.base import MoveGoal
from tutor.course.goals.marking import MarkMoves
from tutor.course.goals.place import Place
from tutor.course.tasks import task_for
from tutor.course.tasks.charting import DONE
from tutor.practice.asking import probes_of
from tutor.rules.ideas.table import IDEAS
from tutor.rules.ideas.variant import Variant
from tutor.rules.reasons import Reason

every_idea = pytest.mark.parametrize("idea", IDEAS.values(), ids=IDEAS)


@cache
def exercises(lesson):
    return [(step, {idea.id for idea in caught(step)}) for step in load_lesson(lesson_path(lesson)).steps if step.goal]


def catching(idea):
    return [step for step, ids in exercises(idea.lesson) if idea.id in ids]


def wrong_answers(step, idea):
    """What a believer might do wrong in the lesson. To leave out a move or a square is no action, so it is not here."""
    board, believed = step.board, reply(step, idea.rules)
    match step.goal:
        case MoveGoal():
            moves = (move for origin in chess.SquareSet(step.movers(board)) for move in idea.rules.adds(board, origin))
            return [Try(move) for move in moves if not board.is_legal(move)]
        case MarkMoves():
            return [Tap(square) for square in sorted(believed - reply(step, Variant()))]
        case Place(pieces=pieces):
            return [Put(it, square) for it in pieces for square in idea.rules.homes(it) - Variant().homes(it)]
    return [Choose(believed)]


def corrected(step, *actions, uncounted=False):
    """The ids of the ideas that are blamed after the actions.

    Each is set right: by its correction, unless the author's words or the refusal of the move have said as much.
    """
    task = task_for(step, uncounted=uncounted)
    task.start()
    view = play(task, *actions)
    sentences, blamed = view.feedback.sentences, task.fits[:1]
    assert task.mistakes and not task.solved
    is_foreseen = sentences[0] in step.mistakes.values()
    is_refused = isinstance(task.mistakes[-1].reason, Reason)
    shown = [idea for idea in IDEAS.values() if idea.correction in sentences]
    assert shown == blamed or (not shown and (is_foreseen or is_refused)), (step.id, english(*sentences))
    return {idea.id for idea in blamed}


def corrections(idea):
    """What is corrected for each wrong answer. An idea that only leaves squares out needs an uncounted question."""
    steps = catching(idea)
    shown = [corrected(step, answer) for step in steps for answer in wrong_answers(step, idea)]
    charts = (step for step in steps if isinstance(step.goal, MarkMoves))
    return shown or [corrected(step, *map(Tap, reply(step, idea.rules)), DONE, uncounted=True) for step in charts]


@every_idea
def test_its_own_lesson_catches_it_with_a_direct_question(idea):
    assert [step.id for step in catching(idea) if not isinstance(step.goal, MoveGoal)]


@pytest.mark.parametrize("name", [it for it in IDEAS if it != "king-is-taken"])
def test_a_believer_is_set_right_on_its_own_idea(name):
    assert {name} in corrections(IDEAS[name])


def test_whoever_would_capture_the_king_is_corrected_in_the_lessons_check():
    """Each single move that this idea allows fits a narrower one, so only a whole answer tells them apart."""
    idea, (check,) = IDEAS["king-is-taken"], probes_of("king")
    step = check.step(1)
    assert corrected(step, *map(Tap, reply(step, idea.rules)), DONE, uncounted=True) == {idea.id}


@every_idea
def test_a_believers_wrong_answer_always_meets_one_correction(idea):
    answers = [(step, answer) for step in catching(idea) for answer in wrong_answers(step, idea)]
    assert [(step.id, answer) for step, answer in answers if len(corrected(step, answer)) != 1] == []


@pytest.mark.parametrize(("lesson", "answer"), [("checkmate", "black"), ("stalemate", "draw")])
def test_the_result_of_each_ending_is_asked_for(lesson, answer):
    assert answer in [reply(step, Variant()) for step, _ in exercises(lesson) if step.goal.name == "result"]
