"""What a still diagram cannot show: the moves that led to it, who may castle, and the count of quiet moves."""

from collections.abc import Iterable, Iterator

import chess

from tutor.course.goals.claiming import ClaimDraw
from tutor.course.goals.marking import MarkMoves
from tutor.course.goals.questions import Legal, Question
from tutor.course.goals.solo import SoloGoal
from tutor.course.goals.special import Castle, EnPassant
from tutor.course.lesson import Step
from tutor.course.tallies import Display
from tutor.rules.draws import quiet_moves
from tutor.rules.positions import after, arrange
from tutor.text import Notation, Noun, Text, msg, nmsg, squares

DASHED = msg("The dashed arrow shows the last move.")
_LONG_QUIET = 20
"""From this many single moves, a position's clock is taken to be part of the exercise."""


def written(board: chess.Board, moves: Iterable[chess.Move]) -> Notation:
    """Moves with both of their squares, which someone who has not met notation can follow. Passes are left out."""
    board, parts = board.copy(stack=False), []
    for move in moves:
        if move:
            parts.append(board.lan(move).rstrip("+#"))
        board.push(move)
    return Notation(", ".join(parts))


def last_move(board: chess.Board) -> chess.Move | None:
    """A FEN has no moves, but its en passant square tells the last one."""
    if not board.move_stack and board.ep_square is not None:
        ahead = 8 if board.turn == chess.WHITE else -8
        return chess.Move(board.ep_square + ahead, board.ep_square - ahead)
    return next((move for move in reversed(board.move_stack) if move), None)


def facts(step: Step) -> Iterator[Text]:
    yield from _castling(step)
    yield from _history(step)
    if step.piece is not None and step.movers(step.board) != step.board.occupied_co[step.learner]:
        movers, piece = step.movers(step.board).bit_count(), Noun(chess.Piece(step.piece, step.learner))
        yield nmsg("Move only {piece.your}.", "Move only {piece.coloured_plural}.", movers, piece=piece)
    if isinstance(step.goal, SoloGoal) and step.board.occupied_co[not step.learner] and not step.goal.safe:
        yield msg("The other side does not move.")


def _is_counted(step: Step) -> bool:
    return step.display is Display.FIFTY_MOVES or step.board.root().halfmove_clock >= _LONG_QUIET


def needs_history(step: Step) -> bool:
    """Whether all the moves that led to it are told."""
    may_matter = isinstance(step.goal, Question | Castle | EnPassant | MarkMoves | ClaimDraw)
    return may_matter and sum(map(bool, step.board.move_stack)) > 1 and not _is_counted(step)


def _history(step: Step) -> Iterator[Text]:
    start, moves = step.board.root(), step.board.move_stack
    if _is_counted(step):
        # The count is of whole moves, so it is given at a moment when it has no half left over.
        if moves and start.halfmove_clock % 2:
            start, moves = after(start, moves[0]), moves[1:]
        yield msg("Moves by each side with no capture and no pawn move: **{count}**.", count=quiet_moves(start))
        if any(moves):
            yield msg("Then came: {moves}.", moves=written(start, moves))
    elif needs_history(step):
        yield msg("These moves led here: {moves}.", moves=written(start, moves))
    if last_move(step.board):
        yield DASHED


def _castling(step: Step) -> Iterator[Text]:
    start, goal = step.board.root(), step.goal
    king = step.board.king(step.learner)
    two_squares = (
        isinstance(goal, Legal)
        and goal.move.from_square == king
        and chess.square_distance(king, goal.move.to_square) > 1
    )
    if not step.special_moves or not (
        isinstance(goal, Castle) or two_squares or (king is not None and goal == MarkMoves(king))
    ):
        return
    at_home = arrange(start.piece_map().items(), start.turn).castling_rights & start.occupied_co[step.learner]
    for rook in chess.SquareSet(at_home & ~start.castling_rights):
        yield msg("Your king or your rook on {square} moved earlier in the game.", square=squares(rook))
    if rooks := chess.SquareSet(at_home & start.castling_rights):
        named = squares(*sorted(rooks | start.pieces(chess.KING, step.learner)))
        if needs_history(step) or rooks & ~step.board.clean_castling_rights():
            yield msg("At first, your pieces on {squares} had not moved.", squares=named)
        else:
            yield msg("Your pieces on {squares} have not moved.", squares=named)
