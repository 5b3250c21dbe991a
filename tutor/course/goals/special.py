"""Goals of one special move: castle, en-passant and promote."""

import chess

from tutor.course.attempt import Miss
from tutor.course.goals.base import Outcome, Ruling, missed
from tutor.course.goals.weighing import OneMoveGoal
from tutor.course.lesson import Step
from tutor.rules.describe import describe_move
from tutor.rules.marks import Shape, each
from tutor.rules.pieces import own_rank, victim_square
from tutor.text import Text, kind, msg, squares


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
        return msg("Move the king two squares towards a rook, on a side where the rules allow it.")

    def rule(self, step: Step, move: chess.Move) -> Ruling:
        board = step.board
        if board.is_castling(move):
            if self.short in (None, board.is_kingside_castling(move)):
                return Ruling(Outcome.MET, (describe_move(board, move),))
            if self.short:
                text = msg("That is long castling. Short castling goes towards the nearer rook.")
            else:
                text = msg("That is short castling. Long castling goes towards the farther rook.")
            return missed(Miss.OTHER_SIDE, text)
        match board.piece_type_at(move.from_square):
            case chess.KING:
                text = msg("That is an ordinary king move, and he could never castle after it. Move him two squares.")
            case chess.ROOK:
                text = msg("That is an ordinary rook move. To castle, move the king first, and the rook follows.")
            case _:
                text = msg("That is legal, but it is not castling. Castling starts with the king.")
        return missed(Miss.NOT_CASTLING, text, marks=each(Shape.CIRCLE, move.to_square))


class EnPassant(OneMoveGoal):
    name = "en-passant"
    asks_legality = True

    def prompt(self, step: Step) -> Text:
        return msg("Capture **en passant**.")

    def idea(self, step: Step) -> Text:
        return msg("Which pawn has just gone two squares? Move your pawn to the square that it skipped.")

    def rule(self, step: Step, move: chess.Move) -> Ruling:
        board = step.board
        if board.is_en_passant(move):
            return Ruling(Outcome.MET, (describe_move(board, move),))
        victims = [victim_square(board, capture) for capture in board.generate_legal_ep()][:1]
        opening = msg("That is an ordinary capture.") if board.is_capture(move) else msg("That move captures nothing.")
        text = msg(
            "The pawn on {square} can be taken en passant now, or never.",
            square=squares(*victims),
        )
        return missed(Miss.NOT_EN_PASSANT, opening, text, marks=each(Shape.CIRCLE, *victims))


class Promote(OneMoveGoal):
    name = "promote"
    asks_legality = True
    to: chess.PieceType | None = None

    def prompt(self, step: Step) -> Text:
        if self.to is None:
            return msg("**Promote** a pawn.")
        return msg("**Promote** a pawn to {piece.name}.", piece=kind(self.to))

    def idea(self, step: Step) -> Text:
        return msg("Take a pawn to the last rank, by a step or by a capture, and choose its new piece.")

    def rule(self, step: Step, move: chess.Move) -> Ruling:
        board = step.board
        if move.promotion is None:
            rank = 8 if board.turn == chess.WHITE else 1
            last = (square for square in chess.SQUARES if own_rank(board.turn, square) == 8)
            text = msg("Nothing is promoted by that move. A pawn has to reach rank {rank}.", rank=rank)
            return missed(Miss.NOT_PROMOTION, text, marks=each(Shape.LIT, *last))
        if self.to is not None and move.promotion != self.to:
            text = msg(
                "You may choose {chosen.a}, but this exercise asks for {wanted.a}.",
                chosen=kind(move.promotion),
                wanted=kind(self.to),
            )
            return missed(Miss.OTHER_PIECE, text, marks=each(Shape.CIRCLE, move.to_square))
        return Ruling(Outcome.MET, (describe_move(board, move),))
