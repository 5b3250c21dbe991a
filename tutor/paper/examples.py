"""What a lesson's plan has the teacher show and ask, picked out of its steps."""

from typing import NamedTuple

import chess

from tutor.course.diagnosis import caught
from tutor.course.goals.place import Place
from tutor.course.goals.questions import Question
from tutor.course.lesson import Lesson, OnPaper, Step
from tutor.paper.diagram import Diagram
from tutor.paper.exercises import PaperExercise, exercises
from tutor.paper.facts import last_move, written
from tutor.practice.catalogue import kinds, puzzle
from tutor.practice.standing import TOPICS
from tutor.rules.marks import path
from tutor.text import Listed, Words, msg, pmsg

_MOST_ARROWS = 3


class Example(NamedTuple):
    diagram: Diagram
    beside: tuple[Words, ...]
    below: tuple[tuple[Words, ...], ...] = ()
    """Paragraphs."""


def demonstrations(lesson: Lesson, most: int) -> list[Example]:
    """The lesson's own diagram, then the first of each part, and then the others."""
    ranked, is_first = [], True
    for index, step in enumerate(lesson.steps):
        is_first |= step.part is not None
        if step.goal is None and step.say is not None:
            ranked.append((step.id != lesson.diagram, not is_first, index))
            is_first = False
    return [_shown(lesson.steps[index]) for index in sorted(it[-1] for it in sorted(ranked)[:most])]


def _shown(step: Step) -> Example:
    assert step.say is not None
    moves = list(filter(None, step.show))
    # A lone piece's tour adds nothing to its marks.
    is_tour = len(step.board.piece_map()) == 1 and bool(step.marks)
    arrows = () if is_tour else tuple(map(path, moves[: _MOST_ARROWS if len(moves) <= _MOST_ARROWS else 1]))
    diagram = Diagram(
        step.board.piece_map(), step.learner, step.marks + arrows, last=last_move(step.board), turned=step.turned
    )
    play = msg("Play: {moves}.", moves=written(step.board, step.show))
    return Example(diagram, (step.say,), ((play,),) if moves and not is_tour else ())


def questions(name: str, lesson: Lesson, count: int) -> list[Example]:
    """One from each stretch of the lesson: best, one that catches a wrong idea and can be answered aloud."""
    steps = [step for step in lesson.steps if _is_printable(step)]
    if len(steps) < count and name in TOPICS:
        steps += (puzzle(name, goal, 1, seed) for seed in range(count) for goal in kinds(name, 1))
        steps = list(filter(_is_printable, steps))[:count]
    stretches = (steps[len(steps) * at // count : len(steps) * (at + 1) // count] for at in range(count))
    return [_asked(max(stretch, key=_worth)) for stretch in stretches if stretch]


def _is_printable(step: Step) -> bool:
    """The pieces in a tray or on the balance would need more room than there is."""
    return step.goal is not None and step.paper is not OnPaper.LEFT_OUT and not (step.balance or isinstance(step.goal, Place))


def _worth(step: Step) -> tuple[bool, ...]:
    return bool(caught(step)), isinstance(step.goal, Question), step.learner == chess.WHITE


def _asked(step: Step) -> Example:
    exercise = exercises(step)[0]
    beside, facts = [exercise.prompt], list[Words](exercise.facts)
    if exercise.turn == chess.BLACK:
        beside.insert(0, msg("Black is to move."))
    if len(exercise.options) > 2:
        facts.append(msg("Options: {options}.", options=Listed(exercise.options)))
    answer = exercise.answer if exercise.options else (pmsg("plan", "**Answer:**"), *exercise.answer)
    if exercise.options and len(answer) == 1 and step.praise is not None:
        answer += (step.praise,)
    return Example(exercise.solved, tuple(beside), (tuple(facts), answer) if facts else (answer,))
