"""The goal of putting pieces on their starting squares."""

from collections import Counter
from collections.abc import Iterator

import chess

from tutor.course.lesson import Goal, Step
from tutor.rules.pieces import WHERE_IT_STARTS, home_squares
from tutor.text import Noun, Text, msg, nmsg


class Place(Goal):
    name = "place"
    pieces: tuple[chess.Piece, ...]

    def prompt(self, step: Step) -> Text:
        return nmsg(
            "Put the piece on its **starting square**.", "Put each piece on its **starting square**.", len(self.pieces)
        )

    def idea(self, step: Step) -> Text:
        return WHERE_IT_STARTS[self.pieces[0].piece_type]

    def flaws(self, step: Step) -> Iterator[Text]:
        for piece, count in Counter(self.pieces).items():
            if len(home_squares(piece) - step.board.occupied) < count:
                yield msg(
                    "There is no free starting square left for {piece.coloured}. Clear one, or take it off the tray.",
                    piece=Noun(piece),
                )
