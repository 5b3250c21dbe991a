"""Questions with fixed answers that a variant of the rules gives too: captures, result and board."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping
from typing import ClassVar

import chess

from tutor.course.activity import Choice
from tutor.course.attempt import Miss, Mistake
from tutor.course.goals.base import need_kings
from tutor.course.goals.questions import Question, Reasoning
from tutor.course.lesson import Step
from tutor.course.scenes import played, state_marks, still
from tutor.rules.briefs import brief_state
from tutor.rules.describe import describe_move
from tutor.rules.endings import AUTOMATIC, Verdict
from tutor.rules.ideas.variant import Variant
from tutor.rules.marks import Mark, Shape, each, path
from tutor.rules.refusals import refuse
from tutor.text import Side, Text, msg, noun, pmsg


class Telling(Question):
    labels: ClassVar[Mapping[str, Text]]

    @abstractmethod
    def answer(self, step: Step, rules: Variant) -> str: ...

    def choices(self, step: Step) -> tuple[Choice, ...]:
        return tuple(Choice(*it) for it in self.labels.items())


class Captures(Telling):
    name = "captures"
    labels: ClassVar = {
        "none": pmsg("pieces", "None"),
        "one": pmsg("pieces", "One"),
        "several": pmsg("pieces", "More than one"),
    }
    move: chess.Move

    def prompt(self, step: Step) -> Text:
        return msg("**How many** pieces does this move capture?")

    def idea(self, step: Step) -> Text:
        return msg("Look at the square where the piece lands.")

    def flaws(self, step: Step) -> Iterator[Text]:
        if refusal := refuse(step.board, self.move):
            yield msg("The goal {goal} needs a legal move. {problem}", goal=self.name, problem=refusal.text)

    def marks(self, step: Step) -> tuple[Mark, ...]:
        return (path(self.move),)

    def answer(self, step: Step, rules: Variant) -> str:
        return list(self.labels)[min(2, len(rules.victims(step.board, self.move)))]

    def reasoning(self, step: Step) -> Reasoning:
        board, piece = step.board, noun(step.board, self.move.from_square)
        if board.is_en_passant(self.move):
            text = describe_move(board, self.move)
        elif board.is_capture(self.move):
            text = msg("{piece.The} captures only the piece on the square where it lands.", piece=piece)
        else:
            text = msg("{piece.The} lands on an empty square, and so captures nothing.", piece=piece)
        return Reasoning(self.answer(step, Variant()), (text,), played(board, [self.move]), Mistake(Miss.WRONG_CHOICE))

    def rebuttal(self, step: Step, chosen: str, why: tuple[Text, ...], fix: tuple[Text, ...]) -> tuple[Text, ...]:
        return fix or why


class GameResult(Telling):
    name = "result"
    labels: ClassVar = {
        "white": pmsg("result", "White has won"),
        "black": pmsg("result", "Black has won"),
        "draw": pmsg("result", "It is a draw"),
        "nothing": pmsg("verdict", "The game goes on"),
    }

    def prompt(self, step: Step) -> Text:
        return msg("{side.The} is to move. Is the game **over**, and how?", side=Side(step.learner))

    def idea(self, step: Step) -> Text:
        return msg("See whether the king is attacked, and whether his side has a legal move.")

    def flaws(self, step: Step) -> Iterator[Text]:
        return need_kings(self, step)

    def clue(self, step: Step) -> tuple[Mark, ...]:
        return state_marks(step.board)

    def answer(self, step: Step, rules: Variant) -> str:
        if (state := rules.verdict(step.board)) is Verdict.MATE:
            return chess.COLOR_NAMES[not step.board.turn]
        return "draw" if state in AUTOMATIC else "nothing"

    def reasoning(self, step: Step) -> Reasoning:
        sentences, marks = brief_state(step.board)
        scene = still(step.board, marks, display=step.display)
        return Reasoning(self.answer(step, Variant()), sentences, (scene,), Mistake(Miss.WRONG_VERDICT))


class RightWayRound(Telling):
    name = "board"
    labels: ClassVar = {"yes": msg("Yes"), "no": msg("No")}

    def prompt(self, step: Step) -> Text:
        return msg("Look at the colours of the squares. Is this board the **right way round**?")

    def idea(self, step: Step) -> Text:
        return msg("Look at the corner nearest to your right hand.")

    def clue(self, step: Step) -> tuple[Mark, ...]:
        return each(Shape.CIRCLE, chess.H1 if step.learner == chess.WHITE else chess.A8)

    def answer(self, step: Step, rules: Variant) -> str:
        return "yes" if step.turned == rules.is_turned else "no"

    def reasoning(self, step: Step) -> Reasoning:
        if step.turned:
            text = msg("The corner at your right is dark, so the board needs a quarter turn.")
        else:
            text = msg("The corner at your right is light, as it should be.")
        scene = still(step.board, self.clue(step))
        return Reasoning(self.answer(step, Variant()), (text,), (scene,), Mistake(Miss.WRONG_CHOICE))
