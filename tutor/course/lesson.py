"""Lessons as values. `tutor.authoring` makes them from files."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import ClassVar, dataclass_transform

import chess

from tutor.course.activity import Answer, Balance, key
from tutor.course.outline import Outline
from tutor.course.tallies import Display
from tutor.course.touch_move import obligations
from tutor.rules.marks import Mark
from tutor.rules.pawns import reaches_last_rank
from tutor.text import Text, Words, msg

LATER = msg("That is one of the special moves, which come in a later lesson. Here you do not need it.")


class OnPaper(StrEnum):
    """What a worksheet does with an exercise."""

    AS_WRITTEN = "yes"
    ADAPTED = "adapted"  # the goal's own wording stands in for the step's text and marks
    LEFT_OUT = "no"


@dataclass(frozen=True, eq=False)
class Step:
    """One screen of a lesson: an exercise if it has a goal, else a demonstration."""

    id: str
    board: chess.Board
    """The position as the learner finds it. Its stack holds the moves that are played in view first."""
    learner: chess.Color
    goal: Goal | None = None
    say: Words | None = None
    show: tuple[chess.Move, ...] = ()
    marks: tuple[Mark, ...] = ()
    piece: chess.PieceType | None = None
    hint: Words | None = None
    praise: Words | None = None
    mistakes: Mapping[str, Words] = field(default_factory=dict)
    """The author's words for wrong answers, by their `mistake_key`."""
    dots: bool = True
    special_moves: bool = True
    turned: bool = False
    """Whether the board is drawn the wrong way round, with a dark corner on the right."""
    display: Display | None = None
    balance: Balance | None = None
    touched: chess.Square | None = None
    """The piece that the learner has touched before the first move."""
    silent: bool = False
    """Whether a check in which the learner starts is left for them to notice."""
    paper: OnPaper = OnPaper.AS_WRITTEN
    about: tuple[str, ...] = ()
    """The wrong ideas that a generated question was made to catch."""
    part: Words | None = None
    """The name of the lesson's part that begins here."""

    def obligations(self, board: chess.Board) -> list[chess.Move]:
        """The moves to which touch-move binds the learner; none if it does not."""
        return obligations(board, self.touched) if self.touched is not None and board == self.board else []

    def movers(self, board: chess.Board) -> chess.Bitboard:
        """The learner's pieces that may move. A promoted pawn keeps its right."""
        own = board.occupied_co[self.learner]
        return own if self.piece is None else own & (board.pieces_mask(self.piece, self.learner) | board.promoted)

    def moves(self, board: chess.Board) -> Iterator[chess.Move]:
        """The legal moves that this step lets the learner make."""
        bound = self.obligations(board)
        for move in board.generate_legal_moves(self.movers(board)):
            if (self.special_moves or not is_special(board, move)) and (not bound or move in bound):
                yield move


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Goal(ABC):
    """What an exercise asks for. Each kind is a frozen dataclass, since searches are remembered by goal."""

    name: ClassVar[str]
    """Its name in a lesson file."""
    asks_legality: ClassVar[bool] = False
    """Whether finding what is allowed is the exercise, so that an illegal attempt is a wrong answer."""

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)

    @abstractmethod
    def prompt(self, step: Step) -> Text:
        """The task, for a step that has no words of its own."""

    @abstractmethod
    def idea(self, step: Step) -> Text:
        """The first hint."""

    def flaws(self, step: Step) -> Iterator[Text]:
        """Why the goal makes no sense on the step's position, each with a remedy. It does not search."""
        return iter(())


def mistake_key(answer: Answer, before: Iterable[chess.Move] = ()) -> str:
    """``before`` is what both sides have played since the step began. Passes are left out."""
    return " ".join([*(move.uci() for move in before if move), key(answer)])


def is_special(board: chess.Board, move: chess.Move) -> bool:
    return reaches_last_rank(board, move) or board.is_castling(move) or board.is_en_passant(move)


@dataclass(frozen=True, eq=False)
class Lesson:
    id: str
    title: Words
    steps: tuple[Step, ...]
    recap: tuple[Words, ...] = ()
    diagram: str | None = None
    """The id of the step that illustrates the lesson's page in the rule book."""

    def outline(self) -> Outline:
        exercises = tuple(step.id for step in self.steps if step.goal is not None)
        openings = tuple((step.id, step.part) for step in self.steps if step.part is not None)
        return Outline(self.id, self.title, (), tuple(step.id for step in self.steps), exercises, openings=openings)
