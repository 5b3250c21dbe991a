"""Rounds of generated puzzles: the practice of one rule, of all that have been met, and of those that are due."""

import random
from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle, islice
from typing import NamedTuple

from tutor.course.activity import Action, Activity, Command, Finding, Offer, Progress, Summary, View
from tutor.course.attempt import Attempt, Result
from tutor.course.logbook import Logbook, Skill
from tutor.course.outline import Kind, Link
from tutor.course.tasks.base import Task
from tutor.practice.asking import Ask, on_suspected, probes_of, told
from tutor.practice.catalogue import kinds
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
_MOST_ON_AN_IDEA = 2
_PROBE_AT = 3
"""The place in a rule's round of a question on one of its ideas, suspected or not."""
BACK = Offer("map", msg("Back"), "back", None)


class Puzzle(NamedTuple):
    topic: str
    kind: str
    level: int
    task: Task

    @property
    def lesson(self) -> str:
        """The one that teaches what it asks."""
        return _NEEDS.get(self.kind, self.topic) if self.topic in PIECES else self.topic


class Round(Activity):
    """Puzzles at the learner's own level, with hints. Each is made while the learner is at the one before."""

    def __init__(self, title: Words, titles: Mapping[str, Words], logbook: Logbook, seed: int) -> None:
        self._title, self._titles, self._logbook = title, titles, logbook
        self._chance = random.Random(seed)
        self._topics: Sequence[str] = ()
        self._rules: Iterator[str] = iter(())
        self._made: list[Puzzle] = []
        self._attempts: list[Attempt] = []
        """One for each puzzle that is over. Solving it again adds none."""
        self._index = 0

    @abstractmethod
    def _plan(self) -> Sequence[str]:
        """The rule of each puzzle. A suspected idea takes a puzzle's place, and puts the others back."""

    @abstractmethod
    def _summary(self) -> Summary: ...

    def start(self) -> View:
        self._topics, self._made, self._attempts, self._index = self._plan(), [], [], 0
        self._rules = iter(self._topics)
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
        task = self._made[self._index].task
        view = task.act(action)
        if task.solved:
            self._conclude(Result.SOLVED)
        return self._frame(view)

    def leave(self) -> None:
        if self._index < len(self._made) and self._made[self._index].task.mistakes:
            self._conclude(Result.LEFT)

    def _conclude(self, result: Result) -> None:
        if len(self._attempts) == self._index:
            topic, _, level, task = self._made[self._index]
            self._attempts.append(task.attempt(topic, result, level))
            self._logbook.record(self._attempts[-1])

    def _make(self, index: int) -> None:
        if index == len(self._made) < len(self._topics):
            ask = self._follow_up() or self._choose(next(self._rules))
            self._made.append(Puzzle(*ask, ask.task(self._chance.getrandbits(48))))

    def _suspected(self) -> list[Ask]:
        return on_suspected(self._logbook)

    def _follow_up(self) -> Ask | None:
        """Never the same question twice running, since the second answer would only be the first one remembered."""
        used = [made.kind for made in self._made]
        due = (it for it in self._suspected() if used.count(it.kind) < _MOST_ON_AN_IDEA and used[-1:] != [it.kind])
        return min(due, key=lambda ask: used.count(ask.kind), default=None)

    def _choose(self, topic: str) -> Ask:
        level = self._standing(topic).level
        ready = [kind for kind in kinds(topic, level) if self._is_ready(topic, kind)]
        used = [made.kind for made in self._made if made.topic == topic]
        if len(used) == _PROBE_AT and (probes := probes_of(topic)):
            return self._chance.choice(probes)._replace(level=level)
        self._chance.shuffle(ready)
        return Ask(topic, min(ready, key=lambda kind: (used.count(kind), used[-1:] == [kind])), level)

    def _standing(self, topic: str) -> Skill:
        return self._logbook.standings.get(topic, Standing())

    def _is_ready(self, topic: str, kind: str) -> bool:
        return topic not in PIECES or kind not in _NEEDS or self._standing(_NEEDS[kind]).mastery > 0

    def _met(self) -> list[str]:
        """The rules that have been tried, the least mastered first."""
        met = (rule for rule in TOPICS if rule in self._logbook.standings)
        return sorted(met, key=lambda rule: self._standing(rule).mastery)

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
        tools = (*view.tools, Command.SKIP) if onward is Command.SKIP else view.tools
        return view._replace(title=self._title, progress=progress, offers=view.offers | {onward}, tools=tools)

    def _findings(self) -> dict[str, bool]:
        """Each rule of the round, known if all its puzzles were right at the first try."""
        missed = {attempt.lesson for attempt in self._attempts if not attempt.first_try}
        return {made.topic: made.topic not in missed for made in self._made}

    def _scored(self, *notes: Words, rules: Mapping[str, bool], more: bool = True) -> Summary:
        attempts = self._attempts
        right, count = sum(attempt.first_try for attempt in attempts), len(attempts)
        score = msg("Right at the first try: {right} of {count}.", right=right, count=count)
        most = 3 if all(it.stars == 3 for it in attempts) else 2
        stars = min(int(sum(it.stars for it in attempts) / count + 0.5), most)
        exits = [BACK, Offer("again", msg("Another round"), "next", Command.RESTART)] if more else [BACK]
        skipped = [made.lesson for made, it in zip(self._made, attempts, strict=True) if it.result is Result.LEFT]
        if skipped:
            label = msg("Lesson: {lesson}", lesson=self._titles[skipped[0]])
            exits.append(Offer("study", label, "book", Link(Kind.LESSON, skipped[0])))
        ordered = sorted({**rules, **dict.fromkeys(skipped, False)}.items(), key=lambda it: it[1])
        findings = tuple(Finding(self._titles[rule], known, Link(Kind.LESSON, rule)) for rule, known in ordered)
        ideas = tuple(told(idea for it in attempts for idea in it.fits if idea in self._logbook.suspected))
        heading, celebrates = msg("Round finished"), 2 * right >= count
        return Summary(heading, (score, *notes), tuple(exits), stars, celebrates, findings=findings, ideas=ideas)


class Practice(Round):
    def __init__(self, topic: str, titles: Mapping[str, Words], logbook: Logbook, seed: int) -> None:
        super().__init__(titles[topic], titles, logbook, seed)
        self._topic, self._began = topic, 0

    def _plan(self) -> Sequence[str]:
        self._began = self._standing(self._topic).level
        return [self._topic] * ROUND

    def _suspected(self) -> list[Ask]:
        return [ask for ask in super()._suspected() if ask.topic == self._topic]

    def _summary(self) -> Summary:
        level = self._standing(self._topic).level
        if level > self._began:
            notes = [msg("You have gone up to level {level}!", level=level)]
        else:
            notes = [msg("The next round starts at level {level}.", level=level)]
        if not all(self._is_ready(self._topic, kind) for kind in kinds(self._topic, level)):
            notes.append(msg("New kinds of puzzle appear here as you do more lessons."))
        broken = {mistake.rule: False for attempt in self._attempts for mistake in attempt.mistakes if mistake.rule}
        return self._scored(*notes, rules=broken)


class MixedPractice(Round):
    """Any rule that has been met, with nothing to say which it is. At first, the pieces."""

    def __init__(self, titles: Mapping[str, Words], logbook: Logbook, seed: int) -> None:
        super().__init__(msg("Mixed practice"), titles, logbook, seed)

    def _plan(self) -> Sequence[str]:
        rules = list(dict.fromkeys([*self._met(), *(it for it in TOPICS if it in self._logbook.known)]))
        rules = rules if len(rules) > 1 else list(dict.fromkeys([*rules, *PIECES]))
        return list(islice(cycle(self._chance.sample(rules, len(rules))), ROUND))

    def _summary(self) -> Summary:
        return self._scored(rules=self._findings())


class Review(Round):
    """The rules that are due; with none due, those that are least mastered."""

    def __init__(self, titles: Mapping[str, Words], logbook: Logbook, seed: int) -> None:
        super().__init__(msg("Review"), titles, logbook, seed)

    def _plan(self) -> Sequence[str]:
        rules = (self._logbook.due() or self._met()[: ROUND // 2] or list(PIECES))[:ROUND]
        return (rules * 4)[:ROUND]

    def _summary(self) -> Summary:
        more = bool(self._logbook.due())
        note = msg("More rules are due today.") if more else msg("Nothing else is due today.")
        return self._scored(note, rules=self._findings(), more=more)
