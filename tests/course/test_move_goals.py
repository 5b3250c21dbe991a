"""Which moves meet each goal, and what a learner is shown for those that do not."""

import chess
import pytest

from tests.support import english, marked, play, said, started, step_of
from tutor.course.activity import Command, Pause, Tone
from tutor.course.tasks import task_for
from tutor.rules.marks import Shape

CHECKED = "white: Ke1 Bb5 Nc3 | black: Kh8 Re8 | goal: escape"
CASTLES = "white: Ke1 Ra1 Rh1 a2 | black: Ke8 | goal: castle"
PASSING = "white: Ke1 c5 e5 | black: Ke8 d7 Nf6 | after: d7d5 | goal: en-passant"
PROMOTES = "white: Ke1 b7 | black: Kh5 Na8 | goal: promote"
QUEEN_MATES = "white: Kf7 Qg1 | black: Kh8 | goal: mate"
LADDER = "white: Ke1 Ra2 Rb1 | black: Kh8 | goal: mate | in: 2"
ROOK_CHECKS = "white: Ke1 Ra1 | black: Kh8 Nb6 | goal: check"


@pytest.mark.parametrize(
    ("text", "right"),
    [
        ("white: Ra1 | goal: stars | stars: a5", "a1a5"),
        ("white: Ra1 Bb2 | black: a3 | goal: capture-all", "a1a3 b2a3"),
        (ROOK_CHECKS, "a1a8"),
        ("white: Ke2 Ra1 | black: Kh8 Nb6 | goal: check", "a1a8 a1h1"),
        ("white: Ke2 Ra1 | black: Kh8 Nb6 | goal: check | safe: yes", "a1h1"),
        (CHECKED, "b5e2 b5e8 c3e2 c3e4 e1d1 e1d2 e1f1 e1f2"),
        (f"{CHECKED} | by: flee", "e1d1 e1d2 e1f1 e1f2"),
        (f"{CHECKED} | by: block", "b5e2 c3e2 c3e4"),
        (f"{CHECKED} | by: capture", "b5e8"),
        (f"{CHECKED} | piece: knight", "c3e2 c3e4"),
        ("white: Ke1 | black: Kh8 Re2 | goal: escape | by: capture", "e1e2"),
        (QUEEN_MATES, "g1g7 g1g8 g1h1 g1h2"),
        ("turn: black | white: Kg1 f2 g2 h2 | black: Kg8 Ra8 Rb7 | goal: mate", "a8a1 b7b1"),
        ("white: Kf7 Qg1 | black: Kh8 | goal: stalemate", "g1b1 g1g6"),
        (CASTLES, "e1c1 e1g1"),
        (f"{CASTLES} | side: short", "e1g1"),
        (f"{CASTLES} | side: long", "e1c1"),
        (PASSING, "c5d6 e5d6"),
        (PROMOTES, "b7a8b b7a8n b7a8q b7a8r b7b8b b7b8n b7b8q b7b8r"),
        (f"{PROMOTES} | to: knight", "b7a8n b7b8n"),
        ("white: Kc6 c7 | black: Ka7 | goal: promote", "c7c8b c7c8n c7c8r"),
        ("white: Ke1 Ra1 | black: Kg8 f7 g7 h7 | goal: line | moves: Ra7", "a1a7 a1a8"),
    ],
)
def test_exactly_the_moves_that_meet_the_goal_are_right(text, right):
    step, found = step_of(text), []
    for move in step.board.generate_legal_moves():
        task = task_for(step)
        view = play(task, move.uci())
        if task.solved:
            assert (view.feedback.tone, view.feedback.stars) == (Tone.SUCCESS, 3)
            found.append(move.uci())
    assert sorted(found) == right.split()


@pytest.mark.parametrize(
    ("text", "move", "reason", "shown", "sentence"),
    [
        (QUEEN_MATES, "g1a1", "only-check", "g1a1 h8h7", "The king flees to h7."),
        (
            "white: Kg1 Ra1 | black: Kg8 Bd6 f7 g7 h7 | goal: mate",
            *("a1a8", "only-check", "a1a8 d6f8", "The bishop blocks the check on f8."),
        ),
        (
            "white: Kg1 Ra1 | black: Kg8 Nb6 f7 g7 h7 | goal: mate",
            *("a1a8", "only-check", "a1a8 b6a8", "The knight captures the attacker, the rook on a8."),
        ),
        (QUEEN_MATES, "g1g2", "no-check", "g1g2", "Every checkmate is a check."),
        (LADDER, "a2a8", "mate-not-forced", "a2a8 h8h7", "the mate does not come in time."),
        (ROOK_CHECKS, "a1a2", "no-check", "a1a2", "From there, your rook does not attack the king"),
        (
            "white: Ke1 Ra1 | black: Kh8 Nf8 | goal: check",
            *("a1a8", "no-check", "a1a8", "the knight stands between your rook and the king"),
        ),
        (f"{ROOK_CHECKS} | safe: yes", "a1a8", "loses-material", "a1a8 b6a8", "knight captures the rook on a8."),
        (f"{CHECKED} | by: block", "e1d1", "other-answer", "e1d1", "here you are to block it"),
        (
            "white: Kf7 Qg1 | black: Kh8 | goal: stalemate",
            "g1g7",
            "gave-check",
            "g1g7",
            "in a stalemate he is not in check.",
        ),
        ("white: Kf7 Qg1 | black: Kh8 | goal: stalemate", "g1g3", "move-left", "g1g3 h8h7", "from h8 to h7."),
        (f"{CASTLES} | side: short", "e1c1", "other-side", "e1c1", "That is long castling:"),
        (CASTLES, "e1f1", "not-castling", "e1f1", "That is an ordinary king move"),
        (CASTLES, "h1f1", "not-castling", "h1f1", "That is an ordinary rook move:"),
        (PASSING, "e5f6", "not-en-passant", "e5f6", "The marked pawn can be taken en passant now, or never."),
        (PROMOTES, "e1e2", "not-promotion", "e1e2", "a pawn has to reach the last rank."),
        (f"{PROMOTES} | to: rook", "b7b8q", "other-piece", "b7b8q", "this exercise asks for a rook."),
        (
            "white: Ra1 | black: Bh6 | goal: stars | stars: b8 | safe: yes",
            *("a1c1", "left-under-attack", "a1c1 h6c1", "That lets the bishop capture your rook."),
        ),
        ("white: Ke1 Ra1 | black: Kh8 Nb6 | goal: line | moves: Ra7", "a1a2", "other-move", "a1a2", "That is legal"),
        (
            "white: Ke1 Ra1 | black: Kh8 Nb6 | goal: line | moves: Ra7",
            "a1a4",
            "loses-material",
            "a1a4 b6a4",
            "That lets the knight capture your rook.",
        ),
        (
            "white: Ke1 Ra1 | black: Kh8 Nb6 | arrows: a1a7 | goal: line | moves: Ra7",
            "a1a4",
            "other-move",
            "a1a4",
            "arrow",
        ),
    ],
)
def test_a_miss_is_refuted_on_the_board_and_taken_back(text, move, reason, shown, sentence):
    task = started(text)
    view = play(task, move)
    *refutation, back = view.scenes
    assert view.feedback.tone is Tone.MISS
    assert sentence in said(view)
    assert [scene.move.uci() for scene in refutation] == shown.split()
    assert refutation[-1].pause is Pause.STUDY
    assert back.pieces == task.step.board.piece_map()
    assert [mistake.reason for mistake in task.mistakes] == [reason]
    assert not task.solved
    assert Command.UNDO not in view.offers
    assert task.act(Command.REPLAY).scenes == view.scenes


@pytest.mark.parametrize("goal", ["mate", "mate | in: 2", "check", "line | moves: Qg2"])
def test_a_stalemate_is_called_a_draw_and_shows_why_the_king_cannot_move(goal):
    task = started(f"white: Kf7 Qg1 | black: Kh8 | goal: {goal}")
    view = play(task, "g1g6")
    assert english(view.feedback.title) == "Stalemate: that is a draw"
    assert marked(view.scenes[0], Shape.CROSS) == "g7 g8 h7"
    assert "The queen on g6 guards g7, h7 and g8." in said(view)
    assert view.scenes[-1].pieces == task.step.board.piece_map()
    assert task.mistakes == [("stalemated", "stalemate")]


def test_a_mate_shows_why_each_of_the_kings_squares_fails():
    view = play(started("white: Kg1 Ra1 | black: Kg8 f7 g7 h7 | goal: mate"), "a1a8")
    assert marked(view.scenes[-1], Shape.CHECK) == "g8"
    assert marked(view.scenes[-1], Shape.CROSS) == "f7 f8 g7 h7 h8"
    assert said(view) == (
        "The king is in check, and nothing can save him. "
        "The rook on a8 attacks the king on g8. That piece also guards f8 and h8. "
        "His own pieces fill f7, g7 and h7. No piece can capture the attacker or block."
    )


@pytest.mark.parametrize("moves", ["a2a7 b1b8", "b1b7 a2a8"])
def test_either_way_of_forcing_mate_in_two_is_right(moves):
    task, (first, second) = started(LADDER), moves.split()
    assert play(task, first).scenes[-1].move.uci() == "h8g8"
    assert not task.solved
    assert play(task, second).feedback.stars == 3


def test_en_passant_plays_the_double_step_in_view_and_marks_the_pawn_that_leaves():
    task = task_for(step_of(PASSING))
    first, last = task.start().scenes
    assert chess.D7 in first.pieces
    assert last.move.uci() == "d7d5"
    scene = play(task, "e5d6").scenes[-1]
    assert marked(scene, Shape.GONE) == "d5"
    assert chess.D5 not in scene.pieces


@pytest.mark.parametrize("gesture", ["e1g1", "e1h1"])
def test_both_ways_of_castling_are_one_move(gesture):
    view = play(started(CASTLES), gesture)
    assert said(view) == "The king castles to g1, and the rook lands on f1."


def test_a_line_plays_the_authors_replies():
    task = started("white: Ke1 Nb5 | black: Ke8 Ra8 | goal: line | moves: Nc7 Kd7 Nxa8")
    assert said(play(task, "b5c7")) == "The other side answers with the king."
    assert not task.solved
    assert play(task, "c7a8").feedback.stars == 3


def test_the_authors_words_come_before_the_computed_ones():
    task = started(f"{CASTLES} | praise: Safe. | mistakes: {{e1f1: Further., e1e3: Sideways.}}")
    assert said(play(task, "e1f1")).startswith("Further. That is an ordinary king move")
    assert said(play(task, "e1e3")) == (
        "Sideways. The king goes the same ways as the queen, but only one step. "
        "The king moves just one square, in any direction."
    )
    assert said(play(task, "e1g1")) == "Safe. The king castles to g1, and the rook lands on f1."
