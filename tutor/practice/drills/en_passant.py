"""Drills of en passant."""

import random
from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeAlias

import chess

from tutor.course.goals.special import EnPassant
from tutor.course.lesson import Step
from tutor.practice import scenery
from tutor.practice.drills import staging
from tutor.practice.drills.cases import Case, Drill, drill, may_i, solutions
from tutor.practice.drills.staging import Cue, black, mask, white
from tutor.practice.trying import found, need, pick_square
from tutor.rules.reasons import Reason
from tutor.text import Text, msg, squares


class _Files(NamedTuple):
    """Two files side by side: that of the piece that would capture, and that of its victim."""

    own: int
    enemy: int

    def ours(self, rank: int) -> chess.Square:
        return chess.square(self.own, rank - 1)

    def theirs(self, rank: int) -> chess.Square:
        return chess.square(self.enemy, rank - 1)

    def step(self, start: int, end: int) -> chess.Move:
        """A move along the victim's file."""
        return chess.Move(self.theirs(start), self.theirs(end))


class _Story(NamedTuple):
    script: list[Cue]
    rank: int = 5
    """Where the piece that would capture stands at the end."""
    clear: chess.Bitboard = chess.BB_EMPTY


_Plot: TypeAlias = Callable[[random.Random, chess.Board, _Files], _Story]
"""Changes a board that has a white pawn on its fifth rank and a black one at home, and tells what happens."""


def _shift(board: chess.Board, origin: chess.Square, target: chess.Square) -> None:
    board.set_piece_at(target, board.remove_piece_at(origin))


def _at_once(chance: random.Random, board: chess.Board, files: _Files) -> _Story:
    return _Story([files.step(7, 5)])


def _after_a_wait(chance: random.Random, board: chess.Board, files: _Files) -> _Story:
    if chance.random() < 0.5:
        return _Story([None, None, files.step(7, 5)])
    _shift(board, files.ours(5), files.ours(4))
    return _Story([None, chess.Move(files.ours(4), files.ours(5)), files.step(7, 5)])


def _too_late(chance: random.Random, board: chess.Board, files: _Files) -> _Story:
    return _Story([files.step(7, 5), None, None])


def _walked_past(chance: random.Random, board: chess.Board, files: _Files) -> _Story:
    _shift(board, files.ours(5), files.ours(4))
    return _Story([files.step(7, 5), chess.Move(files.ours(4), files.ours(5)), None])


def _single_steps(chance: random.Random, board: chess.Board, files: _Files) -> _Story:
    if chance.random() < 0.5:
        return _Story([files.step(7, 6), None, files.step(6, 5)])
    _shift(board, files.theirs(7), files.theirs(6))
    return _Story([files.step(6, 5)])


def _wrong_rank(chance: random.Random, board: chess.Board, files: _Files) -> _Story:
    rank = chance.choice((4, 6))
    _shift(board, files.ours(5), files.ours(rank))
    _shift(board, files.theirs(7), files.theirs(rank + 1))
    return _Story([files.step(rank + 1, rank)], rank)


def _not_by_a_pawn(chance: random.Random, board: chess.Board, files: _Files) -> _Story:
    """A piece that could not go to the skipped square anyway, since for the others that move is legal."""
    board.set_piece_at(files.ours(5), white(chance.choice((chess.KNIGHT, chess.ROOK))))
    return _Story([files.step(7, 5)])


def _not_of_a_pawn(chance: random.Random, board: chess.Board, files: _Files) -> _Story:
    board.set_piece_at(files.theirs(7), black(chance.choice((chess.ROOK, chess.QUEEN))))
    return _Story([files.step(7, 5)])


def _two_neighbours(chance: random.Random, board: chess.Board, files: _Files, *, last: bool) -> _Story:
    """A pawn lands on each side, and only the later one may be taken."""
    other = _Files(files.own, 2 * files.own - files.enemy)
    need(other.enemy in range(8))
    board.set_piece_at(other.theirs(7), black(chess.PAWN))
    first, second = (other, files) if last else (files, other)
    return _Story([first.step(7, 5), None, second.step(7, 5)])


def _out_of_check(chance: random.Random, board: chess.Board, files: _Files) -> _Story:
    king = pick_square(chance, chess.BB_PAWN_ATTACKS[chess.BLACK][files.theirs(5)])
    board.set_piece_at(king, white(chess.KING))
    return _Story([files.step(7, 5)])


def _lined_up(
    chance: random.Random, board: chess.Board, files: _Files, towards: chess.Square, kind: chess.PieceType
) -> _Story:
    """White's king and an enemy piece on a line through the white pawn, the enemy on the side of ``towards``."""
    pawn = files.ours(5)
    line = chess.ray(pawn, towards) & ~mask(towards, files.theirs(5), files.theirs(6))
    beyond = mask(*(square for square in chess.scan_forward(line) if chess.between(pawn, square) & mask(towards)))
    homes = line & ~beyond & ~board.occupied
    king = pick_square(chance, homes) if homes else None  # A misfit is raised later, or seeds would give other drills.
    enemy = scenery.put(chance, board, black(chance.choice((kind, kind, chess.QUEEN))), beyond)
    board.set_piece_at(king := found(king), white(chess.KING))
    return _Story([files.step(7, 5)], clear=chess.between(king, enemy))


def _opens_the_rank(chance: random.Random, board: chess.Board, files: _Files) -> _Story:
    return _lined_up(chance, board, files, files.theirs(5), chess.ROOK)


def _rank_stays_shut(chance: random.Random, board: chess.Board, files: _Files) -> _Story:
    story = _opens_the_rank(chance, board, files)
    pawn = chess.Piece(chess.PAWN, chance.choice(chess.COLORS))
    scenery.put(chance, board, pawn, story.clear & ~mask(files.theirs(5)))
    return story


def _pinned_on_the_file(chance: random.Random, board: chess.Board, files: _Files) -> _Story:
    return _lined_up(chance, board, files, files.ours(6), chess.ROOK)


def _along_the_pin(chance: random.Random, board: chess.Board, files: _Files) -> _Story:
    return _lined_up(chance, board, files, files.theirs(6), chess.BISHOP)


def _one_of_two_is_pinned(chance: random.Random, board: chess.Board, files: _Files) -> _Story:
    other = _Files(2 * files.enemy - files.own, files.enemy)
    need(other.own in range(8))
    board.set_piece_at(other.ours(5), white(chess.PAWN))
    return _pinned_on_the_file(chance, board, other)


def _staged(plot: _Plot, chance: random.Random, level: int) -> tuple[chess.Board, chess.Move]:
    """The position, and the capture that is in question."""
    left = chance.randrange(7)
    files = _Files(*chance.sample((left, left + 1), 2))
    board = scenery.empty(chess.BLACK)
    board.set_piece_at(files.ours(5), white(chess.PAWN))
    board.set_piece_at(files.theirs(7), black(chess.PAWN))
    story = plot(chance, board, files)
    capture = chess.Move(files.ours(story.rank), files.theirs(story.rank + 1))
    cast, clear = board.occupied, story.clear | staging.trail([*story.script, capture])
    staging.dress(chance, board, level, clear)
    played = staging.acted(chance, board, story.script, cast | clear)
    need(staging.is_calm(played, played.pawns & (cast | clear)) and played.is_check() == (plot is _out_of_check))
    return played, capture


def _question(plot: _Plot, reason: Reason | None, remark: Text | None, chance: random.Random, level: int) -> Step:
    board, move = _staged(plot, chance, level)
    say = msg(
        "May you capture **en passant**, from {origin} to {target}?",
        origin=squares(move.from_square),
        target=squares(move.to_square),
    )
    return may_i(board, move, reason, say=say, remark=remark)


def _asking(
    plot: _Plot, reason: Reason | None = None, remark: Text | None = None, *, weight: float = 1, since: int = 1
) -> Case:
    return Case(partial(_question, plot, reason, remark), weight, since)


def _capture(plot: _Plot, chance: random.Random, level: int) -> Step:
    board, move = _staged(plot, chance, level)
    step = Step("", board, chess.WHITE, EnPassant(), dots=False)
    need(board.is_legal(move) and solutions(step))
    return step


_LATER_OF_TWO = partial(_two_neighbours, last=True)
_ONLY_PAWNS = msg("En passant is only ever a pawn taking a pawn.")
_STILL_SAFE = msg("After the capture the line to your king is still closed.")
_UNAVAILABLE = Reason.EN_PASSANT_UNAVAILABLE

ALLOWED = {
    "at-once": _asking(_at_once),
    "after-a-wait": _asking(_after_a_wait),
    "later-of-two": _asking(_LATER_OF_TWO, weight=1.5, since=2),
    "out-of-check": _asking(
        _out_of_check, remark=msg("It takes the pawn that gives check, so it answers the check."), since=3
    ),
    "along-the-pin": _asking(_along_the_pin, remark=_STILL_SAFE, since=4),
    "rank-stays-shut": _asking(_rank_stays_shut, remark=_STILL_SAFE, since=4),
}
REFUSED = {
    "too-late": _asking(_too_late, _UNAVAILABLE, weight=1.5),
    "single-steps": _asking(_single_steps, _UNAVAILABLE, weight=2),
    "wrong-rank": _asking(_wrong_rank, _UNAVAILABLE),
    "not-by-a-pawn": _asking(_not_by_a_pawn, Reason.WRONG_SHAPE, _ONLY_PAWNS, weight=0.7),
    "not-of-a-pawn": _asking(_not_of_a_pawn, Reason.PAWN_NOTHING_TO_CAPTURE, _ONLY_PAWNS, weight=0.7, since=2),
    "walked-past": _asking(_walked_past, _UNAVAILABLE, since=2),
    "earlier-of-two": _asking(partial(_two_neighbours, last=False), _UNAVAILABLE, weight=1.5, since=2),
    "pinned": _asking(_pinned_on_the_file, Reason.PINNED, since=3),
    "opens-the-rank": _asking(_opens_the_rank, Reason.EN_PASSANT_EXPOSES_KING, weight=2, since=3),
}
_CAPTURES = [
    Case(partial(_capture, _at_once)),
    Case(partial(_capture, _after_a_wait)),
    Case(partial(_capture, _LATER_OF_TWO), 3, since=2),
    Case(partial(_capture, _out_of_check), since=3),
    Case(partial(_capture, _one_of_two_is_pinned), 3, since=4),
]

EN_PASSANT: dict[str, Drill] = {
    "legal": drill([*ALLOWED.values()], [*REFUSED.values()]),
    "en-passant": drill(_CAPTURES),
}
