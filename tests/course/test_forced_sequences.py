"""Praise and warnings that hold after a check that forks or skewers, a promotion, or a mate in two."""

import random

import chess
import pytest

from tests.benchmarks.crowds import crowd
from tests.support import english, lesson_text, play, position, said, started, step_of
from tutor.course.activity import Tone
from tutor.course.solver.budget import LimitReachedError
from tutor.course.solver.races import lets_a_pawn_run
from tutor.course.solver.sequences import Foresight
from tutor.play import coach
from tutor.practice.catalogue import puzzle
from tutor.practice.trying import is_sure
from tutor.rules.marks import Mark, Shape

FORKING_CHECK = "fen: 6k1/4qp2/6p1/7p/7P/2P5/8/2RR2K1 w | goal: protect"
SKEWER = "fen: 4qk2/p6R/Pp2pp2/8/5P2/2R1P1P1/7K/8 b | goal: protect"
BACK_RANK = "fen: 1k5r/ppp5/8/3Q4/7p/7P/1PPP3r/2K5 w | goal: protect"
POISONED_KNIGHT = "white: Kg1 Rd1 Bb3 f2 g2 h2 | black: Kh8 Re8 Nd5 a4 f7 g7 h7 | goal: win-material"


def caution(fen, move):
    return coach.caution(chess.Board(fen), chess.Move.from_uci(move))


@pytest.mark.parametrize(
    ("step", "move", "words"),
    [
        (FORKING_CHECK, "d1d4", "The black queen captures the rook on c1."),
        (SKEWER, "e8a8", "The white rook captures the queen on a8."),
        (BACK_RANK, "d5d3", "The black rook captures the queen on f1. That is checkmate."),
        (POISONED_KNIGHT, "d1d5", "That is checkmate."),
        (
            "white: Kg1 Rb3 Rc1 f2 g2 h2 | black: Kd8 Nf4 Ra8 a7 b7 | goal: check | safe: yes",
            "b3d3",
            "The black knight captures the rook on d3.",
        ),
        (
            "white: Kg1 Rc3 f2 g2 h2 | black: Kb8 Nd4 Rh8 a7 | goal: protect",
            "h2h3",
            "The black knight captures the rook on c3.",
        ),
    ],
)
def test_a_move_that_falls_to_a_forced_sequence_is_shown_it(step, move, words):
    view = play(started(step), move)
    assert view.feedback.tone is Tone.MISS
    assert said(view).endswith(words)


def test_the_move_that_holds_is_praised():
    assert said(play(started(BACK_RANK), "d5f3")).endswith("Now your pieces are safe.")


@pytest.mark.parametrize(("step", "move"), [(FORKING_CHECK, "d1e1"), (SKEWER, "f8g8")])
def test_where_nothing_is_safe_the_least_loss_is_asked_for(step, move):
    task = started(step)
    assert "loses as little as possible" in english(task.start().prompt)
    view = play(task, move)
    assert view.feedback.tone is Tone.SUCCESS
    assert said(view).endswith("No move saves everything here, so that one will do.")


def test_check_warns_the_author_of_a_step_that_no_move_really_solves(tutor, tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text(lesson_text(BACK_RANK, FORKING_CHECK), encoding="utf-8")
    status, _, errors = tutor("check", path, "--lang", "en")
    (warning,) = errors.splitlines()
    assert status == 0
    assert "mine.yaml:7: Warning" in warning and warning.endswith("The black queen captures the rook on c1.")


def test_a_check_that_only_delays_names_the_threat_that_was_there_before():
    task = started("white: Kg1 Na4 Bh3 g2 | black: Kg8 b5 g7 | goal: protect")
    view = play(task, "h3e6")
    assert said(view).endswith("the threat of the pawn is still there.")
    assert Mark(Shape.ATTACK, chess.A4, chess.B5) in view.scenes[-2].marks


@pytest.mark.parametrize(
    ("fen", "move"),
    [
        ("4r2k/6pp/7N/8/2Q5/8/5PPP/6K1 w", "c4g8"),
        ("rn1qkbnr/ppp2p1p/3p2p1/4p3/2B1P1b1/2N2N2/PPPP1PPP/R1BQK2R w KQkq", "f3e5"),
    ],
)
def test_a_sacrifice_that_mates_is_no_loss(fen, move):
    assert caution(fen, move) is None


def test_a_sacrifice_that_mates_is_not_called_a_loss_in_a_line():
    task = started("fen: 4r2k/6pp/7N/8/2Q5/8/5PPP/6K1 w | goal: line | moves: h6f7")
    assert said(play(task, "c4g8")) == "That is legal, but it is not what the task asks for."


@pytest.mark.parametrize(
    ("pieces", "move", "words"),
    [
        ("Kg1 Rc2 f2 g2 h2 / Kb8 Nf4 a7 b7", "c2c3", "The black knight captures the rook on c3."),
        ("Kg1 Rd1 Qd2 f2 g2 h2 / Kg8 Re8 Re7 f7 g7 h7", "d2h6", "and then you cannot stop checkmate."),
    ],
)
def test_the_coach_foresees_a_fork_and_a_mate_in_two(pieces, move, words):
    assert words in english(*coach.caution(position(pieces), chess.Move.from_uci(move)).feedback.sentences)


@pytest.mark.parametrize(
    ("fen", "move", "words"),
    [
        ("1r6/2pk1p2/8/8/7N/1P6/r7/4K3 w", "h4f5", "The rook on b3 threatens checkmate on b1."),
        ("7r/2pk1p2/8/5N2/7p/1P6/r7/4K3 w", "f5h4", "The black rook captures the knight on h4."),
        ("8/3k2p1/8/2p5/6pr/6K1/1p6/8 w", "g3g2", "Instead, your king could have captured the rook on h4."),
        ("4k2r/8/8/8/8/8/4P1P1/3NRKR1 w k -", "d1c3", "castles"),
        ("6k1/8/8/8/8/8/1p3PPP/3R2K1 w", "d1d7", "becomes a queen"),
    ],
)
def test_the_coach_names_what_makes_a_line_forced(fen, move, words):
    assert words in english(*caution(fen, move).feedback.sentences)


def test_a_line_that_mates_is_told_to_its_end():
    sentences = caution("7r/2pk1p2/8/5N2/7p/1P6/r7/4K3 w", "f5h4").feedback.sentences
    assert english(*sentences).endswith("That is checkmate.")


HANGING_BISHOP = "fen: r1bq1rk1/Bppp1ppp/8/8/8/2N2P2/PPP3PP/2KR1B1R b | goal: fork"


def test_a_fork_is_not_said_to_win_a_target_where_another_piece_hung():
    assert said(play(started(HANGING_BISHOP), "d8g5")).endswith("you win material, whatever the answer.")


def test_a_failed_fork_is_not_followed_by_a_capture_that_it_never_threatened():
    assert "captures the bishop" not in said(view := play(started(HANGING_BISHOP), "d8f6"))
    assert said(view).startswith("That is a double attack, but the other side has an answer.")


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("fen: 4k3/R6p/3ppp1P/6p1/1q6/8/5PP1/R5K1 b | goal: protect", "b4c3"),
        ("fen: 6k1/4qpp1/4p2p/8/p3P3/P1B2N2/2PP1PPP/6K1 w | goal: protect", "c3b2"),
        ("fen: 6k1/8/p5Bp/1p1N2p1/8/1P6/r4PPP/6K1 w | goal: check | safe: yes", "d5f6"),
    ],
)
def test_a_puzzle_whose_answer_may_fall_to_a_longer_combination_would_be_thrown_away(text, move):
    step = step_of(text)
    weighing = step.goal.weighing(step)
    assert chess.Move.from_uci(move) in weighing.sound and weighing.sound == weighing.plain
    assert not is_sure(step)


@pytest.mark.parametrize(
    ("fen", "move", "runs"),
    [
        ("7k/7p/4b1p1/8/1p6/1P1B4/6PP/6K1 w", "d3c4", True),
        ("7k/7p/4b1p1/8/1p6/1P1B4/3K2PP/8 w", "d3c4", False),
        ("7k/7p/4b1p1/8/1p6/1P1B4/6PP/6K1 w", "d3c2", False),
        ("2kq4/1ppp4/7p/7P/6P1/2PPQ3/1P2K3/8 b", "d8g5", True),
        ("7k/8/8/8/8/8/P7/K7 b", "h8g8", True),
        ("6k1/8/8/8/8/8/P7/K7 b", "g8f8", False),
    ],
)
def test_a_trade_that_lets_a_pawn_run_is_noticed(fen, move, runs):
    assert lets_a_pawn_run(chess.Board(fen), chess.Move.from_uci(move)) == runs


def test_a_failed_fork_is_shown_the_answer_that_wins_most():
    task = started("fen: 7r/7k/8/2n5/5K2/8/3Q4/8 w | goal: fork")
    assert "The black knight captures the queen on d4." in said(play(task, "d2d4"))


def test_giving_a_piece_away_is_no_fork_because_a_pawn_was_about_to_promote():
    step = step_of("fen: 8/3k3P/8/1p6/3KBP2/P2P4/6P1/8 w | goal: fork")
    assert chess.Move.from_uci("e4c6") not in step.goal.weighing(step).sound


def test_a_mate_that_has_been_shown_is_not_announced_again():
    task = started("fen: 4r2k/6pp/7N/8/2Q5/8/5PPP/6K1 w | goal: win-material")
    assert said(play(task, "c4g8")).endswith("That is checkmate.")


@pytest.mark.parametrize(
    ("fen", "move"),
    [
        ("4b1k1/pp3ppp/8/2p5/4N1P1/8/PPP4P/3R1RK1 w", "e4f6"),
        ("1r3bkr/pp2n1pp/3NN3/8/4P3/8/PPP2PPP/R1B1KB1R w KQ", "d6b7"),
    ],
)
def test_the_coach_keeps_quiet_where_the_piece_is_won_back(fen, move):
    assert caution(fen, move) is None


def test_a_line_says_why_a_piece_is_given_for_a_pawn():
    task = started("fen: 8/2p2p1p/2k5/3N4/p6P/5KP1/8/8 w | goal: protect")
    assert "The pawn on a3 is close to the far side" in said(play(task, "d5f6"))


def test_a_mate_after_two_checks_is_seen():
    task = started("fen: r1b1k2r/pppp1ppp/2n2q2/2b5/2B1Pp2/2N5/PPPP1nPP/R1B2RK1 w kq | goal: protect")
    assert play(task, "c3d5").feedback.tone is Tone.MISS


def test_a_gain_that_is_not_the_capture_itself_is_shown():
    view = play(started("fen: 2r5/8/8/8/p1k2b2/8/4K2p/8 b | goal: win-material"), "c8e8")
    assert "becomes a queen" in said(view) and said(view).startswith("That wins something, but another")


@pytest.mark.parametrize(
    ("fen", "move"),
    [
        ("2k5/1pp2ppp/8/p3p3/1P4P1/4B3/1PK2P1P/7r w", "b4a5"),
        ("r3kb1r/ppp1pppp/2n5/4Pb2/8/3P1N2/PP3PPP/R1Q2nK1 w kq", "f3d4"),
    ],
)
def test_a_defence_that_only_breaks_even_is_praised_as_that(fen, move):
    assert said(play(started(f"fen: {fen} | goal: protect"), move)).endswith("but in all you lose nothing.")


@pytest.mark.parametrize("step", [FORKING_CHECK, SKEWER, BACK_RANK])
def test_a_puzzle_with_a_doubtful_answer_would_be_thrown_away(step):
    assert not is_sure(step_of(step))


@pytest.mark.parametrize("goal", ["win-material", "protect", "fork", "check"])
def test_looking_further_changes_no_answer_of_a_puzzle(goal):
    for piece in ("queen", "knight", "pawn"):
        step = puzzle(piece, goal, 4, "further")
        weighing = step.goal.weighing(step)
        assert weighing.plain and weighing.sound == weighing.plain


@pytest.mark.parametrize("piece", ["rook", "knight", "pawn", "king"])
def test_the_hint_for_a_check_says_whether_it_is_discovered(piece):
    step = puzzle(piece, "check", 3, "hint")
    assert ("Move one piece aside" in english(step.goal.idea(step))) == (piece == "king")


def test_nine_queens_a_side_get_few_nodes():
    board = crowd(random.Random(1), kings=True)
    sight = Foresight(board, 10**9)
    with pytest.raises(LimitReachedError):
        for move in board.legal_moves:
            sight.after_move(board, move)
