"""A move that is not allowed, as every activity shows and records it."""

from typing import NamedTuple

import chess

from tutor.course.activity import Feedback, Scene, Tone
from tutor.course.attempt import Mistake
from tutor.rules.ideas.table import Idea, allowing
from tutor.rules.marks import Mark, Shape
from tutor.rules.refusals import lesson_of, refuse
from tutor.text import Text, Words, msg


class Rebuff(NamedTuple):
    move: chess.Move
    text: Text
    marks: tuple[Mark, ...]
    mistake: Mistake
    idea: Idea | None = None
    """The wrong idea that would allow the move."""

    def scene(self, position: Scene) -> Scene:
        """The position with these marks in place of its own, and the piece sliding back."""
        return position._replace(marks=self.marks, refused=self.move)

    def feedback(self, *more: Words) -> Feedback:
        sentences = (self.text, *more, *([self.idea.correction] if self.idea else []))
        return Feedback(Tone.REFUSAL, msg("That move is not allowed"), sentences, rule=self.mistake.rule)


def rebuff(board: chess.Board, move: chess.Move, *, special_moves: bool = True) -> Rebuff | None:
    """None for a legal move. The mistake is filed under the lesson that teaches the rule."""
    if (refusal := refuse(board, move, special_moves=special_moves)) is None:
        return None
    rule = lesson_of(refusal, board.piece_type_at(move.from_square))
    meant_another = any(mark.shape is Shape.PATH for mark in refusal.marks)
    idea = None if meant_another else allowing(board, move, special_moves=special_moves)
    return Rebuff(move, refusal.text, refusal.marks, Mistake(refusal.reason, rule), idea)
