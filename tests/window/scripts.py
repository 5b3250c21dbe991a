"""What to answer at each step of a lesson, rightly and wrongly."""

from functools import cache

import chess

from tests.app.headless import solutions
from tutor.authoring.course import lesson_path
from tutor.authoring.lessons import read_lesson
from tutor.course.activity import Choose, Command, Mode, Tap, Tone, Try
from tutor.course.tasks import task_for
from tutor.language.language import Language
from tutor.rules.pieces import open_board_reach


def first_answers(view):
    pieces = view.scenes[-1].pieces
    yield from (Choose(choice.id) for choice in view.choices)
    yield from (Tap(square) for square in chess.SQUARES if view.mode is Mode.TAP)
    yield from (Try(move) for move in view.legal)
    for square in view.movers:
        reach = open_board_reach(pieces[square], square)
        yield from (Try(chess.Move(square, target)) for target in reach if target not in view.movers)


def tried(task, answers):
    """Each answer that brings feedback when it is the first, with that feedback."""
    for answer in dict.fromkeys(answers):
        feedback = task.act(answer).feedback
        if feedback is not None:
            yield answer, feedback
        if feedback is None or feedback.tone is not Tone.REFUSAL:  # A refused move has changed nothing.
            task.act(Command.RESTART)


def wordiest(step):
    """The first answer that brings the most text."""
    task, say = task_for(step), Language("es").plain
    lengths = {answer: len(say(*it.sentences)) for answer, it in tried(task, first_answers(task.start()))}
    return [max(lengths, key=lengths.get)] if lengths else []


@cache
def script(lesson):
    steps = read_lesson(lesson_path(lesson)).steps
    return [
        (it.step, [answer for _, answer, before in it.mistakes if not before], wordiest(it.step), solution)
        for it, solution in zip(steps, solutions(lesson), strict=True)
    ]


def can_be_made_by_mouse(driver, answer):
    """An enemy piece cannot be picked up, and the picker offers no king."""
    if not isinstance(answer, Try):
        return True
    move, view = answer.move, driver.view
    promotes = chess.Move(move.from_square, move.to_square, chess.QUEEN) in view.legal
    return move.from_square in view.movers and (move in view.legal or not (promotes or move.promotion))
