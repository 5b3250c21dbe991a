"""The placement test, which finds where in the course someone who knows some chess should start."""

from collections.abc import Mapping, Sequence
from itertools import takewhile

from tutor.course.activity import Command, Offer, Summary
from tutor.course.goals.questions import Question
from tutor.course.logbook import Logbook
from tutor.course.outline import Kind, Link
from tutor.practice.asking import Ask
from tutor.practice.rounds import BACK
from tutor.practice.standing import PIECES
from tutor.practice.trial import Answered, Trial
from tutor.text import Words, msg

# In the order of asking. Most lessons open with a question that cannot be guessed.
_ASKED = {
    "rook": "rook-moves",
    "bishop": "bishop-moves",
    "queen": "queen-moves",
    "knight": "knight-moves knight-captures",
    "pawn": "pawn-at-home pawn-blocked pawn-on-its-way",
    "king": "king-moves",
    "board": "mark",
    "setup": "king-and-queen board-way",
    "check": "in-check",
    "checkmate": "mate no-flight",
    "castling": "castle castle-in-check castle-rook-attacked",
    "promotion": "promote promote-only-captured promote-stays-pawn",
    "stalemate": "stalemate-result king-stuck",
    "pin": "pinned-moves",
    "en-passant": "en-passant-choice en-passant-later",
    "escape-check": "escape",
    "capture": "mark",
    "values": "win-material",
    "protection": "protect",
    "fork": "fork",
}
_MOST_UNKNOWN = 3


class Placement(Trial):
    """What it shows is marked as it goes, so it can be left at any point."""

    def __init__(self, titles: Mapping[str, Words], logbook: Logbook, seed: int) -> None:
        super().__init__(msg("Where to start"), titles, logbook, seed)
        self._known: dict[str, bool] = {}
        self._todo = [Ask(lesson, kind) for lesson, kinds in _ASKED.items() for kind in kinds.split()]

    def _upcoming(self) -> Sequence[Ask]:
        return self._todo

    def _cover(self) -> Summary:
        points = (
            msg("The questions start with the pieces, and stop when you come to what is new to you."),
            msg("Do not guess: “I don't know” is a good answer here."),
            msg("The lessons that you know are marked, and you can still open them."),
        )
        exits = (BACK, Offer("begin", msg("Start"), "next", Command.NEXT))
        heading, note = msg("What do you know already?"), msg("A few minutes, with no hints.")
        return Summary(heading, (note,), exits, recap=points, is_finished=False)

    def _take_in(self, answer: Answered) -> None:
        lesson = answer.ask.topic
        if answer.is_right:
            self._todo.pop(0)
        is_over = all(ask.topic != lesson for ask in self._todo) if answer.is_right else not self._may_be_slip(answer)
        super()._take_in(answer)
        if not is_over:
            return
        self._known[lesson] = answer.is_right
        self._logbook.know(lesson, is_known=answer.is_right)
        self._todo = [ask for ask in self._todo if ask.topic != lesson]
        # Whoever does not know a piece, or check, is asked nothing that builds on it.
        if (unknown := [it for it, is_known in self._known.items() if not is_known]) and unknown[0] in PIECES:
            self._todo = [ask for ask in self._todo if ask.topic in PIECES]
        if len(unknown) >= _MOST_UNKNOWN or "check" in unknown:
            # The start is then a lesson that was missed, and never one about which nothing was asked.
            earlier = set(takewhile(lambda it: it not in unknown, self._titles))
            self._todo = [ask for ask in self._todo if ask.topic in earlier]
        if lesson == PIECES[0]:  # From the course's end, the next lesson is the first that is not known.
            self._logbook.bookmark(list(self._titles)[-1], None)

    def _may_be_slip(self, answer: Answered) -> bool:
        """A tap may go astray, so a lesson has one more try. A choice has none: the answer has just been shown."""
        is_first = all(it.is_right for it in self._answers if it.ask.topic == answer.ask.topic)
        is_choice = self._task is not None and isinstance(self._task.step.goal, Question)
        return answer.was_tried and is_first and not is_choice and answer.ask.topic != "board"

    def _summary(self) -> Summary:
        first = next(it for it in self._titles if not self._known.get(it))
        note: tuple[Words, ...] = (msg("Start with the lesson **{lesson}**.", lesson=self._titles[first]),)
        known = self._findings((it for it, is_known in self._known.items() if is_known), known=True)
        if known:
            note = (*note, msg("You know these already:"))
        start = Offer("study", msg("Start"), "next", Link(Kind.LESSON, first))
        exam = (Offer("exam", msg("Exam"), "exam", Link(Kind.EXAM)),) if all(self._known.values()) else ()
        return Summary(msg("Your place in the course"), note, (BACK, *exam, start), findings=known)
