"""What is worth remembering about one go at one step."""

from enum import StrEnum
from typing import NamedTuple, NewType

from tutor.rules.reasons import Reason


class Result(StrEnum):
    SOLVED = "solved"
    SEEN = "seen"  # a demonstration
    LEFT = "left"  # an exercise left unsolved after a mistake, or a mistake in a game


class Miss(StrEnum):
    """How a legal move or an answer missed the goal. The values are stored; `tutor.records.mistakes` words each."""

    TOUCH_MOVE = "touch-move"
    THOUGHT_ILLEGAL = "thought-illegal"
    WRONG_VERDICT = "wrong-verdict"
    WRONG_CHOICE = "wrong-choice"
    WRONG_SQUARE = "wrong-square"
    WRONG_HOME = "wrong-home"
    WRONG_NOTATION = "wrong-notation"
    OTHER_MOVE = "other-move"
    DEAD_END = "dead-end"
    LEFT_UNDER_ATTACK = "left-under-attack"
    LOSES_MATERIAL = "loses-material"
    ONLY_DELAYS = "only-delays"
    WINS_LESS = "wins-less"
    WINS_NOTHING = "wins-nothing"
    NO_FORK = "no-fork"
    FORK_FAILS = "fork-fails"
    NO_CHECK = "no-check"
    OTHER_ANSWER = "other-answer"
    ONLY_CHECK = "only-check"
    MATE_NOT_FORCED = "mate-not-forced"
    STALEMATED = "stalemated"
    DREW = "drew"
    GAVE_CHECK = "gave-check"
    MOVE_LEFT = "move-left"
    NOT_CASTLING = "not-castling"
    OTHER_SIDE = "other-side"
    NOT_EN_PASSANT = "not-en-passant"
    NOT_PROMOTION = "not-promotion"
    OTHER_PIECE = "other-piece"
    EARLY_CLAIM = "early-claim"
    PLAYED_ON = "played-on"


StoredReason = NewType("StoredReason", str)
"""The value of a `Reason` or a `Miss` in a record, or of one that only a newer version knows."""


class Mistake(NamedTuple):
    reason: Reason | Miss | StoredReason
    rule: str | None = None
    """The lesson under which it is filed; None for the lesson being played."""


class Attempt(NamedTuple):
    lesson: str
    step: str
    result: Result
    stars: int = 0
    """Of a lesson's step that was left, 3 if nothing had cost a star."""
    hints: int = 0
    mistakes: tuple[Mistake, ...] = ()
    level: int = 0
    """Of a generated puzzle, whose ``lesson`` is the rule that it drills. A lesson's own step has 0."""
    fits: tuple[str, ...] = ()
    """The wrong ideas that its wrong answers fit. This and ``refutes`` are stored apart, in `records.suspicions`."""
    refutes: tuple[str, ...] = ()
    """The wrong ideas that would not have let it be right at the first try."""

    @property
    def first_try(self) -> bool:
        return self.result is Result.SOLVED and not self.mistakes and not self.hints


def stars_for(extra_moves: int, *, is_unaided: bool) -> int:
    """Three stars at par, two within two moves of it, else one. After any help, two at most."""
    stars = 3 if extra_moves <= 0 else 2 if extra_moves <= 2 else 1
    return stars if is_unaided else min(stars, 2)
