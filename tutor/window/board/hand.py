"""Turns presses and drags on the board into intents. Click-click and drag end in the same call."""

import math

from tutor.app.boards import Board
from tutor.app.intents import BoardIntent, MovePiece, PlacePiece, TouchSquare
from tutor.window.board.geometry import Spot

# A press that strays less than this many squares is a click, even across the edge of a square.
_SHAKE = 0.3


class Hand:
    """What the learner has picked up. A new position gets a new hand."""

    def __init__(self, board: Board, tray_piece: str | None = None, had: str | None = None) -> None:
        """``had`` is what the hand before this one held."""
        self._board, self.grips = board, board.grips
        # The only piece that can move is picked already, so that its squares are lit.
        self._only = min(self.grips) if len(self.grips) == 1 and board.dots else None
        self.keeps = had in self.grips and any(it.refused and it.refused[0] == had for it in board.shots)
        """Whether it still has a piece whose move was refused. The next tap may be on a square, or on it again."""
        self.selected = had if self.keeps else self._only
        self.tray_piece = tray_piece if tray_piece in board.tray else next(iter(board.tray), None)
        self.held: Spot | None = None
        """Where the picked piece is while it is dragged."""
        self.promotion: MovePiece | None = None
        """A move that waits for its new piece to be chosen."""
        self._pressed: Spot | None = None
        self._drops_it = False

    @property
    def targets(self) -> tuple[str, ...]:
        return self.grips[self.selected].targets if self.selected and self._board.dots and not self.promotion else ()

    @property
    def offered(self) -> dict[str, str]:
        """The promotion picker: the pieces to choose from, by the squares on which they are shown."""
        return self.grips[self.promotion.origin].promotions[self.promotion.target] if self.promotion else {}

    def press(self, square: str | None, spot: Spot) -> BoardIntent | None:
        if square is None and self.keeps and self.promotion is None:
            return None
        if self.promotion is not None or square is None:
            move, piece = self.promotion, self.offered.get(square or "")
            self.let_go()
            return move._replace(promotion=piece) if move and piece else None
        if self._board.mode == "put" and self.tray_piece is not None:
            return PlacePiece(self.tray_piece, square)
        if self.selected is not None and (square not in self.grips or square in self.grips[self.selected].rooks):
            return self._attempt(self.selected, square)
        if square not in self.grips:
            return TouchSquare(square)
        self._drops_it, self.keeps = square == self.selected and not self.keeps, False
        self.selected, self._pressed = square, spot
        return None

    def take(self, piece: str, spot: Spot | None) -> None:
        """Picks a piece from the tray, at the spot where a drag may start."""
        self.tray_piece, self._pressed = piece, spot

    def drag(self, spot: Spot) -> bool:
        if self._pressed is not None and (self.held is not None or math.dist(spot, self._pressed) > _SHAKE):
            self.held = spot
        return self.held is not None

    def release(self, square: str | None) -> BoardIntent | None:
        held, pressed, self.held, self._pressed = self.held, self._pressed, None, None
        if held is None and pressed is not None and self._drops_it:
            self.selected = self._only
        if held is None or square is None or square == self.selected:
            return None
        if self.selected is not None:
            return self._attempt(self.selected, square)
        return None if self.tray_piece is None else PlacePiece(self.tray_piece, square)

    def let_go(self) -> bool:
        """Puts everything down, and says whether there was anything."""
        had = self.promotion is not None or self.selected != self._only or self.held is not None
        self.selected, self.promotion, self.held, self._pressed = self._only, None, None, None
        self.keeps = False
        return had

    def _attempt(self, origin: str, target: str) -> MovePiece | None:
        if target in self.grips[origin].promotions:
            self.promotion = MovePiece(origin, target)
            return None
        return MovePiece(origin, target)
