"""The solver's quick answers are those of its plain ones."""

from itertools import product

import chess
import pytest

from tests.practice.puzzle_measures import accepted, par
from tests.support import EXHAUSTIVE, position, random_game, step_of
from tutor.course.activity import Command
from tutor.course.goals.base import Outcome
from tutor.course.goals.protecting import Protect
from tutor.course.goals.winning import WinMaterial
from tutor.course.solver.material import taken
from tutor.course.solver.mates import checks
from tutor.course.solver.node import SearchNode
from tutor.course.tasks import task_for
from tutor.practice.catalogue import puzzle
from tutor.practice.standing import PIECES
from tutor.rules.marks import path
from tutor.rules.positions import after

ODD_CHECKS = [
    position("Ke1 Rh1 / Kf8"),
    position("Ka1 e7 / Kg7 Rd8"),
    position("Ka1 Rh5 e5 / Ka5 d7 / b", "d7d5"),
    position("Ka1 Bb3 e5 / Kg8 d7 / b", "d7d5"),
    position("Kd4 Rd1 / Kd8"),
    position("Ra1 /"),
]


def test_a_node_plays_and_sees_what_a_board_does():
    for board in (*ODD_CHECKS, *(random_game(seed, 10 + 5 * seed) for seed in range(16))):
        node = SearchNode.of(board)
        takings = [move for move in board.legal_moves if board.is_capture(move) or move.promotion]
        assert sorted(map(str, node.takings())) == sorted(map(str, takings)), board.fen()
        for move in board.legal_moves:
            played, reached = after(board, move), node.after(move)
            assert (reached.epd(), reached.in_check) == (played.epd(), played.is_check()), board.fen()
            assert reached.kinds == [played.piece_type_at(square) or 0 for square in chess.SQUARES]
            assert node.taken(move) == taken(board, move)
        for color, square in product(chess.COLORS, chess.SQUARES):
            assert node.attackers_mask(color, square) == board.attackers_mask(color, square)
        assert node.attacked() == sum(1 << it for it in chess.SQUARES if board.is_attacked_by(board.turn, it))


def test_checks_are_the_moves_that_give_check():
    for board in (*ODD_CHECKS, *(random_game(seed, 30 + seed) for seed in range(60))):
        plain = filter(board.gives_check, board.generate_legal_moves())
        assert sorted(map(str, checks(board))) == sorted(map(str, plain)), board.fen()


@pytest.mark.parametrize(("turn", "goal"), list(enumerate([Protect(), WinMaterial()])))
def test_the_best_moves_are_those_that_the_judge_takes(turn, goal):
    for step in (puzzle(piece, goal.name, 4, "judge") for piece in (PIECES if EXHAUSTIVE else PIECES[turn::2])):
        rulings = {move: goal.judge(step, goal.start(step), move) for move in step.moves(step.board)}
        assert accepted(step) == [move for move, ruling in rulings.items() if ruling.outcome is Outcome.MET]


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        ("white: Ke1 Rh1 a2 | after: a2a3 | goal: stars | stars: g1 f8", 2),
        ("white: e5 | black: d7 | after: d7d5 | goal: stars | stars: d6 d7", 2),
        ("white: g7 | goal: stars | stars: g8 f6", 2),
    ],
)
def test_a_route_may_castle_take_en_passant_or_promote(text, moves):
    assert par(step_of(text)) == moves


@pytest.mark.parametrize("kind", ["fork", "protect", "win-material"])
def test_a_hint_gives_the_move_that_opening_the_step_found_without_a_search(kind, monkeypatch):
    step = puzzle("knight", kind, 3, 1)
    task, best = task_for(step), next(step.goal.best(step, step.goal.start(step)))
    monkeypatch.setattr(type(step.goal), "best", None)
    *_, last = (task.act(Command.HINT) for _ in range(3))
    assert path(best) in last.scenes[-1].marks
