"""Probes of the start of a game. They choose their own side, since a mirror would let Black move first."""

import random

import chess

from tutor.course.goals.place import Place
from tutor.course.goals.telling import RightWayRound
from tutor.course.lesson import Step
from tutor.practice.drills import basics, staging
from tutor.rules.positions import after, passed

_OUTER_FILES = (0, 1, 2, 5, 6, 7)
_ROYAL_FILES = (3, 4)


def board_way(chance: random.Random) -> Step:
    """A game that has just begun, seen by the side to move."""
    board = chess.Board()
    for _ in range(chance.randint(0, 5)):
        board = after(board, basics.opening_move(chance, board))
    board, turned = chess.Board(board.fen()), chance.random() < 0.5
    return Step("", board, board.turn, RightWayRound(), dots=False, special_moves=False, turned=turned)


def king_and_queen(chance: random.Random) -> Step:
    """Whole files go, so that no piece can be copied from the one that faces it. The learner's are on the tray."""
    board, tray = chess.Board(), []
    board.turn = chance.choice(chess.COLORS)
    for file in (*_ROYAL_FILES, *chance.sample(_OUTER_FILES, chance.randint(1, 2))):
        pair = map(board.remove_piece_at, chess.scan_forward(chess.BB_FILES[file] & chess.BB_BACKRANKS))
        tray += [piece for piece in pair if piece and piece.color == board.turn]
    chance.shuffle(tray)
    board.castling_rights = chess.BB_EMPTY
    return Step("", board, board.turn, Place(tuple(tray)), dots=False, special_moves=False)


def who_starts(chance: random.Random) -> Step:
    board = chess.Board()
    return basics.may_come_next(board, staging.any_move(chance, passed(board).legal_moves))
