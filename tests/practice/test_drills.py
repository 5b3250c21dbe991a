"""The generated drills: sound, varied, balanced, and full of look-alikes."""

import hashlib
import os
import random
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from functools import cache, partial

import chess
import pytest

from tests.support import ENGLISH_SPEAKER, REPOSITORY, english
from tutor.authoring.checker import check_lesson, prove
from tutor.authoring.lessons import read_lesson
from tutor.authoring.writer import lesson_text
from tutor.course.goals.questions import Question
from tutor.practice import trying
from tutor.practice.catalogue import LEVELS, puzzle
from tutor.practice.drills import captures
from tutor.practice.drills.cases import solutions
from tutor.practice.drills.makers import DRILLS
from tutor.practice.standing import PIECES
from tutor.rules.checks import answer_of
from tutor.rules.draws import claim, occurrences
from tutor.rules.positions import after
from tutor.rules.reasons import Reason
from tutor.rules.refusals import lesson_for, refuse
from tutor.text import Prose

PAIRS = [(rule, kind) for rule, drills in DRILLS.items() for kind in drills]
GENERATED = [(rule, kind) for rule, kind in PAIRS if rule not in ("board", "setup")]
MANY = 120


@cache
def made(rule, kind, level, seed):
    return DRILLS[rule][kind](random.Random(f"{level}-{seed}"), level)


def sample(rule, kind, level, count):
    return [made(rule, kind, level, seed) for seed in range(count)]


def at_every_level(rule, kind):
    return [(level, step) for level in LEVELS for step in sample(rule, kind, level, 2)]


def answer(step):
    return step.goal.reasoning(step).answer


def test_every_rule_that_a_refusal_is_filed_under_can_be_practised():
    assert {lesson_for(reason, chess.ROOK) for reason in Reason} <= {*DRILLS, *PIECES}


@pytest.mark.parametrize(("rule", "kind"), PAIRS)
def test_drills_pass_the_checker_as_a_lesson_file(rule, kind, tmp_path):
    steps = [replace(step, id=f"s{number}") for number, (_, step) in enumerate(at_every_level(rule, kind))]
    path = tmp_path / "drills.yaml"
    path.write_text("".join(lesson_text(Prose("Drills"), steps, ENGLISH_SPEAKER)), encoding="utf-8")
    proofs, faults = check_lesson(read_lesson(path))
    assert [english(fault.text) for fault in faults] == []
    assert [(proof.goal, proof.fen) for proof in proofs] == [(kind, step.board.fen()) for step in steps]


@pytest.mark.parametrize(("rule", "kind"), PAIRS)
def test_drills_are_valid_chess_with_a_short_history(rule, kind):
    for _, step in at_every_level(rule, kind):
        board = step.board.root()
        assert step.id == ""
        assert board.is_valid() or rule == "setup"
        assert len(step.board.move_stack) <= (8 if rule == "repetition" else 4)
        for move in step.board.move_stack:
            assert board.is_legal(move)
            board.push(move)
        assert not step.dots or kind not in ("legal", "mark", "castle", "en-passant", "escape")


@pytest.mark.parametrize(("rule", "kind"), PAIRS)
def test_no_drill_has_dots_past_level_two(rule, kind, monkeypatch):
    ready = iter([step for level, step in at_every_level(rule, kind) if level > 2])
    monkeypatch.setitem(DRILLS[rule], kind, lambda *_: next(ready))
    assert not any(puzzle(rule, kind, level, seed).dots for level in (3, 4, 5) for seed in range(2))


@pytest.mark.parametrize(("rule", "kind"), GENERATED)
def test_level_one_has_a_handful_of_pieces_and_level_five_more(rule, kind):
    first, last = ([step.board.occupied.bit_count() for step in sample(rule, kind, level, 2)] for level in (1, 5))
    assert max(first) <= 6
    # A dead position may have next to no pieces at any level.
    assert min(last) > max(first) or rule == "dead-position"


@pytest.mark.parametrize(("rule", "kind"), PAIRS)
def test_both_colours_play(rule, kind):
    for color in chess.COLORS:
        assert any(made(rule, kind, 1, seed).learner == color for seed in range(12))


@pytest.mark.parametrize(
    ("rule", "kind"), [("castling", "legal"), ("castling", "castle"), ("dead-position", "verdict")]
)
def test_the_drills_with_fewest_positions_seldom_repeat(rule, kind):
    assert len({(step.board.epd(), step.goal) for step in sample(rule, kind, 1, 200)}) >= 180


def test_a_seed_gives_the_same_drills_in_every_version():
    """A teacher may print a seed's sheet again. One random number more, even in a try that fails, changes this."""
    boards = [step.board for rule, kind in PAIRS for _, step in at_every_level(rule, kind)]
    text = " ".join(board.root().fen() + "".join(map(str, board.move_stack)) for board in boards)
    assert hashlib.sha256(text.encode()).hexdigest()[:12] == "8f6262527b3c"


def test_a_seed_gives_the_same_drills_in_another_process():
    code = (
        "import random; from tutor.practice.drills.makers import DRILLS\n"
        "for drills in DRILLS.values():\n"
        "    for drill in drills.values(): print(drill(random.Random('4-0'), 4).board.fen())"
    )
    environment = os.environ | {"PYTHONHASHSEED": "7"}
    done = subprocess.run(
        [sys.executable, "-c", code], cwd=REPOSITORY, env=environment, capture_output=True, text=True, check=True
    )
    assert done.stdout.splitlines() == [made(rule, kind, 4, 0).board.fen() for rule, kind in PAIRS]


YES_NO = {"yes": 1 / 2, "no": 1 / 2}
SHARES = {
    ("board", "legal"): YES_NO,
    ("castling", "legal"): YES_NO,
    ("en-passant", "legal"): YES_NO,
    ("promotion", "legal"): YES_NO,
    ("pin", "legal"): YES_NO,
    ("check", "verdict"): {"nothing": 1 / 2, "check": 1 / 2},
    ("checkmate", "verdict"): dict.fromkeys(("nothing", "check", "mate"), 1 / 3),
    ("stalemate", "verdict"): dict.fromkeys(("nothing", "check", "mate", "stalemate"), 1 / 4),
    ("repetition", "verdict"): {"nothing": 1 / 2, "repetition": 1 / 2},
    ("fifty-moves", "verdict"): {"nothing": 1 / 3, "fifty-moves": 1 / 3, "seventy-five-moves": 1 / 6, "mate": 1 / 6},
    ("dead-position", "verdict"): {"nothing": 1 / 2, "dead-position": 1 / 2},
}


def test_every_question_has_its_shares_listed():
    assert {pair for pair in PAIRS if isinstance(made(*pair, 1, 0).goal, Question)} == set(SHARES)


@pytest.mark.parametrize(("rule", "kind"), SHARES)
def test_answers_are_balanced(rule, kind):
    steps = sample(rule, kind, 4, MANY)
    shares = {name: count / MANY for name, count in Counter(map(answer, steps)).items()}
    assert shares == pytest.approx(SHARES[rule, kind], abs=0.13)
    assert len({step.goal.choices(step) for step in steps}) == 1
    assert len(steps[0].goal.choices(steps[0])) <= 4


@pytest.mark.parametrize("rule", ["castling", "en-passant"])
def test_the_number_of_moves_shown_does_not_tell_the_answer(rule):
    steps = sample(rule, "legal", 4, MANY)
    for few in (True, False):
        assert {answer(step) for step in steps if (len(step.board.move_stack) <= 1) == few} == {"yes", "no"}


def refused(reason, words=""):
    def holds(step):
        refusal = refuse(step.board, step.goal.move)
        return refusal is not None and refusal.reason == reason and words in english(refusal.text)

    return holds


def allowed(test):
    return lambda step: step.board.is_legal(step.goal.move) and test(step.board, step.goal.move)


def is_attacked(board, move, short, long):
    """The squares are counted from the king's."""
    offset = short if move.to_square > move.from_square else long
    return offset is not None and board.is_attacked_by(not board.turn, move.from_square + offset)


def was_in_check(board, _):
    return len(board.move_stack) == 3 and board.root().gives_check(board.move_stack[0])


def a_rook_moved(board, _):
    return any(board.rooks & board.occupied_co[board.turn] & chess.BB_SQUARES[m.to_square] for m in board.move_stack)


def is_pinned(board, move):
    return board.is_pinned(board.turn, move.from_square)


def solved_by(test):
    return lambda step: all(test(step.board, move) for move in solutions(step))


def queen_stalemates(board, move):
    return move.promotion == chess.ROOK and after(board, replace(move, promotion=chess.QUEEN)).is_stalemate()


def has_one_move(step):
    return step.board.legal_moves.count() == 1


LOOK_ALIKES = {
    ("castling", "legal", MANY): {
        "king moved": refused("castle-right-lost", "Your king has already moved"),
        "rook moved": refused("castle-right-lost", "The rook on"),
        "blocked": refused("castle-blocked"),
        "in check": refused("castle-in-check"),
        "through check": refused("castle-through-check"),
        "into check": refused("castle-into-check"),
        "rook attacked": allowed(lambda board, move: is_attacked(board, move, 3, -4)),
        "b1 attacked": allowed(lambda board, move: is_attacked(board, move, None, -3)),
        "earlier check": allowed(was_in_check),
        "other rook moved": allowed(a_rook_moved),
    },
    ("en-passant", "legal", 2 * MANY): {
        "too late": refused("en-passant-unavailable", "too late"),
        "single steps": refused("en-passant-unavailable", "step of one square"),
        "wrong rank": refused("en-passant-unavailable", "must stand on rank"),
        "exposes the king": refused("en-passant-exposes-king"),
        "not by a pawn": refused("wrong-shape"),
        "out of check": allowed(lambda board, _: board.is_check()),
        "along a pin": allowed(is_pinned),
    },
    ("pin", "legal", MANY): {
        "pinned": refused("pinned"),
        "a pinned piece guards": refused("king-into-check"),
        "along the pin": allowed(lambda board, move: is_pinned(board, move) and not board.is_capture(move)),
        "takes the pinner": allowed(lambda board, move: is_pinned(board, move) and board.is_capture(move)),
        "only looks pinned": allowed(lambda board, move: not is_pinned(board, move)),
    },
    ("promotion", "legal", MANY): {
        "a king": refused("promotion-piece", "never becomes a king"),
        "stays a pawn": refused("promotion-piece", "cannot stay"),
        "too early": refused("promotion-piece", "Only a pawn that reaches"),
        "one more than the set has": allowed(lambda board, move: len(board.pieces(move.promotion, board.turn)) == 2),
    },
    ("promotion", "mate", 30): {
        "queen": lambda step: any(move.promotion == chess.QUEEN for move in solutions(step)),
        "only the knight": solved_by(lambda _, move: move.promotion == chess.KNIGHT),
        "a rook avoids stalemate": solved_by(queen_stalemates),
    },
    ("promotion", "promote", 30): {"a rook avoids stalemate": solved_by(queen_stalemates)},
    ("escape-check", "escape", 30): {
        "double check": lambda step: len(step.board.checkers()) == 2,
        **{way: solved_by(lambda b, move, way=way: answer_of(b, move) == way) for way in ("flee", "block", "capture")},
    },
    ("checkmate", "verdict", MANY): {
        "one answer": lambda step: step.board.is_check() and has_one_move(step),
        "the defender is pinned": lambda step: (
            step.board.is_checkmate()
            and any(step.board.generate_pseudo_legal_moves(~step.board.kings, step.board.checkers_mask()))
        ),
    },
    ("stalemate", "verdict", MANY): {
        "one move left": lambda step: not step.board.is_check() and has_one_move(step),
        "a pinned piece cannot move": lambda step: (
            step.board.is_stalemate() and any(step.board.generate_pseudo_legal_moves(~step.board.kings))
        ),
    },
    ("repetition", "verdict", MANY): {
        "only twice": lambda step: occurrences(step.board) == 2,
        "perpetual check": lambda step: step.board.is_check(),
        "castling lost": lambda step: step.board.root().castling_rights != step.board.castling_rights,
    },
    ("fifty-moves", "verdict", MANY): {"count starts again": lambda step: step.board.halfmove_clock < 4},
}


@pytest.mark.parametrize(("rule", "kind", "count"), LOOK_ALIKES)
def test_look_alikes_are_frequent(rule, kind, count):
    steps = sample(rule, kind, 4, count)
    shares = {name: sum(map(holds, steps)) / count for name, holds in LOOK_ALIKES[rule, kind, count].items()}
    assert {name: share for name, share in shares.items() if share < 0.015} == {}


@pytest.mark.parametrize("level", [1, 4])
def test_castling_is_allowed_on_one_side_only_and_either_side_occurs(level):
    steps = sample("castling", "castle", level, 20)
    assert {len(prove("castling", step).accepted) for step in steps} == {1}
    assert {step.board.is_kingside_castling(solutions(step)[0]) for step in steps} == {True, False}


def test_there_is_one_way_out_of_check():
    assert all(map(has_one_move, sample("escape-check", "escape", 4, 30)))


@pytest.mark.parametrize("rule", ["repetition", "fifty-moves"])
def test_the_game_goes_on_only_where_no_draw_can_be_claimed(rule):
    steps = [step for step in sample(rule, "verdict", 4, MANY) if answer(step) == "nothing"]
    assert {claim(step.board).granted for step in steps} == {False}


@pytest.mark.parametrize("level", LEVELS)
def test_the_piece_to_take_is_free_and_the_best_trade_has_a_rival(level):
    for step in sample("capture", "win-material", level, 2):
        (move,) = solutions(step)
        assert step.board.is_capture(move)
        assert not step.board.is_attacked_by(not step.learner, move.to_square)
    for step in sample("values", "win-material", level, 2):
        assert len(solutions(step)) == 1 < len(list(step.board.generate_legal_captures()))


def test_a_question_names_the_squares_of_its_own_move():
    for step in sample("en-passant", "legal", 4, 20):
        move = step.goal.move.uci()
        assert f"from {move[:2]} to {move[2:]}" in english(step.say)


@pytest.mark.parametrize("rival", [captures._free, captures._good_trade])
def test_the_rarest_trades_are_found_far_within_the_limit_on_tries(rival, monkeypatch):
    monkeypatch.setattr(trying, "_MOST_TRIES", trying._MOST_TRIES // 40)
    make = partial(captures._best_capture, captures._good_trade, rival, random.Random(1), 5)
    assert len({trying.first_fit(make).board.fen() for _ in range(3)}) == 3
