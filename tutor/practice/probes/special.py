"""Probes of castling, promotion and en passant, made of the drills' cases. White is to move."""

import random
from dataclasses import replace

import chess

from tutor.course.goals.questions import Legal
from tutor.course.lesson import Step
from tutor.practice import scenery
from tutor.practice.drills import castling, en_passant, promotion
from tutor.practice.drills.cases import may_i
from tutor.practice.drills.staging import white
from tutor.practice.probes.moving import marking
from tutor.practice.trying import found, need
from tutor.rules.reasons import Reason
from tutor.text import Text, msg, squares

_ATTACKS = ("in-check", "through-check", "into-check", "rook-attacked", "b1-attacked")


def _move(step: Step) -> chess.Move:
    assert isinstance(step.goal, Legal)
    return step.goal.move


def _wing(move: chess.Move) -> list[chess.Square]:
    """From the king to the rook."""
    return chess.SQUARES[chess.E1 : chess.A2] if move.to_square == chess.G1 else chess.SQUARES[: chess.F1]


def _by_squares(move: chess.Move) -> Text:
    return msg(
        "Your king and rook have never moved. May you **castle**, with the king going from {origin} to {target}?",
        origin=squares(move.from_square),
        target=squares(move.to_square),
    )


def castle(case: str, chance: random.Random) -> Step:
    """Half of those with no moves in view have the words of `king_to_b`, which would else give its answer away."""
    step = (castling.ALLOWED | castling.BANNED)[case].attempt(chance, 1)
    # Only the case's own square is attacked, so that a wrong answer has one cause.
    attacked = sum(step.board.is_attacked_by(chess.BLACK, it) for it in _wing(_move(step)))
    need(attacked == (1 if case in _ATTACKS else 0))
    if step.board.move_stack or chance.random() < 0.5:
        return step
    return replace(step, say=_by_squares(_move(step)))


def king_to_b(chance: random.Random) -> Step:
    board, move = castling.ALLOWED["plain"].attempt(chance, 1).board, chess.Move(chess.E1, chess.B1)
    need(board.has_queenside_castling_rights(chess.WHITE) and not board.is_attacked_by(chess.BLACK, chess.B1))
    return may_i(board, move, Reason.WRONG_SHAPE, say=_by_squares(move))


def promote(case: str, chance: random.Random) -> Step:
    return (promotion.ALLOWED | promotion.REFUSED)[case].attempt(chance, 1)


def to_a_missing_piece(chance: random.Random) -> Step:
    step = promote("minor", chance)
    need(scenery.has_spare(step.board, white(found(_move(step).promotion))))
    return step


def in_passing(cases: tuple[str, ...], chance: random.Random) -> Step:
    return (en_passant.ALLOWED | en_passant.REFUSED)[chance.choice(cases)].attempt(chance, 1)


def by_a_knight(chance: random.Random) -> Step:
    """A rook that did it would also pass for one that goes diagonally."""
    step = in_passing(("not-by-a-pawn",), chance)
    need(step.board.piece_type_at(_move(step).from_square) == chess.KNIGHT)
    return step


def en_passant_choice(chance: random.Random) -> Step:
    step = in_passing(("at-once",), chance)
    board, origin = step.board, _move(step).from_square
    need((chess.BB_KING_ATTACKS[origin] & board.occupied_co[chess.BLACK]).bit_count() == 1)
    return marking(board, origin, fewest=2, special_moves=True)
