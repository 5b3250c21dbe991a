"""Drills of the board and of setting it up."""

import random

import chess

from tutor.course.goals.place import Place
from tutor.course.lesson import Step
from tutor.practice.drills.cases import Drill

_TRAY = {1: 2, 2: 3, 3: 5, 4: 6, 5: 8}


def _place(chance: random.Random, level: int) -> Step:
    """Up to level 3 the other army stands complete, as a model. After that, pieces of both are missing."""
    board, learner = chess.Board(), chance.choice(chess.COLORS)
    board.turn = learner
    homes = chess.BB_BACKRANKS & (board.occupied_co[learner] if level <= 3 else chess.BB_ALL)
    if level <= 3:
        missing = chance.sample(list(chess.SquareSet(homes)), _TRAY[level])
    else:
        # Whole files go, so that no piece can be copied from the one that faces it.
        files = [3, 4, *chance.sample([0, 1, 2, 5, 6, 7], _TRAY[level] // 2 - 2)]
        missing = [square for square in chess.SquareSet(homes) if chess.square_file(square) in files]
        chance.shuffle(missing)
    tray = tuple(piece for square in missing if (piece := board.remove_piece_at(square)))
    board.castling_rights = board.clean_castling_rights()
    return Step("", board, learner, Place(tray), special_moves=False, dots=False)


SETUP: dict[str, Drill] = {"place": _place}
