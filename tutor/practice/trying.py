"""How puzzles and drills are found: a maker builds one position, gives up at the first misfit, and is called again.

Every choice comes from its `random.Random`, over lists in a fixed order, so a seed always gives the same step.
"""

import random
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TypeVar

import chess

from tutor.course.goals.weighing import MaterialGoal
from tutor.course.lesson import Step
from tutor.course.solver.budget import LimitReachedError
from tutor.digests import sha256

T = TypeVar("T")

_MOST_TRIES = 200_000
_MOST_RETRIES = 20
_FILES = [tuple(chess.scan_forward(rank)) for rank in range(256)]


class UnfitError(Exception):
    """This try will not make a good step."""


def need(condition: object) -> None:
    if not condition:
        raise UnfitError


def found(value: T | None) -> T:
    if value is None:
        raise UnfitError
    return value


def pick(chance: random.Random, options: Sequence[T]) -> T:
    need(options)
    return chance.choice(options)


def squares_of(mask: chess.Bitboard) -> list[chess.Square]:
    """As ``scan_forward``, but a rank at a time, which is three times as quick."""
    ranks = (mask & chess.BB_ALL).to_bytes(8, "little")
    return [8 * rank + file for rank, files in enumerate(ranks) for file in _FILES[files]]


def pick_square(chance: random.Random, among: chess.Bitboard) -> chess.Square:
    return pick(chance, squares_of(among))


def is_sure(step: Step) -> bool:
    """Whether no answer about material is in doubt. It is the dearest test, so it comes last."""
    return not isinstance(step.goal, MaterialGoal) or step.goal.is_beyond_doubt(step)


def step_id(name: str, seed: str | int) -> str:
    """Of the step that the maker called ``name`` gives for a seed."""
    tag = sha256([str(seed).encode(errors="backslashreplace")])[:10]
    return f"{name}-{tag}"


def retry(board: chess.Board, add: Callable[[], T]) -> T:
    """Calls ``add``, which only adds pieces, until it fits. That is cheaper than starting again."""
    occupied = board.occupied
    for _ in range(_MOST_RETRIES):
        with suppress(UnfitError):
            return add()
        for square in chess.scan_forward(board.occupied & ~occupied):
            board.remove_piece_at(square)
    raise UnfitError


def first_fit(make: Callable[[], Step]) -> Step:
    """Calls ``make`` until it gives a step. A position that the solver cannot settle is a misfit too."""
    for _ in range(_MOST_TRIES):
        with suppress(UnfitError, LimitReachedError):
            return make()
    raise RuntimeError(f"{make} found no position")
