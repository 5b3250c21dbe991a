"""What a lesson's plan has the teacher show and ask, picked out of its steps."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

import chess

from tutor.course.diagnosis import caught
from tutor.course.goals.marking import Marking
from tutor.course.goals.mate import Mate
from tutor.course.goals.place import Place
from tutor.course.goals.questions import Judge, Legal, Question
from tutor.course.lesson import Lesson, OnPaper, Step
from tutor.course.tallies import Display
from tutor.paper.diagram import Diagram
from tutor.paper.exercises import exercises
from tutor.paper.facts import DASHED, facts, last_move, needs_history, written
from tutor.practice.catalogue import kinds, puzzle
from tutor.practice.standing import PIECES, TOPICS
from tutor.rules.marks import path
from tutor.text import Listed, Text, Words, msg, pmsg

_MOST_ARROWS = 3
_COUNTERS = Display.REPETITION, Display.FIFTY_MOVES


class Example(NamedTuple):
    diagram: Diagram
    paragraphs: tuple[tuple[Words, ...], ...]


def demonstrations(name: str, lesson: Lesson, most: int) -> list[Example]:
    """The lesson's own diagram and its first, and then those that open a part: with moves, and far apart."""
    opening = [_first_steps(lesson.steps[0])] if _opens_with_a_task(name, lesson) else []
    steps, opens, is_first = list[Step](), list[bool](), True
    for step in lesson.steps:
        is_first |= step.part is not None
        if step.goal is None and step.say is not None:
            steps.append(step)
            opens.append(is_first)
            is_first = False
    chosen = {at for at, step in enumerate(steps) if (at == 0 and not opening) or step.id == lesson.diagram}

    def worth(at: int) -> tuple[int, ...]:
        step = steps[at]
        # One that comes straight after another may lean on its words.
        stands_alone = at - 1 in chosen or lesson.steps[lesson.steps.index(step) - 1] is not steps[at - 1]
        return step.part is not None, opens[at], stands_alone, bool(step.show), min(abs(at - it) for it in chosen)

    while len(chosen) < min(most - len(opening), len(steps)):
        chosen.add(max((at for at in range(len(steps)) if at not in chosen), key=worth))
    counted = next((at for at in sorted(chosen) if steps[at].display in _COUNTERS), None)
    return opening + [_shown(steps[at], explains_counter=at == counted) for at in sorted(chosen)]


def _opens_with_a_task(name: str, lesson: Lesson) -> bool:
    """Some pieces' lessons tell how the piece moves only in their first exercise. The rook's tells how to tap."""
    return name in PIECES and name != "rook" and lesson.steps[0].goal is not None


def _first_steps(step: Step) -> Example:
    exercise = exercises(replace(step, paper=OnPaper.AS_WRITTEN))[0]
    return Example(exercise.solved, ((exercise.prompt,), _solution(exercise.answer)))


def _shown(step: Step, *, explains_counter: bool) -> Example:
    """Its words come last, since they tell of what the moves bring about."""
    assert step.say is not None
    moves = list(filter(None, step.show))
    # A lone piece's tour adds nothing to its marks.
    is_tour = len(step.board.piece_map()) == 1 and bool(step.marks)
    arrows = () if is_tour else tuple(map(path, moves[: _MOST_ARROWS if len(moves) <= _MOST_ARROWS else 1]))
    diagram = Diagram(
        step.board.piece_map(), step.learner, step.marks + arrows, last=last_move(step.board), turned=step.turned
    )
    paragraphs: list[tuple[Words, ...]] = [_facts(facts(step))]
    if moves and not is_tour:
        paragraphs.append((msg("Play: {moves}.", moves=written(step.board, step.show)),))
    paragraphs.append((step.say,))
    if explains_counter:
        paragraphs.append((msg("With no projector, count aloud."),))
    return Example(diagram, tuple(filter(None, paragraphs)))


def _solution(answer: tuple[Words, ...]) -> tuple[Words, ...]:
    """Bare moves get a full stop, as a sentence may follow."""
    first, *rest = answer
    is_bare = not isinstance(first, Text) or not first.id.endswith(".")
    return pmsg("plan", "Solution:"), msg("{moves}.", moves=first) if is_bare else first, *rest


def _facts(told: Iterable[Text]) -> tuple[Words, ...]:
    """The page's legend explains the dashed arrow."""
    return tuple(it for it in told if it != DASHED)


def questions(name: str, lesson: Lesson, count: int) -> list[Example]:
    """One from each stretch of the lesson: best, a question that catches one of its wrong ideas."""

    def worth(step: Step) -> tuple[bool, ...]:
        catches = isinstance(step.goal, Question) and any(it.lesson == name for it in caught(step))
        # A teacher who does not play cannot judge the second move of a mate.
        is_long = isinstance(step.goal, Mate) and step.goal.within > 1
        return catches, not is_long, step.learner == chess.WHITE, step.paper is OnPaper.AS_WRITTEN

    steps = list(filter(_is_printable, lesson.steps[_opens_with_a_task(name, lesson) :]))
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
    diagram = exercise.solved._replace(facing=chess.WHITE) if upright else exercise.solved
    before: tuple[Words, ...] = ()
    if isinstance(step.goal, Judge) and needs_history(step):
        # The class must see the moves, so the teacher needs the position that they start from.
        start = step.board.root()
        diagram, told = Diagram(start.piece_map(), step.learner), ()
        before = (msg("Play: {moves}.", moves=written(start, step.board.move_stack)),)
    if not exercise.options:
        if not isinstance(step.goal, Marking):
            answer = _solution(answer)
        # An author's words say who is to move.
        if exercise.turn == chess.BLACK and exercise.prompt != step.say:
            question.insert(0, msg("Black is to move."))
    elif len(exercise.options) > 2 or isinstance(step.goal, Judge):
        told += (msg("Options: {options}.", options=Listed(exercise.options)),)
    if step.praise is not None and step.paper is OnPaper.AS_WRITTEN:
        if len(exercise.answer) == 1:
            answer += (step.praise,)
        elif isinstance(step.goal, Legal) and step.board.is_legal(step.goal.move):
            # That nothing forbids the move is seldom the point of asking.
            answer = answer[0], step.praise
    return Example(diagram, tuple(filter(None, (before, tuple(question), told, answer))))
