"""How a learner stands with each rule: mastery, the level of practice, and the day of the next review."""

from collections.abc import Mapping
from datetime import UTC, date, datetime
from typing import NamedTuple

from tutor.course.attempt import Attempt, Result

PIECES = ("rook", "bishop", "queen", "knight", "pawn", "king")
# Named here, and held to the drills by a test, so that the menus import neither python-chess nor the generators.
DRILLED = (
    *("board", "setup", "capture", "protection", "values", "check", "escape-check", "fork", "pin", "checkmate"),
    *("stalemate", "castling", "promotion", "en-passant", "repetition", "fifty-moves", "dead-position", "notation"),
)
TOPICS = PIECES + DRILLED
EXAM = "exam"
"""The name under which its last sitting is kept."""

TOP_LEVEL = 5
_RECENT = 10
# A miss takes back four successes, so the level comes to rest where four puzzles in five are right.
_UP, _DOWN = 20, 80
_PER_LEVEL = 100
_LONGEST = 365
"""Days between two reviews."""
_ZONES = 1
"""Days by which right clocks can disagree."""


class Standing(NamedTuple):
    recent: str = ""
    """The last tries, oldest first: 1 for a first-try success, else 0."""
    skill: int = 40
    day: int = 0
    """The last day with a try, as an ordinal, and then that day's counts."""
    right: int = 0
    wrong: int = 0
    earlier: list[float] | None = None
    """What fsrs knew before that day: stability, difficulty and the day of its review."""
    memory: list[float] | None = None
    due: int = 0

    @property
    def mastery(self) -> float:
        """Tries not yet made count against it. So it ranks rules, and is never shown: three of three would be 30%."""
        return self.recent.count("1") / _RECENT

    @property
    def score(self) -> tuple[int, int]:
        """How many of the last tries were right, and how many there were."""
        return self.recent.count("1"), len(self.recent)

    @property
    def accuracy(self) -> float:
        return self.recent.count("1") / max(1, len(self.recent))

    @property
    def level(self) -> int:
        return 1 + self.skill // _PER_LEVEL


def updated(standings: Mapping[str, Standing], attempt: Attempt, when: float) -> dict[str, Standing]:
    """The standings that an attempt changes. Each mistake counts against the rule that it broke."""
    if attempt.result is Result.SEEN:
        return {}
    results = {mistake.rule or attempt.lesson: False for mistake in attempt.mistakes}
    results = results or {attempt.lesson: attempt.first_try}
    changed = {rule: _tried(standings.get(rule, Standing()), right, _day(when)) for rule, right in results.items()}
    if attempt.level:
        own = changed.get(attempt.lesson) or standings.get(attempt.lesson, Standing())
        skill = own.skill + (_UP if attempt.first_try else -_DOWN)
        changed[attempt.lesson] = own._replace(skill=max(0, min(skill, TOP_LEVEL * _PER_LEVEL - 1)))
    return changed


def due(standings: Mapping[str, Standing], now: float) -> list[str]:
    """A rule that was last tried in the future has a date that cannot be trusted, so it is due too."""
    today = _day(now)
    days = {rule: today if it.day > today + _ZONES else it.due for rule, it in standings.items()}
    rules = (rule for rule in TOPICS if 0 < days.get(rule, 0) <= today)
    return sorted(rules, key=lambda rule: (days[rule], standings[rule].mastery))


def _day(when: float) -> int:
    return date.fromtimestamp(when).toordinal()


def _tried(standing: Standing, right: bool, day: int) -> Standing:
    """A day is one review, graded afresh with each of its tries. A clock that has gone back is believed, and the day
    that now lies ahead is not counted as a review."""
    if day > standing.day:
        standing = standing._replace(day=day, right=0, wrong=0, earlier=standing.memory)
    elif day < standing.day - _ZONES:
        standing = standing._replace(day=day, right=0, wrong=0)
    standing = standing._replace(recent=(standing.recent + ("1" if right else "0"))[-_RECENT:])
    if right:
        return _reviewed(standing._replace(right=standing.right + 1))
    return _reviewed(standing._replace(wrong=standing.wrong + 1))


def _reviewed(standing: Standing) -> Standing:
    from fsrs import Card, Rating, Scheduler, State  # Not needed to start.

    def midnight(day: float) -> datetime:
        return datetime.fromordinal(int(day)).replace(tzinfo=UTC)

    card = Card(card_id=0)
    if standing.earlier is not None:
        stability, difficulty, day = standing.earlier
        # So long a gap is a wrong clock, and no proof of a good memory.
        day = standing.day - min(round(stability), _LONGEST) if standing.day - day > 2 * _LONGEST else day
        card = Card(
            0, State.Review, stability=stability, difficulty=difficulty, last_review=midnight(min(day, standing.day))
        )
    rating = (
        Rating.Good if not standing.wrong else Rating.Hard if standing.right >= 3 * standing.wrong else Rating.Again
    )
    # With fuzzing, the same history would give other dates each time that it is replayed.
    scheduler = Scheduler(learning_steps=(), relearning_steps=(), maximum_interval=_LONGEST, enable_fuzzing=False)
    card, _ = scheduler.review_card(card, rating, midnight(standing.day))
    assert card.stability is not None and card.difficulty is not None
    return standing._replace(memory=[card.stability, card.difficulty, standing.day], due=card.due.toordinal())
