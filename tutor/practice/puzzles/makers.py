"""The maker of each kind of piece puzzle."""

import random
from collections.abc import Callable
from functools import partial

import chess

from tutor.course.lesson import Step
from tutor.practice.puzzles import checks, moves, protect, solo, tactics
from tutor.practice.puzzles.draft import drafted

MAKERS: dict[str, Callable[[random.Random, chess.PieceType, int], Step]] = {
    "mark": moves.mark,
    "stars": partial(drafted, solo.stars),
    "capture-all": partial(drafted, solo.capture_all),
    "win-material": partial(drafted, tactics.win_material),
    "protect": protect.protect,
    "check": partial(drafted, checks.check),
    "escape": partial(drafted, checks.escape),
    "fork": partial(drafted, tactics.fork),
    "mate": partial(drafted, checks.mate),
    "legal": moves.legal,
}
