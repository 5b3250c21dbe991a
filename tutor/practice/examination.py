"""The exam's reasoning: what to ask next, and what the answers show. It follows from the seed and the answers alone."""

import random
from collections import Counter
from itertools import groupby

from tutor.practice.asking import Ask, probe
from tutor.practice.probes.table import PROBES
from tutor.practice.trial import Answered
from tutor.rules.ideas.table import IDEAS

QUESTIONS = [probe(it.name) for it in PROBES.values() if any(IDEAS[idea].is_essential for idea in it.ideas)]
MOST_SLIPS = 6
"""Each miss shows the answer, so without a limit one could pass on what the exam itself had just told."""
_MISSES_TO_FAIL = 3
_ENOUGH_TO_STUDY = 4
_SOONEST, _LATEST = 1, 5


class Examination:
    """A missed question comes back on fresh positions, until it has been right twice, or wrong twice more."""

    def __init__(self, seed: str | int) -> None:
        self._chance = random.Random(f"exam-{seed}")
        lessons = (list(asks) for _, asks in groupby(QUESTIONS, lambda ask: ask.topic))
        self.upcoming = [ask for asks in lessons for ask in self._chance.sample(asks, len(asks))]
        self.held: list[str] = []
        """The ideas that account for the failed questions."""
        self._asked: set[Ask] = set()
        self._misses: dict[Ask, list[Answered]] = {}

    def take_in(self, answer: Answered) -> None:
        ask = answer.ask
        self._asked.add(ask)
        if ask in self.upcoming:
            self.upcoming.remove(ask)
        if answer.is_right:
            return
        self._misses.setdefault(ask, []).append(answer)
        for _ in range(_MISSES_TO_FAIL - len(self._misses[ask])):
            self.upcoming.insert(self._chance.randint(_SOONEST, _LATEST), ask)
        self.held = self._fewest_ideas()
        settled = self.failed
        self.upcoming = [it for it in self.upcoming if it not in settled]
        if len(self.held) + sum(not self._is_explained(it) for it in settled) >= _ENOUGH_TO_STUDY:
            self.upcoming = []

    @property
    def failed(self) -> list[Ask]:
        """Those missed three times, and those whose misses come of an idea that is held."""
        return [it for it, misses in self._misses.items() if len(misses) >= _MISSES_TO_FAIL or self._is_explained(it)]

    @property
    def slips(self) -> int:
        return len(self._misses)

    @property
    def is_passed(self) -> bool:
        return not self.upcoming and not self.failed and self.slips <= MOST_SLIPS

    @property
    def known(self) -> set[Ask]:
        """Once it is over. With too many slips, or if it was cut short, none is forgiven."""
        is_whole = len(self._asked) == len(QUESTIONS) and self.slips <= MOST_SLIPS
        return self._asked.difference(self.failed if is_whole else self._misses)

    @property
    def to_study(self) -> set[str]:
        """The lessons of the ideas that are held, and of what else went wrong."""
        unexplained = (it for it in self.failed if not self._is_explained(it))
        lessons = {IDEAS[idea].lesson for idea in self.held} | {ask.topic for ask in unexplained}
        return lessons or {ask.topic for ask in self._asked - self.known}

    def _is_explained(self, ask: Ask) -> bool:
        misses = self._misses[ask]
        return any(2 * sum(idea in miss.fits for miss in misses) > len(misses) for idea in self.held)

    def _fewest_ideas(self) -> list[str]:
        """An idea must fit two misses of one failed question. Of such, the one that fits most misses is taken first."""
        held, left = [], dict(self._misses)
        while attested := [
            idea
            for misses in left.values()
            for idea, times in Counter(idea for miss in misses for idea in miss.fits).items()
            if len(misses) >= _MISSES_TO_FAIL and times >= 2 and idea in IDEAS
        ]:
            fitted = Counter(idea for misses in left.values() for miss in misses for idea in miss.fits)
            held.append(best := max(attested, key=fitted.__getitem__))
            left = {ask: misses for ask, misses in left.items() if not any(best in miss.fits for miss in misses)}
        return held
