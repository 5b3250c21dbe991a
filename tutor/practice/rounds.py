"""Rounds of generated puzzles: the practice of one rule, and the review of those that are due."""

import random
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from tutor.course.activity import Action, Activity, Command, Finding, Kind, Link, Offer, Progress, Summary, View
from tutor.course.attempt import Attempt, Result
from tutor.course.tasks import task_for
from tutor.course.tasks.base import Task
from tutor.practice.catalogue import kinds, puzzle
from tutor.practice.standing import PIECES, TOPICS, Standing
from tutor.text import Words, msg

ROUND = 8
# A piece's puzzles of these kinds wait until the learner has got something of that lesson right.
_NEEDS = {
    "win-material": "values",
    "protect": "protection",
    "check": "check",
    "escape": "check",
    "fork": "fork",
    "mate": "checkmate",
}
BACK = Offer("map", msg("Back"), "map", None)


class Logbook(Protocol):
    """The learner, as practice sees them."""

    standings: Mapping[str, Standing]

    def due(self) -> list[str]: ...

    def record(self, attempt: Attempt) -> None: ...


class Puzzle(NamedTuple):
    topic: str
    kind: str
    level: int
    task: Task


class Series(Activity):
    """Puzzles one after another, each made while the learner is at the one before."""

    def __init__(self, title: Words, titles: Mapping[str, Words], logbook: Logbook, seed: int) -> None:
        self._title, self._titles, self._logbook = title, titles, logbook
        self._chance = random.Random(seed)
        self._topics: Sequence[str] = ()
        self._made: list[Puzzle] = []
        self._attempts: list[Attempt] = []
        """The first of each puzzle that is over."""
        self._index = 0

    @abstractmethod
    def _plan(self) -> Sequence[str]:
        """The rule of each puzzle."""

    @abstractmethod
    def _choose(self, topic: str) -> tuple[str, int]:
        """The kind and level of the next puzzle."""

    @abstractmethod
    def _summary(self) -> Summary: ...

    def start(self) -> View:
        self._topics, self._made, self._attempts, self._index = self._plan(), [], [], 0
        return self._open()

    def prepare(self) -> None:
        self._make(self._index + 1)

    def act(self, action: Action) -> View:
        if self._index == len(self._topics):
            return self.start() if action is Command.RESTART else self._open()
        if action in (Command.NEXT, Command.SKIP):
            self._conclude(Result.LEFT)
            self._index += 1
            return self._open()
        return self._frame(self._play(self._made[self._index].task, action))

    def leave(self) -> None:
        if self._index < len(self._made) and self._made[self._index].task.mistakes:
            self._conclude(Result.LEFT)

    def _play(self, task: Task, action: Action) -> View:
        view = task.act(action)
        if task.solved:
            self._conclude(Result.SOLVED)
        return view

    @property
    def _is_over(self) -> bool:
        return len(self._attempts) > self._index

    def _conclude(self, result: Result) -> None:
        if not self._is_over:
            topic, _, level, task = self._made[self._index]
            self._attempts.append(task.attempt(topic, result, level))
            self._logbook.record(self._attempts[-1])

    def _make(self, index: int) -> None:
        if index == len(self._made) < len(self._topics):
            topic = self._topics[index]
            kind, level = self._choose(topic)
            step = puzzle(topic, kind, level, self._chance.getrandbits(48))
            self._made.append(Puzzle(topic, kind, level, task_for(step)))

    def _open(self) -> View:
        if self._index == len(self._topics):
            return self._frame(View((), self._title, summary=self._summary()))
        self._make(self._index)
        return self._frame(self._made[self._index].task.start())

    def _frame(self, view: View) -> View:
        right = [attempt.result is Result.SOLVED for attempt in self._attempts]
        progress = Progress(self._index, (*right, *[False] * (len(self._topics) - len(right))), jumps=False)
        onward = Command.NEXT if view.suggested is Command.NEXT else Command.SKIP
        # Skip goes with the tools. In the place of Next, a double click would throw a puzzle away.
        tools = (*view.tools, Command.SKIP)
        return view._replace(title=self._title, progress=progress, offers=view.offers | {onward}, tools=tools)

    def _findings(self) -> tuple[Finding, ...]:
        """Each rule of the series, known if all its puzzles were right at the first try."""
        missed = {attempt.lesson for attempt in self._attempts if not attempt.first_try}
        rules = sorted(dict.fromkeys(self._topics), key=lambda rule: rule not in missed)
        return tuple(Finding(self._titles[rule], rule not in missed, Link(Kind.LESSON, rule)) for rule in rules)


class Round(Series):
    """Puzzles at the learner's own level, with hints."""

    def _standing(self, topic: str) -> Standing:
        return self._logbook.standings.get(topic, Standing())

    def _choose(self, topic: str) -> tuple[str, int]:
        level = self._standing(topic).level
        ready = [kind for kind in kinds(topic, level) if self._is_ready(topic, kind)]
        used = [made.kind for made in self._made if made.topic == topic]
        self._chance.shuffle(ready)
        return min(ready, key=lambda kind: (used.count(kind), used[-1:] == [kind])), level

    def _is_ready(self, topic: str, kind: str) -> bool:
        return topic not in PIECES or kind not in _NEEDS or self._standing(_NEEDS[kind]).mastery > 0

    def _scored(self, *notes: Words, findings: tuple[Finding, ...] = (), more: bool = True) -> Summary:
        right, count = sum(attempt.first_try for attempt in self._attempts), len(self._attempts)
        score = msg("Right at the first try: {right} of {count}.", right=right, count=count)
        stars = int(sum(attempt.stars for attempt in self._attempts) / count + 0.5)
        exits = (BACK, Offer("again", msg("Another round"), "next", Command.RESTART)) if more else (BACK,)
        return Summary(msg("Round finished"), (score, *notes), exits, stars, 2 * right >= count, findings=findings)


class Practice(Round):
    def __init__(self, topic: str, titles: Mapping[str, Words], logbook: Logbook, seed: int) -> None:
        super().__init__(titles[topic], titles, logbook, seed)
        self._topic = topic

    def _plan(self) -> Sequence[str]:
        return [self._topic] * ROUND

    def _summary(self) -> Summary:
        began, level = self._made[0].level, self._standing(self._topic).level
        if level > began:
            notes = [msg("You have gone up to level {level}!", level=level)]
        else:
            notes = [msg("The next round starts at level {level}.", level=level)]
        if not all(self._is_ready(self._topic, kind) for kind in kinds(self._topic, level)):
            notes.append(msg("New kinds of puzzle appear here as you do more lessons."))
        broken = {mistake.rule: None for attempt in self._attempts for mistake in attempt.mistakes}
        findings = (Finding(self._titles[rule], False, Link(Kind.LESSON, rule)) for rule in broken if rule is not None)
        return self._scored(*notes, findings=tuple(findings))


class Review(Round):
    """The rules that are due; with none due, those that are least mastered."""

    def __init__(self, titles: Mapping[str, Words], logbook: Logbook, seed: int) -> None:
        super().__init__(msg("Review"), titles, logbook, seed)

    def _plan(self) -> Sequence[str]:
        met = sorted(
            (rule for rule in TOPICS if rule in self._logbook.standings), key=lambda rule: self._standing(rule).mastery
        )
        rules = (self._logbook.due() or met[: ROUND // 2] or list(PIECES))[:ROUND]
        return (rules * 4)[:ROUND]

    def _summary(self) -> Summary:
        more = bool(self._logbook.due())
        note = msg("More rules are due today.") if more else msg("Nothing else is due today.")
        return self._scored(note, findings=self._findings(), more=more)
