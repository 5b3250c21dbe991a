"""Finished sittings of the exam."""

import json
from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from tutor.records.store import Store
from tutor.text import Text, msg


class Sitting(NamedTuple):
    known: int
    asked: int
    passed: bool
    day: date

    def sentence(self) -> Text:
        if self.passed:
            return msg("Passed the exam, with {known} of {count}.", known=self.known, count=self.asked)
        return msg("Has not passed the exam yet: {known} of {count}.", known=self.known, count=self.asked)


def record_sitting(store: Store, learner: str, known: int, asked: int, when: float, *, passed: bool) -> None:
    """A failed sitting is stored with a negative count.

    The first release takes four answers in five for a pass, and ignores a sitting whose count is negative.
    """
    store.record_exam(learner, known, asked if passed else -asked, when)


def best_sittings(store: Store, owners: Mapping[str, str]) -> dict[str, Sitting]:
    """By pupil. A pass under the first release's exam stands."""
    best: dict[str, Sitting] = {}
    for who, when, body in store.rows("SELECT learner, time, body FROM events WHERE kind = 'exam' ORDER BY time, id"):
        (known, asked), who = json.loads(body), owners.get(who, who)
        sitting = Sitting(known, abs(asked), 5 * known >= 4 * asked > 0, date.fromtimestamp(when))
        if asked:
            best[who] = max(best.get(who, sitting), sitting, key=lambda it: (it.passed, it.known / it.asked))
    return best
