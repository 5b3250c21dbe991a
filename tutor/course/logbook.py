"""What the activities read from a learner's records, and what they add. `tutor.records` keeps them."""

from collections.abc import Collection, Mapping
from contextlib import AbstractContextManager
from datetime import date
from typing import Protocol

from tutor.course.attempt import Attempt
from tutor.course.outline import Done

FULL_GAME = "chess"
"""The name under which games of chess are kept. A mini-game goes by its id."""


class Skill(Protocol):
    """How far the learner has got with one rule."""

    @property
    def mastery(self) -> float: ...

    @property
    def level(self) -> int: ...


class Scorebook(Protocol):
    """What is left of games once they are played. A game's ``key`` is its own for good."""

    def finish(self, key: str, game: object) -> None: ...

    def win(self, key: str, name: str, level: int) -> None: ...

    def wins(self, name: str, level: int | None = None) -> int: ...

    def achieve(self, feat: str) -> None: ...


class Logbook(Protocol):
    @property
    def games(self) -> Scorebook: ...

    @property
    def standings(self) -> Mapping[str, Skill]: ...

    @property
    def suspected(self) -> Collection[str]:
        """The ids of wrong ideas, the best attested first."""

    @property
    def known(self) -> Collection[str]: ...

    def know(self, lesson: str, *, is_known: bool) -> None: ...

    def tries_today(self, lesson: str, step: str) -> int:
        """How many of today's goes at a lesson's step have lost a star."""

    def passed_on(self) -> date | None:
        """The day on which the exam was passed."""

    def due(self) -> list[str]: ...

    def done(self, lesson: str) -> Done: ...

    def record(self, attempt: Attempt) -> None: ...

    def together(self) -> AbstractContextManager[None]:
        """What is added within is stored at its end, all or none."""

    def record_exam(self, known: int, asked: int, *, passed: bool) -> None: ...

    def bookmark(self, lesson: str, step: str | None) -> None:
        """Remembers the step to come back to; None at the lesson's end."""

    def game(self, name: str) -> object: ...

    def keep_game(self, name: str, game: object) -> None: ...

    def save_pgn(self, pgn: str) -> str:
        """Says where it went, or raises `InputError`."""
