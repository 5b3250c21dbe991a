"""The judge against the Lichess puzzle database."""

import csv
import os
from pathlib import Path

import chess
import pytest

from tests.practice.puzzle_measures import accepted
from tests.support import EXHAUSTIVE
from tutor.course.goals.base import Outcome
from tutor.course.goals.mate import Mate
from tutor.course.goals.winning import WinMaterial
from tutor.course.lesson import Step

pytestmark = pytest.mark.outside_data


def puzzles(theme):
    """Each id, the position that the solver is given, and the published first move."""
    with (Path(os.environ["TUTOR_TEST_DATA"]) / "lichess-puzzles.csv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            if theme in row["Themes"].split():
                board, (before, move, *_) = chess.Board(row["FEN"]), row["Moves"].split()
                board.push_uci(before)
                yield row["PuzzleId"], board, board.parse_uci(move)


def forces_mate(board, move, moves):
    """A plain search that shares nothing with the solver."""
    board.push(move)
    forced = board.is_checkmate()
    if not forced and moves > 1 and not board.is_stalemate():
        forced = all(loses_after(board, reply, moves - 1) for reply in list(board.generate_legal_moves()))
    board.pop()
    return forced


def loses_after(board, reply, moves):
    board.push(reply)
    lost = any(forces_mate(board, move, moves) for move in list(board.generate_legal_moves()))
    board.pop()
    return lost


@pytest.mark.parametrize(("moves", "rows"), [(1, 700), (2, 400)])
def test_the_judge_takes_exactly_the_moves_that_force_mate(moves, rows):
    agrees, every = {}, 1 if EXHAUSTIVE else 4
    for name, board, published in list(puzzles(f"mateIn{moves}"))[::every]:
        legal, step = list(board.generate_legal_moves()), Step(name, board, board.turn, Mate(moves))
        start = step.goal.start(step)
        taken = {move for move in legal if step.goal.judge(step, start, move).outcome is not Outcome.MISSED}
        forcing = {move for move in legal if forces_mate(board.copy(stack=False), move, moves)}
        agrees[name] = published in taken and taken == forcing == set(accepted(step))
    assert len(agrees) == rows // every
    assert [name for name, agreed in agrees.items() if not agreed] == []


def test_win_material_takes_the_published_capture_of_a_hanging_piece():
    rows = list(puzzles("hangingPiece"))
    assert len(rows) == 111
    assert [
        name for name, board, move in rows if move not in accepted(Step(name, board, board.turn, WinMaterial()))
    ] == []
