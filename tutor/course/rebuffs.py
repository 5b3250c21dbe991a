"""A move that is not allowed, as every activity shows and records it."""

from typing import NamedTuple

import chess

from tutor.course.activity import Feedback, Scene, Tone
from tutor.course.attempt import Mistake
from tutor.course.scenes import marked
from tutor.rules.briefs import brief_refusal
from tutor.rules.ideas.table import Idea, allowing
from tutor.rules.marks import Mark, Shape
from tutor.rules.pieces import HOW_IT_MOVES
from tutor.rules.refusals import lesson_of, refuse
from tutor.text import Text, Words, msg


class Rebuff(NamedTuple):
    move: chess.Move
    sentences: tuple[Text, ...]
    """What is wrong with this move, and then the rule."""
    marks: tuple[Mark, ...]
    mistake: Mistake
    idea: Idea | None = None
    """The wrong idea that would allow the move."""

    def scene(self, position: Scene) -> Scene:
        """The position with these marks too, and the piece sliding back. The only attacks are those that are meant."""
        kept = tuple(mark for mark in position.marks if mark.shape is not Shape.ATTACK)
        return marked(position._replace(marks=kept, refused=self.move), self.marks)

    def feedback(self, *foreseen: Words) -> Feedback:
        """An author's words for the mistake come first."""
        sentences = (*foreseen, *self.sentences)
        return Feedback(Tone.REFUSAL, msg("That move is not allowed"), sentences, rule=self.mistake.rule)


def rebuff(board: chess.Board, move: chess.Move, *, special_moves: bool = True) -> Rebuff | None:
    """None for a legal move. The mistake is filed under the lesson that teaches the rule."""
    if (refusal := refuse(board, move, special_moves=special_moves)) is None:
        return None
    rule = lesson_of(refusal, board.piece_type_at(move.from_square))
    idea = None if refusal.shows_what_was_meant else allowing(board, move, special_moves=special_moves)
    sentences = brief_refusal(board, move, refusal)
    # A correction mostly repeats the refusal. It is news beside how the piece moves, or about an attack that is hidden.
    if idea is not None and sentences[0] in HOW_IT_MOVES.values():
        # Nearly any stray move could be a turn, so that idea is too weak a guess to lead with.
        sentences = (*sentences, idea.correction) if idea.id == "turns-corner" else (idea.correction, *sentences)
    elif idea is not None and rule == "king" and idea.lesson != "king":
        sentences = (sentences[0], idea.correction)
    return Rebuff(move, sentences, refusal.marks, Mistake(refusal.reason, rule), idea)
