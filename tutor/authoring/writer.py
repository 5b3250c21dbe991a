"""Writes steps as a lesson file that reads back to the same steps.

Pieces are in the letters of the language, and text is put into that language. Moves are written as two squares, which
also serves for one that is not legal.
"""

import json
import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

import chess

from tutor.authoring.checker import check_lesson
from tutor.authoring.course import located
from tutor.authoring.fields import COLORS
from tutor.authoring.keywords import KEYS, KEYWORDS
from tutor.authoring.lessons import read_lesson
from tutor.authoring.nodes import decoded, read_bytes
from tutor.authoring.options import Value, spaced, write_goal
from tutor.authoring.saving import LessonSource, blamed_on
from tutor.authoring.steps import MARKS
from tutor.course.goals.base import MoveGoal
from tutor.course.goals.place import Place
from tutor.course.goals.questions import Quiz
from tutor.course.lesson import OnPaper, Step
from tutor.files import write
from tutor.language.language import Language
from tutor.rules.letters import localize
from tutor.rules.marks import Shape
from tutor.rules.positions import arrange
from tutor.text import BOLD, WRITTEN_BOLD, InputError, Prose, Words, msg

_Keys = Iterator[tuple[str, Value]]

_NEEDS_NO_QUOTES = re.compile(r"\w[^:#]*")


def lesson_text(title: Words, steps: Iterable[Step], language: Language) -> Iterator[str]:
    """The file in parts, each made of whole lines: its heading, and then each step as it is taken from ``steps``."""
    yield f"title: {scalar(language.say(title))}\nlanguage: {language.code}\nsteps:"
    for step in steps:
        yield _step_text(step, language, "en")


def _step_text(step: Step, language: Language, tongue: str) -> str:
    """``tongue`` is the language of the keys and keywords."""
    keys = ((KEYS.word(key, tongue), value) for key, value in _keys(step, language, tongue) if value)
    return "\n  - " + "\n    ".join(line for key, value in keys for line in _lines(key, value)) + "\n"


def append_step(path: Path, step: Step, language: str, title: str) -> None:
    """Adds a step to a lesson file, in the language of its texts and of its keys. ``language`` is for a new file.

    A step whose id is empty or taken gets a derived one. Raises `InputError`, and leaves the file as it was, if the
    step cannot be proved, if the result would not read back, or if it cannot be written.
    """
    with blamed_on(path):
        data = read_bytes(path) if os.path.lexists(path) else b""
        if not decoded(data).strip():
            data = "".join(lesson_text(Prose(title.strip() or path.stem), (), Language(language))).encode()
        lesson = LessonSource(data)
    before = read_lesson(path, data).lesson.steps
    if step.id in (other.id for other in before):
        step = replace(step, id="")
    data = lesson.with_step(_step_text(step, Language(lesson.language or language), lesson.tongue))
    result = read_lesson(path, data)
    faults = result.faults or check_lesson(result._replace(steps=result.steps[-1:]))[1]
    if faults:
        raise InputError(faults[0].text)
    if len(result.steps) != len(before) + 1:
        raise InputError(located(path, None, msg("The step cannot be added to this file. Save it in another lesson.")))
    write(path, data, make_folder=True)


def _lines(key: str, value: Value) -> list[str]:
    if isinstance(value, dict):
        return [f"{key}:", *(f"  {name}: {scalar(text)}" for name, text in value.items())]
    if isinstance(value, list):
        return [f"{key}:", *(f"  - {scalar(text)}" for text in value)]
    return [f"{key}: {scalar(value or '')}"]


def scalar(text: str) -> str:
    """A JSON string is a quoted YAML one."""
    text = text.replace(BOLD, WRITTEN_BOLD)
    return text if _NEEDS_NO_QUOTES.fullmatch(text) and text.isprintable() else json.dumps(text, ensure_ascii=False)


def _keys(step: Step, language: Language, tongue: str) -> _Keys:
    word = partial(KEYWORDS.word, tongue=tongue)
    yield "id", step.id
    yield "part", step.part and language.say(step.part)
    yield "say", step.say and language.say(step.say)
    yield "paper", None if step.paper is OnPaper.AS_WRITTEN else word(step.paper)
    yield from _position(step, language.letters, tongue)
    yield "show", spaced(step.show)
    for key, shape in MARKS.items():
        yield key, " ".join(chess.square_name(mark.square) for mark in step.marks if mark.shape is shape)
    arrows = (mark for mark in step.marks if mark.shape is Shape.PATH)
    yield "arrows", spaced(chess.Move(mark.origin, mark.square) for mark in arrows if mark.origin is not None)
    yield "piece", None if step.piece is None else word(chess.piece_name(step.piece))
    if step.goal is not None:
        yield from write_goal(step.goal, step.board.turn, language, tongue)
    yield "touched", None if step.touched is None else chess.square_name(step.touched)
    yield "silent", word("yes") if step.silent else None
    yield "dots", None if step.dots else word("no")
    yield "special-moves", None if step.special_moves else word("no")
    yield "turned", word("yes") if step.turned else None
    yield "display", step.display and word(step.display)
    if step.balance is not None:
        pans = step.balance.left, step.balance.right
        yield "balance", [" ".join(language.letters[piece.piece_type - 1] for piece in pan) for pan in pans]
    yield "hint", step.hint and language.say(step.hint)
    yield "praise", step.praise and language.say(step.praise)
    mistakes = step.mistakes.items()
    yield "mistakes", {_answer(step, key, language, tongue): language.say(words) for key, words in mistakes}


def _position(step: Step, letters: str, tongue: str) -> _Keys:
    """Lists of pieces, unless only a FEN can tell the rights and the move number."""
    root = step.board.root()
    listed = arrange(root.piece_map().items(), root.turn)
    listed.halfmove_clock = root.halfmove_clock
    if isinstance(step.goal, MoveGoal) and step.goal.solo and not step.board.move_stack:
        listed.castling_rights = chess.BB_EMPTY
    if listed.fen() == root.fen():
        for name, color in COLORS.items():
            yield name, " ".join(_placed(root, color, letters))
        yield "turn", None if step.learner == chess.WHITE else KEYWORDS.word("black", tongue)
        yield "clock", str(root.halfmove_clock) if root.halfmove_clock else None
    else:
        yield "fen", root.fen()
        if step.goal is None and step.learner != step.board.turn:
            yield "turn", KEYWORDS.word(chess.COLOR_NAMES[step.learner], tongue)
    yield "after", spaced(step.board.move_stack)


def _placed(board: chess.Board, color: chess.Color, letters: str) -> Iterator[str]:
    for kind in reversed(chess.PIECE_TYPES):
        letter = "" if kind == chess.PAWN else letters[kind - 1]
        yield from (letter + name for name in sorted(map(chess.square_name, board.pieces(kind, color))))


def _answer(step: Step, key: str, language: Language, tongue: str) -> str:
    if isinstance(step.goal, Place):
        return localize(key[0].upper(), language.letters) + key[1:]
    if isinstance(step.goal, Quiz):
        return scalar(language.say(step.goal.options[int(key) - 1]))
    return KEYWORDS.word(key, tongue)
