"""Setting the stage for a drill: its pieces, the scenery round them, and the moves that are played in view."""

import random
from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias

import chess

from tutor.practice import scenery
from tutor.practice.trying import UnfitError, found, need, pick_square
from tutor.rules.positions import after

Cue: TypeAlias = chess.Move | None
"""A move of a script. None stands for any `waiting_move`."""
Backdrop: TypeAlias = Callable[[random.Random, chess.Board, int, chess.Bitboard, Callable[[chess.Board], bool]], None]
"""`dress` or `lock_pawns`."""

_LOCKED_PAIRS = {1: (0, 0), 2: (1, 1), 3: (1, 2), 4: (2, 3), 5: (3, 4)}
_FRONTS = chess.BB_RANK_3 | chess.BB_RANK_4 | chess.BB_RANK_5


def white(kind: chess.PieceType) -> chess.Piece:
    return chess.Piece(kind, chess.WHITE)


def black(kind: chess.PieceType) -> chess.Piece:
    return chess.Piece(kind, chess.BLACK)


def mask(*squares: chess.Square) -> chess.Bitboard:
    return chess.SquareSet(squares).mask


def is_calm(board: chess.Board, but: chess.Bitboard = chess.BB_EMPTY) -> bool:
    """Whether no piece hangs, apart from the kings and those named."""
    pieces = board.occupied & ~board.kings & ~but
    return not any(scenery.is_loose(board, square) for square in chess.scan_forward(pieces))


def dress(
    chance: random.Random,
    board: chess.Board,
    level: int,
    clear: chess.Bitboard = chess.BB_EMPTY,
    holds: Callable[[chess.Board], bool] = lambda _: True,
    *,
    plain: bool = False,
) -> None:
    """Adds the scenery of the level, with no pawn that is about to promote, which would draw the eye."""
    runners = scenery.about_to_promote(board)

    def suits(board: chess.Board) -> bool:
        return scenery.about_to_promote(board) == runners and holds(board)

    men = scenery.MEN[level][0] if plain else scenery.men(chance, level)
    scenery.dress(chance, board, men, clear, suits, plain=plain)
    need(board.occupied.bit_count() >= scenery.MEN[level][0] and scenery.is_possible(board))


def lock_pawns(
    chance: random.Random, board: chess.Board, level: int, clear: chess.Bitboard, holds: Callable[[chess.Board], bool]
) -> None:
    """Like `dress`, for an ending near stalemate: it adds only kings, and pawns that block each other."""
    scenery.dress(chance, board, 0, clear, holds)
    pairs = chance.randint(*_LOCKED_PAIRS[level])
    for _ in range(4 * pairs):
        files = [file for file in chess.BB_FILES if not file & board.pawns]
        if not pairs or not files:
            break
        free = chess.BB_ALL & ~board.occupied & ~clear
        if not (fronts := chance.choice(files) & free & free >> 8 & _FRONTS):
            continue
        square = pick_square(chance, fronts)
        board.set_piece_at(square, white(chess.PAWN))
        board.set_piece_at(square + 8, black(chess.PAWN))
        if holds(board) and not board.was_into_check():
            pairs -= 1
        else:
            board.remove_piece_at(square)
            board.remove_piece_at(square + 8)
    need(scenery.is_possible(board))


def shuffled(chance: random.Random, moves: Iterable[chess.Move]) -> list[chess.Move]:
    """In an order that does not depend on the one in which python-chess finds them."""
    ordered = sorted(moves, key=lambda move: (move.from_square, move.to_square, move.promotion or 0))
    chance.shuffle(ordered)
    return ordered


def any_move(chance: random.Random, moves: Iterable[chess.Move]) -> chess.Move:
    return found(next(iter(shuffled(chance, moves)), None))


def waiting_move(
    chance: random.Random,
    board: chess.Board,
    movers: chess.Bitboard = chess.BB_ALL,
    targets: chess.Bitboard = chess.BB_ALL,
) -> chess.Move | None:
    """A move that captures, threatens and gives away nothing. A king with company stays behind it."""
    back_home = chess.BB_RANK_1 | chess.BB_RANK_2 if board.turn == chess.WHITE else chess.BB_RANK_7 | chess.BB_RANK_8
    for move in shuffled(chance, board.generate_legal_moves(movers, targets & ~board.occupied & chess.BB_ALL)):
        strays = board.queens and move.from_square == board.king(board.turn) and not back_home & mask(move.to_square)
        if move.promotion or board.is_castling(move) or board.is_en_passant(move) or strays:
            continue
        played = after(board, move)
        if not played.is_check() and scenery.is_quiet(played, move.to_square):
            return move
    return None


def acted(
    chance: random.Random, board: chess.Board, script: Sequence[Cue], reserved: chess.Bitboard = chess.BB_EMPTY
) -> chess.Board:
    """The board after the script, which must be legal. Waiting moves keep off the ``reserved`` squares."""
    for cue in script:
        free = chess.BB_ALL & ~reserved
        move = cue or found(waiting_move(chance, board, free, free))
        need(board.is_legal(move))
        board = after(board, move)
        if cue is None:
            # The same piece does not go straight back, which would look like a repetition.
            reserved |= mask(move.from_square)
    return board


def trail(script: Sequence[Cue]) -> chess.Bitboard:
    """The squares that the script's moves leave, cross and land on."""
    squares = chess.BB_EMPTY
    for move in filter(None, script):
        squares |= mask(move.from_square, move.to_square) | chess.between(move.from_square, move.to_square)
    return squares


def first_to_move(script: Sequence[Cue]) -> chess.Color:
    """Who starts the script, if White is to move after it."""
    return len(script) % 2 == 0


def with_last_move(chance: random.Random, board: chess.Board, movers: chess.Bitboard = chess.BB_ALL) -> chess.Board:
    """The same position with a move in view that leads to it, from one where nobody was in check."""
    earlier = [
        (before, move)
        for before, move in scenery.last_moves(board)
        if movers & mask(move.to_square) and not before.is_check()
    ]
    chance.shuffle(earlier)
    for before, move in earlier:
        if scenery.is_possible(before) and not (played := after(before, move)).has_legal_en_passant():
            return played
    raise UnfitError
