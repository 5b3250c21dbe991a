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


class UnfitError(Exception):
    """This try will not make a good step."""


def need(condition: object) -> None:
    if not condition:
        raise UnfitError


def found(value: T | None) -> T:
    if value is None:
        raise UnfitError
    return value


def pick(rng: random.Random, options: Sequence[T]) -> T:
    need(options)
    return rng.choice(options)


def pick_square(rng: random.Random, among: chess.Bitboard) -> chess.Square:
    return pick(rng, list(chess.scan_forward(among & chess.BB_ALL)))


def is_sure(step: Step) -> bool:
    """Whether no answer about material is in doubt. It is the dearest test, so it comes last."""
    return not isinstance(step.goal, MaterialGoal) or step.goal.is_beyond_doubt(step)


def step_id(name: str, seed: str | int) -> str:
    """Of the step that the maker called ``name`` gives for a seed."""
    tag = sha256([str(seed).encode(errors="backslashreplace")])[:10]
    return f"{name}-{tag}"


def first_fit(make: Callable[[], Step]) -> Step:
    """Calls ``make`` until it gives a step. A position that the solver cannot settle is a misfit too."""
    for _ in range(_MOST_TRIES):
        with suppress(UnfitError, LimitReachedError):
            return make()
    raise RuntimeError(f"{make} found no position")
