"""Goals of one special move: castle, en-passant and promote."""

import chess

from tutor.course.attempt import Miss
from tutor.course.goals.base import Outcome, Ruling, missed
from tutor.course.goals.weighing import OneMoveGoal
from tutor.course.lesson import Step
from tutor.rules.describe import describe_move
from tutor.rules.marks import Shape, each
from tutor.rules.pieces import own_rank, victim_square
from tutor.text import Text, kind, msg


class Castle(OneMoveGoal):
    name = "castle"
    asks_legality = True
    short: bool | None = None

    def prompt(self, step: Step) -> Text:
        return {
            None: msg("Put your king in safety by **castling**."),
            True: msg("Castle **short**."),
            False: msg("Castle **long**."),
        }[self.short]

    def idea(self, step: Step) -> Text:
        return msg("Move the king two squares towards a rook, where that is allowed.")

    def rule(self, step: Step, move: chess.Move) -> Ruling:
        board = step.board
        if board.is_castling(move):
            if self.short in (None, board.is_kingside_castling(move)):
                return Ruling(Outcome.MET, (describe_move(board, move),))
            if self.short:
                text = msg("That is long castling: short castling goes towards the nearer rook.")
            else:
                text = msg("That is short castling: long castling goes towards the farther rook.")
            return missed(Miss.OTHER_SIDE, text)
        match board.piece_type_at(move.from_square):
            case chess.KING:
                text = msg("That is an ordinary king move: to castle, he goes two squares.")
            case chess.ROOK:
                text = msg("That is an ordinary rook move: to castle, move the king first.")
            case _:
                text = msg("That is legal, but castling starts with the king.")
        return missed(Miss.NOT_CASTLING, text, marks=each(Shape.CIRCLE, *board.pieces(chess.KING, board.turn)))


class EnPassant(OneMoveGoal):
    name = "en-passant"
    asks_legality = True

    def prompt(self, step: Step) -> Text:
        return msg("Capture **en passant**.")

    def idea(self, step: Step) -> Text:
        return msg("Move your pawn to the square that the enemy pawn has just skipped.")

    def rule(self, step: Step, move: chess.Move) -> Ruling:
        board = step.board
        if board.is_en_passant(move):
            return Ruling(Outcome.MET, (describe_move(board, move),))
        victims = [victim_square(board, capture) for capture in board.generate_legal_ep()][:1]
        opening = msg("That is an ordinary capture.") if board.is_capture(move) else msg("That move captures nothing.")
        text = msg("The marked pawn can be taken en passant now, or never.")
        return missed(Miss.NOT_EN_PASSANT, text, opening, marks=each(Shape.CIRCLE, *victims))


class Promote(OneMoveGoal):
    name = "promote"
    asks_legality = True
    to: chess.PieceType | None = None

    def prompt(self, step: Step) -> Text:
        if self.to is None:
            return msg("**Promote** a pawn.")
        return msg("**Promote** a pawn to {piece.name}.", piece=kind(self.to))

    def idea(self, step: Step) -> Text:
        return msg("Take a pawn to the last rank, by a step or by a capture.")

    def rule(self, step: Step, move: chess.Move) -> Ruling:
        board = step.board
        if move.promotion is None:
            last = (square for square in chess.SQUARES if own_rank(board.turn, square) == 8)
            text = msg("To be promoted, a pawn has to reach the last rank.")
            return missed(Miss.NOT_PROMOTION, text, marks=each(Shape.LIT, *last))
        if self.to is not None and move.promotion != self.to:
            text = msg(
                "You may choose {chosen.a}, but this exercise asks for {wanted.a}.",
                chosen=kind(move.promotion),
                wanted=kind(self.to),
            )
            return missed(Miss.OTHER_PIECE, text, marks=each(Shape.CIRCLE, move.to_square))
        return Ruling(Outcome.MET, (describe_move(board, move),))
