"""What must hold of the built-in lessons, whatever their wording."""

import re
from collections import defaultdict
from dataclasses import replace
from functools import cache
from statistics import mean

import chess
import pytest

from tutor.authoring.course import COURSE, lesson_path, read_course
from tutor.authoring.fields import Fields
from tutor.authoring.lessons import read_lesson
from tutor.authoring.nodes import parse, read_text
from tutor.course.goals.base import MoveGoal
from tutor.course.goals.place import Place
from tutor.course.goals.questions import Quiz
from tutor.language.language import Language
from tutor.languages import LOCALES
from tutor.practice.standing import PIECES
from tutor.resources import LESSONS

IDS = list(read_course().lessons)
CORE = [
    "rook",
    "bishop",
    "queen",
    "knight",
    "pawn",
    "king",
    "check",
    "checkmate",
    "stalemate",
    "castling",
    "promotion",
    "en-passant",
]


@cache
def read(lesson):
    return read_lesson(lesson_path(lesson))


def exercises(*lessons):
    return [(f"{name}/{step.id}", step) for name in lessons for step in read(name).lesson.steps if step.goal]


def test_every_lesson_file_is_in_the_course():
    assert {path.stem for path in LESSONS.glob("*.yaml") if path != COURSE} == set(IDS) >= {*CORE, "board", "setup"}


def test_the_course_has_no_fault(tutor):
    status, out, err = tutor("check", "--lang", "en")
    assert (status, err) == (0, "")
    assert out.startswith(f"Lessons: {len(IDS)}.")


@pytest.mark.parametrize("lesson", CORE)
def test_a_core_lesson_has_at_least_8_exercises(lesson):
    assert len(exercises(lesson)) >= 8


def test_the_core_lessons_have_120_exercises_and_most_are_moves():
    goals = [step.goal for _, step in exercises(*CORE)]
    assert len(goals) >= 120
    assert sum(isinstance(goal, MoveGoal) for goal in goals) >= 0.6 * len(goals)


@pytest.mark.parametrize("lesson", IDS)
def test_every_step_has_an_id_of_its_own_and_is_in_the_outline(lesson):
    nodes = Fields(parse(read_text(lesson_path(lesson))))["steps"].items()
    assert [node.line for node in nodes if "id" not in Fields(node)] == []
    assert read_course().lessons[lesson].steps == tuple(step.id for step in read(lesson).lesson.steps)


def test_every_wrong_option_of_a_choice_is_explained():
    silent = [
        (name, choice.id)
        for name, step in exercises(*IDS)
        if isinstance(step.goal, Quiz)
        for index, choice in enumerate(step.goal.choices(step))
        if index != step.goal.answer and choice.id not in step.mistakes
    ]
    assert silent == []


def likeness(step, flip):
    """The step with each square exclusive-ored by ``flip``, and the colours as the learner's or not."""

    def turned(name, value):
        if isinstance(value, chess.Move):
            return value.from_square ^ flip, value.to_square ^ flip, value.promotion
        if isinstance(value, frozenset):
            return frozenset(square ^ flip for square in value)
        if isinstance(value, tuple):
            return tuple(turned(name, item) for item in value)
        return value ^ flip if name in ("origin", "target") else value

    pieces = frozenset(
        (square ^ flip, piece.piece_type, piece.color == step.learner)
        for square, piece in step.board.piece_map().items()
    )
    options = tuple(turned(*item) for item in vars(step.goal).items())
    # The same position after other moves is another question: that is how lost rights are taught.
    return pieces, type(step.goal), options, step.piece, turned("", tuple(filter(None, step.board.move_stack)))


def test_no_two_exercises_are_the_same_even_mirrored():
    alike = defaultdict(list)
    for name, step in exercises(*IDS):
        flips = (0,) if isinstance(step.goal, Place) else (0, 7, 56, 63)
        alike[frozenset(likeness(step, flip) for flip in flips)].append(name)
    assert [names for names in alike.values() if len(names) > 1] == []


def test_no_par_is_beaten_by_a_special_move_that_the_step_holds_back():
    held_back = [
        (name, step) for name, step in exercises(*IDS) if isinstance(step.goal, MoveGoal) and not step.special_moves
    ]
    assert held_back
    for name, step in held_back:
        goal, free = step.goal, replace(step, special_moves=True)
        assert goal.distance(step, goal.start(step)) == goal.distance(free, goal.start(free)), name


@pytest.mark.parametrize("lesson", IDS)
def test_a_lesson_is_in_named_parts_that_each_have_an_exercise(lesson):
    outline = read_course().lessons[lesson]
    assert outline.openings == read(lesson).lesson.outline().openings
    assert [part.steps for part in outline.parts if not part.title or not {*part.steps} & {*outline.exercises}] == []


def words(step, locale):
    return Language(locale).plain(step.say or step.goal.prompt(step))


@pytest.mark.parametrize("locale", ["en", *LOCALES])
def test_the_course_opens_with_a_rook_a_star_and_few_words(locale):
    first = read(IDS[0]).lesson.steps[0]
    assert ([*map(str, first.board.piece_map().values())], len(first.goal.stars)) == (["R"], 1)
    assert len(words(first, locale).split()) <= 10


@pytest.mark.parametrize("locale", ["en", *LOCALES])
@pytest.mark.parametrize("lesson", PIECES)
def test_the_steps_of_a_piece_lesson_average_13_words_at_most(lesson, locale):
    assert mean(len(words(step, locale).split()) for step in read(lesson).lesson.steps) <= 13


@pytest.mark.parametrize("locale", ["en", *LOCALES])
@pytest.mark.parametrize("lesson", IDS[: IDS.index("board")])
def test_no_lesson_names_a_square_before_the_names_are_taught(lesson, locale):
    file = read(lesson).lesson
    texts = [*file.recap]
    for step in file.steps:
        texts += filter(None, (step.part, step.say or step.goal.prompt(step), step.hint, step.praise))
        texts += step.mistakes.values()
    assert re.findall(r"\b[a-h][1-8]\b", Language(locale).plain(*texts)) == []


@pytest.mark.parametrize("lesson", IDS)
def test_nobody_plays_black_in_a_lessons_first_part(lesson):
    first = read_course().lessons[lesson].parts[0].steps
    assert [it.id for it in read(lesson).lesson.steps if it.id in first and it.learner == chess.BLACK] == []
