"""Drills of castling: the five bans, and what only looks like one."""

import random
from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeAlias

import chess

from tutor.course.goals.special import Castle
from tutor.course.lesson import Step
from tutor.practice import scenery
from tutor.practice.drills import staging
from tutor.practice.drills.cases import Case, Drill, drill, may_i
from tutor.practice.drills.staging import Cue, black, mask, white
from tutor.practice.trying import found, need, pick_square
from tutor.rules.castling import castling_move
from tutor.rules.reasons import Reason
from tutor.text import Text, msg


class _Wing(NamedTuple):
    corner: chess.Square
    crossed: chess.Square
    landing: chess.Square


_SHORT = _Wing(chess.H1, chess.F1, chess.G1)
_LONG = _Wing(chess.A1, chess.D1, chess.C1)

_Plot: TypeAlias = Callable[[random.Random, chess.Board, _Wing], list[Cue]]
"""Adds pieces for one wing, and gives the moves to be shown."""

_PAWN_PAIRS = {1: 0, 2: 1, 3: 2, 4: 4, 5: 5}
_BLACK_KING_HOMES = chess.BB_RANK_7 | chess.BB_RANK_8
_TOO_FAR = {chess.WHITE: chess.BB_RANK_6 | chess.BB_RANK_7, chess.BLACK: chess.BB_RANK_2 | chess.BB_RANK_3}

_ASK = {
    (_SHORT, False): msg("Your king and rook have never moved. May you castle **short**?"),
    (_LONG, False): msg("Your king and rook have never moved. May you castle **long**?"),
    (_SHORT, True): msg("Before these moves, your king and rook had never moved. May you castle **short** now?"),
    (_LONG, True): msg("Before these moves, your king and rook had never moved. May you castle **long** now?"),
}


def _other(wing: _Wing) -> _Wing:
    return _LONG if wing is _SHORT else _SHORT


def _plain(chance: random.Random, board: chess.Board, wing: _Wing) -> list[Cue]:
    return []


def _attacked(where: Callable[[_Wing], chess.Square]) -> _Plot:
    def plot(chance: random.Random, board: chess.Board, wing: _Wing) -> list[Cue]:
        kind = chance.choices(scenery.OFFICERS, (2, 4, 3, 2))[0]
        scenery.aim(chance, board, black(kind), where(wing), ~chess.BB_RANK_1 & ~chess.BB_RANK_2)
        return []

    return plot


def _blocked(chance: random.Random, board: chess.Board, wing: _Wing) -> list[Cue]:
    """The knight on b1 is the one that is overlooked, as the king does not pass it."""
    at_home = (chess.F1, chess.G1) if wing is _SHORT else (chess.B1, chess.B1, chess.C1, chess.D1)
    square = chance.choice(at_home)
    board.set_piece_at(square, chess.BaseBoard().piece_at(square))
    return []


def _there_and_back(chance: random.Random, origin: chess.Square, among: chess.Bitboard) -> list[Cue]:
    target = pick_square(chance, among)
    return [chess.Move(origin, target), None, chess.Move(target, origin), None]


def _king_moved(chance: random.Random, board: chess.Board, wing: _Wing) -> list[Cue]:
    return _there_and_back(chance, chess.E1, chess.BB_KING_ATTACKS[chess.E1])


def _rook_moved(chance: random.Random, board: chess.Board, wing: _Wing) -> list[Cue]:
    return _there_and_back(chance, wing.corner, chess.between(chess.E1, wing.corner))


def _other_rook_moved(chance: random.Random, board: chess.Board, wing: _Wing) -> list[Cue]:
    board.set_piece_at(_other(wing).corner, white(chess.ROOK))
    return _rook_moved(chance, board, _other(wing))


def _checked_earlier(chance: random.Random, board: chess.Board, wing: _Wing) -> list[Cue]:
    """A check, a block, and a waiting move."""
    checker, blocker = black(chance.choice(scenery.SLIDERS)), white(chance.choice((chess.PAWN, *scenery.OFFICERS[:2])))
    post = found(scenery.spot(chance, board, checker, scenery.posts(board, checker, chess.E1) & ~chess.BB_RANK_1))
    block = pick_square(chance, chess.between(post, chess.E1))
    free = ~chess.ray(post, chess.E1) & ~chess.BB_RANK_1
    first = scenery.place(chance, board, checker, scenery.origins(board, checker, post) & free)
    second = scenery.place(chance, board, blocker, scenery.origins(board, blocker, block) & free)
    return [chess.Move(found(first), post), chess.Move(found(second), block), None]


def _under_fire(board: chess.Board) -> chess.Bitboard:
    """The squares of White's first rank that Black attacks."""
    return mask(*(square for square in chess.SQUARES[:8] if board.is_attacked_by(chess.BLACK, square)))


def _add_pawns(chance: random.Random, board: chess.Board, level: int, clear: chess.Bitboard) -> None:
    """Pawns and a king that are still near home. Without them, every black rook would see White's first rank."""
    fire = _under_fire(board)
    pieces = [black(chess.KING), black(chess.PAWN), *[white(chess.PAWN), black(chess.PAWN)] * _PAWN_PAIRS[level]]
    for piece in pieces:
        home = _BLACK_KING_HOMES if piece.piece_type == chess.KING else chess.BB_ALL
        square = scenery.place(chance, board, piece, home & ~clear & ~_TOO_FAR[piece.color], men=scenery.MEN[level][1])
        if square is not None and not (scenery.is_quiet(board, square) and _under_fire(board) == fire):
            board.remove_piece_at(square)


def _staged(chance: random.Random, level: int, plots: dict[_Wing, _Plot]) -> chess.Board:
    """A position where the plots, and nothing else, bear on castling."""
    board = scenery.empty(chess.WHITE)
    board.set_piece_at(chess.E1, white(chess.KING))
    for wing in plots:
        board.set_piece_at(wing.corner, white(chess.ROOK))
    script: list[Cue] = []
    for wing, plot in plots.items():
        script += plot(chance, board, wing)
    # Moves in view must not be a sign of the answer.
    if not script and level > 1 and not board.is_check() and chance.random() < 0.4:
        script = [None, None]
    board.turn = staging.first_to_move(script)
    board.castling_rights = board.rooks & (chess.BB_A1 | chess.BB_H1)
    cast, fire = board.occupied, _under_fire(board)
    clear = staging.trail(script)
    for wing in plots:
        clear |= chess.between(chess.E1, wing.corner)
    _add_pawns(chance, board, level, clear)
    staging.dress(chance, board, level, clear, lambda board: _under_fire(board) == fire)
    board.castling_rights = chess.BB_CORNERS
    board.castling_rights = board.clean_castling_rights()
    played = staging.acted(chance, board, script, cast | clear | chess.BB_RANK_1)
    need(_under_fire(played) == fire and staging.is_calm(played, fire & chess.BB_CORNERS))
    return played


def _question(
    plot: _Plot, reason: Reason | None, remark: Text | None, wings: tuple[_Wing, ...], chance: random.Random, level: int
) -> Step:
    wing = chance.choice(wings)
    plots = {wing: plot}
    if level >= 3 and chance.random() < 0.6:
        # Trouble on the other wing is no ban on this one.
        plots[_other(wing)] = chance.choice((_plain, _blocked, _THROUGH)) if plot is not _other_rook_moved else _plain
    board = _staged(chance, level, plots)
    # One ban at a time, so that each is learnt on its own.
    bans = (_under_fire(board) & mask(chess.E1, wing.crossed, wing.landing)).bit_count()
    need(bans == (1 if plot in (_IN_CHECK, _THROUGH, _INTO) else 0))
    move = castling_move(chess.WHITE, short=wing is _SHORT)
    return may_i(board, move, reason, say=_ASK[wing, bool(board.move_stack)], remark=remark)


def _asking(
    plot: _Plot, reason: Reason | None = None, remark: Text | None = None, *, since: int = 1, long_only: bool = False
) -> Case:
    return Case(partial(_question, plot, reason, remark, (_LONG,) if long_only else (_SHORT, _LONG)), since=since)


def _one_side(ban: _Plot, wing: _Wing, chance: random.Random, level: int) -> Step:
    """``wing`` is the one that is allowed."""
    scares = (_ROOK_ATTACKED, _B1_ATTACKED) if wing is _LONG else (_ROOK_ATTACKED,)
    scare = chance.choice(scares) if chance.random() < (level - 2) / 4 else _plain
    board = _staged(chance, level, {wing: scare, _other(wing): ban})
    need(list(board.generate_castling_moves()) == [castling_move(chess.WHITE, short=wing is _SHORT)])
    return Step("", board, chess.WHITE, Castle(), msg("**Castle** on the only side where it is allowed."), dots=False)


_IN_CHECK = _attacked(lambda _: chess.E1)
_THROUGH = _attacked(lambda wing: wing.crossed)
_INTO = _attacked(lambda wing: wing.landing)
_ROOK_ATTACKED = _attacked(lambda wing: wing.corner)
_B1_ATTACKED = _attacked(lambda _: chess.B1)

ALLOWED = {
    "plain": _asking(_plain),
    "rook-attacked": _asking(_ROOK_ATTACKED, remark=msg("An attack on the rook does not prevent castling.")),
    "b1-attacked": _asking(
        _B1_ATTACKED,
        remark=msg("Only the rook crosses the attacked square, and a rook may do that."),
        since=2,
        long_only=True,
    ),
    "other-rook-moved": _asking(
        _other_rook_moved, remark=msg("It was the other rook that moved, which does not matter here."), since=2
    ),
    "checked-earlier": _asking(
        _checked_earlier, remark=msg("The check is over, and the king did not move to answer it."), since=2
    ),
}
BANNED = {
    "blocked": _asking(_blocked, Reason.CASTLE_BLOCKED),
    "in-check": _asking(_IN_CHECK, Reason.CASTLE_IN_CHECK),
    "through-check": _asking(_THROUGH, Reason.CASTLE_THROUGH_CHECK),
    "into-check": _asking(_INTO, Reason.CASTLE_INTO_CHECK),
    "king-moved": _asking(_king_moved, Reason.CASTLE_RIGHT_LOST),
    "rook-moved": _asking(_rook_moved, Reason.CASTLE_RIGHT_LOST, since=2),
}
_ONE_SIDE = [
    [
        Case(partial(_one_side, ban, wing), weight, since)
        for ban, weight, since in ((_blocked, 1, 1), (_INTO, 2, 1), (_THROUGH, 2, 1), (_rook_moved, 2, 2))
    ]
    for wing in (_SHORT, _LONG)
]

CASTLING: dict[str, Drill] = {"legal": drill([*ALLOWED.values()], [*BANNED.values()]), "castle": drill(*_ONE_SIDE)}
