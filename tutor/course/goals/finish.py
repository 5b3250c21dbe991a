"""Mating a lone king with king and queen, or king and rook, however many moves it takes."""

from collections.abc import Iterator

import chess

from tutor.course.attempt import Miss
from tutor.course.goals.base import MoveGoal, Outcome, Ruling, TaskState, mated, missed, stalemated
from tutor.course.lesson import Step
from tutor.course.solver.endgames import distance_to_mate, longest_defence, mating_piece, room_of
from tutor.rules.describe import describe_move
from tutor.rules.marks import path
from tutor.rules.no_mate import why_insufficient
from tutor.rules.positions import after
from tutor.text import Text, msg, noun


class Finish(MoveGoal):
    """Only mate ends it: a move that draws is taken back, and repetitions and the fifty moves are not counted."""

    name = "finish"
    counts_moves = True
    # Par is perfect play, and the methods that people learn take a few moves more.
    leniency = 4

    def prompt(self, step: Step) -> Text:
        return msg("Drive the lone king to the edge, and give **checkmate**.")

    def idea(self, step: Step) -> Text:
        if step.board.queens:
            return msg("Follow the king a knight's move away with your queen, then bring your king.")
        return msg("Shrink the box with your rook, and check when the kings face each other.")

    def flaws(self, step: Step) -> Iterator[Text]:
        piece = mating_piece(step.board)
        if piece is None:
            yield msg(
                "The goal finish needs a king and one queen or one rook against a lone king. Change the pieces, or use "
                "the goal mate."
            )
        elif piece.color != step.learner:
            yield msg("The learner has the lone king, which can never give mate. Swap the pieces, or change “turn”.")
        elif step.piece is not None:
            yield msg("In the goal finish, both of the learner's pieces must be free to move. Remove “piece”.")

    def distance(self, step: Step, state: TaskState) -> int | None:
        return min(_wins(step, state.board).values(), default=None)

    def best(self, step: Step, state: TaskState) -> Iterator[chess.Move]:
        """The fastest moves. Those that leave the lone king least room come first, since a hint shows the first."""
        wins = _wins(step, state.board)
        fewest = min(wins.values(), default=None)
        fastest = (move for move, distance in wins.items() if distance == fewest)
        lone = chess.msb(state.board.occupied_co[not step.learner])
        return iter(sorted(fastest, key=lambda move: room_of(after(state.board, move), lone)))

    def judge(self, step: Step, state: TaskState, move: chess.Move) -> Ruling:
        board = after(state.board, move)
        if ruling := mated(board) or stalemated(board):
            return ruling
        reply = longest_defence(board)
        if not board.is_capture(reply):
            return Ruling(Outcome.ONWARD, replies=(reply,))
        ruling = missed(
            Miss.LOSES_MATERIAL,
            msg("Your king does not defend {piece.your}.", piece=noun(board, reply.to_square)),
            describe_move(board, reply),
            why_insufficient(after(board, reply)),
            replies=(reply,),
            marks=(path(reply),),
        )
        return ruling._replace(title=msg("Only kings: that is a draw"))


def _wins(step: Step, board: chess.Board) -> dict[chess.Move, int]:
    """The moves that keep the win, each with the moves to mate, itself included."""
    distances = {move: distance_to_mate(after(board, move)) for move in step.moves(board)}
    return {move: distance + 1 for move, distance in distances.items() if distance is not None}
