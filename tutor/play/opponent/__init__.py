"""The computer opponent, at levels 1 to 4.

It never changes the board that it is given. Its work is bounded by nodes, so a seed gives one move on every machine.
"""

import random
from collections.abc import Callable

import chess

from tutor.course.solver.material import taken
from tutor.play.minigames import Winner
from tutor.play.opponent.bare_king import bare_king_score, faces_bare_king, progress
from tutor.play.opponent.habits import BlindSpots, liking, manners
from tutor.play.opponent.levels import COMPUTER_LEVELS
from tutor.play.opponent.scoring import full_game, is_middlegame, mini_game
from tutor.play.opponent.search import Rules, Search, Sight
from tutor.rules.dead import cannot_mate

__all__ = ["COMPUTER_LEVELS", "accepts_draw", "best_move", "choose_by_rules", "choose_move"]

_Referee = Callable[[chess.Board], Winner | None]
"""Who has won a mini-game, or None while it goes on."""

SPARSE = 12
"""With no more pieces than this on the board, the levels look further."""
LOSING, WINNING = -200, 80
_NOW = 5
"""What each point that a hinted move captures adds to its liking."""


def choose_move(board: chess.Board, level: int, chance: random.Random) -> chess.Move:
    """A move in a game of chess. The board must have both kings and a legal move."""
    player = COMPUTER_LEVELS[level]
    if player.knows_endings and faces_bare_king(board):
        return _finish(board, chance)
    seen = BlindSpots(board.turn, player, chance).seen
    likings = {move: liking(board, move, player, chance) for move in _candidates(board, seen)}
    plies = player.sparse_plies if board.piece_count() <= SPARSE else player.plies
    return Search(board, _CHESS, seen, player.nodes).best(likings, plies)


def choose_by_rules(board: chess.Board, level: int, chance: random.Random, winner: _Referee) -> chess.Move:
    """A move in a mini-game, which needs no kings. The board must have a legal move.

    ``winner`` is asked about thousands of positions, so it must be quick, and they come with no history.
    """
    player = COMPUTER_LEVELS[level]
    seen = BlindSpots(board.turn, player, chance).seen
    # Any promotion may win at once, and then only this makes it a queen.
    likings = {
        move: chance.randint(0, player.whim) + (100 if move.promotion == chess.QUEEN else 0)
        for move in _candidates(board, seen)
    }
    return Search(board, _rules_of(winner), seen, player.nodes).best(likings, player.sparse_plies)


def best_move(board: chess.Board, winner: _Referee | None = None) -> chess.Move:
    """What the strongest level would play if it left nothing to chance. ``winner`` makes it a mini-game."""
    player, moves = COMPUTER_LEVELS[max(COMPUTER_LEVELS)], _candidates(board, _everything)
    if winner is not None:
        likings = {move: 0 for move in moves if move.promotion in (None, chess.QUEEN)}
        return Search(board, _rules_of(winner), _everything, player.nodes).best(likings, player.sparse_plies)
    if faces_bare_king(board):
        return _finish(board, random.Random(0))
    is_full = is_middlegame(board, board.turn)
    # What can be taken now is not left for later, even if it cannot get away.
    likings = {move: _NOW * taken(board, move) or (manners(board, move, player) if is_full else 0) for move in moves}
    plies = player.sparse_plies if board.piece_count() <= SPARSE else player.plies
    return Search(board, _CHESS, _everything, player.nodes).best(likings, plies)


def accepts_draw(board: chess.Board, color: chess.Color, level: int) -> bool:
    """Whether the opponent, playing ``color``, agrees to a draw, whoever is to move.

    It does when it cannot mate or is losing. In a level game it does in an ending, or after ten moves a level.
    """
    if cannot_mate(board, color):
        return True
    player = COMPUTER_LEVELS[level]
    worth = Search(board, _CHESS, _everything, player.nodes).worth(player.plies)
    lead = worth if board.turn == color else -worth
    is_late = board.piece_count() <= SPARSE or board.fullmove_number > 10 * level
    return lead <= LOSING or (lead < WINNING and is_late)


def _finish(board: chess.Board, chance: random.Random) -> chess.Move:
    """Mating a bare king is a drill, which every level that knows it does with full care."""
    likings = {move: progress(board, move) + chance.randint(0, 2) for move in _candidates(board, _everything)}
    # With the tables to steer, the search need only keep the pieces safe. Bishops and knights have nothing else.
    plies = 2 if board.queens | board.rooks else 4 if board.pawns else 6
    return Search(board, Rules(_result, bare_king_score), _everything, COMPUTER_LEVELS[4].nodes).best(likings, plies)


def _rules_of(winner: _Referee) -> Rules:
    def result(position: chess.Board) -> int | None:
        won = winner(position)
        return None if won is None else 0 if won == "draw" else 1 if won == position.turn else -1

    return Rules(result, mini_game)


def _everything(board: chess.Board, moves: list[chess.Move]) -> list[chess.Move]:
    return moves


def _candidates(board: chess.Board, seen: Sight) -> list[chess.Move]:
    legal = list(board.generate_legal_moves())
    if not legal:
        raise ValueError(f"no legal move in {board.fen()}")
    return seen(board, legal) or legal


def _result(board: chess.Board) -> int | None:
    """A quick `verdict`: stalemate is looked for only where it is likely, and the search finds repetitions."""
    is_check = board.is_check()
    officers = board.occupied_co[board.turn] & ~board.pawns & ~board.kings
    if (is_check or officers.bit_count() < 2) and not any(board.generate_legal_moves()):
        return -1 if is_check else 0
    if board.halfmove_clock >= 100 or (not board.pawns and board.is_insufficient_material()):
        return 0
    return None


_CHESS = Rules(_result, full_game)
