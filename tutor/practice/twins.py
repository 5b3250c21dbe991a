"""Exercises like a step of a piece's lesson, which ask for nothing that comes later than the step does.

The puzzles of practice would not do: they have pieces and rules that the learner may not have met.
"""

import random
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import chess

from tutor.course.diagnosis import reply
from tutor.course.goals.marking import MarkMoves
from tutor.course.goals.questions import Legal
from tutor.course.goals.solo import SoloGoal, Stars
from tutor.course.goals.telling import Captures
from tutor.course.lesson import Goal, Step, is_special
from tutor.practice import scenery
from tutor.practice.asking import Ask, probes_of
from tutor.practice.drills.cases import for_black
from tutor.practice.trying import first_fit, found, need, pick, pick_square
from tutor.rules.ideas.table import IDEAS
from tutor.rules.positions import after
from tutor.rules.reasons import Reason
from tutor.rules.refusals import refuse

_LONGER = 2
"""By how many moves a route may be longer than the step's own, and how many squares more there may be to tap."""
_NEAR = 3
_PAWN_RANKS = chess.BB_RANK_3 | chess.BB_RANK_4 | chess.BB_RANK_5 | chess.BB_RANK_6


def twin(chance: random.Random, lesson: str, step: Step) -> Callable[[], Step] | None:
    """None where the step depends on its author's words. The twin may be for either side."""
    goal = step.goal
    match goal:
        case SoloGoal() if step.movers(step.board) & step.board.pawns and _captures(step, goal):
            # Pieces that are scattered would seldom stand where a pawn can capture them.
            return lambda: Ask(lesson, goal.name).step(chance.getrandbits(48))
        case SoloGoal():
            return partial(first_fit, partial(_route, chance, step, goal))
        case MarkMoves():
            return partial(first_fit, partial(_marking, chance, step, goal))
        case Legal():
            # The answer is drawn before any position, so that the odds of finding one do not tell.
            return lambda: first_fit(partial(_may_i, chance, lesson, step, goal, allowed=chance.random() < 0.5))
        case Captures() if lesson == "knight":
            return lambda: Ask(lesson, "knight-captures").step(chance.getrandbits(48))
    return None


def _captures(step: Step, goal: SoloGoal) -> bool:
    return after(step.board, *goal.best_line(step, goal.start(step))).occupied.bit_count() < len(step.board.piece_map())


def _scattered(chance: random.Random, step: Step, first: chess.Square) -> tuple[chess.Board, chess.Square]:
    """The step's pieces round the new square of the one on ``first``. A pawn that may move keeps its rank."""
    board, pieces, origin = scenery.empty(step.learner), step.board.piece_map(), None
    for square in sorted(pieces, key=lambda it: (it != first, it)):
        among = ~board.occupied
        if pieces[square].piece_type == chess.PAWN:
            is_mover = step.movers(step.board) & chess.BB_SQUARES[square]
            among &= chess.BB_RANKS[chess.square_rank(square)] if is_mover else _PAWN_RANKS
        if origin is not None:
            reach = max(_NEAR, chess.square_distance(first, square))
            among &= chess.SquareSet(it for it in chess.SQUARES if chess.square_distance(origin, it) <= reach).mask
        board.set_piece_at(placed := pick_square(chance, among), pieces[square])
        origin = placed if origin is None else origin
    need(not board.is_check() and board.piece_map() != pieces)
    return board, found(origin)


def _like(step: Step, board: chess.Board, goal: Goal) -> Step:
    return Step("", board, step.learner, goal, piece=step.piece, dots=step.dots, special_moves=False)


def _route(chance: random.Random, step: Step, goal: SoloGoal) -> Step:
    board, _ = _scattered(chance, step, chess.lsb(step.movers(step.board)))
    made, par = _like(step, board, goal), found(goal.distance(step, goal.start(step)))
    movers = chess.SquareSet(made.movers(board))
    need(not goal.safe or not any(board.is_attacked_by(not step.learner, it) for it in movers))
    if isinstance(goal, Stars):
        stops = []
        for _ in range(max(2, par)):
            move = pick(chance, list(made.moves(board)))
            board = after(board, move, chess.Move.null())
            # A route that is known to be there spares the solver a search of everything.
            need(not goal.safe or not board.is_attacked_by(not step.learner, move.to_square))
            stops.append(move.to_square)
        free = [it for it in dict.fromkeys(stops) if made.board.piece_at(it) is None]
        need(len(free) >= len(goal.stars))
        goal = replace(goal, stars=frozenset(free[-len(goal.stars) :]))
        made = replace(made, goal=goal)
    fewest = 3 if par > 2 and not goal.safe else 2
    need(fewest <= found(goal.distance(made, goal.start(made))) <= par + _LONGER)
    return made


def _marking(chance: random.Random, step: Step, goal: MarkMoves) -> Step:
    """If there are other pieces, they change the answer."""
    board, origin = _scattered(chance, step, goal.origin)
    asked, alone = MarkMoves(origin), board.copy()
    alone.set_piece_map({origin: found(board.piece_at(origin))})
    wanted = asked.wanted(made := _like(step, board, asked))
    need(2 <= len(wanted) <= len(goal.wanted(step)) + _LONGER)
    need(alone == board or wanted != asked.wanted(_like(step, alone, asked)))
    return made


def _may_i(chance: random.Random, lesson: str, step: Step, goal: Legal, *, allowed: bool) -> Step:
    """One move in a probe's position. If it is illegal, a wrong idea would allow it."""
    probe = chance.choice(probes_of(lesson)).step(chance.getrandbits(48))
    probe = probe if probe.learner == step.learner else for_black(probe)
    asked, board = probe.goal, probe.board
    origin = found(asked.origin if isinstance(asked, MarkMoves) else None)
    ideas = (reply(probe, IDEAS[it].rules) for it in probe.about)
    targets = pick(chance, [it for it in ideas if isinstance(it, frozenset)])
    moves = (chess.Move(origin, it) for it in sorted(targets) if not board.kings & chess.BB_SQUARES[it])
    stage = _stage(step.board, goal.move)
    fitting = (it for it in moves if board.is_legal(it) == allowed and not is_special(board, it))
    return _like(step, board, Legal(pick(chance, [it for it in fitting if _stage(board, it) <= stage])))


def _stage(board: chess.Board, move: chess.Move) -> int:
    """How far into its lesson a move is taught: a pawn's and a king's steps come before their captures."""
    match board.piece_type_at(move.from_square):
        case chess.PAWN:
            return int(chess.square_file(move.from_square) != chess.square_file(move.to_square))
        case chess.KING:
            refusal = refuse(board, move, special_moves=False)
            if refusal is not None and refusal.reason is Reason.KINGS_ADJACENT:
                return 2
            return int(board.piece_at(move.to_square) is not None)
    return 0
