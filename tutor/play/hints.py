"""Hints in a game: the idea, then the piece, then the move. They name no square."""

from contextlib import suppress
from typing import NamedTuple

import chess

from tutor.course.solver import material
from tutor.course.solver.budget import Budget, LimitReachedError
from tutor.course.solver.material import MATE
from tutor.course.tasks.base import Hint
from tutor.play import coach, gifts, opponent, runners
from tutor.play.minigames import MiniGame
from tutor.play.opponent.bare_king import faces_bare_king
from tutor.rules.marks import Shape, each, path
from tutor.rules.pieces import own_rank
from tutor.rules.positions import after
from tutor.text import kind, msg, noun

_SECOND_THOUGHTS = 4
_NODES = 4_000
_SAVE_THE_KING = Hint(msg("Your king is attacked: find a way to save him."))
_PUSH = Hint(msg("Bring a pawn closer to the far side."))
_IMPROVE = Hint(msg("Look for a better square for one of your pieces."))


class Advice(NamedTuple):
    move: chess.Move | None
    """None if the coach would object to each move that came to mind. Then there is only a general idea."""
    rungs: tuple[Hint, ...]


def advise(board: chess.Board, mini: MiniGame | None) -> Advice:
    """The side to move must have a move. The same game always gets the same advice."""
    move = _sound_move(board, mini)
    if move is None:
        return Advice(None, (Hint(msg("Before you move, look at what the other side could do next.")),))
    piece = noun(board, move.from_square)
    idea = _idea(board, move) if mini is None else _mini_idea(board, move, mini)
    which = Hint(msg("Pick up {piece.your}: where could it go?", piece=piece), each(Shape.TOUCH, move.from_square))
    if move.promotion is None or mini is not None:
        text = msg("Move {piece.your} along the arrow.", piece=piece)
    else:
        text = msg("Follow the arrow, and choose {piece.a}.", piece=kind(move.promotion))
    return Advice(move, (idea, which, Hint(text, (path(move),))))


def _sound_move(board: chess.Board, mini: MiniGame | None) -> chess.Move | None:
    """The strongest level's choice, or what the coach would have preferred to it."""
    move = opponent.best_move(board, mini.winner if mini else None)
    for _ in range(_SECOND_THOUGHTS):
        if (objection := coach.objection(board, move, mini)) is None:
            return move
        move = objection.better
    return None


def _idea(board: chess.Board, move: chess.Move) -> Hint:
    piece = board.piece_type_at(move.from_square)
    if board.gives_checkmate(move):
        return Hint(msg("You can give checkmate: look at your checks."))
    if board.is_check():
        return _SAVE_THE_KING
    if gifts.is_good_capture(board, move):
        return Hint(msg("There is a good capture: can you find it?"))
    if move.promotion is not None:
        return Hint(msg("One of your pawns can be promoted."))
    if danger := _danger(board, move):
        return danger
    if board.is_capture(move):
        return Hint(msg("See what you can capture."))
    if board.is_castling(move):
        return Hint(msg("This is a good time to castle."))
    if board.gives_check(move):
        return Hint(msg("Look for a check."))
    if piece == chess.PAWN:
        is_central = chess.BB_SQUARES[move.to_square] & chess.BB_CENTER and not faces_bare_king(board)
        return Hint(msg("Put a pawn in the centre.")) if is_central else _PUSH
    if faces_bare_king(board) and board.occupied == board.kings | board.pawns:
        return Hint(msg("Use your king to help a pawn reach the far side."))
    if faces_bare_king(board):
        return Hint(msg("The other king is alone: close him in, with your own king's help."))
    if piece in (chess.KNIGHT, chess.BISHOP) and own_rank(board.turn, move.from_square) == 1:
        return Hint(msg("Bring another piece into play."))
    return _IMPROVE


def _danger(board: chess.Board, move: chess.Move) -> Hint | None:
    """The threat that ``move`` meets."""
    with suppress(LimitReachedError):
        gain, line = material.threat(board, budget := Budget(_NODES))
        if gain < gifts.SERIOUS or material.after_move(board, move, budget).gain <= -gain:
            return None
        if gain >= MATE:
            king = chess.SquareSet(board.kings & board.occupied_co[board.turn])
            return Hint(msg("The other side threatens checkmate: protect your king."), each(Shape.CIRCLE, *king))
        if board.piece_type_at(square := line[0].to_square) not in (None, chess.PAWN):
            text = msg("{piece.Your} is in danger: what can you do?", piece=noun(board, square))
            return Hint(text, each(Shape.CIRCLE, square))
    return None


def _mini_idea(board: chess.Board, move: chess.Move, mini: MiniGame) -> Hint:
    played = after(board, move)
    if mini.winner(played) == board.turn:
        return Hint(msg("You can win with your next move!"))
    if board.is_check():
        return _SAVE_THE_KING
    if (run := runners.threatened_run(board, mini)) and runners.stops(board, move, mini):
        return Hint(msg("Do not let that pawn win."), each(Shape.CIRCLE, run.from_square))
    if board.is_capture(move):
        return Hint(msg("See what you can capture."))
    if board.piece_type_at(move.from_square) == chess.PAWN:
        return _PUSH
    if played.attacks_mask(move.to_square) & played.pawns & played.occupied_co[played.turn]:
        return Hint(msg("Find a square from which you attack a pawn."))
    return _IMPROVE
