"""What the tests and the benchmark ask of a generated puzzle, worked out apart from the generator."""

import tempfile
from pathlib import Path

import chess

from tutor.authoring.lessons import read_lesson
from tutor.authoring.writer import lesson_text
from tutor.language.language import Language
from tutor.practice.catalogue import kinds, puzzle
from tutor.rules.pieces import open_board_reach
from tutor.rules.refusals import refuse
from tutor.text import Prose

SOLO = ("stars", "capture-all")
KING_SAFETY = ("pinned", "still-in-check", "king-into-check", "king-takes-defended", "kings-adjacent")


def mixed(piece, level, count):
    offered = kinds(piece, level)
    return [puzzle(piece, offered[number % len(offered)], level, number) for number in range(count)]


def written(steps, code="en"):
    """The lesson file of the steps, as it is read back."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "written.yaml"
        path.write_text("".join(lesson_text(Prose("A lesson"), steps, Language(code))), encoding="utf-8")
        return read_lesson(path)


def accepted(step):
    return list(step.goal.best(step, step.goal.start(step)))


def par(step):
    return step.goal.distance(step, step.goal.start(step))


def idea(step):
    """A puzzle without its scenery: two that differ only in bystanders count as one."""
    goal, board = step.goal, step.board
    if goal.name == "mark":
        own, involved = goal.origin, board.attacks(goal.origin) | chess.SquareSet(goal.wanted(step))
    elif goal.name == "legal":
        own, involved = goal.move, [goal.move.to_square]
    elif goal.name in SOLO:
        own, involved = step.movers(board), chess.SquareSet(goal.targets(goal.start(step)))
    else:
        own = frozenset(accepted(step))
        involved = [move.to_square for move in own]
        if goal.name in ("check", "mate", "escape"):
            involved += [*board.checkers(), board.king(step.learner if goal.name == "escape" else not step.learner)]
    return goal.name, step.learner, own, frozenset((square, board.piece_at(square)) for square in involved)


def hardness(step):
    """Par for a route, else the wrong answers that look right. For ``legal``, the pieces to look through."""
    goal, board = step.goal, step.board
    if goal.name in SOLO:
        return par(step)
    if goal.name == "legal":
        return board.occupied.bit_count()
    if goal.name == "mark":
        return len(open_board_reach(board.piece_at(goal.origin), goal.origin) - chess.SquareSet(goal.wanted(step)))
    wrong = set(board.generate_pseudo_legal_moves()) - set(accepted(step))
    if goal.name == "protect":
        return len(wrong)
    if goal.name == "escape":
        (checker,), king = board.checkers(), board.king(board.turn)
        line = chess.SquareSet(chess.between(king, checker) | chess.BB_SQUARES[checker])
        return sum(not board.is_legal(move) and (move.from_square == king or move.to_square in line) for move in wrong)
    return sum(board.is_capture(move) or (board.is_legal(move) and board.gives_check(move)) for move in wrong)


def turns_on_the_king(step):
    """Whether a ``legal`` question is asked in check, or is refused for the king's safety."""
    refusal = refuse(step.board, step.goal.move)
    return step.board.is_check() or (refusal is not None and refusal.reason in KING_SAFETY)
