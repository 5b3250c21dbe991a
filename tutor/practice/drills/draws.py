"""Drills of repetition, the fifty-move rule and positions where no mate is possible."""

import random
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeAlias

import chess

from tutor.course.tallies import Display
from tutor.practice import scenery
from tutor.practice.drills import king_states, staging, walls
from tutor.practice.drills.cases import Drill, Position, drill, judged
from tutor.practice.drills.staging import black, mask, white
from tutor.practice.trying import found, need
from tutor.rules.endings import Verdict
from tutor.rules.positions import after
from tutor.text import msg

_Passage: TypeAlias = Callable[[random.Random, chess.Board], chess.Board]
"""Plays some moves."""


def _quiet_game(chance: random.Random, level: int, board: chess.Board | None = None) -> chess.Board:
    board = board or scenery.empty(chess.WHITE)
    staging.dress(chance, board, level)
    need(not board.is_check() and staging.is_calm(board))
    return board


def wait(chance: random.Random, board: chess.Board, movers: chess.Bitboard | None = None) -> chess.Board:
    """By default no pawn moves, as that could not be undone."""
    return after(board, found(staging.waiting_move(chance, board, ~board.pawns if movers is None else movers)))


def _pawn_move(chance: random.Random, board: chess.Board) -> chess.Board:
    return wait(chance, board, board.pawns)


def _rook_move(chance: random.Random, board: chess.Board) -> chess.Board:
    return wait(chance, board, board.castling_rights)


def _back(chance: random.Random, board: chess.Board) -> chess.Board:
    """The side to move takes back its last move."""
    last = board.move_stack[-2]
    return staging.acted(chance, board, [chess.Move(last.to_square, last.from_square)])


def _again(chance: random.Random, board: chess.Board) -> chess.Board:
    return staging.acted(chance, board, [board.move_stack[-4]])


def queen_check(chance: random.Random, board: chess.Board) -> chess.Board:
    moves = staging.shuffled(chance, board.generate_legal_moves(board.queens, ~board.occupied))
    checks = (after(board, move) for move in moves if board.gives_check(move))
    return found(next(filter(staging.is_calm, checks), None))


def _play(chance: random.Random, board: chess.Board, passages: tuple[_Passage, ...]) -> chess.Board:
    for passage in passages:
        board = passage(chance, board)
    return board


_CIRCLE = (wait, wait, _back, _back)
_ONCE_MORE = (_again,) * 4


def _shuffling(passages: tuple[_Passage, ...], chance: random.Random, level: int) -> chess.Board:
    return _play(chance, _quiet_game(chance, level), passages)


def _perpetual(chance: random.Random, level: int) -> chess.Board:
    board = scenery.empty(chess.WHITE)
    king = scenery.put(chance, board, white(chess.KING))
    queen = scenery.aim(chance, board, black(chess.QUEEN), king, ~chess.BB_KING_ATTACKS[king])
    staging.dress(chance, board, level, chess.between(king, queen))
    need(staging.is_calm(board))
    return _play(chance, board, (partial(wait, movers=mask(king)), queen_check, _back, _back, *_ONCE_MORE))


def _castling_lost(chance: random.Random, level: int) -> chess.Board:
    board = scenery.empty(chess.WHITE)
    board.castling_rights = mask(corner := chance.choice((chess.A1, chess.H1)))
    board.set_piece_at(chess.E1, white(chess.KING))
    board.set_piece_at(corner, white(chess.ROOK))
    return _play(chance, _quiet_game(chance, level, board), (_rook_move, *_CIRCLE[1:], *_CIRCLE))


def with_clock(board: chess.Board, clock: int) -> chess.Board:
    """The same moves, from a position where ``clock`` single moves have been counted."""
    root = board.root()
    root.halfmove_clock, root.fullmove_number = clock, 40 + clock // 2
    return after(root, *board.move_stack)


def _clocked(position: Position, clocks: Sequence[int], chance: random.Random, level: int) -> chess.Board:
    """``clocks`` holds the counts before the moves that are shown."""
    try:
        board = position(chance, level)
    finally:
        clock = chance.choice(clocks)  # Also after a misfit, or seeds would give other drills.
    return with_clock(board, clock)


def _counting(clocks: range, passages: tuple[_Passage, ...]) -> Position:
    return partial(_clocked, partial(_shuffling, passages), clocks)


def late_capture(chance: random.Random, level: int) -> chess.Board:
    board = scenery.empty(chess.WHITE)
    victim = scenery.put(chance, board, black(chance.choice((chess.PAWN, chess.KNIGHT, chess.BISHOP))))
    taker = scenery.aim(chance, board, white(chance.choice(scenery.OFFICERS)), victim)
    staging.dress(chance, board, level, chess.between(taker, victim))
    played = wait(chance, staging.acted(chance, board, [chess.Move(taker, victim)]))
    need(staging.is_calm(played))
    return with_clock(played, 98)


def _last_minute_mate(chance: random.Random, level: int) -> chess.Board:
    board = _clocked(king_states.mated, (99, 149), chance, level)
    need(board.halfmove_clock)
    return board


def ending(armies: tuple[str, ...], chance: random.Random, level: int, *, one_colour: bool = False) -> chess.Board:
    """An army is FEN letters. From level 2, the position is reached by a capture in view."""
    board = scenery.empty(chess.WHITE)
    shade = chance.choice((chess.BB_LIGHT_SQUARES, chess.BB_DARK_SQUARES)) if one_colour else chess.BB_ALL
    army = chance.choice(armies)
    for piece in map(chess.Piece.from_symbol, "Kk" + (army.swapcase() if chance.random() < 0.5 else army)):
        scenery.place(chance, board, piece, shade if piece.piece_type == chess.BISHOP else chess.BB_ALL, men=0)
    # A capture that is waiting to happen might leave a dead position whatever is played.
    need(scenery.is_possible(board) and not board.is_check() and staging.is_calm(board))
    played = staging.with_last_move(chance, board, ~board.pawns if level > 1 else chess.BB_ALL)
    if level == 1:
        return played
    before, move = played.root(), played.peek()
    scenery.put(chance, before, white(chance.choice(scenery.KINDS)), mask(move.to_square))
    need(scenery.is_possible(before))
    return after(before, move)


_repetition = partial(judged, (Verdict.NOTHING, Verdict.REPETITION, Verdict.FIVEFOLD), Display.REPETITION)
_fifty = partial(judged, (Verdict.NOTHING, Verdict.FIFTY, Verdict.SEVENTY_FIVE, Verdict.MATE), Display.FIFTY_MOVES)
_dead = partial(judged, (Verdict.NOTHING, Verdict.DEAD), None)
_TWO, _FOUR = (wait,) * 2, (wait,) * 4

repeated_by_any_moves = partial(_shuffling, (*_CIRCLE, *_CIRCLE))
late_pawn_move = _counting(range(98, 99), (wait, _pawn_move))

_REPEATED = [
    _repetition(Verdict.REPETITION, partial(_shuffling, (*_CIRCLE, *_ONCE_MORE))),
    _repetition(Verdict.REPETITION, repeated_by_any_moves, since=2),
    _repetition(Verdict.REPETITION, _perpetual, since=3),
]
_NOT_REPEATED = [
    _repetition(Verdict.NOTHING, partial(_shuffling, _CIRCLE)),
    _repetition(Verdict.NOTHING, partial(_shuffling, (*_FOUR, *_CIRCLE))),
    _repetition(Verdict.NOTHING, partial(_shuffling, (*_CIRCLE, _again, _again, _again, _pawn_move)), since=2),
    _repetition(
        Verdict.NOTHING,
        _castling_lost,
        since=4,
        remark=msg("The first time there was still a right to castle, so that was not the same position."),
    ),
]
_PLAY_ON = [
    _fifty(Verdict.NOTHING, _counting(range(46, 96, 2), _TWO)),
    _fifty(Verdict.NOTHING, late_pawn_move),
    _fifty(Verdict.NOTHING, late_capture, since=2),
    _fifty(Verdict.NOTHING, _counting(range(96, 97), (wait, _pawn_move, *_TWO)), since=3),
]
_CLAIMABLE = [
    _fifty(Verdict.FIFTY, _counting(range(98, 99), _TWO)),
    _fifty(Verdict.FIFTY, _counting(range(96, 144, 2), _FOUR), since=2),
]
_OVER = [
    _fifty(Verdict.SEVENTY_FIVE, _counting(range(148, 149), _TWO)),
    _fifty(Verdict.MATE, _last_minute_mate, since=3, remark=msg("Checkmate wins, whatever the count says.")),
]
_DEAD = [
    _dead(Verdict.INSUFFICIENT, partial(ending, ("", "B", "B", "N", "N"))),
    _dead(Verdict.INSUFFICIENT, partial(ending, ("Bb",), one_colour=True), since=4),
    _dead(Verdict.DEAD, walls.closed, since=3),
    _dead(Verdict.DEAD, partial(walls.closed, bishop=True), since=5),
]
_ALIVE = [
    _dead(Verdict.NOTHING, partial(ending, ("P", "P", "R", "Q"))),
    _dead(Verdict.NOTHING, partial(ending, ("BB", "BN", "Np", "Bp")), since=3),
    _dead(Verdict.NOTHING, partial(ending, ("Bb",)), since=4),
    _dead(Verdict.NOTHING, walls.with_a_gap, since=3),
    _dead(Verdict.NOTHING, walls.with_a_raider, since=5),
    _dead(
        Verdict.NOTHING,
        partial(ending, ("NN", "Nn", "Bn")),
        since=5,
        remark=msg("Mate is rare with these pieces, but a mistake could still allow one."),
    ),
]

REPETITION: dict[str, Drill] = {"verdict": drill(_REPEATED, _NOT_REPEATED)}
FIFTY_MOVES: dict[str, Drill] = {"verdict": drill(_PLAY_ON, _CLAIMABLE, _OVER)}
DEAD_POSITION: dict[str, Drill] = {"verdict": drill(_DEAD, _ALIVE)}
