"""The exam: one generated question on each rule, with one try and no help."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from tutor.course.activity import Action, Command, Kind, Link, Mode, Offer, Summary, Tone, View
from tutor.course.attempt import Result
from tutor.course.run import REPEAT
from tutor.course.tasks.base import Task
from tutor.practice.catalogue import kinds
from tutor.practice.rounds import BACK, Logbook, Series
from tutor.practice.standing import PIECES, TOPICS, passes
from tutor.text import Words, msg

_LEVEL = 2
# One question decides on a rule, so it is of the kind that is hardest to get right by luck.
_BY_PREFERENCE = (
    *("castle", "en-passant", "promote", "mate", "stalemate", "check", "escape", "place", "write"),
    *("fork", "protect", "win-material", "mark", "verdict", "legal"),
)
_HELP = frozenset({Command.HINT, Command.UNDO, Command.RESTART, Command.SHOW_BEST})


class Candidate(Logbook, Protocol):
    def record_exam(self, known: int, asked: int) -> None: ...


class Exam(Series):
    def __init__(self, titles: Mapping[str, Words], logbook: Candidate, seed: int) -> None:
        super().__init__(msg("Exam"), titles, logbook, seed)
        self._candidate = logbook

    def _plan(self) -> Sequence[str]:
        return [rule for rule in self._titles if rule in TOPICS]

    def _choose(self, topic: str) -> tuple[str, int]:
        offered = kinds(topic, _LEVEL)
        return "mark" if topic in PIECES else next(kind for kind in _BY_PREFERENCE if kind in offered), _LEVEL

    def _play(self, task: Task, action: Action) -> View:
        # An action that does nothing gives the view as it stands.
        allowed = action is Command.REPLAY or not (self._is_over or action in _HELP)
        view = super()._play(task, action if allowed else Command.PROCEED)
        if task.mistakes:
            self._conclude(Result.LEFT)
        return view

    def _conclude(self, result: Result) -> None:
        is_last = len(self._attempts) == self._index == len(self._topics) - 1
        super()._conclude(result)
        if is_last:
            self._candidate.record_exam(sum(attempt.first_try for attempt in self._attempts), len(self._topics))

    def _frame(self, view: View) -> View:
        view = view._replace(dots=False, tools=(), offers=view.offers - _HELP)
        if self._is_over:
            chosen = tuple(choice for choice in view.choices if choice.right is not None)
            view = view._replace(mode=Mode.WATCH, movers=frozenset(), choices=chosen, tray=(), suggested=Command.NEXT)
        if view.feedback is not None and view.feedback.tone is Tone.SUCCESS:
            view = view._replace(feedback=view.feedback._replace(stars=0))
        return super()._frame(view)

    def _summary(self) -> Summary:
        findings = self._findings()
        known = sum(finding.known for finding in findings)
        score = msg("Rules that you know: {known} of {count}.", known=known, count=len(findings))
        passed = msg("You have passed the exam!")
        if known == len(findings):
            return Summary(msg("You know the rules!"), (passed, score), (REPEAT, BACK), None, True, findings=findings)
        study = Offer("study", msg("Study the rest"), "next", Link(Kind.LESSON, findings[0].link.target))
        note: tuple[Words, ...] = (score, msg("Choose a rule to open its lesson."))
        if passes(known, len(findings)):
            return Summary(passed, note, (REPEAT, BACK, study), celebrates=True, findings=findings)
        needed = next(it for it in range(len(findings) + 1) if passes(it, len(findings)))
        note = (score, msg("To pass, you need {needed}.", needed=needed), *note[1:])
        return Summary(msg("Exam finished"), note, (REPEAT, BACK, study), findings=findings)
