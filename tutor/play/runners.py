"""The pawn that is about to win a mini-game."""

import chess

from tutor.play.minigames import MiniGame
from tutor.rules.pieces import own_rank
from tutor.rules.positions import after, passed


def winning_run(board: chess.Board, mini: MiniGame) -> chess.Move | None:
    """A move with which a pawn of the side to move wins, at once or with its next, whatever the other side does."""
    board = board.copy(stack=False)
    if move := _winning_step(board, mini, board.pawns):
        return move
    near = chess.SquareSet(it for it in board.pieces(chess.PAWN, board.turn) if own_rank(board.turn, it) == 6)
    for move in board.generate_legal_moves(near.mask):
        played, pawn = after(board, move), chess.BB_SQUARES[move.to_square]
        answers = (after(played, it) for it in played.generate_legal_moves())
        if mini.winner(played) is None and all(
            mini.winner(it) is None and _winning_step(it, mini, pawn) for it in answers
        ):
            return move
    return None


def threatened_run(board: chess.Board, mini: MiniGame) -> chess.Move | None:
    """The other side's `winning_run`, if the side to move did nothing."""
    return None if board.is_check() else winning_run(passed(board), mini)


def stops(board: chess.Board, move: chess.Move, mini: MiniGame) -> bool:
    """Whether ``move`` ends the game or leaves the other side no `winning_run`."""
    played = after(board, move)
    played.ep_square = None
    return mini.winner(played) is not None or winning_run(played, mini) is None


def _winning_step(board: chess.Board, mini: MiniGame, pawns: chess.Bitboard) -> chess.Move | None:
    """By crossing the board, or by the last capture."""
    board.ep_square = None
    for move in board.generate_legal_moves(pawns & board.pawns):
        if move.promotion:
            return move
        if board.is_capture(move) and mini.winner(after(board, move)) == board.turn:
            return move
    return None
