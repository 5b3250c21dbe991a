"""Drills of the pin."""

import random
from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeAlias

import chess

from tutor.course.goals.marking import MarkMoves
from tutor.course.lesson import Step
from tutor.practice.drills import staging
from tutor.practice.drills.cases import Case, Drill, drill, may_i
from tutor.practice.drills.staging import black, mask, white
from tutor.practice.puzzles import scenery
from tutor.practice.puzzles.draft import SLIDERS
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


_Plot: TypeAlias = Callable[[random.Random, chess.Board], _Line | None]
_SHIELDS = (chess.PAWN, chess.KNIGHT, chess.KNIGHT, chess.BISHOP, chess.BISHOP, chess.ROOK, chess.ROOK, chess.QUEEN)


def _pin(
    chance: random.Random, board: chess.Board, behind: chess.PieceType = chess.KING, color: chess.Color = chess.WHITE
) -> _Line | None:
    back = scenery.place(chance, board, chess.Piece(behind, color))
    assert back is not None
    pinner = chess.Piece(chance.choice(SLIDERS), not color)
    enemy = staging.aim(chance, board, pinner, back, ~chess.BB_KING_ATTACKS[back])
    if enemy is None:
        return None
    shield = scenery.place(chance, board, chess.Piece(chance.choice(_SHIELDS), color), chess.between(back, enemy))
    return None if shield is None else _Line(back, shield, enemy)


def _two_shields(chance: random.Random, board: chess.Board) -> _Line | None:
    line = _pin(chance, board)
    second = chess.Piece(chance.choice((chess.PAWN, chess.PAWN, chess.KNIGHT)), chance.choice(chess.COLORS))
    return None if line is None or scenery.place(chance, board, second, line.squares) is None else line


def _wrong_line(chance: random.Random, board: chess.Board) -> _Line | None:
    """A rook on the king's diagonal, or a bishop on his file or rank."""
    line = _pin(chance, board)
    if line is None or (kind := board.piece_type_at(line.enemy)) == chess.QUEEN:
        return None
    board.set_piece_at(line.enemy, black(chess.ROOK if kind == chess.BISHOP else chess.BISHOP))
    return line


def _before_the_queen(chance: random.Random, board: chess.Board) -> _Line | None:
    return _pin(chance, board, chess.QUEEN)


def _staged(plot: _Plot, chance: random.Random, level: int, *, bait: bool) -> tuple[chess.Board, _Line] | None:
    """With ``bait``, the shield attacks an enemy piece off the line."""
    board = scenery.empty(chess.WHITE)
    line = plot(chance, board)
    if line is None:
        return None
    clear = line.squares
    if bait:
        victim = black(chance.choice((chess.PAWN, *scenery.OFFICERS)))
        square = scenery.place(chance, board, victim, board.attacks_mask(line.shield) & ~clear)
        if square is None:
            return None
        clear |= chess.between(line.shield, square)
    if not staging.dressed(chance, board, level, clear) or board.is_check() or scenery.about_to_promote(board):
        return None
    return board, line


def _leaves(plot: _Plot, reason: Reason | None, remark: Text | None, chance: random.Random, level: int) -> Step | None:
    bait = level > 1 and chance.random() < 0.6
    if (staged := _staged(plot, chance, level, bait=bait)) is None:
        return None
    board, line = staged
    targets = (board.occupied if bait else chess.BB_ALL) & ~line.squares
    moves = staging.shuffled(chance, board.generate_pseudo_legal_moves(mask(line.shield), targets))
    return may_i(board, moves[0], reason, remark=remark, special_moves=False) if moves else None


def _stays(chance: random.Random, level: int, *, captures: bool) -> Step | None:
    if (staged := _staged(_pin, chance, level, bait=False)) is None:
        return None
    board, line = staged
    moves = board.generate_legal_moves(mask(line.shield), board.occupied if captures else ~board.occupied)
    move = next(iter(staging.shuffled(chance, moves)), None)
    return None if move is None else may_i(board, move, None, special_moves=False)


def _still_guards(chance: random.Random, level: int) -> Step | None:
    """White's king would step onto a square that only a pinned black piece attacks."""
    board = scenery.empty(chess.WHITE)
    line = _pin(chance, board, color=chess.BLACK)
    target = None if line is None else staging.pick(chance, board.attacks_mask(line.shield) & ~line.squares)
    if line is None or target is None or staging.aim(chance, board, white(chess.KING), target, ~line.squares) is None:
        return None
    king = board.king(chess.WHITE)
    assert king is not None
    clear = line.squares | mask(target) | chess.between(line.shield, target)
    if not staging.dressed(chance, board, level, clear) or board.is_check():
        return None
    if board.attackers_mask(chess.BLACK, target) != mask(line.shield):
        return None
    remark = msg("A pinned piece still attacks.")
    return may_i(board, chess.Move(king, target), Reason.KING_INTO_CHECK, remark=remark, special_moves=False)


def _mark(plot: _Plot, chance: random.Random, level: int) -> Step | None:
    if (staged := _staged(plot, chance, level, bait=chance.random() < (level - 1) / 4)) is None:
        return None
    board, line = staged
    goal = MarkMoves(line.shield)
    step = Step("", board, chess.WHITE, goal, dots=False, special_moves=False)
    leaves = any(board.generate_pseudo_legal_moves(mask(line.shield), ~line.squares))
    is_pinned = board.is_pinned(chess.WHITE, line.shield)
    return step if leaves and is_pinned == (plot is _pin) and 0 < len(goal.wanted(step)) <= 8 else None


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
_REFUSED = [Case(partial(_leaves, _pin, Reason.PINNED, None), 4), Case(_still_guards, since=4)]
_MARKS = [
    Case(partial(_mark, _pin), 5),
    Case(partial(_mark, _two_shields), since=3),
    Case(partial(_mark, _wrong_line), since=4),
]

PIN: dict[str, Drill] = {"legal": drill(_ALLOWED, _REFUSED), "mark": drill(_MARKS)}
