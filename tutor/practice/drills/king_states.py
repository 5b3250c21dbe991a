"""Drills of check, the ways out of it, checkmate and stalemate."""

import random
from collections.abc import Callable
from functools import partial
from typing import TypeAlias

import chess

from tutor.course.goals.questions import Judge
from tutor.course.goals.single import Escape, Stalemate
from tutor.course.lesson import Step
from tutor.practice.drills import cages, staging
from tutor.practice.drills.cases import Case, Drill, drill, solutions
from tutor.practice.drills.staging import Backdrop, black, dressed, mask, pawns_locked, white
from tutor.practice.puzzles import scenery
from tutor.practice.puzzles.draft import SLIDERS
from tutor.rules.checks import Answer, answer_of
from tutor.rules.endings import KING_STATES, Verdict, verdict
from tutor.rules.positions import passed

_Position: TypeAlias = Callable[[random.Random, int], chess.Board | None]
"""One try at a position with White to move, and Black's last move in view."""

_CHECKERS = (chess.PAWN, chess.KNIGHT, chess.BISHOP, chess.ROOK, chess.ROOK, chess.QUEEN, chess.QUEEN)


def _lone_king(chance: random.Random, among: chess.Bitboard, men: int = 32) -> tuple[chess.Board, chess.Square]:
    board = scenery.empty(chess.WHITE)
    king = scenery.place(chance, board, white(chess.KING), among, men=men)
    assert king is not None
    return board, king


def _menaced(
    kinds: tuple[chess.PieceType, ...], looks_like: chess.PieceType | None, chance: random.Random, level: int
) -> chess.Board | None:
    """An enemy piece lands where it gives check, or where a piece of the kind ``looks_like`` would."""
    board, king = _lone_king(chance, chess.BB_ALL, scenery.MEN[level][1])
    piece = black(chance.choice(kinds))
    posts = scenery.posts(board, black(looks_like or piece.piece_type), king)
    enemy = scenery.place(chance, board, piece, posts)
    if enemy is None or not dressed(chance, board, level, chess.between(king, enemy)) or not staging.is_calm(board):
        return None
    return staging.with_last_move(chance, board, mask(enemy))


def _on_the_line(chance: random.Random, level: int, *, opens: bool) -> chess.Board | None:
    """A piece stands between the king and an enemy. If the line ``opens``, it was Black's, and has just left."""
    board, king = _lone_king(chance, chess.BB_ALL, scenery.MEN[level][1])
    enemy = staging.aim(chance, board, black(chance.choice(SLIDERS)), king)
    if enemy is None:
        return None
    line = chess.between(king, enemy)
    screen = chess.Piece(
        chance.choice((chess.PAWN, chess.PAWN, *scenery.OFFICERS)), not opens and chance.random() < 0.6
    )
    square = scenery.place(chance, board, screen, line)
    board.turn = not opens
    if square is None or not dressed(chance, board, level, line) or not staging.is_calm(board):
        return None
    if not opens:
        return staging.with_last_move(chance, board, mask(enemy))
    moves = staging.shuffled(chance, board.generate_legal_moves(mask(square), ~board.occupied & ~chess.BB_BACKRANKS))
    return staging.acted(chance, board, moves[:1]) if moves else None


def _answers(board: chess.Board) -> list[chess.Move]:
    return list(board.generate_legal_moves())


def _defender(chance: random.Random, board: chess.Board, targets: chess.Bitboard) -> chess.Square | None:
    """Adds a white piece that reaches one of the targets."""
    target = staging.pick(chance, targets)
    if target is None:
        return None
    piece = white(chance.choice((chess.PAWN, chess.KNIGHT, chess.BISHOP, *scenery.OFFICERS)))
    posts = scenery.posts(board, piece, target) if board.piece_at(target) else scenery.origins(board, piece, target)
    return scenery.place(chance, board, piece, posts)


def _pin_down(chance: random.Random, board: chess.Board, square: chess.Square | None) -> bool:
    if square is None or not (line := chess.ray(cages.king_square(board), square)):
        return False
    pinner = staging.aim(chance, board, black(chance.choice(SLIDERS)), square, line)
    return pinner is not None and board.is_pinned(chess.WHITE, square)


def _checked(
    way: Answer | None, backdrop: Backdrop, chance: random.Random, level: int, *, pinned_helper: bool = False
) -> chess.Board | None:
    """A check with just one answer, of that ``way``; with none, it is mate. A pinned defender only seems to be one."""
    ending = backdrop is pawns_locked or level <= 2
    board, king = _lone_king(chance, scenery.EDGE, 0 if ending else 32)
    checker = staging.aim(chance, board, black(chance.choice(_CHECKERS)), king)
    if checker is None:
        return None
    line = chess.between(king, checker)
    if pinned_helper and not _pin_down(chance, board, _defender(chance, board, line | mask(checker))):
        return None
    if not cages.close_in(chance, board, walls=backdrop is dressed, ending=ending, left=way is Answer.FLEE):
        return None
    if way in (Answer.BLOCK, Answer.CAPTURE):
        _defender(chance, board, line if way is Answer.BLOCK else mask(checker))
    answers = _answers(board)
    if [answer_of(board, move) for move in answers] != ([way] if way else []) or not cages.fits(board, level):
        return None
    if board.checkers_mask() != mask(checker) or scenery.about_to_promote(board) & ~board.checkers_mask():
        return None
    if not backdrop(chance, board, level, line, lambda board: _answers(board) == answers):
        return None
    return staging.with_last_move(chance, board)


def mated(chance: random.Random, level: int) -> chess.Board | None:
    """One try at a position where Black has just given mate."""
    return _checked(None, dressed, chance, level)


def _double_check(chance: random.Random, level: int) -> chess.Board | None:
    """One of the two checkers could be captured, if it were alone."""
    board, king = _lone_king(chance, chess.BB_ALL)
    behind = staging.aim(chance, board, black(chance.choice(SLIDERS)), king, ~chess.BB_KING_ATTACKS[king])
    start = None if behind is None else staging.pick(chance, chess.between(king, behind))
    if behind is None or start is None:
        return None
    mover = black(chance.choice(scenery.OFFICERS[:3]))
    front = staging.aim(chance, board, mover, king, scenery.reach(mover, start, board.occupied))
    if front is None or _defender(chance, board, mask(front, behind)) is None:
        return None
    clear = chess.between(king, behind) | chess.between(king, front) | chess.between(start, front)
    if not cages.close_in(chance, board, walls=True, ending=False, left=1) or board.occupied & clear:
        return None
    if len(board.checkers()) != 2 or not dressed(chance, board, level, clear, lambda board: len(_answers(board)) == 1):
        return None
    tempted = any(board.generate_pseudo_legal_moves(~board.kings, board.checkers_mask()))
    return staging.with_last_move(chance, board) if tempted else None


def _stuck(
    chance: random.Random,
    level: int,
    *,
    left: int = 0,
    extra: Callable[[random.Random, chess.Board], bool] | None = None,
) -> chess.Board | None:
    """An ending where White, not in check, has ``left`` king moves and no others but those of ``extra``."""
    board, _ = _lone_king(chance, scenery.EDGE, 0)
    if not cages.close_in(chance, board, walls=False, ending=True, left=left):
        return None
    if (extra and not extra(chance, board)) or board.is_check() or not cages.fits(board, level):
        return None
    moves = _answers(board)
    if len(moves) > 2 or scenery.about_to_promote(board) & board.occupied_co[chess.WHITE]:
        return None
    if not pawns_locked(chance, board, level, 0, lambda board: not board.is_check() and _answers(board) == moves):
        return None
    return staging.with_last_move(chance, board)


def _free_pawn(chance: random.Random, board: chess.Board) -> bool:
    return scenery.place(chance, board, white(chess.PAWN)) is not None


def _pawn_with_a_capture(chance: random.Random, board: chess.Board) -> bool:
    """It is blocked like the others."""
    pawn = scenery.place(chance, board, white(chess.PAWN), ~board.occupied >> 8 & ~chess.BB_RANK_7)
    if pawn is None:
        return False
    board.set_piece_at(pawn + 8, black(chess.PAWN))
    return scenery.place(chance, board, black(chess.PAWN), board.attacks_mask(pawn)) is not None


def _pinned_piece(chance: random.Random, board: chess.Board) -> bool:
    piece = white(chance.choice((chess.PAWN, *scenery.OFFICERS[:3])))
    return _pin_down(chance, board, scenery.place(chance, board, piece, board.attacks_mask(cages.king_square(board))))


def _shut_in(chance: random.Random, level: int) -> chess.Board | None:
    """The king cannot move, but he is not in check, and other pieces can."""
    board, _ = _lone_king(chance, scenery.EDGE, 0 if level <= 2 else 32)
    if not cages.close_in(chance, board, walls=True, ending=level <= 2) or not cages.fits(board, level):
        return None
    hunters = board.occupied_co[chess.BLACK]
    if not dressed(chance, board, level, holds=lambda board: not scenery.flights(board)):
        return None
    return staging.with_last_move(chance, board, hunters)


def _judged(
    options: tuple[Verdict, ...], answer: Verdict, position: _Position, chance: random.Random, level: int
) -> Step | None:
    board = position(chance, level)
    if board is None or verdict(board) is not answer:
        return None
    return Step("", board, chess.WHITE, Judge(options), dots=False, special_moves=False)


def _verdicts(positions: dict[Verdict, list[tuple[_Position, int]]]) -> Drill:
    """The positions for each answer, each with its first level. Exactly these answers are on offer."""
    options = tuple(state for state in KING_STATES if state in positions)
    return drill(
        *(
            [Case(partial(_judged, options, answer, position), since=since) for position, since in positions[answer]]
            for answer in options
        )
    )


def _escape(position: _Position, chance: random.Random, level: int) -> Step | None:
    board = position(chance, level)
    if board is None:
        return None
    step = Step("", board, chess.WHITE, Escape(), dots=False, special_moves=False)
    return step if solutions(step) == _answers(board) else None


def _give_stalemate(position: _Position, chance: random.Random, level: int) -> Step | None:
    """A stalemate with its last move taken back, and the colours swapped."""
    board = position(chance, level)
    if board is None or not board.is_stalemate():
        return None
    before = board.root().mirror()
    step = Step("", before, chess.WHITE, Stalemate(), special_moves=False)
    # If the king is already shut in, any idle move would do.
    return step if scenery.flights(passed(before)) and 0 < len(solutions(step)) <= (3 if level <= 2 else 2) else None


def _near_mates(backdrop: Backdrop) -> list[tuple[_Position, int]]:
    return [(partial(_checked, way, backdrop), 1) for way in Answer]


_STALEMATES: list[tuple[_Position, int]] = [(_stuck, 1), (partial(_stuck, extra=_pinned_piece), 3)]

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
            (partial(_menaced, SLIDERS, None), 1),
            (partial(_menaced, (chess.KNIGHT, chess.PAWN), None), 1),
            (partial(_on_the_line, opens=True), 3),
        ],
    }
)
MATE_OR_NOT = _verdicts(
    {
        Verdict.NOTHING: [(_shut_in, 1)],
        Verdict.CHECK: _near_mates(dressed),
        Verdict.MATE: [(mated, 1), (partial(_checked, None, dressed, pinned_helper=True), 4)],
    }
)
STALEMATE_OR_NOT = _verdicts(
    {
        Verdict.NOTHING: [
            (partial(_stuck, left=1), 1),
            (partial(_stuck, extra=_free_pawn), 1),
            (partial(_stuck, extra=_pawn_with_a_capture), 3),
            (partial(_stuck, extra=_pinned_piece), 4),
        ],
        Verdict.CHECK: _near_mates(pawns_locked),
        Verdict.MATE: [(partial(_checked, None, pawns_locked), 1)],
        Verdict.STALEMATE: _STALEMATES,
    }
)
GIVE_STALEMATE = drill([Case(partial(_give_stalemate, position), since=since) for position, since in _STALEMATES])
ONE_WAY_OUT = drill(
    *(
        [
            Case(partial(_escape, partial(_checked, way, dressed))),
            Case(partial(_escape, _double_check), 2, since=3)
            if way is Answer.FLEE
            else Case(partial(_escape, partial(_checked, way, dressed, pinned_helper=True)), since=4),
        ]
        for way in Answer
    )
)
