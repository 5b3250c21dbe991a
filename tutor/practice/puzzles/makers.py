"""The maker of each kind of piece puzzle."""

import random
from collections.abc import Callable

import chess

from tutor.course.goals.marking import MarkMoves
from tutor.course.lesson import Step
from tutor.practice.puzzles import scenery


def _mark(rng: random.Random, kind: chess.PieceType, level: int) -> Step:
    while True:
        board = scenery.empty(rng.random() < 0.5)
        origin = scenery.place(rng, board, chess.Piece(kind, board.turn))
        if origin is not None and scenery.dress(rng, board, scenery.men(rng, level)) and scenery.is_possible(board):
            step = Step("", board, board.turn, goal := MarkMoves(origin))
            if goal.wanted(step):
                return step


MAKERS: dict[str, Callable[[random.Random, chess.PieceType, int], Step]] = {"mark": _mark}
