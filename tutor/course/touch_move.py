"""The touch-move rule, for a step in which the learner has already touched a piece."""

import chess

from tutor.rules.pieces import victim_square
from tutor.text import Text, msg, noun


def obligations(board: chess.Board, touched: chess.Square) -> list[chess.Move]:
    """The moves of the touched piece, or the captures of it if it is the enemy's. With none, the player is free."""
    return [move for move in board.generate_legal_moves() if touched in (move.from_square, victim_square(board, move))]


def why_bound(board: chess.Board, touched: chess.Square) -> Text:
    piece = noun(board, touched)
    if piece.piece.color == board.turn:
        return msg("You touched {piece.your}, so that is the piece to move.", piece=piece)
    return msg("You touched {piece.coloured}, so that is the piece to capture.", piece=piece)
