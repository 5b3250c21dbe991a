"""The goal of writing a move down, one part at a time."""

import re
from collections.abc import Iterator

import chess

from tutor.course.lesson import Goal, Step
from tutor.rules.letters import ENGLISH
from tutor.text import Notation, Text, kind, msg, noun

PARTS = re.compile(r"O-O-O|O-O|[a-h][1-8]|=.|.")
_TILES = 8


class Write(Goal):
    """The move to write is the last one played."""

    name = "write"

    def prompt(self, step: Step) -> Text:
        return msg("**Write** the move that was just played.")

    def idea(self, step: Step) -> Text:
        return msg("Write the piece's letter (a pawn has none), any x, and the square.")

    def flaws(self, step: Step) -> Iterator[Text]:
        if not any(step.board.move_stack):
            yield msg("There is no move to write. Give it in “after”.")

    def parts(self, step: Step) -> list[str]:
        """The move in English notation, cut into its parts."""
        board, move = _last_move(step)
        return PARTS.findall(board.san(move))

    def tiles(self, step: Step) -> list[str]:
        """The right parts among likely wrong ones, in the order in which parts are written."""
        board, move = _last_move(step)
        right, origin = self.parts(step), chess.square_name(move.from_square)
        if board.is_castling(move):
            wrong = ["O-O", "O-O-O", "K", "R", chess.square_name(move.to_square), "x", "+", "#"]
        else:
            letters = ["=Q", "=N"] if move.promotion else []
            mirrored = chess.square_name(chess.square_flip_horizontal(move.to_square))
            wrong = [origin, "x", "+", *letters, "N", "K", "R", "#", mirrored, "B", "Q"]
        tiles = list(dict.fromkeys([*right, *wrong]))[:_TILES]
        return sorted(tiles, key=lambda tile: (_rank(tile), tile))

    def explain(self, step: Step, index: int) -> Text:
        """What the part at that place says."""
        board, move = _last_move(step)
        part, piece = self.parts(step)[index], noun(board, move.from_square)
        if part.startswith("O"):
            return msg("Short castling is written O-O, and long castling O-O-O.")
        if part in ENGLISH:
            return msg(
                "First comes the letter of the piece: {letter} for {piece.the}.", letter=Notation(part), piece=piece
            )
        if part.startswith("="):
            promoted = kind(move.promotion or chess.QUEEN)
            return msg("Next comes the new piece: {sign} for {piece.a}.", sign=Notation(part), piece=promoted)
        if part in ("x", "+", "#"):
            return {
                "x": msg("This move captures, so an x comes before the square."),
                "+": msg("This move gives check, so it ends with +."),
                "#": msg("This move gives checkmate, so it ends with #."),
            }[part]
        is_pawn = piece.piece.piece_type == chess.PAWN
        if part == chess.square_name(move.to_square):
            if index == 0:
                return msg("A pawn has no letter, so start with the square where it lands.")
            return msg("Next comes the square where the piece lands.")
        if is_pawn:
            return msg("When a pawn captures, start with the file that it left.")
        return msg("Two such pieces could go there, so next comes where this one started.")


def _last_move(step: Step) -> tuple[chess.Board, chess.Move]:
    board = step.board.copy()
    move = board.pop()
    while not move:  # A pass.
        move = board.pop()
    return board, move


def _rank(tile: str) -> int:
    patterns = (r"O.*|[A-Z]", r"[a-h1-8]", "x", r"[a-h][1-8]", r"=.", r"\+", "#")
    return next(rank for rank, pattern in enumerate(patterns) if re.fullmatch(pattern, tile))
