"""What someone who holds a wrong idea would answer, and so which idea a wrong answer fits."""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

import chess

from tutor.course.goals.base import MoveGoal
from tutor.course.goals.marking import MarkMoves
from tutor.course.goals.place import Place
from tutor.course.goals.questions import Judge, Legal
from tutor.course.goals.single import Escape
from tutor.course.goals.solo import SoloGoal
from tutor.course.goals.special import Castle, EnPassant
from tutor.course.goals.telling import Telling
from tutor.course.lesson import Step, is_special
from tutor.rules.castling import one_spelling
from tutor.rules.endings import Verdict, verdict
from tutor.rules.ideas.table import Idea, ideas
from tutor.rules.ideas.variant import Variant

Reply: TypeAlias = str | frozenset[chess.Square]
"""The id of a choice, or the squares that are marked or filled."""

_MOST_FITTING = 4
"""An answer that more ideas would give, such as missing a mate, says nothing of any one."""
_TEMPTED: dict[type, tuple[str, ...]] = {
    Castle: ("castling",),
    EnPassant: ("en-passant",),
    Escape: ("king", "check", "pin"),
}


def reply(step: Step, rules: Variant) -> Reply | None:
    """The answer under those rules; None where the goal is not one that they decide."""
    board = step.board
    match goal := step.goal:
        case Legal(move=move):
            return "yes" if rules.allows(board, one_spelling(board, move)) else "no"
        case Judge():
            return _verdict(step, goal, rules)
        case Telling():
            return goal.answer(step, rules)
        case MarkMoves(origin=origin):
            board = goal.position(step)
            moves = rules.moves(board, origin)
            return frozenset(move.to_square for move in moves if step.special_moves or not is_special(board, move))
        case Place(pieces=pieces):
            # The first piece decides, since the king and the queen fill the same two squares either way.
            return frozenset(next((rules.homes(it) for it in pieces if it.piece_type >= chess.QUEEN), ()))
    return None


def caught(step: Step) -> list[Idea]:
    """The ideas that lead to a wrong answer."""
    among = ideas(special_moves=step.special_moves)
    if isinstance(step.goal, MoveGoal):
        return list(_misled(step, step.goal, among))
    right = reply(step, Variant())
    return [] if right is None else [idea for idea in among if reply(step, idea.rules) != right]


def fitting(step: Step, given: Reply) -> list[Idea]:
    """The ideas that would lead to that wrong answer, the likeliest first."""
    right, found = reply(step, Variant()), []
    for idea in reversed(caught(step)):
        believed = reply(step, idea.rules)
        if isinstance(right, frozenset) and isinstance(given, frozenset) and isinstance(believed, frozenset):
            distance = len(given ^ believed) if _shows(given, believed, right) else None
        else:
            distance = 0 if believed == given else None
        if distance is not None:
            found.append(((distance, idea.id not in step.about), idea))
    fits = [idea for _, idea in sorted(found, key=lambda it: it[0])]
    return fits if step.about or len(fits) <= _MOST_FITTING else []


def _shows(given: frozenset[chess.Square], believed: frozenset[chess.Square], right: frozenset[chess.Square]) -> bool:
    """Whether the marks show the idea, though with a square overlooked, or with another mistake beside it."""
    extra, added = given - right, believed - right
    if not added or given == believed:
        return right - given == right - believed and len(extra - added) <= 1
    return bool(extra) and (extra <= added or (added <= extra and len(extra) <= 2 * len(added) + 1))


def _verdict(step: Step, goal: Judge, rules: Variant) -> str:
    real = verdict(step.board)
    if (state := rules.verdict(step.board, real)) is real and state is not Verdict.CHECK:
        return goal.answer(step).value
    offered = [choice.id for choice in goal.choices(step)]
    if state is Verdict.CHECK and state not in offered:
        state = Verdict.NOTHING
    return state.value if state is not real and state in offered else goal.answer(step).value


def _misled(step: Step, goal: MoveGoal, among: Iterable[Idea]) -> Iterator[Idea]:
    """Those that forbid every right first move, or allow an illegal one that seems to meet the goal."""
    board, start = step.board, goal.start(step)
    best, movers = list(goal.best(step, start)), list(chess.scan_forward(step.movers(board)))
    prizes = start.stars or chess.SquareSet(board.occupied_co[not step.learner]) if isinstance(goal, SoloGoal) else ()
    for idea in among:
        illegal = (move for origin in movers for move in idea.rules.adds(board, origin) if not board.is_legal(move))
        lures = chess.SQUARES if idea.lesson in _TEMPTED.get(type(goal), ()) else prizes
        is_stuck = best and all(idea.rules.bans(board, move) for move in best)
        if is_stuck or (lures and any(move.to_square in lures for move in illegal)):
            yield idea
