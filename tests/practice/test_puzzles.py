"""The piece puzzles: sound, about their piece, harder by level, varied and reproducible."""

import hashlib
import json
import os
import re
import subprocess
import sys
from dataclasses import replace
from functools import cache
from itertools import pairwise
from statistics import mean

import chess
import pytest

from tests.practice.puzzle_measures import SOLO, accepted, hardness, idea, mixed, par, turns_on_the_king, written
from tests.support import REPOSITORY, english, position
from tutor.authoring.checker import check_lesson
from tutor.course.lesson import is_special
from tutor.practice import scenery
from tutor.practice.catalogue import LEVELS, PIECE_KINDS, kinds, puzzle
from tutor.practice.standing import PIECES
from tutor.rules.dead import is_dead
from tutor.rules.positions import after
from tutor.text import InputError


@cache
def sample(piece, kind):
    """A few puzzles of each level, with the level. Those that ask for marks differ most in hardness."""
    levels = [level for level in LEVELS if kind in kinds(piece, level)]
    return [(level, puzzle(piece, kind, level, seed)) for level in levels for seed in range(6 if kind == "mark" else 3)]


def of_kind(kind):
    return [(chess.PIECE_NAMES.index(piece), *drawn) for piece in PIECES for drawn in sample(piece, kind)]


@cache
def as_read_back(kind):
    """What the solver finds for these steps stays with them."""
    return written([step for *_, step in of_kind(kind)], "pt")


@pytest.mark.parametrize("kind", PIECE_KINDS)
def test_puzzles_pass_the_checker_and_only_their_piece_solves_them(kind):
    pieces, _, steps = zip(*of_kind(kind), strict=True)
    proofs, faults = check_lesson(as_read_back(kind))
    assert faults == []
    assert {step.learner for step in steps} == set(chess.COLORS)
    for piece, step, proof in zip(pieces, steps, proofs, strict=True):
        assert (proof.goal, proof.fen) == (kind, step.board.fen())
        if kind in ("mark", "legal"):
            origins = [step.goal.origin if kind == "mark" else step.goal.move.from_square]
        else:
            origins = [chess.parse_square(move[:2]) for move in proof.accepted]
        assert {step.board.piece_type_at(origin) for origin in origins} == {piece}
        assert step.piece is None or kind == "stars"


@pytest.mark.parametrize("kind", [kind for kind in PIECE_KINDS if kind not in SOLO])
def test_positions_with_kings_are_chess_and_need_no_special_move(kind):
    for _, level, step in of_kind(kind):
        board, (fewest, most) = step.board, scenery.MEN[level]
        before, move = next(scenery.last_moves(board))
        assert board.is_valid() and before.is_legal(move) and after(before, move).board_fen() == board.board_fen()
        assert fewest <= board.occupied.bit_count() <= most and not is_dead(board)
        assert step.dots == (level <= 2) != step.special_moves
        for move in board.generate_legal_moves():
            assert not is_special(board, move) and not after(board, move).has_legal_en_passant()


@pytest.mark.parametrize("kind", SOLO)
def test_routes_are_safe_from_level_three_and_need_no_special_move(kind):
    for piece, level, step in of_kind(kind):
        assert (step.goal.safe, step.special_moves, step.dots) == (level >= 3, False, level <= 2)
        assert kind != "stars" or not any(map(step.board.piece_at, step.goal.stars))
        if piece == chess.PAWN:
            assert par(replace(step, special_moves=True)) == par(step)
            fourth = chess.BB_RANK_4 if step.learner == chess.WHITE else chess.BB_RANK_5
            assert not step.board.pieces_mask(chess.PAWN, not step.learner) & fourth


@pytest.mark.parametrize("piece", ["rook", "bishop", "queen", "king"])
def test_blockers_and_attacked_squares_lengthen_the_way_to_the_stars(piece):
    for _, step in sample(piece, "stars"):
        alone = scenery.empty(step.learner)
        alone.set_piece_map(step.board.piece_map(mask=step.movers(step.board)))
        assert par(replace(step, board=alone)) < par(step)


@pytest.mark.parametrize("kind", ["check", "mate"])
def test_a_king_checks_by_uncovering_a_piece(kind):
    for _, step in sample("king", kind):
        for move in accepted(step):
            (checker,) = after(step.board, move).checkers()
            assert move.from_square in chess.SquareSet(chess.between(checker, step.board.king(not step.learner)))


@pytest.mark.parametrize("kind", PIECE_KINDS)
def test_each_level_is_harder(kind):
    by_level = {}
    for (_, level, _), step in zip(of_kind(kind), as_read_back(kind).lesson.steps, strict=True):
        by_level.setdefault(level, []).append(hardness(step))
    means = [mean(by_level[level]) for level in sorted(by_level)]
    assert all(easier < harder for easier, harder in pairwise(means)), means


@pytest.mark.parametrize("piece", PIECES)
def test_the_smallest_puzzles_differ_in_more_than_scenery(piece):
    assert len(set(map(idea, mixed(piece, 1, 200)))) >= 180


@pytest.mark.parametrize(("level", "about_the_king"), [(1, (0, 0)), (4, (0.3, 0.7))])
def test_yes_and_no_are_balanced(level, about_the_king):
    steps = [puzzle(piece, "legal", level, seed) for piece in PIECES for seed in range(25)]
    assert 0.4 <= mean(step.goal.reasoning(step).answer == "yes" for step in steps) <= 0.6
    assert about_the_king[0] <= mean(map(turns_on_the_king, steps)) <= about_the_king[1]


def test_a_seed_gives_the_same_puzzles_on_every_python():
    """A change to the generator changes the digest. One that differs between Pythons is a fault."""
    steps = [step for kind in PIECE_KINDS for *_, step in of_kind(kind)]
    text = " ".join(f"{step.id} {step.board.fen()} {sorted(getattr(step.goal, 'stars', ()))}" for step in steps)
    assert hashlib.sha256(text.encode()).hexdigest()[:12] == "d8da3220ebf5"


def test_the_output_does_not_depend_on_hashing(tutor, data_dir):
    arguments = ["puzzles", "--piece", "knight", "--level", "3", "--seed", "a word", "--lang", "en"]
    other = subprocess.run(
        [sys.executable, "-m", "tutor", *arguments, "--data-dir", data_dir],
        cwd=REPOSITORY,
        env=os.environ | {"PYTHONHASHSEED": "7"},
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    assert tutor(*arguments).out == other.stdout


@pytest.mark.parametrize(
    ("text", "possible"),
    [
        ("Kg1 Rd1 / Kg8 f7", True),
        ("Kf7 / Kh8 h7", False),
        ("Kg1 Ba1 b2 / Kg8", False),
        ("Kg1 Bc1 b2 d2 / Kg8", True),
        ("Kg1 Rg2 / Kg8", False),
    ],
)
def test_a_position_needs_a_past(text, possible):
    assert scenery.is_possible(position(text)) == possible


def test_the_table_in_the_docs_is_the_catalogue():
    page = (REPOSITORY / "docs" / "commands.md").read_text(encoding="utf-8")
    listed = {
        (piece, kind, level)
        for names, first, kings_first in re.findall(r"^\| (`.*`) \| (\d)-5 \| (\d)-5 \|$", page, re.MULTILINE)
        for kind in re.findall("`(.*?)`", names)
        for piece in PIECES
        for level in range(int(kings_first if piece == "king" else first), 6)
    }
    assert listed == {(piece, kind, level) for piece in PIECES for level in LEVELS for kind in kinds(piece, level)}


@pytest.mark.parametrize(
    ("topic", "kind", "level", "says"),
    [
        (
            "king",
            "mate",
            2,
            "starts at level 3. Level 2 has these: mark, stars, capture-all, win-material, escape, legal.",
        ),
        ("rook", "castle", 1, "Use one of these: mark, stars"),
        ("rook", "mark", 6, "The levels go from 1 to 5."),
        ("tower", "mark", 1, "Use one of these: rook, bishop"),
    ],
)
def test_a_pairing_outside_the_table_is_refused_with_those_that_exist(topic, kind, level, says):
    with pytest.raises(InputError) as refusal:
        puzzle(topic, kind, level, 0)
    assert says in english(refusal.value.text)


@pytest.mark.parametrize("topic", [["--piece", "pawn"], ["--rule", "castling"], ["--piece", "king", "--kind", "mate"]])
def test_the_command_prints_a_lesson_whose_proofs_are_its_json(tutor, tmp_path, topic):
    arguments = ["puzzles", *topic, "--count", 8, "--seed", 5]
    path = tmp_path / f"{topic[1]}.yaml"
    path.write_text(tutor(*arguments).out, encoding="utf-8")
    checked, proved = tutor("check", path, "--json"), tutor(*arguments, "--json")
    assert (checked.status, proved.status, proved.err) == (0, 0, "")
    assert checked.out == proved.out
    assert len([json.loads(line) for line in proved.out.splitlines()]) == 8


def test_without_a_seed_the_file_tells_the_one_that_was_drawn(tutor):
    first = tutor("puzzles", "--piece", "rook", "--count", 2).out
    assert tutor("puzzles", "--piece", "rook", "--count", 2, "--seed", first.split('"')[1]).out == first


@pytest.mark.parametrize(
    ("arguments", "names"),
    [
        ([], "--piece --rule"),
        (["--piece", "rook", "--rule", "check"], "--piece"),
        (["--piece", "tower"], "bishop"),
        (["--rule", "nothing"], "castling"),
        (["--rule", ""], "castling"),
        (["--piece", "king", "--kind", "mate", "--level", "1"], "capture-all"),
        (["--piece", "rook", "--level", "0"], "--level"),
        (["--piece", "rook", "--count", "0"], "--count"),
        (["--piece", "rook", "--count", "many"], "--count"),
    ],
)
def test_wrong_usage_prints_nothing_and_says_why(tutor, arguments, names):
    status, out, err = tutor("puzzles", *arguments)
    assert (status, out) == (2, "")
    assert names in err.splitlines()[-1]
