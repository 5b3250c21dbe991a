"""Plays steps as a clumsy learner would, to hear everything that the tutor has to say.

``python -m tests.course.provoking`` prints how long the sentences are.
"""

import json
import random
from functools import cache
from statistics import mean

import chess

from tests.support import DATA
from tutor.app.remarks import split
from tutor.authoring.course import lesson_path, read_course
from tutor.authoring.lessons import read_lesson
from tutor.course.activity import Choose, Command, Mode, Put, Tap, Try
from tutor.course.rebuffs import rebuff
from tutor.course.tasks import task_for
from tutor.course.tasks.charting import DONE, ChartTask
from tutor.language.language import Language
from tutor.languages import LOCALES
from tutor.text import BOLD

_EACH = 5
"""How many wrong answers of each kind are tried at a step."""


def _some(chance, answers):
    answers = list(answers)
    return chance.sample(answers, min(_EACH, len(answers)))


def _tries(chance, view):
    if view.mode is Mode.MOVE:
        movers = sorted(view.movers)
        near = (chess.Move(a, b) for a in movers for b in chess.SQUARES if 0 < chess.square_distance(a, b) <= 2)
        far = (chess.Move(a, b) for a in movers for b in chess.SQUARES if chess.square_distance(a, b) > 2)
        moves = (*_some(chance, near), *_some(chance, far), *_some(chance, view.legal))
        return [*map(Try, moves), *map(Tap, _some(chance, sorted(view.scenes[-1].pieces)))]
    if view.mode is Mode.TAP:
        return [*map(Tap, _some(chance, chess.SQUARES)), *map(Tap, _some(chance, sorted(view.scenes[-1].pieces)))]
    if view.mode is Mode.PUT:
        squares = (*_some(chance, chess.SQUARES), *_some(chance, chess.SquareSet(chess.BB_BACKRANKS)))
        return [Put(chance.choice(view.tray), square) for square in squares]
    return [Choose(choice.id) for choice in view.choices]


def provoked(step, foreseen=(), *, uncounted=False):
    """The views of a step's opening, hints, wrong answers, revealed answer and solution."""
    chance, task = random.Random(step.id), task_for(step, uncounted=uncounted)
    yield (first := task.start())
    if step.goal is None:
        return
    yield task_for(step, uncounted=uncounted).reveal()
    yield from (task.act(Command.HINT) for _ in range(3))
    for action in (*_tries(chance, first), *foreseen, Command.CLAIM):
        task.act(Command.RESTART)
        yield task.act(action)
        yield from [task.act(DONE)] if isinstance(task, ChartTask) else ()
    task = task_for(step, uncounted=uncounted)
    task.start()
    yield from map(task.act, task.solution())


@cache
def in_lesson(lesson):
    """Each view with its step's id."""
    return [
        (it.step.id, view)
        for it in read_lesson(lesson_path(lesson)).steps
        for view in provoked(it.step, [answer for _, answer, before in it.mistakes if not before])
    ]


@cache
def refusals():
    cases = map(json.loads, (DATA / "refusals.jsonl").read_text(encoding="utf-8").splitlines())
    found = (rebuff(chess.Board(case["fen"]), chess.Move.from_uci(case["move"])) for case in cases)
    return [it.feedback() for it in found if it is not None]


def shown(feedbacks, code):
    """The different sentences that the guide says."""
    return {split(Language(code), it)[0].replace(BOLD, "") for it in feedbacks if it is not None} - {""}


def in_course():
    return [view.feedback for lesson in read_course().lessons for _, view in in_lesson(lesson)]


def lengths(sentences):
    return [len(sentence.split()) for sentence in sentences]


if __name__ == "__main__":
    for name, feedbacks in (("course", in_course()), ("refusals", refusals())):
        for code in LOCALES:
            words = lengths(shown(feedbacks, code))
            print(f"{name} {code}: {len(words)} different sentences, mean {mean(words):.1f} words, most {max(words)}")
