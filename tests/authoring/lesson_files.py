"""Files to read or import, and ways to compare the steps that they give."""

from dataclasses import replace
from functools import cache
from pathlib import Path

import chess
from hypothesis import strategies as st

from tests.support import english, lesson_text
from tutor.authoring.checker import check_lesson
from tutor.authoring.lessons import read_lesson
from tutor.course.goals.questions import Quiz
from tutor.language.language import Language

# The usual alphabet, which is all of UTF-8. By that name Hypothesis would first try to encode every character.
ANY_TEXT = st.text(st.characters(exclude_categories=["Cs"]), max_size=3)
LADDER = "7k/8/8/8/8/8/R7/1R2K3 w - -"
LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 10))
LIMITS = {
    "size": (lambda: "#" * 4_000_001, "is over 4 MB"),
    "nesting": (lambda: "[" * 100_000, "nested far deeper"),
    "aliases": (lambda: LAUGHS, "The aliases in this file"),
    "an alias of itself": (lambda: "title: &a [*a]", "must be in quotes"),
    "steps": (lambda: lesson_text(*["say: A."] * 5001), "over 5000 items"),
    "values": (lambda: f"- [{'a,' * 4000}]\n" * 70, "far more in it"),
    "text": (lambda: lesson_text("say: " + "a" * 10_001), "over 10000 characters"),
    "moves": (lambda: lesson_text("say: A. | fen: start | show: " + "Nf3 Nf6 Ng1 Ng8 " * 151), "over 600 items"),
}


def game(fen, moves, tags=""):
    return f'[FEN "{fen}"]{tags}\n\n{moves}\n'


@cache
def _proved(name, data):
    """Many sources give the same file."""
    file = read_lesson(Path(name), data)
    assert [english(fault.text) for fault in check_lesson(file)[1]] == []
    return file.lesson.steps


def proved(report):
    steps = [step for path in report.written for step in _proved(path.name, path.read_bytes())]
    assert len(steps) == report.steps
    return steps


def told(step):
    """A step in one line."""
    moves = " ".join(map(str, getattr(step.goal, "moves", step.show)))
    parts = [
        *(f"after {move}" for move in step.board.move_stack),
        f"{step.goal.name if step.goal else 'show'} {getattr(step.goal, 'within', moves)}".strip(),
        step.say and english(step.say),
        " ".join(
            "".join(chess.square_name(at) for at in (it.origin, it.square) if at is not None) for it in step.marks
        ),
        step.praise and f"praise {english(step.praise)}",
        *(f"not {move} {english(words)}" for move, words in step.mistakes.items()),
    ]
    return " | ".join(filter(None, parts))


def as_shown(step, code):
    """The step as a comparable value, with its words in the language."""
    say, goal = Language(code).say, step.goal
    if isinstance(goal, Quiz):
        goal = replace(goal, options=tuple(map(say, goal.options)))
    return vars(step) | {
        "board": (step.board.root().fen(), step.board.move_stack),
        "goal": goal,
        "mistakes": {answer: say(words) for answer, words in step.mistakes.items()},
        **{key: words and say(words) for key in ("part", "say", "hint", "praise") for words in [getattr(step, key)]},
    }
