"""Mini-games, for learners who know only some of the pieces. They are data, and share one way of being won."""

from typing import Literal, NamedTuple

import chess

from tutor.text import Text, Words, msg

Winner = chess.Color | Literal["draw"]


class MiniGame(NamedTuple):
    """A side wins by bringing a pawn to the last rank, or by capturing all that the other has besides a king."""

    id: str
    title: Words
    picture: tuple[str, ...]
    lesson: str
    """The lesson at whose end it is offered."""
    say: Words
    fen: str
    no_move_loses: bool
    """Otherwise it is a draw, unless the king is attacked."""

    def winner(self, board: chess.Board) -> Winner | None:
        """None while the game goes on. It is quick, and needs no history, for the computer's search."""
        moved = not board.turn
        if board.promoted or not board.occupied_co[board.turn] & ~board.kings:
            return moved
        if any(board.generate_legal_moves()):
            return None
        return moved if self.no_move_loses or board.is_check() else "draw"

    def small_print(self) -> tuple[Text, ...]:
        """What the file's own words leave out. The first sentence is the one that is most needed."""
        if not self.no_move_loses:
            return (
                msg("An attacked king must be saved at once."),
                msg("Capturing every enemy pawn wins too."),
                msg("A side that cannot move loses if its king is attacked, and draws if he is not."),
            )
        stuck = msg("A side that has no pieces left, or cannot move, loses.")
        if self.lesson == "pawn":
            return (stuck,)
        first_step = msg("On its first move, a pawn may go two squares.")
        return msg("Pawns walk straight ahead, and capture diagonally."), first_step, stuck
