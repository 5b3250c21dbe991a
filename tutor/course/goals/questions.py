"""Goals met by choosing an answer: legal, verdict and choice."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import chess

from tutor.course.activity import Choice, Scene
from tutor.course.attempt import Mistake
from tutor.course.goals.base import Goal, need_kings
from tutor.course.lesson import Step
from tutor.course.scenes import played, state_marks, still
from tutor.rules.checks import describe_answer, describe_check
from tutor.rules.describe import describe_move, why_legal
from tutor.rules.endings import NAMES, Verdict, explain_mate, explain_stalemate, verdict
from tutor.rules.marks import Mark, path
from tutor.rules.reasons import lesson_for
from tutor.rules.refusals import refuse
from tutor.text import Noun, Side, Text, Words, kind, msg, squares


class Reasoning(NamedTuple):
    """The right answer, and what shows it."""

    answer: str
    sentences: tuple[Text, ...]
    scenes: tuple[Scene, ...]
    mistake: Mistake


class Question(Goal):
    @abstractmethod
    def choices(self, step: Step) -> tuple[Choice, ...]: ...

    @abstractmethod
    def reasoning(self, step: Step) -> Reasoning: ...

    def marks(self, step: Step) -> tuple[Mark, ...]:
        """What the question points at."""
        return ()

    def clue(self, step: Step) -> tuple[Mark, ...]:
        """Where to look, for the second hint."""
        return ()


@dataclass(frozen=True)
class Legal(Question):
    name = "legal"
    move: chess.Move

    def prompt(self, step: Step) -> Text:
        origin, target = squares(self.move.from_square), squares(self.move.to_square)
        if self.move.promotion is not None:
            return msg(
                "May the piece on {origin} go to {target} and become {piece.a}?",
                origin=origin,
                target=target,
                piece=kind(self.move.promotion),
            )
        return msg("Is the move from {origin} to {target} **allowed**?", origin=origin, target=target)

    def idea(self, step: Step) -> Text:
        return msg("Think how this piece moves. Then look along its way, and at the square where it would land.")

    def choices(self, step: Step) -> tuple[Choice, ...]:
        return Choice("yes", msg("Yes")), Choice("no", msg("No"))

    def marks(self, step: Step) -> tuple[Mark, ...]:
        return (path(self.move),)

    def clue(self, step: Step) -> tuple[Mark, ...]:
        refusal = refuse(step.board, self.move, special_moves=step.special_moves)
        return refusal.marks if refusal else ()

    def reasoning(self, step: Step) -> Reasoning:
        refusal = refuse(step.board, self.move, special_moves=step.special_moves)
        if refusal is None:
            sentences = (msg("This move is allowed."), *why_legal(step.board, self.move))
            return Reasoning("yes", sentences, played(step.board, [self.move]), Mistake("thought-illegal"))
        scene = still(step.board, refusal.marks)._replace(refused=self.move)
        rule = lesson_for(refusal.reason, step.board.piece_type_at(self.move.from_square))
        return Reasoning("no", (refusal.text,), (scene,), Mistake(refusal.reason, rule))


@dataclass(frozen=True)
class Judge(Question):
    name = "verdict"
    options: tuple[Verdict, ...] = ()
    """The answers on offer; by default the four states of the king."""

    def prompt(self, step: Step) -> Text:
        return msg("{side.The} is to move. What do you see on the board?", side=Side(step.learner))

    def idea(self, step: Step) -> Text:
        return msg("Ask two things: is the king attacked, and does his side have a legal move?")

    def flaws(self, step: Step) -> Iterator[Text]:
        yield from need_kings(self, step)
        answer = verdict(step.board)
        if self.options and answer not in self.options:
            yield msg("The rules give the answer {answer}. Add it to the options.", answer=answer.value)

    def choices(self, step: Step) -> tuple[Choice, ...]:
        return tuple(Choice(option.value, NAMES[option]) for option in self.options or Verdict)

    def clue(self, step: Step) -> tuple[Mark, ...]:
        return state_marks(step.board)

    def reasoning(self, step: Step) -> Reasoning:
        board, answer = step.board, verdict(step.board)
        marks = state_marks(board)
        if answer is Verdict.MATE:
            sentences = explain_mate(board).sentences
        elif answer is Verdict.STALEMATE:
            sentences = explain_stalemate(board).sentences
        elif answer is Verdict.CHECK:
            move = next(board.generate_legal_moves())
            sentences = (describe_check(board), msg("There is an answer."), describe_answer(board, move))
            marks += (path(move),)
        else:
            sentences = (msg("No piece attacks {piece.coloured}.", piece=Noun(chess.Piece(chess.KING, board.turn))),)
            if not self.options or Verdict.STALEMATE in self.options:
                move = next(board.generate_legal_moves())
                sentences += (msg("There is a legal move, so the game goes on."), describe_move(board, move))
                marks += (path(move),)
        return Reasoning(answer.value, sentences, (still(board, marks),), Mistake("wrong-verdict"))


@dataclass(frozen=True)
class Quiz(Question):
    name = "choice"
    options: tuple[Words, ...]
    answer: int
    """An index into the options."""

    def prompt(self, step: Step) -> Text:
        return msg("Choose the right answer.")

    def idea(self, step: Step) -> Text:
        return msg("Look at the board, and rule out the answers that cannot be right.")

    def choices(self, step: Step) -> tuple[Choice, ...]:
        return tuple(Choice(str(number), label) for number, label in enumerate(self.options, 1))

    def reasoning(self, step: Step) -> Reasoning:
        return Reasoning(str(self.answer + 1), (), (still(step.board, step.marks),), Mistake("wrong-choice"))
