"""Drills of the pin."""

import random
from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeAlias

import chess

from tutor.course.goals.marking import MarkMoves
from tutor.course.lesson import Step
from tutor.practice import scenery
from tutor.practice.drills import staging
from tutor.practice.drills.cases import Case, Drill, drill, may_i
from tutor.practice.drills.staging import black, mask, white
from tutor.practice.trying import need, pick_square
from tutor.rules.reasons import Reason
from tutor.text import Text, msg


class _Line(NamedTuple):
    """Three pieces in a row."""

    behind: chess.Square
    shield: chess.Square
    enemy: chess.Square

    @property
    def squares(self) -> chess.Bitboard:
        return chess.between(self.behind, self.enemy) | mask(self.enemy)


_Plot: TypeAlias = Callable[[random.Random, chess.Board], _Line]
_SHIELDS = (chess.PAWN, chess.KNIGHT, chess.KNIGHT, chess.BISHOP, chess.BISHOP, chess.ROOK, chess.ROOK, chess.QUEEN)


def _pin(
    chance: random.Random, board: chess.Board, behind: chess.PieceType = chess.KING, color: chess.Color = chess.WHITE
) -> _Line:
    back = scenery.put(chance, board, chess.Piece(behind, color))
    pinner = chess.Piece(chance.choice(scenery.SLIDERS), not color)
    enemy = scenery.aim(chance, board, pinner, back, ~chess.BB_KING_ATTACKS[back])
    shield = scenery.put(chance, board, chess.Piece(chance.choice(_SHIELDS), color), chess.between(back, enemy))
    return _Line(back, shield, enemy)


def _two_shields(chance: random.Random, board: chess.Board) -> _Line:
    try:
        line = _pin(chance, board)
    finally:  # Drawn also after a misfit, or seeds would give other drills.
        second = chess.Piece(chance.choice((chess.PAWN, chess.PAWN, chess.KNIGHT)), chance.choice(chess.COLORS))
    scenery.put(chance, board, second, line.squares)
    return line


def _wrong_line(chance: random.Random, board: chess.Board) -> _Line:
    """A rook on the king's diagonal, or a bishop on his file or rank."""
    line = _pin(chance, board)
    need((kind := board.piece_type_at(line.enemy)) != chess.QUEEN)
    board.set_piece_at(line.enemy, black(chess.ROOK if kind == chess.BISHOP else chess.BISHOP))
    return line


def _before_the_queen(chance: random.Random, board: chess.Board) -> _Line:
    return _pin(chance, board, chess.QUEEN)


def _staged(plot: _Plot, chance: random.Random, level: int, *, bait: bool) -> tuple[chess.Board, _Line]:
    """With ``bait``, the shield attacks an enemy piece off the line."""
    board = scenery.empty(chess.WHITE)
    line = plot(chance, board)
    clear = line.squares
    if bait:
        victim = black(chance.choice(scenery.KINDS))
        square = scenery.put(chance, board, victim, board.attacks_mask(line.shield) & ~clear)
        clear |= chess.between(line.shield, square)
    staging.dress(chance, board, level, clear)
    need(not board.is_check() and not scenery.about_to_promote(board))
    return board, line


def _leaves(plot: _Plot, reason: Reason | None, remark: Text | None, chance: random.Random, level: int) -> Step:
    bait = level > 1 and chance.random() < 0.6
    board, line = _staged(plot, chance, level, bait=bait)
    targets = (board.occupied if bait else chess.BB_ALL) & ~line.squares
    moves = board.generate_pseudo_legal_moves(mask(line.shield), targets)
    return may_i(board, staging.any_move(chance, moves), reason, remark=remark, special_moves=False)


def _stays(chance: random.Random, level: int, *, captures: bool) -> Step:
    board, line = _staged(_pin, chance, level, bait=False)
    moves = board.generate_legal_moves(mask(line.shield), board.occupied if captures else ~board.occupied)
    return may_i(board, staging.any_move(chance, moves), None, special_moves=False)


def still_guards(chance: random.Random, level: int) -> Step:
    """White's king would step onto a square that only a pinned black piece attacks."""
    board = scenery.empty(chess.WHITE)
    line = _pin(chance, board, color=chess.BLACK)
    target = pick_square(chance, board.attacks_mask(line.shield) & ~line.squares)
    king = scenery.aim(chance, board, white(chess.KING), target, ~line.squares)
    staging.dress(chance, board, level, line.squares | mask(target) | chess.between(line.shield, target))
    need(not board.is_check() and board.attackers_mask(chess.BLACK, target) == mask(line.shield))
    remark = msg("A pinned piece still attacks.")
    return may_i(board, chess.Move(king, target), Reason.KING_INTO_CHECK, remark=remark, special_moves=False)


def _mark(plot: _Plot, chance: random.Random, level: int) -> Step:
    board, line = _staged(plot, chance, level, bait=chance.random() < (level - 1) / 4)
    goal = MarkMoves(line.shield)
    step = Step("", board, chess.WHITE, goal, dots=False, special_moves=False)
    leaves = any(board.generate_pseudo_legal_moves(mask(line.shield), ~line.squares))
    is_pinned = board.is_pinned(chess.WHITE, line.shield)
    need(leaves and is_pinned == (plot is _pin) and 0 < len(goal.wanted(step)) <= 8)
    return step


_ALLOWED = [
    Case(partial(_stays, captures=False)),
    Case(partial(_stays, captures=True)),
    Case(partial(_leaves, _two_shields, None, msg("Another piece stays on the line, so the king is still safe."))),
    Case(partial(_leaves, _wrong_line, None, msg("The enemy piece on that line does not move along it.")), since=2),
    Case(
        partial(_leaves, _before_the_queen, None, msg("It may cost the queen, but the rules protect only the king.")),
        since=3,
    ),
]
_REFUSED = [Case(partial(_leaves, _pin, Reason.PINNED, None), 4), Case(still_guards, since=4)]
mark_pinned = partial(_mark, _pin)
_MARKS = [
    Case(mark_pinned, 5),
    Case(partial(_mark, _two_shields), since=3),
    Case(partial(_mark, _wrong_line), since=4),
]

PIN: dict[str, Drill] = {"legal": drill(_ALLOWED, _REFUSED), "mark": drill(_MARKS)}
