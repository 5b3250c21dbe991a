"""Drills of check, the ways out of it, checkmate and stalemate."""

import random
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import chess

from tutor.course.goals.single import Escape, Stalemate
from tutor.course.lesson import Step
from tutor.practice import scenery
from tutor.practice.drills import cages, staging
from tutor.practice.drills.cases import Case, Drill, Position, drill, judged, solutions
from tutor.practice.drills.staging import Backdrop, black, dress, lock_pawns, mask, white
from tutor.practice.trying import UnfitError, need, pick_square
from tutor.rules.checks import WayOut, answer_of
from tutor.rules.endings import KING_STATES, Verdict
from tutor.rules.positions import passed

_CHECKERS = (chess.PAWN, chess.KNIGHT, chess.BISHOP, chess.ROOK, chess.ROOK, chess.QUEEN, chess.QUEEN)


def _lone_king(chance: random.Random, among: chess.Bitboard, men: int = 32) -> tuple[chess.Board, chess.Square]:
    board = scenery.empty(chess.WHITE)
    return board, scenery.put(chance, board, white(chess.KING), among, men=men)


def _menaced(
    kinds: tuple[chess.PieceType, ...], looks_like: chess.PieceType | None, chance: random.Random, level: int
) -> chess.Board:
    """An enemy piece lands where it gives check, or where a piece of the kind ``looks_like`` would."""
    board, king = _lone_king(chance, chess.BB_ALL, scenery.MEN[level][1])
    piece = black(chance.choice(kinds))
    posts = scenery.posts(board, black(looks_like or piece.piece_type), king)
    enemy = scenery.put(chance, board, piece, posts)
    dress(chance, board, level, chess.between(king, enemy))
    need(staging.is_calm(board))
    return staging.with_last_move(chance, board, mask(enemy))


def _on_the_line(chance: random.Random, level: int, *, opens: bool) -> chess.Board:
    """A piece stands between the king and an enemy. If the line ``opens``, it was Black's, and has just left."""
    board, king = _lone_king(chance, chess.BB_ALL, scenery.MEN[level][1])
    enemy = scenery.aim(chance, board, black(chance.choice(scenery.SLIDERS)), king)
    line = chess.between(king, enemy)
    screen = chess.Piece(
        chance.choice((chess.PAWN, chess.PAWN, *scenery.OFFICERS)), not opens and chance.random() < 0.6
    )
    square = scenery.put(chance, board, screen, line)
    board.turn = not opens
    dress(chance, board, level, line)
    need(staging.is_calm(board))
    if not opens:
        return staging.with_last_move(chance, board, mask(enemy))
    moves = board.generate_legal_moves(mask(square), ~board.occupied & ~chess.BB_BACKRANKS)
    return staging.acted(chance, board, [staging.any_move(chance, moves)])


def _answers(board: chess.Board) -> list[chess.Move]:
    return list(board.generate_legal_moves())


def _defender(chance: random.Random, board: chess.Board, targets: chess.Bitboard) -> chess.Square:
    """Adds a white piece that reaches one of the targets."""
    target = pick_square(chance, targets)
    piece = white(chance.choice((chess.PAWN, chess.KNIGHT, chess.BISHOP, *scenery.OFFICERS)))
    posts = scenery.posts(board, piece, target) if board.piece_at(target) else scenery.origins(board, piece, target)
    return scenery.put(chance, board, piece, posts)


def _pin_down(chance: random.Random, board: chess.Board, square: chess.Square) -> None:
    need(line := chess.ray(cages.king_square(board), square))
    scenery.aim(chance, board, black(chance.choice(scenery.SLIDERS)), square, line)
    need(board.is_pinned(chess.WHITE, square))


def checked(
    way: WayOut | None, backdrop: Backdrop, chance: random.Random, level: int, *, pinned_helper: bool = False
) -> chess.Board:
    """A check with just one answer, of that ``way``; with none, it is mate. A pinned defender only seems to be one."""
    ending = backdrop is lock_pawns or level <= 2
    board, king = _lone_king(chance, scenery.EDGE, 0 if ending else 32)
    checker = scenery.aim(chance, board, black(chance.choice(_CHECKERS)), king)
    line = chess.between(king, checker)
    if pinned_helper:
        _pin_down(chance, board, _defender(chance, board, line | mask(checker)))
    cages.close_in(chance, board, walls=backdrop is dress, ending=ending, left=1 if way is WayOut.FLEE else 0)
    if way in (WayOut.BLOCK, WayOut.CAPTURE):
        with suppress(UnfitError):  # A piece of the cage may do it.
            _defender(chance, board, line if way is WayOut.BLOCK else mask(checker))
    answers = _answers(board)
    need([answer_of(board, move) for move in answers] == ([way] if way else []) and cages.fits(board, level))
    need(board.checkers_mask() == mask(checker) and not scenery.about_to_promote(board) & ~mask(checker))
    backdrop(chance, board, level, line, lambda board: _answers(board) == answers)
    return staging.with_last_move(chance, board)


def mated(chance: random.Random, level: int) -> chess.Board:
    """One try at a position where Black has just given mate."""
    return checked(None, dress, chance, level)


def _double_check(chance: random.Random, level: int) -> chess.Board:
    """One of the two checkers could be captured, if it were alone."""
    board, king = _lone_king(chance, chess.BB_ALL)
    behind = scenery.aim(chance, board, black(chance.choice(scenery.SLIDERS)), king, ~chess.BB_KING_ATTACKS[king])
    start = pick_square(chance, chess.between(king, behind))
    mover = black(chance.choice(scenery.OFFICERS[:3]))
    front = scenery.aim(chance, board, mover, king, scenery.reach(mover, start, board.occupied))
    _defender(chance, board, mask(front, behind))
    clear = chess.between(king, behind) | chess.between(king, front) | chess.between(start, front)
    cages.close_in(chance, board, walls=True, ending=False, left=1)
    need(not board.occupied & clear and len(board.checkers()) == 2)
    dress(chance, board, level, clear, lambda board: len(_answers(board)) == 1)
    need(any(board.generate_pseudo_legal_moves(~board.kings, board.checkers_mask())))
    return staging.with_last_move(chance, board)


def stuck(
    chance: random.Random,
    level: int,
    *,
    left: int = 0,
    extra: Callable[[random.Random, chess.Board], None] | None = None,
) -> chess.Board:
    """An ending where White, not in check, has ``left`` king moves and no others but those of ``extra``."""
    board, _ = _lone_king(chance, scenery.EDGE, 0)
    cages.close_in(chance, board, walls=False, ending=True, left=left)
    if extra:
        extra(chance, board)
    need(not board.is_check() and cages.fits(board, level))
    moves = _answers(board)
    need(len(moves) <= 2 and not scenery.about_to_promote(board) & board.occupied_co[chess.WHITE])
    lock_pawns(chance, board, level, 0, lambda board: not board.is_check() and _answers(board) == moves)
    return staging.with_last_move(chance, board)


def free_pawn(chance: random.Random, board: chess.Board) -> None:
    scenery.put(chance, board, white(chess.PAWN))


def _pawn_with_a_capture(chance: random.Random, board: chess.Board) -> None:
    """It is blocked like the others."""
    pawn = scenery.put(chance, board, white(chess.PAWN), ~board.occupied >> 8 & ~chess.BB_RANK_7)
    board.set_piece_at(pawn + 8, black(chess.PAWN))
    scenery.put(chance, board, black(chess.PAWN), board.attacks_mask(pawn))


def _pinned_piece(chance: random.Random, board: chess.Board) -> None:
    piece = white(chance.choice((chess.PAWN, *scenery.OFFICERS[:3])))
    _pin_down(chance, board, scenery.put(chance, board, piece, board.attacks_mask(cages.king_square(board))))


def _shut_in(chance: random.Random, level: int) -> chess.Board:
    """The king cannot move, but he is not in check, and other pieces can."""
    board, _ = _lone_king(chance, scenery.EDGE, 0 if level <= 2 else 32)
    cages.close_in(chance, board, walls=True, ending=level <= 2)
    need(cages.fits(board, level))
    hunters = board.occupied_co[chess.BLACK]
    dress(chance, board, level, holds=lambda board: not scenery.flights(board))
    return staging.with_last_move(chance, board, hunters)


def _verdicts(positions: dict[Verdict, list[tuple[Position, int]]]) -> Drill:
    """The positions for each answer, each with its first level. Exactly these answers are on offer."""
    options = tuple(state for state in KING_STATES if state in positions)
    return drill(
        *(
            [judged(options, None, answer, it, since=since, special_moves=False) for it, since in positions[answer]]
            for answer in options
        )
    )


def _escape(position: Position, chance: random.Random, level: int) -> Step:
    board = position(chance, level)
    step = Step("", board, chess.WHITE, Escape(), dots=False, special_moves=False)
    need(solutions(step) == _answers(board))
    return step


def _give_stalemate(position: Position, chance: random.Random, level: int) -> Step:
    """A stalemate with its last move taken back, and the colours swapped."""
    board = position(chance, level)
    need(board.is_stalemate())
    before = board.root().mirror()
    step = Step("", before, chess.WHITE, Stalemate(), special_moves=False)
    # If the king is already shut in, any idle move would do.
    need(scenery.flights(passed(before)) and 0 < len(solutions(step)) <= (3 if level <= 2 else 2))
    return step


def _near_mates(backdrop: Backdrop) -> list[tuple[Position, int]]:
    return [(partial(checked, way, backdrop), 1) for way in WayOut]


_STALEMATES: list[tuple[Position, int]] = [(stuck, 1), (partial(stuck, extra=_pinned_piece), 3)]

CHECK_OR_NOT = _verdicts(
    {
        Verdict.NOTHING: [
            (partial(_on_the_line, opens=False), 1),
            (partial(_menaced, (chess.ROOK, chess.KNIGHT), chess.BISHOP), 1),
            (partial(_menaced, (chess.BISHOP, chess.QUEEN), chess.KNIGHT), 2),
            (partial(_menaced, (chess.PAWN,), chess.KING), 2),
            (partial(_on_the_line, opens=False), 3),
        ],
        Verdict.CHECK: [
            (partial(_menaced, scenery.SLIDERS, None), 1),
            (partial(_menaced, (chess.KNIGHT, chess.PAWN), None), 1),
            (partial(_on_the_line, opens=True), 3),
        ],
    }
)
MATE_OR_NOT = _verdicts(
    {
        Verdict.NOTHING: [(_shut_in, 1)],
        Verdict.CHECK: _near_mates(dress),
        Verdict.MATE: [(mated, 1), (partial(checked, None, dress, pinned_helper=True), 4)],
    }
)
STALEMATE_OR_NOT = _verdicts(
    {
        Verdict.NOTHING: [
            (partial(stuck, left=1), 1),
            (partial(stuck, extra=free_pawn), 1),
            (partial(stuck, extra=_pawn_with_a_capture), 3),
            (partial(stuck, extra=_pinned_piece), 4),
        ],
        Verdict.CHECK: _near_mates(lock_pawns),
        Verdict.MATE: [(partial(checked, None, lock_pawns), 1)],
        Verdict.STALEMATE: _STALEMATES,
    }
)
GIVE_STALEMATE = drill([Case(partial(_give_stalemate, position), since=since) for position, since in _STALEMATES])
ONE_WAY_OUT = drill(
    *(
        [
            Case(partial(_escape, partial(checked, way, dress))),
            Case(partial(_escape, _double_check), 2, since=3)
            if way is WayOut.FLEE
            else Case(partial(_escape, partial(checked, way, dress, pinned_helper=True)), since=4),
        ]
        for way in WayOut
    )
)
