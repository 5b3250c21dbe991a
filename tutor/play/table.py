"""A board with its history, as a game and the free board both have."""

import chess

from tutor.course.activity import AIDS, Command, Feedback, Mode, Scene, Score, Tone, View
from tutor.course.scenes import state_marks, still
from tutor.course.tasks.base import TAKE_NOTE
from tutor.rules.briefs import brief_touch
from tutor.rules.pieces import victim_square
from tutor.rules.positions import plies_in_position
from tutor.rules.refusals import refuse_touch
from tutor.text import Words

NOT_IN_A_GAME = AIDS - {Command.HINT, Command.UNDO} | {Command.REPLAY}
"""The commands that a table has no use for."""


class Table:
    """The position in view may be an earlier one. Without ``special_moves`` there is no castling or en passant."""

    def __init__(self, start: chess.Board, *, special_moves: bool = True) -> None:
        self.special_moves = special_moves
        self.start = start.copy(stack=False)
        self.board = self.start.copy()
        self.shown = 0
        self._written: list[str] = []
        self._captured: list[chess.Piece | None] = []

    @property
    def in_view(self) -> chess.Board:
        board = self.board.copy()
        while len(board.move_stack) > self.shown:
            board.pop()
        return board

    @property
    def is_browsing(self) -> bool:
        return self.shown < len(self.board.move_stack)

    def browse(self, shown: int) -> None:
        self.shown = max(0, min(shown, len(self.board.move_stack)))

    def push(self, move: chess.Move) -> None:
        board = self.board
        self._written.append(board.san(move))
        self._captured.append(board.piece_at(victim_square(board, move)))
        board.push(move)
        if not self.special_moves:
            board.ep_square = None
        self.shown = len(board.move_stack)

    def cut(self, length: int) -> None:
        """Takes back every move after the first ``length``."""
        self.browse(length)
        self.board = self.in_view
        del self._written[self.shown :], self._captured[self.shown :]

    def scene(self) -> Scene:
        board = self.in_view
        return still(board, state_marks(board))

    def view(self, scenes: tuple[Scene, ...], prompt: Words, feedback: Feedback | None, *, movable: bool) -> View:
        captured = tuple(piece for piece in self._captured[: self.shown] if piece is not None)
        repeated = tuple(plies_in_position(self.board)) if self.board.is_repetition(3) else ()
        score = Score(tuple(self._written), self.start.ply(), self.shown, captured, repeated)
        view = View(scenes or (self.scene(),), prompt, feedback=feedback, score=score if score.moves else None)
        if not movable:
            return view
        board = self.in_view
        movers = frozenset(chess.SquareSet(board.occupied_co[board.turn]))
        return view._replace(mode=Mode.MOVE, movers=movers, legal=tuple(board.legal_moves), dots=True)

    def touched(self, square: chess.Square) -> tuple[list[Scene], Feedback | None]:
        """Says why the piece on ``square`` cannot be picked up, if it cannot."""
        refusal = refuse_touch(self.in_view, square)
        if refusal is None:
            return [], None
        feedback = Feedback(Tone.NOTE, TAKE_NOTE, (brief_touch(self.in_view, square),))
        return [still(self.in_view, refusal.marks)], feedback
