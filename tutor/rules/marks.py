"""What is drawn on the board to go with a sentence. Each shape has one meaning."""

from enum import Enum
from typing import NamedTuple

import chess

from tutor.rules.reasons import Reason
from tutor.text import Text


class Shape(Enum):
    RING = "ring"  # the culprit
    CROSS = "cross"  # a forbidden square
    ATTACK = "attack"  # an arrow from an attacker
    DOT = "dot"  # a square that a piece can reach
    CIRCLE = "circle"  # look here: what the text speaks of
    TOUCH = "touch"  # tap this, or pick it up
    PATH = "path"  # an arrow for a move: a hint, a question, or the author's
    LIT = "lit"  # squares that the text is about
    CHOSEN = "chosen"  # a square that the learner has marked, and that is not judged yet
    FOUND = "found"  # a square that the learner rightly tapped
    GONE = "gone"  # where a pawn taken en passant stood
    CHECK = "check"  # a king in check


class Mark(NamedTuple):
    """A shape on ``square``. An arrow ends there and starts at ``origin``."""

    shape: Shape
    square: chess.Square
    origin: chess.Square | None = None


class Explanation(NamedTuple):
    sentences: tuple[Text, ...]
    marks: tuple[Mark, ...] = ()


class Refusal(NamedTuple):
    """Why a move is not legal: the reason, its sentence, and the marks that show it."""

    reason: Reason
    text: Text
    marks: tuple[Mark, ...]

    @property
    def squares(self) -> tuple[chess.Square, ...]:
        """The squares involved: the culprits first, then the squares that are forbidden or attacked."""
        shapes = (Shape.RING, Shape.CROSS, Shape.ATTACK)
        return tuple(dict.fromkeys(mark.square for shape in shapes for mark in self.marks if mark.shape is shape))

    @property
    def shows_what_was_meant(self) -> bool:
        """Whether it draws the castling or the capture en passant that the learner was probably trying."""
        return any(mark.shape is Shape.PATH for mark in self.marks)


def each(shape: Shape, *squares: chess.Square) -> tuple[Mark, ...]:
    return tuple(Mark(shape, square) for square in squares)


def path(move: chess.Move) -> Mark:
    return Mark(Shape.PATH, move.to_square, move.from_square)


def attack(attacker: chess.Square, target: chess.Square) -> tuple[Mark, ...]:
    """The attacker ringed, with an arrow to what it attacks."""
    return Mark(Shape.RING, attacker), Mark(Shape.ATTACK, target, attacker)


def check_marks(board: chess.Board) -> tuple[Mark, ...]:
    """The king in check and an arrow from each checker; nothing if there is no check."""
    king = board.king(board.turn)
    if king is None or not board.is_check():
        return ()
    return Mark(Shape.CHECK, king), *(Mark(Shape.ATTACK, king, checker) for checker in board.checkers())
