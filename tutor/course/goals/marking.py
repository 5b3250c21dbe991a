"""Goals met by tapping squares."""

import re
from abc import abstractmethod
from collections.abc import Iterator
from typing import NamedTuple

import chess

from tutor.course.attempt import Miss, Mistake
from tutor.course.lesson import LATER, Goal, Step, is_special
from tutor.course.rebuffs import rebuff
from tutor.rules.castling import one_spelling
from tutor.rules.ideas.table import Idea
from tutor.rules.marks import Mark, Shape, each
from tutor.rules.pawns import reaches_last_rank
from tutor.rules.pieces import HOW_IT_MOVES, in_the_way, open_board_reach
from tutor.rules.positions import passed
from tutor.text import Prose, Text, msg, nmsg, noun, squares


class Objection(NamedTuple):
    """Why a square is not one of those asked for."""

    sentences: tuple[Text, ...]
    marks: tuple[Mark, ...]
    mistake: Mistake = Mistake(Miss.WRONG_SQUARE)
    idea: Idea | None = None


class Marking(Goal):
    name = "mark"

    @abstractmethod
    def wanted(self, step: Step) -> frozenset[chess.Square]: ...

    @abstractmethod
    def objection(self, step: Step, square: chess.Square) -> Objection: ...

    def subject(self) -> chess.Square | None:
        """The square that the task is about. Tapping it is no mistake."""
        return None

    def is_about_names(self, step: Step) -> bool:
        """Whether the task is to find squares by name. Else the learner may not know that they have any."""
        return False

    def meant(self, step: Step, square: chess.Square) -> chess.Square:
        """The square that a tap stands for."""
        return square

    def flaws(self, step: Step) -> Iterator[Text]:
        if not self.wanted(step):
            yield msg("There is no square to tap, so the goal is already met. Change the position.")


class MarkSquares(Marking):
    squares: frozenset[chess.Square]

    def prompt(self, step: Step) -> Text:
        named = squares(*sorted(self.squares))
        return nmsg("Tap the square {squares}.", "Tap the squares {squares}.", len(self.squares), squares=named)

    def idea(self, step: Step) -> Text:
        if self.is_about_names(step):
            return msg("The letters and numbers at the edge of the board help you find a square.")
        return msg("Read the task again, and look at the whole board.")

    def wanted(self, step: Step) -> frozenset[chess.Square]:
        return self.squares

    def objection(self, step: Step, square: chess.Square) -> Objection:
        if self.is_about_names(step):
            file, rank = chess.file_name(chess.square_file(square)), chess.square_rank(square) + 1
            text = msg(
                "That square is {square}: file {file}, rank {rank}.", square=squares(square), file=file, rank=rank
            )
        elif step.board.piece_at(square) is not None:
            text = msg(
                "That piece is {piece.coloured}, and it is not part of the answer.", piece=noun(step.board, square)
            )
        else:
            text = msg("That square is not part of the answer.")
        return Objection((text,), each(Shape.CROSS, square))

    def is_about_names(self, step: Step) -> bool:
        is_line = chess.SquareSet(self.squares).mask in (*chess.BB_FILES, *chess.BB_RANKS)
        return is_line or not isinstance(step.say, Prose) or re.search(r"\b[a-h][1-8]\b", step.say.words) is not None


class MarkMoves(Marking):
    origin: chess.Square

    def subject(self) -> chess.Square:
        return self.origin

    def prompt(self, step: Step) -> Text:
        piece = noun(step.board, self.origin)
        if [it.piece_type for it in step.board.piece_map().values()].count(piece.piece.piece_type) == 1:
            return msg("Tap **every square** to which {piece.the} can move.", piece=piece)
        return msg("Tap **every square** to which {piece.the} on the lit square can move.", piece=piece)

    def idea(self, step: Step) -> Text:
        """How the piece moves, unless a king's safety or a special move decides the answer."""
        board, piece = self.position(step), noun(step.board, self.origin)
        moves = list(board.generate_pseudo_legal_moves(chess.BB_SQUARES[self.origin]))
        all_safe = all(map(board.is_legal, moves))
        special = [move for move in moves if step.special_moves and board.is_legal(move)]
        if any(map(board.is_castling, special)):
            return msg("Look for the safe squares, and remember that castling is a king move too.")
        if not all_safe and piece.piece.piece_type == chess.KING:
            return msg("See which squares next to the king no enemy piece attacks.")
        if not all_safe and board.is_check():
            return msg("The king is in check, so only capturing the attacker or blocking counts.")
        if not all_safe:
            return msg("{piece.The} shields the king, so only moves that leave him safe count.", piece=piece)
        if any(map(board.is_en_passant, special)):
            return msg("A pawn steps ahead and captures diagonally, en passant too.")
        return HOW_IT_MOVES[piece.piece.piece_type]

    def flaws(self, step: Step) -> Iterator[Text]:
        if step.board.piece_at(self.origin) is None:
            yield msg(
                "There is no piece on {square}. Put one there, or name another square.", square=squares(self.origin)
            )
        else:
            yield from super().flaws(step)

    def wanted(self, step: Step) -> frozenset[chess.Square]:
        board = self.position(step)
        moves = board.generate_legal_moves(chess.BB_SQUARES[self.origin], ~board.kings & chess.BB_ALL)
        return frozenset(move.to_square for move in moves if step.special_moves or not is_special(board, move))

    def meant(self, step: Step, square: chess.Square) -> chess.Square:
        move = chess.Move(self.origin, square)
        return one_spelling(self.position(step), move).to_square if step.special_moves else square

    def objection(self, step: Step, square: chess.Square) -> Objection:
        board, move = self.position(step), chess.Move(self.origin, square)
        if reaches_last_rank(board, move):
            move.promotion = chess.QUEEN
        refused = rebuff(board, move, special_moves=step.special_moves)
        if refused is None:
            return Objection((LATER,), each(Shape.CROSS, square))
        # Dots would give the other squares away.
        marks = tuple(mark for mark in refused.marks if mark.shape is not Shape.DOT)
        return Objection(refused.sentences, marks, refused.mistake, refused.idea)

    def position(self, step: Step) -> chess.Board:
        """With the piece's side to move."""
        return step.board if step.board.color_at(self.origin) == step.board.turn else passed(step.board)


class MarkAttackers(Marking):
    """The attackers of a piece are its enemies. Those of an empty square are the learner's enemies."""

    target: chess.Square

    def subject(self) -> chess.Square:
        return self.target

    def prompt(self, step: Step) -> Text:
        if self._side(step) == chess.WHITE:
            return msg("Tap **every white piece** that attacks the lit square.")
        return msg("Tap **every black piece** that attacks the lit square.")

    def idea(self, step: Step) -> Text:
        """The hint speaks of reach, since a pinned piece or a king may attack a square where it cannot capture."""
        return msg("Take the pieces one by one: whose way of capturing reaches that square?")

    def wanted(self, step: Step) -> frozenset[chess.Square]:
        return frozenset(step.board.attackers(self._side(step), self.target))

    def objection(self, step: Step, square: chess.Square) -> Objection:
        board, marks = step.board, each(Shape.CROSS, square)
        if board.piece_at(square) is None:
            return Objection((msg("That square is empty, so tap a piece."),), marks)
        piece = noun(board, square)
        if piece.piece.color != self._side(step):
            text = msg("That piece is on the defending side, so look at the other colour.")
        elif self.target in open_board_reach(piece.piece, square):
            blocker = in_the_way(board, square, self.target)[0]
            if board.piece_type_at(blocker) == piece.piece.piece_type:
                text = msg("{piece.The} does not reach that far: another piece is in the way.", piece=piece)
            else:
                text = msg(
                    "{piece.The} does not reach that far: {blocker.the} is in the way.",
                    piece=piece,
                    blocker=noun(board, blocker),
                )
            marks += each(Shape.RING, blocker)
        else:
            text = msg("{piece.The} attacks only the squares with a dot.", piece=piece)
            marks += each(Shape.DOT, *board.attacks(square))
        return Objection((text,), marks)

    def _side(self, step: Step) -> chess.Color:
        owner = step.board.color_at(self.target)
        return not (step.learner if owner is None else owner)
