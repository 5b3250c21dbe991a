"""What a round, a check or the exam may ask: a topic's puzzles, and the questions that catch its wrong ideas."""

import random
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from tutor.course.lesson import Step
from tutor.course.logbook import Logbook
from tutor.course.tasks import task_for
from tutor.course.tasks.base import Task
from tutor.practice.catalogue import puzzle
from tutor.practice.probes.table import PROBES, question
from tutor.practice.standing import PIECES
from tutor.rules.ideas.table import IDEAS
from tutor.text import Words, msg


class Ask(NamedTuple):
    topic: str
    kind: str
    """A goal, or the name of a probe."""
    level: int = 1

    def step(self, seed: str | int) -> Step:
        return question(self.kind, seed) if self.kind in PROBES else puzzle(*self, seed)

    def task(self, seed: str | int, *, uncounted: bool = False) -> Task:
        return task_for(self.step(seed), uncounted=uncounted or self.kind in PROBES)


def probe(name: str) -> Ask:
    return Ask(PROBES[name].lesson, name)


def probes_of(lesson: str) -> list[Ask]:
    return [probe(it.name) for it in PROBES.values() if it.lesson == lesson]


def for_variety(chance: random.Random, lessons: Sequence[str]) -> list[Ask]:
    """Routes and questions on the pieces, whose probes are nearly all answered by marking squares.

    They catch few wrong ideas, so they go on top of the probes and never in their place.
    """
    pieces = [it for it in chance.sample(lessons, len(lessons)) if it in PIECES]
    return [Ask(*it) for it in zip(pieces, ("stars", "legal", "capture-all", "legal"), strict=False)]


def on_suspected(logbook: Logbook) -> list[Ask]:
    """A question on each suspected idea, the best attested first."""
    homes = (next((it.name for it in PROBES.values() if idea in it.ideas), None) for idea in logbook.suspected)
    return [probe(name) for name in dict.fromkeys(homes) if name is not None]


def told(ideas: Iterable[str]) -> Iterator[Words]:
    """Each idea named to the learner, and set right. One that only a newer version knows is left out."""
    for idea in (IDEAS[it] for it in dict.fromkeys(ideas) if it in IDEAS):
        yield msg("You seem to think that **{idea}**. {correction}", idea=idea.belief, correction=idea.correction)
