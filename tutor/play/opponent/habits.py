"""The human side of the opponent: which captures it overlooks, and which moves it likes before it calculates."""

import random

import chess

from tutor.play.opponent.levels import Level
from tutor.play.opponent.scoring import is_middlegame
from tutor.rules.pieces import own_rank
from tutor.rules.positions import after

OPENING_MOVES = 8
BOOK_MOVES = 3
BOOK_WHIM = 45
"""Enough to vary the first moves, and too little to give a pawn for."""
MEMORY = 6
"""For how many of its moves it remembers where a piece came from."""

_FLANKS = chess.BB_FILE_A | chess.BB_FILE_B | chess.BB_FILE_F | chess.BB_FILE_G | chess.BB_FILE_H


class BlindSpots:
    """The captures overlooked while choosing one move. One that is missed in a line is missed in all of them."""

    def __init__(self, color: chess.Color, level: Level, chance: random.Random) -> None:
        self._rates = {color: level.misses_chances, not color: level.misses_threats}
        self._chance = chance
        self._luck: dict[tuple[chess.Square, chess.Square], float] = {}

    def seen(self, board: chess.Board, moves: list[chess.Move]) -> list[chess.Move]:
        """Those of the moves that come to mind."""
        rate, prey = self._rates[board.turn], board.occupied_co[not board.turn]
        if not rate:
            return moves
        return [
            move
            for move in moves
            if not prey & chess.BB_SQUARES[move.to_square] or self._draw(move) >= rate * _obscurity(board, move)
        ]

    def _draw(self, move: chess.Move) -> float:
        key = move.from_square, move.to_square
        if key not in self._luck:
            self._luck[key] = self._chance.random()
        return self._luck[key]


def _obscurity(board: chess.Board, capture: chess.Move) -> float:
    """How many times more often than a plain capture this one is overlooked."""
    is_long = chess.square_distance(capture.from_square, capture.to_square) >= 3
    is_backward = own_rank(board.turn, capture.to_square) < own_rank(board.turn, capture.from_square)
    return 1 + (0.7 if is_long else 0) + (0.5 if is_backward else 0)


def liking(board: chess.Board, move: chess.Move, level: Level, chance: random.Random) -> int:
    """What is added to the move's score in a full game."""
    score = chance.randint(0, max(level.whim, BOOK_WHIM) if board.fullmove_number <= BOOK_MOVES else level.whim)
    if board.is_capture(move):
        return score + level.greed
    if not is_middlegame(board, board.turn):
        return score // 3
    if level.greed and board.gives_check(move):
        score += level.greed // 2
    return score + manners(board, move, level)


def manners(board: chess.Board, move: chess.Move, level: Level) -> int:
    """Keeps whim from choosing quiet moves that no person would play while the board is full."""
    if board.is_castling(move):
        return 25
    piece, origin = board.piece_type_at(move.from_square), chess.BB_SQUARES[move.from_square]
    is_opening = board.fullmove_number <= OPENING_MOVES
    if piece == chess.KING:
        return -20 - level.whim
    if piece == chess.PAWN:
        if chess.BB_SQUARES[move.to_square] & chess.BB_CENTER:
            return 25 if board.fullmove_number == 1 else 10
        return -15 if is_opening and origin & _FLANKS else 0
    recent = board.move_stack[-2 : -2 * MEMORY - 1 : -2]
    score = level.sortie if is_opening and piece == chess.QUEEN else 0
    if chess.Move(move.to_square, move.from_square) in recent:
        score -= 10 + level.whim
    elif is_opening and any(earlier.to_square == move.from_square for earlier in recent):
        score -= 10
    if origin & board.castling_rights:
        score -= level.whim
    gain = _activity(after(board.copy(stack=False), move), move.to_square) - _activity(board, move.from_square)
    return score + (min(gain, 10) if gain > 1 else -level.whim // 2)


def _activity(board: chess.Board, square: chess.Square) -> int:
    """The empty squares that the piece attacks, and more for each enemy."""
    reach, enemies = board.attacks_mask(square), board.occupied_co[not board.color_at(square)]
    return (reach & ~board.occupied).bit_count() + 3 * (reach & enemies).bit_count()
