"""Which exercises go on each sheet."""

import random
from collections.abc import Iterator
from itertools import chain, cycle, islice

import chess

from tutor.authoring.checker import check_lesson
from tutor.authoring.course import catalog_of, lesson_path
from tutor.authoring.lessons import read_lesson
from tutor.course.lesson import Lesson
from tutor.course.outline import Course, Kind, Link
from tutor.headway import counted
from tutor.paper.difficulty import Difficulty
from tutor.paper.exercises import PaperExercise, exercises
from tutor.practice.catalogue import kinds, puzzle
from tutor.practice.standing import PIECES, TOPICS
from tutor.text import InputError, UsageError, msg

# A piece's lesson comes before check and the values of the pieces.
_FIRST_KINDS = ("mark", "stars", "capture-all", "legal")
_ABOUT_SIDES = ("board", "setup")
"""These ask how the board looks from Black's side."""
_TRIES = 10


def select(
    source: Link, course: Course, *, count: int, sheets: int, seed: int, level: int | Difficulty
) -> list[list[PaperExercise]]:
    """Sheets of ``count`` exercises, as different as can be. Only a lesson with no puzzles may give fewer.

    A number for ``level`` is that of the puzzles alone. The pieces' sheets, and the easiest, have White at the bottom.
    """
    topic = source.target
    own = _from_lesson(topic, course) if source.kind is Kind.LESSON else []
    difficulty, level = (level, level.value) if isinstance(level, Difficulty) else (None, level)
    goals = kinds(topic, level) if source.kind is not Kind.LESSON or topic in TOPICS else ()
    if topic in PIECES and (source.kind is Kind.LESSON or difficulty is Difficulty.EASY):
        goals = _FIRST_KINDS
    if not own and not goals:
        raise InputError(
            msg(
                "The lesson “{lesson}” has nothing to print. It needs a step with a goal, without “paper: no”.",
                lesson=topic,
            )
        )
    most = count // 2 if goals and (sheets > 1 or difficulty is Difficulty.HARD) else count
    # A lesson goes from easy to hard.
    half = max(most, len(own) // 2)
    own = own[:half] if difficulty is Difficulty.EASY else own[-half:] if difficulty is Difficulty.HARD else own
    taken = min(len(own), most)
    chosen: list[list[PaperExercise]] = []
    for number in counted(range(sheets), msg("Choosing the exercises…")):
        chance = random.Random(f"{seed}-{number}")
        for _ in range(_TRIES):
            picks = chance.sample(range(len(own)), taken)
            # A lesson's order is from easy to hard, so it is given up only where nothing else tells sheets apart.
            sheet = [own[index] for index in (sorted(picks) if goals or sheets == 1 else picks)]
            if goals or sheet not in chosen:
                break
        if goals:
            steps = (puzzle(topic, goal, level, chance.getrandbits(64)) for goal in cycle(goals))
            _fill(sheet, count, chain.from_iterable(map(exercises, steps)))
        chosen.append(sheet)
    if topic in PIECES or (level == 1 and topic in course.built_in.lessons and topic not in _ABOUT_SIDES):
        return [[it._replace(diagram=it.diagram._replace(facing=chess.WHITE)) for it in sheet] for sheet in chosen]
    return chosen


def proved(lesson: str, course: Course) -> Lesson:
    """Raises `InputError` for one that is unknown or faulty."""
    if lesson not in course.lessons:
        known = ", ".join(course.lessons)
        raise UsageError(
            msg("There is no lesson “{lesson}” to print. Use one of these: {known}.", lesson=lesson, known=known)
        )
    path = course.lessons[lesson].path or lesson_path(lesson)
    file = read_lesson(path)
    # Our own lessons are proved by the tests. A teacher's may have an exercise with no answer for the key.
    if faults := file.faults if catalog_of(path) else check_lesson(file)[1]:
        raise InputError(faults[0].text)
    return file.lesson


def _from_lesson(lesson: str, course: Course) -> list[PaperExercise]:
    found: list[PaperExercise] = []
    for step in proved(lesson, course).steps:
        found += (exercise for exercise in exercises(step) if exercise not in found)
    return found


def _fill(sheet: list[PaperExercise], count: int, puzzles: Iterator[PaperExercise]) -> None:
    """A puzzle is repeated only if its rule keeps giving the same few."""
    for _ in counted(range(len(sheet), count), msg("Choosing the exercises…")):
        sheet.append(next((new for new in islice(puzzles, _TRIES) if new not in sheet), None) or next(puzzles))
