"""Positions in which every pawn is blocked: walls that hold, and walls that only seem to."""

import random

import chess

from tutor.practice import scenery
from tutor.practice.drills import staging
from tutor.practice.drills.staging import black, white
from tutor.practice.trying import need
from tutor.rules.dead import locked
from tutor.rules.reach import way_through

_CLOSED = ("aceg", "bdfh", "adg", "beh", "beg", "bdg", "acfh", "adfh", "aceh", "bdfg", "bceg")
"""Files on which pairs of pawns, side by side, leave a king no way through."""


def closed(chance: random.Random, level: int, *, bishop: bool = False) -> chess.Board:
    board = _wall(chance, chance.choice(_CLOSED), bishop=bishop)
    need(locked(board))
    return board


def with_a_gap(chance: random.Random, level: int) -> chess.Board:
    files = chance.choice([files for files in _CLOSED if len(files) > 3])
    board = _wall(chance, files.replace(chance.choice(files), ""), bishop=False)
    need(way_through(board))
    return board


def with_a_raider(chance: random.Random, level: int) -> chess.Board:
    """The wall stops the kings, but a bishop can take one of its pawns."""
    board = _wall(chance, chance.choice(_CLOSED), bishop=True)
    need(way_through(board))
    return board


def _wall(chance: random.Random, files: str, *, bishop: bool) -> chess.Board:
    """Each king stands behind his own pawns."""
    board, rank = scenery.empty(chess.WHITE), chance.choice((2, 3, 4))
    for file in map(chess.FILE_NAMES.index, files):
        board.set_piece_at(chess.square(file, rank), white(chess.PAWN))
        board.set_piece_at(chess.square(file, rank + 1), black(chess.PAWN))
    below, above = sum(chess.BB_RANKS[:rank]), sum(chess.BB_RANKS[rank + 2 :])
    pieces = [(white(chess.KING), below), (black(chess.KING), above)]
    if bishop:
        pieces.append(chance.choice([(white(chess.BISHOP), below), (black(chess.BISHOP), above)]))
    for piece, half in pieces:
        scenery.place(chance, board, piece, half, men=0)
    need(scenery.is_possible(board) and not board.is_check())
    return staging.with_last_move(chance, board, ~board.pawns)
