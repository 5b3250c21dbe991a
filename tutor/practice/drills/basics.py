"""Drills of the board and of setting it up."""

import random
from dataclasses import replace

import chess

from tutor.course.goals.marking import MarkSquares
from tutor.course.goals.place import Place
from tutor.course.goals.questions import Legal
from tutor.course.lesson import Step
from tutor.practice import scenery
from tutor.practice.drills import staging
from tutor.practice.drills.cases import Case, Drill, drill
from tutor.rules.positions import after, passed
from tutor.text import Side, msg, squares

_TRAY = {1: 2, 2: 3, 3: 5, 4: 6, 5: 8}
_CENTRE = chess.BB_CENTER | staging.mask(chess.C3, chess.F3, chess.C4, chess.C5, chess.C6, chess.F6, chess.E6, chess.E3)


def _find_squares(chance: random.Random, level: int) -> Step:
    board = scenery.empty(chess.WHITE)
    staging.dress(chance, board, level)
    wanted = chance.sample(chess.SQUARES, (level + 1) // 2)
    if level >= 4:
        # The square that one finds by reading the board from the other side.
        wanted.append(chess.square_rotate_180(wanted[0]))
    return Step("", board, chess.WHITE, MarkSquares(frozenset(wanted)), dots=False, special_moves=False)


def opening_move(chance: random.Random, board: chess.Board) -> chess.Move:
    move = staging.waiting_move(chance, board, board.pawns | board.knights, _CENTRE)
    move = move or staging.waiting_move(chance, board)
    assert move is not None
    return move


def _whose_turn(chance: random.Random, level: int) -> Step:
    """The move is always one that the piece can make, so that only the turn is in question."""
    board = chess.Board()
    for _ in range(chance.randint(max(0, level - 2), min(4, level))):
        board = after(board, opening_move(chance, board))
    return may_come_next(board, opening_move(chance, board if chance.random() < 0.5 else passed(board)))


def may_come_next(board: chess.Board, move: chess.Move) -> Step:
    say = msg(
        "This game has just begun. Think whose **turn** it is: may the move from {origin} to {target} come next?",
        origin=squares(move.from_square),
        target=squares(move.to_square),
    )
    hint = msg("White moves first, and then the players take turns.")
    step = Step("", board, board.turn, Legal(move), say, hint=hint, dots=False, special_moves=False)
    if not board.is_legal(move):
        return step
    remark = msg("It was the turn {side.of}.", side=Side(board.turn))
    return replace(step, praise=remark, mistakes={"no": remark})


def _place(chance: random.Random, level: int) -> Step:
    """Up to level 3 the other army stands complete, as a model. After that, pieces of both are missing."""
    board, learner = chess.Board(), chance.choice(chess.COLORS)
    board.turn = learner
    homes = chess.BB_BACKRANKS & (board.occupied_co[learner] if level <= 3 else chess.BB_ALL)
    if level <= 3:
        missing = chance.sample(list(chess.SquareSet(homes)), _TRAY[level])
    else:
        # Whole files go, so that no piece can be copied from the one that faces it.
        files = [3, 4, *chance.sample([0, 1, 2, 5, 6, 7], _TRAY[level] // 2 - 2)]
        missing = [square for square in chess.SquareSet(homes) if chess.square_file(square) in files]
        chance.shuffle(missing)
    tray = tuple(piece for square in missing if (piece := board.remove_piece_at(square)))
    board.castling_rights = board.clean_castling_rights()
    return Step("", board, learner, Place(tray), special_moves=False, dots=False)


BOARD: dict[str, Drill] = {"mark": drill([Case(_find_squares)]), "legal": _whose_turn}
SETUP: dict[str, Drill] = {"place": _place}
