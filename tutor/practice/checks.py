"""The unaided checks that end a lesson and a unit."""

import random
from collections.abc import Mapping, Sequence
from itertools import chain, cycle, islice, zip_longest

from tutor.course.activity import Command, Offer, Summary, View
from tutor.course.attempt import Attempt, Result
from tutor.course.lesson_ends import TO_THE_PATH
from tutor.course.logbook import Logbook
from tutor.course.outline import UNIT_CHECK, Kind, Link
from tutor.practice.asking import Ask, for_variety, on_suspected, probes_of, told
from tutor.practice.catalogue import kinds
from tutor.practice.standing import DRILLED
from tutor.practice.trial import Answered, Trial
from tutor.text import Words, msg, pmsg

_FEWEST, _MIXED = 3, 8


class Checkup(Trial):
    """Of one lesson, it asks about each of its ideas. Of several, it goes round them, suspected ideas first."""

    def __init__(
        self,
        title: Words,
        lessons: Sequence[str],
        onward: tuple[Offer, ...],
        titles: Mapping[str, Words],
        logbook: Logbook,
        seed: int,
        record: str | None = None,
    ) -> None:
        """A unit's check has a ``record`` of its own."""
        super().__init__(title, titles, logbook, seed)
        self._lessons, self._onward, self._record = lessons, onward, record
        self._plan: list[Ask] = []

    def start(self) -> View:
        chance = random.Random(self._seed)
        pools = [_questions(chance, lesson) for lesson in chance.sample(self._lessons, len(self._lessons))]
        if len(pools) == 1:
            self._plan = list(islice(cycle(pools[0]), max(_FEWEST, len(probes_of(self._lessons[0])))))
        else:
            suspected = [ask for ask in on_suspected(self._logbook) if ask.topic in self._lessons]
            in_turn = filter(None, chain.from_iterable(zip_longest(*pools)))
            self._plan = list(dict.fromkeys(chain(suspected[: _MIXED // 2], in_turn)))[:_MIXED]
            self._plan += for_variety(chance, self._lessons)
        chance.shuffle(self._plan)
        return super().start()

    def _upcoming(self) -> Sequence[Ask]:
        return self._plan[len(self._answers) :]

    def _take_in(self, answer: Answered) -> None:
        super()._take_in(answer)
        if not answer.is_right:
            self._logbook.know(answer.ask.topic, is_known=False)
        elif len(self._lessons) == 1 and not self._upcoming() and all(it.is_right for it in self._answers):
            self._logbook.know(answer.ask.topic, is_known=True)
        if self._record is not None and not self._upcoming():
            misses = sum(not it.is_right for it in self._answers)
            self._logbook.record(Attempt(self._record, UNIT_CHECK, Result.SEEN, 3 - misses if misses < 2 else 0))

    def _summary(self) -> Summary:
        missed = [it for it in self._answers if not it.is_right]
        count, back = len(self._answers), TO_THE_PATH
        score = msg("Right, with no help: {right} of {count}.", right=count - len(missed), count=count)
        if not missed:
            return Summary(msg("You know it!"), (score,), (back, *self._onward), celebrates=True)
        findings = self._findings((it.ask.topic for it in missed), known=False)
        link = Link(Kind.MIXED) if len(self._lessons) > 1 else Link(Kind.PRACTICE, self._lessons[0])
        again = Offer("again", msg("Check again"), "restart", Command.RESTART)
        onward = (it for it in self._onward if it.id == "onward")
        exits = (back, again, *onward, Offer("practise", pmsg("tab", "Practise"), "target", link))
        ideas = tuple(told(idea for it in missed for idea in it.fits[:1]))
        heading = msg("A little more practice") if 2 * len(missed) <= count else msg("This takes some practice")
        return Summary(heading, (score,), exits, findings=findings, ideas=ideas)


def _questions(chance: random.Random, lesson: str) -> list[Ask]:
    """Its probes, and then its drills."""
    probes = probes_of(lesson)
    drills = [Ask(lesson, kind) for kind in kinds(lesson, 1)] if lesson in DRILLED else []
    return chance.sample(probes, len(probes)) + chance.sample(drills, len(drills))
