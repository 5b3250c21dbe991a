"""What is worth remembering about one go at one step."""

from enum import StrEnum
from typing import NamedTuple


class Result(StrEnum):
    SOLVED = "solved"
    SEEN = "seen"  # a demonstration
    LEFT = "left"  # an exercise left unsolved after a mistake, or a mistake in a game


class Mistake(NamedTuple):
    reason: str
    """A refusal reason, or the way in which a legal move or an answer missed the goal."""
    rule: str | None = None
    """The lesson under which it is filed; None for the lesson being played."""


class Attempt(NamedTuple):
    lesson: str
    step: str
    result: Result
    stars: int = 0
    hints: int = 0
    mistakes: tuple[Mistake, ...] = ()
    level: int = 0
    """Of a generated puzzle, whose ``lesson`` is the rule that it drills. A lesson's own step has 0."""

    @property
    def first_try(self) -> bool:
        return self.result is Result.SOLVED and not self.mistakes and not self.hints


def stars_for(extra_moves: int, *, was_shown: bool) -> int:
    """Three stars at par, two within two moves of it, else one. A move that a hint showed earns two at most."""
    stars = 3 if extra_moves <= 0 else 2 if extra_moves <= 2 else 1
    return min(stars, 2) if was_shown else stars
