"""The wrong ideas that a learner is suspected of holding. Each is a setting, so the latest word on it stands."""

from collections.abc import Mapping
from typing import NamedTuple

from tutor.course.attempt import Attempt

PREFIX = "idea/"
_TO_CLEAR = 2


class Suspicion(NamedTuple):
    times: int = 0
    """In how many exercises a wrong answer has fitted it, since it was last cleared."""
    owed: int = 0
    """How many unaided right answers will clear it."""


def suspicions(settings: Mapping[str, object]) -> dict[str, Suspicion]:
    """Those that stand, the best attested first."""
    found = {}
    for idea, value in settings.items():
        match value:
            case [int(times), int(owed)] if owed > 0:
                found[idea] = Suspicion(times, owed)
    return dict(sorted(found.items(), key=lambda it: -it[1].times))


def changes(standing: Mapping[str, Suspicion], attempt: Attempt) -> dict[str, Suspicion]:
    eased = {
        idea: standing[idea]._replace(owed=standing[idea].owed - 1) for idea in attempt.refutes if idea in standing
    }
    return eased | {idea: Suspicion(standing.get(idea, Suspicion()).times + 1, _TO_CLEAR) for idea in attempt.fits}
