"""Every probe, and the one way to make its question. The names are stored, so they never change."""

import random
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeAlias

import chess

from tutor.course.diagnosis import reply
from tutor.course.goals.questions import Judge
from tutor.course.goals.telling import GameResult
from tutor.course.lesson import Step
from tutor.practice.drills.cases import for_either_side
from tutor.practice.probes import drawing, moving, safety, special, starting
from tutor.practice.trying import first_fit, need, step_id
from tutor.rules.checks import WayOut
from tutor.rules.endings import KING_STATES
from tutor.rules.ideas.table import IDEAS
from tutor.rules.ideas.variant import Variant

_Maker: TypeAlias = Callable[[random.Random], Step]


class Probe(NamedTuple):
    name: str
    lesson: str
    ideas: tuple[str, ...]
    make: Callable[[random.Random], Step]
    """One try, which may raise `UnfitError` or miss an idea. `question` tries until it has a proved step."""


def _probe(name: str, lesson: str, make: _Maker, ideas: str = "", *, mirror: bool = True) -> Probe:
    """By default it is named as its one idea, and its steps are built for White and turned round half of the time."""

    def either(chance: random.Random) -> Step:
        return for_either_side(chance, make(chance))

    return Probe(name, lesson, tuple((ideas or name).split()), either if mirror else make)


_TABLE = (
    _probe(
        "rook-moves",
        "rook",
        partial(moving.slider, chess.ROOK),
        "turns-corner never-backwards capture-compulsory lands-on-own rook-jumps rook-aslant",
    ),
    _probe("bishop-moves", "bishop", partial(moving.slider, chess.BISHOP), "bishop-jumps bishop-straight"),
    _probe("queen-moves", "queen", partial(moving.slider, chess.QUEEN), "queen-jumps queen-as-knight"),
    _probe("knight-moves", "knight", moving.knight_moves, "knight-blocked knight-two-in-line knight-three-and-one"),
    _probe("knight-captures", "knight", moving.knight_captures, "knight-takes-jumped"),
    _probe("pawn-at-home", "pawn", moving.pawn_at_home, "pawn-steps-aslant pawn-never-takes pawn-two-at-first"),
    _probe("pawn-blocked", "pawn", moving.pawn_blocked, "pawn-takes-ahead pawn-jumps"),
    _probe("pawn-on-its-way", "pawn", moving.pawn_on_its_way, "pawn-always-two pawn-goes-back pawn-takes-back"),
    _probe(
        "king-moves",
        "king",
        safety.king_moves,
        "king-is-taken king-slides king-into-attack king-takes-defended kings-touch king-never-takes",
    ),
    _probe("board-way", "setup", starting.board_way, "dark-corner", mirror=False),
    _probe("king-and-queen", "setup", starting.king_and_queen, "king-queen-changed", mirror=False),
    _probe("who-starts", "setup", starting.who_starts, "black-starts", mirror=False),
    _probe("in-check", "check", safety.in_check, "check-ignored only-king-answers"),
    _probe("check-line", "check", safety.check_line, "retreat-on-line"),
    _probe("pinned-moves", "pin", safety.pinned_moves, "pinned-leaves pinned-never-moves"),
    _probe("pinned-guard", "pin", safety.pinned_guard, "pinned-guards-nothing"),
    _probe("check-or-mate", "checkmate", partial(safety.answerable, (WayOut.FLEE,)), "check-is-mate"),
    _probe("no-flight", "checkmate", partial(safety.answerable, (WayOut.BLOCK, WayOut.CAPTURE)), "mate-if-no-flight"),
    _probe("mated", "checkmate", safety.mated, "king-is-taken"),
    _probe("stalemated", "stalemate", partial(safety.stalemated, Judge(KING_STATES)), "stalemate-wins"),
    _probe("stalemate-result", "stalemate", partial(safety.stalemated, GameResult()), "stalemate-wins"),
    _probe("king-stuck", "stalemate", safety.king_stuck, "stalemate-if-king-stuck"),
    _probe("castle-king-to-b", "castling", special.king_to_b),
    _probe("castle-king-moved", "castling", partial(special.castle, "king-moved")),
    _probe("castle-rook-moved", "castling", partial(special.castle, "rook-moved")),
    _probe("castle-over-piece", "castling", partial(special.castle, "blocked")),
    _probe("castle-in-check", "castling", partial(special.castle, "in-check")),
    _probe("castle-through-check", "castling", partial(special.castle, "through-check")),
    _probe("castle-into-check", "castling", partial(special.castle, "into-check")),
    _probe("castle-rook-attacked", "castling", partial(special.castle, "rook-attacked")),
    _probe("castle-b-attacked", "castling", partial(special.castle, "b1-attacked")),
    _probe("castle-checked-earlier", "castling", partial(special.castle, "checked-earlier")),
    _probe("promote-only-captured", "promotion", partial(special.promote, "second-queen")),
    _probe("promote-only-queen", "promotion", special.to_a_missing_piece),
    _probe("promote-stays-pawn", "promotion", partial(special.promote, "stays-a-pawn")),
    _probe("promote-to-king", "promotion", partial(special.promote, "king")),
    _probe("no-en-passant", "en-passant", partial(special.in_passing, ("at-once", "after-a-wait"))),
    _probe("en-passant-choice", "en-passant", special.en_passant_choice, "en-passant-compulsory no-en-passant"),
    _probe("en-passant-later", "en-passant", partial(special.in_passing, ("too-late",))),
    _probe("en-passant-one-step", "en-passant", partial(special.in_passing, ("single-steps",))),
    _probe("en-passant-by-any", "en-passant", special.by_a_knight),
    _probe("en-passant-of-any", "en-passant", partial(special.in_passing, ("not-of-a-pawn",))),
    _probe("repetition-in-a-row", "repetition", drawing.by_other_moves),
    _probe("three-checks", "repetition", drawing.three_checks),
    _probe("count-goes-on", "fifty-moves", drawing.count_starts_again),
    _probe("lone-king-draws", "fifty-moves", drawing.lone_king),
    _probe("minor-piece-mates", "dead-position", drawing.one_minor_piece),
)
PROBES = {probe.name: probe for probe in _TABLE}


def question(name: str, seed: str | int) -> Step:
    """The same step for the same arguments. Each of the probe's ideas gives a wrong answer, and no two the same."""
    probe, chance = PROBES[name], random.Random(f"{name}-{seed}")
    variants = (Variant(), *(IDEAS[idea].rules for idea in probe.ideas))

    def attempt() -> Step:
        step = probe.make(chance)
        need(len({reply(step, rules) for rules in variants}) == len(variants))
        return step

    return replace(first_fit(attempt), id=step_id(name, seed), about=probe.ideas, dots=False)
