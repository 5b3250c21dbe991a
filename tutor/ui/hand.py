"""Turns presses and drags on the board into answers. Click-click and drag end in the same call."""

import math

import chess

from tutor.course.activity import Answer, Mode, Put, Tap, Try, View
from tutor.rules.castling import is_attempt
from tutor.rules.pieces import PROMOTIONS, forward
from tutor.ui.geometry import Spot

# A press that strays less than this many squares is a click, even across the edge of a square.
_SHAKE = 0.3


class Hand:
    """What the learner has picked up. A new view gets a new hand."""

    def __init__(self, view: View, tray_piece: chess.Piece | None = None) -> None:
        self._view = view
        self._pieces = view.scenes[-1].pieces if view.scenes else {}
        # The only piece that can move is picked already, so that its squares are lit.
        self._only = min(view.movers) if len(view.movers) == 1 and view.dots else None
        self.selected = self._only
        self.tray_piece = tray_piece if tray_piece in view.tray else next(iter(view.tray), None)
        self.held: Spot | None = None
        """Where the picked piece is while it is dragged."""
        self.promotion: chess.Move | None = None
        """A move that waits for its new piece to be chosen."""
        self._pressed: Spot | None = None
        self._drops_it = False

    @property
    def targets(self) -> set[chess.Square]:
        moves = self._view.legal if self._view.dots and self.promotion is None else ()
        return {move.to_square for move in moves if move.from_square == self.selected}

    @property
    def offered(self) -> dict[chess.Square, chess.Piece]:
        """The promotion picker: the pieces to choose from, down the file from the promotion square."""
        if self.promotion is None:
            return {}
        color, square = self._pieces[self.promotion.from_square].color, self.promotion.to_square
        return {square - index * forward(color): chess.Piece(kind, color) for index, kind in enumerate(PROMOTIONS)}

    def press(self, square: chess.Square | None, spot: Spot) -> Answer | None:
        if self.promotion is not None:
            move, piece = self.promotion, None if square is None else self.offered.get(square)
            self.let_go()
            return None if piece is None else Try(chess.Move(move.from_square, move.to_square, piece.piece_type))
        asks = self._view.choices and self._view.feedback is None
        if square is None or (self._view.mode is Mode.WATCH and not asks):
            self.let_go()
            return None
        if self._view.mode is Mode.PUT and self.tray_piece is not None:
            return Put(self.tray_piece, square)
        if self.selected is not None and (square not in self._view.movers or self._castles(self.selected, square)):
            return self._attempt(self.selected, square)
        if square not in self._view.movers:
            return Tap(square)
        self._drops_it, self.selected, self._pressed = square == self.selected, square, spot
        return None

    def take(self, piece: chess.Piece, spot: Spot | None) -> None:
        """Picks a piece from the tray, at the spot where a drag may start."""
        self.tray_piece, self._pressed = piece, spot

    def drag(self, spot: Spot) -> bool:
        if self._pressed is not None and (self.held is not None or math.dist(spot, self._pressed) > _SHAKE):
            self.held = spot
        return self.held is not None

    def release(self, square: chess.Square | None) -> Answer | None:
        held, pressed, self.held, self._pressed = self.held, self._pressed, None, None
        if held is None and pressed is not None and self._drops_it:
            self.selected = self._only
        if held is None or square is None or square == self.selected:
            return None
        if self.selected is not None:
            return self._attempt(self.selected, square)
        return None if self.tray_piece is None else Put(self.tray_piece, square)

    def let_go(self) -> bool:
        """Puts everything down, and says whether there was anything."""
        had = self.promotion is not None or self.selected != self._only or self.held is not None
        self.selected, self.promotion, self.held, self._pressed = self._only, None, None, None
        return had

    def _castles(self, origin: chess.Square, target: chess.Square) -> bool:
        board = chess.Board.empty()
        board.set_piece_map(self._pieces)
        board.turn = self._pieces[origin].color
        onto_rook = self._pieces[target].piece_type == chess.ROOK
        return onto_rook and is_attempt(board, chess.Move(origin, target))

    def _attempt(self, origin: chess.Square, target: chess.Square) -> Answer | None:
        if chess.Move(origin, target, chess.QUEEN) in self._view.legal:
            self.promotion = chess.Move(origin, target)
            return None
        return Try(chess.Move(origin, target))
