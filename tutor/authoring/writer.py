"""Writes steps as a lesson file that reads back to the same steps.

Pieces are in the letters of the language, and text is put into that language. Moves are written as two squares, which
also serves for one that is not legal.
"""

import json
import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain

import chess

from tutor.authoring.fields import COLORS
from tutor.authoring.keywords import KEYS, KEYWORDS
from tutor.authoring.options import Value, spaced, write_goal
from tutor.authoring.steps import MARKS
from tutor.course.goals.base import MoveGoal
from tutor.course.goals.place import Place
from tutor.course.goals.questions import Quiz
from tutor.course.lesson import OnPaper, Step
from tutor.language.language import Language
from tutor.rules.letters import localize
from tutor.rules.marks import Shape
from tutor.rules.positions import arrange
from tutor.text import BOLD, WRITTEN_BOLD, Words

_Keys = Iterator[tuple[str, Value]]

_NEEDS_NO_QUOTES = re.compile(r"\w[^:#]*")


def lesson_text(title: Words, steps: Iterable[Step], language: Language) -> Iterator[str]:
    """The file in parts, each made of whole lines: its heading, and then each step as it is taken from ``steps``."""
    yield f"title: {scalar(language.say(title))}\nlanguage: {language.code}\nsteps:"
    for step in steps:
        yield _step_text(step, language, "en")


def _step_text(step: Step, language: Language, tongue: str) -> str:
    return "\n  - " + "\n    ".join(chain(*step_keys(step, language, tongue).values())) + "\n"


def step_keys(step: Step, language: Language, tongue: str) -> dict[str, list[str]]:
    """The lines of each key, by its English name. ``tongue`` is the language of the keys and keywords."""
    return {key: key_lines(key, value, tongue) for key, value in _keys(step, language, tongue) if value}


def key_lines(name: str, value: Value, tongue: str) -> list[str]:
    """An empty value has no lines."""
    key = KEYS.word(name, tongue)
    if isinstance(value, dict):
        return [f"{key}:", *(f"  {answer}: {scalar(text)}" for answer, text in value.items())]
    if isinstance(value, list):
        return [f"{key}:", *(f"  - {scalar(text)}" for text in value)]
    return [f"{key}: {scalar(value)}"] if value else []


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
