"""Puzzles about where a piece may go: mark and legal.

The first levels ask about its shape and what stands in its way, the last ones about the king's safety too.
"""

import random
from contextlib import suppress
from enum import Enum, auto
from functools import partial

import chess

from tutor.course.goals.marking import MarkMoves
from tutor.course.goals.questions import Legal
from tutor.course.lesson import Step
from tutor.practice import scenery
from tutor.practice.puzzles.draft import ANY, ANY_OFFICER, Draft, drafted
from tutor.practice.trying import UnfitError, need
from tutor.rules.pieces import forward, open_board_reach, own_rank
from tutor.rules.reasons import Reason
from tutor.rules.refusals import refuse

_MOST_TO_TAP = 16
_STOPPERS = (chess.PAWN,) * 4 + (chess.KNIGHT, chess.BISHOP, chess.ROOK)
_KING_SAFETY = (
    Reason.PINNED,
    Reason.STILL_IN_CHECK,
    Reason.KING_INTO_CHECK,
    Reason.KING_TAKES_DEFENDED,
    Reason.KINGS_ADJACENT,
)


class _Plight(Enum):
    FREE = auto()
    PINNED = auto()
    """For a question whose answer is yes, it may only look so: a second piece stands on the line."""
    CHECKED = auto()


def mark(chance: random.Random, kind: chess.PieceType, level: int) -> Step:
    plight = _plight(chance, kind, (0, 0, 0, 0.35, 0.65)[level - 1])
    return drafted(partial(_mark, plight), chance, kind, level)


def legal(chance: random.Random, kind: chess.PieceType, level: int) -> Step:
    # Both are drawn before any position, so that neither the look of a board nor the odds of finding one tell.
    allowed, plight = chance.random() < 0.5, _plight(chance, kind, (0, 0, 0.3, 0.55, 0.8)[level - 1])
    return drafted(partial(_legal, allowed, plight), chance, kind, level)


def _plight(chance: random.Random, kind: chess.PieceType, danger: float) -> _Plight:
    if chance.random() >= danger:
        return _Plight.FREE
    return _Plight.CHECKED if kind == chess.KING or chance.random() < 0.4 else _Plight.PINNED


def _mark(plight: _Plight, draft: Draft) -> Step:
    # A pinned knight has no square to tap.
    origin = _surround(draft, plight, screened=draft.kind == chess.KNIGHT)
    board, goal = draft.board, MarkMoves(origin)
    step = draft.step(goal)
    wanted = len(goal.wanted(step))
    unsafe = len(list(board.generate_pseudo_legal_moves(chess.BB_SQUARES[origin]))) - wanted
    need(0 < wanted <= _MOST_TO_TAP)
    if draft.kind == chess.KING:
        need(unsafe in draft.by_level((0,), (1, 2), (2, 3), (3, 4), (4, 5, 6)))
    elif plight is _Plight.FREE:
        need(not unsafe)
    else:
        need(unsafe or draft.kind == chess.KNIGHT)
    return step


def _legal(allowed: bool, plight: _Plight, draft: Draft) -> Step:
    screened = allowed and (draft.kind == chess.KNIGHT or draft.chance.random() < 0.2)
    origin = _surround(draft, plight, screened=screened)
    board = draft.board
    by_reason: dict[Reason | None, list[chess.Move]] = {}
    for target in chess.scan_forward(_worth_asking(board, origin)):
        move = chess.Move(origin, target)
        refusal = refuse(board, move, special_moves=False)
        by_reason.setdefault(refusal.reason if refusal else None, []).append(move)
    moves = by_reason.pop(None, [])
    if allowed:
        doubtful = [move for move in moves if _looks_forbidden(board, move)]
        return draft.step(Legal(draft.pick(doubtful if draft.happens(0.4, 0.6, 0.7, 0.8, 0.8) else moves)))
    about_safety = plight is not _Plight.FREE or (draft.kind == chess.KING and draft.happens(0, 0.6, 0.7, 0.8, 0.9))
    reasons = [reason for reason in by_reason if (reason in _KING_SAFETY) == about_safety]
    if len(reasons) > 1 and Reason.WRONG_SHAPE in reasons and draft.happens(0, 0.3, 0.5, 0.7, 0.9):
        reasons.remove(Reason.WRONG_SHAPE)
    return draft.step(Legal(draft.pick(by_reason[draft.pick(reasons)])))


def _surround(draft: Draft, plight: _Plight, *, screened: bool) -> chess.Square:
    """Makes the whole position, with pieces of both sides in the way of the one whose square it returns."""
    board, kind, us, them = draft.board, draft.kind, draft.us, draft.them
    king, rival = draft.king(us), draft.king(them)
    if kind == chess.KING:
        origin = king
    elif plight is _Plight.PINNED:
        origin = draft.pin(kind)
        if screened:
            line, draft.clear = draft.clear, chess.BB_EMPTY
            draft.put(draft.chance.random() < 0.5, draft.pick(ANY), line)
    else:
        origin = draft.put(us, kind, ~draft.posts(us, kind, rival))
    if plight is _Plight.CHECKED:
        draft.aim(them, draft.pick(ANY_OFFICER), king)
    more = {chess.QUEEN: 1, chess.KING: -(draft.level // 2)}.get(kind, 0)
    for _ in range(draft.by_level(1, 2, 2, 3, 4) + more):
        if kind != chess.PAWN or draft.chance.random() < 0.8:
            with suppress(UnfitError):
                draft.retry(partial(_add_stopper, draft, origin))
    for _ in range(draft.by_level(0, 1, 1, 2, 2) if kind == chess.KING else 0):
        draft.retry(partial(_add_guard, draft, king))
    need(board.checkers_mask().bit_count() == (plight is _Plight.CHECKED) and not board.was_into_check())
    draft.dress()
    return origin


def _add_stopper(draft: Draft, origin: chess.Square) -> None:
    """A piece of either side in the way. It starts no fight but the one that the question may be about."""
    board = draft.board
    near = _pawn_front(draft.us, origin) if draft.kind == chess.PAWN else board.attacks_mask(origin)
    square = draft.put(draft.us if draft.chance.random() < 0.4 else draft.them, draft.pick(_STOPPERS), near)
    targets = board.attacks_mask(square) & board.occupied_co[not board.color_at(square)] & ~board.pawns
    need(not any(scenery.is_loose(board, target) for target in chess.scan_forward(targets)))
    need(board.color_at(square) == draft.them or not scenery.is_loose(board, square))


def _add_guard(draft: Draft, king: chess.Square) -> None:
    """An enemy piece that attacks a square beside the king."""
    board, them, guard = draft.board, draft.them, draft.pick(ANY)
    beside = draft.pick_square(board.attacks_mask(king) & ~board.occupied_co[draft.us])
    need(scenery.is_quiet(board, draft.aim(them, guard, beside, ~draft.posts(them, guard, king))))


def _pawn_front(color: chess.Color, pawn: chess.Square) -> chess.Bitboard:
    """The squares that decide where a pawn may go."""
    ahead = chess.BB_SQUARES[pawn + forward(color)]
    if own_rank(color, pawn) == 2:
        ahead |= chess.BB_SQUARES[pawn + 2 * forward(color)]
    return ahead | chess.BB_PAWN_ATTACKS[color][pawn]


def _worth_asking(board: chess.Board, origin: chess.Square) -> chess.Bitboard:
    """The targets that have the right shape, and those of a wrong shape that a beginner tries."""
    us, kind = board.turn, board.piece_type_at(origin)
    assert kind is not None

    def shape(like: chess.PieceType, nearest: int = 1, farthest: int = 7) -> chess.Bitboard:
        targets = open_board_reach(chess.Piece(like, us), origin)
        return chess.SquareSet(to for to in targets if nearest <= chess.square_distance(origin, to) <= farthest).mask

    if kind == chess.PAWN:
        right = _pawn_front(us, origin)
        wrong = shape(chess.KING) | chess.BB_SQUARES[origin + 2 * forward(us)]
        wrong &= ~chess.BB_BACKRANKS
    else:
        right = shape(kind)
        wrong = {
            chess.KNIGHT: shape(chess.QUEEN, 2, 2),
            chess.BISHOP: shape(chess.ROOK, 1, 3) | shape(chess.KNIGHT),
            chess.ROOK: shape(chess.BISHOP, 1, 3) | shape(chess.KNIGHT),
            chess.QUEEN: shape(chess.KNIGHT),
            # Two squares along the first rank would look like castling.
            chess.KING: shape(chess.QUEEN, 2, 2) & ~chess.BB_BACKRANKS,
        }[kind]
    # Behind a blocker, only an empty square or a capture is tempting.
    friends = board.occupied_co[us] & ~(right & (board.attacks_mask(origin) | (right if kind == chess.PAWN else 0)))
    return (right | wrong) & ~friends & ~board.kings


def _looks_forbidden(board: chess.Board, move: chess.Move) -> bool:
    """Whether a legal move has something that makes beginners doubt it."""
    origin, target, them = move.from_square, move.to_square, not board.turn
    if board.is_capture(move) or board.is_attacked_by(them, target):
        return True
    match board.piece_type_at(origin):
        case chess.PAWN:
            return chess.square_distance(origin, target) == 2
        case chess.KNIGHT:
            return bool(chess.BB_KING_ATTACKS[origin] & chess.BB_KING_ATTACKS[target] & board.occupied)
        case chess.KING:
            beside = chess.BB_KING_ATTACKS[target]
            return any(board.is_attacked_by(them, square) for square in chess.scan_forward(beside))
    return own_rank(board.turn, target) < own_rank(board.turn, origin) or chess.square_distance(origin, target) > 4
