"""Drills that are a piece's puzzle, for a piece drawn by chance: check, mate, protect and fork.

The pieces' protect and fork puzzles start at level 3, so the first two levels are made here.
"""

import random
from collections.abc import Callable
from functools import partial
from typing import TypeAlias

import chess

from tutor.course.goals.forking import Fork
from tutor.course.goals.protecting import Protect
from tutor.course.lesson import Step
from tutor.course.solver import material
from tutor.course.solver.node import SearchNode
from tutor.practice import scenery
from tutor.practice.drills import staging
from tutor.practice.drills.cases import Case, Drill, drill
from tutor.practice.drills.staging import black, mask, white
from tutor.practice.puzzles.lures import counterplay, hangs, safe_checks, wins_nothing
from tutor.practice.puzzles.makers import MAKERS
from tutor.practice.trying import found, is_sure, need
from tutor.rules.positions import after

_Easy: TypeAlias = Callable[[random.Random, chess.PieceType, int], Step]

_FIRST_HARD_LEVEL = 3
_MOST_ANSWERS = 9
_CORNERS = sum(chess.BB_KING_ATTACKS[corner] for corner in chess.scan_forward(chess.BB_CORNERS)) | chess.BB_CORNERS


def _by_any_piece(goal: str, easy: _Easy | None = None) -> Drill:
    def attempt(kind: chess.PieceType, chance: random.Random, level: int) -> Step:
        if easy and level < _FIRST_HARD_LEVEL:
            return easy(chance, kind, level)
        return MAKERS[goal](chance, kind, level)

    return drill([Case(partial(attempt, kind)) for kind in scenery.KINDS])


def _is_level(board: chess.Board) -> bool:
    """Whether nobody is in check, and White has nothing to win at once."""
    return not board.is_check() and not scenery.about_to_promote(board) and wins_nothing(board)


def _easy_protect(chance: random.Random, kind: chess.PieceType, level: int) -> Step:
    board = scenery.empty(chess.WHITE)
    # Each of a queen's flights has to be proved, and in a corner she has the fewest.
    ward = scenery.put(chance, board, white(kind), _CORNERS if kind == chess.QUEEN else chess.BB_ALL)
    attacker = scenery.aim(
        chance, board, black(chance.choice(scenery.KINDS[:4] if kind == chess.QUEEN else scenery.KINDS)), ward
    )
    if scenery.is_loose(board, attacker):
        scenery.aim(chance, board, black(chance.choice((chess.PAWN, *scenery.KINDS[:4]))), attacker)

    def holds(board: chess.Board) -> bool:
        node = SearchNode.of(board)
        has_no_check = kind == chess.QUEEN or not safe_checks(node)
        return has_no_check and scenery.is_loose(node, ward) and counterplay(node.passed()) <= 2

    staging.dress(chance, board, level, chess.between(ward, attacker), holds)
    node, most = SearchNode.of(board), min(_MOST_ANSWERS, board.legal_moves.count() // (level + 1))
    need(sum(not hangs(node, flight) for flight in node.generate_legal_moves(mask(ward))) <= most)
    need(_is_level(board) and 0 < material.threat(board).gain < material.MATE)
    step = Step("", board, chess.WHITE, goal := Protect(), special_moves=False)
    need(0 < len(goal.plain(step)) <= most and is_sure(step))
    return step


def _easy_fork(chance: random.Random, kind: chess.PieceType, level: int) -> Step:
    """Built from the fork backwards."""
    board = scenery.empty(chess.WHITE)
    forker = white(kind)
    target = found(scenery.spot(chance, board, forker, ~chess.BB_RANK_7))
    clear = mask(target)
    first = chess.ROOK if forker.piece_type == chess.PAWN else chess.KING
    for victim in map(black, (first, chance.choice(scenery.OFFICERS))):
        reach = scenery.reach(forker, target, board.occupied) & ~scenery.posts(board, victim, target) & ~clear
        clear |= chess.between(target, scenery.put(chance, board, victim, reach, men=0))
    move = chess.Move(scenery.put(chance, board, forker, scenery.origins(board, forker, target) & ~clear), target)
    staging.dress(chance, board, level, clear | staging.trail([move]))
    need(staging.is_calm(board) and board.is_legal(move))
    need(not scenery.is_loose(after(board, move), target) and _is_level(board))
    step = Step("", board, chess.WHITE, goal := Fork(), special_moves=False)
    need(move in goal.plain(step) and is_sure(step))
    return step


CHECK = _by_any_piece("check")
CHECKMATE = _by_any_piece("mate")
PROTECT = _by_any_piece("protect", _easy_protect)
FORK = _by_any_piece("fork", _easy_fork)
