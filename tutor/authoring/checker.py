"""Proves steps by playing them through the same tasks that a learner meets."""

import json
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import chess

from tutor.authoring.keywords import KEYWORDS
from tutor.authoring.lessons import Fault, LessonFile
from tutor.authoring.steps import WrittenStep
from tutor.course.activity import Answer, Try
from tutor.course.diagnosis import caught
from tutor.course.goals.base import MoveGoal
from tutor.course.goals.marking import MarkMoves
from tutor.course.goals.questions import Legal
from tutor.course.goals.solo import Stars
from tutor.course.goals.weighing import MaterialGoal
from tutor.course.lesson import Step, mistake_key
from tutor.course.solver.budget import LimitReachedError
from tutor.course.tasks import task_for
from tutor.course.tasks.base import Task
from tutor.course.tasks.moving import MoveTask
from tutor.headway import counted
from tutor.language.language import Language
from tutor.rules.endings import Verdict, verdict
from tutor.text import Text, kind, msg


class Proof(NamedTuple):
    """What is known of a sound step. What does not apply is None."""

    lesson: str
    step: str
    goal: str | None
    fen: str
    stars: list[str] | None
    safe: bool | None
    piece: str | None
    par: int | None
    solution: list[str] | None
    accepted: list[str] | None


def check_lesson(file: LessonFile) -> tuple[list[Proof], list[Fault]]:
    """The proofs of the sound steps, and every fault of the file in the order of its lines."""
    proofs, faults = [], list(file.faults)
    for written in counted(file.steps, msg("Checking the steps…")):
        try:
            found = list(_faults(written))
            if not found and written.is_sound:
                proofs.append(prove(file.lesson.id, written.step))
        except LimitReachedError:
            text = msg("This step is too large to prove, though it may be possible. Use fewer pieces or targets.")
            found = [(written.goal_line, text)]
        faults += (Fault(file.path, line, text) for line, text in found)
    return proofs, sorted(faults, key=lambda fault: fault.line or 0)


def doubts(file: LessonFile) -> Iterator[tuple[Text, ...]]:
    """For a file without faults: a warning, with its place, for each step whose answer only looks right."""
    for written in file.steps:
        step = written.step
        if isinstance(step.goal, MaterialGoal) and (words := step.goal.doubt(step)):
            yield Fault(file.path, written.goal_line, words[0]).text, *words[1:]


def prove(lesson: str, step: Step) -> Proof:
    goal, par, solution, accepted = step.goal, None, None, None
    if isinstance(goal, MoveGoal):
        start = goal.start(step)
        par = goal.distance(step, start)
        solution = [move.uci() for move in goal.best_line(step, start) if move]
        accepted = sorted(move.uci() for move in goal.best(step, start))
    return Proof(
        lesson,
        step.id,
        goal.name if goal else None,
        step.board.fen(),
        sorted(map(chess.square_name, goal.stars)) if isinstance(goal, Stars) else None,
        getattr(goal, "safe", None),
        chess.piece_name(step.piece) if step.piece else None,
        par,
        solution,
        accepted,
    )


def as_json(proof: Proof, step: Step, language: Language, part: int | None = None) -> str:
    """One line of ``--json``."""
    goal = step.goal
    words = step.say or (goal and goal.prompt(step))
    more = {
        "part": part,
        "text": language.plain(words) if words else None,
        "move": goal.move.uci() if isinstance(goal, Legal) else None,
        "moves-of": chess.square_name(goal.origin) if isinstance(goal, MarkMoves) else None,
        "ideas": [idea.id for idea in caught(step)] if goal else None,
    }
    return json.dumps(proof._asdict() | more, ensure_ascii=False)


def _faults(written: WrittenStep) -> Iterator[tuple[int, Text]]:
    step = written.step
    if flaws := _goal_flaws(step):
        yield from ((written.goal_line, _as_written(flaw, written)) for flaw in flaws)
        return
    for node, answer, before in written.mistakes:
        if before and led_through(step, before) is None:
            text = msg(
                "The exercise never gets to the last move of “{answer}”. Before it, write right moves of the "
                "learner's, each with the reply that the tutor gives.",
                answer=node.text(),
            )
            yield node.line, text
        elif not is_wrong(step, answer, before):
            text = msg(
                "{answer} is listed as a mistake, but the tutor does not find it wrong here. Remove it, or change the "
                "position.",
                answer=node.text(),
            )
            yield node.line, text


def _as_written(flaw: Text, written: WrittenStep) -> Text:
    """Names a goal or a state in the language of the file's keys."""
    args = (
        (name, KEYWORDS.word(it, written.tongue) if name in ("goal", "answer") and isinstance(it, str) else it)
        for name, it in flaw.args
    )
    return flaw._replace(args=tuple(args))


def led_through(step: Step, moves: Sequence[chess.Move]) -> Task | None:
    """The step's task after the learner's share of the moves; None if it ends there, or has gone another way."""
    task = task_for(step)
    task.start()
    for move in moves[::2]:
        task.act(Try(move))
    so_far = task.moves_so_far() if isinstance(task, MoveTask) else []
    return task if so_far == list(moves) and not task.solved else None


def is_wrong(step: Step, answer: Answer, before: Sequence[chess.Move] = ()) -> bool:
    """Whether a learner who gives one of the step's foreseen mistakes is told the author's words for it."""
    task = led_through(step, before)
    feedback = None if task is None else task.act(answer).feedback
    return feedback is not None and step.mistakes[mistake_key(answer, before)] in feedback.sentences


def _goal_flaws(step: Step) -> list[Text]:
    goal = step.goal
    if goal is None:
        return []
    if flaws := list(goal.flaws(step)):
        return flaws
    if isinstance(goal, MoveGoal):
        if verdict(step.board) in (Verdict.MATE, Verdict.STALEMATE):
            return [msg("The game is already over here, so the learner has no move. Change the position or “turn”.")]
        if step.piece is not None and not step.movers(step.board):
            return [msg("The learner has no {piece.name}. Add one, or change “piece”.", piece=kind(step.piece))]
        if goal.distance(step, goal.start(step)) is None:
            return [goal.unreachable(step)]
    task = task_for(step)
    task.start()
    for answer in task.solution():
        task.act(answer)
    if not task.solved or task.mistakes:
        return [msg("The solution does not finish this step. Check that “piece” allows each of the learner's moves.")]
    return []
