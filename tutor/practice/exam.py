"""The exam as the learner meets it: what is coming, the questions, and the result, which is kept."""

from collections.abc import Iterator, Mapping, Sequence

from tutor.course.activity import Command, Offer, Summary, View
from tutor.course.lesson import Step
from tutor.course.logbook import Logbook
from tutor.course.outline import Kind, Link
from tutor.practice.asking import Ask, probe, told
from tutor.practice.examination import MOST_SLIPS, QUESTIONS, Examination
from tutor.practice.probes.table import PROBES
from tutor.practice.rounds import BACK
from tutor.practice.standing import EXAM
from tutor.practice.trial import Answered, Trial
from tutor.text import Words, msg, nmsg

_DIPLOMA = Offer("diploma", msg("My diploma"), "print", Link(Kind.DIPLOMA))


def flawless(seed: str | int) -> Iterator[tuple[str, Step]]:
    """The questions of someone who makes no mistake, each with its lesson."""
    return ((ask.topic, ask.step(f"{seed}-{index}")) for index, ask in enumerate(Examination(seed).upcoming))


class Exam(Trial):
    """It is kept as a game is, with a word for each answer: ``probe`` if right, else ``probe:idea,idea``."""

    def __init__(self, titles: Mapping[str, Words], logbook: Logbook, seed: int) -> None:
        super().__init__(msg("Exam"), titles, logbook, seed)
        self._next_seed, words = seed, ""
        match logbook.game(EXAM):
            case {"seed": int(kept), "moves": str(words)}:
                self._seed = kept
        self._paper = Examination(self._seed)
        for name, missed, fits in (word.partition(":") for word in words.split()):
            if name in PROBES:
                self._answers.append(Answered(probe(name), not missed, tuple(filter(None, fits.split(",")))))
                self._paper.take_in(self._answers[-1])

    def _upcoming(self) -> Sequence[Ask]:
        return self._paper.upcoming

    def _begin_again(self) -> View:
        """The last sitting is kept until the first answer of this one."""
        self._next_seed += 1
        self._seed, self._answers, self._paper = self._next_seed, [], Examination(self._next_seed)
        return self.start()

    def _take_in(self, answer: Answered) -> None:
        super()._take_in(answer)
        paper, logbook = self._paper, self._logbook
        paper.take_in(answer)
        words = (it.ask.kind + ("" if it.is_right else f":{','.join(it.fits)}") for it in self._answers)
        logbook.keep_game(EXAM, {"seed": self._seed, "moves": " ".join(words)})
        if not paper.upcoming:
            logbook.record_exam(len(paper.known), len(QUESTIONS), passed=paper.is_passed)
            unproved = {ask.topic for ask in QUESTIONS if ask not in paper.known}
            for lesson in dict.fromkeys(ask.topic for ask in QUESTIONS):
                if lesson in paper.to_study or lesson not in unproved:
                    logbook.know(lesson, is_known=lesson not in paper.to_study)

    def _cover(self) -> Summary:
        if not self._upcoming():
            return self._summary()
        points = (
            msg("You have one try at each question, and there are no hints."),
            msg("After a miss you see the answer, and get a few more questions like it. A slip is forgiven."),
            msg("There is no clock. You can leave, and carry on later."),
            msg("If you pass, you can print your diploma."),
        )
        if self._answers:
            note = nmsg("You have answered one question.", "You have answered {n} questions.", len(self._answers))
            again = Offer("again", msg("Start again"), "restart", Command.RESTART)
            exits = (*self._other_exits(), again, Offer("begin", msg("Continue"), "next", Command.NEXT))
            return Summary(msg("Carry on where you left off"), (note,), exits, recap=points, is_finished=False)
        note = msg("{count} questions on the pieces, check, mate and the special moves.", count=len(QUESTIONS))
        exits = (*self._other_exits(), Offer("begin", msg("Start"), "next", Command.NEXT))
        return Summary(msg("Do you know the rules?"), (note,), exits, recap=points, is_finished=False)

    def _other_exits(self) -> tuple[Offer, ...]:
        """A diploma, once earned, is not taken back."""
        return (BACK, _DIPLOMA) if self._logbook.passed_on() else (BACK,)

    def _summary(self) -> Summary:
        paper, again = self._paper, Offer("again", msg("Take it again"), "restart", Command.RESTART)
        if paper.is_passed:
            heading, note = msg("You know the rules!"), msg("You have passed the exam!")
            return Summary(heading, (note,), (again, BACK, _DIPLOMA), celebrates=True)
        findings = self._findings(paper.to_study, known=False)
        if paper.failed:
            note = msg("Study these, and take the exam again when you like.")
        else:
            note = msg("You put each miss right, but there were more than {most}. Try again, calmly.", most=MOST_SLIPS)
        study = tuple(Offer("study", msg("Study"), "next", it.link) for it in findings[:1])
        exits = (again, *self._other_exits(), *study)
        return Summary(msg("Not passed yet"), (note,), exits, findings=findings, ideas=tuple(told(paper.held)))
