"""Probes of the king's safety: his steps, check, the pin, mate and stalemate. White is to move."""

import random
from dataclasses import replace

import chess

from tutor.course.goals.marking import MarkMoves
from tutor.course.goals.questions import Judge
from tutor.course.goals.telling import GameResult
from tutor.course.lesson import Goal, Step, is_special
from tutor.practice import scenery
from tutor.practice.drills import cages, king_states, pins, staging
from tutor.practice.drills.staging import black, mask, white
from tutor.practice.probes.moving import marking
from tutor.practice.trying import need, pick_square
from tutor.rules.checks import WayOut
from tutor.rules.endings import KING_STATES, Verdict, verdict
from tutor.rules.ideas.variant import threats_after

_BEFORE_STALEMATE = (Verdict.NOTHING, Verdict.CHECK, Verdict.MATE)
_NEIGHBOURS = (chess.PAWN, chess.PAWN, chess.KNIGHT, chess.BISHOP)
_SMALL_OFFICERS = (chess.KNIGHT, chess.BISHOP, chess.ROOK)
_MOST_ATTACKED = 2


def _bars(board: chess.Board) -> list[chess.Bitboard]:
    """For each square round the king that is barred to him by an attack, the attackers."""
    steps = board.generate_pseudo_legal_moves(board.kings)
    return [threats for move in steps if (threats := threats_after(board, move))]


def _has_no_pin(board: chess.Board) -> bool:
    pieces = board.piece_map(mask=~board.kings & chess.BB_ALL)
    return not any(board.is_pinned(piece.color, square) for square, piece in pieces.items())


def _king_in_the_open(chance: random.Random) -> tuple[chess.Board, chess.Square]:
    board = scenery.empty(chess.WHITE)
    return board, scenery.put(chance, board, white(chess.KING), ~scenery.EDGE, men=0)


def king_moves(chance: random.Random) -> Step:
    """Beside the king are a free enemy and a defended one. No square is barred to him by more than one piece."""
    board, king = _king_in_the_open(chance)
    ring = chess.BB_KING_ATTACKS[king]

    def add(kinds: tuple[chess.PieceType, ...], among: chess.Bitboard, guarded: chess.Square | None = None) -> int:
        piece = black(chance.choice(kinds))
        among &= chess.BB_ALL if guarded is None else scenery.posts(board, piece, guarded)
        return scenery.put(chance, board, piece, among & ~scenery.posts(board, piece, king))

    two_away = mask(*(it for it in chess.SQUARES if chess.square_distance(king, it) == 2))
    rival = pick_square(chance, two_away)
    board.set_piece_at(rival, black(chess.KING))
    free, defended = (add(_NEIGHBOURS, ring & ~board.attacks_mask(rival)) for _ in range(2))
    if not board.is_attacked_by(chess.BLACK, defended):
        add((chess.PAWN, *_SMALL_OFFICERS), ~ring, defended)
    need(not board.is_attacked_by(chess.BLACK, free) and not scenery.about_to_promote(board))
    bars = _bars(board)
    need(all(it.bit_count() == 1 for it in bars) and sum(it != mask(rival) for it in bars) <= _MOST_ATTACKED + 1)
    need(not board.is_check() and scenery.is_possible(board))
    return marking(board, king, fewest=2)


def in_check(chance: random.Random) -> Step:
    """A piece can block or capture, though the king could flee too. The check is given in view."""
    board = scenery.empty(chess.WHITE)
    king = scenery.put(chance, board, white(chess.KING))
    checker = scenery.aim(chance, board, black(chance.choice(scenery.SLIDERS)), king, ~chess.BB_KING_ATTACKS[king])
    line = chess.between(king, checker)
    target = pick_square(chance, line | mask(checker))
    helper = scenery.aim(chance, board, white(chance.choice(_SMALL_OFFICERS)), target, ~line)
    staging.dress(chance, board, 1, line | chess.between(helper, target))
    need(board.checkers_mask() == mask(checker) and scenery.flights(board) and _has_no_pin(board))
    return marking(staging.with_last_move(chance, board, mask(checker)), helper)


def check_line(chance: random.Random) -> Step:
    """Only the two squares on the line of the check are barred."""
    board, king = _king_in_the_open(chance)
    ring = chess.BB_KING_ATTACKS[king]
    checker = scenery.aim(chance, board, black(chance.choice(scenery.SLIDERS)), king, ~ring)

    def holds(board: chess.Board) -> bool:
        return _bars(board) == [mask(checker)] * 2

    need(holds(board))
    staging.dress(chance, board, 1, ring | chess.between(king, checker), holds)
    need(_has_no_pin(board))
    return marking(staging.with_last_move(chance, board, mask(checker)), king)


def pinned_moves(chance: random.Random) -> Step:
    """The piece is no pawn, whose own rules would get in the way."""
    step = pins.mark_pinned(chance, 1)
    assert isinstance(step.goal, MarkMoves)
    need(not step.board.pawns & mask(step.goal.origin))
    return marking(step.board, step.goal.origin)


def pinned_guard(chance: random.Random) -> Step:
    """Nothing but a pinned piece keeps the king off any square."""
    step = pins.still_guards(chance, 1)
    board, king = step.board, cages.king_square(step.board)
    need(len(set(_bars(board))) == 1 and not chess.BB_KING_ATTACKS[king] & board.occupied)
    return replace(marking(board, king, fewest=2), praise=step.praise)


def _asked(board: chess.Board, state: Verdict, goal: Goal) -> Step:
    """The state must not hang on a pin, a special move or a pawn's double step."""
    for move in board.generate_legal_moves():
        is_double_step = board.pawns & mask(move.from_square) and move.to_square - move.from_square == 16
        need(not is_special(board, move) and not (is_double_step and board.is_check()))
    need(_has_no_pin(board) and verdict(board) is state)
    return Step("", board, chess.WHITE, goal, dots=False, special_moves=False)


def answerable(ways: tuple[WayOut, ...], chance: random.Random) -> Step:
    """A check that has an answer of one of those ways."""
    board = king_states.checked(chance.choice(ways), staging.dress, chance, 1)
    return _asked(board, Verdict.CHECK, Judge(_BEFORE_STALEMATE))


def mated(chance: random.Random) -> Step:
    return _asked(king_states.mated(chance, 1), Verdict.MATE, GameResult())


def stalemated(goal: Goal, chance: random.Random) -> Step:
    return _asked(king_states.stuck(chance, 1), Verdict.STALEMATE, goal)


def king_stuck(chance: random.Random) -> Step:
    """The king has no move, but a pawn has."""
    return _asked(king_states.stuck(chance, 1, extra=king_states.free_pawn), Verdict.NOTHING, Judge(KING_STATES))
