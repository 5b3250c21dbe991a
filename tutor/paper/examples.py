"""What a lesson's plan has the teacher show and ask, picked out of its steps."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

import chess

from tutor.course.diagnosis import caught
from tutor.course.goals.place import Place
from tutor.course.goals.questions import Judge, Question
from tutor.course.lesson import Lesson, OnPaper, Step
from tutor.paper.diagram import Diagram
from tutor.paper.exercises import exercises
from tutor.paper.facts import DASHED, facts, last_move, written
from tutor.practice.catalogue import kinds, puzzle
from tutor.practice.standing import PIECES, TOPICS
from tutor.rules.marks import path
from tutor.text import Listed, Text, Words, msg, pmsg

_MOST_ARROWS = 3


class Example(NamedTuple):
    diagram: Diagram
    paragraphs: tuple[tuple[Words, ...], ...]


def demonstrations(lesson: Lesson, most: int) -> list[Example]:
    """The lesson's own diagram and its first, and then those that open a part: with moves, and far apart."""
    steps, opens, is_first = list[Step](), list[bool](), True
    for step in lesson.steps:
        is_first |= step.part is not None
        if step.goal is None and step.say is not None:
            steps.append(step)
            opens.append(is_first)
            is_first = False
    chosen = {at for at, step in enumerate(steps) if at == 0 or step.id == lesson.diagram}
    while len(chosen) < min(most, len(steps)):
        left = (at for at in range(len(steps)) if at not in chosen)
        chosen.add(max(left, key=lambda at: (opens[at], bool(steps[at].show), min(abs(at - it) for it in chosen))))
    return [_shown(steps[at]) for at in sorted(chosen)]


def _shown(step: Step) -> Example:
    assert step.say is not None
    moves = list(filter(None, step.show))
    # A lone piece's tour adds nothing to its marks.
    is_tour = len(step.board.piece_map()) == 1 and bool(step.marks)
    arrows = () if is_tour else tuple(map(path, moves[: _MOST_ARROWS if len(moves) <= _MOST_ARROWS else 1]))
    diagram = Diagram(
        step.board.piece_map(), step.learner, step.marks + arrows, last=last_move(step.board), turned=step.turned
    )
    paragraphs: list[tuple[Words, ...]] = [(step.say,), _facts(facts(step))]
    if moves and not is_tour:
        paragraphs.append((msg("Play: {moves}.", moves=written(step.board, step.show)),))
    return Example(diagram, tuple(filter(None, paragraphs)))


def _facts(told: Iterable[Text]) -> tuple[Words, ...]:
    """The page's legend explains the dashed arrow."""
    return tuple(it for it in told if it != DASHED)


def questions(name: str, lesson: Lesson, count: int) -> list[Example]:
    """One from each stretch of the lesson: best, a question that catches one of its wrong ideas."""

    def worth(step: Step) -> tuple[bool, bool]:
        catches = isinstance(step.goal, Question) and any(it.lesson == name for it in caught(step))
        return catches, step.learner == chess.WHITE

    steps = list(filter(_is_printable, lesson.steps))
    if name in TOPICS:
        puzzles = (puzzle(name, goal, 1, seed) for seed in range(count) for goal in kinds(name, 1))
        steps += islice(filter(_is_printable, puzzles), max(0, count - len(steps)))
    stretches = (steps[len(steps) * at // count : len(steps) * (at + 1) // count] for at in range(count))
    return [_asked(max(stretch, key=worth), upright=name in PIECES) for stretch in stretches if stretch]


def _is_printable(step: Step) -> bool:
    """The pieces in a tray or on the balance would need more room than there is."""
    has_tray = step.balance is not None or isinstance(step.goal, Place)
    return step.goal is not None and step.paper is not OnPaper.LEFT_OUT and not has_tray


def _asked(step: Step, *, upright: bool) -> Example:
    exercise = exercises(step)[0]
    question, told, answer = [exercise.prompt], _facts(exercise.facts), exercise.answer
    if not exercise.options:
        answer = (pmsg("plan", "Solution:"), *answer)
        # An author's words say who is to move.
        if exercise.turn == chess.BLACK and exercise.prompt != step.say:
            question.insert(0, msg("Black is to move."))
    elif len(exercise.options) > 2 or isinstance(step.goal, Judge):
        told += (msg("Options: {options}.", options=Listed(exercise.options)),)
    if exercise.options and len(answer) == 1 and step.praise is not None:
        answer += (step.praise,)
    diagram = exercise.solved._replace(facing=chess.WHITE) if upright else exercise.solved
    return Example(diagram, tuple(filter(None, (tuple(question), told, answer))))
