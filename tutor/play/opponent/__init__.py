"""The computer opponent, at levels 1 to 4.

It never changes the board that it is given. Its work is bounded by nodes, so a seed gives one move on every machine.
"""

import random
from collections.abc import Callable
from typing import Literal

import chess

from tutor.play.opponent import scoring
from tutor.play.opponent.habits import BlindSpots, liking
from tutor.play.opponent.levels import LEVELS
from tutor.play.opponent.search import Rules, Search

__all__ = ["LEVELS", "Winner", "accepts_draw", "choose_by_rules", "choose_move"]

Winner = Callable[[chess.Board], chess.Color | Literal["draw"] | None]
"""Who has won a mini-game, or None while it goes on."""

SPARSE = 12
"""With no more pieces than this on the board, the levels look further."""


def choose_move(board: chess.Board, level: int, chance: random.Random) -> chess.Move:
    """A move in a game of chess. The board must have both kings and a legal move."""
    player = LEVELS[level]
    blind_spots = BlindSpots(board.turn, player, chance)
    likings = {move: liking(board, move, player, chance) for move in _candidates(board, blind_spots)}
    plies = player.sparse_plies if board.piece_count() <= SPARSE else player.plies
    return Search(board, Rules(_result, scoring.full_game), blind_spots, player.nodes).best(likings, plies)


def choose_by_rules(board: chess.Board, level: int, chance: random.Random, winner: Winner) -> chess.Move:
    """A move in a mini-game, which needs no kings. The board must have a legal move.

    ``winner`` is asked about thousands of positions, so it must be quick, and must not rely on their move stacks.
    """

    def result(position: chess.Board) -> int | None:
        won = winner(position)
        return None if won is None else 0 if won == "draw" else 1 if won == position.turn else -1

    player = LEVELS[level]
    blind_spots = BlindSpots(board.turn, player, chance)
    likings = {move: chance.randint(0, player.whim) for move in _candidates(board, blind_spots)}
    return Search(board, Rules(result, scoring.mini_game), blind_spots, player.nodes).best(likings, player.sparse_plies)


def accepts_draw(board: chess.Board, color: chess.Color, level: int) -> bool:
    """Whether the opponent, playing ``color``, agrees to a draw."""
    lead = scoring.material(board, color) - scoring.material(board, not color)
    return board.has_insufficient_material(color) or lead <= -200 or (lead <= 0 and board.fullmove_number > 10 * level)


def _candidates(board: chess.Board, blind_spots: BlindSpots) -> list[chess.Move]:
    legal = list(board.generate_legal_moves())
    if not legal:
        raise ValueError(f"no legal move in {board.fen()}")
    return blind_spots.seen(board, legal) or legal


def _result(board: chess.Board) -> int | None:
    """A quick `verdict`: stalemate is looked for only where it is likely, and the search finds repetitions."""
    is_check = board.is_check()
    officers = board.occupied_co[board.turn] & ~board.pawns & ~board.kings
    if (is_check or officers.bit_count() < 2) and not any(board.generate_legal_moves()):
        return -1 if is_check else 0
    if board.halfmove_clock >= 100 or (not board.pawns and board.is_insufficient_material()):
        return 0
    return None
