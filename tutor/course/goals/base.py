"""What a goal that is met by moving offers, and the rulings that such goals share."""

from abc import abstractmethod
from collections.abc import Iterator
from enum import Enum
from typing import ClassVar, NamedTuple

import chess

from tutor.course.attempt import Miss, Mistake
from tutor.course.lesson import Goal, Step
from tutor.rules.briefs import brief_state
from tutor.rules.endings import LABELS, NO_MATE, Verdict, explain_stalemate, king_state, verdict
from tutor.rules.marks import Mark
from tutor.rules.positions import after, has_both_kings
from tutor.text import Text, msg


class TaskState(NamedTuple):
    """Where the learner stands, on move."""

    board: chess.Board
    stars: frozenset[chess.Square] = frozenset()
    moves: int = 0


class Outcome(Enum):
    MET = "met"
    ONWARD = "onward"
    DEAD_END = "dead-end"  # the move stands until it is undone
    MISSED = "missed"  # the move is refuted and taken back


class Ruling(NamedTuple):
    """The judgement of a legal move."""

    outcome: Outcome
    sentences: tuple[Text, ...] = ()
    replies: tuple[chess.Move, ...] = ()
    """What is played after the move: the opponent's answer, a pass, or a refutation."""
    marks: tuple[Mark, ...] = ()
    """For the position after the replies."""
    title: Text | None = None
    mistake: Mistake | None = None


class MoveGoal(Goal):
    """A goal met by moving. The searching methods may raise `LimitReachedError`."""

    solo: ClassVar[bool] = False
    """Whether the opponent never moves, so that the task is to find a short route."""
    counts_moves: ClassVar[bool] = False
    """Whether the moves and the par are on show."""
    leniency: ClassVar[int] = 1
    """How many moves over par count as one."""

    def start(self, step: Step) -> TaskState:
        return TaskState(step.board)

    @abstractmethod
    def judge(self, step: Step, state: TaskState, move: chess.Move) -> Ruling:
        """``move`` must be one of the step's moves."""

    @abstractmethod
    def best(self, step: Step, state: TaskState) -> Iterator[chess.Move]:
        """Every move that meets the goal soonest; none at a dead end."""

    @abstractmethod
    def distance(self, step: Step, state: TaskState) -> int | None:
        """The learner's fewest moves from here, or None at a dead end."""

    def first_best(self, step: Step, state: TaskState) -> chess.Move | None:
        """The move that a hint gives."""
        return next(self.best(step, state), None)

    def unreachable(self, step: Step) -> Text:
        """What to tell an author whose goal cannot be met."""
        return msg("No move meets the goal {goal} here. Change the position or the goal.", goal=self.name)

    def best_line(self, step: Step, state: TaskState) -> list[chess.Move]:
        """One best way to the end, with the replies."""
        line: list[chess.Move] = []
        while (move := self.first_best(step, state)) is not None:
            ruling = self.judge(step, state, move)
            line += (move, *ruling.replies)
            if ruling.outcome is not Outcome.ONWARD:
                break
            state = advance(state, move, ruling)
        return line


def advance(state: TaskState, move: chess.Move, ruling: Ruling) -> TaskState:
    return TaskState(after(state.board, move, *ruling.replies), state.stars - {move.to_square}, state.moves + 1)


def missed(miss: Miss, *sentences: Text, replies: tuple[chess.Move, ...] = (), marks: tuple[Mark, ...] = ()) -> Ruling:
    return Ruling(Outcome.MISSED, sentences, replies, marks, mistake=Mistake(miss))


def mated(board: chess.Board) -> Ruling | None:
    """The success of a move that led to ``board``, if that is checkmate."""
    if king_state(board) is not Verdict.MATE:
        return None
    return Ruling(Outcome.MET, brief_state(board, Verdict.MATE).sentences, title=msg("Checkmate!"))


def stalemated(board: chess.Board) -> Ruling | None:
    """The miss of a move that led to ``board``, if that is stalemate."""
    if king_state(board) is not Verdict.STALEMATE:
        return None
    return Ruling(
        Outcome.MISSED,
        explain_stalemate(board).sentences,
        title=msg("Stalemate: that is a draw"),
        mistake=Mistake(Miss.STALEMATED, "stalemate"),
    )


def drawn(board: chess.Board) -> Ruling | None:
    """The miss of a move that led to ``board``, if that is stalemate or a dead position."""
    if (state := verdict(board)) not in NO_MATE:
        return stalemated(board)
    sentences, marks = brief_state(board, state)
    return Ruling(Outcome.MISSED, sentences, (), marks, LABELS[state], Mistake(Miss.DREW, "dead-position"))


def need_kings(goal: Goal, step: Step, *, own: bool = True) -> Iterator[Text]:
    if step.board.king(not step.learner) is None or (own and not has_both_kings(step.board)):
        yield msg("The goal {goal} needs both kings on the board. Add the one that is missing.", goal=goal.name)
